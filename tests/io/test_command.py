"""How `extract` starts, writes and ends."""

import os
import pty
import signal
import subprocess
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path

import pytest

from extraction.command import progress
from extraction.pipeline import Analysis


def test_a_skipped_record_shows_in_the_status(extract, save, feed):
    ran = extract(save("a.jsonl", [*feed(1), {"id": "empty"}, *feed(1)]), "--format", "jsonl")
    assert (ran.status, len(ran.records)) == (1, 2)
    assert ran.err.startswith("a.jsonl:2: ")


def test_a_missing_date_is_pointed_out_once(extract, save):
    assert (
        extract(save("a.jsonl", [{"text": "It rained yesterday.", "lang": "en"}] * 2)).err.count("--date")
        == 1
    )


def test_a_fault_in_one_article_costs_no_other(extract, save, feed, monkeypatch):
    record = Analysis.record
    monkeypatch.setattr(
        Analysis, "record", lambda self, layers: {"a0": record}[self.article.id](self, layers)
    )
    ran = extract(save("a.jsonl", feed(2)[::-1]), "--format", "jsonl")
    assert (ran.status, [record["id"] for record in ran.records]) == (1, ["a0"])
    assert ran.err.startswith("a1: skipped: a fault in Newsloom")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "no article is in standard input"),
        (["empty.txt"], "no article is in empty.txt"),
        (["nowhere.txt"], "No such file"),
        (["a.jsonl", "--layers", "timex"], "Did you mean timexes?"),
        (["a.jsonl", "--date", "01/02/2024"], "day-first or month-first"),
        (["a.jsonl", "--lang", "no such"], "is not a language"),
        (["a.jsonl", "--jobs", "0"], "1 or more"),
        (["a.jsonl", "--column", "body"], "text=Body"),
        (["a.jsonl", "--encoding", "klingon"], "is not an encoding"),
        (["a.jsonl", "--rules", "nowhere"], "not a rule folder"),
        (["a.jsonl", "--resume"], "Name it with -o"),
        (["a.jsonl", "--format", "geojson", "--layers", "timexes"], "Add them to --layers"),
        (["a.jsonl", "-o", "out.xlsx"], "cannot write a .xlsx file"),
        (["a.jsonl", "-o", "nowhere/out.csv"], "its folder does not exist"),
    ],
)
def test_a_run_that_cannot_start(extract, save, feed, arguments, message):
    save("a.jsonl", feed(1))
    save("empty.txt", " \n")
    ran = extract(*arguments)
    assert (ran.status, ran.out) == (2, "")
    assert message in ran.err
    assert sorted(os.listdir()) == ["a.jsonl", "empty.txt"]


@pytest.mark.parametrize(
    ("name", "start"), [("o.jsonl", '{"id"'), ("o.CSV", "\ufeffarticle,"), ("o.txt", "a0 · en")]
)
def test_the_format_follows_the_ending(extract, save, feed, name, start):
    assert extract(save("a.jsonl", feed(1)), "-o", name) == (0, "", "")
    assert Path(name).read_text(encoding="utf-8").startswith(start)
    assert sorted(os.listdir()) == ["a.jsonl", name]


@pytest.mark.parametrize(
    ("given", "output"), [("in/a.jsonl", "./in/a.jsonl"), ("in", "in/a.jsonl"), ("in", "link.jsonl")]
)
def test_an_input_is_never_overwritten(extract, save, feed, given, output):
    before = Path(save("in/a.jsonl", feed(1))).read_bytes()
    os.symlink("in/a.jsonl", "link.jsonl")
    assert "is among the inputs" in extract(given, "-o", output).err
    assert Path("in/a.jsonl").read_bytes() == before


def test_a_failed_run_leaves_the_good_file(extract, save, feed):
    save("mine/grammars/fr/broken.lark", "rule: (")
    articles = [*feed(1), {"text": "Il pleut.", "lang": "fr"}]
    assert extract(save("a.jsonl", articles), "--rules", "mine", "-o", save("out.jsonl", "good")).status == 2
    assert Path("out.jsonl").read_text() == "good"


def test_a_private_file_stays_private(extract, save, feed):
    os.chmod(save("out.jsonl", "old"), 0o600)
    assert extract(save("a.jsonl", feed(1)), "-o", "out.jsonl").status == 0
    assert os.stat("out.jsonl").st_mode & 0o777 == 0o600


def test_a_closed_pipe_ends_quietly(start, save, feed):
    process = start("extract", save("a.jsonl", feed(2000)), "--layers", "timexes")
    process.stdout.read(10)
    process.stdout.close()
    assert (process.stderr.read(), process.wait()) == (b"", 141)


def test_ctrl_c_ends_all_processes_with_one_line(start, save, feed):
    # A test run in the background would pass on that it ignores Ctrl-C.
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    path = save("a.jsonl", feed(3000, 500))
    process = start("extract", path, "--jobs", "2", start_new_session=True, preexec_fn=heed)
    process.stdout.read(50_000)
    os.killpg(process.pid, signal.SIGINT)
    assert (process.communicate()[1], process.returncode) == (b"extract: interrupted\n", 130)


def on_a_terminal(start, *arguments, **environment):
    ours, theirs = pty.openpty()
    start(
        "extract", *arguments, stdout=theirs, stderr=theirs, env=os.environ | {"TERM": "xterm"} | environment
    )
    os.close(theirs)
    shown = b""
    with suppress(OSError), open(ours, "rb", buffering=0) as terminal:
        while chunk := terminal.read(4096):
            shown += chunk
    return shown.decode()


def test_a_terminal_gets_colour_but_none_of_an_article_s_controls(start, save):
    controls = "\x1b]0;title\x07\x9b2J\u202e"
    articles = [
        {"id": controls, "lang": "en", "text": f"A fire killed three people, {controls} police said."},
        {controls: 1},
    ]
    coloured = on_a_terminal(start, save("a.jsonl", articles), NO_COLOR="")
    assert "\x1b[1m" in coloured and "\x1b]" not in coloured
    plain = on_a_terminal(start, "a.jsonl", NO_COLOR="1")
    assert "[three people]" in plain and not set(plain) & set("\x1b\x07\x9b\u202e")


@pytest.mark.parametrize("terminal", [True, False])
def test_progress_is_shown_only_on_a_terminal(extract, save, feed, monkeypatch, terminal):
    monkeypatch.setattr(progress, "_DELAY", 0)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
    assert ("%|" in extract(save("a.jsonl", feed(1)), "-o", "out.jsonl").err) == terminal


def test_version(extract):
    assert extract("--version").out.startswith("newsloom 0.")


def test_completion_works_in_bash(extract):
    script = extract("--completion", "bash").out
    script += 'COMP_WORDS=(extract --format geo); COMP_CWORD=2; _shtab_extract; echo "${COMPREPLY[@]}"'
    assert subprocess.run(["bash", "-c", script], capture_output=True, text=True).stdout == "geojson\n"


@pytest.mark.parametrize("package", ["extraction", "summariser"])
def test_help_loads_no_heavy_library(package):
    code = f"from {package}.command import main; main(['--help'])"
    done = subprocess.run([sys.executable, "-X", "importtime", "-c", code], capture_output=True, text=True)
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "--format" in done.stdout
    assert imported.isdisjoint({"spacy", "numpy", "scipy", "lark", "chardet", "distributed"})
