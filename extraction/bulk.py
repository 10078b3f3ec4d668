"""Many articles at once, from Python."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

from extraction.articles import Article, article_size
from extraction.parallel import ordered_map
from extraction.pipeline import DEFAULT_LAYERS, Extractor


def extract_records(
    articles: Iterable[Article],
    extractor: Extractor | None = None,
    layers: Iterable[str] = DEFAULT_LAYERS,
    jobs: int | None = 1,
    scheduler: str | None = None,
) -> Iterator[dict[str, Any]]:
    """Each article's record, in order. `jobs=None` uses all cores; `scheduler` is a Dask address."""
    extractor = extractor or Extractor()
    records = partial(_records, extractor, tuple(layers))
    return ordered_map(records, articles, article_size, jobs, scheduler, extractor.overlays)


def _records(
    extractor: Extractor, layers: tuple[str, ...], articles: list[Article]
) -> Iterator[dict[str, Any]]:
    return (analysis.record(layers) for analysis in extractor.analyse_all(articles))
