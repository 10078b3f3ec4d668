"""The unit of input."""

import datetime
from dataclasses import dataclass

from extraction.articles.dates import YEARS, parse_day


@dataclass(frozen=True, slots=True)
class Article:
    text: str
    id: str = ""
    title: str = ""
    date: datetime.date | None = None
    lang: str | None = None
    cluster: str | None = None

    def __post_init__(self) -> None:
        """A date may come from Python as a string or with a time of day."""
        if self.date is not None and (type(self.date) is not datetime.date or self.date.year not in YEARS):
            object.__setattr__(self, "date", parse_day(str(self.date)))


def article_size(article: Article) -> int:
    return len(article.text) + len(article.title)
