"""Event frames, and the card that holds each result."""

from collections.abc import Iterable

from extraction.output import wording
from extraction.output.html.elements import Content, Html, table, tag
from extraction.output.html.tolls import tolls_html
from extraction.output.wording import Record, label


def item_html(
    heading: str, details: Iterable[str | None], *content: Content, lang: str | None, day: str | None
) -> Html:
    """A card. The page's script filters cards and draws its timeline from their attributes."""
    return tag(
        "article",
        tag("h2", heading, dir="auto", lang=lang),
        tag("p", (tag("bdi", detail) for detail in details if detail), class_="details"),
        content,
        class_="item",
        data_lang=lang,
        data_day=day,
    )


def frames_html(record: Record) -> Html:
    events = record["events"]
    totals = wording.totals(record)
    return tag(
        "div",
        tag("p", "Totals: ", tag("strong", totals), class_="totals") if totals else None,
        [_frame(events, number) for number in range(len(events))]
        or tag("p", "No event was found.", class_="note"),
    )


def cluster_html(cluster: Record) -> Html:
    names = [
        (kind, ", ".join(found[:20])) for kind, found in wording.names_by_type(cluster["entities"]).items()
    ]
    return item_html(
        cluster["title"] or cluster["id"],
        [cluster["id"], wording.days(cluster), wording.coverage(cluster), ", ".join(cluster["langs"])],
        tag(
            "div",
            frames_html(cluster),
            tag("div", tolls_html(cluster["tolls"]), table((), names)),
            class_="columns",
        ),
        lang=cluster["langs"][0] if len(cluster["langs"]) == 1 else None,
        day=cluster["first"],
    )


def _frame(events: list[Record], number: int) -> Html:
    event = events[number]
    rows: list[tuple[Content, ...]] = [
        (
            row.slot,
            [tag("bdi", row.text), " ", tag("small", row.meaning and f"({row.meaning})", dir="ltr")],
            row.origin,
        )
        for row in wording.frame_rows(event, events)
    ]
    words: dict[str, dict[str, Html]] = {}
    for mention in event.get("mentions", ()):
        words.setdefault(mention["rule"], {}).setdefault(mention["text"].lower(), tag("bdi", mention["text"]))
    rows += [("trigger", Html(" · ".join(found.values())), rule) for rule, found in words.items()]
    return tag(
        "section",
        tag("h3", f"{number + 1}. {label(event['type'])} ", tag("small", wording.event_details(event))),
        tag("blockquote", event["sentence"]["text"], dir="auto") if "sentence" in event else None,
        table(("Slot", "Filler", "Articles" if "articles" in event else "Rule"), rows, "spans"),
        class_="frame background" if event["background"] else "frame",
        data_types="/".join(map(label, event["type_path"])),
        data_day=event["date"],
    )
