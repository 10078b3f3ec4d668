"""Choosing where the work is done, and cutting it into batches."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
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
    return map_in_batches(partial(map, function), items, size, jobs, scheduler, rules)


def map_in_batches(
    function: Callable[[list[Item]], Iterable[Result]],
    items: Iterable[Item],
    size: Callable[[Item], int],
    jobs: int | None = None,
    scheduler: str | None = None,
    rules: Sequence[Path] = (),
) -> Iterator[Result]:
    """`ordered_map` for a function that gains from having many items at once."""
    batches = _batches(items, size)
    if scheduler:
        from extraction.parallel import cluster

        yield from cluster.results(function, batches, scheduler, rules)
        return
    workers = jobs or _cores()
    enough = 2 if jobs else WORTH_WORKERS // BATCH_SIZE
    first = list(islice(batches, enough)) if workers > 1 else []
    if len(first) < enough:
        for batch in chain(first, batches):
            yield from function(batch)
        return
    from extraction.parallel import processes

    # Done here, so that the rules are compiled once and forked workers start with them loaded.
    yield from function([first[0].pop(0)])
    yield from processes.results(function, filter(None, chain(first, batches)), workers)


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
