"""The pairs of features whose products the regressions weigh, beside the features themselves."""

_OF_CLUSTER = ("budget", "few_articles", "cohesion", "update")
_BY_CLUSTER = ("log_articles", "log_sentences", "leads", "openings", "earliest", "titles", "last_seen")
_SHARED = [f"{cluster}*{term}" for cluster in _OF_CLUSTER for term in _BY_CLUSTER] + ["known*log_articles"]

WORD_PRODUCTS = (
    *_SHARED,
    "stop*log_articles",
    "stop*listed",
    "stop*log_sentences",
    "background*log_articles",
)
BIGRAM_PRODUCTS = (
    *_SHARED,
    "stop_words*log_articles",
    "stop_words*listed",
    "lighter_word*log_articles",
    "update*lighter_word",
    "update*mean_context",
)
