"""What a worker does with a batch, on this machine or another."""

import traceback
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

Work = Callable[[list[Any]], Iterable[Any]]  # from a batch of items to their results


class Outcome(NamedTuple):
    """The results before an error are kept, so that the output is that of one process even then."""

    results: list[Any]
    error: Exception | None = None

    def replay(self) -> Iterator[Any]:
        yield from self.results
        if self.error:
            raise self.error


def work_through(function: Work, batch: list[Any]) -> Outcome:
    results: list[Any] = []
    try:
        results.extend(function(batch))
    except Exception as error:
        error.add_note(traceback.format_exc())
        return Outcome(results, error)
    return Outcome(results)
