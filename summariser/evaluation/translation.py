"""Machine translation by the user's own command or function."""

import os
import queue
import shlex
import signal
import subprocess
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from extraction import NewsloomError

DEFAULT_TIMEOUT = 600.0

# Texts, the code of their language and that of the language wanted; one translation for each.
Translator = Callable[[list[str], str, str], Sequence[str]]


class TranslationError(NewsloomError):
    """The translator failed, hung, or gave something other than one translation a text."""


@dataclass(frozen=True, slots=True)
class Translation:
    """Which side to translate, and how. `timeout` is in seconds for each pair of languages."""

    translator: Translator | str  # a string is a command
    side: Literal["references", "summaries"] = "references"
    timeout: float = DEFAULT_TIMEOUT

    def apply(self, groups: list[list[str]], sources: list[str], targets: list[str]) -> list[list[str]]:
        """Translate groups of texts, each from its source to its target, in one call a pair of languages."""
        pairs = list(zip(sources, targets, strict=True))
        batches: dict[tuple[str, str], list[str]] = {}
        for group, pair in zip(groups, pairs, strict=True):
            if pair[0] != pair[1]:
                batches.setdefault(pair, []).extend(filter(None, group))
        done = {
            pair: self._batch(list(dict.fromkeys(texts)), *pair) for pair, texts in batches.items() if texts
        }
        return [
            [done.get(pair, {}).get(text, text) for text in group]
            for group, pair in zip(groups, pairs, strict=True)
        ]

    def _batch(self, texts: list[str], source: str, target: str) -> dict[str, str]:
        try:
            if isinstance(self.translator, str):
                results: object = _run(self.translator, texts, source, target, self.timeout)
            else:
                results = _call(self.translator, texts, source, target, self.timeout)
        except (subprocess.TimeoutExpired, queue.Empty):
            raise TranslationError(
                f"the translator did not finish in {self.timeout:g} seconds. If it is slow, raise --timeout."
            ) from None
        if not isinstance(results, list | tuple) or not all(isinstance(text, str) for text in results):
            raise TranslationError("the translator must return a list of texts.")
        if len(results) != len(texts):
            raise TranslationError(
                f"the translator was given {len(texts)} texts and returned {len(results)}. "
                "It must return one for each: a command reads and writes one text a line."
            )
        for number, result in enumerate(results, 1):
            if not result.strip():
                raise TranslationError(f"the translator returned nothing for text {number} of {len(texts)}.")
        return dict(zip(texts, results, strict=True))


def _run(command: str, texts: list[str], source: str, target: str, timeout: float) -> list[str]:
    try:
        words = [
            word.replace("{source}", source).replace("{target}", target) for word in shlex.split(command)
        ]
        if not words:
            raise ValueError("the command is empty")
        pipe = subprocess.PIPE
        process = subprocess.Popen(words, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True)
    except (OSError, ValueError) as error:
        raise TranslationError(f"cannot start the translator: {error}") from error
    with process:
        try:
            output, complaint = process.communicate("".join(f"{text}\n" for text in texts).encode(), timeout)
        except BaseException:
            _stop(process)
            raise
    if process.returncode:
        said = (complaint or output).decode(errors="replace").strip()[-500:]
        raise TranslationError(
            f"the translator failed with status {process.returncode}: {said or 'no message'}"
        )
    try:
        return [line.decode() for line in output.rstrip(b"\r\n").splitlines()]
    except UnicodeDecodeError as error:
        raise TranslationError("the translator's output is not UTF-8.") from error


def _stop(process: subprocess.Popen[bytes]) -> None:
    """Translators are often scripts that start a pipeline, so the whole group has to go."""
    with suppress(ProcessLookupError):
        if hasattr(os, "killpg"):
            os.killpg(process.pid, signal.SIGKILL)
        else:
            process.kill()


def _call(translator: Translator, texts: list[str], source: str, target: str, timeout: float) -> object:
    outcomes: queue.SimpleQueue[object] = queue.SimpleQueue()

    def work() -> None:
        try:
            outcomes.put(translator(list(texts), source, target))
        except BaseException as error:
            outcomes.put(error)

    # A function cannot be stopped, but a daemon thread can be left behind.
    threading.Thread(target=work, daemon=True).start()
    outcome = outcomes.get(timeout=timeout)
    if isinstance(outcome, BaseException):
        raise TranslationError(f"the translator failed: {outcome!r}") from outcome
    return outcome
