"""Cutting clitics off words, and compounds apart, where the lexicons support it."""

from collections.abc import Callable, Collection, Mapping

MOST_CLITICS = 3


class Clitics:
    """`contractions` map what is written to a prefix, a space and the start of a word."""

    def __init__(
        self,
        prefixes: tuple[str, ...],
        suffixes: tuple[str, ...],
        contractions: Mapping[str, str],
        is_known: Callable[[str], bool],
    ) -> None:
        self._prefixes, self._suffixes, self._is_known = prefixes, suffixes, is_known
        # The prefix, what is left of the word's start, and that start in full.
        self._contractions = [
            (prefix, written.removeprefix(prefix), opening)
            for written, both in contractions.items()
            for prefix, opening in [both.split()]
        ]

    def may_cut(self, word: str) -> bool:
        return word.startswith(self._prefixes) or word.endswith(self._suffixes)

    def cut(self, word: str) -> list[str] | None:
        """The word as clitics around a known word, with as few clitics as possible."""
        tries: list[tuple[list[str], str, list[str]]] = [([], word, [])]
        for _ in range(MOST_CLITICS):
            shorter = []
            for left, core, right in tries:
                if not right:  # prefixes come off first, so that no cut is tried twice
                    shorter += [
                        ([*left, p], core[len(p) :], right) for p in self._prefixes if core.startswith(p)
                    ]
                shorter += [(left, core[: -len(s)], [s, *right]) for s in self._suffixes if core.endswith(s)]
            for left, core, right in (tries := shorter):
                if len(core) > 1 and self._is_known(self.restored("".join(left[-1:]), core)):
                    return [*left, core, *right]
        return None

    def restored(self, before: str, word: str) -> str:
        """A word with the letters that it lost to the prefix before it."""
        for prefix, left, opening in self._contractions:
            if before == prefix and word.startswith(left) and not self._is_known(word):
                return opening + word[len(left) :]
        return word


def compound_parts(word: str, parts: Collection[str]) -> list[str] | None:
    """The word as the fewest of the given parts."""
    best: dict[int, list[str]] = {0: []}
    for start in range(len(word)):
        if start in best:
            for end in range(start + 1, len(word) + 1):
                if word[start:end] in parts and (end not in best or len(best[end]) > len(best[start]) + 1):
                    best[end] = [*best[start], word[start:end]]
    return best.get(len(word))
