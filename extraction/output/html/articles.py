"""An article with its spans marked, beside its frames."""

from collections.abc import Sequence

from extraction.output import wording
from extraction.output.html.elements import Html, marked, table, tag
from extraction.output.html.frames import frames_html, item_html
from extraction.output.marks import marks_of
from extraction.pipeline import Analysis


def article_html(layers: Sequence[str], analysis: Analysis) -> Html:
    article, record = analysis.article, analysis.record(layers)
    times = [
        (timex["text"], wording.timex_meaning(timex), timex.get("rule", ""))
        for timex in record.get("timexes", ())
    ]
    names = [
        (name["text"], wording.entity_meaning(name), name["rule"]) for name in record.get("entities", ())
    ]
    findings = [
        [tag("p", note, class_="note") for note in record.get("notes", ())],
        frames_html(record) if "events" in layers and analysis.rules.has_language else None,
        _folded("Times", times),
        _folded("Names", list(dict.fromkeys(names))),
    ]
    text = tag(
        "div", marked(article.text, marks_of(record, False)), class_="text", dir="auto", lang=article.lang
    )
    return item_html(
        marked(article.title, marks_of(record, True)) if article.title else article.id,
        [article.id if article.title else "", article.lang, record["date"] or "no date"],
        tag("div", text, tag("div", findings), class_="columns"),
        lang=article.lang,
        day=record["date"],
    )


def _folded(heading: str, rows: list[tuple[str, str, str]]) -> Html | None:
    if not rows:
        return None
    return tag(
        "details",
        tag("summary", f"{heading} ({len(rows)})"),
        table(("Text", "Meaning", "Rule"), rows, "spans"),
    )
