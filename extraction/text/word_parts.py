"""Cutting clitics off words, and compounds apart, where the lexicons support it."""

from collections.abc import Callable, Collection

MOST_CLITICS = 3


def without_clitics(
    word: str, prefixes: Collection[str], suffixes: Collection[str], is_known: Callable[[str], bool]
) -> list[str] | None:
    """The word as clitics around a known word, with as few clitics as possible."""
    tries: list[tuple[list[str], str, list[str]]] = [([], word, [])]
    for _ in range(MOST_CLITICS):
        shorter = []
        for left, core, right in tries:
            if not right:  # prefixes come off first, so that no cut is tried twice
                shorter += [([*left, p], core[len(p) :], right) for p in prefixes if core.startswith(p)]
            shorter += [(left, core[: -len(s)], [s, *right]) for s in suffixes if core.endswith(s)]
        for left, core, right in (tries := shorter):
            if len(core) > 1 and is_known(core):
                return [*left, core, *right]
    return None


def compound_parts(word: str, parts: Collection[str]) -> list[str] | None:
    """The word as the fewest of the given parts."""
    best: dict[int, list[str]] = {0: []}
    for start in range(len(word)):
        if start in best:
            for end in range(start + 1, len(word) + 1):
                if word[start:end] in parts and (end not in best or len(best[end]) > len(best[start]) + 1):
                    best[end] = [*best[start], word[start:end]]
    return best.get(len(word))
