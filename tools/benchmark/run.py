"""Times the commands, the Python API and the spaCy component beside their peers, on any corpora.

    python tools/benchmark/run.py CORPUS... [--only WORD...]

A corpus is anything that `extract` reads, in one language. One whose articles name their `cluster`
is summarised; any other is extracted from. Each figure is the CPU time of a whole process. Peers need
`pip install ".[benchmark]"`, and HeidelTime needs a JDK; what fails is shown with its error.
"""

import argparse
import json
import re
import resource
import subprocess
import sys
import time
from dataclasses import asdict, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from extraction import ALL_LAYERS, Article, read_articles

SOME = 100  # articles


class Contestant(NamedTuple):
    label: str
    command: list[str]  # takes the input file last
    slow: bool = False  # gets only SOME articles


def _script(label: str, name: str, slow: bool = False) -> Contestant:
    return Contestant(label, [sys.executable, str(Path(__file__).with_name("contestants.py")), name], slow)


def _command(line: str, jobs: int = 1) -> Contestant:
    return Contestant(f"`{line}`", [*line.split(), "--format", "jsonl", "--jobs", str(jobs)])


BASELINE = _script("spaCy's blank tokeniser", "tokeniser")
EXTRACTORS = [
    _command("extract"),
    *(_command(f"extract --layers {layer}") for layer in ALL_LAYERS),
    _script("Python, `analyse_all`", "python_batches"),
    _script("Python, `analyse` for each", "python_one_by_one"),
    _script("spaCy with the component", "component"),
    _script("spaCy's Matcher, three patterns", "matcher"),
    _script("dateparser", "dateparser", slow=True),
    _script("HeidelTime, no tagger", "heideltime", slow=True),
]
SUMMARISERS = [
    _command("summarise"),
    _command("summarise --guided"),
    _command("summarise --guided --compress"),
    _script("sumy LSA", "lsa"),
    _script("sumy LexRank", "lexrank"),
]


def seconds(contestant: Contestant, path: Path) -> tuple[float, float]:
    """CPU and wall time."""
    before, started = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
    subprocess.run([*contestant.command, path], check=True, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, time.perf_counter() - started


def write(articles: list[Article], path: Path) -> tuple[Path, int]:
    """The file and its number of words."""
    path.write_text("".join(json.dumps(asdict(a), default=str) + "\n" for a in articles), encoding="utf-8")
    return path, sum(len(article.text.split()) for article in articles)


def report(corpus: str, only: list[str], scratch: Path) -> None:
    articles = list(read_articles(corpus))
    sentence = replace(articles[0], title="", text=re.split(r"(?<=\w{4}\.)\s", articles[0].text)[0])
    one, some, every = (
        write(part, scratch / f"{name}.jsonl")
        for name, part in {"one": [sentence], "some": articles[:SOME], "every": articles}.items()
    )
    print(f"\n{Path(corpus).name}: {len(articles):,} articles, {every[1]:,} words\n")
    print(f"| CPU seconds | One sentence | {SOME} articles | All | Pace | Thousand words a second |")
    print("| --- | --: | --: | --: | --: | --: |")
    field = SUMMARISERS if articles[0].cluster else EXTRACTORS
    baseline = 0.0
    for contestant in [BASELINE, *(c for c in field if not only or any(word in c.label for word in only))]:
        try:
            seconds(contestant, one[0])  # compiles the rules
            inputs = (one, some) if contestant.slow else (one, some, every)
            times = [seconds(contestant, path)[0] for path, _ in inputs]
        except subprocess.CalledProcessError as error:
            print(f"| {contestant.label} | {error.stderr.decode().strip().splitlines()[-1]} |", flush=True)
            continue
        baseline = baseline or times[-1]
        whole = ["", ""] if contestant.slow else [f"{times[2]:.1f}", f"{baseline / times[2]:.2f}"]
        rate = inputs[-1][1] / 1000 / max(times[-1] - times[0], 0.01)
        cells = [contestant.label, f"{times[0]:.2f}", f"{times[1]:.2f}", *whole, f"{rate:,.1f}"]
        print(f"| {' | '.join(cells)} |", flush=True)
    if not only or "jobs" in only:
        alone, together = (seconds(_command(field[0].command[0], jobs), every[0])[1] for jobs in (1, 2))
        print(f"\nWall time: {alone:.1f} s alone, {together:.1f} s in two jobs ({alone / together:.2f}).")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("corpora", nargs="+", metavar="CORPUS")
    parser.add_argument("--only", nargs="+", default=[], metavar="WORD", help="rows with one of these words")
    args = parser.parse_args()
    with TemporaryDirectory() as scratch:
        for corpus in args.corpora:
            report(corpus, args.only, Path(scratch))


if __name__ == "__main__":
    main()
