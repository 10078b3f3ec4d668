"""Progress bars, for work that turns out to be long."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from extraction.articles import input_files

_DELAY = 1.0  # seconds


@contextmanager
def progress(shown: bool, total: int | None, unit: str) -> Iterator[Callable[[int], object]]:
    """Gives a function to call with each amount of work done."""
    if not shown:
        yield lambda _: None
        return
    from tqdm import tqdm

    tqdm.monitor_interval = 0  # no thread, since workers are forked
    with tqdm(total=total, unit=unit, unit_scale=unit == "B", delay=_DELAY, leave=False, miniters=1) as bar:
        yield bar.update


def total_bytes(inputs: Sequence[str]) -> int | None:
    """None if any of them is a pipe."""
    files = [name for name in input_files(inputs) if isinstance(name, str)]
    return sum(map(os.path.getsize, files)) if all(map(os.path.isfile, files)) else None
