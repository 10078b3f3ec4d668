"""Whether one article's event is an incident that is already known."""

from typing import TypeVar

from extraction.fusion.outlines import LARGE, Outline, at_another_time, elsewhere, named_otherwise, same_spot
from extraction.fusion.threads import Sighting, Thread
from extraction.fusion.tolls import LEAP

Item = TypeVar("Item")

SILENCE = 14  # days after which an undated report needs more than its type to continue an incident
CERTAIN = 100  # the fit of two accounts of one person's death, whatever else they say
COMPARED = 6  # the first and the last so many sightings stand for an incident


def ends(items: list[Item], size: int) -> list[Item]:
    return items if len(items) <= 2 * size else items[:size] + items[-size:]


def fit(sighting: Sighting, thread: Thread) -> float:
    """How much speaks for the sighting being of this incident; 0 if it is of another."""
    mine, totals = sighting.outline, sighting.event["totals"]
    others = ends(thread.sightings, COMPARED)
    if mine.victims & thread.victims and any(_one_domain(mine, other.outline) for other in others):
        return CERTAIN
    agreeing = [count for slot, count in totals.items() if count and (slot, count) in thread.counts]
    same_count = any(count > 1 for count in agreeing)
    telling = max(agreeing, default=0) >= LARGE or sum(count > 1 for count in agreeing) > 1
    if not (
        _same_kind(sighting, others, bool(agreeing), bool(thread.counts)) or (telling and _akin(mine, others))
    ):
        return 0
    if not same_count and _told_apart(sighting, thread.by_article.get(sighting.article, [])):
        return 0
    theirs = [other.outline for other in others]
    same_place = any(same_spot(mine, other) or (mine.name and mine.name == other.name) for other in theirs)
    same_day = any(mine.days and mine.days == other.days for other in theirs)
    dated, named = ([other for other in theirs if getattr(other, part)] for part in ("days", "name"))
    located = [o for o in theirs if o.spot] or [o for o in theirs if o.surroundings.countries]
    if named and all(named_otherwise(mine, other) for other in named):
        return 0
    # A wrong place is likelier than two incidents with one day and one large toll.
    if located and not (same_day and telling) and all(elsewhere(mine, other) for other in located):
        return 0
    late = _too_late(sighting, others) or (dated and all(at_another_time(mine, other) for other in dated))
    misdated = telling and mine.days and all(mine.days.apart(o.days) <= SILENCE for o in dated if o.days)
    if late and not (misdated or _updates(sighting, others, same_count and same_place)):
        return 0
    evidence = 2 * same_count + bool(agreeing) + same_place + same_day
    if not evidence and (
        _remote(sighting, others) or _loosely_typed(sighting, others) or _out_of_scale(sighting, others)
    ):
        return 0
    same_type = any(mine.frame.name == other.frame.name for other in theirs)
    return evidence + same_type + max(other.weight for other in others) + len(others) / 100


def _same_kind(sighting: Sighting, others: list[Sighting], agreeing: bool, counted: bool) -> bool:
    mine, totals = sighting.outline, sighting.event["totals"]
    typed = [other for other in others if not other.outline.untyped]
    if mine.untyped:
        return any(totals.keys() <= other.outline.frame.slots.keys() for other in others)
    if not typed:
        return not mine.frame.aftermath and others[0].event["totals"].keys() <= mine.frame.slots.keys()
    frames = [other.outline.frame for other in typed]
    if 2 * sum(map(mine.frame.matches, frames)) >= len(frames) or mine.frame.name in {f.name for f in frames}:
        return True
    # Two papers may lead with one incident, as a shooting and as a clash.
    leading = sighting.main and typed[0].main and _akin(mine, typed)
    return leading and (agreeing or not (totals and counted))


def _one_domain(a: Outline, b: Outline) -> bool:
    return a.untyped or b.untyped or a.frame.path[0] == b.frame.path[0]


def _out_of_scale(sighting: Sighting, others: list[Sighting]) -> bool:
    """A toll may leap while an incident leads the news. In a side issue, that is another incident."""
    toll, theirs = sighting.outline.toll, [other.outline.toll for other in others if other.outline.toll]
    if not (toll and theirs) or (sighting.main and any(other.main for other in others)):
        return False
    return toll > LEAP * max(theirs) or LEAP * toll < min(theirs)


def _akin(mine: Outline, others: list[Sighting]) -> bool:
    """Of one domain, as a shelling and a clash are, and neither the cause of the other."""
    frame, first = mine.frame, others[0].outline.frame
    return (
        frame.path[0] == first.path[0] and frame.name not in first.causes and first.name not in frame.causes
    )


def _loosely_typed(sighting: Sighting, others: list[Sighting]) -> bool:
    """A shelling may be called a bombing, but for a side issue the type alone must say more than that."""
    frame = sighting.outline.frame
    return not sighting.outline.untyped and not any(
        (sighting.main and other.main)
        or other.outline.untyped
        or frame.name in other.outline.frame.path
        or other.outline.frame.name in frame.path
        for other in others
    )


def _told_apart(sighting: Sighting, same_article: list[Sighting]) -> bool:
    """An article that gives two events their own figures, days or places means two incidents."""
    mine = sighting.outline
    return any(
        not sighting.event["totals"].keys().isdisjoint(other.event["totals"])
        or sighting.event["background"] != other.event["background"]
        or (mine.days and other.outline.days and mine.days.apart(other.outline.days))
        or (mine.spot and other.outline.spot and mine.spot.key != other.outline.spot.key)
        for other in same_article
    )


def _too_late(sighting: Sighting, others: list[Sighting]) -> bool:
    """It happened after the incident was first reported."""
    days, reported = sighting.outline.days, others[0].day
    return bool(days and reported and days.first - reported > sighting.outline.frame.days)


def _updates(sighting: Sighting, others: list[Sighting], same_facts: bool) -> bool:
    """The day on which a toll rose is easily taken for the day of the incident."""
    days = sighting.outline.days
    if not days or any(other.outline.days and other.outline.days.first > days.last for other in others):
        return False
    overall = any(filler.get("overall") for fillers in sighting.event["slots"].values() for filler in fillers)
    return (overall or same_facts) and not _silent_since(sighting, others)


def _remote(sighting: Sighting, others: list[Sighting]) -> bool:
    """Nothing ties it to the incident, and it is told as history, or as news long after."""
    recalled = all(other.event["background"] for other in others)
    if (sighting.event["background"] or recalled) and sighting.event["totals"]:
        return True
    return _silent_since(sighting, others) and bool(sighting.event["totals"])


def _silent_since(sighting: Sighting, others: list[Sighting]) -> bool:
    day, last = sighting.day, others[-1].day
    return bool(day and last and day - last > max(SILENCE, sighting.outline.frame.days))
