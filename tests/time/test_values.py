"""What English expressions mean in an article of Friday 19 March 2010."""

import pytest

VALUES = {
    "The dam broke yesterday.": ["2010-03-18"],
    "It broke on Friday.": ["2010-03-19"],
    "It broke last Friday.": ["2010-03-12"],
    "It broke yesterday, Sunday.": ["2010-03-14"],
    "It will open on Wednesday.": ["2010-03-24"],
    "It broke in April.": ["2009-04"],
    "It will open in February.": ["2011-02"],
    "It has been shut since Saturday.": ["2010-03-13"],
    "A quake struck on Saturday, officials said.": ["2010-03-20"],
    "It opens this weekend.": ["2010-W11-WE"],
    "It froze last winter.": ["2010-WI"],
    "It was built in the 19th century.": ["18"],
    "Caesar died in 44 BC.": ["BC0044"],
    "It will shut on Good Friday.": ["2010-04-02"],
    "It flooded on Thanksgiving 2008.": ["2008-11-27"],
    "It opens on the first Monday of May.": ["2010-05-03"],
    "It broke at 1800 GMT on Tuesday.": ["2010-03-16T18:00Z", "2010-03-16"],
    "It broke at 12 a.m. Tuesday.": ["2010-03-16T00:00"],
    "It was sold a year before last Monday.": ["2009-03-15"],
    "It will open in two weeks.": ["2010-W13"],
    "It was built in two weeks.": ["P2W"],
    "It took two hours and 30 minutes.": ["PT2H30M"],
    "It will open in a few months.": ["FUTURE_REF"],
    "Buses run every Monday.": ["XXXX-WXX-1"],
    "Sales were $3 million last year.": ["2009"],
    "It broke on 3 March. That evening it rained. Two days later it stopped.": [
        "2010-03-03",
        "2010-03-03TEV",
        "2010-03-05",
    ],
    "It was built in 1995. It broke on Monday.": ["1995", "2010-03-15"],
    "It rose this year. He fled as a boy and died 60 years later.": ["2010", "XXXX"],
    "It rained from 3 to 21 October 2008.": ["2008-10-03", "2008-10-21"],
    "It rained from 28 to 2 January 2009.": ["2008-12-28", "2009-01-02"],
    "It rained from December to February 2009.": ["2008-12", "2009-02"],
    "It rained from Jan. 14 to Thursday.": ["2010-01-14", "2010-03-18"],
    "It rained on 3, 4 and 9 May 2008.": ["2008-05-03", "2008-05-04", "2008-05-09"],
    "It rained on May 4 and 5, 2008.": ["2008-05-04", "2008-05-05"],
    "It rained on March 3-9.": ["2010-03-03", "2010-03-09"],
    "The siege (1915-16) failed.": ["1915", "1916"],
    "It flooded in 1782 and 1783.": ["1782", "1783"],
    "The poet (1170-1230) had 1200-1500 readers.": ["1170", "1230"],
    "It broke over the weekend.": ["2010-W10-WE"],
    "The shop was open from 11 to 2 pm.": ["2010-03-19T11:00", "2010-03-19T14:00"],
}
NO_TIMES = [
    "It may rain, and the price may fall.",
    "Some 2000 soldiers and 1850 police came.",
    "A 12-year-old boy and a man aged 40 years were hurt.",
    "They won 3-1 and lost 21-19.",
    "Flight 1950 landed, the Sunday Times said.",
    "Call 0171/23/45/67.",
]


@pytest.mark.parametrize("text", VALUES)
def test_value(values, text):
    assert values(text) == VALUES[text]


@pytest.mark.parametrize("text", NO_TIMES)
def test_false_friend(values, text):
    assert values(text) == []


@pytest.mark.parametrize("date", ["30 February 2010", "February 29, 2009", "31 April", "2/29/2019"])
def test_impossible_date_has_no_value(values, date):
    assert values(f"It was signed on {date}.") == [""]


def test_impossible_date_is_no_anchor(values):
    assert values("It broke on 31 April. Two days later it fell.") == ["", "XXXX-XX-XX"]


@pytest.mark.parametrize(
    ("lang", "date", "val"),
    [
        ("en", "03/04/2010", "2010-03-04"),
        ("en-US", "03/04/2010", "2010-03-04"),
        ("en-GB", "03/04/2010", "2010-04-03"),
        ("en", "23/04/2010", "2010-04-23"),
        ("en-GB", "04/23/2010", "2010-04-23"),
    ],
)
def test_order_of_day_and_month(values, lang, date, val):
    assert values(f"It was signed on {date}.", lang=lang) == [val]


def test_week_belongs_to_its_iso_year(values):
    assert values("It rained this week.", date="2024-12-31") == ["2025-W01"]


def test_without_a_date_nothing_is_assumed(read):
    timexes = read("It broke on 18 March, on Monday, yesterday, and in May 2009.", date=None).timexes
    assert [(timex["val"], timex.get("needs_date")) for timex in timexes] == [
        ("XXXX-03-18", True),
        ("XXXX-WXX-1", True),
        ("XXXX-XX-XX", True),
        ("2009-05", None),
    ]


def test_a_history_hangs_on_its_own_dates(values):
    text = "The siege began in November 1811. On 20 January the town fell. The next year it was rebuilt."
    assert values(text, narrative=True) == ["1811-11", "1812-01-20", "1813"]
    text = "In 1811 they broke the 1783 treaty. The town fell in July."
    assert values(text, narrative=True) == ["1811", "1783", "1811-07"]
    assert values("It fell in March.", narrative=True) == ["XXXX-03"]


def test_bounds_and_anchors(read):
    before, window = read("It shut more than a year ago, and leaked for the past two weeks.").timexes
    assert (before["val"], before["mod"]) == ("2009", "BEFORE")
    assert (window["val"], window["anchor_val"], window["anchor_dir"]) == ("P2W", "2010-03-19", "ENDING")


def test_value_names_its_rule_and_anchor(read):
    day, later = read("It broke on Monday. Two days later it fell.").timexes
    assert (day["rule"], day["anchor"]) == ("named_weekday", {"val": "2010-03-19"})
    assert (later["rule"], later["anchor"]) == ("offset_from_anchor", {"val": "2010-03-15", "timex": 0})


def test_range_is_a_period_and_a_list_is_not(read):
    (period,) = read("It rained on Monday and Tuesday, and between 3 and 9 May 2008.").periods
    assert (period["text"], period["from"], period["to"]) == ("3 and 9 May 2008", 2, 3)
