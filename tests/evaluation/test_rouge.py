import unicodedata
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from extraction import NewsloomError
from summariser.evaluation import NGramGraphs, Prediction, Rouge, Settings, Topic, evaluate
from summariser.evaluation.graphs import graph_of, merged, similarity
from summariser.evaluation.rouge import Pool
from summariser.evaluation.words import word_reader


def test_matches_are_clipped_and_pooled_over_the_references():
    figures = Rouge(["a b a c", "a d"], "xx").score("a a a b")
    assert figures["rouge1_recall"] == 4 / 6
    assert figures["rouge1_precision"] == 4 / 8
    assert figures["rouge1_f"] == 8 / 14
    assert figures["rouge2_recall"] == 1 / 4


def test_skip_grams_span_four_words_and_leave_out_the_last_unigram():
    rouge = Rouge(["a b"], "xx")
    assert rouge.score("a x x x x b")["rougeSU4_recall"] == 1
    assert rouge.score("a x x x x x b")["rougeSU4_recall"] == 1 / 2
    assert rouge.score("b")["rougeSU4_recall"] == 0


def test_the_limit_cuts_both_sides():
    assert Rouge(["a b c d"], "xx", words=2).score("a x b")["rouge1_recall"] == 1 / 2


@settings(derandomize=True, max_examples=100, database=None, deadline=None)
@given(st.lists(st.text("abc"), min_size=1, max_size=4), st.text("abcd"))
def test_the_pool_counts_as_the_definition_does(references, summary):
    expected = sum((Counter(summary) & Counter(reference)).total() for reference in references)
    assert Pool(references).hits(Counter(summary)) == expected


@pytest.mark.parametrize(
    ("lang", "text", "words"),
    [
        ("ru", "Пожар, в ГОРОДЕ!", "пожар в городе"),
        ("el", "ΣΕΙΣΜΌΣ σεισμός", "σεισμόσ σεισμόσ"),
        ("hi", "बाढ़ में लोग।", "बाढ़ में लोग"),
        ("ar", "حريق، كبير؟", "حريق كبير"),
        ("tr-TR", "IŞIK İzmir'de", "ışık izmir de"),
        ("de", "STRASSE Stra\u00adße", "strasse strasse"),
        ("fr", unicodedata.normalize("NFD", "l’été"), "l été"),
        ("zh", "地震造成12人受伤", "地 震 造 成 12 人 受 伤"),
        ("th", "น้ำ", "น้ํ า"),
    ],
)
def test_words_in_every_script(lang, text, words):
    assert word_reader(lang, "rouge")(text) == unicodedata.normalize("NFKC", words).split()


@pytest.mark.parametrize(
    "pair",
    [
        *("ponies poni", "agreeing agre", "speeds speed", "blogging blog", "hoping hope", "sized size"),
        *("relational relat", "hopefulness hope", "adoption adopt", "opinion opinion", "rates rate"),
        *("governmental govern", "enroll enrol", "children child", "went go", "was was"),
    ],
)
def test_english_stems(pair):
    word, stem = pair.split()
    assert word_reader("en", "rouge")(word) == [stem]


def test_stemming_is_a_choice():
    def recall(stemming):
        return Rouge(["maisons"], "fr", stemming=stemming).score("maison")["rouge1_recall"]

    assert (recall("rouge"), recall("none"), recall("snowball")) == (0, 0, 1)
    with pytest.raises(NewsloomError, match="no stemmer for he"):
        Rouge(["x"], "he", stemming="snowball")


def test_one_text_is_not_taken_for_a_list_of_references():
    with pytest.raises(NewsloomError, match="list"):
        Rouge("a reference", "en")


def test_a_missing_summary_scores_zero_and_widens_the_interval():
    topics = [Topic(name, ["a b"], "en", words=2) for name in "wxyz"]
    (scores,) = evaluate(topics, [Prediction(name, "a b c") for name in "wxy"])
    record = scores.record()
    assert (record["missing"], record["truncated"], record["rouge2_recall"]) == (1, 3, 0.75)
    assert record["rouge2_recall_ci"] == [0.25, 1.0]


def test_the_signature_tells_settings_apart():
    topics, predictions = [Topic("t", ["地震造成"], "zh", characters=2)], [Prediction("t", "地震")]
    (scores,) = evaluate(topics, predictions, Settings(seed=3))
    assert scores.mean("rouge1_recall") == 1
    assert scores.signature == (
        "newsloom-evaluation:1|lang:zh|references:1|words:all|characters:2|stemming:none|resamples:1000|seed:3"
    )


def test_a_graph_joins_near_trigrams():
    assert graph_of("ababa") == {("aba", "bab"): 2, ("aba", "aba"): 1}
    assert ("abc", "def") in graph_of("abcdefg")
    assert ("abc", "efg") not in graph_of("abcdefg")


def test_merging_and_similarity():
    assert merged([{"x": 1, "y": 4}, {"x": 3}]) == {"x": 2, "y": 4}
    assert similarity({"x": 1, "y": 2}, {"x": 2, "y": 2, "z": 1, "w": 1}) == (1.5 / 4, 1.5 / 2)


def test_memog_takes_the_references_together_and_autosummeng_one_by_one():
    graphs = NGramGraphs(["abcd", "wxyz"])
    assert graphs.score("abcd") == {
        "autosummeng": 0.5,
        "autosummeng_value": 0.5,
        "memog": 1,
        "memog_value": 0.5,
    }
    assert set(graphs.score("").values()) == {0}
