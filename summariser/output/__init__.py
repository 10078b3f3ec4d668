"""Summaries and briefings as text for terminals, programs, spreadsheets, maps and browsers."""

from summariser.output.formats import SUMMARY_FORMATS, summary_format
from summariser.output.sourced import Sourced

__all__ = ["SUMMARY_FORMATS", "Sourced", "summary_format"]
