"""The articles to learn from."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice

from extraction.articles import Article
from extraction.command import Run, warn
from extraction.engine import RuleSet, load_rules
from extraction.engine.folders import language_layers
from extraction.errors import NewsloomError
from extraction.workbench.notation import counted

_SAMPLE = 50


def texts_of(run: Run) -> tuple[RuleSet, Iterator[Article]]:
    """The articles of one language: that of --lang, or else of most of the first ones."""
    if run.args.scheduler:
        raise NewsloomError("learning runs in one process. Leave out --scheduler.")
    articles = run.articles()
    first = list(islice(articles, _SAMPLE))
    lang = run.args.lang or Counter(str(article.lang) for article in first).most_common(1)[0][0]
    return load_rules(lang, run.args.rules), _in_language(chain(first, articles), language_layers(lang)[0])


def _in_language(articles: Iterator[Article], lang: str) -> Iterator[Article]:
    others = 0
    for article in articles:
        if str(article.lang).partition("-")[0] == lang:
            yield article
        else:
            others += 1
    if others:
        warn(f"left out as not in {lang}: {counted(others, 'article')}.")
