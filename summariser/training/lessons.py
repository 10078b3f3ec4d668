"""Clusters with reference summaries, and the files that hold them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from extraction import Article, NewsloomError
from extraction.articles import InputError, parse_day
from summariser.evaluation.records import Record, read_records


@dataclass(frozen=True)
class Lesson:
    """What people wrote of `articles`, for a reader who has seen those `after`."""

    id: str
    articles: Sequence[Article]
    references: Sequence[str]
    after: Sequence[Article] = ()
    words: int = 100
    category: str | None = None
    corpus: str = ""  # for reports
    topic: str = ""  # lessons that share one are never on both sides of a test; by default the id

    def __post_init__(self) -> None:
        object.__setattr__(self, "topic", self.topic or self.id)


def read_lessons(path: str | Path, lang: str | None = None) -> list[Lesson]:
    """From a gold file of `summarise evaluate`. A cluster with an update gives two lessons."""
    lessons = [one for record in read_records(path) for one in _lessons(record, Path(path).stem, lang)]
    if not lessons:
        raise NewsloomError(f'{path}: no cluster has "references" or "update_references".')
    return lessons


def _lessons(record: Record, corpus: str, lang: str | None) -> Iterator[Lesson]:
    first, update = record.texts("references"), record.texts("update_references")
    if not first and not update:
        return
    name, category = record.name("id"), record.name("category", "") or None
    words = record.count("words") or max(len(text.split()) for text in (*first, *update))
    articles = _articles(record, "articles", record.lang(lang))
    topic = record.name("topic", name)
    if first:
        yield Lesson(name, articles, first, (), words, category, corpus, topic)
    if update:
        later = _articles(record, "update_articles", record.lang(lang))
        yield Lesson(name, later, update, articles, words, category, f"{corpus} update", topic)


def _articles(record: Record, key: str, lang: str | None) -> list[Article]:
    articles = []
    for number, part in enumerate(record.parts(key), 1):
        try:
            date = parse_day(part.text("date")) if part.get("date") else None
        except InputError as error:
            part.refuse(str(error))
        title = part.text("title") if part.get("title") else ""
        articles.append(Article(part.text("text"), part.name("id", str(number)), title, date, lang))
    if not any(character.isalnum() for article in articles for character in article.text):
        record.refuse(f'"{key}" has no article with text')
    return articles
