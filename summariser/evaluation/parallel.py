"""A parallel corpus: the same articles, under the same ids, in several languages."""

from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from extraction import Article, NewsloomError, Sentence, load_rules
from summariser.evaluation.alignment import Link, align
from summariser.evaluation.records import plain_name
from summariser.evaluation.words import language_of


class Position(NamedTuple):
    article: str
    number: int  # of a sentence, from 1; the title is not counted


class ParallelCorpus:
    def __init__(self, articles: Iterable[Article], rules: Sequence[str | Path] = ()) -> None:
        rules_of = cache(lambda lang: load_rules(lang, rules))
        self._sentences: dict[tuple[str, str], Sequence[Sentence]] = {}
        self._links: dict[tuple[str, str, str], list[Link]] = {}
        for article in articles:
            key = plain_name(article.id), language_of(article.lang or "")
            if key in self._sentences:
                raise NewsloomError(f"there are two articles {article.id!r} in {key[1]}.")
            self._sentences[key] = rules_of(article.lang).read(article.text).sentences
        self.ids = list(dict.fromkeys(name for name, _ in self._sentences))
        self.langs = list(dict.fromkeys(lang for _, lang in self._sentences))

    def has(self, article: str, lang: str) -> bool:
        return (article, lang) in self._sentences

    def sentences(self, article: str, lang: str) -> Sequence[Sentence]:
        if not self.has(article, lang):
            raise NewsloomError(f"there is no article {article!r} in {lang}. Translations must share an id.")
        return self._sentences[article, lang]

    def links(self, article: str, source: str, target: str) -> list[Link]:
        if source > target:  # one alignment serves both directions
            return [Link(link.target, link.source) for link in self.links(article, target, source)]
        key = article, source, target
        if key not in self._links:
            sides = [[sentence.text for sentence in self.sentences(article, lang)] for lang in key[1:]]
            try:
                self._links[key] = align(*sides)
            except NewsloomError as error:
                raise NewsloomError(f"{article}: {error}") from error
        return self._links[key]

    def counterparts(self, position: Position, source: str, target: str) -> set[Position]:
        """The sentences that translate one, in whole or in part. None, if the translator left it out."""
        if source == target:
            return {position}
        return {
            Position(position.article, index + 1)
            for link in self.links(position.article, source, target)
            if position.number - 1 in link.source
            for index in link.target
        }
