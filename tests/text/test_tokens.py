import random
import re
from functools import cache

import pytest
import spacy

from extraction import load_rules

rules = cache(load_rules)

# Model-written.
SAMPLES = {
    "en": "“We don't know,” Mr. O'Hara said (at 6:25 p.m.); "
    "they cannot reach the 12-year-old's U.S. home... It'll cost $2.5bn, or 40%!",
    "fr": "L'explosion qu'on redoutait a fait 2,5 fois plus de dégâts, a-t-il dit : « C'est fini ! »",
    "de": "Der 12-jährige Schüler rief am 3. März (z.B. um 10.30 Uhr): „Ist jemand da?“",
    "es": "¿Cuántos? El Sr. Pérez contó 1.200 heridos en EE.UU., según la policía.",
    "tr": "Otobüs 3 Mart'ta Ankara'da devrildi; 2'si çocuk, 7 kişi yaralandı.",
    "ru": "Погибли 5 человек, т.е. на 20% больше, чем в 2010 г. — сообщил кто-то.",
    "zh": "地震造成三人死亡，5人受伤。",
}


def tokens(text, lang="en"):
    return [token for sentence in rules(lang).read(text).sentences for token in sentence.tokens]


@pytest.mark.parametrize("lang", SAMPLES)
def test_tokens_are_spacys_cut_further(lang):
    text = SAMPLES[lang]
    theirs = spacy.blank(lang)(text)
    assert {token.idx for token in theirs if not token.is_space} <= {
        token.start for token in tokens(text, lang)
    }


def test_plain_words_with_punctuation_are_exactly_spacys_tokens():
    chance = random.Random(0)
    words = re.findall(r"\b[a-z]{4,}\b", SAMPLES["en"] + " gonna flood village rescuers")
    text = " ".join(
        chance.choice(["", "(", '"'])
        + chance.choice(words)
        + chance.choice(["", ",", ".", "?", ")", '."', "'s"])
        for _ in range(500)
    )
    assert [token.text for token in tokens(text)] == [token.text for token in spacy.blank("en")(text)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("12-year-old", "12 - year - old"),
        ("1,200.5 12.03.2010 1,2", "1,200.5 12 . 03 . 2010 1 , 2"),
        ("و3 G20s", "و 3 G 20 s"),
        ("(https://example.org/2010/03/12).", "( https://example.org/2010/03/12 ) ."),
        ("\ufeffa \u200b  b\u200e,\tनमस्ते", "a b\u200e , नमस्ते"),
    ],
)
def test_further_cuts(text, expected):
    assert " ".join(token.text for token in tokens(text)) == expected


@pytest.mark.parametrize(
    ("text", "value"), [("1,200", 1200), ("1.200", 1.2), ("1,20,000", 120000), ("٣٤", 34), ("9" * 5000, None)]
)
def test_numerals(text, value):
    found = rules("en").read(text).matches("NUMERAL")
    assert [match.features["value"] for match in found] == [value] * (value is not None)


@pytest.mark.parametrize("lang", ["en", "fr", "ar", "tr"])
def test_tokens_cover_any_text_exactly(lang):
    chance = random.Random(lang)
    pool = "aAnß'’.,1٣ \n\t\r\xa0\u200b\u0301İıﬁ…½´@:/-و🌊\x92\0"
    for _ in range(300):
        text = "".join(chance.choices(pool, k=chance.randrange(30)))
        found = tokens(text, lang)
        assert all(token.text == text[token.start : token.end] != "" for token in found)
        assert "".join(token.text for token in found).replace("\u200b", "") == re.sub(r"[\s\u200b]", "", text)
