"""The best current toll among a cluster's figures, and how it moved."""

from collections import defaultdict
from collections.abc import Iterable
from heapq import nlargest
from itertools import groupby
from typing import cast

from extraction.fusion.estimates import Estimate
from extraction.fusion.records import Figure, Standing, Step, Toll

STEEP = 2  # a fall by more than this factor is no revision, unless the text says that it is
LEAP = 5  # and a rise by more needs a second voice, or to be given as the toll
CONTENDERS = 12  # only the commonest and the highest so many figures of a day compete, so the work is linear


def settle(estimates: list[Estimate]) -> Toll:
    """Follows the figures from day to day, and sets the `standing` of each."""
    comparable = _comparable(estimates)
    history: list[Step] = []
    best = comparable[0]
    past: set[int] = set()
    for date, its in groupby(comparable, key=lambda estimate: estimate.sighting.report.date):
        today = list(its)
        if history:
            backers = _backers(today)
            rivals = [e for e in today if _may_replace(e, best, len(backers[e.count]) > 1, past)]
            rivals += _outlasting(today, best, comparable)
            best = _best_of_day(rivals) if rivals else best
        else:
            best = _best_of_day(today)
        past.update(estimate.count for estimate in today if not estimate.agrees(best))
        if not history or history[-1]["count"] != best.count:
            past.update(step["count"] for step in history[-1:])
            history.append({"date": date and date.isoformat(), "count": best.count, "bound": best.bound})
    for estimate in estimates:
        estimate.standing = "partial"
    last_words = {estimate.source: estimate.sighting.day for estimate in comparable if estimate.source}
    steps = {step["count"] for step in history}
    for estimate in comparable:
        retracted = last_words.get(estimate.source or "", estimate.sighting.day) != estimate.sighting.day
        estimate.standing = _standing(estimate, best, steps, retracted)
    current = [estimate for estimate in estimates if estimate.standing == "current"]
    figures = [_figure(estimate) for estimate in estimates]
    return {
        "count": best.count,
        "bound": best.bound,
        "date": _figure(current[-1])["date"],
        "voices": _voices(current),
        "disputed": any(estimate.standing == "disputed" for estimate in estimates),
        "history": history,
        "figures": figures,
    }


def _comparable(estimates: list[Estimate]) -> list[Estimate]:
    """Without those that count only a part: one town or one kind of people, and fewer than others do."""
    largest: dict[tuple[str, str] | None, int] = {}
    for estimate in estimates:
        largest[estimate.scope] = max(estimate.count, largest.get(estimate.scope, 0))
    most = max(largest.values())
    return [estimate for estimate in estimates if not estimate.scope or largest[estimate.scope] == most]


def _backers(estimates: Iterable[Estimate]) -> defaultdict[int, set[int]]:
    """The voices that give each count."""
    voices = defaultdict(set)
    for estimate in estimates:
        voices[estimate.count].add(estimate.sighting.voice)
    return voices


def _outlasting(today: list[Estimate], best: Estimate, every: list[Estimate]) -> list[Estimate]:
    """A figure that nobody called the toll gives way to one that more voices go on giving after it."""
    day = today[0].sighting.day or 0
    held = [e for e in every if e.agrees(best) and (e.sighting.day or 0) <= day]
    if any(estimate.overall for estimate in held):
        return []
    last = max(estimate.sighting.day or 0 for estimate in held)
    since = _backers(e for e in every if last < (e.sighting.day or 0) <= day and not e.claimed)
    near = [e for e in today if e.bound != "at_least" and best.count <= STEEP * e.count]
    holders = _voices(held)
    return [estimate for estimate in near if len(since[estimate.count]) > holders]


def _may_replace(new: Estimate, old: Estimate, seconded: bool, past: set[int]) -> bool:
    """Whether a later day's figure competes to be the toll."""
    if old.count in new.replaces:
        return True
    if new.agrees(old):  # but "nearly 600" does not blur 599
        return old.rough or new.bound == "exact" or (not new.rough and new.count >= old.count)
    same_source = new.source is not None and new.source == old.source
    if new.claimed and not (old.claimed or same_source):
        return False
    if new.count > old.count:
        if new.count in old.replaces:
            return False
        plausible = new.sighting.main and new.count <= LEAP * max(old.count, 2)
        return new.overall or seconded or plausible or (new.sighting.main and old.bound == "at_least")
    if new.bound == "at_least" or (new.count in past and not (new.overall and same_source)):
        return False
    return new.overall or (new.sighting.main and (seconded or STEEP * new.count > old.count))


def _best_of_day(today: list[Estimate]) -> Estimate:
    """The hour is unknown, but tolls climb: a figure gains the support of all that it overtakes."""
    outdated = {count for estimate in today for count in estimate.replaces}
    distinct = {(e.count, e.bound, e.overall, e.claimed, e.sighting.main, e.source): e for e in today[::-1]}

    def merit(estimate: Estimate) -> tuple[bool, bool, float, bool, int, bool]:
        backers = [other for other in today if other.agrees(estimate) or _overtakes(estimate, other)]
        weights = {
            b.sighting.voice: b.sighting.weight for b in sorted(backers, key=lambda b: b.sighting.weight)
        }
        fresh = estimate.count not in outdated
        support = round(sum(weights.values()), 3)
        return (
            fresh,
            not estimate.claimed,
            support,
            not estimate.rough,
            estimate.count,
            estimate.bound == "exact",
        )

    voices = _backers(today)
    commonest = nlargest(CONTENDERS, distinct.values(), key=lambda estimate: len(voices[estimate.count]))
    highest = nlargest(CONTENDERS, distinct.values(), key=lambda estimate: (estimate.overall, estimate.count))
    return max(dict.fromkeys(commonest + highest), key=merit)


def _overtakes(high: Estimate, low: Estimate) -> bool:
    """Whether the lower of two figures of one day reads as the earlier, and not as a contradiction."""
    if low.count in high.replaces:
        return True
    if high.count <= low.count or not (high.sighting.main or high.overall):
        return False
    if high.source and low.source and high.source != low.source and high.sighting is low.sighting:
        return False
    rising = high.overall and not (high.source and low.source and high.source != low.source and high.claimed)
    return rising or low.allows(high)


def _standing(estimate: Estimate, best: Estimate, steps: set[int], retracted: bool) -> Standing:
    if estimate.agrees(best):
        return "current"
    day, best_day = estimate.sighting.day or 0, best.sighting.day or 0
    if retracted or estimate.count in best.replaces:
        return "superseded"
    if estimate.claimed != best.claimed and not estimate.allows(best):
        return "disputed"
    if day < best_day or estimate.count in steps or estimate.allows(best) or _overtakes(best, estimate):
        return "superseded"
    # A much smaller number from no named source is a few of the victims, not a rival toll.
    minor = STEEP * estimate.count <= best.count and not (estimate.overall or estimate.source)
    return "partial" if minor else "disputed"


def _voices(estimates: Iterable[Estimate]) -> int:
    return len({estimate.sighting.voice for estimate in estimates})


def _figure(estimate: Estimate) -> Figure:
    report, words = estimate.sighting.report, estimate.fillers[0]
    quoted = {key: value for key, value in words.items() if key in ("text", "start", "end", "in")}
    return cast(
        Figure,
        {
            "count": estimate.count,
            "bound": estimate.bound,
            "standing": estimate.standing,
            "date": report.date and report.date.isoformat(),
            "article": report.id,
            "source": estimate.source,
            "status": words["status"] if estimate.claimed else "reported",
            **quoted,
        },
    )
