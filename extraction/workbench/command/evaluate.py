"""Score the rules on labelled articles, and list the errors.

INPUT is JSON Lines: each article with any of `timexes`, `entities`, `events` and `totals`, in the form
that `extract --format jsonl` gives them. Only what an article labels is scored.
"""

import argparse
from collections.abc import Iterator
from functools import partial

from extraction.command import Run, add_common_options
from extraction.command.options import read_options
from extraction.errors import NewsloomError
from extraction.output import json_line, printable
from extraction.pipeline import Extractor
from extraction.workbench.evaluation import Scores, judge, read_gold
from extraction.workbench.notation import counted


def add_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--quiet", action="store_true", help="give the scores without the errors")
    add("--narrative", action="store_true", help="for histories: resolve times by the text, not by its date")
    add_common_options(parser, ["text", "jsonl"])


def run(args: argparse.Namespace) -> int:
    if args.column or args.input_format not in (None, "jsonl", "json"):
        raise NewsloomError("labelled articles are JSON Lines, with the keys that `extract` writes.")
    command = Run(args)
    gold = read_gold(command.inputs, read_options(args), command.skip)
    scores = Scores()
    judged = partial(judge, Extractor(args.rules, args.narrative))
    for verdict in command.map(judged, gold, lambda labelled: len(labelled.article.text)):
        scores.add(verdict)
    if not scores.articles:
        raise NewsloomError("no labelled article was read, so there is nothing to score.")
    if args.quiet:
        scores.mistakes.clear()
    with command.output() as output:
        if command.format == "jsonl":
            output.write(json_line(scores.record()))
        else:
            output.write(printable("".join(_text(scores))).encode())
    return command.status


def _text(scores: Scores) -> Iterator[str]:
    for article, kind, detail in scores.mistakes:
        yield " ".join(f"{article}: {kind}: {detail}".split()) + "\n"
    figures = scores.figures()
    title = counted(scores.articles, "article")
    width = max(map(len, [title, *figures]))
    yield "\n" * bool(scores.mistakes)
    yield f"{title:{width}}    gold   found   right  precision  recall     F1\n"
    for name, row in figures.items():
        yield f"{name:{width}}  {row['gold']:6}  {row['found']:6}  {row['right']:6}"
        yield f"  {row['precision']:9.1f}  {row['recall']:6.1f}  {row['f1']:5.1f}\n"
