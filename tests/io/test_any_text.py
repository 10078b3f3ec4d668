"""Seeded property tests: any Unicode, in every language, gives exact offsets and safe output."""

import datetime
import json
import re
from functools import cache

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from extraction import ALL_LAYERS, BUILT_IN, Article
from extraction.articles.dates import YEARS
from extraction.output import ARTICLE_FORMATS, article_format
from summariser import Options, Summariser
from summariser.output import Sourced, summary_format

LANGUAGES = sorted(folder.name for folder in (BUILT_IN / "lexicons").glob("??"))
AWKWARD = "\0\t\n\r\x1b\x1c\x85\xa0\xad\u0301\u0640\u200b\u200f\u2028\u202e\ufeffİıßﬁﷺ½²٣😀.,'’\"-<&=09"
DAYS = st.dates(datetime.date(YEARS[0], 1, 1), datetime.date(YEARS[-1], 12, 31))
SEEDED = settings(derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck))


@cache
def texts(lang):
    """The language's own rule examples, so that rules fire, with anything between and inside them."""
    grammars = sorted((BUILT_IN / "grammars" / lang.partition("-")[0]).rglob("*.lark"))
    examples = [
        example
        for path in grammars
        for example in re.findall(r"^//: *(.+?) *=>", path.read_text("utf-8"), re.M)
    ]
    noise = st.text(st.sampled_from(AWKWARD) | st.characters(codec="utf-8"), max_size=4)
    phrase = st.builds(
        lambda words, at, inserted, after: words[:at] + inserted + words[at:] + after,
        st.sampled_from(examples or ["12 March 2024"]),
        st.integers(0, 60),
        noise,
        st.sampled_from([" ", ". ", "\n", ""]),
    )
    return st.lists(phrase | noise, max_size=8).map("".join)


def spans(value):
    if isinstance(value, dict):
        yield from [value] * ("start" in value)
        value = list(value.values())
    if isinstance(value, list):
        for inner in value:
            yield from spans(inner)


def has_no_controls(output):
    return not re.search("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]", output)


@pytest.mark.parametrize("lang", [*LANGUAGES, "fi"])
@settings(SEEDED, max_examples=30)
@given(data=st.data())
def test_extraction(extractor, lang, data):
    text, title = data.draw(texts(lang)), data.draw(texts(lang))
    analysis = extractor.analyse(Article(text, title, title, data.draw(st.none() | DAYS), lang))
    for span in spans(analysis.record(ALL_LAYERS)):
        source = title if "in" in span else text
        assert 0 <= span["start"] < span["end"] <= len(source)
        assert "text" not in span or span["text"] == source[span["start"] : span["end"]]
    for name in ARTICLE_FORMATS:
        assert has_no_controls(article_format(name).render(analysis))


@cache
def summariser():
    return Summariser(options=Options(words=30, guided=True, explain=True))


@pytest.mark.parametrize("lang", [*LANGUAGES, "fi"])
@settings(SEEDED, max_examples=10)
@given(data=st.data())
def test_summaries(lang, data):
    articles = [Article(data.draw(texts(lang)), str(n), date="2024-03-19", lang=lang) for n in range(3)]
    summary = summariser().summarise(articles)
    assert len(summary["text"].split()) <= 30
    for sentence in summary["sentences"]:
        source = articles[int(sentence["article"])].text[sentence["start"] : sentence["end"]]
        assert sentence["text"].split() == source.split()
    for name in ("text", "jsonl", "csv", "html"):
        assert has_no_controls(summary_format(name).render(Sourced(summary, articles)))


@pytest.mark.parametrize("ending", ["txt", "jsonl", "csv", "sgml", "rss", "xlsx", "gz"])
@settings(SEEDED, max_examples=25)
@given(
    start=st.sampled_from(
        [b"", b'{"text": "', b"id,text\n", b"<DOC><TEXT>", b"<rss><item>", b"\x1f\x8b", b"\xff\xfe"]
    ),
    rest=st.binary(max_size=60),
)
def test_any_bytes_are_read_or_refused(read, ending, start, rest):
    articles, errors = read(f"a.{ending}", start + rest)
    assert all(error.startswith(f"a.{ending}") for error in errors)
    assert json.dumps([article.text for article in articles], ensure_ascii=False).encode()


@pytest.mark.parametrize("unit", ["a", "7", "\u0301", "river "])
def test_a_megabyte_with_no_full_stop(extractor, unit):
    text = unit * (1_000_000 // len(unit)) + ". A fire killed three people."
    assert extractor.analyse(Article(text, lang="en")).totals == {"dead": 3}
