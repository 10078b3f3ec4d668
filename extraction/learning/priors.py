"""What a pattern's words say for a slot before its fillers are looked at, in log-odds."""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping

from extraction.learning.fillers import Pattern

Neighbours = Callable[[str], Mapping[str, float]]  # words that are used like a word, the nearest at 1

KNOWN_WORD, KNOWN_STEM = 8.0, 6.0
_LIKE_A_KNOWN_WORD = 7.0
_HOLDS_A_KNOWN_WORD = 2.0


class WordPriors:
    def __init__(
        self,
        trusted: Mapping[Pattern, str],
        sure: Collection[Pattern],
        stem: Callable[[str], str],
        neighbours: Neighbours,
    ) -> None:
        self._stem = stem
        self._cores: dict[tuple[str, ...], str] = {}
        self._stems: dict[str, tuple[str, str]] = {}
        for pattern, slot in trusted.items():  # the first slot of a word is the surest
            self._cores.setdefault(pattern.core, slot)
            if len(pattern.core) == 1:
                self._stems.setdefault(stem(pattern.core[0]), (slot, pattern.core[0]))
        self._alike: dict[str, dict[str, tuple[float, str]]] = defaultdict(dict)
        # Words that are only like a word that is like a seed would lead anywhere.
        for (word, *rest), slot in {pattern.core: self._cores[pattern.core] for pattern in sure}.items():
            for other, nearness in ({} if rest else neighbours(word)).items():
                mutual = nearness * neighbours(other).get(word, 0), word
                self._alike[other][slot] = max(self._alike[other].get(slot, mutual), mutual)

    def stems(self) -> set[str]:
        """Of all words that have a prior."""
        return {*self._stems, *map(self._stem, self._alike)}

    def of(self, core: tuple[str, ...], slot: str) -> tuple[float, str]:
        """The prior, and the reason for it. A word that is known for another slot counts against this one."""
        if owner := self._cores.get(core):
            return (KNOWN_WORD, "a known word") if owner == slot else (-KNOWN_WORD, "")
        kin = [self._stems[stem] for stem in map(self._stem, core) if stem in self._stems]
        if any(owner != slot for owner, _ in kin):
            return -KNOWN_WORD, ""
        if kin:
            return (KNOWN_STEM if len(core) == 1 else _HOLDS_A_KNOWN_WORD), f"has a form of {kin[0][1]}"
        alike = self._alike.get(" ".join(core), {})
        nearness, word = alike.get(slot, (0, ""))
        lead = nearness - max((rival for other, (rival, _) in alike.items() if other != slot), default=0)
        return (_LIKE_A_KNOWN_WORD * lead, f"used like {word}") if lead > 0 else (0, "")
