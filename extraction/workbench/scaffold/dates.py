"""The first grammar of a language: the CLDR's word orders for dates, and examples."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from extraction.workbench.examples import EXAMPLE_DAY
from extraction.workbench.rule_text import literal
from extraction.workbench.scaffold.cldr import Words

if TYPE_CHECKING:
    from babel import Locale

_FIELDS = {"d": "day_number", "M": "month_name", "L": "month_name", "y": "year_in_full"}
_SHARED_ORDERS = ("day_number month_name", "day_number month_name year_in_full", "month_name year_in_full")
_SAMPLE_DAY = EXAMPLE_DAY.replace(year=2009, month=10, day=23)
_HEADER = """\
// The built-in grammars/common/time has the rules. Add this language's own here: `%extend` gives a
// part a further word order, and a rule that ends in `-> timex` is a new kind of expression.
// Examples are read as an article of Friday 2010-03-19.
"""
_STOP_IN_DATE = """\
// The full stop in a date ends no sentence.
//! {example}
stop_in_date.3: before{{NUMERAL}} joined{{"."}} ahead{{date_goes_on}} -> not_boundary
date_goes_on: MONTH | MONTH_ABBREVIATION
"""


def date_grammar(locale: "Locale", words: Words) -> str:
    return "\n".join([_HEADER, *_word_orders(locale), "".join(_examples(words))])


def _word_orders(locale: "Locale") -> Iterator[str]:
    skeletons = locale.datetime_skeletons
    formats = (
        (locale.date_formats["long"], "%extend calendar_day: {}", "2009-10-23"),
        (skeletons.get("MMMMd"), "%extend day_then_month: {}", "2009-10-23"),
        (skeletons.get("yMMMM"), "month_of_year: {} -> timex", "2009-10"),
    )
    for pattern, rule, val in formats:
        items = list(_items(pattern.pattern)) if pattern else []
        if pattern and "month_name" in items and "" not in items:
            example = " ".join(pattern.apply(_SAMPLE_DAY, locale).split())
            order = " ".join(items)
            # Without a year, the day is placed by the article's date.
            dated = example if "year_in_full" in items else f"@2009-10-30 {example}"
            yield f"//: {dated}  =>  val={val}\n" + f"{rule.format(order)}\n" * (order not in _SHARED_ORDERS)
            if '"." month_name' in order and rule is formats[0][1]:
                yield _STOP_IN_DATE.format(example=example)


def _items(pattern: str) -> Iterator[str]:
    """A date pattern as items of a rule. A field that rules have no part for is empty."""
    from babel.dates import tokenize_pattern

    tokens = tokenize_pattern(pattern)
    for number, (kind, value) in enumerate(tokens, 1):
        if kind == "field":
            yield "" if value[0] in "ML" and int(value[1]) < 3 else _FIELDS.get(value[0], "")
        elif text := str(value).strip():
            # A last full stop may be the sentence's, and "of the year" is often left out.
            text = text.rstrip(".") if number == len(tokens) else text
            if text:
                yield literal(text) + "?" * (number == len(tokens))


def _examples(words: Words) -> Iterator[str]:
    days = words.first("TIME_UNIT", time_unit="day", unit_form="many") or words.first(
        "TIME_UNIT", time_unit="day"
    )
    before, after = words.first("OFFSET_BEFORE", shift=-1), words.first("OFFSET_AFTER", shift=-1)
    texts = {
        "2010-03-18": words.first("DAY_WORD", shift=-1, time_count=None),
        "2010-03-15": words.first("WEEKDAY", weekday=1),
        "P5D": days and f"5 {days}",
        "2010-03-14": days and ((after and f"5 {days} {after}") or (before and f"{before} 5 {days}")),
    }
    yield from (f"//: {text}  =>  val={val}\n" for val, text in texts.items() if text)


def has_month_first(locale: "Locale") -> bool:
    return bool(re.match("[^dy]*M", locale.date_formats["short"].pattern))
