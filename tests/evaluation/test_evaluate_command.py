import json
import shutil
from pathlib import Path

import pytest

from summariser.evaluation import read_predictions
from summariser.evaluation.command import main

GOLD = '{"id": "t", "lang": "en", "references": ["a b"]}'
SUMMARY = '{"id": "t", "text": "a"}'


@pytest.fixture(autouse=True)
def _among_the_examples(tmp_path, monkeypatch):
    shutil.copytree(Path(__file__).parents[2] / "examples" / "evaluation", tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def records(capsys):
    def run(line):
        assert main([*line.split(), "--format", "jsonl"]) == 0
        return [json.loads(row) for row in capsys.readouterr().out.splitlines()]

    return run


def write(name, text, encoding="utf-8"):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_bytes(text.encode(encoding))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_json_lines_as_people_save_them(records, encoding):
    write("g", '\r\n{"id": 7, "references": "été chaud", "words": 2.0}\r\n\r\n', encoding)
    write("p", '{"id": "7", "text": "Été\u2028sec chaud"}', encoding)
    (record,) = records("g p --lang fr")
    assert (record["rouge1_recall"], record["truncated"]) == (0.5, 1)


def test_an_array_with_numbers_in_quotes(records):
    write("g", json.dumps([json.loads(GOLD) | {"words": "1"}], indent=2))
    write("p", '[{"id": "t", "text": "a", "grades": {"g": "3.5"}}]')
    assert records("g p")[0]["rouge1_recall"] == 1
    assert read_predictions("p")[0].grades == {"g": 3.5}


def test_a_summary_without_references_is_mentioned_and_a_missing_one_scores_zero(capsys):
    write("g", GOLD + "\n" + GOLD.replace('"t"', '"u"'))
    write("p", SUMMARY + "\n" + SUMMARY.replace('"t"', '"v"'))
    assert main(["g", "p", "--format", "jsonl"]) == 0
    captured = capsys.readouterr()
    assert json.loads(captured.out)["rouge1_recall"] == 0.25
    assert "p:2: 'v' has no references" in captured.err


def test_a_table_is_not_saved_under_the_name_of_another_format(capsys):
    assert main(["gold.jsonl", "systems.jsonl", "-o", "scores.csv"]) == 2
    assert "cannot write a .csv file" in capsys.readouterr().err
    assert not Path("scores.csv").exists()


def test_lead_takes_the_latest_article_wherever_it_stands(capsys):
    articles = [{"date": "2024-05-02", "text": "It ended."}, {"date": "2024-05-01", "text": "It began."}]
    write("g", json.dumps(json.loads(GOLD) | {"words": 2, "articles": articles}))
    assert main(["baseline", "lead", "g"]) == 0
    (sentence,) = json.loads(capsys.readouterr().out)["sentences"]
    assert (sentence["article"], sentence["text"]) == ("1", "It ended.")


def test_ids_match_however_their_accents_are_composed_and_one_cluster_has_no_interval(records):
    write("g", GOLD.replace('"t"', '"\u00e9"'))
    write("p", SUMMARY.replace('"t"', '"e\u0301"'))
    (record,) = records("g p")
    assert (record["rouge1_recall"], record["rouge1_recall_ci"]) == (0.5, None)


def test_folders_of_text(records):
    write("refs/one.A.txt", "пожар в городе", "utf-16")
    write("refs/one.B.txt", "большой пожар")
    write("refs/two/A.txt", "сильный шторм")
    write("refs/.DS_Store", "\0")
    write("runs/x/one.txt", "Пожар")
    write("runs/y/two.txt", "шторм")
    scores = {record["system"]: record["rouge1_recall"] for record in records("refs runs --lang ru")}
    assert scores == {"x": 0.2, "y": 0.25}
    assert main(["refs", "runs", "--lang", "ru", "-o", "refs/one.B.txt"]) == 2
    assert Path("refs/one.B.txt").read_text("utf-8") == "большой пожар"


def test_update_references_and_figures_for_each_cluster(records):
    write("g", '{"id": "t", "lang": "en", "references": ["x"], "update_references": ["a b"]}')
    write("p", SUMMARY)
    assert [(one["id"], one["rouge1_recall"]) for one in records("g p --update --each")] == [("t", 0.5)]


@pytest.mark.parametrize(
    ("gold", "predicted", "message"),
    [
        (GOLD, SUMMARY + "\n{oops", "p:2: not JSON"),
        (GOLD, "1", "p:1: expected a JSON object"),
        (GOLD, f"[{SUMMARY}, 1]", "p: item 2: expected a JSON object"),
        (GOLD, f"[\n{SUMMARY},\noops]", "p:3: not JSON"),
        (
            GOLD + "\n" + GOLD.replace('"t"', '"big-fire"'),
            SUMMARY + '\n{"id": "Big fire.", "text": "a"}',
            "p:2: there is no cluster 'Big fire.'. Did you mean 'big-fire'?",
        ),
        (GOLD, '{"id": "t", "text": null}', 'p:1: "text"'),
        (GOLD, f"{SUMMARY}\n{SUMMARY}", "p:2: a second summary of 't', after p:1"),
        (GOLD, '{"id": "u", "text": "a"}', "no summary has the id"),
        (GOLD, '{"id": "t", "text": "a", "grades": {"g": "n/a"}}', "'g' must be a number or null, not 'n/a'"),
        (GOLD, "", "p: the file holds no summaries"),
        (f"{GOLD}\n{GOLD}", SUMMARY, "g:2: the id 't' was already used"),
        (GOLD.replace("en", "../x", 1), SUMMARY, "g:1: '../x' is not a language code"),
        (GOLD.replace('"lang": "en"', '"x": 0'), SUMMARY, 'g:1: no "lang"'),
        (GOLD.replace("}", ', "words": -1}'), SUMMARY, 'g:1: "words"'),
        (SUMMARY, GOLD, 'g: no cluster has "references"'),
    ],
)
def test_bad_input_is_located(capsys, gold, predicted, message):
    write("g", gold)
    write("p", predicted)
    assert main(["g", "p"]) == 2
    captured = capsys.readouterr()
    assert message in captured.err
    assert not captured.out


def test_names_cannot_drive_the_terminal(capsys):
    write("g", GOLD)
    write("p", '{"id": "t", "text": "a", "system": "\\u001b[2J"}')
    assert main(["compare", "g", "p"]) == 0
    assert "\x1b" not in capsys.readouterr().out


def test_comparison_with_a_repeatable_plot(records):
    line = "compare gold.jsonl systems.jsonl --measure memog_value --grade overall --exclude vague --plot "
    (record,) = records(line + "one.svg")
    assert [one["system"] for one in record["systems"]] == ["full", "brief", "astray"]
    assert record["correlations"][1] == {"method": "spearman", "coefficient": 1, "p": 1 / 3, "systems": 3}
    records(line + "two.svg")
    assert Path("one.svg").read_bytes() == Path("two.svg").read_bytes()
    assert "astray" in Path("one.svg").read_text("utf-8")


def test_the_topline_beats_the_baselines(records):
    for method in ("lead", "mead", "topline"):
        assert main(["baseline", method, "gold.jsonl", "-o", f"{method}.jsonl"]) == 0
    (record,) = records("compare gold.jsonl lead.jsonl mead.jsonl topline.jsonl")
    assert [one["system"] for one in record["systems"] if one["rank"] == 1] == ["topline"]


def test_alignment(records):
    sides = records("align parallel.jsonl")[1]["sentences"]
    assert {lang: [one["number"] for one in side] for lang, side in sides.items()} == {
        "en": [2],
        "es": [2, 3],
    }


def test_projected_choices_score_as_the_originals_do(records):
    projected = records("project parallel.jsonl --choices choices.jsonl")
    spanish = [record for record in projected if record["lang"] == "es"]
    for sentence in (sentence for record in spanish for sentence in record["sentences"]):
        del sentence["number"]  # leaves the offsets
    write("projected", "\n".join(map(json.dumps, spanish)))
    for choices in ("choices.jsonl", "projected"):
        (record,) = records(f"selection parallel.jsonl --summaries selected.jsonl --choices {choices}")
        assert [(score["lang"], score["binary"]) for score in record["scores"]] == [("en", 0.5), ("es", 1)]
        assert record["mean_agreement"] == {"sample": 0.5}


def test_a_sentence_that_does_not_exist(capsys):
    write(
        "c", '{"id": "f", "lang": "en", "annotator": "a", "sentences": [{"article": "flood-1", "number": 9}]}'
    )
    assert main(["project", "parallel.jsonl", "--choices", "c"]) == 2
    assert "c:1: sentences[0]: 'flood-1' has only 4 sentences" in capsys.readouterr().err
