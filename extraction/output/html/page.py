"""What surrounds the results: the page with its style, script and controls."""

import base64
import hashlib
from collections.abc import Callable
from pathlib import Path

from extraction.output.format import Format, Result
from extraction.output.html.elements import Html, tag


def page_format(title: str, render: Callable[[Result], str]) -> Format[Result]:
    style, script = _asset("page.css") + _asset("items.css"), _asset("page.js")
    # The browser itself then refuses any request, and any script but this one.
    policy = f"default-src 'none'; img-src data:; style-src '{_hash(style)}'; script-src '{_hash(script)}'"
    head = _asset("head.html").format(policy=policy, title=title, style=style)
    return Format(render, head, "\n", f"\n</main>\n<script>{script}</script>\n</body>\n</html>\n")


def notebook_html(item: Html) -> str:
    """One result, for `_repr_html_`. The style reaches nothing outside it."""
    return tag("div", Html(f"<style>{_asset('items.css')}</style>"), item, class_="newsloom")


def _asset(name: str) -> str:
    return Path(__file__).with_name(name).read_text(encoding="utf-8")


def _hash(source: str) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()
