import re

import pytest

from summariser.compression.ngrams import NGramModel
from summariser.compression.variants import variants
from summariser.methods import paper


@pytest.fixture
def wordings(task, news):
    def of_last_sentence(text):
        cluster = task(news(text)).cluster
        return {draft.text for draft in variants(cluster.passages[-1], cluster)}

    return of_last_sentence


@pytest.mark.parametrize(
    ("text", "short"),
    [
        ("The port is closed, harbour officials said.", "The port is closed."),
        ("OSTWICK (Herald) -- Officials said that the port is closed.", "The port is closed."),
        ("However, the ferry (a converted trawler) was full.", "The ferry was full."),
        ("The ferry, which sails to Brayle, was full.", "The ferry was full."),
        ("The ferry sank off Brayle, prompting a search of the strait.", "The ferry sank off Brayle."),
        ("The navy closed the port after a storm broke the wall.", "The navy closed the port."),
    ],
)
def test_rules_offer_the_short_wording(wordings, text, short):
    assert short in wordings(text)


@pytest.mark.parametrize(
    "text",
    [
        "The ferry, which carried 180 people, was full.",
        "The ferry (not the tug) was full.",
        "The ferry, which was reportedly old, was full.",
        "Casper Wendt stole the money, police said.",
        "Casper Wendt was to blame, according to a government report.",
        'Rusk said "the ferry, which sails to Brayle, is very old."',
        "The navy sent no tugs after a storm broke the wall.",
        "Missiles killed nine people at a mill. The mill was a rebel base, officials said.",
    ],
)
def test_numbers_negations_hedges_quotations_and_accusers_stay(wordings, text):
    assert wordings(text) == {text.split(". ")[-1]}


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("The ferry sank on Tuesday.", {"The ferry sank on March 12, 2024.", "The ferry sank."}),
        ("Yesterday, the ferry sank.", {"On March 12, 2024, the ferry sank.", "The ferry sank."}),
        ("The port has been shut since Monday.", {"The port has been shut since March 11, 2024."}),
        ("Tuesday's storm closed the port.", {"The March 12 storm closed the port."}),
        ("The port lost money last year.", {"The port lost money in 2023."}),
        ("The ferry was sold in April last year.", {"The ferry was sold in April 2023."}),
        ("The ferry sails every Tuesday.", {"The ferry sails every Tuesday."}),
    ],
)
def test_relative_dates_become_absolute(wordings, text, wanted):
    assert wordings(text) == wanted


def test_no_date_is_invented_for_an_undated_article(summarise, ferry):
    undated = [type(one)(one.text, one.id, one.title, None, one.lang) for one in ferry]
    summary = summarise(undated, compress=True)
    assert not any(edit["replacement"] for one in summary["sentences"] for edit in one.get("edits", ()))


def test_summary_has_an_absolute_date_and_edits_that_lead_back(summarise, ferry):
    summary = summarise(ferry, compress=True, guided=True)
    assert "March 12, 2024" in summary["text"]
    assert not re.search("Tuesday|Wednesday|Thursday", summary["text"])
    texts = {article.id: article.text for article in ferry}
    for sentence in summary["sentences"]:
        text = texts[sentence["article"]][: sentence["end"]]
        for edit in reversed(sentence.get("edits", ())):
            text = f"{text[: edit['start']]} {edit['replacement']} {text[edit['end'] :]}"
        assert re.findall(r"\w+", text[sentence["start"] :].lower()) == re.findall(
            r"\w+", sentence["text"].lower()
        )


@pytest.mark.parametrize("method", ["default", "paper"])
def test_nothing_is_cut_where_negations_are_unknown(summarise, news, method):
    text = "Trajekt (nikoli remorkér) se v úterý potopil u ostrova Brayle."
    summary = summarise(news(text, lang="cs"), compress=True, method=method)
    assert summary["text"] == text
    assert summary["notes"] == ["Nothing was cut, since no rules list the negations of 'cs'."]


def test_the_papers_compression_shortens_and_protects(task, ferry, news):
    extra = news(
        "Rescue crews apparently did not reach the 12 trapped passengers before heavy rain returned."
    )
    choices = paper.choose(task([*ferry, *extra], method="paper", compress=True, words=2000))
    assert sum(c.draft.length for c in choices) < 0.9 * sum(c.draft.passage.length for c in choices)
    for choice in choices:
        protected = r"\d+|\bnot\b|apparently|probably"
        assert re.findall(protected, choice.draft.text) == re.findall(protected, choice.draft.passage.text)
    assert any("apparently" in choice.draft.text for choice in choices)


def test_language_model_backs_off_and_adds_a_corpus():
    corpus = NGramModel()
    corpus.add(["the", "ferry", "sank"])
    model = NGramModel(corpus)
    model.add(["the", "ferry", "left"])
    assert model.log_probability(("the", "ferry"), "sank") == pytest.approx(-0.693, abs=1e-3)  # 1 of 2
    assert model.log_probability(("a", "ferry"), "sank") == pytest.approx(
        -0.693 - 0.916, abs=1e-3
    )  # times 0.4
    assert corpus.count(("ferry", "left")) == 0
