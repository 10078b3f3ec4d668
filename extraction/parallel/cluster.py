"""Workers on a Dask cluster. The scheduler runs a lost worker's batches again on the others."""

import os
import pickle
import threading
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from extraction.articles.rows import require
from extraction.errors import NewsloomError
from extraction.parallel.batches import Outcome, Work, work_through
from extraction.parallel.parcel import pack, unpack

PATIENCE = 30  # seconds without any worker
_AHEAD = 4  # batches in flight for each worker
_MOST_RUNS = 2  # whose functions a worker keeps, with their caches

_functions: dict[str, Work] = {}
_one_at_a_time = threading.Lock()  # the engine's caches are not made for threads


def results(
    function: Work, batches: Iterable[list[Any]], address: str, rules: Sequence[Path]
) -> Iterator[Any]:
    distributed = require("distributed", "dask", "--scheduler")
    run, parcel = os.urandom(8).hex(), pickle.dumps(pack(function, rules))
    try:
        client = distributed.Client(address, set_as_default=False)
    except (OSError, ValueError) as error:
        raise NewsloomError(f"cannot reach a Dask scheduler at {address}: {error}") from None
    with client:
        # A task, not scattered data, so that it can be made again if the worker that holds it dies.
        shared = client.submit(bytes, parcel, key=f"newsloom-{run}")
        pending: deque[Any] = deque()
        workers = 1
        for number, batch in enumerate(batches):
            # Pickled here, or Dask would search every item for tasks.
            pending.append(
                client.submit(_work, run, shared, pickle.dumps(batch), key=f"newsloom-{run}-{number}")
            )
            if number % 20 == 0:
                workers = max(len(client.nthreads()), 1)
            while len(pending) >= _AHEAD * workers:
                yield from _outcome(client, pending.popleft(), address).replay()
        while pending:
            yield from _outcome(client, pending.popleft(), address).replay()


def _outcome(client: Any, future: Any, address: str) -> Outcome:
    try:
        while True:
            try:
                outcome: Outcome = pickle.loads(future.result(timeout=PATIENCE))
                return outcome
            except TimeoutError:
                if not client.nthreads():
                    raise NewsloomError(f"the Dask cluster at {address} has no workers.") from None
    except NewsloomError:
        raise
    except Exception as error:  # the function's own errors come inside an Outcome
        raise NewsloomError(f"the Dask cluster at {address} failed: {error!r}") from None


def _work(run: str, parcel: bytes, batch: bytes) -> bytes:
    from distributed import get_worker

    with _one_at_a_time:
        if run not in _functions:
            _functions[run] = unpack(pickle.loads(parcel), Path(get_worker().local_directory))
            for old in list(_functions)[:-_MOST_RUNS]:
                del _functions[old]
        return pickle.dumps(work_through(_functions[run], pickle.loads(batch)))
