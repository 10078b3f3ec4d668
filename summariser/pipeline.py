"""From a cluster of articles to its summary."""

import pkgutil
from collections import Counter
from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

from extraction import Article, Extractor, NewsloomError
from extraction.articles import check_cluster, detect_language
from summariser import report
from summariser.aspects.detection import detect_category
from summariser.aspects.matrix import AspectMatrix
from summariser.aspects.schema import Category, category_named
from summariser.budget import count_words
from summariser.cluster import Cluster
from summariser.compression.ngrams import NGramModel
from summariser.drafts import whole
from summariser.methods import Choice, Method, Task
from summariser.options import METHODS, Options
from summariser.ordering import reading_order
from summariser.readability import Readability
from summariser.records import Summary
from summariser.repeats import already_known
from summariser.terms.index import Terms
from summariser.timeline import Timeline
from summariser.tolls import with_superseded_tolls
from summariser.weights import load_weights, shipped_weights

_KNOWN, _SUPERSEDED = "already known", "superseded toll"


class Summariser:
    """Keep one for many clusters: it loads each language's rules once.

    `rules` are overlay folders. `corpus` adds to the language model of the paper method's compression.
    """

    def __init__(
        self, rules: Iterable[str | Path] = (), options: Options | None = None, corpus: Iterable[Article] = ()
    ) -> None:
        self.extractor = Extractor(rules)
        self.options = options or Options()
        self.weights = load_weights(self.options.weights) if self.options.weights else shipped_weights()
        self._corpus = list(corpus)

    def with_options(self, **changes: Any) -> "Summariser":
        """A summariser that shares this one's rules and weights."""
        other = copy(self)
        other.options = replace(self.options, **changes)
        return other

    def summarise(self, articles: Iterable[Article], after: Iterable[Article] = (), id: str = "") -> Summary:
        """Summarise one cluster, for a reader who has seen the articles `after`."""
        members, notes = _identified(articles), list[str]()
        cluster = self.read(members, after, notes)
        category = self.category_of(cluster, notes)
        summary: Summary = {
            "id": id or members[0].cluster or "",
            "lang": cluster.rules.lang,
            "category": category.name if category else None,
            "method": self.options.method,
            "text": "",
            "words": 0,
            "budget": self.options.words,
            "articles": [article.id for article in members],
            "sentences": [],
            "aspects": {},
            "notes": notes,
        }
        task = self.task(cluster, category)
        choices = self._choices(task, notes)
        drafts = [choice.draft for choice in choices]
        summary["text"] = " ".join(draft.text for draft in drafts)
        summary["words"] = count_words(summary["text"])
        summary["sentences"] = [report.sentence_record(task, choice) for choice in choices]
        summary["aspects"] = report.aspect_reports(task, drafts)
        if self.options.explain:
            summary["candidates"] = report.candidate_records(task, drafts)
        return summary

    def read(self, articles: Sequence[Article], after: Iterable[Article], notes: list[str]) -> Cluster:
        """The articles in the cluster's commonest language."""
        earlier = list(after)
        check_cluster(articles)
        check_cluster(earlier)
        articles, earlier = ([_with_language(article) for article in some] for some in (articles, earlier))
        language = Counter(map(_language, articles)).most_common(1)[0][0]
        if others := [article for article in (*articles, *earlier) if _language(article) != language]:
            codes = ", ".join(sorted(set(map(_language, others))))
            notes.append(f"Left out: {len(others)} of the articles, in {codes}. A summary has one language.")
        analyses, before = (
            list(self.extractor.analyse_all(article for article in some if _language(article) == language))
            for some in (articles, earlier)
        )
        rules = analyses[0].rules
        return Cluster(analyses, rules, Cluster(before, rules) if before else None)

    def category_of(self, cluster: Cluster, notes: list[str]) -> Category | None:
        if self.options.category:
            return category_named(cluster.rules, self.options.category)
        if not self.options.guided:
            return None
        # An update goes on with a story, whose kind the later articles alone may not show.
        if category := detect_category(cluster) or (cluster.earlier and detect_category(cluster.earlier)):
            return category
        cause = "No category fits" if cluster.rules.has_language else f"{cluster.rules.lang!r} has no rules"
        notes.append(f"{cause}, so the summary is unguided.")
        return None

    def task(self, cluster: Cluster, category: Category | None) -> Task:
        terms, stale = Terms(cluster), with_superseded_tolls(cluster)
        barred = dict.fromkeys(already_known(terms), _KNOWN) | dict.fromkeys(stale, _SUPERSEDED)
        return Task(
            cluster=cluster,
            terms=terms,
            aspects=AspectMatrix(terms, category, stale),
            readability=Readability(cluster, barred),
            timeline=Timeline(cluster),
            weights=self.weights,
            options=self.options,
            corpus=self._models.get(cluster.rules.lang.partition("-")[0]),
        )

    def _choices(self, task: Task, notes: list[str]) -> list[Choice]:
        """In reading order."""
        if not task.terms.stems:
            notes.append("The articles have no text.")
            return []
        method: Method = pkgutil.resolve_name(METHODS[self.options.method])
        if self.options.is_baseline:
            return method(task) or _nothing(task, notes)
        if not (choices := method(task)) and not _has_fit_sentence(task):
            lenient = replace(task, readability=task.readability.lenient())
            if not _only_scraps_are_new(task) and (choices := method(lenient)):
                notes.append("No sentence reads well out of its context, so these may not.")
        if not choices:
            return _nothing(task, notes)
        return reading_order(choices, task)

    @cached_property
    def _models(self) -> dict[str, NGramModel]:
        models: dict[str, NGramModel] = {}
        for article in map(_with_language, self._corpus):
            model = models.setdefault(_language(article), NGramModel())
            for sentence in self.extractor.analyse(article).document.sentences:
                model.add(sentence.words)
        return models


def _identified(articles: Iterable[Article]) -> list[Article]:
    members = [one if one.id else replace(one, id=str(number)) for number, one in enumerate(articles, 1)]
    if not members:
        raise NewsloomError("there are no articles to summarise.")
    return members


def _with_language(article: Article) -> Article:
    return article if article.lang else replace(article, lang=detect_language(article.text))


def _language(article: Article) -> str:
    return (article.lang or "").partition("-")[0]


def _has_fit_sentence(task: Task) -> bool:
    return any(not task.readability.fault(whole(passage)) for passage in task.cluster.passages)


def _only_scraps_are_new(task: Task) -> bool:
    faults = {task.readability.fault(whole(passage)) for passage in task.cluster.passages}
    return _KNOWN in faults and faults.isdisjoint({None, "needs the sentence before it", "too short"})


def _nothing(task: Task, notes: list[str]) -> list[Choice]:
    """Say why the summary is empty."""
    passages, budget = task.cluster.passages, task.options.words
    if _only_scraps_are_new(task):
        notes.append("Nothing is new: these articles repeat the earlier ones.")
        return []
    fit = [passage for passage in passages if not task.readability.fault(whole(passage))] or passages
    if (shortest := min(passage.length for passage in fit)) > budget:
        notes.append(f"No whole sentence fits in {budget} words: the shortest usable one has {shortest}.")
    else:
        notes.append(f"No sentence that can open a summary fits in {budget} words.")
    return []
