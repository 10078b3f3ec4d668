"""The options of `summarise`, and its way to the other commands."""

import argparse
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from extraction.command import Print, add_common_options, positive, run_command
from extraction.output import json_schema
from summariser.options import METHODS
from summariser.output import SUMMARY_FORMATS
from summariser.records import Summary
from summariser.stories import Story, add_briefing_options

_SUBCOMMANDS = {"train": "summariser.command.train", "evaluate": "summariser.evaluation.command"}
_EPILOG = """\
examples:
  summarise --example --guided
  summarise reports/ --category attacks --words 60 --compress
  summarise today.jsonl --guided --after yesterday.jsonl
  summarise feed.xml --cluster -o briefing.html

other commands, each with its own --help:
  summarise train      fit the weights to your own clusters and reference summaries
  summarise evaluate   score summaries against references

exit status: 0 if all was done, 1 if something was skipped, 2 if the run failed"""


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    if arguments and arguments[0] in _SUBCOMMANDS:
        status: int = import_module(_SUBCOMMANDS[arguments[0]]).main(arguments[1:])
        return status
    return run_command("summarise", lambda: _summarise(_parser().parse_intermixed_args(arguments)))


def _summarise(args: argparse.Namespace) -> int:
    from summariser.command.clusters import summarise_inputs  # brings numpy, which --help does without

    return summarise_inputs(args)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="summarise",
        usage="summarise [INPUT ...] [options]",
        description="Summarise clusters of news articles, in any language. Articles that share a `cluster`\n"
        "are summarised together, and so are all that have none.",
        epilog=_EPILOG,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add("--example", action="store_true", help="summarise the bundled reports of a fictional ferry accident")
    add("--words", metavar="N", type=positive, default=100, help="the most words in a summary (default: 100)")
    add("--guided", action="store_true", help="cover the aspects of the story's category: what, when, why...")
    add(
        "--category",
        metavar="NAME",
        help="accidents, attacks, health, resources, trials or your own; implies --guided (default: detect)",
    )
    add(
        "--after",
        metavar="EARLIER",
        action="append",
        default=[],
        help="tell only what is new to a reader of these articles; may be repeated",
    )
    add("--compress", action="store_true", help="shorten sentences, and make relative dates absolute")
    add("--explain", action="store_true", help="show why each sentence was chosen")
    add(
        "--method",
        choices=METHODS,
        default="default",
        help="`paper` is the JRC papers'; the rest are baselines",
    )
    add("--weights", metavar="FILE", type=Path, help="from `summarise train` (default: the shipped ones)")
    add(
        "--corpus",
        metavar="INPUT",
        action="append",
        default=[],
        help="more text for the language model of --method paper --compress",
    )
    add("--resume", action="store_true", help="go on with the -o file of an interrupted run")
    add("--seed", metavar="N", type=int, default=0, help="of --method random")
    add(
        "--schema",
        action=Print,
        const=lambda record: json_schema(Story if record == "story" else Summary),
        choices=("summary", "story"),
        help="print the JSON Schema of a record",
    )
    add_briefing_options(parser)
    add_common_options(parser, SUMMARY_FORMATS)
    return parser
