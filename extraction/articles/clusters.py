"""Articles that belong together."""

from collections.abc import Iterable, Sequence

from extraction.articles import limits
from extraction.articles.article import Article
from extraction.articles.rows import InputError


def by_cluster(articles: Iterable[Article]) -> dict[str, list[Article]]:
    """In order of first appearance. Articles that name no cluster share the empty name."""
    clusters: dict[str, list[Article]] = {}
    for article in articles:
        clusters.setdefault(article.cluster or "", []).append(article)
    return clusters


def check_cluster(articles: Sequence[Article]) -> None:
    """Refuse a cluster that is past the limits, before any work is spent on it."""
    characters = sum(len(article.text) for article in articles)
    if len(articles) > limits.CLUSTER_ARTICLES or characters > limits.CLUSTER_CHARACTERS:
        name = f"cluster {articles[0].cluster}" if articles[0].cluster else "the input"
        raise InputError(
            f"{name} has {len(articles):,} articles of {characters:,} characters, and one cluster may have "
            f"{limits.CLUSTER_ARTICLES:,} of {limits.CLUSTER_CHARACTERS:,}. "
            "Add --cluster to group a feed into stories."
        )
