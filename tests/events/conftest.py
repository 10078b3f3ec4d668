from datetime import date

import pytest

from extraction import Article, Extractor

FILLER = " ".join(
    f"The council will discuss the {topic} at its next meeting, and a vote is expected before the summer."
    for topic in ("budget", "harbour", "library", "ring road", "parks", "schools", "rates", "market", "tram")
)


@pytest.fixture(scope="session")
def read():
    """Analyses an English article of Friday 2010-03-19. `...` stands for nine sentences on other things."""
    extractor = Extractor()

    def analyse(text, title=""):
        article = Article(text=text.replace("...", FILLER), title=title, lang="en", date=date(2010, 3, 19))
        return extractor.analyse(article)

    return analyse
