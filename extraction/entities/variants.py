"""Which shorter names stand for which fuller ones: surnames, acronyms and other spellings."""

from collections.abc import Hashable
from functools import lru_cache
from typing import Generic, TypeVar

T = TypeVar("T", bound=Hashable)
Sounds = tuple[str, ...]

LONGEST_NAME = 8  # words
MOST_BEARERS = 8  # of one word; more say nothing new, and would make a long list of names slow


@lru_cache(maxsize=1 << 14)
def initials(name: str) -> frozenset[str]:
    """With and without the small words: BoE and BE."""
    words = [word for word in name.replace("-", " ").split() if word[0].isalpha()]
    if len(words) < 2:
        return frozenset()
    ways = (words, [word for word in words if not word[0].islower()])
    return frozenset("".join(word[0] for word in way).casefold() for way in ways if len(way) > 1)


class Variants(Generic[T]):
    """Full names, to be added longest first, and the short forms that lead to them."""

    def __init__(self) -> None:
        self._persons: dict[str, list[tuple[Sounds, T]]] = {}
        self._bodies: dict[str, list[T]] = {}
        self._acronyms: dict[str, list[T]] = {}

    def add_person(self, sounds: Sounds, person: T) -> None:
        for sound in set(sounds[:LONGEST_NAME]):
            if len(bearers := self._persons.setdefault(sound, [])) < MOST_BEARERS:
                bearers.append((sounds, person))

    def add_body(self, sounds: Sounds, name: str, body: T) -> None:
        """An organisation, or anything else that goes by its first word or its initials."""
        if len(sounds) > 1:
            self._bodies.setdefault(sounds[0], []).append(body)
            for letters in initials(name):
                self._acronyms.setdefault(letters, []).append(body)

    def persons(self, sounds: Sounds) -> list[T]:
        """Those whose names hold all these words. A lone word is a surname before it is a given name."""
        bearers = self._persons.get(sounds[-1])
        if not bearers:
            return []
        if len(sounds) == 1:
            return [person for full, person in bearers if full[-1] == sounds[0]] or [
                person for _, person in bearers
            ]
        return [person for full, person in bearers if _abbreviates(sounds, full)]

    def bodies(self, sound: str) -> list[T]:
        return self._bodies.get(sound, [])

    def spelled_out(self, acronym: str) -> list[T]:
        return self._acronyms.get(acronym, [])


def _abbreviates(short: Sounds, full: Sounds) -> bool:
    """Whether the words, or initials for them, are in the full name in this order."""
    remaining = iter(full)
    return all(any(word in (other, other[0]) for other in remaining) for word in short)
