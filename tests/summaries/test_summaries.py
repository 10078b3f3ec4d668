import random

import pytest

from extraction import Article, NewsloomError
from summariser import Options, Request
from summariser.options import METHODS


def restored(sentence, articles):
    text = next(article.text for article in articles if article.id == sentence["article"])
    return " ".join(text[sentence["start"] : sentence["end"]].split())


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("words", [25, 60, 100])
def test_budget_is_kept_and_every_sentence_has_its_source(summarise, ferry, method, words):
    summary = summarise(ferry, method=method, words=words, guided=True)
    assert 0 < summary["words"] == len(summary["text"].split()) <= words
    assert summary["text"] == " ".join(restored(sentence, ferry) for sentence in summary["sentences"])


@pytest.mark.parametrize("options", [{}, {"compress": True}, {"method": "paper"}])
def test_budget_is_filled(summarise, ferry, options):
    assert summarise(ferry, **options)["words"] > 88


@pytest.mark.parametrize("method", ["default", "paper"])
@pytest.mark.parametrize("words", [30, 100, 1000])
def test_only_the_current_toll_is_given(summarise, ferry, method, words):
    text = summarise(ferry, method=method, words=words, guided=True)["text"]
    assert "23" in text
    assert "14 " not in text


def test_order_of_dated_articles_makes_no_difference(summarise, ferry):
    distinct = list({article.date: article for article in ferry}.values())
    assert summarise(distinct)["text"] == summarise(distinct[::-1])["text"]


def test_clusters_read_together_are_summarised_as_if_alone(summariser, ferry, later):
    together = list(summariser.summarise_all([Request(ferry), Request(later, ferry)]))
    assert together == [summariser.summarise(ferry), summariser.summarise(later, ferry)]


def test_sentences_follow_the_time_that_they_speak_of(summarise, news):
    text = (
        "A storm wrecked the harbour of Ostwick on Tuesday. Engineers will rebuild the pier on Friday. "
        "Fishermen moved their boats inland on Sunday. Forecasters issued a gale warning on Monday."
    )
    times = [sentence["time"] for sentence in summarise(news(text))["sentences"]]
    assert times == ["2024-03-12", "2024-03-10", "2024-03-11", "2024-03-15"]


def test_explanation_gives_reasons_and_rejections(summarise, ferry):
    summary = summarise(ferry, guided=True, explain=True)
    assert all(sentence["why"]["score"] > 0 and sentence["why"]["terms"] for sentence in summary["sentences"])
    assert sum(one["chosen"] for one in summary["candidates"]) == len(summary["sentences"])
    assert "superseded toll" in {one["unfit"] for one in summary["candidates"]}


@pytest.mark.parametrize("method", ["default", "paper"])
def test_it_says_why_nothing_fits(summarise, news, method):
    summary = summarise(news("A storm wrecked the harbour of Ostwick on Tuesday."), words=5, method=method)
    assert summary["text"] == ""
    assert summary["notes"] == ["No whole sentence fits in 5 words: the shortest usable one has 9."]


@pytest.mark.parametrize("text", ["", "   \n", "... !"])
def test_it_says_that_there_is_no_text(summarise, news, text):
    assert summarise(news(text), guided=True)["notes"][-1] == "The articles have no text."


@pytest.mark.parametrize(
    "text", ["Ferry sinks", "the ferry sank off ostwick and nobody knows why", "He left."]
)
@pytest.mark.parametrize("options", [{}, {"method": "paper"}, {"compress": True}])
def test_a_scrap_is_better_than_nothing(summarise, news, text, options):
    assert summarise(news(text), **options)["text"] == text


def test_articles_in_other_languages_are_left_out_with_a_note(summarise, ferry):
    summary = summarise([*ferry, Article("Le ferry Marigold a chaviré mardi au large d'Ostwick.", lang="fr")])
    assert "chaviré" not in summary["text"]
    assert summary["notes"] == ["Left out: 1 of the articles, in fr. A summary has one language."]


def test_odd_texts_never_pass_the_budget(summarise, news):
    pieces = ["The ferry", "sank", "on Tuesday", ",", ".", '"', "(", ")", "\n\n", "12 people died", "he said"]
    pieces += ["which", "--", "Edda Rusk", "not", "the", "港", "officials said", "However"]
    rng = random.Random(0)
    for _ in range(60):
        texts = [" ".join(rng.choices(pieces, k=rng.randint(0, 40))) for _ in range(3)]
        options = {"method": rng.choice(["default", "paper"]), "compress": rng.random() < 0.5}
        words, earlier = rng.randint(1, 40), news(texts[0], day=12)[: rng.randint(0, 1)]
        summary = summarise(news(*texts[1:]), earlier, words=words, category="accidents", **options)
        assert len(summary["text"].split()) <= summary["words"] <= words
        assert summary["text"] or summary["notes"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"words": 0}, "1 to 5,000 words"),
        ({"method": "papers"}, "unknown method"),
        ({"method": "lead", "compress": True}, "does not compress"),
    ],
)
def test_bad_options_are_refused(options, message):
    with pytest.raises(NewsloomError, match=message):
        Options(**options)
