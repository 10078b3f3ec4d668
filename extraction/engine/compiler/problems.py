"""Gathering faults, so that one run reports all of them."""

from types import TracebackType

from extraction.errors import Problem, RuleError


def fault(origin: str, cause: str, remedy: str) -> RuleError:
    return RuleError(Problem(origin, cause, remedy))


class Problems:
    """`with problems:` notes a `RuleError` and goes on after the block."""

    def __init__(self) -> None:
        self._found: dict[Problem, None] = {}
        self.unread_files = False  # if so, an unknown name may only be a consequence

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, trace: TracebackType | None) -> bool:
        if isinstance(error, RuleError):
            self._found |= dict.fromkeys(error.problems)
        return isinstance(error, RuleError)

    def unknown_name(self, origin: str, cause: str, remedy: str) -> RuleError:
        return RuleError() if self.unread_files else fault(origin, cause, remedy)

    def raise_any(self) -> None:
        if self._found:
            raise RuleError(*self._found)
