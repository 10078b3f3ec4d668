import pytest

from extraction import Article, Extractor

EXTRACTOR = Extractor()


@pytest.fixture
def analyse(request):
    """Reads a text as an article of Friday 19 March 2010, in the language that names the test's file."""
    lang = request.path.stem.removeprefix("test_")
    return lambda text: EXTRACTOR.analyse(Article(text, date="2010-03-19", lang=lang))
