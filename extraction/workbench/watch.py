"""Running something again whenever a file is saved."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from extraction.command import warn
from extraction.errors import NewsloomError

_POLL_SECONDS = 0.1


def watch(folders: Sequence[Path], action: Callable[[], object]) -> NoReturn:
    """Until interrupted. Broken rules are reported, and the watch goes on."""
    while True:
        state = _state(folders)  # taken first, so that a save during the run is not missed
        try:
            action()
        except NewsloomError as error:
            warn(str(error))
        warn("Watching for changes. Ctrl-C stops.\n")
        while _state(folders) == state:
            time.sleep(_POLL_SECONDS)


def _state(folders: Sequence[Path]) -> dict[Path, tuple[int, int]]:
    state = {}
    for path in (path for folder in folders for path in folder.rglob("[!.]*.[lyLY]*")):
        with suppress(OSError):  # editors save by replacing the file
            status = path.stat()
            state[path] = status.st_mtime_ns, status.st_size
    return state
