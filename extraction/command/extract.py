"""The `extract` command."""

import argparse
import sys
from collections.abc import Sequence
from functools import partial
from importlib import import_module

from extraction.articles import Article
from extraction.command.exits import run_command
from extraction.command.options import add_common_options
from extraction.command.run import Run
from extraction.output import json_line
from extraction.pipeline import DEFAULT_LAYERS, Extractor

_SUBCOMMANDS = {
    "rules": "extraction.workbench.command",
    "evaluate": "extraction.workbench.command",
    "learn": "extraction.learning.command",
}


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    if arguments and arguments[0] in _SUBCOMMANDS:
        return run_command("extract", lambda: import_module(_SUBCOMMANDS[arguments[0]]).main(arguments))
    return run_command("extract", lambda: _extract(_parser().parse_intermixed_args(arguments)))


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="extract", description="Find events, times and names in news.")
    parser.add_argument("--layers", type=lambda text: text.split(","), default=DEFAULT_LAYERS)
    parser.add_argument("--narrative", action="store_true")
    add_common_options(parser, ["jsonl"])
    return parser


def _extract(args: argparse.Namespace) -> int:
    run = Run(args)
    work = partial(_line, Extractor(args.rules, args.narrative), args.layers)
    with run.output() as output:
        output.writelines(run.map(work, run.articles(), lambda article: len(article.text)))
    return run.status


def _line(extractor: Extractor, layers: Sequence[str], article: Article) -> bytes:
    return json_line(extractor.analyse(article).record(layers))
