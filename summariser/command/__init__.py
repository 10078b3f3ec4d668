"""The `summarise` command."""

from summariser.command.summarise import main

__all__ = ["main"]
