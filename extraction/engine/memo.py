"""Remembering by key."""

from array import array
from collections.abc import Callable
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

K = TypeVar("K")
V = TypeVar("V")

Numbers = NDArray[Any]

_SLOT_BITS = 16
_SCATTER = np.uint64(0x9E3779B97F4A7C15)  # Fibonacci hashing


class Memo(dict[K, V]):
    """A dict that makes what it lacks. Unlike with `functools.cache`, a hit costs no call."""

    __slots__ = ("_make",)

    def __init__(self, make: Callable[[K], V]) -> None:
        self._make = make

    def __missing__(self, key: K) -> V:
        self[key] = value = self._make(key)
        return value


class Numbering(Memo[K, int]):
    """Numbers its keys as they come. `all[number]` is the key again."""

    __slots__ = ("all",)

    def __init__(self, *first: K) -> None:
        self.all: list[K] = list(first)
        self.update((key, number) for number, key in enumerate(first))

    def __missing__(self, key: K) -> int:
        self[key] = number = len(self.all)
        self.all.append(key)
        return number


class ArrayMemo:
    """Looks a whole array up in a memo of numbers, through a table of the keys met last."""

    def __init__(self, memo: Memo[int, int]) -> None:
        self._memo = memo
        self._keys = np.full(1 << _SLOT_BITS, -1, np.int64)
        self._values = np.empty_like(self._keys)

    def __getitem__(self, keys: Numbers) -> Numbers:
        slots = (keys.view(np.uint64) * _SCATTER >> np.uint64(64 - _SLOT_BITS)).view(np.int64)
        values = self._values.take(slots)
        missed = (self._keys.take(slots) != keys).nonzero()[0]
        if len(missed):
            keys, slots = keys[missed], slots[missed]
            values[missed] = found = np.fromiter(map(self._memo.__getitem__, keys.tolist()), np.int64)
            self._keys[slots] = keys
            kept = self._keys[slots] == keys  # of several keys for one slot
            self._values[slots[kept]] = found[kept]
        return values


def view(numbers: "array[int]") -> Numbers:
    """The same memory as a NumPy array. Let go of it before the original grows."""
    return np.frombuffer(numbers, numbers.typecode)
