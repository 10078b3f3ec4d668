"""Cutting the clitics and compounds that a language declares out of words that no lexicon has."""

from collections.abc import Callable
from functools import lru_cache

from extraction.engine.lexicon import Lexicon
from extraction.engine.program import Program, Reading
from extraction.text.word_parts import Clitics, compound_parts


class WordSplitter:
    def __init__(self, program: Program, lexicon: Lexicon, fold: Callable[[str], str]) -> None:
        text = program["settings"]["text"]
        self._lexicon = lexicon
        self._ignored = frozenset(text.get("ignored_in_cutting", ()))
        self._in_phrases = {
            word
            for phrase in lexicon.phrases
            if self._count(lexicon.of_form(phrase))
            for word in phrase.split()
        }
        self._is_known = lru_cache(1 << 16)(self._look_up)
        prefixes, suffixes = (tuple(map(fold, text.get(key, ()))) for key in ("prefixes", "suffixes"))
        contractions = {fold(written): fold(full) for written, full in text.get("contractions", {}).items()}
        self._clitics = Clitics(prefixes, suffixes, contractions, self._is_known)
        self.restored = self._clitics.restored
        classes = text.get("compounds", ())
        wanted = {index for index, reading in enumerate(lexicon.readings) if reading[0] in classes}
        forms = program["forms"].items() if wanted else ()
        self._parts = {form.strip() for form, readings in forms if not wanted.isdisjoint(readings)}
        self._openings = {part[:2] for part in self._parts}
        self.parts_of = lru_cache(16)(self._cut)  # a word that is cut is asked about twice in a row

    def _cut(self, word: str) -> list[str] | None:
        is_compound = word[:2] in self._openings or word[:1] in self._openings
        if not (is_compound or self._clitics.may_cut(word)) or self._is_known(word):
            return None
        return (is_compound and compound_parts(word, self._parts)) or self._clitics.cut(word)

    def _look_up(self, word: str) -> bool:
        return word in self._in_phrases or self._count(self._lexicon.of_word(word))

    def _count(self, readings: list[Reading]) -> bool:
        return any(reading[0] not in self._ignored for reading in readings)
