"""CPU time and peak memory of `summarise --cluster --guided` in one process, for each of some feeds."""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from extraction.articles import read_articles

_MAXRSS_UNIT = 1 if sys.platform == "darwin" else 1024  # bytes


class Cost(NamedTuple):
    stories: int
    seconds: float
    megabytes: float


def measure(feed: Path) -> Cost:
    command = ["summarise", str(feed), "--cluster", "--guided", "--jobs", "1", "--format", "jsonl"]
    with tempfile.TemporaryFile() as briefing:
        _, status, usage = os.wait4(subprocess.Popen(command, stdout=briefing).pid, 0)
        if status:
            sys.exit(f"summarise failed on {feed}.")
        briefing.seek(0)
        stories = sum(1 for _ in briefing)
    return Cost(stories, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * _MAXRSS_UNIT / 1e6)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("feeds", type=Path, nargs="+", help="such as those of build_feed.py")
    print("articles\tstories\tCPU seconds\tpeak MB")
    for feed in parser.parse_args().feeds:
        cost, articles = measure(feed), sum(1 for _ in read_articles(feed))
        print(f"{articles}\t{cost.stories}\t{cost.seconds:.1f}\t{cost.megabytes:.0f}", flush=True)


if __name__ == "__main__":
    main()
