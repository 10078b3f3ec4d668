"""Finding lexicon entries: whole words by look-up, phrases and wildcards by Aho-Corasick."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from operator import itemgetter

import ahocorasick
import numpy as np
import re2

from extraction.engine.program import Program, Reading

# What an entry demands of a token, and the cases that meet it: lower, title, upper, none ("-").
# Capital letters are the same cases in a paragraph where they say nothing.
CASE_ACCEPTS = {"-": "ltuLTU-", "T": "tuTU-", "U": "uU-", "l": "lLTU-", "t": "tTU-"}

_MARKED = 5  # letters
_PAIRS = 1 << 20
_value = itemgetter(1)


def case_of(token: str) -> str:
    if token.islower():
        return "l"
    letters = token.lstrip("'’")
    if letters.isupper() and sum(map(str.isupper, letters)) > 1:
        return "u"
    return "t" if letters[:1].istitle() else "-" if token.lower() == token else "l"


@lru_cache(4096)
def case_fits(demands: str, cases: str) -> bool:
    return all(case in CASE_ACCEPTS[demand] for demand, case in zip(demands, cases, strict=False))


class Lexicon:
    def __init__(self, program: Program) -> None:
        self.readings = program["readings"]
        self._forms = forms = program["forms"]
        self._wildcards = ahocorasick.Automaton()
        self._phrases = ahocorasick.Automaton()
        self.phrases: list[str] = []
        for form in forms:
            if " " in form[1:-1]:
                self._phrases.add_word(form, len(self.phrases))
                self.phrases.append(form)
            elif form[0] != " " or form[-1] != " ":
                self._wildcards.add_word(form, form)
        self._wildcards.make_automaton()
        self._phrases.make_automaton()
        phrases = [form.split() for form in self.phrases]
        self.phrase_lengths = np.array([len(words) for words in phrases], np.int64)
        stems = [words[0] for form, words in zip(self.phrases, phrases, strict=True) if form[0] != " "]
        self._tail = min([_MARKED, *map(len, stems)])
        stems = [words[-1] for form, words in zip(self.phrases, phrases, strict=True) if form[-1] != " "]
        self._head = min([_MARKED, *map(len, stems)])
        self.pairs = np.zeros(_PAIRS, bool)
        pairs = {pair for words in phrases for pair in pairwise(words)}
        self.pairs[[self.marks(one)[1] ^ self.marks(other)[0] for one, other in pairs]] = True
        self._pattern_names = [name for name in dict(program["terminals"]) if name.startswith("/")]
        # RE2 rather than `re`, whose backtracking would let one rule take exponential time.
        self._patterns = re2.Set.FullMatchSet()
        for name in self._pattern_names:
            self._patterns.Add(name[1:-1])
        self._patterns.Compile()

    def marks(self, word: str) -> tuple[int, int]:
        """Hashes of a word's head and tail, short enough to lie within any wildcard's stem.

        Two words can follow each other in a phrase only if `pairs[tail of the first ^ head of the second]`.
        """
        return hash(word[: self._head]) % _PAIRS, hash(word[-self._tail :]) // _PAIRS % _PAIRS

    def patterns_of(self, token: str) -> list[str]:
        found = self._patterns.Match(token.encode(errors="replace")) if self._pattern_names else None
        return [self._pattern_names[index] for index in sorted(found)] if found else []

    def of_form(self, form: str) -> list[Reading]:
        indexes = self._forms.get(form)
        return [self.readings[index] for index in indexes] if indexes else []

    def forms_of(self, word: str) -> tuple[str, ...]:
        """The word itself, if it is listed, and the wildcards that it fits."""
        spaced = f" {word} "
        wildcards = tuple(map(_value, self._wildcards.iter(spaced))) if self._wildcards else ()
        return (spaced, *wildcards) if spaced in self._forms else wildcards

    def of_forms(self, forms: tuple[str, ...]) -> list[Reading]:
        """For each class, the readings of the word itself, or else of its longest wildcard."""
        if len(forms) == 1:
            return self.of_form(forms[0])
        readings: list[Reading] = []
        for form in sorted(set(forms), key=lambda form: (-len(form), form)):
            taken = {reading[0] for reading in readings}
            readings += [reading for reading in self.of_form(form) if reading[0] not in taken]
        return readings

    def of_word(self, word: str) -> list[Reading]:
        return self.of_forms(self.forms_of(word))

    def find_phrases(self, words: str) -> Iterator[tuple[int, int]]:
        """In folded tokens between spaces: where each phrase ends, and its index in `phrases`."""
        return self._phrases.iter(words) if self.phrases else iter(())
