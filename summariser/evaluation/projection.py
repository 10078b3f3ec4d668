"""Carrying choices of sentences across a parallel corpus, and scoring by them (Turchi and others, 2010)."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from pathlib import Path
from statistics import fmean
from typing import TypedDict

from extraction import NewsloomError
from summariser.evaluation.parallel import ParallelCorpus, Position
from summariser.evaluation.records import Record, check_spelling, read_records


@dataclass(frozen=True, slots=True)
class Selection:
    """The sentences that one annotator or system chose from one cluster in one language."""

    id: str
    lang: str
    chooser: str
    sentences: frozenset[Position]


class SelectionScore(TypedDict):
    system: str
    lang: str
    clusters: int
    missing: int
    binary: float
    weighted: float


class Agreement(TypedDict):
    system: str
    langs: tuple[str, str]
    clusters: int
    agreement: float


def project(selection: Selection, corpus: ParallelCorpus, lang: str) -> Selection:
    found = (corpus.counterparts(position, selection.lang, lang) for position in selection.sentences)
    return replace(selection, lang=lang, sentences=frozenset().union(*found))


def score_selections(
    summaries: Iterable[Selection], choices: Iterable[Selection], corpus: ParallelCorpus, votes: int = 2
) -> list[SelectionScore]:
    """For each system and language, means over the annotated clusters. One that is left out scores zero.

    `binary` is the share of a summary's sentences that `votes` annotators chose, and `weighted` is the
    share of annotators who chose a sentence, on average.
    """
    panels = {name: list(panel.values()) for (name,), panel in _grouped(choices, ("id",), "chooser").items()}
    for name, panel in panels.items():
        if len(panel) < votes:
            raise NewsloomError(f"fewer than {votes} annotators chose from {name!r}. Lower --votes.")
    scores = []
    for (system, lang), found in _grouped(summaries, ("chooser", "lang"), "id").items():
        unknown = ((name, f"{system} in {lang}") for name in found if name not in panels)
        check_spelling(unknown, (name for name in panels if name not in found))
        if found.keys().isdisjoint(panels):
            raise NewsloomError(f"no summary by {system!r} in {lang} has the id of an annotated cluster.")
        binary = weighted = 0.0
        for name, panel in panels.items():
            if name in found and found[name].sentences:
                tally = Counter(place for one in panel for place in project(one, corpus, lang).sentences)
                binary += fmean(tally[place] >= votes for place in found[name].sentences)
                weighted += fmean(tally[place] for place in found[name].sentences) / len(panel)
        count, missing = len(panels), len(panels.keys() - found)
        scores.append(
            SelectionScore(
                system=system,
                lang=lang,
                clusters=count,
                missing=missing,
                binary=binary / count,
                weighted=weighted / count,
            )
        )
    return scores


def agreement(summaries: Iterable[Selection], corpus: ParallelCorpus) -> list[Agreement]:
    """For each system and pair of languages, the share of sentences chosen in one and also in the other."""
    groups = _grouped(summaries, ("chooser", "lang"), "id")
    rows = []
    for ((system, lang), here), ((other_system, other_lang), there) in combinations(groups.items(), 2):
        pairs = [(here[name], there[name]) for name in here if name in there]
        if system == other_system and pairs:
            share = fmean(_kept(a, b, corpus) + _kept(b, a, corpus) for a, b in pairs) / 2
            rows.append(
                Agreement(system=system, langs=(lang, other_lang), clusters=len(pairs), agreement=share)
            )
    return rows


def _kept(one: Selection, other: Selection, corpus: ParallelCorpus) -> float:
    kept = [corpus.counterparts(place, one.lang, other.lang) & other.sentences for place in one.sentences]
    return sum(map(bool, kept)) / (len(kept) or 1)


def _grouped(
    selections: Iterable[Selection], outer: Sequence[str], inner: str
) -> dict[tuple[str, ...], dict[str, Selection]]:
    groups: dict[tuple[str, ...], dict[str, Selection]] = {}
    for one in selections:
        group = groups.setdefault(tuple(getattr(one, name) for name in outer), {})
        if group.setdefault(getattr(one, inner), one) is not one:
            raise NewsloomError(f"{one.id!r} has two selections by {one.chooser!r}. Name each one's maker.")
    return groups


def read_selections(path: str | Path, corpus: ParallelCorpus, role: str = "annotator") -> list[Selection]:
    """Annotators' choices or, with the role "system", the records that `summarise` writes."""
    selections = []
    for record in read_records(path):
        lang = record.lang(None) or record.refuse('"lang" is missing')
        positions = (place for part in record.parts("sentences") for place in _positions(part, corpus, lang))
        chooser = record.name(role, role if role == "system" else None)
        selections.append(Selection(record.name("id"), lang, chooser, frozenset(positions)))
    if not selections:
        raise NewsloomError(f"{path}: the file holds no selections.")
    return selections


def _positions(part: Record, corpus: ParallelCorpus, lang: str) -> list[Position]:
    article = part.name("article")
    if not corpus.has(article, lang):
        part.refuse(f"there is no article {article!r} in {lang}")
    sentences = corpus.sentences(article, lang)
    if number := part.count("number"):
        if number > len(sentences):
            part.refuse(f"{article!r} has only {len(sentences)} sentences in {lang}")
        return [Position(article, number)]
    start, end = part.count("start", least=0), part.count("end")
    if start is None or end is None or part.get("in"):
        part.refuse('give a sentence of the text by its "number", or by "start" and "end"')
    return [
        Position(article, number)
        for number, sentence in enumerate(sentences, 1)
        if max(start, sentence.start) < min(end, sentence.end)
    ] or part.refuse(f"{article!r} has no sentence between {start} and {end}")
