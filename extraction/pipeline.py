"""From an article to its record. Each layer is computed when it is first asked for."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from extraction.articles import Article, article_size, detect_language
from extraction.batching import in_batches
from extraction.engine import Document, RuleSet, load_rules
from extraction.errors import NewsloomError, suggest

if TYPE_CHECKING:
    from extraction.entities import Entity, EntityFinder
    from extraction.events import Event, EventFinder
    from extraction.time import Period, TimeTagger, Timex

ALL_LAYERS = ("sentences", "timexes", "entities", "events")
DEFAULT_LAYERS = ALL_LAYERS[1:]


class _Language:
    """A rule set and the layers on it. They are imported late, so that none slows a run without it."""

    def __init__(self, rules: RuleSet) -> None:
        self.rules = rules

    @cached_property
    def time(self) -> "TimeTagger":
        from extraction.time import TimeTagger

        return TimeTagger(self.rules)

    @cached_property
    def entities(self) -> "EntityFinder":
        from extraction.entities import EntityFinder

        return EntityFinder(self.rules)

    @cached_property
    def events(self) -> "EventFinder":
        from extraction.events import EventFinder

        return EventFinder(self.rules)


class Analysis:
    """What the rules find in one article. For a language without rules, that is only its sentences."""

    def __init__(self, article: Article, document: Document, language: _Language, narrative: bool) -> None:
        self.article = article
        self.rules = language.rules
        self.document = document
        self._language, self._narrative = language, narrative

    @property
    def timexes(self) -> "list[Timex]":
        return self._times[0]

    @property
    def periods(self) -> "list[Period]":
        return self._times[1]

    @cached_property
    def entities(self) -> "list[Entity]":
        return self._language.entities.find(self.document) if self.rules.has_language else []

    @property
    def events(self) -> "list[Event]":
        return self._events[0]

    @property
    def totals(self) -> dict[str, int]:
        return self._events[1]

    @property
    def notes(self) -> list[str]:
        """What was not done, so that an empty layer is not taken for a finding."""
        if self.rules.has_language:
            return []
        lang = self.article.lang
        cause = (
            "The language could not be told"
            if lang == "und"
            else f"There are no rules for the language {lang!r}"
        )
        return [f"{cause}, so times, names and events were not looked for."]

    def record(self, layers: Iterable[str] = DEFAULT_LAYERS) -> dict[str, Any]:
        """The article's record, as `extract --format jsonl` writes it."""
        wanted = set(layers)
        for layer in sorted(wanted.difference(ALL_LAYERS)):
            raise NewsloomError(
                f"unknown layer {layer!r}. " + suggest(layer, ALL_LAYERS, f"Use {', '.join(ALL_LAYERS)}.")
            )
        article = self.article
        record: dict[str, Any] = {"id": article.id, "lang": article.lang}
        record["date"] = article.date.isoformat() if article.date else None
        if self.notes and wanted != {"sentences"}:
            record["notes"] = self.notes
        if "sentences" in wanted:
            record["sentences"] = [
                {"start": sentence.start, "end": sentence.end}
                | ({"in": "title"} if sentence.in_title else {})
                for sentence in self.document.sentences
            ]
        if "timexes" in wanted:
            record |= {"timexes": self.timexes, "periods": self.periods}
        if "entities" in wanted:
            record["entities"] = self.entities
        if "events" in wanted:
            record |= {"events": self.events, "totals": self.totals}
        return record

    def _repr_html_(self) -> str:
        from extraction.output import html

        return html.notebook_html(html.article_html(DEFAULT_LAYERS, self))

    @cached_property
    def _times(self) -> "tuple[list[Timex], list[Period]]":
        if not self.rules.has_language:
            return [], []
        return self._language.time.tag(self.document, self.article.date, self._narrative)

    @cached_property
    def _events(self) -> "tuple[list[Event], dict[str, int]]":
        if not self.rules.has_language:
            return [], {}
        return self._language.events.find(self.document, self.article.date, self.timexes, self.entities)


class Extractor:
    """Reads articles in any language. Keep one for many articles: it gets faster as it remembers words.

    `rules` are overlay folders. `narrative` is for histories, whose own date says nothing.
    """

    def __init__(self, rules: Iterable[str | Path] = (), narrative: bool = False) -> None:
        self.overlays = (Path(rules),) if isinstance(rules, str | Path) else tuple(map(Path, rules))
        self.narrative = narrative
        self._languages: dict[str, _Language] = {}

    def __reduce__(self) -> tuple[type["Extractor"], tuple[object, ...]]:
        return type(self), (self.overlays, self.narrative)

    def rules_for(self, lang: str) -> RuleSet:
        return self._language(lang).rules

    def analyse(self, article: Article) -> Analysis:
        """The language is detected if the article names none."""
        return next(self.analyse_all([article]))

    def analyse_all(self, articles: Iterable[Article]) -> Iterator[Analysis]:
        """Like `analyse` for each in turn, but faster, since they are read in batches."""
        for batch in in_batches(articles, article_size):
            by_language: dict[str, list[tuple[int, Article]]] = {}
            for number, article in enumerate(batch):
                lang = article.lang or detect_language(article.text, article.title)
                named = article if article.lang else replace(article, lang=lang)
                by_language.setdefault(lang, []).append((number, named))
            analyses = {}
            for lang, numbered in by_language.items():
                language = self._language(lang)
                documents = language.rules.read_all([(a.text, a.title) for _, a in numbered])
                for (number, article), document in zip(numbered, documents, strict=True):
                    analyses[number] = Analysis(article, document, language, self.narrative)
            yield from map(analyses.pop, range(len(batch)))

    def _language(self, lang: str) -> _Language:
        if lang not in self._languages:
            self._languages[lang] = _Language(load_rules(lang, self.overlays))
        return self._languages[lang]
