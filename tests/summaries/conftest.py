import datetime

import pytest

from extraction import BUILT_IN, Article
from extraction.articles import read_articles
from summariser import Request, Summariser


@pytest.fixture(scope="session")
def summariser():
    return Summariser()


@pytest.fixture(scope="session")
def ferry():
    return list(read_articles(str(BUILT_IN / "examples/cluster/articles.jsonl")))


@pytest.fixture(scope="session")
def later():
    return list(read_articles(str(BUILT_IN / "examples/cluster/later.jsonl")))


@pytest.fixture(scope="session")
def news():
    """Articles of consecutive days from Wednesday, 13 March 2024."""

    def make(*texts, lang="en", day=13):
        return [
            Article(text, f"a{n}", date=datetime.date(2024, 3, n), lang=lang)
            for n, text in enumerate(texts, day)
        ]

    return make


@pytest.fixture(scope="session")
def summarise(summariser):
    return lambda articles, after=(), **options: summariser.with_options(**options).summarise(articles, after)


@pytest.fixture(scope="session")
def task(summariser):
    def make(articles, after=(), **options):
        return next(summariser.with_options(**options).tasks([Request(articles, after)]))[0]

    return make
