"""Which figure is the toll, and what becomes of the others."""

import pytest


def standings(toll):
    return {figure["article"]: figure["standing"] for figure in toll["figures"]}


def test_a_later_toll_beats_an_outdated_majority(fused):
    toll = fused(
        (6, "An earthquake killed 40 people in Izmir on Monday."),
        (6, "Forty people died on Monday when an earthquake struck Izmir."),
        (6, "Izmir was hit by an earthquake on Monday that left 40 people dead."),
        (7, "The death toll from the earthquake in Izmir rose to 310, officials said."),
    )["tolls"]["dead"]
    assert [(step["date"], step["count"]) for step in toll["history"]] == [
        ("2024-05-06", 40),
        ("2024-05-07", 310),
    ]
    assert standings(toll) == {"a": "superseded", "b": "superseded", "c": "superseded", "d": "current"}
    assert not toll["disputed"]


@pytest.mark.parametrize(
    ("later", "count", "bound"),
    [
        ("Officials revised the death toll from the flood in Izmir down to 41.", 41, "exact"),
        ("At least 20 people died in the flood in Izmir.", 59, "exact"),
        ("Nearly 60 people died in the flood in Izmir.", 59, "exact"),
        ("The flood in Izmir killed three soldiers.", 59, "exact"),
        ("The death toll from the flood in Izmir could reach 200.", 59, "exact"),
        ("The flood in Izmir has killed at least 75 people.", 75, "at_least"),
    ],
)
def test_what_the_next_day_does_to_a_toll(fused, later, count, bound):
    toll = fused((6, "A flood killed 59 people in Izmir on Monday."), (7, later))["tolls"]["dead"]
    assert (toll["count"], toll["bound"], toll["disputed"]) == (count, bound, False)


def test_within_a_day_a_rising_toll_overtakes(fused):
    record = fused(
        (6, "A tsunami killed at least 70 people in Padang."),
        (6, "At least 64 people died when a tsunami struck Padang."),
        (6, "The death toll from the tsunami in Padang climbed to 480."),
    )
    assert record["totals"] == {"dead": 480}


def test_a_dispute_is_shown_as_one(fused):
    toll = fused(
        (6, "Police said that three people were killed in a riot in Lusaka on Monday."),
        (6, "Nine people were killed in a riot in Lusaka on Monday, doctors said."),
    )["tolls"]["dead"]
    assert toll["disputed"]
    assert {(f["count"], f["source"]) for f in toll["figures"]} == {(3, "Police"), (9, "doctors")}


def test_one_group_is_not_compared_with_the_whole(fused):
    toll = fused(
        (6, "A bomb killed 30 people in Kabul on Monday."),
        (7, "Four soldiers were killed by the bomb in Kabul on Monday."),
    )["tolls"]["dead"]
    assert standings(toll) == {"a": "current", "b": "partial"}


def test_a_stray_figure_gives_way_to_what_later_voices_repeat(fused):
    record = fused(
        (6, "A fire killed six people in Leeds on Monday."),
        (7, "Monday's fire in Leeds killed eight people."),
        (8, "Six people died in the fire in Leeds on Monday."),
        (9, "Leeds is mourning after a fire on Monday that killed six people."),
    )
    assert record["totals"] == {"dead": 6}


def test_reprints_are_one_voice(fused):
    wire = (
        "A fire killed nine people in Leeds on Monday, and crews worked all through the night to put it out."
    )
    record = fused(
        (6, wire),
        (6, f"LEEDS (Evening Star) -- {wire}"),
        (6, f"LEEDS (Courier) -- {wire}"),
        (6, "Seven people died in a fire in Leeds on Monday."),
        (6, "A fire in Leeds on Monday left seven people dead."),
    )
    assert (record["voices"], record["totals"]["dead"], record["tolls"]["dead"]["voices"]) == (3, 7, 2)


def test_undated_news_is_not_the_latest(fused):
    record = fused((6, "A flood killed 30 people in Izmir."), (None, "A flood killed 25 people in Izmir."))
    assert record["totals"] == {"dead": 30}


@pytest.mark.parametrize(
    "text",
    [
        "An earthquake killed 20 people in Padang on Monday. The tsunami that followed killed 30 others.",
        "Gunmen killed four villagers and wounded six others near Jos. Police arrested two suspects.",
    ],
)
def test_one_article_keeps_its_own_totals(reports, fused, text):
    assert fused((6, text))["totals"] == reports((6, text))[0].totals != {}


def test_a_later_toll_of_a_consequence_does_not_lower_the_whole(fused):
    record = fused(
        (6, "An earthquake killed 12 people in Izmir on Monday and set off a landslide."),
        (6, "Twelve people died in an earthquake in Izmir on Monday."),
        (7, "The landslide in Izmir killed nine people."),
    )
    assert (record["events"][0]["links"][0]["relation"], record["totals"]) == ("consequence", {"dead": 12})


def test_a_round_up_does_not_mix_the_tolls_of_its_incidents(fused):
    record = fused(
        (6, "An earthquake killed 12 people in Izmir on Monday."),
        (6, "Twelve people died in an earthquake in Izmir on Monday."),
        (6, "The day brought an earthquake and a riot."),
        (7, "A riot in Lusaka killed 20 people."),
    )
    assert (record["events"][0]["links"][0]["relation"], record["totals"]) == ("related", {"dead": 12})


def test_the_title_has_no_outdated_figure(fused):
    record = fused(
        (6, "A flood killed 12 people in Izmir."),
        (7, "The death toll from the flood in Izmir rose to 31."),
        (8, "The flood in Izmir killed at least 12 people."),
    )
    assert record["title"] == "The death toll from the flood in Izmir rose to 31."
