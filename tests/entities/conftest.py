import pytest

from extraction import Article, Extractor


@pytest.fixture(scope="session")
def entities():
    extractor = Extractor()
    return lambda text, lang="en", title="": extractor.analyse(Article(text, lang=lang, title=title)).entities


@pytest.fixture(scope="session")
def entity(entities):
    """The first mention that is written as `written`."""

    def find(text, written, lang="en"):
        found = entities(text, lang)
        assert written in [each["text"] for each in found]
        return next(each for each in found if each["text"] == written)

    return find
