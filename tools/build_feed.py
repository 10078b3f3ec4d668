"""Builds a feed of any size from a smaller corpus, as JSON Lines on standard output.

Each story is one article of the corpus with its rare words respelled and many others changed, so
that it has names and a subject of its own. Its articles each drop some sentences and swap some
more words, so that they are not reprints.
"""

import argparse
import datetime
import json
import random
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

from extraction import Article
from extraction.articles import read_articles

WORD = re.compile(r"[^\W\d_]{4,}")
SENTENCE_END = re.compile(r"(?<=[.!?؟])\s+")
RARE = 0.01  # the share of the articles that a rare word is in, at most
COMMON = 0.1  # and that of a word which is never swapped, at least
DROPPED, SWAPPED = 0.25, 0.4  # shares of the sentences, and of the words that are neither rare nor common
LARGEST = 200  # articles in a story
SKEW = 1.1  # of the Pareto distribution of those sizes: half of the stories have one article
DAY = datetime.date(2024, 5, 6)  # one day holds the whole feed, so that no time window thins it


class FeedBuilder:
    def __init__(self, corpus: Sequence[Article], seed: int) -> None:
        self._corpus, self._random = corpus, random.Random(seed)
        counts = Counter(word for article in corpus for word in set(WORD.findall(article.text)))
        rare, common = max(1, RARE * len(corpus)), COMMON * len(corpus)
        self._rare = {word for word, count in counts.items() if count <= rare}
        self._ordinary = sorted(w for w, count in counts.items() if rare < count < common and w.islower())
        self._swappable = set(self._ordinary)
        self._rare |= {
            w for w, count in counts.items() if count < common and w.lower() not in counts
        }  # names

    def articles(self) -> Iterator[dict[str, object]]:
        """Without end, story by story."""
        story = 0
        while True:
            story += 1
            source = self._random.choice(self._corpus)
            title, text = self._renamed(source)
            for number in range(min(LARGEST, int(self._random.paretovariate(SKEW)))):
                yield {
                    "id": f"{story}-{number}",
                    "lang": source.lang,
                    "date": str(DAY),
                    "title": title,
                    "text": self._retold(text),
                }

    def _renamed(self, source: Article) -> tuple[str, str]:
        names: dict[str, str] = {}

        def rename(match: re.Match[str]) -> str:
            word = match[0]
            if word not in names:
                names[word] = self._respelled(word) if word in self._rare else self._swapped(word)
            return names[word]

        return WORD.sub(rename, source.title), WORD.sub(rename, source.text)

    def _retold(self, text: str) -> str:
        lead, *rest = SENTENCE_END.split(text)
        kept = [lead, *(sentence for sentence in rest if self._random.random() >= DROPPED)]
        return WORD.sub(lambda match: self._swapped(match[0]), " ".join(kept))

    def _respelled(self, word: str) -> str:
        return word[0] + "".join(self._random.sample(word[1:], len(word) - 1))

    def _swapped(self, word: str) -> str:
        swapped = word in self._swappable and self._random.random() < SWAPPED
        return self._random.choice(self._ordinary) if swapped else word


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("size", type=int, help="the number of articles")
    parser.add_argument("corpus", type=Path, nargs="+", help="files or folders that `extract` can read")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    builder = FeedBuilder(list(read_articles(*args.corpus)), args.seed)
    for article in islice(builder.articles(), args.size):
        print(json.dumps(article))


if __name__ == "__main__":
    main()
