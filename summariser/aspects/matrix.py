"""The aspect-by-sentence matrix of one cluster in one category."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from summariser.aspects.mentions import Mention, find_mentions
from summariser.aspects.schema import Aspect, Category, Use
from summariser.cluster import Cluster, Passage
from summariser.terms.index import Flags, Ints, Terms

_MOSTLY = 0.75  # of a clause's words: if the earlier articles had them beside the same cue, it is old
_ON_TOPIC = 2  # of the story's key words in a sentence


@dataclass(frozen=True)
class Row:
    aspect: Aspect
    mentions: list[Mention]  # that answer the aspect and are news; the commonest first
    known: list[Mention]  # that the earlier articles had


class AspectMatrix:
    def __init__(self, terms: Terms, category: Category | None, stale: Iterable[Passage] = ()) -> None:
        """Counts in `stale` sentences are out of date, and answer nothing."""
        self.category = category
        outdated = set(stale)
        self.rows = [_row(terms, aspect, outdated) for aspect in category.aspects] if category else []
        self._size = len(terms.cluster.passages)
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


def _ranked(mentions: Sequence[Mention], key_words: Ints) -> list[Mention]:
    """By how many articles give the same answer; those whose events have it count fivefold.

    Clauses seldom repeat, so they go by how near their sentence is to the story's subject and its lead.
    """
    articles = Counter(key for key, _ in {(m.key, m.passage.source) for m in mentions})
    vouched = Counter(key for key, _ in {(m.key, m.passage.source) for m in mentions if m.from_slot})
    times = Counter(mention.key for mention in mentions)
    keys = sorted(times, key=lambda key: (-articles[key] - 4 * vouched[key], -times[key]))
    ranks = {key: rank for rank, key in enumerate(keys)}

    def rank(mention: Mention) -> tuple[bool, float, float]:
        nearness = key_words[mention.passage.index] + 2 / (1 + mention.passage.position)
        return mention.cue is not None, 0 if mention.cue else ranks[mention.key], -nearness

    return sorted(mentions, key=rank)


def _answering(terms: Terms, aspect: Aspect, stale: set[Passage]) -> list[Mention]:
    cluster = terms.cluster
    eventful = {cluster.passage_of(source, said) for source, e in cluster.events for said in e["mentions"]}

    def off_topic(passage: Passage) -> bool:
        return terms.key_words[passage.index] < _ON_TOPIC and passage not in eventful

    found = [
        mention
        for mention in find_mentions(cluster, aspect)
        if not (aspect.slots and mention.from_slot and mention.value and mention.passage in stale)
        if not (aspect.on_topic and mention.cue and off_topic(mention.passage))
    ]
    mentions = _ranked(found, terms.key_words)
    if aspect.use != "frequent" or not mentions or not (aspect.dates or aspect.entities):
        return mentions
    # Any other date, place or person is that of something else, unless the events have it.
    days = [mention for mention in mentions if len(mention.value or "") == len("YYYY-MM-DD")]
    keys = {(days or mentions)[0].key} | {m.key for m in mentions if m.from_slot and not aspect.dates}
    return [mention for mention in mentions if mention.key in keys]


def _row(terms: Terms, aspect: Aspect, stale: set[Passage]) -> Row:
    cluster, mentions = terms.cluster, _answering(terms, aspect, stale)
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
