"""What the rule writer's commands share."""

import argparse
from collections.abc import Mapping, Sequence
from types import ModuleType

from extraction.articles import language_code
from extraction.command.options import add_rules_option

PROBLEMS = 1  # the exit status if a check or an example fails


def dispatch(program: str, commands: Mapping[str, ModuleType], arguments: Sequence[str]) -> int:
    """Run the command that the first argument names."""
    summaries = (f"  {name:9} {(module.__doc__ or '').splitlines()[0]}" for name, module in commands.items())
    parser = argparse.ArgumentParser(
        program,
        usage=f"{program} {{{','.join(commands)}}} ...",
        description="\n".join(["commands, each with its own --help:", *summaries]),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("command", choices=commands, help=argparse.SUPPRESS)
    name = parser.parse_args(arguments[:1] or ["--help"]).command
    return run_module(f"{program} {name}", commands[name], arguments[1:])


def run_module(program: str, module: ModuleType, arguments: Sequence[str]) -> int:
    """A command is a module with a docstring, `add_options` and `run`."""
    parser = argparse.ArgumentParser(
        program, description=module.__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    module.add_options(parser)
    return int(module.run(parser.parse_intermixed_args(arguments)))


def add_rule_options(parser: argparse.ArgumentParser, default_language: str) -> None:
    add_rules_option(parser.add_argument)
    parser.add_argument("--lang", metavar="CODE", type=language_code, help=f"default: {default_language}")


def add_only_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--only", metavar="TEXT", default="", help="only files whose path holds this")


def comma_separated(text: str) -> list[str]:
    """An argparse type."""
    if not (words := [" ".join(word.split()) for word in text.split(",") if word.strip()]):
        raise argparse.ArgumentTypeError("the list is empty")
    return words
