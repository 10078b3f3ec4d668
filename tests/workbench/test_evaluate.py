import json

import pytest

TEXT = "Three people were shot dead in Lagos on Monday. It took two hours."
ARTICLE = {"id": "a", "lang": "en", "date": "2010-03-19", "text": TEXT}


@pytest.fixture
def evaluate(extract, tmp_path):
    def run(*records, options=("--format", "jsonl")):
        lines = (record if isinstance(record, str) else json.dumps(ARTICLE | record) for record in records)
        (tmp_path / "gold.jsonl").write_text("\n".join(lines), encoding="utf-8")
        return extract("evaluate", "gold.jsonl", *options)

    return run


def counts(report):
    scores = json.loads(report.splitlines()[0])["scores"]
    return {name: (row["gold"], row["found"], row["right"]) for name, row in scores.items()}


def test_own_output_scores_full_marks(extract, evaluate, tmp_path):
    (tmp_path / "news.jsonl").write_text(json.dumps(ARTICLE))
    status, report = evaluate(json.loads(extract("news.jsonl", "--format", "jsonl")[1]))
    result = json.loads(report)
    assert (status, result["errors"]) == (0, [])
    assert {"timex value", "entity type", "event slots: dead", "event date", "totals"} <= result[
        "scores"
    ].keys()
    assert {row["f1"] for row in result["scores"].values()} == {100}


def test_timexes(evaluate):
    labels = [
        {"text": "on Monday", "val": "2010-03-15"},
        {"start": 56, "end": 65, "value": "PT3H"},
        {"text": "Lagos", "val": "2010"},
    ]
    assert counts(evaluate({"timexes": labels})[1]) == {
        "timex exact span": (3, 2, 1),
        "timex overlap": (3, 2, 2),
        "timex value": (3, 2, 1),
    }
    report = evaluate({"timexes": labels}, options=())[1]
    assert 'a: timex wrong value: gold "two hours" at 56 (PT3H), found "two hours" at 56 (PT2H)' in report
    assert 'a: timex missed: "Lagos" at 31 (2010)' in report
    assert report.splitlines()[-1].split()[-3:] == ["50.0", "33.3", "40.0"]


def test_an_empty_list_says_that_there_is_none(evaluate):
    assert counts(evaluate({"entities": []})[1])["entity overlap"] == (0, 1, 0)


def test_events_and_totals(evaluate):
    event = {"type": "attack", "slots": {"dead": ["people"], "injured": [{"text": "two"}], "place": "Lagos"}}
    found = counts(evaluate({"events": [event, {"type": "flood"}], "totals": {"dead": 3, "injured": 2}})[1])
    assert found["event type"] == (2, 1, 1)  # a shooting is an attack
    assert found["event slots"] == (3, 2, 2)
    assert found["totals"] == (2, 1, 1)


@pytest.mark.parametrize(
    ("record", "message"),
    [
        ("{", "not valid JSON"),
        ({}, "the record has no labels"),
        ({"timexes": "Monday"}, "timexes must be a list of objects"),
        ({"timexes": [{"text": "Friday", "val": ""}]}, "'Friday' is labelled more often than it stands"),
        ({"timexes": [{"text": "Monday", "start": 39, "end": 45, "val": ""}]}, "39 to 45 is ' Monda'"),
        ({"timexes": [{"start": 5, "end": 500, "val": ""}]}, "a label needs its `text`"),
        ({"timexes": [{"text": "Monday", "val": "15/03/2010"}]}, "'15/03/2010' is no TIMEX value"),
        ({"entities": [{"text": "Lagos"}]}, "the label 'Lagos' has no `type`"),
        ({"events": [{"slots": {}}]}, "an event is written"),
        ({"totals": {"dead": "three"}}, "totals must be whole numbers"),
        ({"totals": {}, "date": "soon"}, ""),
    ],
)
def test_a_faulty_record_is_located_and_left_out(evaluate, record, message):
    status, report = evaluate({"totals": {"dead": 3}}, record)
    assert status == 1
    assert f"gold.jsonl:2: {message}" in report
    assert counts(report) == {"totals": (1, 1, 1)}


def test_nothing_to_score(extract):
    status, report = extract("evaluate", "missing.jsonl")
    assert status == 2 and "missing.jsonl" in report and "nothing to score" in report
