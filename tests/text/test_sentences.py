import textwrap
from functools import cache

import pytest

from extraction import load_rules

rules = cache(load_rules)

# Model-written.
STORY = [
    "The river rose through the night and by morning had reached the market in Port Ellis.",
    "Mayor Ida Marsh said that the pumps at Ostwick and Brayle had failed before the water came.",
    "Crews from the Kelmar County Fire Service took families to the school on Dorvath Ridge.",
]


def sentences(text, lang="en"):
    return [" ".join(sentence.text.split()) for sentence in rules(lang).read(text).sentences]


@pytest.mark.parametrize("width", [40, 60, 72, 100])
@pytest.mark.parametrize("change", [str, str.upper])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_wrapped_lines_are_joined(width, change, newline):
    story = [change(sentence) for sentence in STORY]
    assert sentences(newline.join(textwrap.wrap(" ".join(story), width))) == story


def test_a_headline_without_a_stop_is_its_own_sentence():
    assert sentences("Floods close the northern ports\n" + STORY[0]) == [
        "Floods close the northern ports",
        STORY[0],
    ]


def test_the_title_comes_first_with_offsets_of_its_own():
    first, second = rules("en").read(" It rained.", title="Storm").sentences
    assert (first.in_title, first.start, first.end) == (True, 0, 5)
    assert (second.in_title, second.start, second.end) == (False, 1, 11)


@pytest.mark.parametrize(
    ("lang", "text", "count"),
    [
        ("en", "It sent readings...[310 274 655] before going silent. Engineers are checking it.", 2),
        ("en", "``It is gone,'' she said. ``We saw it sink.'' Nobody argued.", 3),
        ("en", "1. Leave the house. 2 people stayed.", 2),
        ("hi", "नदी बढ़ गई। गाँव डूब गया।", 2),
        ("zh", "河水上涨。村庄被淹。", 2),
        ("cs", "Řeka stoupla. J. Novák odjel.", 2),
        ("en", " \n\u200b\n", 0),
    ],
)
def test_sentence_counts(lang, text, count):
    assert len(sentences(text, lang)) == count


@pytest.mark.parametrize(
    ("text", "caseless"),
    [
        ("CAR BOMB KILLS 11 AT McKAY MARKET", True),
        ("Car Bomb Kills 11 at a Market", True),
        ("It was Ida Marsh of Port Ellis.", False),
        ("NATO said no", False),
    ],
)
def test_capitals_that_say_nothing(text, caseless):
    assert rules("en").read(text).sentences[0].caseless == caseless
