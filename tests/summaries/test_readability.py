from dataclasses import replace

import pytest

LEAD = "A storm wrecked the harbour of Ostwick on Tuesday."


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("By Jonas Pell and Edda Rusk", "byline"),
        ("Photo: Divers enter the water at Ostwick.", "caption"),
        ("Read more about the storm in our blog.", "note"),
        ("He did not rule out closing the harbour.", "needs the sentence before it"),
        ("However, the pier stood up to the waves.", "needs the sentence before it"),
        ("The waves had carried off her boat and nets.", "needs the sentence before it"),
        ("Many are still without power in the town.", "needs the sentence before it"),
        ('"The pier is gone and so are the boats. We are ruined," Rusk said.', "half quotation"),
        ('"The pier is gone and so are the boats."', "quotation without its speaker"),
        ("What the storm means for the town", "heading or fragment"),
        ("Will the harbour of Ostwick ever open again?", "question"),
        ("Nobody expected it.", "too short"),
    ],
)
def test_unfit_sentences_stay_out(summarise, news, text, fault):
    summary = summarise(news(f"{LEAD}\n\n{text}"), explain=True)
    assert summary["text"] == LEAD
    assert summary["candidates"][1]["unfit"] == fault


@pytest.mark.parametrize(
    "dateline",
    [
        "OSTWICK, Veldmark (Herald) -- ",
        "OSTWICK _ ",
        "BC-VELD-STORM-PORT (Ostwick) -- ",
        "By Jonas Pell\n\nOSTWICK — ",
    ],
)
def test_dateline_is_left_out(summarise, news, dateline):
    sentence = summarise(news(dateline + LEAD))["sentences"][0]
    assert (sentence["text"], sentence["start"]) == (LEAD, len(dateline))


def test_a_repeat_is_left_out(summarise, news):
    summary = summarise(news(LEAD, "On Tuesday a heavy storm wrecked the Ostwick harbour.", LEAD))
    assert len(summary["sentences"]) == 1


@pytest.mark.parametrize("method", ["default", "paper"])
def test_a_sentence_that_points_back_does_not_open(summarise, news, method):
    text = f"{LEAD} The storm also closed roads on Monday, flooded farms and cut power."
    assert summarise(news(text), method=method)["text"] == text


def test_a_person_is_introduced_before_the_surname(summarise, news):
    text = f"{LEAD} Rusk ordered every boat ashore on Sunday. Mayor Edda Rusk toured the quays on Wednesday."
    summary = summarise(news(text))["text"]
    assert summary.index("Edda Rusk") < summary.index("Rusk ordered")


@pytest.mark.parametrize(("words", "wanted"), [(18, False), (100, True)])
def test_a_vague_noun_needs_its_introduction(summarise, news, words, wanted):
    text = (
        f"{LEAD} Engineers from three countries wrote a long report about sea walls for insurers. "
        "Ostwick officials had long ignored the report."
    )
    assert ("ignored the report" in summarise(news(text), words=words)["text"]) == wanted


def test_an_outdated_toll_stays_out_in_any_wording(summarise, news):
    first = (
        "A bus crash in Ostwick killed 14 people on Wednesday. Candles burned for the 14 at the town church."
    )
    second = "The death toll from Wednesday's bus crash in Ostwick rose to 23 on Thursday."
    assert summarise(news(first, second))["text"] == second


def test_a_toll_that_stands_against_all_others_stays_out(summarise, news):
    texts = [f"A bus crash in Ostwick killed {toll} people on Wednesday." for toll in (23, 23, 23)]
    articles = news(*texts, "A blogger wrote that 600 people died in the Ostwick bus crash on Wednesday.")
    same_day = [replace(article, date=articles[0].date) for article in articles]
    assert summarise(same_day)["text"] == texts[0]


def test_the_toll_of_an_earlier_incident_gives_way(summarise, news):
    lead, homes = (
        "An earthquake killed 12 people in Ostwick on Tuesday.",
        "Tremors cracked walls in Ostwick's old town.",
    )
    text = f"{lead} In 2016 an earthquake killed 673 people in Ostwick. {homes}"
    assert summarise(news(text), words=18, guided=True)["text"] == f"{lead} {homes}"
