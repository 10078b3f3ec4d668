"""From the inputs of `summarise` to one result for each cluster or story."""

import argparse
import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import fields, replace
from functools import partial

from extraction import BUILT_IN, Article, NewsloomError
from extraction.articles import InputError, by_cluster, check_cluster
from extraction.command import Piece, Run, stream, warn
from extraction.fusion import fuse, read_reports
from summariser.options import Options
from summariser.output import Sourced, summary_format
from summariser.pipeline import Request, Summariser
from summariser.stories import brief_with_sources, briefing_options

_EXAMPLE = BUILT_IN / "examples" / "cluster" / "articles.jsonl"


def summarise_inputs(args: argparse.Namespace) -> int:
    _check(args)
    briefing = briefing_options(args)
    options = Options(**{field.name: getattr(args, field.name) for field in fields(Options)})
    if args.example:
        args.inputs = [str(_EXAMPLE)]
    run = Run(args, [*args.after, *args.corpus, *([str(args.weights)] if args.weights else [])])
    format = summary_format(run.format, run.terminal, stories=bool(briefing))
    page = run.format == "html"
    if page and not briefing:  # the page draws the aspect matrix
        options = replace(options, explain=True)
    summariser = Summariser(args.rules, options, run.articles(args.corpus) if args.corpus else ())
    after = run.articles(args.after) if args.after else ()
    needs_dates = args.guided or args.category or args.after or args.compress or briefing
    articles = run.dated_articles() if needs_dates else run.articles()
    if not briefing:
        jobs = list(_jobs(run, by_cluster(articles), by_cluster(after)))
        work = partial(_pieces, summariser, page, format.render)
        changed = [
            os.path.getmtime(name) for name in (*args.corpus, args.weights) if name and os.path.exists(name)
        ]
        stream(
            run,
            format,
            lambda remaining: run.map(work, list(remaining), _size),
            jobs,
            unit="cluster",
            extractor=summariser.extractor,
            settings=(options, args.corpus, changed),
        )
        return run.status
    items = brief_with_sources(articles, summariser, briefing, after, run.map)
    run.write(format, _stories(Sourced(*item) for item in items))
    return run.status


def _stories(stories: Iterator[Sourced]) -> Iterator[Sourced]:
    if first := next(stories, None):
        yield first
        yield from stories
    else:
        warn("the briefing is empty: no story is new and passes the filters.")


def _check(args: argparse.Namespace) -> None:
    if args.example and args.inputs:
        raise NewsloomError("--example takes the place of INPUT. Give one or the other.")
    if args.resume and args.cluster:
        raise NewsloomError("--cluster ranks all stories before it writes, so there is nothing to --resume.")
    if args.corpus and not (args.compress and args.method == "paper"):
        raise NewsloomError("--corpus is for the papers' compression. Add --method paper --compress.")
    inputs = args.inputs or ([] if args.example else ["-"])
    if [*inputs, *args.after, *args.corpus].count("-") > 1:
        raise NewsloomError("standard input can be read only once. Name a file for the other inputs.")


def _jobs(
    run: Run, clusters: dict[str, list[Article]], earlier: dict[str, list[Article]]
) -> Iterator[Request]:
    """Earlier articles go with the cluster of their name. Where one side names none, they all do."""
    unnamed = list(clusters) == [""] or list(earlier) == [""]
    if earlier and not unnamed and earlier.keys().isdisjoint(clusters):
        warn("no cluster of --after has the name of one in the input, so all is taken as new.")
    everything = [article for members in earlier.values() for article in members] if unnamed else []
    for name, articles in clusters.items():
        job = Request(articles, everything or earlier.get(name, []), name)
        try:
            check_cluster(job.articles)
            check_cluster(job.after)
        except InputError as error:
            if len(clusters) == 1:
                raise
            run.skip(error)
        else:
            yield job


def _size(job: Request) -> int:
    return sum(len(article.text) for article in (*job.articles, *job.after))


def _pieces(
    summariser: Summariser, page: bool, render: Callable[[Sourced], str], jobs: Sequence[Request]
) -> Iterator[Piece]:
    extractor = summariser.extractor
    for job, summary in zip(jobs, summariser.summarise_all(jobs), strict=True):
        tolls = fuse(read_reports(extractor, (*job.after, *job.articles)))["tolls"] if page else None
        text = render(Sourced(summary, job.articles, tolls))
        yield Piece(text, summary["lang"], extractor.rules_for(summary["lang"]).signature)
