import json
import subprocess
import sys

import pytest

from summariser.command import main

STORM = "A storm wrecked the harbour of Ostwick on Tuesday."
FIRE = "A fire gutted the old mill of Brayle on Monday."


@pytest.fixture
def run(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def command(*arguments, **files):
        for name, articles in files.items():
            lines = [
                json.dumps({"text": text, "lang": "en", "cluster": cluster}) for cluster, text in articles
            ]
            (tmp_path / f"{name}.jsonl").write_text("\n".join(lines))
        status = main(arguments)
        return status, *capsys.readouterr()

    return command


def texts(out):
    return {record["id"]: record["text"] for record in map(json.loads, out.splitlines())}


def test_example_shows_its_aspects(run):
    status, out, err = run("--example", "--guided")
    assert (status, err) == (0, "")
    assert "accidents" in out
    assert "✓ WHO_AFFECTED" in out


def test_one_record_a_cluster(run):
    _, out, _ = run("now.jsonl", "--format", "jsonl", now=[("a", STORM), (None, FIRE), ("a", STORM)])
    assert texts(out) == {"a": STORM, "": FIRE}


@pytest.mark.parametrize(
    ("name", "wanted", "warns"),
    [
        ("a", {"a": "", "b": STORM}, False),
        (None, {"a": "", "b": ""}, False),
        ("c", {"a": STORM, "b": STORM}, True),
    ],
)
def test_earlier_articles_are_matched_by_cluster(run, name, wanted, warns):
    files = {"now": [("a", STORM), ("b", STORM)], "before": [(name, STORM)]}
    _, out, err = run("now.jsonl", "--after", "before.jsonl", "--format", "jsonl", **files)
    assert texts(out) == wanted
    assert ("no cluster of --after" in err) == warns


def test_corpus_is_read_for_the_papers_compression(run):
    arguments = ("--example", "--method", "paper", "--compress", "--corpus", "more.jsonl")
    plain = run(*arguments[:-2])
    status, out, _ = run(
        *arguments, more=[(None, "The old ferry sails twice a day, investigators said. " * 50)]
    )
    assert status == 0
    assert out != plain[1]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--example", "other.txt"], "one or the other"),
        (["--example", "--corpus", "x"], "--method paper --compress"),
        (["-", "--after", "-"], "only once"),
        (["--example", "--category", "sports"], "unknown category"),
        (["--example", "--weights", "none.json"], "cannot read the weights"),
        (["--example", "--after", "none.jsonl"], "none.jsonl"),
    ],
)
def test_mistakes_get_a_message(run, arguments, message):
    status, out, err = run(*arguments)
    assert (status, out) == (2, "")
    assert message in err


def test_help_needs_no_heavy_library():
    code = "import sys, atexit; from summariser.command import main\n"
    code += "atexit.register(lambda: print({'scipy', 'spacy'} & set(sys.modules))); main(['--help'])"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, encoding="utf-8", check=True)
    assert done.stdout.endswith("set()\n")
