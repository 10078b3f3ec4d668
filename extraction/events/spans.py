"""A match as it is written out."""

from typing import Any

from extraction.engine import Match


def span_of(match: Match, found_by: Match) -> dict[str, Any]:
    span = {"text": match.text, "start": match.start, "end": match.end, "rule": found_by.rule}
    if match.sentence.in_title:
        span["in"] = "title"
    return span
