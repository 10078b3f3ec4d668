"""The `summarise train` command."""

import argparse
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean

from extraction.command import open_output, positive, run_command, warn

_NAME = "summarise train"


def main(argv: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(
        prog=_NAME,
        description="Fit term weights and aspect settings to clusters with reference summaries. "
        "Use the result with `summarise --weights FILE`.",
    )
    add = parser.add_argument
    add("gold", nargs="+", metavar="GOLD", help='JSON Lines of {"id", "lang", "articles", "references"}')
    add("-o", "--output", metavar="FILE", help="write the weights to this file (default: standard output)")
    add("--lang", metavar="CODE", help="of clusters that name none (default: detect it)")
    add("--rules", metavar="DIR", type=Path, action="append", default=[], help="a folder of your own rules")
    add("--fresh", action="store_true", help="start from nothing, not from the shipped weights")
    add("--folds", metavar="N", type=positive, help="also report ROUGE-2 by cross-validation in N folds")
    return run_command(_NAME, lambda: _train(parser.parse_intermixed_args(argv)))


def _train(args: argparse.Namespace) -> int:
    # These bring numpy, which --help does without.
    from summariser.pipeline import Summariser
    from summariser.training import Study, cross_validate, read_lessons, train

    lessons = [lesson for path in args.gold for lesson in read_lessons(path, args.lang)]
    summariser = Summariser(args.rules)
    prior = None if args.fresh else summariser.weights
    with open_output(args.output, [*args.gold, *args.rules]) as output:
        studies = [Study(lesson, summariser) for lesson in lessons]
        scores = defaultdict(list)
        for study, weights in cross_validate(studies, args.folds, prior) if args.folds else ():
            scores[study.lesson.corpus].append(study.rouge2(weights, weights.of_terms(study.features)))
        for corpus, its in sorted(scores.items()):
            warn(f"{corpus}: ROUGE-2 recall {100 * fmean(its):.2f} on {len(its)} clusters left out in turn")
        output.write(train(studies, prior).to_json().encode())
    return 0
