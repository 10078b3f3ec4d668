"""How the sentences of an article become its incidents."""

from itertools import chain

from extraction import Article, Extractor

LEAD = "A car bomb killed 12 people in Lagos on Thursday."


def outline(analysis):
    return [(event["type"], event["totals"], event["background"]) for event in analysis.events]


def test_mentions_of_one_incident_merge(read):
    analysis = read(f"{LEAD} The blast wounded 30 others. Rebels claimed the attack.", "Lagos blast kills 12")
    assert outline(analysis) == [("bombing", {"dead": 12, "injured": 30}, False)]
    assert len(analysis.events[0]["mentions"]) == 4


def test_an_earlier_incident_is_background(read):
    analysis = read(f"{LEAD} In 2002, a bombing in the city killed 200 people.")
    assert outline(analysis) == [("bombing", {"dead": 12}, False), ("bombing", {"dead": 200}, True)]
    assert analysis.totals == {"dead": 12}


def test_a_separate_incident_stays_apart(read):
    analysis = read(f"{LEAD} In a separate incident, a bomb killed three soldiers.")
    assert [event["totals"] for event in analysis.events] == [{"dead": 12}, {"dead": 3}]
    assert analysis.totals == {"dead": 12}


def test_an_incident_elsewhere_adds_nothing(read):
    analysis = read(f"{LEAD} ... A bombing in Baghdad killed 40 people and wounded 90.")
    assert analysis.totals == {"dead": 12}


def test_a_figure_deep_in_the_text_counts_beside_the_toll(read):
    assert read(f"{LEAD} ... ... In all, 12 people died and 30 were hurt.").totals == {
        "dead": 12,
        "injured": 30,
    }


def test_a_figure_that_nothing_ties_to_the_incident_is_doubtful(read):
    analysis = read(f"{LEAD} ... ... A cyclist was injured.")
    assert analysis.totals == {"dead": 12}
    assert analysis.events[0]["slots"]["injured"][0]["doubtful"]


def test_a_cause_and_its_consequence_are_linked_and_share_totals(read):
    analysis = read(
        "An earthquake killed 40 people on Monday. It set off a tsunami that left 12 people missing."
    )
    assert [event["links"] for event in analysis.events] == [
        [{"event": 1, "relation": "consequence"}],
        [{"event": 0, "relation": "cause"}],
    ]
    assert analysis.totals == {"dead": 40, "missing": 12}


def test_a_newer_toll_beats_the_headline(read):
    assert read("At least 33 people died in the tornado.", "Tornado kills 28").totals == {"dead": 33}


def test_an_article_about_something_else_has_no_totals(read):
    analysis = read("... ... A bus crash killed nine people. ...")
    assert analysis.events[0]["totals"] == {"dead": 9}
    assert analysis.events[0]["passing"]
    assert analysis.totals == {}


def test_a_stray_word_does_not_retype_the_lead(read):
    analysis = read("A terrorist attack killed four envoys. ... Neighbours spoke of a stabbing.")
    assert analysis.events[0]["type"] == "attack"


def test_two_named_storms_are_two_events(read):
    analysis = read("Hurricane Odile killed four people. Hurricane Pablo killed nine people.")
    assert [event["slots"]["name"][0]["text"] for event in analysis.events] == [
        "Hurricane Odile",
        "Hurricane Pablo",
    ]


def test_every_span_is_the_text_at_its_offsets(read):
    text, title = f"“Café” staff fled. {LEAD} Police denied that 50 people died.", "Bomb kills 12"
    [event] = read(text, title).events
    spans = [*chain(*event["slots"].values()), *event["mentions"], *event["excluded"]]
    assert len(spans) > 5
    for span in spans:
        assert (title if "in" in span else text)[span["start"] : span["end"]] == span["text"]


def test_a_person_in_a_caption_does_not_hide_the_toll(read):
    text = "An injured man is carried away after a shooting. ... The gunmen killed 32 people and wounded 81."
    assert read(text, "Gunmen kill 32").totals == {"dead": 32, "injured": 81}


def test_the_attackers_dead_do_not_replace_the_toll(read):
    text = "A bomb attack killed three people. The siege ended when all five insurgents were killed."
    assert read(text).totals == {"dead": 3}


def test_the_attacker_is_the_subject_of_the_second_verb(read):
    assert read("Gunman wounds three students, is killed").totals == {"injured": 3}


def test_an_obituary_has_no_toll(read):
    assert read("Former president Alan Voss died on Monday at the age of 94.").totals == {}


def test_an_old_crime_is_the_background_of_its_sentence(read):
    analysis = read(
        "A man who killed six people in a 2005 shooting was sentenced to life in prison on Monday."
    )
    assert outline(analysis) == [("verdict", {}, False), ("shooting", {"dead": 6}, True)]
    assert analysis.totals == {}


def test_each_incident_of_a_sentence_has_its_own_place(read):
    events = read("Police arrested two men in Mosul, while a bomb exploded in Baghdad.").events
    places = {event["type"]: event["slots"]["place"][0]["text"] for event in events}
    assert places == {"arrest": "Mosul", "bombing": "Baghdad"}


def test_the_text_dates_its_headline_in_an_undated_article():
    text = "On 16 October 2016, mayor Alan Voss was shot dead at his home."
    [event] = Extractor().analyse(Article(text, title="Mayor Alan Voss shot dead", lang="en")).events
    assert (event["date"], event["totals"]) == ("2016-10-16", {"dead": 1})
