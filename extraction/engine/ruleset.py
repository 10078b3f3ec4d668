"""A language's rules, loaded and ready to read text."""

import gc
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from extraction.engine.cache import cached
from extraction.engine.document import Document
from extraction.engine.folders import RuleFile, digest, language_layers, rule_files
from extraction.engine.program import Program
from extraction.text.tokeniser import Tokeniser

if TYPE_CHECKING:  # what needs NumPy is imported late, so that --help does without it
    from extraction.engine.reader import Reader

MOST_REMEMBERED = 1_200_000  # some 500 MB; past this, all caches are dropped before the next batch


class RuleSet:
    def __init__(self, program: Program) -> None:
        from extraction.engine.lexicon import Lexicon
        from extraction.engine.splitter import WordSplitter

        self.program = program
        self.lang = program["lang"]
        self.has_language = program["has_language"]
        self.signature = program["signature"]
        self.settings = program["settings"]
        text = self.settings["text"]
        self._tokeniser = Tokeniser(self.lang.partition("-")[0], text, program["spacy"])
        self.fold = self._tokeniser.fold
        self.stop_words = frozenset(map(self.fold, program["spacy"]["stop_words"]))
        self.lexicon = Lexicon(program)
        splits = any(map(text.get, ("prefixes", "suffixes", "compounds")))
        self._splitter = WordSplitter(program, self.lexicon, self.fold) if splits else None
        self._reader = self._new_reader()

    def read(self, text: str, title: str = "") -> Document:
        return self.read_all([(text, title)])[0]

    def read_all(self, texts: Sequence[tuple[str, str]]) -> list[Document]:
        """Read texts, each with its title, as one batch. It stays in memory while any of them does."""
        if len(self._reader) > MOST_REMEMBERED:
            self._reader = self._new_reader()
            gc.collect()  # the old caches hold cycles, and are too old for the collector's usual rounds
        return self._reader.read(texts)

    def where(self, *keys: str) -> str:
        """The file and line of a setting, or of the nearest setting around it."""
        paths = ("/".join(keys[:depth]) for depth in range(len(keys), 0, -1))
        return next(filter(None, map(self.program["origins"].get, paths)), "grammars")

    def _new_reader(self) -> "Reader":
        from extraction.engine.reader import Reader

        return Reader(self.program, self._tokeniser, self._splitter, self.lexicon, self.stop_words)


def load_rules(lang: str, overlays: Iterable[str | Path] = ()) -> RuleSet:
    """The built-in rules of a language with the overlays on top. Raises `RuleError` if any is broken."""
    layers, folders = language_layers(lang), [Path(overlay) for overlay in overlays]
    files = rule_files(["common", *layers], folders)
    if inheriting := [file for file in files if b"inherits" in file.content.replace(b"\0", b"")]:
        inherited = cached(f"inherits {_signature(inheriting)}", lambda: _inherited(inheriting))
        files = rule_files(list(dict.fromkeys(["common", *inherited, *layers])), folders)
    signature = _signature(files)
    key = " ".join([*layers, signature, *(ascii(file.name) for file in files)])
    return RuleSet(cached(key, lambda: _compile(layers, files, signature)))


def _signature(files: list[RuleFile]) -> str:
    return digest(file.content for file in files)[:12]


# The compiler imports Lark and PyYAML, which a start from the cache does without.
def _inherited(files: list[RuleFile]) -> list[str]:
    from extraction.engine.compiler import inherited_layers

    return inherited_layers(files)


def _compile(layers: list[str], files: list[RuleFile], signature: str) -> Program:
    from extraction.engine.compiler import compile_rules

    return compile_rules(layers, files, signature)
