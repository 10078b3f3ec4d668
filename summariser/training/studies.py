"""A lesson that has been read: its terms, their features, and how many references have each."""

from collections import Counter
from dataclasses import replace
from functools import cached_property

import numpy as np

from extraction.entities import name_key
from summariser.evaluation import Rouge
from summariser.methods.coverage import Coverage
from summariser.pipeline import Request, Summariser
from summariser.terms.features import TermFeatures
from summariser.terms.index import Floats
from summariser.training.lessons import Lesson
from summariser.weights import Weights


class Study:
    def __init__(self, lesson: Lesson, summariser: Summariser) -> None:
        self.lesson = lesson
        reader = summariser.with_options(words=lesson.words, guided=True, category=lesson.category)
        self.task, _ = next(reader.tasks([Request(lesson.articles, lesson.after)]))
        self.terms = self.task.terms
        self.lang = self.task.cluster.language
        self.features = TermFeatures(self.terms, self.task.aspects, self.task.timeline, lesson.words)
        self._rouge = Rouge(lesson.references, self.lang, lesson.words)

    @cached_property
    def targets(self) -> Floats:
        """For each term, the share of the references that have it."""
        terms, rules, references = self.terms, self.task.cluster.rules, self.lesson.references
        texts = [[word for one in rules.read(text).sentences for word in one.words] for text in references]
        counts = np.bincount(terms.count_in(texts).indices, minlength=terms.size)
        spellings: dict[str, set[str]] = {}
        for _, entity in self.task.cluster.entities:
            spellings.setdefault(entity["identity"], set()).add(name_key(entity["text"]))
        keys = [f" {name_key(text)} " for text in references]
        for identity, names in spellings.items():
            counts[terms.entity_ids[identity]] = sum(any(f" {n} " in key for n in names) for key in keys)
        return counts / len(references)

    @cached_property
    def article_counts(self) -> Counter[str]:
        """How many of the articles have each stem."""
        bodies = [[word for passage in body for word in passage.words] for body in self.task.cluster.bodies]
        counts = np.bincount(self.terms.count_in(bodies).indices, minlength=self.terms.size)
        return Counter(dict(zip(self.terms.stems, counts[self.terms.words].tolist(), strict=True)))

    def rouge2(self, weights: Weights, expected: Floats, compress: bool = False) -> float:
        """The recall of the summary that these weights give. `expected` is what they make of the terms."""
        task = replace(self.task, weights=weights, options=replace(self.task.options, compress=compress))
        text = " ".join(choice.draft.text for choice in Coverage(task, expected).choose())
        return self._rouge.score(text)["rouge2_recall"]
