import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from extraction import Article, NewsloomError
from summariser.evaluation import (
    ParallelCorpus,
    Position,
    Selection,
    agreement,
    align,
    project,
    score_selections,
)
from summariser.evaluation.anchors import Anchors

ENGLISH = [
    "A storm reached Brayle harbour on 12 March.",
    "It sank 40 boats, and the wind tore the roof from the old market in Kelmouth.",
    "Minister Petrov promised 5 million euros.",
    "Nobody who lives on the islands can remember a night on which the sea rose so far or so quickly.",
    "Will that be enough?",
]
RUSSIAN = [
    "Шторм достиг гавани Брейл 12 марта.",
    "Он потопил 40 лодок.",
    "Ветер сорвал крышу со старого рынка в Келмуте.",
    "Министр Петров пообещал 5 миллионов евро.",
    "Хватит ли этого?",
]
CORPUS = ParallelCorpus(
    [Article(" ".join(ENGLISH), "storm", lang="en"), Article(" ".join(RUSSIAN), "storm", lang="ru")]
)


def chosen(lang, chooser, *numbers):
    return Selection("c", lang, chooser, frozenset(Position("storm", number) for number in numbers))


def test_a_split_and_an_omission_across_alphabets():
    links = [(list(link.source), list(link.target)) for link in align(ENGLISH, RUSSIAN)]
    assert links == [([0], [0]), ([1], [1, 2]), ([2], [3]), ([3], []), ([4], [4])]


@settings(derandomize=True, max_examples=60, database=None, deadline=None)
@given(st.lists(st.text(), max_size=6), st.lists(st.text(), max_size=6))
def test_each_sentence_is_in_one_link(source, target):
    links = align(source, target)
    assert [index for link in links for index in link.source] == list(range(len(source)))
    assert [index for link in links for index in link.target] == list(range(len(target)))


@pytest.mark.parametrize(
    ("latin", "arabic"), [("Vancouver", "فانكوفر"), ("Gibson", "جيبسون"), ("Holland", "هولندا")]
)
def test_a_name_anchors_its_transliteration(latin, arabic):
    assert Anchors([latin], [arabic], longest=1).gain(1, 1, 1, 1) > 0


def test_too_long_a_text_is_refused():
    with pytest.raises(NewsloomError, match="1,000 sentences"):
        align(["x"] * 1001, ["x"])


def test_projection_in_both_directions():
    assert project(chosen("en", "a", 2, 4), CORPUS, "ru") == chosen("ru", "a", 2, 3)
    assert project(chosen("en", "a", 4), CORPUS, "ru") == chosen("ru", "a")
    assert project(chosen("ru", "a", 3, 4), CORPUS, "en") == chosen("en", "a", 2, 3)


def test_binary_and_weighted_scores():
    choices = [chosen("en", "a", 1, 2), chosen("en", "b", 2, 4), chosen("en", "c", 2)]
    (score,) = score_selections([chosen("ru", "s", 1, 3, 5)], choices, CORPUS)
    assert (score["binary"], score["weighted"]) == pytest.approx((1 / 3, (1 + 3 + 0) / 9))


def test_one_annotator_cannot_vote_twice_or_make_a_majority():
    with pytest.raises(NewsloomError, match="two selections"):
        score_selections([chosen("en", "s", 1)], [chosen("en", "a", 1), chosen("ru", "a", 1)], CORPUS)
    with pytest.raises(NewsloomError, match="fewer than 2"):
        score_selections([chosen("en", "s", 1)], [chosen("en", "a", 1)], CORPUS)


def test_a_misspelt_cluster_does_not_score_zero():
    summary = Selection("C", "en", "s", frozenset([Position("storm", 1)]))
    with pytest.raises(NewsloomError, match="Did you mean 'c'"):
        score_selections([summary], [chosen("en", "a", 1), chosen("en", "b", 1)], CORPUS)


def test_agreement_is_the_mean_of_both_directions():
    (pair,) = agreement([chosen("en", "s", 2, 4), chosen("ru", "s", 2, 3, 5), chosen("ru", "t", 1)], CORPUS)
    assert pair["agreement"] == pytest.approx((1 / 2 + 2 / 3) / 2)
