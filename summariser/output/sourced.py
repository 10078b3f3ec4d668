"""What the formats are given."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from extraction import Article
from extraction.output import html, wording


class Sourced(NamedTuple):
    """A summary or a story, with what only a page shows: its articles, and the tolls fused from them."""

    record: Mapping[str, Any]
    articles: Sequence[Article] = ()
    tolls: Mapping[str, Any] | None = None

    @property
    def is_story(self) -> bool:
        return "rank" in self.record

    @property
    def heading(self) -> str:
        record = self.record
        return f"{record['rank']}. {record['title']}" if self.is_story else record["id"] or "Summary"

    @property
    def details(self) -> list[str]:
        record = self.record
        details = [wording.days(record), wording.coverage(record), record["lang"], record["category"]]
        details += [
            f"{record['words']} of {record['budget']} words",
            record.get("status") == "updated" and "updated",
        ]
        return list(filter(None, details))

    @property
    def changes(self) -> list[str]:
        return [_change(change) for change in self.record.get("changes", ())]

    def _repr_html_(self) -> str:
        from summariser.output.page import summary_item  # which imports this module

        return html.notebook_html(summary_item(self))


def _change(change: Mapping[str, Any]) -> str:
    if change["kind"] == "incident":
        return f"new: {wording.label(change['type'])}"
    before = "" if change.get("before") is None else f"{change['before']:,} → "
    return f"{wording.label(change['slot'])} {before}{change['after']:,}"


def reason(sentence: Mapping[str, Any]) -> str:
    """Why a sentence was chosen."""
    why = sentence["why"]
    return wording.dotted(
        f"score {why['score']:.3g}"
        + f" ({why['aspect_share']:.0%} from aspects)" * bool(why["aspect_share"]),
        sentence["aspects"] and f"aspects: {', '.join(sentence['aspects'])}",
        why["terms"] and f"terms: {', '.join(why['terms'])}",
        *why["notes"],
    )


def meaning(answer: Mapping[str, Any] | None) -> str:
    """An answer's value in brackets, unless it only repeats the words."""
    value = answer.get("value", "") if answer else ""
    return f" ({value})" if answer and value and wording.label(value) != answer["text"].casefold() else ""
