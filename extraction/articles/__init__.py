"""Articles, and reading them from users' files."""

from extraction.articles.article import Article
from extraction.articles.options import ReadOptions
from extraction.articles.reader import InputError, read_articles

__all__ = ["Article", "InputError", "ReadOptions", "read_articles"]
