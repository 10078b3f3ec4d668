"""Choosing where the work is done, and cutting it into batches."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

# In characters. A batch takes tens of milliseconds: long beside sending it, short beside a run.
BATCH_SIZE = 200_000
WORTH_WORKERS = 1_000_000
_ITEM_COST = 200


def ordered_map(
    function: Callable[[Item], Result],
    items: Iterable[Item],
    size: Callable[[Item], int],
    jobs: int | None = None,
    scheduler: str | None = None,
    rules: Sequence[Path] = (),
) -> Iterator[Result]:
    """`map` in `jobs` processes; by default in one for each core, if there is enough to do.

    `size` gives an item's characters. The function, items and results must be picklable. The
    function reaches each worker once, so it may keep caches.

    With the address of a Dask `scheduler`, the work is done there. The `rules` folders are sent
    along, and each such path that the function holds then leads to the worker's copy.
    """
    if scheduler:
        from extraction.parallel import cluster

        yield from cluster.map_batches(function, _batches(items, size), scheduler, rules)
        return
    workers = jobs or _cores()
    items = iter(items)
    if workers == 1:
        yield from map(function, items)
        return
    batches = _batches(items, size)
    first = list(islice(batches, 1 if jobs else WORTH_WORKERS // BATCH_SIZE))
    following = next(batches, None)
    if following is None:
        yield from map(function, chain.from_iterable(first))
        return
    from extraction.parallel.processes import map_batches

    # Done here, so that the rules are compiled once and forked workers start with them loaded.
    yield function(first[0].pop(0))
    yield from map_batches(function, chain(first, [following], batches), workers)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _batches(items: Iterable[Item], size: Callable[[Item], int]) -> Iterator[list[Item]]:
    batch: list[Item] = []
    total = 0
    for item in items:
        batch.append(item)
        total += size(item) + _ITEM_COST
        if total >= BATCH_SIZE:
            yield batch
            batch, total = [], 0
    if batch:
        yield batch
