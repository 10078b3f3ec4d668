"""`summarise evaluate compare`."""

import argparse
from typing import Any

from extraction import NewsloomError
from extraction.command import open_output
from summariser.evaluation import graphs, rouge
from summariser.evaluation.command.report import files_in, p_value, report, table
from summariser.evaluation.command.score import add_scoring_options, scored
from summariser.evaluation.comparison import correlate, graded_points, rank_systems
from summariser.evaluation.plot import plot_correlation, plot_format


def declare(parser: argparse.ArgumentParser) -> None:
    add_scoring_options(parser)
    parser.add_argument(
        "--measure",
        metavar="NAME",
        choices=(*rouge.MEASURES, *graphs.MEASURES),
        default="rouge2_recall",
        help="one of %(choices)s (default: %(default)s)",
    )
    parser.add_argument("--grade", metavar="NAME", help="correlate the measure with this human grade")
    parser.add_argument("--plot", metavar="FILE", help="draw that as .svg, .png or .pdf")
    parser.set_defaults(action=_run)


def _run(args: argparse.Namespace) -> int:
    if args.plot and not args.grade:
        raise NewsloomError("--plot needs a --grade.")
    picture = args.plot and plot_format(args.plot)
    inputs = [args.gold, *args.predicted]
    systems = scored(args, ["graphs"] if args.measure in graphs.MEASURES else ["rouge"])
    standings = rank_systems(systems, args.measure)
    record: dict[str, Any] = {"measure": args.measure, "systems": standings}
    head = ["rank", "system", args.measure, "95% interval", "missing", "p vs best", "p vs next"]
    rows: list[list[object]] = [
        [
            s["rank"],
            s["system"],
            s["score"],
            s["ci"],
            s["missing"],
            p_value(s["p_best"]),
            p_value(s["p_next"]),
        ]
        for s in standings
    ]
    below = []
    if args.grade:
        points = graded_points(systems, args.measure, args.grade)
        correlations = correlate(list(points.values()))
        grades = {system: grade for system, (_, grade) in points.items()}
        record |= {"grade": args.grade, "grades": grades, "correlations": correlations}
        head.append(args.grade)
        rows = [[*row, grades.get(one["system"], "")] for row, one in zip(rows, standings, strict=True)]
        cells = (
            (one["method"], one["coefficient"], p_value(one["p"]), one["systems"]) for one in correlations
        )
        below = ["", *table(("correlation", "coefficient", "p", "systems"), cells)]
        if picture:
            with open_output(args.plot, files_in(inputs)) as out:
                plot_correlation(points, args.measure, args.grade, out, picture)
    signature = systems[0].signature
    report(args, inputs, [record | {"signature": signature}], [*table(head, rows), *below, signature])
    return 0
