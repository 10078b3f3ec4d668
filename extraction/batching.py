"""Cutting a stream of texts into batches."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

Item = TypeVar("Item")

# In characters. A batch takes a fraction of a second: long beside sending it to a worker and
# beside NumPy's cost for each call, short beside a run.
BATCH_SIZE = 400_000
_ITEM_COST = 200


def in_batches(items: Iterable[Item], size: Callable[[Item], int]) -> Iterator[list[Item]]:
    batch: list[Item] = []
    total = 0
    try:
        for item in items:
            batch.append(item)
            total += size(item) + _ITEM_COST
            if total >= BATCH_SIZE:
                yield batch
                batch, total = [], 0
    except Exception:  # what was read before a bad record is still good
        if batch:
            yield batch
        raise
    if batch:
        yield batch
