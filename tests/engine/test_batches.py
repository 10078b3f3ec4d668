"""Results depend neither on how texts fall into batches nor on how a stage is asked for."""

import numpy as np
import pytest

from extraction import BUILT_IN, Article, Extractor, read_articles
from extraction.engine import batch, reader
from extraction.engine.memo import ArrayMemo, Memo

ODD = ["", " \n\u200b\n", "Two  men\tdied\u00a0on Monday. \u200b Three were hurt.", "NINE DIE IN\nLYON FIRE"]


@pytest.mark.parametrize("few_tokens", [0, 10**9])
def test_a_batch_gives_what_its_articles_give_alone(monkeypatch, few_tokens):
    articles = [*read_articles(BUILT_IN / "examples/feed"), *(Article(text, lang="en") for text in ODD)]
    layers = ("sentences", "timexes", "entities", "events")
    extractor = Extractor()
    alone = [extractor.analyse(article).record(layers) for article in reversed(articles)][::-1]
    for module in (batch, reader):
        monkeypatch.setattr(module, "FEW_TOKENS", few_tokens)
    assert [analysis.record(layers) for analysis in Extractor().analyse_all(articles)] == alone
    assert alone[-2]["totals"] == {"dead": 2, "injured": 3}


def test_no_phrase_spans_two_texts_or_words_that_are_apart(rules):
    loaded = rules("", "X: [a b, b c]")
    documents = loaded.read_all([("q a", ""), ("b q", ""), ("a b q q b c a b q c", "a")])
    assert [[match.start for match in document.matches("X")] for document in documents] == [
        [],
        [],
        [0, 8, 12],
    ]


def test_keys_that_share_a_slot_keep_their_own_values():
    keys = np.random.default_rng(1).integers(0, 2**40, 200_000)
    table = ArrayMemo(Memo(lambda key: key // 3))
    for _ in range(2):
        assert (table[keys] == keys // 3).all()
