"""The totals of short texts."""

import pytest

COUNTED = [
    ("A man and his two sons drowned when their boat capsized.", {"dead": 3}),
    ("The blast killed 11 in Ostwick and six in Brayle.", {"dead": 17}),
    ("Gunmen killed three people, two guards and a driver.", {"dead": 3}),
    ("A gunman killed two reporters, Ida Marsh and Tom Reilly, on Monday.", {"dead": 2}),
    ("Gunmen killed Ida Marsh, a teacher, and two pupils.", {"dead": 3}),
    ("Nine people were shot at a party, and two of them died.", {"dead": 2, "injured": 7}),
    ("A guard was shot on Monday. He died in hospital.", {"dead": 1}),
    ("Two people died and five others were hurt in the fire.", {"dead": 2, "injured": 5}),
    ("Rescuers found eight bodies after the landslide. Three more bodies were found later.", {"dead": 11}),
    (
        "Floods left 300 families homeless and forced 2,000 people to flee.",
        {"homeless": 300, "displaced": 2000},
    ),
    ("Between 10 and 15 people were killed in the stampede.", {"dead": 10}),
    ("The death toll from the shooting at a night club rose to six.", {"dead": 6}),
    ("A fire killed 14 people. The death toll was later lowered from 14 to nine.", {"dead": 9}),
    ("Nearly two dozen people died in the bombing. The ministry said 23 people were killed.", {"dead": 23}),
    ("Ten children were injured in a bus crash, and the driver died.", {"dead": 1, "injured": 10}),
    ("Three youths found executed", {"dead": 3}),
    ("Four U.S. Marines were killed when a gunman opened fire.", {"dead": 4}),
    ("No one was injured in the explosion.", {"injured": 0}),
    ("Cholera has killed 40 people, and 900 cases have been confirmed.", {"dead": 40, "affected": 900}),
    ("Pirates kidnapped seven sailors off the coast.", {"kidnapped": 7}),
    (
        "Police arrested 12 people after the riot, in which three officers were injured.",
        {"arrested": 12, "injured": 3},
    ),
]

NO_DEATH_TOLL = [
    "Dozens of people, including three children, were killed in the blast.",
    "A guard and dozens of shoppers were killed in the blast.",
    "Forty people were killed or wounded in the raid.",
    "Up to 300 people are feared dead after the ferry sank.",
    "Officials estimated that the death toll from the quake would climb to more than 1,000.",
    "A dam burst could kill 5,000 people.",
    "He was charged with the attempted murder of two officers.",
    "The gang plotted to kill three judges.",
    "The flood killed 120 cattle.",
    "All aboard the Airbus A320 were presumed dead after the crash.",
    "The committee killed Senator Marsh's bill.",
    "The firm has deals with 20 national governing bodies.",
    "The champions eliminated the Rovers from the playoffs.",
    "Snakes kill 4,000 people a year there.",
    "Read more: Bus crash kills 30",
    "Riots broke out over the death of a student.",
]


@pytest.mark.parametrize(("text", "totals"), COUNTED)
def test_each_victim_counts_once(read, text, totals):
    assert read(text).totals == totals


@pytest.mark.parametrize("text", NO_DEATH_TOLL)
def test_no_death_toll_is_made_up(read, text):
    assert "dead" not in read(text).totals


@pytest.mark.parametrize(
    ("text", "count", "reason"),
    [
        ("A fire injured two people, but police denied that 20 had died.", 20, "denied"),
        ("The quake killed 12 people, and 300 are feared dead.", 300, "forecast"),
        ("The death toll from the blast rose from 14 to 23.", 14, "superseded"),
        ("A bomb killed two men. Bombs have killed 900 people since 2004.", 900, "cumulative"),
    ],
)
def test_an_excluded_figure_stays_visible(read, text, count, reason):
    excluded = [figure for event in read(text).events for figure in event["excluded"]]
    assert (count, reason) in [(figure.get("count"), figure["reason"]) for figure in excluded]


@pytest.mark.parametrize(
    ("phrase", "count", "bound"),
    [
        ("At least 12 people", 12, "at_least"),
        ("Up to 12 people", 12, "at_most"),
        ("About 12 people", 12, "about"),
        ("A dozen people", 12, "exact"),
        ("Dozens of people", None, "vague"),
    ],
)
def test_bounds(read, phrase, count, bound):
    [filler] = read(f"{phrase} died in the avalanche.").events[0]["slots"]["dead"]
    assert (filler["text"], filler["count"], filler["bound"]) == (phrase, count, bound)
