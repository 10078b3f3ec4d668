import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from extraction.time import Interval, Relation

seeded = settings(derandomize=True, deadline=None, max_examples=300)
intervals = st.lists(st.integers(0, 7), min_size=2, max_size=2, unique=True).map(
    lambda e: Interval(*sorted(e))
)

# Allen's definitions, written out apart from the code.
DEFINITIONS = {
    Relation.BEFORE: lambda a, b: a.end < b.start,
    Relation.MEETS: lambda a, b: a.end == b.start,
    Relation.OVERLAPS: lambda a, b: a.start < b.start < a.end < b.end,
    Relation.STARTS: lambda a, b: a.start == b.start and a.end < b.end,
    Relation.DURING: lambda a, b: b.start < a.start and a.end < b.end,
    Relation.FINISHES: lambda a, b: b.start < a.start and a.end == b.end,
    Relation.EQUALS: lambda a, b: a.start == b.start and a.end == b.end,
}


@seeded
@given(intervals, intervals)
def test_exactly_one_relation_holds(a, b):
    holding = {relation for relation, holds in DEFINITIONS.items() if holds(a, b)}
    holding |= {relation.converse for relation, holds in DEFINITIONS.items() if holds(b, a)}
    assert holding == {a.relation(b)}


@seeded
@given(intervals, intervals)
def test_converses_agree(a, b):
    assert b.relation(a) == a.relation(b).converse


@seeded
@given(intervals, intervals, intervals)
def test_composition_contains_the_true_relation(a, b, c):
    assert a.relation(c) in a.relation(b).compose(b.relation(c))


def test_composition_is_no_wider_than_allens_table():
    assert len(Relation) == 13
    assert sum(len(first.compose(second)) for first in Relation for second in Relation) == 409
    assert Relation.MEETS.compose(Relation.DURING) == {Relation.OVERLAPS, Relation.STARTS, Relation.DURING}


@pytest.mark.parametrize(
    ("a", "relation", "b"),
    [
        ("2010-01", "starts", "2010-Q1"),
        ("2010-H2", "finishes", "2010"),
        ("2010-W11-WE", "finishes", "2010-W11"),
        ("2009-12", "starts", "2010-WI"),
        ("199", "finishes", "19"),
        ("BC0001", "meets", "0001"),
        ("BC0044-03-15", "during", "BC004"),
        ("2010-03-19T18:30", "during", "2010-03-19TEV"),
        ("2009-W53", "overlaps", "2010"),
    ],
)
def test_values_on_the_timeline(a, relation, b):
    assert Interval.of(a).relation(Interval.of(b)) == relation


@pytest.mark.parametrize(
    "val", ["", "XXXX-03", "P2D", "PAST_REF", "2010-02-30", "2010-13", "2010-03-19T25:00"]
)
def test_unanchored_value_has_no_interval(val):
    assert Interval.of(val) is None


@seeded
@given(st.dates(max_value=datetime.date(5000, 1, 1)))
def test_a_day_is_the_interval_of_its_value(day):
    interval = Interval.of(day.isoformat())
    assert interval == Interval.of(day)
    assert interval.first_day == interval.last_day == day


def test_every_anchored_timex_has_an_interval(read):
    text = (
        "It fell at midnight on Monday, two hours later, last night, last weekend, in the third quarter, "
        "last summer, in the 1960s, in the 5th century BC, in 44 BC, at Easter and over the past 36 hours."
    )
    timexes = read(text).timexes
    assert len(timexes) == 12
    assert [timex["val"] for timex in timexes if not Interval.of(timex)] == []


def test_window_and_range(read):
    analysis = read("It rained for the past two weeks, and from 3 to 21 October 2008.")
    window = Interval.of(analysis.timexes[0])
    assert (window.first_day, window.last_day) == (datetime.date(2010, 3, 6), datetime.date(2010, 3, 19))
    period = Interval.of_period(analysis.periods[0], analysis.timexes)
    assert (period.first_day, period.last_day) == (datetime.date(2008, 10, 3), datetime.date(2008, 10, 21))


def test_zones_are_compared_as_instants(read):
    eastern, greenwich = read("It broke at 1 pm EST, which is 18:00 GMT.").timexes
    assert Interval.of(eastern).relation(Interval.of(greenwich)) == Relation.EQUALS
