"""Articles, and reading them from users' files."""

from extraction.articles.article import Article

__all__ = ["Article"]
