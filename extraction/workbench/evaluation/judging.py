"""One article's results, set against its labels."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, TypeVar

from extraction.events import Event
from extraction.pipeline import Analysis, Extractor
from extraction.workbench.evaluation.gold import Labelled
from extraction.workbench.evaluation.labels import Frame, Labels, Span
from extraction.workbench.evaluation.scores import Verdict

Gold = TypeVar("Gold")
Found = TypeVar("Found")


def judge(extractor: Extractor, batch: Sequence[Labelled]) -> list[Verdict]:
    analyses = extractor.analyse_all(labelled.article for labelled in batch)
    return [_verdict(analysis, labelled.labels) for analysis, labelled in zip(analyses, batch, strict=True)]


def _verdict(analysis: Analysis, labels: Labels) -> Verdict:
    verdict = Verdict(analysis.article.id)
    if labels.timexes is not None:
        found = [_span(timex, timex["val"]) for timex in analysis.timexes]
        _judge_spans(verdict, "timex", "value", labels.timexes, found, _plain_value)
    if labels.entities is not None:
        found = [_span(entity, entity["type"]) for entity in analysis.entities]
        _judge_spans(verdict, "entity", "type", labels.entities, found, str.lower)
    if labels.events is not None:
        _judge_events(verdict, labels.events, analysis.events)
    if labels.totals is not None:
        _judge_totals(verdict, labels.totals, analysis.totals)
    return verdict


def _span(item: Mapping[str, Any], label: str) -> Span:
    return Span("in" in item, item["start"], item["end"], item["text"], label)


def _paired(
    gold: Sequence[Gold], found: Sequence[Found], fit: Callable[[Gold, Found], float]
) -> Iterator[tuple[Gold | None, Found | None]]:
    """One to one, the best fits first. What fits nothing is paired with None."""
    fits = [(-size, g, f) for g, a in enumerate(gold) for f, b in enumerate(found) if (size := fit(a, b)) > 0]
    partners: dict[int, int] = {}
    taken: set[int] = set()
    for _, g, f in sorted(fits):
        if g not in partners and f not in taken:
            partners[g] = f
            taken.add(f)
    yield from ((item, found[partners[g]] if g in partners else None) for g, item in enumerate(gold))
    yield from ((None, item) for f, item in enumerate(found) if f not in taken)


def _overlap(one: Span, other: Span) -> float:
    shared = min(one.end, other.end) - max(one.start, other.start)
    return shared / (max(one.end, other.end) - min(one.start, other.start)) * (one.in_title == other.in_title)


def _judge_spans(
    verdict: Verdict, name: str, label: str, gold: list[Span], found: list[Span], plain: Callable[[str], str]
) -> None:
    for measure in ("exact span", "overlap", label):
        verdict.count(f"{name} {measure}", False, False)
    for wanted, got in _paired(gold, found, _overlap):
        same_span = bool(wanted and got and wanted[:3] == got[:3])
        same_label = bool(wanted and got and plain(wanted.label) == plain(got.label))
        verdict.count(f"{name} exact span", wanted, got, same_span)
        verdict.count(f"{name} overlap", wanted, got)
        verdict.count(f"{name} {label}", wanted, got, same_label)
        if not (same_span and same_label):
            shown = (span and f'"{span.text}" at {span.start} ({span.label})' for span in (wanted, got))
            verdict.note(name, "span" if same_label else label, *shown)


def _plain_value(value: str) -> str:
    """TIMEX2 and TIMEX3 spell decades, centuries and whole hours and minutes differently."""
    value = re.sub(r"^(\d{1,3})X+$", r"\1", value.upper())
    return re.sub(r"(T\d\d(?::\d\d)??)(?::00)+(?=Z?$)", r"\1", value)


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.casefold()))


def _text_fit(wanted: tuple[str, str], got: tuple[str, str]) -> float:
    """Fillers agree if the words of one are all in the other: "guards" and "two guards"."""
    fewer, more = sorted((_words(wanted[1]), _words(got[1])), key=len)
    return len(fewer) / len(more) if wanted[0] == got[0] and fewer and fewer <= more else 0


def _fillers(event: Event) -> list[tuple[str, str]]:
    """A thing that is named twice counts once."""
    texts = ((slot, filler["text"]) for slot, fillers in event["slots"].items() for filler in fillers)
    return list(dict.fromkeys(texts))


def _event_fit(wanted: Frame, got: Event) -> float:
    shared = sum(any(_text_fit(one, other) for other in _fillers(got)) for one in wanted.fillers)
    return shared + (wanted.type in got["type_path"]) * 1.5


def _judge_events(verdict: Verdict, gold: list[Frame], found: list[Event]) -> None:
    verdict.count("event type", False, False)
    for wanted, got in _paired(gold, found, _event_fit):
        same_type = bool(wanted and got and wanted.type in got["type_path"])
        verdict.count("event type", wanted, got, same_type)
        if not same_type:
            verdict.note("event", "type", wanted and wanted.type, got and got["type"])
        if wanted and wanted.date:
            date = got["date"] if got else None
            verdict.count("event date", True, date, date == wanted.date)
            if date != wanted.date:
                verdict.note("event date", "value", wanted.date, date)
        for pair in _paired(wanted.fillers if wanted else [], _fillers(got) if got else [], _text_fit):
            slot = next(filler[0] for filler in pair if filler)
            for measure in ("event slots", f"event slots: {slot}"):
                verdict.count(measure, *pair)
            if not all(pair):
                verdict.note(slot, "text", *(filler and f'"{filler[1]}"' for filler in pair))


def _judge_totals(verdict: Verdict, gold: Mapping[str, int], found: Mapping[str, int]) -> None:
    for slot, wanted in gold.items():
        got = found.get(slot, 0)
        verdict.count("totals", wanted, got, wanted == got)
        if wanted != got:
            verdict.note(f"total {slot}", "count", str(wanted), str(got))
