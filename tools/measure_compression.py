"""Both compressors against people's compressions: the figures of docs/compression.md.

    python tools/measure_compression.py FILE.jsonl.gz...

A line has "text" and "compressions". A file's sentences make one cluster, which gives the papers' method
its saliences and its language model. The rules make every cut that they allow.
"""

import gzip
import json
import re
import sys
from collections import Counter
from collections.abc import Sequence
from statistics import fmean

from extraction import Article
from summariser import Request, Summariser, lsa
from summariser.compression.channel import ChannelCompressor
from summariser.compression.variants import variants
from summariser.methods.paper import global_weights

_DIMENSIONS = 20


def words(text: str) -> Counter[str]:
    return Counter(re.findall(r"\w+", text.lower()))


def report(
    name: str, outputs: Sequence[str], records: Sequence[dict[str, list[str]]], texts: Sequence[str]
) -> None:
    """F1 of the words that are kept, and how many of those that are cut people cut too."""
    scores, cut, agreed = [], 0, 0
    for output, record, text in zip(outputs, records, texts, strict=True):
        kept, source = words(output), words(text)
        for wanted in map(words, record["compressions"]):
            scores.append(2 * (kept & wanted).total() / (kept.total() + wanted.total() or 1))
            cut += (source - kept).total()
            agreed += ((source - kept) & (source - wanted)).total()
    length = sum(words(output).total() for output in outputs) / sum(words(text).total() for text in texts)
    print(
        f"  {name:8} length {length:.0%}  F1 {100 * fmean(scores):.1f}  cuts agreed {agreed / (cut or 1):.0%}"
    )


def measure(path: str) -> None:
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        records = [json.loads(line) for line in lines]
    texts = [record["text"] for record in records]
    articles = [Article(record["text"], lang=record["lang"]) for record in records]
    task, _ = next(Summariser().tasks([Request(articles)]))
    cluster, terms = task.cluster, task.terms
    space = lsa.decompose(lsa.weighted(terms.counts, global_weights(terms)), _DIMENSIONS)
    channel = ChannelCompressor(terms, lsa.lengths(space.terms))
    outputs = {
        "people": [record["compressions"][0] for record in records],
        "none": texts,
        "rules": [
            " ".join(min(variants(one, cluster), key=lambda draft: draft.length).text for one in body)
            for body in cluster.bodies
        ],
        "paper": [" ".join(channel.compress(one).text for one in body) for body in cluster.bodies],
    }
    print(path)
    for name, its in outputs.items():
        report(name, its, records, texts)


if __name__ == "__main__":
    for argument in sys.argv[1:]:
        measure(argument)
