"""Many processes give the output of one process."""

import gc
import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from extraction import Article, batching, extract_records
from extraction.command import checkpoints
from extraction.engine import ruleset
from extraction.parallel import each, ordered, ordered_map
from extraction.pipeline import Analysis
from summariser import report
from summariser.command import main as summarise

FILLS_A_BATCH = batching.BATCH_SIZE


def until(condition):
    deadline = time.monotonic() + 120
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return result


def process_ids(count, **options):
    return set(ordered_map(lambda _: [os.getpid()], range(count), lambda _: FILLS_A_BATCH, **options))


def test_all_cores_are_used_only_when_there_is_enough_to_do(monkeypatch):
    monkeypatch.setattr(ordered, "_cores", lambda: 3)
    assert process_ids(3) == process_ids(30, jobs=1) == {os.getpid()}
    assert len(process_ids(30) - {os.getpid()}) == 3


def test_a_slow_item_keeps_its_place_and_the_input_is_not_read_far_ahead():
    items = iter(range(1000))
    results = ordered_map(
        each(lambda n: time.sleep(0.2 * (n == 1)) or n), items, lambda _: FILLS_A_BATCH, jobs=2
    )
    assert [next(results) for _ in range(20)] == list(range(20))
    assert next(items) < 40
    results.close()


def test_an_error_comes_after_the_results_before_it():
    results = []
    with pytest.raises(ZeroDivisionError):
        results.extend(
            ordered_map(each(lambda n: 1 / (7 - n)), range(20), lambda _: FILLS_A_BATCH // 3, jobs=2)
        )
    assert len(results) == 7


@pytest.mark.parametrize("jobs", [1, 2])
def test_so_does_an_error_in_the_input(jobs):
    results, items = [], (1 / (7 - n) for n in range(20))
    with pytest.raises(ZeroDivisionError):
        results.extend(ordered_map(list, items, lambda _: FILLS_A_BATCH // 3, jobs))
    assert len(results) == 7


@pytest.mark.parametrize("format", ["jsonl", "csv", "html"])
def test_the_output_is_that_of_one_process(extract, save, feed, format):
    one = extract(save("a.jsonl", feed(40, 40_000)), "--format", format, "--jobs", 1)
    assert one.status == 0
    assert extract("a.jsonl", "--format", format, "--jobs", 3) == one


def test_python_has_the_same_records(extractor, feed):
    articles = [Article(**record) for record in feed(30, 20_000)]
    expected = [extractor.analyse(article).record() for article in articles]
    assert list(extract_records(articles, extractor, jobs=2)) == expected


def test_a_killed_worker_is_a_clear_error(start, save, feed):
    process = start("extract", save("a.jsonl", feed(3000, 2000)), "--jobs", 2, "--format", "jsonl")
    until(lambda: psutil.Process(process.pid).children())[0].kill()
    _, message = process.communicate(timeout=120)
    assert process.returncode == 2
    assert message.startswith(b"extract: a worker process was killed")


def test_workers_end_with_a_killed_command(start, save, feed):
    process = start("extract", save("a.jsonl", feed(3000, 2000)), "--jobs", 2)
    until(lambda: psutil.Process(process.pid).children())
    process.kill()
    assert process.communicate(timeout=120)[1] == b""  # the pipes close once the last worker has gone


def test_memory_is_flat_however_many_new_words_come(extract, save, monkeypatch):
    monkeypatch.setattr(ruleset, "MOST_REMEMBERED", 5000)
    monkeypatch.setattr(batching, "BATCH_SIZE", 5000)
    held, record = [], Analysis.record
    monkeypatch.setattr(
        Analysis, "record", lambda *given: held.append(sys.getallocatedblocks()) or record(*given)
    )
    words = (" ".join(f"w{n}x{m}" for m in range(200)) for n in range(150))
    gc.freeze()  # so that collections need not visit what other tests have left
    extract(
        save("a.jsonl", [{"text": text, "lang": "en"} for text in words]),
        "--jobs",
        1,
        "--layers",
        "sentences",
    )
    gc.unfreeze()
    assert max(held[75:]) - max(held[:75]) < 20_000


class TestResuming:
    @pytest.fixture
    def interrupt(self, extract, monkeypatch):
        """Runs the command with Ctrl-C at one article."""
        monkeypatch.setattr(checkpoints, "INTERVAL", 0)
        record = Analysis.record

        def stopping(name, analysis, layers):
            if analysis.article.id == name:
                raise KeyboardInterrupt
            return record(analysis, layers)

        def interrupt(name, *arguments):
            with monkeypatch.context() as patch:
                patch.setattr(Analysis, "record", lambda *given: stopping(name, *given))
                return extract(*arguments)

        return interrupt

    @pytest.mark.parametrize("output", ["out.jsonl", "out.json", "out.html"])
    def test_no_record_is_lost_or_doubled(self, extract, interrupt, save, feed, output):
        extract(save("a.jsonl", feed(9)), "-o", output)
        whole = Path(output).read_bytes()
        assert "--resume" in interrupt("a3", "a.jsonl", "-o", save(output, "old")).err
        assert interrupt("a6", "a.jsonl", "-o", output, "--resume").status == 130
        assert Path(output).read_text() == "old"
        assert extract("a.jsonl", "-o", output, "--resume") == (0, "", "Resuming after 6 articles.\n")
        assert Path(output).read_bytes() == whole
        assert sorted(os.listdir()) == ["a.jsonl", output]

    @pytest.mark.parametrize(
        ("changed", "cause"),
        [
            (["b.jsonl"], "the input is not what"),
            (["a.jsonl", "--layers", "timexes"], "other options"),
            (["a.jsonl", "--rules", "mine"], "the rules have changed"),
        ],
    )
    def test_another_run_is_not_continued(self, extract, interrupt, save, feed, changed, cause):
        save("b.jsonl", feed(5)[1:])
        save("mine/lexicons/en/words.yaml", "BOAT: [skiff]")
        interrupt("a3", save("a.jsonl", feed(5)), "-o", "out.jsonl")
        assert cause in extract(*changed, "-o", "out.jsonl", "--resume").err
        assert extract("a.jsonl", "-o", "out.jsonl", "--resume").err == "Resuming after 3 articles.\n"

    def test_summaries(self, extract, save, feed, monkeypatch):
        monkeypatch.setattr(checkpoints, "INTERVAL", 0)
        arguments = [save("a.jsonl", [one | {"cluster": one["id"]} for one in feed(4)]), "--format", "csv"]
        whole, real = extract(*arguments, command=summarise).out, report.summary_record
        with monkeypatch.context() as patch:
            patch.setattr(
                report, "summary_record", lambda *given: sys.exit(9) if given[0] == "a2" else real(*given)
            )
            assert extract(*arguments, "-o", "out", command=summarise).status == 9
        arguments += ["-o", "out", "--resume"]
        assert "other options" in extract(*arguments, "--words", 9, command=summarise).err
        assert extract(*arguments, command=summarise) == (0, "", "Resuming after 2 clusters.\n")
        assert Path("out").read_bytes() == whole.encode()

    def test_after_a_kill(self, extract, start, save, feed):
        articles = feed(400, 20_000)
        lines = iter(Path(save("a.jsonl", articles)).read_bytes().splitlines(keepends=True))
        process = start("extract", "-o", "out.jsonl", "--jobs", 1, stdin=subprocess.PIPE)
        until(lambda: process.stdin.write(next(lines)) and Path(".out.jsonl.checkpoint").exists())
        assert "another run is writing" in extract("a.jsonl", "-o", "out.jsonl").err
        process.send_signal(signal.SIGKILL)
        process.wait()
        assert extract("a.jsonl", "-o", "out.jsonl", "--resume").err.startswith("Resuming after")
        written = Path("out.jsonl").read_text().splitlines()
        assert [json.loads(line)["id"] for line in written] == [article["id"] for article in articles]
