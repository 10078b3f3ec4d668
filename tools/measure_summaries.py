"""The figures of docs/summaries.md: ROUGE-2 by cross-validation, the ablation and category detection.

    python tools/measure_summaries.py GOLD.jsonl... [--folds 5]

No summary here comes from weights that have seen its topic.
"""

import argparse
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from statistics import fmean

from extraction import Analysis, Article, Extractor
from summariser import Summariser, Summary
from summariser.evaluation import Rouge
from summariser.training import Lesson, Study, cross_validate, read_lessons
from summariser.weights import Weights

Trial = tuple[Lesson, Weights]


class Blinkered(Extractor):
    """Hides one layer from the summariser. The layers that are built on it still use it."""

    def __init__(self, hidden: str) -> None:
        super().__init__()
        self._hidden = hidden

    def analyse_all(self, articles: Iterable[Article]) -> Iterator[Analysis]:
        return map(self._hide, super().analyse_all(articles))

    def _hide(self, analysis: Analysis) -> Analysis:
        _ = analysis.events
        analysis.__class__ = type("Blinkered", (Analysis,), {self._hidden: property(lambda _: [])})
        return analysis


def trials(lessons: Sequence[Lesson], summariser: Summariser, folds: int) -> list[Trial]:
    studies = [Study(lesson, summariser) for lesson in lessons]
    return [(study.lesson, weights) for study, weights in cross_validate(studies, folds)]


def summarise(summariser: Summariser, trial: Trial, guided: bool = True, **options: object) -> Summary:
    lesson, weights = trial
    category = lesson.category if guided else None
    own = summariser.with_options(words=lesson.words, guided=guided, category=category, **options)
    own.weights = weights
    return own.summarise(lesson.articles, lesson.after)


def report(name: str, tried: Sequence[Trial], make: Callable[[Trial], Summary]) -> list[Summary]:
    summaries, scores = list(map(make, tried)), defaultdict(list)
    for (lesson, _), summary in zip(tried, summaries, strict=True):
        rouge = Rouge(lesson.references, summary["lang"], lesson.words)
        # The translations of one corpus are named corpus.LANG.
        scores[lesson.corpus.partition(".")[0] + " update" * bool(lesson.after)].append(
            100 * rouge.score(summary["text"])["rouge2_recall"]
        )
    print(f"{name:22}", "  ".join(f"{corpus} {fmean(its):.2f}" for corpus, its in sorted(scores.items())))
    return summaries


def aspects_covered(summary: Summary, judge: Summary) -> int:
    """By the aspect matrix of a guided run, so that all variants are measured alike."""
    spans = {(one["article"], one["start"]) for one in summary["sentences"]}
    return len(
        {a for one in judge["candidates"] if (one["article"], one["start"]) in spans for a in one["aspects"]}
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("gold", nargs="+")
    parser.add_argument("--folds", type=int, default=5)
    args = parser.parse_args()
    lessons = [lesson for path in args.gold for lesson in read_lessons(path)]
    full = Summariser()
    tried = trials(lessons, full, args.folds)
    runs = {
        "guided": report("guided", tried, lambda one: summarise(full, one, explain=True)),
        "unguided": report("unguided", tried, lambda one: summarise(full, one, guided=False)),
    }
    report("compressed", tried, lambda one: summarise(full, one, compress=True))
    report("paper", tried, lambda one: summarise(full, one, method="paper"))
    report("paper, compressed", tried, lambda one: summarise(full, one, method="paper", compress=True))
    for layer in ("entities", "timexes"):
        blind = Summariser()
        blind.extractor = Blinkered(layer)
        own = trials(lessons, blind, args.folds)
        runs[f"no {layer}"] = report(f"no {layer}", own, partial(summarise, blind))

    labelled = [number for number, (lesson, _) in enumerate(tried) if lesson.category]
    for name, summaries in runs.items() if labelled else ():
        covered = fmean(aspects_covered(summaries[n], runs["guided"][n]) for n in labelled)
        print(f"{name:22} covers {covered:.2f} aspects")
    detected = [
        summarise(full, (replace(tried[n][0], category=None), tried[n][1]))["category"] for n in labelled
    ]
    right = sum(found == tried[n][0].category for n, found in zip(labelled, detected, strict=True))
    print(f"category: {right} right and {detected.count(None)} unguided of {len(labelled)}")


if __name__ == "__main__":
    main()
