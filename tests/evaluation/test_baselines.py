import pytest

from extraction import load_rules
from summariser.evaluation import BASELINES, topline

RULES = load_rules("en")
TEXTS = [
    "A storm hit the coast. Ferries stayed in port. Nobody was hurt.",
    "The storm closed the port and the coast road. Ferries sail tomorrow.",
    "Chess is popular. Clubs meet on most evenings of the week. Join one.",
]
DOCUMENTS = [RULES.read(text, title="Headline") for text in TEXTS]


def texts(choices):
    return [sentence.text for _, sentence in choices]


@pytest.mark.parametrize(
    ("method", "words", "expected"),
    [
        ("lead", 6, ["Chess is popular."]),
        ("first-sentences", 12, ["A storm hit the coast.", "Ferries stayed in port.", "Chess is popular."]),
        ("mead", 9, ["The storm closed the port and the coast road."]),
    ],
)
def test_choices(method, words, expected):
    assert texts(BASELINES[method](DOCUMENTS, RULES, words)) == expected


def test_the_centroid_article_shares_most_with_the_others():
    documents = [RULES.read(text) for text in ("Storm warning.", "Storm floods port.", "Port strike.")]
    assert texts(BASELINES["centroid-article"](documents, RULES, 3)) == ["Storm floods port."]


@pytest.mark.parametrize("method", BASELINES)
def test_budget_titles_and_empty_input(method):
    for words in (1, 5, 14, 500):
        chosen = texts(BASELINES[method](DOCUMENTS, RULES, words))
        assert len(" ".join(chosen).split()) <= words
        assert bool(chosen) == (words > 1)
        assert "Headline" not in chosen
    assert BASELINES[method]([RULES.read("")], RULES, 10) == []


def test_random_follows_its_seed():
    draws = [tuple(texts(BASELINES["random"](DOCUMENTS, RULES, 10, seed))) for seed in (0, 0, 1, 2, 3)]
    assert draws[0] == draws[1]
    assert len(set(draws)) > 1


def test_mead_leaves_out_a_repeated_sentence():
    assert len(BASELINES["mead"]([DOCUMENTS[1]] * 2, RULES, 100)) == 1


def test_the_topline_gives_up_a_greedy_choice_for_a_better_one():
    document = RULES.read("Red boats sank. Six old men swam home very slowly.")
    references = ["Red boats sank", "Six old men swam home"]
    assert texts(topline([document], references, "en", 7)) == ["Six old men swam home very slowly."]
