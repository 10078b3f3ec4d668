"""Newsloom in a spaCy pipeline: `nlp.add_pipe("newsloom")`.

All that it stores on a `Doc` is plain data, so a `Doc` can be saved and can cross processes.
"""

import warnings
from collections.abc import Iterable, Iterator, Sequence
from itertools import tee
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc, Span
from spacy.util import filter_spans

from extraction.articles import Article
from extraction.pipeline import Analysis, Extractor

_SPAN_LAYERS = ("timexes", "entities", "events")
_ANY_LANGUAGE = "xx"


@Language.factory(
    "newsloom",
    default_config={
        "layers": list(_SPAN_LAYERS),
        "rules": [],
        "lang": None,
        "narrative": False,
        "set_ents": False,
    },
    assigns=["doc.spans", *(f"doc._.{layer}" for layer in _SPAN_LAYERS)],
)
def make_component(
    nlp: Language,
    name: str,
    layers: list[str],
    rules: list[str],
    lang: str | None,
    narrative: bool,
    set_ents: bool,
) -> "Component":
    return Component(layers, rules, lang or nlp.lang, narrative, set_ents)


class Component:
    def __init__(
        self, layers: Sequence[str], rules: Sequence[str], lang: str | None, narrative: bool, set_ents: bool
    ) -> None:
        self._extractor = Extractor(rules, narrative)
        self._layers, self._set_ents = tuple(layers), set_ents
        self._lang = None if lang == _ANY_LANGUAGE else lang
        _declare_extensions()

    def __call__(self, doc: Doc) -> Doc:
        return next(self.pipe([doc]))

    def pipe(self, docs: Iterable[Doc], batch_size: int = 0) -> Iterator[Doc]:
        """Batches are cut by their characters, whatever the `batch_size`."""
        _declare_extensions()  # a process that was spawned has none yet
        docs, read_ahead = tee(docs)
        articles = (Article(doc.text, date=doc._.published, lang=self._lang) for doc in read_ahead)
        for analysis, doc in zip(self._extractor.analyse_all(articles), docs, strict=True):
            yield self._annotate(doc, analysis)

    def _annotate(self, doc: Doc, analysis: Analysis) -> Doc:
        for note in analysis.notes:
            warnings.warn(note, stacklevel=2)
        record = analysis.record(self._layers)
        doc._.published = record["date"]
        for key in record.keys() & {*_SPAN_LAYERS, "periods", "totals"}:
            doc._.set(key, record[key])
        for layer in _SPAN_LAYERS:
            if layer in record:
                doc.spans[layer] = list(_spans(doc, layer, record[layer]))
        if self._set_ents:
            _add_ents(doc, (span for layer in ("timexes", "entities") for span in doc.spans.get(layer, ())))
        return doc


def _spans(doc: Doc, layer: str, items: Iterable[dict[str, Any]]) -> Iterator[Span]:
    """A span covers whole tokens of the pipeline's tokeniser; its item keeps the exact offsets."""
    for number, item in enumerate(items):
        place = str(item.get("geonameid", ""))
        span = doc.char_span(item["start"], item["end"], item["type"], place, alignment_mode="expand")
        if span is not None:
            span.id_ = f"{layer}/{number}"
            yield span


def _add_ents(doc: Doc, spans: Iterable[Span]) -> None:
    taken = {token.i for entity in doc.ents for token in entity}
    free = [span for span in spans if taken.isdisjoint(range(span.start, span.end))]
    doc.set_ents(filter_spans(free), default="unmodified")


def _item(span: Span) -> dict[str, Any] | None:
    layer, _, number = span.id_.partition("/")
    return span.doc._.get(layer)[int(number)] if layer in _SPAN_LAYERS else None


def _declare_extensions() -> None:
    for name in ("published", *_SPAN_LAYERS, "periods", "totals"):
        if not Doc.has_extension(name):
            Doc.set_extension(name, default=None)
    if not Span.has_extension("item"):
        Span.set_extension("item", getter=_item)
