"""Counts each victim once, however often and in whatever parts the text tells of them."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby

from extraction.events.frames import Taxonomy
from extraction.events.mentions import Phrase


@dataclass(slots=True)
class Estimate:
    """What one sentence says that a slot holds."""

    count: int
    phrases: list[Phrase]

    @property
    def overall(self) -> bool:
        return any(phrase.has("overall") for phrase in self.phrases)


def totals(phrases: Iterable[Phrase], taxonomy: Taxonomy) -> dict[str, int]:
    by_slot: dict[str, list[Phrase]] = {}
    for phrase in sorted(phrases, key=_position):
        if taxonomy.slots[phrase.slot].counted and not phrase.reason:
            by_slot.setdefault(phrase.slot, []).append(phrase)
    found = {slot: _total(its) for slot, its in by_slot.items()}
    for slot, its in by_slot.items():
        outcome = taxonomy.slots[slot].ends_in or ""
        if found[slot] and outcome in by_slot:
            found[slot] = _without_outcome(its, by_slot[outcome], found[outcome] or 0)
    return {slot: count for slot in taxonomy.slots if (count := found.get(slot)) is not None}


def _position(phrase: Phrase) -> tuple[int, int]:
    return phrase.match.sentence.index, phrase.match.first


def _total(phrases: list[Phrase]) -> int | None:
    estimates = _estimates(phrases)
    if not estimates:
        return None
    overall = [estimate.count for estimate in estimates if estimate.overall]
    return max([*overall, estimates[0].count] if overall else [estimate.count for estimate in estimates])


def _estimates(phrases: list[Phrase]) -> list[Estimate]:
    estimates: list[Estimate] = []
    for _, together in groupby(phrases, key=lambda phrase: phrase.match.sentence.index):
        its = list(together)
        if not (estimate := _sentence_estimate(its)):
            continue
        if estimates and its[0].has("additional") and _adds_to(estimate, estimates[-1]):
            estimate = Estimate(estimate.count + estimates[-1].count, estimates[-1].phrases + its)
        estimates.append(estimate)
    return estimates


def _adds_to(estimate: Estimate, before: Estimate) -> bool:
    """A text repeats its headline, so "five others" after "five injured" are the same five."""
    said = before.phrases[-1]
    in_headline = said.match.sentence.index == 0 and said.count == estimate.count > 1
    repeated = said.has("additional") and said.count == estimate.count
    return not (said.match.sentence.in_title or in_headline or repeated)


def _sentence_estimate(phrases: list[Phrase]) -> Estimate | None:
    """Groups that one clause lists add up, and so do clauses about different people."""
    whole = [phrase for phrase in phrases if not phrase.subset] or phrases
    clauses = [list(its) for _, its in groupby(whole, key=lambda phrase: id(phrase.clause))]
    best: Estimate | None = None
    for clause in clauses:
        if not (counts := [phrase.count for phrase in clause if phrase.count is not None]):
            continue
        estimate = Estimate(sum(counts), clause)
        if best and not best.overall and not estimate.overall and _disjoint(clause[0], best.phrases):
            best = Estimate(best.count + estimate.count, best.phrases + clause)
        elif not best or estimate.count > best.count:
            best = estimate
    return best


def _disjoint(phrase: Phrase, others: list[Phrase]) -> bool:
    if phrase.has("additional"):
        return True
    if _refers_back(phrase):
        return False
    if phrase.match.capture("place") and all(other.match.capture("place") for other in others):
        return True
    kind = phrase.group()
    return kind is not None and all(other.group() not in (None, kind) for other in others)


def _without_outcome(phrases: list[Phrase], outcomes: list[Phrase], ended: int) -> int | None:
    """Those "shot", "wounded" or "missing" who are later said to have died count only as dead."""
    firm = [phrase for phrase in phrases if not phrase.has("provisional")]
    total = _total(firm)
    if total is None:
        first = phrases[0]
        besides = any(
            o.match.sentence is first.match.sentence and _position(o) < _position(first) for o in outcomes
        )
        apart = any(p.has("additional") for p in phrases) or (besides and not first.has("known"))
        left = (_total(phrases) or 0) - (0 if apart else ended)
        return left if left > 0 else None
    if all(_refers_back(o) and _position(o) >= _position(firm[0]) for o in outcomes) and not any(
        p.has("additional") for p in firm
    ):
        return total - ended if total > ended else None
    return total


def _refers_back(phrase: Phrase) -> bool:
    return phrase.has("known") or phrase.has("elliptical") or phrase.subset
