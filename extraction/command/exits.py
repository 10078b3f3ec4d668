"""How a command ends: its messages and its exit status."""

import atexit
import gc
import io
import os
import signal
import sys
import warnings
from collections.abc import Callable
from types import FrameType

from extraction.errors import NewsloomError
from extraction.output import printable

SKIPPED = 1
FAILED = 2
_INTERRUPTED, _CLOSED_PIPE, _TERMINATED = 130, 141, 143  # as a shell reports those signals


def warn(message: str) -> None:
    """Write a line to standard error, above the progress bar if there is one."""
    wipe = "\r\x1b[K" if sys.stderr.isatty() and "tqdm" in sys.modules else ""
    print(wipe + printable(message), file=sys.stderr)


def run_command(name: str, action: Callable[[], int]) -> int:
    """Run the body of a command, and turn whatever a user can cause into a message and a status."""
    # The engine's caches are large and long-lived: frequent collections would only re-read them.
    gc.set_threshold(2_000_000, 10, 10)
    atexit.register(gc.freeze)  # or Python would take the caches apart, object by object, before it ends
    # Work is shared among processes. BLAS threads would slow the start and compete with them.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    previous = signal.signal(signal.SIGTERM, _terminate)
    try:
        with warnings.catch_warnings():
            _show_only_own_warnings()
            status = action()
        sys.stdout.flush()
        return status
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # for Python's last flush
        return _CLOSED_PIPE
    except KeyboardInterrupt:
        warn(f"{name}: interrupted")
        return _INTERRUPTED
    except NewsloomError as error:
        warn(f"{name}: {error}")
        return FAILED
    except OSError as error:
        warn(f"{name}: {f'{error.filename}: ' if error.filename else ''}{error.strerror or error}")
        return FAILED
    finally:
        signal.signal(signal.SIGTERM, previous)


def _show_only_own_warnings() -> None:
    """Those of libraries speak to programmers."""
    if not sys.warnoptions:
        warnings.simplefilter("ignore")
        warnings.filterwarnings("default", category=UserWarning, module="extraction|summariser")
        warnings.showwarning = lambda message, *_: warn(str(message))


def _terminate(number: int, frame: FrameType | None) -> None:
    sys.exit(_TERMINATED)  # unwinds, so that temporary files and workers go
