"""How many links the aligner recovers after seeded merges and deletions in a parallel corpus.

Each file is gzipped JSON Lines of {"id", "sentences"}, with the same sentences in the same order.
"""

import argparse
import gzip
import json
import random
from pathlib import Path

from summariser.evaluation import Link, align


def damaged(
    source: list[str], target: list[str], merges: float, deletions: float, rng: random.Random
) -> tuple[list[str], list[str], set[Link]]:
    """Both sides after the damage, and the true links. Each change falls on one side, at random."""
    sides: tuple[list[str], list[str]] = ([], [])
    links = set()
    index = 0
    while index < len(source):
        draw, side = rng.random(), rng.randrange(2)
        size = 2 if deletions <= draw < deletions + merges else 1
        pieces = [source[index : index + size], target[index : index + size]]
        pieces[side] = [] if draw < deletions else [" ".join(pieces[side])]
        spans = [range(len(done), len(done) + len(new)) for done, new in zip(sides, pieces, strict=True)]
        links.add(Link(*spans))
        for done, new in zip(sides, pieces, strict=True):
            done.extend(new)
        index += size
    return *sides, links


def read(path: Path) -> dict[str, list[str]]:
    with gzip.open(path) as lines:
        return {record["id"]: record["sentences"] for record in map(json.loads, lines)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", type=Path)
    parser.add_argument("targets", type=Path, nargs="+")
    parser.add_argument("--merges", type=float, default=0.1, help="share of links")
    parser.add_argument("--deletions", type=float, default=0.05, help="share of links")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    originals = read(args.source)
    for path in args.targets:
        rng = random.Random(args.seed)
        found = total = 0
        for name, sentences in read(path).items():
            source, target, links = damaged(originals[name], sentences, args.merges, args.deletions, rng)
            found += len(links.intersection(align(source, target)))
            total += len(links)
        print(f"{path.name}: {found / total:.3f} of {total} links")


if __name__ == "__main__":
    main()
