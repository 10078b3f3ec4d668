import datetime

import pytest

from extraction import Article, Extractor


@pytest.fixture(scope="session")
def read():
    """Analyses a text, by default as English news of Friday 19 March 2010."""
    extractors = {narrative: Extractor(narrative=narrative) for narrative in (False, True)}

    def read(text, date="2010-03-19", lang="en", narrative=False, title=""):
        day = date and datetime.date.fromisoformat(date)
        return extractors[narrative].analyse(Article(text, title=title, date=day, lang=lang))

    return read


@pytest.fixture(scope="session")
def values(read):
    return lambda text, **options: [timex["val"] for timex in read(text, **options).timexes]
