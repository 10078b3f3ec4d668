"""Articles, and reading them from users' files."""

from extraction.articles.article import Article
from extraction.articles.clusters import check_cluster
from extraction.articles.languages import detect_language
from extraction.articles.options import ReadOptions
from extraction.articles.reader import read_articles
from extraction.articles.rows import InputError

__all__ = ["Article", "InputError", "ReadOptions", "check_cluster", "detect_language", "read_articles"]
