"""The pairs of features whose products the regressions weigh, beside the features themselves."""


def _products(firsts: str, seconds: str) -> list[str]:
    return [f"{first}*{second}" for first in firsts.split() for second in seconds.split()]


_SHARED = [
    *_products(
        "budget few_articles cohesion update",
        "log_articles log_sentences leads openings earliest titles last_seen",
    ),
    *_products("incident issue", "log_articles leads earliest first_seen aspects victims quoted"),
    "known*log_articles",
]
WORD_PRODUCTS = [
    *_SHARED,
    *_products("stop", "log_articles log_sentences listed"),
    *_products("incident issue", "person place number"),
    "background*log_articles",
]
BIGRAM_PRODUCTS = [
    *_SHARED,
    *_products("stop_words", "log_articles listed"),
    *_products("update", "lighter_word mean_context"),
    "lighter_word*log_articles",
]
