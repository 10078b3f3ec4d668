"""Articles, and reading them from users' files."""

from extraction.articles.article import Article, article_size
from extraction.articles.clusters import by_cluster, check_cluster
from extraction.articles.columns import FIELDS
from extraction.articles.dates import parse_day
from extraction.articles.files import input_files
from extraction.articles.formats import INPUT_FORMATS
from extraction.articles.languages import detect_language, language_code
from extraction.articles.options import ReadOptions
from extraction.articles.reader import read_articles
from extraction.articles.rows import InputError

__all__ = [
    "FIELDS",
    "INPUT_FORMATS",
    "Article",
    "InputError",
    "ReadOptions",
    "article_size",
    "by_cluster",
    "check_cluster",
    "detect_language",
    "input_files",
    "language_code",
    "parse_day",
    "read_articles",
]
