"""One piece of output for each item, written as it comes. Into a file, that can be resumed."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple, TypeVar

from extraction.command.checkpoints import resumable
from extraction.command.destination import checked_target, is_replaceable
from extraction.command.exits import warn
from extraction.command.options import installed_version
from extraction.command.run import Run
from extraction.errors import NewsloomError
from extraction.output import Format, wording
from extraction.pipeline import Extractor

Item = TypeVar("Item")


class Piece(NamedTuple):
    text: str
    lang: str
    signature: str  # of that language's rules
    advice: Sequence[str] = ()  # said once in a run
    fault: str = ""  # why there is no text


def stream(
    run: Run,
    format: Format[Any],
    pieces_of: Callable[[Iterable[Item]], Iterable[Piece]],
    items: Iterable[Item],
    *,
    unit: str,
    extractor: Extractor,
    settings: object,
) -> None:
    """`unit` names an item. `settings` are all that decides the output, but for the items and the rules."""
    if not is_replaceable(run.args.output):
        if run.args.resume:
            raise NewsloomError(
                "--resume needs the file that the interrupted run was writing. Name it with -o."
            )
        with run.output() as output:
            for text in format.join(piece.text for piece in _reported(run, pieces_of(items))):
                output.write(text.encode())
        return
    with resumable(
        checked_target(run.args.output, run.all_inputs),
        repr((installed_version(), run.format, settings)),
        run.args.resume,
        lambda lang: extractor.rules_for(lang).signature,
    ) as draft:
        if draft.done.items:
            warn(f"Resuming after {wording.counted(draft.done.items, unit)}.")
        if draft.done.faults:
            run.skip(f"The interrupted run skipped {wording.counted(draft.done.faults, unit)}.")
        for piece in _reported(run, pieces_of(draft.remaining(items))):
            text = format.continued(piece.text, draft.done.size > 0)
            draft.add(text.encode(), {piece.lang: piece.signature}, bool(piece.fault))
        draft.end(format.ending(draft.done.size > 0).encode())


def _reported(run: Run, pieces: Iterable[Piece]) -> Iterator[Piece]:
    said: set[str] = set()
    for piece in pieces:
        if piece.fault:
            run.skip(piece.fault)
        for advice in piece.advice:
            if advice not in said:
                said.add(advice)
                warn(advice)
        yield piece
