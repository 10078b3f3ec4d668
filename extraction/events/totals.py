"""Counts each victim once, however often and in whatever parts the text tells of them."""

from collections import Counter
from collections.abc import Iterable

from extraction.engine import Sentence
from extraction.events.context import LEAD
from extraction.events.estimates import Estimate, estimates
from extraction.events.frames import Slot, Taxonomy
from extraction.events.phrases import Phrase

CLOSE = 4  # sentences within which a larger figure is the whole of a smaller one
GROWTH = 2.5  # how many times over a toll may grow between one paragraph and another
MANY = 5  # victims
ROUNDING = 0.2  # how far "about" may be from the exact figure


def totals(phrases: Iterable[Phrase], taxonomy: Taxonomy, roams: bool) -> dict[str, int]:
    by_slot: dict[str, list[Phrase]] = {}
    for phrase in sorted(phrases, key=_position):
        if taxonomy.slots[phrase.slot].counted and not phrase.reason:
            by_slot.setdefault(phrase.slot, []).append(phrase)
    sure = {slot: [p for p in its if not p.doubtful] for slot, its in by_slot.items()}
    for slot, its in sure.items():
        if _is_one_example(its) and any((p.count or 0) > MANY for p in by_slot[slot]):
            its.clear()
    found = {slot: _total(its, roams) for slot, its in sure.items()}
    for slot, its in sure.items():
        outcome = taxonomy.slots[slot].ends_in or ""
        if found[slot] and outcome in by_slot:
            if toll := found[outcome]:
                its = _beside_the_toll(its, sure[outcome], toll)
            found[slot] = _without_outcome(its, by_slot[outcome], found[outcome], roams) if its else None
    tolls = {p.match.sentence for its in sure.values() for p in its if (p.count or 0) >= MANY}
    for slot, its in sure.items():
        if tolls and found[slot] == 1 and _is_incidental(its, tolls, taxonomy.slots[slot], taxonomy):
            found[slot] = None
    return {slot: count for slot in taxonomy.slots if (count := found.get(slot)) is not None}


def _beside_the_toll(phrases: list[Phrase], dead: list[Phrase], toll: int) -> list[Phrase]:
    """Past the lead, the injured beside another number of dead belong to another incident, or to a part."""
    other = {e.index for e in estimates(dead) if e.index > CLOSE and abs(e.count - toll) > ROUNDING * toll}
    return [phrase for phrase in phrases if phrase.match.sentence.index not in other]


def _is_incidental(phrases: list[Phrase], tolls: set[Sentence], slot: Slot, taxonomy: Taxonomy) -> bool:
    """Whether one victim is told of by the way, in an article about many. One arrest is no such case."""
    implied = taxonomy.frames.get(slot.implies or "")
    if not _is_one_example(phrases) or not implied or implied.aftermath:
        return False
    apart = all(phrase.match.sentence not in tolls for phrase in phrases)
    if slot.ends_in:
        return apart or all(phrase.has("named") for phrase in phrases)
    return apart and all(phrase.match.sentence.index > CLOSE for phrase in phrases)


def _is_one_example(phrases: list[Phrase]) -> bool:
    """Where there are many victims, one who is named or described is not all of a slot."""
    return all(p.count == 1 and not p.is_numbered() for p in phrases if p.count)


def _position(phrase: Phrase) -> tuple[int, int]:
    return phrase.match.sentence.index, phrase.match.first


def _total(phrases: list[Phrase], roams: bool) -> int | None:
    """News gives its best figure first. A later one must earn its place."""
    best: Estimate | None = None
    found = estimates(phrases)
    found = [estimate for estimate in found if estimate.count > MANY or not estimate.is_of_attackers] or found
    told = Counter(estimate.count for estimate in found)
    for estimate in found:
        retold = best and estimate.count > best.count and told[estimate.count] > told[best.count]
        if not best or _replaces(estimate, best, roams) or (retold and not best.overall):
            best = estimate
    if not best or (not best.overall and _is_part_of_vague(best, phrases)):
        return None
    return best.count


def _replaces(later: Estimate, best: Estimate, roams: bool) -> bool:
    sharper = best.bound == "about" and later.bound != "about" and later.is_general
    if sharper and abs(later.count - best.count) <= ROUNDING * best.count:
        return True
    if later.count <= best.count:
        return best.count in later.replaced
    roams = roams and best.index > LEAD  # a lead that has a toll has the whole
    close = later.index - best.index <= CLOSE
    modest = later.count <= GROWTH * best.count
    if later.overall:
        return modest or (not best.overall and (close or roams))
    if best.overall:
        return False
    if not best.is_general or best.count <= 1:
        return close or roams or (_is_one_example(best.phrases) and (later.is_general or later.count < MANY))
    if best.phrases[0] is later.phrases[0]:
        return True  # it is the same figure, with others added
    if not later.is_general:
        return False
    if best.in_title or best.bound == "at_least":
        return modest or roams
    return roams or (close and later.count <= (1 + 2 * ROUNDING) * best.count)


def _is_part_of_vague(best: Estimate, phrases: list[Phrase]) -> bool:
    """After "dozens were killed", the one victim who is named is not the toll."""
    return best.count <= 2 and any(
        p.match.features.get("bound") == "vague" and p.match.sentence.index <= best.index and not p.subset
        for p in phrases
    )


def _without_outcome(
    phrases: list[Phrase], outcomes: list[Phrase], ended: int | None, roams: bool
) -> int | None:
    """Those "shot", "wounded" or "missing" who are later said to have died count only as dead."""
    firm = [phrase for phrase in phrases if not phrase.has("provisional")]
    total = _total(firm, roams)
    if total is None:
        if ended is None:
            return None
        first = phrases[0]
        besides = any(
            o.match.sentence is first.match.sentence and _position(o) < _position(first) for o in outcomes
        )
        others = [outcome for outcome in outcomes if not outcome.has("additional")]
        attacked = bool(others) and (first.has("event") or any(other.refers_back() for other in others))
        apart = (
            not attacked or any(p.has("additional") for p in phrases) or (besides and not first.has("known"))
        )
        left = (_total(phrases, roams) or 0) - (0 if apart else ended)
        return left if left > 0 else None
    if total == 1 and ended and all(p.has("named") and p.match.sentence.index > 2 * CLOSE for p in firm):
        return None  # deep in the text, this is often the story of one of the dead
    if total == 1 and (_are_named_in(firm, outcomes) or (ended == 1 and _is_pronoun(firm[0]))):
        return None
    among_them = all(_is_among(outcome, firm) for outcome in outcomes)
    if ended and among_them and not any(p.has("additional") for p in firm):
        return total - ended if total > ended else None
    return total


def _is_among(phrase: Phrase, others: list[Phrase]) -> bool:
    """Both "he" and "two of them" are among those told of before; "the driver" is not among children."""
    if not phrase.refers_back() or _position(phrase) < _position(others[0]):
        return False
    if _is_pronoun(phrase) and phrase.count == 1:
        return any(other.count == 1 for other in others)
    kind = None if phrase.subset else phrase.group()
    return kind is None or any(other.group() == kind or other.count == 1 for other in others)


def _are_named_in(phrases: list[Phrase], others: list[Phrase]) -> bool:
    words = {word for other in others if other.has("named") for word in other.name() or ()}
    return any(phrase.has("named") and (phrase.name() or frozenset()) <= words for phrase in phrases)


def _is_pronoun(phrase: Phrase) -> bool:
    return phrase.has("known") and not phrase.match.capture("head")
