"""Worker processes on this machine.

The standard pools share one pipe for results, and hang if a worker is killed while writing to it.
Here each worker has a pipe of its own, so the death of either side is an end of file to the other.
"""

import gc
import multiprocessing
import signal
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection, wait
from typing import Any, cast

from extraction.errors import NewsloomError
from extraction.parallel.batches import Outcome, Work, work_through

_AHEAD = 4  # batches a worker may finish while an earlier one is still running


def results(function: Work, batches: Iterable[list[Any]], workers: int) -> Iterator[Any]:
    numbered = enumerate(batches)
    busy: dict[Connection, int] = {}
    finished: dict[int, Outcome] = {}
    due = 0
    with _start(function, workers) as idle:
        waiting = next(numbered, None)
        while waiting or busy or finished:
            while waiting and idle and waiting[0] < due + _AHEAD * workers:
                pipe = idle.pop()
                with _expecting_life():
                    pipe.send(waiting[1])
                busy[pipe] = waiting[0]
                waiting = next(numbered, None)
            if due in finished:
                yield from finished.pop(due).replay()
                due += 1
                continue
            for pipe in cast(list[Connection], wait(list(busy))):
                with _expecting_life():
                    finished[busy.pop(pipe)] = pipe.recv()
                idle.append(pipe)


@contextmanager
def _expecting_life() -> Iterator[None]:
    try:
        yield
    except (EOFError, OSError):
        raise NewsloomError(
            "a worker process was killed, perhaps for lack of memory. Run again with fewer --jobs."
        ) from None


@contextmanager
def _start(function: Work, count: int) -> Iterator[list[Connection]]:
    context = (
        multiprocessing.get_context("fork")
        if sys.platform == "linux"
        else multiprocessing.get_context("spawn")
    )
    gc.freeze()  # or the collector's visits would copy every page that a fork shares
    pipes: list[Connection] = []
    processes = []
    try:
        for _ in range(count):
            ours, theirs = context.Pipe()
            pipes.append(ours)
            process = context.Process(target=_serve, args=(function, theirs, pipes), daemon=True)
            process.start()
            processes.append(process)
            theirs.close()
        gc.unfreeze()
        yield list(pipes)
    finally:
        for process in processes:
            process.kill()
            process.join()
        for pipe in pipes:
            pipe.close()


def _serve(function: Work, pipe: Connection, parents_ends: list[Connection]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    for end in parents_ends:
        end.close()
    with suppress(EOFError, OSError):
        while True:
            pipe.send(work_through(function, pipe.recv()))
