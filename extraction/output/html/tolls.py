"""A toll over time: a step line through the best figure of each day, and a dot for every figure given."""

import datetime
from collections.abc import Mapping

from extraction.output.html.elements import Html, table, tag
from extraction.output.wording import Record, amount, dotted, label

_WIDTH, _HEIGHT = 400, 150
_LEFT, _RIGHT, _TOP, _BOTTOM = 56, 384, 12, 124


def tolls_html(tolls: Mapping[str, Record]) -> Html:
    return tag("div", (_toll(slot, toll) for slot, toll in tolls.items()), class_="tolls")


def _toll(slot: str, toll: Record) -> Html:
    rows = [
        (
            figure["date"] or "no date",
            amount(figure),
            figure["standing"],
            dotted(figure["source"], figure["article"]),
        )
        for figure in toll["figures"]
    ]
    return tag(
        "figure",
        tag("figcaption", f"{label(slot)}: ", tag("strong", amount(toll)), " (disputed)" * toll["disputed"]),
        _chart(slot, toll),
        tag(
            "details",
            tag("summary", f"Figures ({len(rows)})"),
            table(("Day", "Count", "Standing", "From"), rows),
        ),
    )


def _chart(slot: str, toll: Record) -> Html | None:
    figures, steps = ([point for point in toll[key] if point["date"]] for key in ("figures", "history"))
    points = figures + steps
    if len({(point["date"], point["count"]) for point in points}) < 2:
        return None
    first, last = min(point["date"] for point in points), max(point["date"] for point in points)
    highest = max(point["count"] for point in points)

    def x(day: str) -> float:
        share = (
            (_ordinal(day) - _ordinal(first)) / (_ordinal(last) - _ordinal(first)) if first != last else 0.5
        )
        return round(_LEFT + 12 + share * (_RIGHT - _LEFT - 12), 1)

    def y(count: int) -> float:
        return round(_BOTTOM - count / (highest or 1) * (_BOTTOM - _TOP), 1)

    line = "".join(
        f"H{x(step['date'])}V{y(step['count'])}" if number else f"M{x(step['date'])} {y(step['count'])}"
        for number, step in enumerate(steps)
    )
    dots = [
        tag(
            "circle",
            tag(
                "title",
                dotted(
                    amount(figure), figure["standing"], figure["date"], figure["source"], figure["article"]
                ),
            ),
            cx=x(figure["date"]),
            cy=y(figure["count"]),
            r=4.5,
            class_=figure["standing"],
        )
        for figure in figures
    ]
    ends = {first: "start", last: "end"} if first != last else {first: "middle"}
    standings = dict.fromkeys(figure["standing"] for figure in figures)
    picture = tag(
        "svg",
        tag("path", d=f"M{_LEFT} {_TOP}V{_BOTTOM}H{_RIGHT}", class_="axis"),
        (tag("text", f"{count:,}", x=_LEFT - 6, y=y(count) + 4, text_anchor="end") for count in (0, highest)),
        (tag("text", day, x=x(day), y=_HEIGHT - 8, text_anchor=anchor) for day, anchor in ends.items()),
        tag("path", d=f"{line}H{x(last)}", class_="steps") if line else None,
        dots,
        viewBox=f"0 0 {_WIDTH} {_HEIGHT}",
        role="img",
        aria_label=f"{label(slot)} over time",
    )
    return tag("div", picture, tag("p", (tag("span", name, class_=name) for name in standings), class_="key"))


def _ordinal(day: str) -> int:
    return datetime.date.fromisoformat(day).toordinal()
