"""Show how the rules read a text, and why a rule did not fire.

For each sentence: its tokens and their classes; each stage's matches as trees, with the file and line
of each rule and entry, and what they beat; then how each date was anchored, and the results. Rules of
your own folders that came near to matching are listed with what they expected and what they found.
"""

import argparse
import sys
from collections.abc import Iterator
from typing import Any, cast

from extraction.articles import Article, detect_language, parse_day
from extraction.engine.program import BOUNDARY
from extraction.errors import NewsloomError, suggest
from extraction.output import Terminal, frame_text, printable
from extraction.pipeline import Analysis, Extractor
from extraction.workbench.command.options import add_rule_options
from extraction.workbench.explanation import anchoring, miss_text, stage_lines, token_rows
from extraction.workbench.near_miss import RuleProbe
from extraction.workbench.scope import Scope

LONGEST_TEXT = 20_000
_MOST_MISSES = 5


def add_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("text", metavar="TEXT", help="a sentence or a few, in quotes")
    add_rule_options(parser, "the language of your folder, or else that of the text")
    add("--date", metavar="DAY", type=parse_day, help="the article's date, such as 2024-03-19")
    add("--title", metavar="TEXT", default="", help="the article's title")
    add("--stage", metavar="NAME", action="append", help="show only this stage; may be repeated")
    add("--rule", metavar="NAME", action="append", help="only say how far this rule got; a name or FILE:LINE")


def run(args: argparse.Namespace) -> int:
    if not 0 < len((args.text + args.title).strip()) <= LONGEST_TEXT:
        raise NewsloomError(f"give a text of 1 to {LONGEST_TEXT:,} characters.")
    scope, terminal = Scope(args.rules), Terminal.of(sys.stdout)
    own = scope.languages() if args.rules else []
    lang = args.lang or (own[0] if len(own) == 1 else detect_language(args.text))
    analysis = Extractor(scope.overlays).analyse(
        Article(args.text, title=args.title, date=args.date, lang=lang)
    )
    if not analysis.rules.has_language:
        raise NewsloomError(f"there are no rules for the language {lang}. Give --lang or --rules.")
    sentences = analysis.document.sentences
    if args.rule:
        probes = [probe for name in args.rule for probe in _named(analysis, name)]
        sys.stdout.writelines(miss_text(probe, sentences, terminal) for probe in probes)
        return 0
    sys.stdout.writelines(_sentences(analysis, _stages(analysis, args.stage), terminal))
    if args.rules and (misses := _nearest(analysis, scope)):
        sys.stdout.write(terminal.paragraph("Rules that did not fire", style="strong"))
        sys.stdout.writelines(miss_text(probe, sentences, terminal) for probe in misses)
        print()
    if not args.stage:
        sys.stdout.writelines(_results(analysis, terminal))
    return 0


def _stages(analysis: Analysis, wanted: list[str] | None) -> list[str]:
    known = list(analysis.rules.program["stages"])
    for name in wanted or ():
        if name.upper() not in known:
            remedy = suggest(name.upper(), known, f"The stages are {', '.join(known)}.")
            raise NewsloomError(f"there is no stage {name}. {remedy}")
    return [name.upper() for name in wanted or known]


def _sentences(analysis: Analysis, stages: list[str], terminal: Terminal) -> Iterator[str]:
    for sentence in analysis.document.sentences:
        yield terminal.paragraph(sentence.text, style="strong")
        yield terminal.table(token_rows(analysis.rules, sentence), 2) + "\n"
        if lines := [f"  {printable(line)}\n" for line in stage_lines(analysis.rules, sentence, stages)]:
            yield "".join(lines) + "\n"


def _results(analysis: Analysis, terminal: Terminal) -> Iterator[str]:
    sections: dict[str, list[tuple[str, str]]] = {
        "Time expressions": [(t["text"], anchoring(t, analysis.timexes)) for t in analysis.timexes],
        "Names": [(entity["text"], entity["type"]) for entity in analysis.entities],
    }
    for heading, rows in sections.items():
        if rows:
            yield terminal.paragraph(heading, style="strong") + terminal.table(rows, 2)
    if events := cast(list[Any], analysis.events):
        yield terminal.paragraph("Events", style="strong")
        yield from (frame_text(terminal, events, number, 2) for number in range(len(events)))


def _named(analysis: Analysis, name: str) -> list[RuleProbe]:
    stages = analysis.rules.program["stages"]
    known = [(stage, rule) for stage in stages for rule in stages[stage]["rules"]]
    found = [(stage, rule) for stage, rule in known if name == rule["name"] or _is_at(rule["origin"], name)]
    if not found:
        remedy = suggest(name, (rule["name"] for _, rule in known), "For a part, name a rule that uses it.")
        raise NewsloomError(f"no rule with an arrow is called {name}. {remedy}")
    if any(stage == BOUNDARY for stage, _ in found):
        raise NewsloomError(f"{name} cuts paragraphs into sentences. Leave out --rule to see the sentences.")
    return [RuleProbe(analysis.rules, stage, rule) for stage, rule in found]


def _is_at(origin: str, place: str) -> bool:
    return ":" in place and origin.endswith(place)


def _nearest(analysis: Analysis, scope: Scope) -> list[RuleProbe]:
    """The user's rules that got furthest without winning."""
    document, ranked = analysis.document, []
    for stage, rule in scope.rules(analysis.rules):
        if stage == BOUNDARY or rule["veto"] or rule["origin"] in (m.origin for m in document.matches(stage)):
            continue
        probe = RuleProbe(analysis.rules, stage, rule)
        ranked.append((max(probe.attempt(sentence)[:2] for sentence in document.sentences), probe))
    ranked.sort(key=lambda pair: pair[0], reverse=True)
    return [probe for reach, probe in ranked[:_MOST_MISSES] if any(reach)]
