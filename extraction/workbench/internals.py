"""What the engine knows and does not publish. No other tool for rule writers reaches into it."""

from array import array
from typing import NamedTuple

from extraction.engine import Match, RuleSet, Sentence
from extraction.engine.edge_bits import Edge
from extraction.engine.lattice import passes
from extraction.engine.matcher import Matcher, winners
from extraction.engine.program import Rule

__all__ = ["Offer", "entry_origin", "forms_of", "offers", "passes", "readings", "symbols"]


class Offer(NamedTuple):
    """The best match of a stage from one token. It may be a veto's."""

    match: Match
    rule: Rule
    length: int  # in tokens, with its context
    won: bool


def offers(sentence: Sentence, stage: str) -> list[Offer]:
    matcher, cells = _seen(sentence, stage)
    candidates = matcher.candidates(cells, matcher.scanner.one_by_one(cells, 0, len(cells)))
    won = set(map(id, winners(candidates)))
    return [
        Offer(Match(sentence, offer[0] - 1, offer[1]), offer[3].rule, offer[2], id(offer) in won)
        for offer in candidates
    ]


def symbols(sentence: Sentence, stage: str) -> list[list[Edge]]:
    """The terminals that a stage sees at START, at each token, at END, and (none) after it."""
    lattice = sentence.batch.lattice
    return [lattice.edge_bits.edges(lattice.bits[cell]) for cell in _seen(sentence, stage)[1]]


def _seen(sentence: Sentence, stage: str) -> tuple[Matcher, "array[int]"]:
    batch, places = sentence.batch, [sentence.place]
    run = batch.run_of(stage)
    assert run
    batch.prepare(run.matcher, places)
    cells = batch.cells[:]
    batch.hide(run.matcher, places, cells)
    return run.matcher, cells[sentence.first_cell - 1 : sentence.end_cell + 2]


def readings(sentence: Sentence) -> list[Match]:
    """Every class of every token and phrase, and the matches that stages have read so far."""
    return [
        Match(sentence, at - sentence.first_cell, item)
        for at, item in sentence.batch.readings(sentence.place)
    ]


def entry_origin(rules: RuleSet, match: Match) -> str | None:
    """The file and line of the lexicon entry that gave a reading."""
    words, lexicon = match.words, rules.lexicon
    entries = lexicon.of_word(words[0]) if len(words) == 1 else lexicon.of_form(f" {' '.join(words)} ")
    wanted = (match.name, match.features)
    return next((origin for name, features, _, origin in entries if (name, features) == wanted), None)


def forms_of(rules: RuleSet, name: str) -> list[str]:
    """The forms of a lexicon class: folded tokens between spaces, with no space at an open end."""
    program = rules.program
    own = {index for index, reading in enumerate(program["readings"]) if reading[0] == name}
    return [form for form, indexes in program["forms"].items() if not own.isdisjoint(indexes)]
