"""Absolute wordings of relative dates."""

import datetime
import re

from extraction import Match, RuleError
from extraction.errors import Problem
from summariser.cluster import Cluster, Passage

_FIELD = re.compile(r"\{(day|month|year)\}")
_VALUE = re.compile(r"(?P<year>\d{4})(?:-(?P<month>\d\d)(?:-(?P<day>\d\d))?|-W(?P<week>\d\d))?(?:T.*)?")


def absolute_date(match: Match, passage: Passage, cluster: Cluster) -> str | None:
    """None unless the time layer has resolved these words, exactly as finely as the wording is."""
    settings = cluster.rules.settings["summary"]
    name = match.features.get("date_wording")
    wording = settings["date_wordings"].get(name)
    if not isinstance(wording, str) or len(settings["months"]) != 12:
        cause = f"the date wording {name!r} or the months are missing"
        remedy = "Give `summary.date_wordings` that key, and `summary.months` twelve names."
        raise RuleError(Problem(match.origin or "grammars", cause, remedy))
    start, end = match.start, match.end
    timexes = cluster.analyses[passage.source].timexes
    overlapping = [one for one in timexes if "in" not in one and one["start"] < end and start < one["end"]]
    fields = _fields(overlapping[0]["val"] or "") if len(overlapping) == 1 else {}
    finest = next((field for field in ("day", "month", "year") if field in fields), None)
    if finest not in _FIELD.findall(wording) or not fields.keys() >= set(_FIELD.findall(wording)):
        return None
    # In "a week from Tuesday" the value is not Tuesday's.
    numbers = passage.sentence.matches("NUMBER")
    counted = any(n.start < start and overlapping[0]["start"] < n.end for n in numbers)
    if counted and "T" not in overlapping[0]["val"]:
        return None
    words = {field: str(number) for field, number in fields.items()}
    if "month" in fields:
        words["month"] = str(settings["months"][fields["month"] - 1])
    return _FIELD.sub(lambda field: words[field[1]], wording)


def _fields(value: str) -> dict[str, int]:
    if not (found := _VALUE.fullmatch(value)):
        return {}
    fields = {name: int(number) for name, number in found.groupdict().items() if number}
    if "week" in fields:
        monday = datetime.date.fromisocalendar(fields["year"], fields["week"], 1)
        return {"year": monday.year, "month": monday.month, "day": monday.day}
    return fields
