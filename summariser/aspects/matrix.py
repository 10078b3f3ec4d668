"""The aspect-by-sentence matrix of one cluster in one category."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from summariser.aspects.mentions import Mention, find_mentions
from summariser.aspects.schema import Aspect, Category, Use
from summariser.cluster import Cluster, Passage
from summariser.terms.index import Flags

_MOSTLY = 0.75  # of a clause's words: if the earlier articles had them beside the same cue, it is old


@dataclass(frozen=True)
class Row:
    aspect: Aspect
    mentions: list[Mention]  # that answer the aspect and are news; the commonest first
    known: list[Mention]  # that the earlier articles had


class AspectMatrix:
    def __init__(self, cluster: Cluster, category: Category | None, stale: Iterable[Passage] = ()) -> None:
        """Counts in `stale` sentences are out of date, and answer nothing."""
        self.category = category
        outdated = set(stale)
        self.rows = [_row(cluster, aspect, outdated) for aspect in category.aspects] if category else []
        self._size = len(cluster.passages)
        self._by_passage: dict[Passage, list[tuple[int, Mention]]] = defaultdict(list)
        for number, row in enumerate(self.rows):
            for mention in row.mentions:
                self._by_passage[mention.passage].append((number, mention))

    def mentions_in(self, passage: Passage) -> Sequence[tuple[int, Mention]]:
        """With the number of each one's row."""
        return self._by_passage.get(passage, ())

    def counts(self, number: int, mention: Mention, uses: Mapping[str, Use]) -> bool:
        """Whether a mention boosts its sentence, under the trained settings."""
        row = self.rows[number]
        use = uses.get(row.aspect.name, row.aspect.use)
        return use == "all" or (use == "frequent" and mention.key == row.mentions[0].key)

    def boolean(self, uses: Mapping[str, Use]) -> Flags:
        """A row for each aspect and a column for each sentence."""
        matrix = np.zeros((len(self.rows), self._size), dtype=bool)
        for number, row in enumerate(self.rows):
            matrix[number, [m.passage.index for m in row.mentions if self.counts(number, m, uses)]] = True
        return matrix


def by_frequency(mentions: Sequence[Mention]) -> list[Mention]:
    """Ranked by how many articles give the same answer, then by how many mentions do.

    Mentions in a lead count double, and so do event slots.
    """
    articles = Counter(key for key, _ in {(mention.key, mention.passage.source) for mention in mentions})
    weights: Counter[Hashable] = Counter()
    for mention in mentions:
        weights[mention.key] += 1 + (mention.passage.position == 0) + mention.from_slot
    order = {key: rank for rank, key in enumerate(sorted(weights, key=lambda k: -articles[k] * weights[k]))}
    return sorted(mentions, key=lambda mention: order[mention.key])


def _row(cluster: Cluster, aspect: Aspect, stale: set[Passage]) -> Row:
    found = [
        m for m in find_mentions(cluster, aspect) if not (m.from_slot and m.value and m.passage in stale)
    ]
    mentions = by_frequency(found)
    if aspect.dates and aspect.use == "frequent" and mentions:
        # Any other date is that of something else.
        days = [mention for mention in mentions if len(mention.value or "") == len("YYYY-MM-DD")]
        mentions = [mention for mention in mentions if mention.key == (days or mentions)[0].key]
    if cluster.earlier is None:
        return Row(aspect, mentions, [])
    seen: dict[Hashable, set[str]] = defaultdict(set)
    for mention in find_mentions(cluster.earlier, aspect):
        seen[mention.key].update(_answer_words(mention, cluster))
    row = Row(aspect, [], [])
    for mention in mentions:
        words = _answer_words(mention, cluster)
        fresh = words - seen.get(mention.key, set())
        old = len(fresh) <= (1 - _MOSTLY) * len(words) and not any(word[0].isdigit() for word in fresh)
        (row.known if old and mention.key in seen else row.mentions).append(mention)
    return row


def _answer_words(mention: Mention, cluster: Cluster) -> set[str]:
    words = (mention.passage.words[n - mention.passage.first] for n in mention.answer_tokens())
    return {word for word in words if word[0].isalnum()} - cluster.rules.stop_words
