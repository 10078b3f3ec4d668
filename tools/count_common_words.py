"""Write a language's COMMON_WORD list from news in that language.

    python -m tools.count_common_words LANG ARTICLES.jsonl.gz... [--size N] [--after WORD...] [--also FORM...]

A word is common if it is seldom capitalised inside a sentence. Where nouns have capitals, `--after`
adds those that often follow an article. In a script without capitals, `--also` keeps the words that
the news also has with an affix that names do not take.
"""

import argparse
import gzip
import json
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from tools.lexicon_files import word_entries, write_lexicon

WORD = re.compile(r"(?<![\w'’@/.])[^\W\d_]{2,}(?!\w)")
INNER_WORD = re.compile(r"(?<=[^\W\d_] )[^\W\d_]{2,}(?!\w)")
LEAST_ARTICLES = 2
LEAST_SHARE = 0.2
LEAST_RELATED_SHARE = 0.01


def texts(paths: list[Path]) -> Iterator[str]:
    for path in paths:
        with gzip.open(path, "rt", encoding="utf-8") as lines:
            yield from (json.loads(line)["text"] for line in lines)


def lower_case_words(paths: list[Path]) -> list[str]:
    """Words that more articles write in lower case than with a capital of their own, commonest first."""
    lower: Counter[str] = Counter()
    capitalised: Counter[str] = Counter()
    for text in texts(paths):
        lower.update({word for word in WORD.findall(text) if word.islower()})
        capitalised.update({word.lower() for word in INNER_WORD.findall(text) if word.istitle()})
    ranked = sorted(lower, key=lambda word: (-lower[word], word))
    return [word for word in ranked if lower[word] >= max(LEAST_ARTICLES, capitalised[word] / 2)]


def words_after(paths: list[Path], articles: list[str]) -> list[str]:
    """Capitalised words that often follow one of the articles, with or without a word between."""
    phrase = re.compile(rf"\b(?i:{'|'.join(articles)}) (?:[^\W\dA-ZÄÖÜ]+e[mnrs]? )?([^\W\d_]+)(?![\w-])")
    everywhere: Counter[str] = Counter()
    after_article: Counter[str] = Counter()
    for text in texts(paths):
        everywhere.update(WORD.findall(text))
        after_article.update(word for word in phrase.findall(text) if word.istitle())
    return [
        word.lower()
        for word, count in after_article.items()
        if count >= LEAST_SHARE * everywhere[word] >= LEAST_SHARE * LEAST_ARTICLES
    ]


def words_with_affixes(paths: list[Path], forms: list[str]) -> list[str]:
    """Both words of each pair that a form such as `{}s` relates, or `un{}:re{}`; commonest first."""
    counts = Counter(word for text in texts(paths) for word in set(WORD.findall(text)))
    found = set()
    for form in forms:
        one, _, other = form.rpartition(":")
        prefix, _, suffix = (one or "{}").partition("{}")
        for word, count in counts.items():
            if word.startswith(prefix) and word.endswith(suffix):
                related = other.format(word.removeprefix(prefix).removesuffix(suffix))
                if counts[related] >= max(1, count * LEAST_RELATED_SHARE):
                    found |= {word, related}
    return sorted(found, key=lambda word: (-counts[word], word))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lang")
    parser.add_argument("articles", nargs="+", type=Path)
    parser.add_argument("--size", type=int, default=12_000)
    parser.add_argument("--after", nargs="+", metavar="WORD")
    parser.add_argument("--also", nargs="+", metavar="FORM")
    args = parser.parse_args()
    words = words_with_affixes(args.articles, args.also) if args.also else lower_case_words(args.articles)
    words = words[: args.size] + (words_after(args.articles, args.after) if args.after else [])
    options = "".join(
        f" --{name} {' '.join(value)}" for name in ("after", "also") if (value := vars(args)[name])
    )
    origin = f"Generated from word counts in news by tools/count_common_words.py --size {args.size}{options}."
    write_lexicon(args.lang, "common_words", origin, "COMMON_WORD:\n" + word_entries(words))
    print(f"{len(words):,} words")


if __name__ == "__main__":
    main()
