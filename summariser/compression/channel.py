"""The papers' compression: keep the top terms, then find the likeliest sentence that they came from."""

from collections.abc import Iterator
from itertools import combinations, groupby, pairwise
from math import ceil, exp

from summariser.cluster import Cluster, Passage
from summariser.compression.ngrams import EDGE, ORDER, Gram, NGramModel
from summariser.compression.protection import needs_its_source, protected_tokens
from summariser.drafts import Change, Draft, edited, whole
from summariser.quotations import Quoting
from summariser.terms.index import Floats, Terms

KEPT = 0.7  # of a sentence's terms
_MOST_LINKS = 4  # stop words and marks put back between two terms
_NEAREST = 8  # of those that stood there, at the two ends of the gap
_LOSS = 0.3  # the channel's cost, in nats, of each word that it is supposed to have lost
_BEAM = 8


class ChannelCompressor:
    """The channel only loses words, so reconstruction chooses among those that the sentence had."""

    def __init__(self, terms: Terms, saliences: Floats, corpus: NGramModel | None = None) -> None:
        self._terms, self._saliences = terms, saliences
        self._rules = terms.cluster.rules
        self._model = NGramModel(corpus)
        for passage in terms.cluster.passages:
            self._model.add(passage.words)

    def compress(self, passage: Passage) -> Draft:
        """A sentence that quotes or accuses stays whole: any cut might change who said what of whom."""
        units = _units(passage)
        if _is_delicate(passage, self._terms.cluster) or not (skeleton := self._skeleton(passage, units)):
            return whole(passage)
        kept = set(self._reconstruct(passage, units, skeleton))
        tokens, changes = passage.sentence.tokens, []
        for is_kept, run in groupby(range(len(units)), kept.__contains__):
            if not is_kept:
                numbers = list(run)
                first, stop = passage.first + units[numbers[0]].start, passage.first + units[numbers[-1]].stop
                changes.append(
                    Change(tokens[first].start, tokens[stop - 1].end, first, stop, "", "noisy channel")
                )
        return edited(passage, changes, self._rules)

    def _skeleton(self, passage: Passage, units: list[range]) -> list[int]:
        """The units with the best sums of LSA salience and n-gram probability, and those that must stay."""
        words, terms = passage.words, self._terms
        saliences, probabilities = {}, {}
        for number, unit in enumerate(units):
            ids = [
                one for token in unit if (one := terms.word_id(words[token])) >= 0 and not terms.is_stop[one]
            ]
            if ids:
                history = (EDGE, *words[: unit.start])
                saliences[number] = float(self._saliences[ids].max())
                probabilities[number] = exp(self._model.log_probability(history, words[unit.start]))
        if not saliences:
            return []
        most_salient, likeliest = max(saliences.values()) or 1, max(probabilities.values())
        ranked = sorted(saliences, key=lambda n: -saliences[n] / most_salient - probabilities[n] / likeliest)
        kept = set(ranked[: ceil(KEPT * len(ranked))])
        protected = {token - passage.first for token in protected_tokens(passage)}
        for number, unit in enumerate(units):
            if not protected.isdisjoint(unit):
                # What a number counts or a negation denies is the next term.
                kept |= {number, min((n for n in saliences if n > number), default=number)}
            elif not words[unit.start][0].isalnum() and words[unit.start] != ",":
                kept.add(number)
        return sorted(kept)

    def _reconstruct(self, passage: Passage, units: list[range], skeleton: list[int]) -> list[int]:
        """The skeleton with the links that make P(sentence) · P(skeleton | sentence) greatest."""
        words = [passage.words[unit.start : unit.stop] for unit in units]
        beam: dict[Gram, tuple[float, list[int]]] = {(EDGE,): (0.0, [])}
        for before, term in pairwise([-1, *skeleton]):
            stops = self._rules.stop_words
            links = [n for n in range(before + 1, term) if all(w in stops or w == "," for w in words[n])]
            grown: dict[Gram, tuple[float, list[int]]] = {}
            for filling in _fillings(links):
                for history, (score, path) in beam.items():
                    total = score - _LOSS * len(filling)
                    for word in (word for number in (*filling, term) for word in words[number]):
                        total += self._model.log_probability(history, word)
                        history = (*history, word)[1 - ORDER :]
                    if history not in grown or total > grown[history][0]:
                        grown[history] = total, [*path, *filling, term]
            beam = dict(sorted(grown.items(), key=lambda item: -item[1][0])[:_BEAM])
        return next(iter(beam.values()))[1]


def _is_delicate(passage: Passage, cluster: Cluster) -> bool:
    tells_source = any(passage.sentence.matches(name) for name in ("SAYS_SO", "ASPECT_ACCUSATION"))
    return passage.quoting is not Quoting.NONE or (tells_source and needs_its_source(passage, cluster))


def _fillings(links: list[int]) -> Iterator[tuple[int, ...]]:
    if len(links) > _NEAREST:
        links = links[: _NEAREST // 2] + links[-_NEAREST // 2 :]
    for size in range(min(len(links), _MOST_LINKS) + 1):
        yield from combinations(links, size)


def _units(passage: Passage) -> list[range]:
    """Runs of `passage.words` that stay or go together: a word with all that is joined to it, or a mark."""
    tokens = passage.sentence.tokens[passage.first :]
    starts = [0]
    for number, (before, token) in enumerate(pairwise(tokens), 1):
        last = number == len(tokens) - 1
        marks = {token.text, before.text}
        if before.end < token.start or not marks.isdisjoint(',()[]"') or (last and not token.text.isalnum()):
            starts.append(number)
    return [range(start, stop) for start, stop in pairwise([*starts, len(tokens)])]
