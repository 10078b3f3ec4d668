"""From a cluster of articles to its summary."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from dataclasses import replace
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from extraction import Article, Extractor, NewsloomError
from extraction.articles import check_cluster, detect_language
from summariser import report
from summariser.aspects.detection import detect_category
from summariser.aspects.matrix import AspectMatrix
from summariser.aspects.schema import Category, category_named
from summariser.cluster import Cluster
from summariser.compression.ngrams import NGramModel
from summariser.compression.protection import knows_negations
from summariser.methods import Task
from summariser.options import Options
from summariser.readability import KNOWN, Readability
from summariser.records import Summary
from summariser.repeats import already_known
from summariser.selection import select
from summariser.terms.index import Terms
from summariser.timeline import Timeline
from summariser.tolls import judge_tolls
from summariser.weights import load_weights, shipped_weights


class Request(NamedTuple):
    """One cluster to summarise, for a reader who has seen the articles `after`."""

    articles: Sequence[Article]
    after: Sequence[Article] = ()
    id: str = ""  # by default, the articles' `cluster`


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
        """A summariser that shares this one's rules."""
        other = copy(self)
        other.options = replace(self.options, **changes)
        if other.options.weights != self.options.weights:
            other.weights = (
                load_weights(other.options.weights) if other.options.weights else shipped_weights()
            )
        return other

    def summarise(self, articles: Iterable[Article], after: Iterable[Article] = (), id: str = "") -> Summary:
        """Summarise one cluster, for a reader who has seen the articles `after`."""
        return next(self.summarise_all([Request(list(articles), list(after), id)]))

    def summarise_all(self, requests: Sequence[Request]) -> Iterator[Summary]:
        """Like `summarise` for each in turn, but faster, since small clusters are read together."""
        requests = [request._replace(articles=_identified(request.articles)) for request in requests]
        for request, (task, notes) in zip(requests, self.tasks(requests), strict=True):
            name = request.id or request.articles[0].cluster or ""
            yield report.summary_record(name, request.articles, task, select(task, notes), notes)

    def tasks(self, requests: Sequence[Request]) -> Iterator[tuple[Task, list[str]]]:
        """All that a method needs of each cluster, with notes for the reader."""
        usable = [_in_one_language(request) for request in requests]
        analyses = self.extractor.analyse_all(a for one, _ in usable for a in (*one.articles, *one.after))
        for request, notes in usable:
            own, earlier = (list(islice(analyses, len(some))) for some in (request.articles, request.after))
            rules = own[0].rules
            cluster = Cluster(own, rules, Cluster(earlier, rules) if earlier else None)
            task = self._task(cluster, self._category(cluster, notes))
            if self.options.compress and not knows_negations(rules):
                notes.append(f"Nothing was cut, since no rules list the negations of {rules.lang!r}.")
                task = replace(task, options=replace(self.options, compress=False))
            yield task, notes

    def _category(self, cluster: Cluster, notes: list[str]) -> Category | None:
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

    def _task(self, cluster: Cluster, category: Category | None) -> Task:
        terms, tolls = Terms(cluster), judge_tolls(cluster)
        barred = dict.fromkeys(already_known(terms), KNOWN) | tolls.barred
        return Task(
            cluster=cluster,
            terms=terms,
            aspects=AspectMatrix(terms, category, tolls.barred),
            readability=Readability(cluster, barred),
            timeline=Timeline(cluster),
            current_tolls=tolls.current,
            weights=self.weights,
            options=self.options,
            corpus=self._models.get(cluster.language),
        )

    @cached_property
    def _models(self) -> dict[str, NGramModel]:
        models: dict[str, NGramModel] = {}
        for analysis in self.extractor.analyse_all(self._corpus):
            model = models.setdefault(_language(analysis.article), NGramModel())
            for sentence in analysis.document.sentences:
                model.add(sentence.words)
        return models


def _identified(articles: Iterable[Article]) -> list[Article]:
    return [one if one.id else replace(one, id=str(number)) for number, one in enumerate(articles, 1)]


def _in_one_language(request: Request) -> tuple[Request, list[str]]:
    """The articles in the cluster's commonest language, and a note of any others."""
    if not request.articles:
        raise NewsloomError("there are no articles to summarise.")
    check_cluster(request.articles)
    check_cluster(request.after)
    articles, after = ([_with_language(one) for one in some] for some in (request.articles, request.after))
    language = Counter(map(_language, articles)).most_common(1)[0][0]
    notes = []
    if others := [_language(one) for one in (*articles, *after) if _language(one) != language]:
        codes = ", ".join(sorted(set(others)))
        notes.append(f"Left out: {len(others)} of the articles, in {codes}. A summary has one language.")
    articles, after = ([one for one in some if _language(one) == language] for some in (articles, after))
    return Request(articles, after), notes


def _with_language(article: Article) -> Article:
    return article if article.lang else replace(article, lang=detect_language(article.text, article.title))


def _language(article: Article) -> str:
    return (article.lang or "").partition("-")[0]
