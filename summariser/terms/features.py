"""What can be seen of a term in any language. A model turns these into its weight."""

import re
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Any

import numpy as np
from scipy.sparse import csr_array

from summariser import lsa
from summariser.aspects.matrix import AspectMatrix
from summariser.quotations import Quoting
from summariser.terms.index import Flags, Floats, Terms
from summariser.timeline import Timeline

Features = dict[str, Floats]

_DIMENSIONS = 8
_OF_NOVELTY = ("known", "known_articles", "known_leads", "rise", "known_phrases", "known_words")
_WORDS = re.compile(r"\w+")


class TermFeatures:
    """Words are described first. What a model makes of them then helps to describe the bigrams."""

    def __init__(self, terms: Terms, aspects: AspectMatrix, timeline: Timeline, budget: int) -> None:
        self.terms, self.cluster = terms, terms.cluster
        self._aspects, self._timeline, self._budget = aspects, timeline, budget
        passages = self.cluster.passages
        self._sources = np.array([passage.source for passage in passages])
        self._positions = np.array([passage.position for passage in passages])
        self._articles = len(set(self._sources.tolist()))
        # Each sentence that has a term, ordered by term and then by sentence.
        by_term = terms.presence.tocsc()
        self._rows, self._offsets = by_term.indices, by_term.indptr[:-1]
        self._sentence_counts = np.diff(by_term.indptr)
        self._new_article = np.diff(self._sources[self._rows], prepend=-1) != 0
        self._new_article[self._offsets] = True

    def of_words(self, background: Mapping[str, float]) -> Features:
        """For words and entities. `background` is how common each word is in other news."""
        terms, own = self.terms, slice(0, self.terms.entities.stop)
        padding = np.zeros(len(terms.entity_names))
        kinds = {name: np.concatenate([values, padding]) for name, values in self._word_kinds.items()}
        features = {name: values[own] for name, values in self._shared.items()} | kinds
        features["background"] = np.concatenate([terms.look_up(background), padding])
        return features | self._of_cluster(own.stop, background)

    def of_bigrams(self, background: Mapping[str, float], word_weights: Floats) -> Features:
        terms = self.terms
        left, right, own = terms.left, terms.right, terms.bigrams
        features = {name: values[own] for name, values in self._shared.items()}
        logs = np.log(word_weights[terms.words])
        features["heavier_word"] = np.maximum(logs[left], logs[right])
        features["lighter_word"] = np.minimum(logs[left], logs[right])
        counts = self._sentence_counts
        features["bond"] = np.log(counts[own] / np.minimum(counts[left], counts[right]))
        features["loose_bond"] = np.log(counts[own] / np.maximum(counts[left], counts[right]))
        for name, values in (self._word_kinds | {"background": terms.look_up(background)}).items():
            features[f"{name}_first"], features[f"{name}_second"] = values[left], values[right]
        features["stop_words"] = features["stop_first"] * features["stop_second"]
        content = np.zeros(terms.size)
        content[terms.words] = word_weights[terms.words] * ~terms.is_stop
        density = terms.presence @ content / (np.bincount(terms.token_rows, minlength=len(self._sources)) + 5)
        density /= density.max() or 1
        features["best_context"], features["mean_context"] = (
            self._most(density)[own],
            self._mean(density)[own],
        )
        return features | self._places_in_sentences | self._of_cluster(len(left), background)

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

    def _cooccurrence(self) -> tuple[Floats, Floats]:
        """The papers' scores of the sentences and of the terms, from the terms that recur."""
        terms = self.terms
        recurring = np.flatnonzero(terms.is_content & (self._sentence_counts > 1))
        counts = terms.counts[:, recurring]
        space = lsa.estimate(lsa.weighted(counts, lsa.entropy_weights(counts)), _DIMENSIONS)
        saliences = np.zeros(terms.size)
        saliences[recurring] = lsa.lengths(space.terms)
        return lsa.lengths(space.sentences), saliences

    @cached_property
    def _shared(self) -> Features:
        cluster, positions, articles = self.cluster, self._positions, self._articles
        spread = self._in_articles(np.ones(len(positions)))
        sentence_scores, saliences = self._cooccurrence()
        sentence_scores /= sentence_scores.max() or 1
        quoted = np.array([passage.quoting is not Quoting.NONE for passage in cluster.passages])
        lateness = self._sources / max(len(cluster.bodies) - 1, 1)
        sizes = np.array([len(body) for body in cluster.bodies])[self._sources]
        features = {
            "articles": spread,
            "log_articles": np.log(spread),
            "one_article": (spread * articles < 1.5) * 1.0,
            "log_sentences": np.log(self._sentence_counts / (spread * articles)),
            "leads": np.sqrt(self._in_articles(positions == 0)),
            "openings": np.sqrt(self._in_articles(positions < 3)),
            "earliness": np.log(self._in_articles(1 / (1 + positions))),
            "earliest": self._most(1 / np.sqrt(1 + positions)),
            "depth": self._mean(positions / sizes),
            "short_articles": np.log(self._in_articles(np.minimum(20 / sizes, 4)) / spread),
            "titles": np.sqrt(self._share(self.terms.count_in(cluster.titles), articles)),
            "quoted": self._mean(quoted),
            "first_seen": 1 - self._most(1 - lateness),
            "last_seen": self._most(lateness),
            "salience": np.sqrt(saliences / (saliences.max() or 1)),
            "cooccurrence": self._most(sentence_scores),
            "typical_articles": self._mean(self.terms.typicality[self._sources]),
            "sentence_length": self._mean(
                np.log([max(passage.length, 1) / 25 for passage in cluster.passages])
            ),
        }
        for name, marked in self._marked_sentences().items():
            features[name] = self._mean(marked)
        return features | self._novelty(spread)

    def _marked_sentences(self) -> Features:
        cluster = self.cluster
        marks = {
            name: np.zeros(len(cluster.passages)) for name in ("dated", "event", "victims", "update_time")
        }
        found: list[tuple[str, int, Mapping[str, Any]]] = [
            ("dated", source, timex)
            for source, analysis in enumerate(cluster.analyses)
            for timex in analysis.timexes
            if timex["type"] == "date"
        ]
        for source, event in cluster.events:
            found += (("event", source, mention) for mention in event["mentions"])
            found += (
                ("victims", source, f) for slot in event["slots"].values() for f in slot if f.get("count")
            )
        for name, source, item in found:
            if passage := cluster.passage_of(source, item):
                marks[name][passage.index] = 1
        marks["update_time"][[passage.index for passage in self._timeline.later]] = 1
        rows = self._aspects.rows
        marks["aspects"] = np.sqrt(self._aspects.boolean({}).sum(axis=0) / max(len(rows), 1))
        return marks

    def _novelty(self, spread: Floats) -> Features:
        earlier = self.cluster.earlier
        if earlier is None:
            return dict.fromkeys(_OF_NOVELTY, np.zeros(self.terms.size))
        bodies = [body for body in earlier.bodies if body]
        texts = [[word for passage in body for word in passage.words] for body in bodies]
        share = self._share(self.terms.count_in(texts), len(bodies))
        leads = self._share(self.terms.count_in([lead.words for lead in earlier.leads]), len(bodies))
        return {
            "known": (share > 0) * 1.0,
            "known_articles": np.sqrt(share),
            "known_leads": np.sqrt(leads),
            "rise": np.sqrt((spread - share).clip(0)),
            "known_phrases": self._around(share > 0, self.terms.is_phrase),
            "known_words": self._around(np.sqrt(share), self.terms.is_content & ~self.terms.is_phrase),
        }

    def _around(self, values: Floats | Flags, counted: Flags) -> Floats:
        """The mean value of the counted terms in the sentences that have each term."""
        presence = self.terms.presence
        return self._mean(presence @ (values * counted * 1.0) / (1 + presence @ (counted * 1.0)))

    @cached_property
    def _word_kinds(self) -> Features:
        terms, cluster = self.terms, self.cluster
        written = set(_WORDS.findall(" ".join(passage.text for passage in cluster.passages)))
        kinds = {
            "stop": terms.is_stop * 1.0,
            "number": terms.is_number * 1.0,
            "capital": np.array([w.isalpha() and w.islower() and w not in written for w in terms.spellings])
            * 1.0,
            "short": np.array([len(word) < 3 for word in terms.spellings]) * 1.0,
        }
        for kind in ("person", "organisation", "place"):
            kinds[kind] = self._words_of(
                entity["text"] for _, entity in cluster.entities if entity["type"] == kind
            )
        timexes = [timex for analysis in cluster.analyses for timex in analysis.timexes]
        events = [event for _, event in cluster.events]
        kinds["time"] = self._words_of(timex["text"] for timex in timexes)
        kinds["trigger"] = self._words_of(said["text"] for event in events for said in event["mentions"])
        kinds["filler"] = self._words_of(
            filler["text"] for event in events for slot in event["slots"].values() for filler in slot
        )
        return kinds

    def _of_cluster(self, size: int, background: Mapping[str, float]) -> Features:
        """Equal for all terms, so they matter only in products. Kept within what training has seen."""
        words = sum(passage.length for passage in self.cluster.passages)
        values = {
            "constant": 1.0,
            "budget": np.log(np.clip(self._budget, 50, 250) / 100),
            "ratio": np.log(np.clip(self._budget / max(words, 1), 0.005, 0.2) / 0.02),
            "few_articles": np.log(10 / np.clip(self._articles, 2, 10)),
            "cohesion": np.clip(self.terms.typicality.mean(), 0.1, 0.6) - 0.3,
            "update": float(self.cluster.earlier is not None),
            "listed": float(bool(background)),
        }
        return {name: np.full(size, value) for name, value in values.items()}

    def _words_of(self, texts: Iterable[str]) -> Floats:
        words = set(_WORDS.findall(self.cluster.rules.fold(" ".join(set(texts)))))
        flags = np.zeros(len(self.terms.stems))
        flags[[number for number in map(self.terms.word_id, words) if number >= 0]] = 1
        return flags * ~self.terms.is_stop

    def _in_articles(self, values: Floats | Flags) -> Floats:
        """The mean over all articles of the value of the first sentence in each that has the term."""
        return np.add.reduceat(values[self._rows] * self._new_article * 1.0, self._offsets) / self._articles

    def _mean(self, values: Floats | Flags) -> Floats:
        return np.add.reduceat(values[self._rows] * 1.0, self._offsets) / self._sentence_counts

    def _most(self, values: Floats) -> Floats:
        return np.maximum.reduceat(values[self._rows], self._offsets)

    def _share(self, counts: csr_array, texts: int) -> Floats:
        return np.bincount(counts.indices, minlength=self.terms.size) / max(texts, 1)
