import datetime

import pytest

from extraction import Article, Extractor
from extraction.fusion import fuse, read_reports


@pytest.fixture(scope="session")
def reports():
    """Reads (day of May 2024, text) pairs, as the articles a, b, c and so on."""
    extractor = Extractor()

    def read(*dated):
        articles = [
            Article(id=chr(ord("a") + n), text=text, lang="en", date=day and datetime.date(2024, 5, day))
            for n, (day, text) in enumerate(dated)
        ]
        return list(read_reports(extractor, articles))

    return read


@pytest.fixture(scope="session")
def fused(reports):
    return lambda *dated: fuse(reports(*dated))
