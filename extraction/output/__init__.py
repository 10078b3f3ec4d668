"""Records as text for terminals, spreadsheets, maps and browsers."""

from extraction.output.json_lines import json_line
from extraction.output.terminal import printable

__all__ = ["json_line", "printable"]
