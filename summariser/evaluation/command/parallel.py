"""`summarise evaluate align`, `project` and `selection`."""

import argparse
from collections.abc import Iterable, Iterator, Mapping, Sequence
from statistics import fmean
from typing import Any

from extraction import NewsloomError
from extraction.command import Run, add_common_options, positive
from summariser.evaluation.command.report import FORMATS, report, table
from summariser.evaluation.parallel import ParallelCorpus, Position
from summariser.evaluation.projection import agreement, project, read_selections, score_selections

_CHOICES = "annotators' choices of sentences, as JSON Lines"


def declare_align(parser: argparse.ArgumentParser) -> None:
    add_common_options(parser, FORMATS)
    parser.set_defaults(action=_align)


def declare_project(parser: argparse.ArgumentParser) -> None:
    add_common_options(parser, FORMATS)
    parser.add_argument("--choices", metavar="FILE", required=True, help=_CHOICES)
    parser.set_defaults(action=_project)


def declare_selection(parser: argparse.ArgumentParser) -> None:
    add_common_options(parser, FORMATS)
    add = parser.add_argument
    add("--summaries", metavar="FILE", action="append", required=True, help="from summarise (repeatable)")
    add("--choices", metavar="FILE", help=_CHOICES)
    add("--votes", metavar="N", type=positive, default=2, help="that make a sentence important (default: 2)")
    parser.set_defaults(action=_selection)


def _align(args: argparse.Namespace) -> int:
    run = Run(args)
    corpus = ParallelCorpus(run.articles(), args.rules)
    records: list[dict[str, Any]] = []
    for article in corpus.ids:
        source, *targets = [lang for lang in corpus.langs if corpus.has(article, lang)]
        if not targets:
            run.skip(f"{article}: only in {source}. Translations must share an id.")
        for target in targets:
            for link in corpus.links(article, source, target):
                sides = {
                    lang: _shown(corpus, lang, (Position(article, index + 1) for index in indices))
                    for lang, indices in zip((source, target), link, strict=True)
                }
                records.append({"article": article, "sentences": sides})
    if not records:
        raise NewsloomError("no article is there in two languages.")
    lines = (
        line for one in records for lang, side in one["sentences"].items() for line in _lines(lang, side)
    )
    report(args, run.inputs, records, lines)
    return run.status


def _project(args: argparse.Namespace) -> int:
    run = Run(args)
    corpus = ParallelCorpus(run.articles(), args.rules)
    records: list[dict[str, Any]] = []
    lines = []
    for choice in read_selections(args.choices, corpus):
        lines.append(f"{choice.id}, chosen by {choice.chooser}")
        for lang in corpus.langs:
            sentences = _shown(corpus, lang, sorted(project(choice, corpus, lang).sentences))
            records.append(
                {"id": choice.id, "lang": lang, "annotator": choice.chooser, "sentences": sentences}
            )
            lines += [f"  {line}" for line in _lines(lang, sentences)]
    report(args, [*run.inputs, args.choices], records, lines)
    return run.status


def _selection(args: argparse.Namespace) -> int:
    run = Run(args)
    corpus = ParallelCorpus(run.articles(), args.rules)
    summaries = [one for path in args.summaries for one in read_selections(path, corpus, "system")]
    choices = read_selections(args.choices, corpus) if args.choices else []
    scores = score_selections(summaries, choices, corpus, args.votes) if choices else []
    pairs = agreement(summaries, corpus)
    if not scores and not pairs:
        raise NewsloomError("nothing to measure. Give --choices, or one system's summaries in two languages.")
    lines = [f"A sentence is important with {args.votes} votes."] if scores else []
    tables: list[Sequence[Mapping[str, object]]] = [scores, pairs]
    for rows in filter(None, tables):
        lines += [*table(list(rows[0]), (list(row.values()) for row in rows)), ""]
    means = {
        system: fmean(pair["agreement"] for pair in pairs if pair["system"] == system)
        for system in dict.fromkeys(pair["system"] for pair in pairs)
    }
    lines += [f"{system}: mean agreement {mean:.4f}" for system, mean in means.items()]
    record = {"votes": args.votes, "scores": scores, "agreement": pairs, "mean_agreement": means}
    report(args, [*run.inputs, *args.summaries, *filter(None, [args.choices])], [record], lines)
    return run.status


def _shown(corpus: ParallelCorpus, lang: str, positions: Iterable[Position]) -> list[dict[str, Any]]:
    found = ((place, corpus.sentences(place.article, lang)[place.number - 1]) for place in positions)
    return [place._asdict() | {"start": one.start, "end": one.end, "text": one.text} for place, one in found]


def _lines(lang: str, sentences: list[dict[str, Any]]) -> Iterator[str]:
    for sentence in sentences:
        yield f"{lang} {sentence['article']} {sentence['number']}: {' '.join(sentence['text'].split())}"
    if not sentences:
        yield f"{lang} (left out)"
