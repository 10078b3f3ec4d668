"""A summary's articles on its page, with a place to land for each link into them."""

import hashlib
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from extraction import Article
from extraction.output import Mark
from extraction.output.html import Html, marked, tag
from extraction.output.wording import dotted


class Sources:
    def __init__(self, cluster: str, articles: Sequence[Article]) -> None:
        self._articles = articles
        self._prefix = "s" + hashlib.sha256(cluster.encode()).hexdigest()[:10]  # a page holds many clusters
        self._positions: defaultdict[str, list[int]] = defaultdict(list)
        for position, article in enumerate(articles):
            self._positions[article.id].append(position)
        self._marks: defaultdict[int, dict[str, Mark]] = defaultdict(dict)

    def link(self, span: Mapping[str, Any], kind: str = "source") -> str:
        """The address of a span, which `html` will then mark; empty if its article is not here."""
        start, end = span["start"], span["end"]
        positions = self._positions.get(span["article"])
        if not positions:
            return ""
        words = set(span["text"].split())  # which tell apart articles that were given one id
        position = max(
            positions, key=lambda n: len(words.intersection(self._articles[n].text[start:end].split()))
        )
        anchor = f"{self._prefix}-{position}-{start}-{end}"
        self._marks[position].setdefault(anchor, Mark(start, end, kind, anchor=anchor))
        return f"#{anchor}"

    def html(self) -> Html | None:
        if not self._articles:
            return None
        articles = [self._article(position, article) for position, article in enumerate(self._articles)]
        return tag(
            "details",
            tag("summary", f"Sources ({len(articles)})"),
            articles,
            open="open" * (len(articles) <= 20),
        )

    def _article(self, position: int, article: Article) -> Html:
        marks = sorted(self._marks[position].values(), key=lambda mark: (mark.start, -mark.end))
        return tag(
            "details",
            tag(
                "summary",
                tag("bdi", article.title or article.id),
                " ",
                tag("small", dotted(article.date, article.title and article.id)),
            ),
            tag("div", marked(article.text, marks), class_="text", dir="auto", lang=article.lang),
            class_="source",
        )
