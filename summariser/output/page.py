"""A summary on a page: each sentence and answer leads to its source."""

from collections.abc import Mapping
from typing import Any

from extraction.output.html import Html, frames_html, item_html, table, tag, tolls_html
from extraction.output.wording import dotted
from summariser.output.matrix import matrix_html
from summariser.output.sourced import Sourced, meaning, reason
from summariser.output.sources import Sources


def summary_item(result: Sourced) -> Html:
    record = result.record
    sources = Sources(f"{record['id']} {record['lang']}", result.articles)
    sentences = [
        (
            tag(
                "a",
                sentence["text"],
                href=sources.link(sentence, "chosen"),
                title=dotted(sentence["article"], sentence["date"]),
            ),
            " ",
        )
        for sentence in record["sentences"]
    ]
    reasons = [
        (str(n), sentence["article"], reason(sentence))
        for n, sentence in enumerate(record["sentences"], 1)
        if "why" in sentence
    ]
    summary = [
        tag("p", tag("strong", dotted(*result.changes))) if result.changes else None,
        tag("p", sentences, class_="summary", dir="auto", lang=record["lang"]),
        (tag("p", note, class_="note") for note in record["notes"]),
        tag(
            "details",
            tag("summary", "Why these sentences"),
            table(("Sentence", "Article", "Reason"), reasons),
        )
        if reasons
        else None,
    ]
    aspects = [_aspect(name, report, sources) for name, report in record["aspects"].items()]
    beside = (
        frames_html(record) if result.is_story else table(("Aspect", "Status", "Answers"), aspects, "aspects")
    )
    tolls = record.get("tolls") or result.tolls
    days = [article.date.isoformat() for article in result.articles if article.date]
    return item_html(
        result.heading,
        result.details,
        tag("div", tag("div", summary), beside or None, class_="columns"),
        matrix_html(list(record["aspects"]), record.get("candidates", ()), sources.link),
        (tag("h3", "Toll over time"), tolls_html(tolls)) if tolls else None,
        sources.html(),  # last, once all links have been made
        lang=record["lang"],
        day=record.get("first") or min(days, default=None),
    )


def _aspect(name: str, report: Mapping[str, Any], sources: Sources) -> tuple[str, Html, Html]:
    best = report["answer"]
    answers = [best] * bool(best) + [
        other for other in report["answers"] if not best or other["text"] != best["text"]
    ]
    links = [
        tag("a", tag("bdi", answer["text"]), href=sources.link(answer), title=answer["article"])
        for answer in answers
    ]
    value = meaning(best)
    others = tag("small", ((" · ", link) for link in links[1:]))
    return name, tag("span", report["status"], class_=report["status"]), tag("span", links[:1], value, others)
