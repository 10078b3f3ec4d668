"""The `extract` command, and what it shares with other commands."""

from extraction.command.destination import open_output
from extraction.command.exits import run_command, warn
from extraction.command.extract import main
from extraction.command.options import Print, add_common_options, positive
from extraction.command.run import Run, format_by_ending
from extraction.command.streaming import Piece, stream

__all__ = [
    "Piece",
    "Print",
    "Run",
    "add_common_options",
    "format_by_ending",
    "main",
    "open_output",
    "positive",
    "run_command",
    "stream",
    "warn",
]
