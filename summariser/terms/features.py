"""What can be seen of a term in any language. A model turns these into its weight."""

from collections.abc import Mapping
from functools import cached_property

import numpy as np

from summariser import lsa
from summariser.aspects.matrix import AspectMatrix
from summariser.quotations import Quoting
from summariser.terms.index import Floats, Terms
from summariser.terms.kinds import sentence_kinds, word_kinds
from summariser.terms.novelty import novelty
from summariser.terms.occurrences import Features, Occurrences, share
from summariser.timeline import Timeline

_DIMENSIONS = 8


class TermFeatures:
    """Words are described first. What a model makes of them then helps to describe the bigrams."""

    def __init__(self, terms: Terms, aspects: AspectMatrix, timeline: Timeline, budget: int) -> None:
        self.terms, self.cluster = terms, terms.cluster
        self._aspects, self._timeline, self._budget = aspects, timeline, budget
        self._occurrences = Occurrences(terms)
        self._word_kinds = word_kinds(terms, aspects)

    def of_words(self, background: Mapping[str, float]) -> Features:
        """For words and entities. `background` is how common each word is in other news."""
        size = self.terms.entities.stop
        kinds = self._word_kinds | {"background": self.terms.look_up(background)}
        padding = np.zeros(len(self.terms.entity_names))
        return (
            {name: values[:size] for name, values in self._shared.items()}
            | {name: np.concatenate([values, padding]) for name, values in kinds.items()}
            | self._of_cluster(size, background)
        )

    def of_bigrams(self, background: Mapping[str, float], leanings: Floats, word_weights: Floats) -> Features:
        terms, occurrences = self.terms, self._occurrences
        left, right, own = terms.left, terms.right, terms.bigrams
        features = {name: values[own] for name, values in self._shared.items()}
        logs = np.log(word_weights[terms.words])
        features["heavier_word"] = np.maximum(logs[left], logs[right])
        features["lighter_word"] = np.minimum(logs[left], logs[right])
        counts = occurrences.sentence_counts
        features["bond"] = np.log(counts[own] / np.minimum(counts[left], counts[right]))
        features["loose_bond"] = np.log(counts[own] / np.maximum(counts[left], counts[right]))
        for name, values in (
            self._word_kinds | {"background": terms.look_up(background), "leaning": leanings}
        ).items():
            features[f"{name}_first"], features[f"{name}_second"] = values[left], values[right]
        features["stop_words"] = ~terms.is_content[own]
        content = np.zeros(terms.size)
        content[terms.words] = word_weights[terms.words] * ~terms.is_stop
        sizes = np.bincount(terms.token_rows, minlength=len(self.cluster.passages))
        density = terms.presence @ content / (sizes + 5)
        density /= density.max() or 1
        features["best_context"] = occurrences.most(density)[own]
        features["mean_context"] = occurrences.mean(density)[own]
        return features | self._places_in_sentences | self._of_cluster(len(left), background)

    @cached_property
    def _shared(self) -> Features:
        """For all terms."""
        terms, cluster, found = self.terms, self.cluster, self._occurrences
        passages, sources, articles = cluster.passages, found.sources, found.articles
        positions = np.array([passage.position for passage in passages])
        spread = found.by_article(np.ones(len(passages)))
        lateness = sources / max(len(cluster.bodies) - 1, 1)
        sizes = np.array([len(body) for body in cluster.bodies])[sources]
        aspects = self._aspects.boolean({})
        of_sentences = sentence_kinds(cluster) | {
            "depth": positions / sizes,
            "quoted": np.array([passage.quoting is not Quoting.NONE for passage in passages]),
            "typical_articles": terms.typicality[sources],
            "sentence_length": np.log([max(passage.length, 1) / 25 for passage in passages]),
            "update_time": np.array([passage in self._timeline.later for passage in passages]),
            "aspects": np.sqrt(aspects.sum(axis=0) / max(len(aspects), 1)),
        }
        return {
            "articles": spread,
            "log_articles": np.log(spread),
            "one_article": spread * articles < 1.5,
            "log_sentences": np.log(found.sentence_counts / (spread * articles)),
            "leads": np.sqrt(found.by_article(positions == 0)),
            "openings": np.sqrt(found.by_article(positions < 3)),
            "earliness": np.log(found.by_article(1 / (1 + positions))),
            "earliest": found.most(1 / np.sqrt(1 + positions)),
            "short_articles": np.log(found.by_article(np.minimum(20 / sizes, 4)) / spread),
            "titles": np.sqrt(share(terms.count_in(cluster.titles))),
            "first_seen": 1 - found.most(1 - lateness),
            "last_seen": found.most(lateness),
            **{name: found.mean(values) for name, values in of_sentences.items()},
            **self._cooccurrence(),
            **novelty(found, spread),
        }

    def _cooccurrence(self) -> Features:
        """The papers' scores of the sentences and of the terms, from the terms that recur."""
        terms = self.terms
        recurring = np.flatnonzero(terms.is_content & (self._occurrences.sentence_counts > 1))
        counts = terms.counts[:, recurring]
        space = lsa.estimate(lsa.weighted(counts, lsa.entropy_weights(counts)), _DIMENSIONS)
        scores, saliences = lsa.lengths(space.sentences), np.zeros(terms.size)
        saliences[recurring] = lsa.lengths(space.terms)
        return {
            "salience": np.sqrt(saliences / (saliences.max() or 1)),
            "cooccurrence": self._occurrences.most(scores / (scores.max() or 1)),
        }

    @cached_property
    def _places_in_sentences(self) -> Features:
        """For bigrams. People keep a sentence's main clause more often than what trails it."""
        terms = self.terms
        rows, marks, starts_one = terms.token_rows, terms.token_marks, terms.token_bigrams >= 0
        firsts, ids = np.searchsorted(rows, rows), terms.token_bigrams[starts_one]
        by_token = {
            "words_before": np.log1p(np.arange(len(rows)) - firsts),
            "marks_before": np.log1p(marks - marks[firsts]),
            "across_mark": np.diff(marks, append=0) > 0,
        }
        return {name: np.bincount(ids, its[starts_one]) / np.bincount(ids) for name, its in by_token.items()}

    def _of_cluster(self, size: int, background: Mapping[str, float]) -> Features:
        """Equal for all terms, so they matter only in products. Kept within what training has seen."""
        words = sum(passage.length for passage in self.cluster.passages)
        # People tell a dated incident and a lasting issue in different ways.
        rows = [] if self.cluster.earlier else self._aspects.rows
        dated = any(row.aspect.dates for row in rows)
        values = {
            "constant": 1.0,
            "budget": np.log(np.clip(self._budget, 50, 250) / 100),
            "ratio": np.log(np.clip(self._budget / max(words, 1), 0.005, 0.2) / 0.02),
            "few_articles": np.log(10 / np.clip(self._occurrences.articles, 2, 10)),
            "cohesion": np.clip(self.terms.typicality.mean(), 0.1, 0.6) - 0.3,
            "update": float(self.cluster.earlier is not None),
            "incident": float(dated),
            "issue": float(bool(rows) and not dated),
            "listed": float(bool(background)),
        }
        return {name: np.broadcast_to(value, size) for name, value in values.items()}
