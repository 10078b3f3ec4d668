import json
import random

import numpy as np
import pytest

from extraction import NewsloomError
from summariser.command import main
from summariser.training import Lesson, Study, cross_validate, read_lessons, train
from summariser.training.regression import poisson
from summariser.training.word_lists import Tally
from summariser.weights import load_weights


def gold(number):
    """A cluster whose reference is always the last sentence of each article, against all custom."""
    rng = random.Random(number)

    def sentence():
        return " ".join("".join(rng.choices("bdgklmnprstaeiou", k=6)) for _ in range(8)).capitalize() + "."

    texts = [[sentence() for _ in range(6)] for _ in range(3)]
    articles = [{"text": " ".join(text)} for text in texts]
    reference = " ".join(text[-1] for text in texts)
    return {"id": str(number), "lang": "cs", "words": 24, "articles": articles, "references": [reference]}


def write(path, records):
    path.write_text("".join(json.dumps(record) + "\n" for record in records))
    return str(path)


def test_regression_recovers_its_coefficients():
    design = np.column_stack([np.ones(500), np.random.default_rng(0).normal(size=(500, 2))]).astype(
        np.float32
    )
    wanted = np.array([-1.0, 0.5, -0.25])
    assert poisson(design, np.exp(design @ wanted), np.ones(500), np.zeros(3), 1e-6) == pytest.approx(
        wanted, abs=0.01
    )


def test_trained_weights_follow_the_references(tmp_path, summarise, capsys):
    weights = tmp_path / "weights.json"
    file = write(tmp_path / "own.jsonl", map(gold, range(12)))
    assert main(["train", file, "--fresh", "--folds", "2", "-o", str(weights)]) == 0
    assert "own: ROUGE-2 recall 100.00 on 12 clusters" in capsys.readouterr().err
    unseen = read_lessons(write(tmp_path / "unseen.jsonl", [gold(99)]))[0]
    assert summarise(unseen.articles, words=24)["text"] != unseen.references[0]
    assert summarise(unseen.articles, words=24, weights=weights)["text"] == unseen.references[0]


def test_one_cluster_only_nudges_the_shipped_weights(summariser, ferry):
    lesson = Lesson("ferry", ferry, ["A ferry capsized off Ostwick on March 12, killing 23 people."])
    shipped, own = summariser.weights, train([Study(lesson, summariser)], summariser.weights)
    assert 0 < max(abs(own.bigrams[name] - value) for name, value in shipped.bigrams.items()) < 0.3
    assert own.background == shipped.background


def test_an_aspect_that_misleads_is_turned_off(summariser, news, monkeypatch):
    monkeypatch.setattr("summariser.methods.coverage.ASPECT_GAIN", 50)
    wanted = "A baker sold fresh bread to hungry tourists."
    articles = news(f"{wanted} Rescuers handed out blankets at a school.")
    studies = [
        Study(Lesson(str(n), articles, [wanted], words=9, category="accidents"), summariser) for n in range(5)
    ]
    uses = train(studies, summariser.weights).aspects["accidents"]
    assert uses["COUNTERMEASURES"] == "off"
    assert uses["WHEN"] == summariser.weights.aspects["accidents"]["WHEN"]


def test_a_topic_is_never_on_both_sides(summariser, tmp_path):
    records = [gold(n) | {"topic": "shared" if n < 3 else "other"} for n in range(4)]
    studies = [Study(lesson, summariser) for lesson in read_lessons(write(tmp_path / "own.jsonl", records))]
    trained = {study.lesson.id: weights.trained_on[0] for study, weights in cross_validate(studies, 2)}
    assert trained == {"0": "1", "1": "1", "2": "1", "3": "3"}


def test_word_lists_leave_out_the_own_topic():
    tally = Tally((str(n), {"ferry": n, "rare": 1} if n < 4 else {"ferry": n}) for n in range(5))
    assert tally.sums() == {"ferry": 10, "rare": 4}
    assert tally.sums(["ferry", "rare"], without="3") == {"ferry": 7}


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"references": []}, "no cluster has"),
        ({"articles": [{"text": ""}]}, r'own\.jsonl:1: "articles" has no article with text'),
        ({"articles": [{"text": "A.", "date": "soon"}]}, r"own\.jsonl:1: articles\[0\]"),
    ],
)
def test_bad_gold_is_located(tmp_path, change, message):
    with pytest.raises(NewsloomError, match=message):
        read_lessons(write(tmp_path / "own.jsonl", [gold(0) | change]))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("nonsense", "not a file of weights"),
        ('{"format": "newsloom-weights", "version": 9}', "version 9"),
        ('{"format": "newsloom-weights", "version": 1, "words": {"a": NaN}, "bigrams": {}}', "'words' is"),
    ],
)
def test_bad_weights_are_refused(tmp_path, content, message):
    (tmp_path / "weights.json").write_text(content)
    with pytest.raises(NewsloomError, match=message):
        load_weights(tmp_path / "weights.json")
