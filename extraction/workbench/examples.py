"""Running the examples that stand beside rules."""

import datetime
import re
import shlex
from collections.abc import Iterator, Mapping
from typing import Any

from extraction.articles import Article
from extraction.engine import Match
from extraction.engine.program import BOUNDARY, Example
from extraction.pipeline import ALL_LAYERS, Analysis, Extractor
from extraction.workbench.internals import offers
from extraction.workbench.near_miss import RuleProbe

EXAMPLE_DAY = datetime.date(2010, 3, 19)


def check_example(extractor: Extractor, lang: str, example: Example) -> str | None:
    """What is wrong with the example's result, if anything."""
    text, *expectations = (part.strip() for part in example["line"].split("=>"))
    try:
        dated = re.match(r"@(\d{4}-\d\d-\d\d)\s+", text)
        day = datetime.date.fromisoformat(dated[1]) if dated else EXAMPLE_DAY
        checks = [_split(expectation) for expectation in expectations]
    except ValueError as error:
        return f"cannot read the example: {error}"
    text = text[dated.end() if dated else 0 :].replace("\\n", "\n")
    analysis = extractor.analyse(Article(text, date=day, lang=lang))
    if wrong := _check_stage(analysis, example, has_checks=bool(checks)):
        return wrong
    for group in checks:
        stages = [example["stage"] or "", *re.findall(r"(?:^| )!?([A-Z][A-Z0-9_]*)\b", " ".join(group))]
        results = []
        for result in _results(analysis, [stage for stage in dict.fromkeys(stages) if stage]):
            if all(_holds(result, check) for check in group):
                break
            results.append(result)
        else:
            return f"no result has {shlex.join(group)}; found {_differences(results, group)}"
    return None


def _split(expectation: str) -> list[str]:
    words = shlex.shlex(expectation, posix=True)
    words.whitespace_split, words.quotes, words.commenters = True, '"', ""
    return list(words)


def _check_stage(analysis: Analysis, example: Example, has_checks: bool) -> str | None:
    document, stage = analysis.document, example["stage"]
    if not stage:
        return (
            None
            if has_checks and not example["negative"]
            else "it needs checks, or a rule with an arrow below it"
        )
    if stage == BOUNDARY:
        if has_checks or example["negative"] == (len(document.sentences) == 1):
            return None
        return f"the sentences are {[sentence.text for sentence in document.sentences]}"
    found = ", ".join(f"{match.text!r} by {match.rule} ({match.origin})" for match in document.matches(stage))
    if example["negative"]:
        return f"{stage} matches {found}" if found else None
    for sentence in document.sentences:
        if any(offer.won and offer.rule["origin"] in example["rules"] for offer in offers(sentence, stage)):
            return None
    if not document.sentences:
        return "the example has no text"
    rules = analysis.rules.program["stages"][stage]["rules"]
    probes = [RuleProbe(analysis.rules, stage, rule) for rule in rules if rule["origin"] in example["rules"]]
    tries = (
        (probe.attempt(sentence), probe, sentence) for probe in probes for sentence in document.sentences
    )
    attempt, probe, sentence = max(tries, key=lambda found: found[0][:2])
    return "the rule wins no match: " + "; ".join(map(" ".join, probe.verdict(sentence, attempt)))


def _results(analysis: Analysis, stages: list[str]) -> Iterator[Mapping[str, Any]]:
    """The cheapest first, so that no layer runs needlessly."""
    for stage in stages:
        for match in analysis.document.matches(stage):
            yield {**_view(match), stage: _view(match)}
    for layer in ALL_LAYERS:
        record = analysis.record([layer])
        yield record
        yield from record[layer]
    yield analysis.record(ALL_LAYERS)


def _view(match: Match) -> dict[str, Any]:
    captures: dict[str, list[dict[str, Any]]] = {}
    for capture in match.captures():
        captures.setdefault(capture.name, []).append(_view(capture))
    return {"text": match.text, "rule": match.rule, **captures, **match.features}


def _values(result: Any, path: str) -> list[Any]:
    values = [result]
    for key in path.split("."):
        members = [member for value in values for member in (value if isinstance(value, list) else [value])]
        values = [{**m.get("slots", {}), **m}.get(key) for m in members if isinstance(m, Mapping)]
    return [value for value in values if value is not None and value is not False]


def _holds(result: Mapping[str, Any], check: str) -> bool:
    path, has_value, expected = check.partition("=")
    values = _values(result, path.lstrip("!"))
    if has_value:
        found = any(expected in _spellings(value) for value in values) or (expected == "false" and not values)
    else:
        found = any(value != [] for value in values)
    return found != path.startswith("!")


def _spellings(value: Any) -> list[str]:
    """The ways in which a check may write a value."""
    if isinstance(value, list):
        return [str(len(value)), *(spelling for member in value for spelling in _spellings(member))]
    if isinstance(value, Mapping):
        return [str(value.get("text"))]
    return ["true"] if value is True else [str(value)]


def _shown(value: Any) -> str:
    """A list of records is shown by their texts, or else by its length."""
    length, *texts = _spellings(value)
    return length if not texts or "None" in texts else "/".join(texts)


def _differences(results: list[Mapping[str, Any]], checks: list[str]) -> str:
    paths = [check.partition("=")[0].lstrip("!") for check in checks]
    rows = (
        " ".join(f"{path}={_shown(v)}" for path in paths for v in _values(result, path)) for result in results
    )
    return "; ".join(dict.fromkeys(filter(None, rows))) or "none of these"
