"""Run the examples beside the rules, and show what differs.

Given a corpus as INPUT, also count how often each rule fires, and list the results that your folders
change. Without --rules, the built-in rules are tested.
"""

import argparse
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from extraction.command import Run, add_common_options, open_output, positive
from extraction.engine.program import BOUNDARY
from extraction.errors import NewsloomError
from extraction.output import Terminal, printable
from extraction.pipeline import Extractor
from extraction.workbench.command.options import PROBLEMS, add_only_option
from extraction.workbench.coverage import RuleKey, Survey
from extraction.workbench.examples import check_example
from extraction.workbench.notation import counted
from extraction.workbench.scope import EXAMPLE_LANGUAGES, HALVES, Scope
from extraction.workbench.watch import watch


def add_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add_only_option(parser)
    add("--watch", action="store_true", help="run again whenever a rule file is saved")
    add("--show", metavar="N", type=positive, default=20, help="changed articles to list (default: 20)")
    add_common_options(parser, ["text"])


def run(args: argparse.Namespace) -> int:
    folders = [name for name in args.inputs if any((Path(name) / half).is_dir() for half in HALVES)]
    args.rules += map(Path, folders)
    args.inputs = [name for name in args.inputs if name not in folders]
    scope = Scope(args.rules, args.only)
    if args.watch:
        watch(scope.folders(), lambda: _run_once(args, scope))
    return _run_once(args, scope)


def _run_once(args: argparse.Namespace, scope: Scope) -> int:
    extractor = Extractor(scope.overlays)
    languages = [args.lang] if args.lang else scope.languages()
    outcomes = dict(outcome for lang in languages for outcome in _examples(extractor, scope, lang))
    report = [failure for failure in outcomes.values() if failure]
    failed = len(report)
    report.append(f"{', '.join(languages)}: {counted(len(outcomes), 'example')}, {failed} failed\n")
    corpus = Run(args) if args.inputs else None
    if corpus:
        report += _corpus(corpus, Survey(scope, extractor))
    elif not outcomes:
        raise NewsloomError("there is no example to run. Write `//: a text that it matches` above a rule.")
    with open_output(args.output, [*args.inputs, *args.rules]) as output:
        output.write(printable("".join(report)).encode())
    sys.stdout.flush()
    return PROBLEMS if failed or (corpus and corpus.status) else 0


def _examples(extractor: Extractor, scope: Scope, lang: str) -> Iterator[tuple[str, str | None]]:
    """Each example's origin, and its report if it fails."""
    rules = extractor.rules_for(lang)
    own_layers = {rules.lang, *(folder for folder, code in EXAMPLE_LANGUAGES.items() if code == lang)}
    if scope.overlays:
        own_layers.update([lang.partition("-")[0], *rules.settings.get("inherits", [])])
    for example in rules.program["examples"]:
        if scope.layer_of(example["origin"]) in own_layers:
            problem = check_example(extractor, lang, example)
            heading = f"{example['origin']}: //{'!' if example['negative'] else ':'} {example['line']}"
            yield example["origin"], problem and f"{heading}\n    {problem}\n"


def _corpus(corpus: Run, survey: Survey) -> Iterator[str]:
    texts: dict[RuleKey, Counter[str]] = defaultdict(Counter)
    languages: Counter[str] = Counter()
    changes: list[str] = []
    lost = gained = changed = 0
    for effect in corpus.map(survey, corpus.articles(), lambda article: len(article.text)):
        languages[effect.lang] += 1
        for key, text in effect.firings:
            texts[key][" ".join(text.split())] += 1
        if effect.lost or effect.gained:
            lost, gained, changed = lost + len(effect.lost), gained + len(effect.gained), changed + 1
            if changed <= corpus.args.show:
                changes += [f"  {effect.article}\n", *(f"    - {line}\n" for line in effect.lost)]
                changes += (f"    + {line}\n" for line in effect.gained)
    keys = dict.fromkeys(
        (rule["name"], rule["origin"])
        for lang in languages
        for stage, rule in survey.scope.rules(survey.extractor.rules_for(lang))
        if stage != BOUNDARY
    )
    yield f"\nMatches in {counted(languages.total(), 'article')}\n"
    ranked = sorted(keys, key=lambda key: -texts[key].total())
    yield Terminal(width=160).table((_row(key, texts[key]) for key in ranked), 2)
    if survey.scope.overlays:
        yield f"\nAgainst the built-in rules: {gained:,} gained and {lost:,} lost, "
        yield f"in {counted(changed, 'article')}\n"
        yield from changes


def _row(key: RuleKey, texts: Counter[str]) -> tuple[str, str]:
    commonest = "".join(f'  "{text}"' for text, _ in texts.most_common(1))
    return f"{texts.total():,}", f"{key[0]} ({key[1]}){commonest}"
