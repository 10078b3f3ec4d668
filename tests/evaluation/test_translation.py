import shlex
import shutil
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from extraction import NewsloomError
from summariser.evaluation import (
    Prediction,
    Settings,
    Topic,
    Translation,
    TranslationError,
    evaluate,
    read_predictions,
    read_topics,
)

EXAMPLES = Path(__file__).parents[2] / "examples" / "evaluation"
TOPICS = [Topic("t", ["red\nhouse burned", "red door"], "en", words=2)]
SPANISH = [Prediction("t", "casa roja", lang="es")]


def python(code):
    return shlex.join([sys.executable, "-c", code])


def recall(translator, side="references", timeout=30):
    settings = Settings(translation=Translation(translator, side, timeout))
    return evaluate(TOPICS, SPANISH, settings)[0].mean("rouge1_recall")


def test_references_are_cut_and_then_translated_in_one_call():
    calls = []

    def translator(texts, source, target):
        calls.append((texts, source, target))
        return ["la casa roja", "la puerta roja"]

    assert recall(translator) == 3 / 6
    assert calls == [(["red house", "red door"], "en", "es")]


def test_translated_summaries_are_stemmed_as_the_references_are():
    assert recall(lambda texts, source, target: ["red houses"], "summaries") == 3 / 4


def test_a_command_is_told_the_languages():
    assert recall(python("print('red' if '{source}>{target}' == 'es>en' else 'no')"), "summaries") == 2 / 4


@pytest.mark.parametrize(
    ("translator", "message"),
    [
        (python("import sys; sys.exit('no model')"), "status 1: no model"),
        (python("print('one')"), "given 2 texts and returned 1"),
        (python("print('\\nuna')"), "nothing for text 1"),
        (python("import sys; sys.stdout.buffer.write(bytes([255]))"), "not UTF-8"),
        ("./no-such-translator", "cannot start"),
        ("'unclosed", "cannot start"),
        ("", "cannot start"),
        (lambda *_: 1 / 0, "ZeroDivisionError"),
        (lambda *_: "ab", "list of texts"),
        (lambda *_: ["a", "b", "c"], "returned 3"),
    ],
)
def test_a_faulty_translator(translator, message):
    with pytest.raises(TranslationError, match=message):
        recall(translator)


def test_a_translator_that_hangs():
    release = threading.Event()
    for translator in (python("import time; time.sleep(60)"), lambda *_: release.wait()):
        with pytest.raises(TranslationError, match=r"did not finish in 0\.2 seconds"):
            recall(translator, timeout=0.2)
    release.set()


def test_languages_that_differ_need_a_translator_and_a_translator_needs_them():
    with pytest.raises(NewsloomError, match="is in es, and its references in en"):
        evaluate(TOPICS, SPANISH)
    with pytest.raises(NewsloomError, match="nothing to translate"):
        evaluate(TOPICS, [Prediction("t", "casa")], Settings(translation=Translation("cat")))


@pytest.mark.parametrize(("side", "pair"), [("references", "eng-spa"), ("summaries", "spa-eng")])
def test_apertium(side, pair):
    if not shutil.which("apertium") or pair not in subprocess.check_output(["apertium", "-l"], text=True):
        pytest.skip("needs apertium and apertium-eng-spa")
    topics, predictions = read_topics(EXAMPLES / "gold.jsonl"), read_predictions(EXAMPLES / "spanish.jsonl")

    def score(translator):
        settings = Settings(translation=Translation(translator, side))
        return evaluate(topics, predictions, settings)[0].mean("rouge1_recall")

    assert score(lambda texts, *_: texts) < 0.1
    assert score(f"apertium -u {pair}") > 0.3
