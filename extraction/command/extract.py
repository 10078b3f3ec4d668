"""The `extract` command."""

import argparse
import sys
from collections.abc import Sequence
from importlib import import_module

from extraction.command.by_article import extract_each
from extraction.command.by_cluster import extract_fused
from extraction.command.exits import run_command
from extraction.command.options import Print, add_common_options, positive
from extraction.command.run import Run
from extraction.errors import NewsloomError, suggest
from extraction.output import ARTICLE_FORMATS, article_schema, json_schema
from extraction.pipeline import ALL_LAYERS, DEFAULT_LAYERS, Extractor

_SUBCOMMANDS = {
    "rules": "extraction.workbench.command",
    "evaluate": "extraction.workbench.command",
    "learn": "extraction.learning.command",
}
_EPILOG = """\
examples:
  extract article.txt --date 2024-03-19
  extract export.csv -o events.csv
  extract news/ --fuse --cluster -o incidents.html

other commands, each with its own --help:
  extract rules      check, test, explain and start rules
  extract learn      find new words and patterns in your own texts
  extract evaluate   score the rules on labelled articles

exit status: 0 if all was done, 1 if something was skipped, 2 if the run failed"""


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    if arguments and arguments[0] in _SUBCOMMANDS:
        return run_command("extract", lambda: import_module(_SUBCOMMANDS[arguments[0]]).main(arguments))
    return run_command("extract", lambda: _extract(_parser().parse_intermixed_args(arguments)))


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="extract",
        usage="extract [INPUT ...] [options]",
        description="Find events, time expressions and names in news: text, JSON, CSV, xlsx, saved pages,\n"
        "feeds or newswire SGML, gzipped or not.",
        epilog=_EPILOG,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add(
        "--layers",
        metavar="LIST",
        type=_layers,
        default=DEFAULT_LAYERS,
        help=f"some of {', '.join(ALL_LAYERS)} (default: all but sentences)",
    )
    add("--narrative", action="store_true", help="for histories: resolve times by the text, not by its date")
    add("--fuse", action="store_true", help="merge each cluster's reports into distinct incidents")
    add("--cluster", action="store_true", help="with --fuse: first group the articles into stories")
    add(
        "--window",
        metavar="DAYS",
        type=positive,
        default=7,
        help="the longest silence within a story (default: 7)",
    )
    add("--resume", action="store_true", help="go on with the -o file of an interrupted run")
    add(
        "--schema",
        action=Print,
        const=_schema,
        choices=("article", "cluster"),
        help="print the JSON Schema of a record",
    )
    add_common_options(parser, ARTICLE_FORMATS)
    return parser


def _extract(args: argparse.Namespace) -> int:
    if args.cluster and not args.fuse:
        raise NewsloomError("--cluster groups articles for fusing. Add --fuse.")
    run = Run(args)
    (extract_fused if args.fuse else extract_each)(run, Extractor(args.rules, args.narrative))
    return run.status


def _layers(text: str) -> tuple[str, ...]:
    wanted = text.replace(",", " ").split()
    for name in wanted or [text]:
        if name not in ALL_LAYERS:
            remedy = suggest(name, ALL_LAYERS, f"The layers are {', '.join(ALL_LAYERS)}")
            raise argparse.ArgumentTypeError(f"no layer {name!r}. {remedy}")
    return tuple(layer for layer in ALL_LAYERS if layer in wanted)


def _schema(record: str) -> str:
    from extraction.fusion import FusedCluster

    return article_schema() if record == "article" else json_schema(FusedCluster)
