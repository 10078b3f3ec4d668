"""`summarise evaluate` and its subcommands."""

import argparse
import sys
from collections.abc import Sequence

from extraction.command import run_command
from summariser.evaluation.command import baseline, compare, parallel, score

_NAME = "summarise evaluate"
_SUBCOMMANDS = {
    "score": (score.declare, "score summaries against references (the default)"),
    "compare": (compare.declare, "rank systems, and correlate a measure with human grades"),
    "baseline": (baseline.declare, "summarise a gold file's clusters with a baseline or the topline"),
    "align": (parallel.declare_align, "align the sentences of parallel articles"),
    "project": (parallel.declare_project, "carry annotators' choices of sentences to other languages"),
    "selection": (parallel.declare_selection, "score chosen sentences, and compare them across languages"),
}


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    name = arguments.pop(0) if arguments and arguments[0] in _SUBCOMMANDS else None
    declare, purpose = _SUBCOMMANDS[name or "score"]
    listing = "".join(f"\n  {other:11}{text}" for other, (_, text) in _SUBCOMMANDS.items())
    parser = argparse.ArgumentParser(
        prog=f"{_NAME} {name}" if name else _NAME,
        description=purpose,
        epilog=None if name else f"subcommands, each with its own --help:{listing}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    declare(parser)
    args = parser.parse_intermixed_args(arguments)
    return run_command(_NAME, lambda: args.action(args))
