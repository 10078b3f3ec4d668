"""Figures that an article does not give as its incident's toll."""

import pytest

from extraction import Article, Extractor

NO_TOLL = [
    ("The gas attack is no cause for war. ... The attack killed 426 children. ...", "Why we should stay out"),
    ("A boy gunned down another pupil outside their school. ...", "Shooting at school wounds one"),
    ("Police are searching the town. ...", "One bombing suspect is dead"),
    ("The study counts shootings with four or more fatalities.", ""),
    ("More than 3,000 people were killed under his rule.", ""),
    ("Police shut the yard after a shooting. ... ... The shooting killed 12.", "Shooting at yard"),
    ("A fever outbreak is spreading. A nurse had cared for Tom Reilly, who died of the virus. ...", ""),
    ("A video shows militants beheading a dozen soldiers. ...", "Militants behead a hostage"),
    ("At least three people from Ostwick died in the tsunami. Some 90,000 people died. ...", ""),
]


@pytest.mark.parametrize(("text", "title"), NO_TOLL)
def test_a_figure_that_may_be_partial_or_anothers_is_no_total(read, text, title):
    assert "dead" not in read(text, title).totals


@pytest.mark.parametrize(
    ("text", "title", "totals"),
    [
        ("A gunman killed 12 people in a shooting on Thursday. ...", "", {"dead": 12}),
        ("A guard was shot dead at a bank on Thursday. ...", "", {"dead": 1}),
        ("A fire killed 14 people on Thursday. ...", "Fire kills nine", {"dead": 14}),
    ],
)
def test_a_toll_in_the_opening_stands(read, text, title, totals):
    assert read(text, title).totals == totals


def test_an_old_toll_in_the_opening_gives_way_to_the_news(read):
    analysis = read("Last year's floods killed 300. This week's have killed 12.")
    assert analysis.totals == {"dead": 12}
    assert [(e["type"], e["background"]) for e in analysis.events] == [("casualty", False), ("flood", True)]


def test_a_suspects_death_is_not_the_toll_of_the_bombing(read):
    events = read("Bombing suspect killed in clash with police").events
    assert {event["type"]: event["totals"] for event in events} == {"armed_clash": {"dead": 1}, "bombing": {}}


def test_the_response_does_not_name_the_attack(read):
    assert read("The truck attack killed 84 people. Police shot the driver.").events[0]["type"] == "attack"


@pytest.mark.parametrize(
    "text",
    [
        "The film is set in Rome. A bomb kills 40 people at a station.",
        "The drill simulated a quake. Forty people were killed and 200 injured.",
        "Photo: The market where a bomb killed 40 people.",
        "A shell hit a market on Monday. Some 900 people have died since the fighting began.",
    ],
)
def test_plots_drills_captions_and_wars_give_no_toll(read, text):
    assert "dead" not in read(text).totals


def test_a_plot_ends_with_its_paragraph(read):
    text = "The film is set in Rome.\n\nA fire killed two people at its premiere on Thursday."
    assert read(text).totals == {"dead": 2}


def test_a_warrant_is_no_arrest(read):
    assert "arrested" not in read("A judge issued warrants for the arrest of two aides.").totals


def test_an_undated_text_dates_the_incident_of_its_first_line():
    text = (
        "Mayor Alan Voss shot dead\nThe town hall\nOn 16 October 2016, Alan Voss was shot dead at his home."
    )
    events = Extractor().analyse(Article(text=text, lang="en")).events
    assert [(event["date"], event["background"]) for event in events] == [("2016-10-16", False)]
