"""The labels of one article, checked against its text."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from extraction.articles import Article, InputError

LABELS = ("timexes", "entities", "events", "totals")


class Span(NamedTuple):
    in_title: bool
    start: int
    end: int
    text: str
    label: str  # a time expression's value, or a name's type


class Frame(NamedTuple):
    type: str
    date: str | None
    fillers: list[tuple[str, str]]  # slot and text


class Labels(NamedTuple):
    """None where the article says nothing."""

    timexes: list[Span] | None
    entities: list[Span] | None
    events: list[Frame] | None
    totals: dict[str, int] | None


def checked_labels(record: Mapping[str, Any], article: Article, where: str) -> Labels:
    timexes, entities, events, totals = map(record.get, LABELS)
    try:
        return Labels(
            None if timexes is None else list(_spans(_objects(timexes, "timexes"), article, "val", "value")),
            None if entities is None else list(_spans(_objects(entities, "entities"), article, "type")),
            None if events is None else [_frame(event) for event in _objects(events, "events")],
            None if totals is None else _totals(totals),
        )
    except InputError as error:
        raise InputError(f"{where}: {error}") from None


def _objects(value: object, name: str) -> list[dict[str, Any]]:
    if not isinstance(value, list) or not all(isinstance(member, dict) for member in value):
        raise InputError(f'{name} must be a list of objects, as in [{{"text": ...}}].')
    return value


def _spans(items: list[dict[str, Any]], article: Article, *keys: str) -> Iterator[Span]:
    repeats: Counter[tuple[bool, str]] = Counter()
    for item in items:
        in_title = item.get("in") == "title"
        source = article.title if in_title else article.text
        start, end, text = item.get("start"), item.get("end"), item.get("text")
        if start is None and end is None and isinstance(text, str) and text:
            places = [found.span() for found in re.finditer(rf"(?<!\w){re.escape(text)}(?!\w)", source)]
            if repeats[in_title, text] >= len(places):
                raise InputError(
                    f"{text!r} is labelled more often than it stands as whole words in the text."
                )
            start, end = places[repeats[in_title, text]]
            repeats[in_title, text] += 1
        if not (isinstance(start, int) and isinstance(end, int) and 0 <= start < end <= len(source)):
            raise InputError("a label needs its `text`, or a `start` and an `end` that lie in the article.")
        if text not in (None, source[start:end]):
            found = source[start:end]
            raise InputError(f"{start} to {end} is {found!r}, not {text!r}. Offsets count characters from 0.")
        if not any(key in item for key in keys):
            raise InputError(f"the label {source[start:end]!r} has no `{keys[0]}`.")
        label = next((str(item[key]) for key in keys if item.get(key) is not None), "")
        yield Span(in_title, start, end, source[start:end], _value(label) if "val" in keys else label)


def _value(value: str) -> str:
    """A date as a spreadsheet writes it would only count as an error of the rules."""
    if re.search(r"[/\s]|^\d+\.\d+\.", value.strip()):
        raise InputError(f"{value!r} is no TIMEX value. Write it like 2024-03-19 or 2024-03-19T21:15.")
    return value.strip()


def _frame(event: Mapping[str, Any]) -> Frame:
    kind, date, slots = event.get("type"), event.get("date"), event.get("slots") or {}
    if not isinstance(kind, str) or not isinstance(slots, dict):
        raise InputError('an event is written {"type": "flood", "slots": {"dead": ["three people"]}}.')
    fillers = []
    for slot, members in slots.items():
        for member in members if isinstance(members, list) else [members]:
            text = member.get("text") if isinstance(member, dict) else member
            if not isinstance(text, str):
                raise InputError(f"a filler of the slot {slot} has no text.")
            fillers.append((slot, text))
    return Frame(kind, _value(str(date)) if date else None, fillers)


def _totals(totals: object) -> dict[str, int]:
    if not isinstance(totals, dict) or not all(type(count) in (int, type(None)) for count in totals.values()):
        raise InputError('totals must be whole numbers by slot, as in {"dead": 3}.')
    return {slot: count or 0 for slot, count in totals.items()}
