"""Choosing where the work is done."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import TypeVar

from extraction.batching import in_batches

Item = TypeVar("Item")
Result = TypeVar("Result")

WORTH_WORKERS = 4  # batches


def ordered_map(
    function: Callable[[list[Item]], Iterable[Result]],
    items: Iterable[Item],
    size: Callable[[Item], int],
    jobs: int | None = None,
    scheduler: str | None = None,
    rules: Sequence[Path] = (),
) -> Iterator[Result]:
    """The results of `function` on each batch of the items, in order.

    It runs in `jobs` processes; by default in one for each core, if there is enough to do. `size`
    gives an item's characters. The function, items and results must be picklable. The function
    reaches each worker once, so it may keep caches.

    With the address of a Dask `scheduler`, the work is done there. The `rules` folders are sent
    along, and each such path that the function holds then leads to the worker's copy.
    """
    failures: list[Exception] = []  # of the input: raised after the results of the items before them
    batches = _until_failure(in_batches(items, size), failures)
    if scheduler:
        from extraction.parallel import cluster

        yield from cluster.results(function, batches, scheduler, rules)
    else:
        yield from _on_this_machine(function, batches, jobs)
    if failures:
        raise failures[0]


def each(function: Callable[[Item], Result]) -> Callable[[list[Item]], Iterable[Result]]:
    """A function of one item as a function of a batch."""
    return partial(map, function)


def _on_this_machine(
    function: Callable[[list[Item]], Iterable[Result]], batches: Iterator[list[Item]], jobs: int | None
) -> Iterator[Result]:
    workers = jobs or _cores()
    enough = 2 if jobs else WORTH_WORKERS
    first = list(islice(batches, enough)) if workers > 1 else []
    if len(first) < enough:
        yield from chain.from_iterable(map(function, chain(first, batches)))
        return
    from extraction.parallel import processes

    # Done here, so that the rules are compiled once and forked workers start with them loaded.
    yield from function([first[0].pop(0)])
    yield from processes.results(function, filter(None, chain(first, batches)), workers)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _until_failure(items: Iterable[Item], failures: list[Exception]) -> Iterator[Item]:
    try:
        yield from items
    except Exception as error:
        failures.append(error)
