"""`summarise evaluate GOLD PREDICTED`."""

import argparse
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, Literal, get_args

from extraction import NewsloomError
from extraction.command import positive, warn
from summariser.evaluation.command.report import add_output_options, report, table
from summariser.evaluation.corpus import Prediction, Topic
from summariser.evaluation.files import read_predictions, read_topics
from summariser.evaluation.scoring import PLACES, Settings, SystemScores, evaluate
from summariser.evaluation.translation import DEFAULT_TIMEOUT, Translation
from summariser.evaluation.words import Stemming

_MOST_RESAMPLES = 100_000
_LONGEST_TIMEOUT = 1_000_000


def declare(parser: argparse.ArgumentParser) -> None:
    add_scoring_options(parser)
    parser.add_argument("--graphs", action="store_true", help="add AutoSummENG and MeMoG")
    parser.add_argument("--each", action="store_true", help="give each cluster's figures, not the means")
    parser.set_defaults(action=_run)


def add_gold_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("gold", metavar="GOLD", help="the clusters with their references")
    parser.add_argument("--lang", metavar="CODE", help="language of clusters that name none")
    parser.add_argument("--words", metavar="N", type=positive, help="length limit (default: each cluster's)")
    parser.add_argument("--update", action="store_true", help="use the update references")
    parser.add_argument("--seed", metavar="N", type=int, default=0, help="of all that is random")


def add_scoring_options(parser: argparse.ArgumentParser) -> None:
    add_gold_options(parser)
    add = parser.add_argument
    add("predicted", metavar="PREDICTED", nargs="+", help="summaries: JSON Lines, a folder of texts, or -")
    add("--system", metavar="NAME", action="append", default=[], help="only this system (repeatable)")
    add("--exclude", metavar="NAME", action="append", default=[], help="not this system (repeatable)")
    add("--characters", metavar="N", type=positive, help="length limit for scripts without spaces")
    add("--stemming", choices=get_args(Stemming), default="rouge", help="default: as ROUGE-1.5.5 does")
    add("--resamples", metavar="N", type=positive, default=1000, help="for the intervals (default: 1000)")
    add("--summary-lang", metavar="CODE", help="language of the summaries, whatever they say")
    add("--translator", metavar="COMMAND", help="translates a text a line; may hold {source} and {target}")
    add("--translate", choices=("references", "summaries"), help="which side (default: references)")
    add("--timeout", metavar="SECONDS", type=positive, default=DEFAULT_TIMEOUT, help="for the translator")
    add_output_options(parser)


def scored(args: argparse.Namespace, measures: Sequence[Literal["rouge", "graphs"]]) -> list[SystemScores]:
    if args.translate and args.translator is None:
        raise NewsloomError("--translate needs a --translator.")
    if args.resamples > _MOST_RESAMPLES or args.timeout > _LONGEST_TIMEOUT:
        raise NewsloomError(f"the limits are {_MOST_RESAMPLES:,} resamples and {_LONGEST_TIMEOUT:,} seconds.")
    topics = [
        replace(topic, words=args.words or topic.words, characters=args.characters or topic.characters)
        for topic in read_topics(args.gold, args.lang, args.update)
    ]
    predictions = _predictions(args)
    translation = None
    if args.translator is not None:
        translation = Translation(args.translator, args.translate or "references", args.timeout)
    settings = Settings(measures, args.stemming, args.resamples, args.seed, translation)
    systems = evaluate(topics, predictions, settings)
    _mention_unused(topics, predictions)
    return systems


def _predictions(args: argparse.Namespace) -> list[Prediction]:
    predictions = [prediction for path in args.predicted for prediction in read_predictions(path)]
    known = dict.fromkeys(prediction.system for prediction in predictions)
    for name in args.system + args.exclude:
        if name not in known:
            raise NewsloomError(f"there is no system {name!r}. The systems are {', '.join(known)}.")
    wanted = set(args.system or known) - set(args.exclude)
    if not wanted:
        raise NewsloomError("--exclude leaves no system.")
    return [replace(one, lang=args.summary_lang or one.lang) for one in predictions if one.system in wanted]


def _mention_unused(topics: Sequence[Topic], predictions: Sequence[Prediction]) -> None:
    ids = {topic.id for topic in topics}
    if unused := [prediction for prediction in predictions if prediction.id not in ids]:
        first = unused[0]
        warn(f"{first.origin}: {first.id!r} has no references. Summaries not scored: {len(unused)}.")


def _run(args: argparse.Namespace) -> int:
    systems = scored(args, ("rouge", "graphs") if args.graphs else ("rouge",))
    if args.each:
        records = [record for scores in systems for record in _each(scores)]
        head = ["system", "id", *systems[0].figures]
        lines = [*table(head, ([record[key] for key in head] for record in records)), systems[0].signature]
    else:
        records = [scores.record() for scores in systems]
        lines = [line for record in records for line in _means(record, list(systems[0].figures))][:-1]
    report(args, [args.gold, *args.predicted], records, lines)
    return 0


def _each(scores: SystemScores) -> Iterator[dict[str, Any]]:
    for index, topic in enumerate(scores.topics):
        figures = {measure: round(values[index], PLACES) for measure, values in scores.figures.items()}
        yield {"system": scores.system, "id": topic, **figures, "signature": scores.signature}


def _means(record: dict[str, Any], measures: list[str]) -> list[str]:
    rows = ((measure, record[measure], record[f"{measure}_ci"]) for measure in measures)
    return [
        "{system}: {clusters} clusters, {missing} missing, {truncated} truncated".format_map(record),
        *table(("measure", "mean", "95% interval"), rows),
        record["signature"],
        "",
    ]
