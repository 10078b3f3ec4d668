"""Signs that a figure in a long article is not its incident's toll, so that none is given.

Commentary and follow-ups recall many incidents, and their figures are easily put to the wrong one.
"""

from extraction.events.context import LEAD, Context
from extraction.events.estimates import Estimate, estimates
from extraction.events.frames import Taxonomy
from extraction.events.incident import Incident
from extraction.events.phrases import Phrase
from extraction.events.subject import LONG
from extraction.events.totals import GROWTH, MANY

EARLY = 8  # sentences within which an article gives a toll that it is about
RIVALS = 3  # so many different figures for one slot are a list of parts or of incidents


def without_doubtful(
    totals: dict[str, int], phrases: list[Phrase], main: Incident, taxonomy: Taxonomy, context: Context
) -> dict[str, int]:
    """The totals that the article gives as news."""
    if context.is_short:
        return totals
    told = {slot: estimates([p for p in phrases if p.slot == slot and p.is_counted()]) for slot in totals}
    sure = {
        slot
        for slot, total in totals.items()
        if _is_prominent(total, told[slot], main, context)
        and not _is_one_of_many(total, told[slot], context)
        and not _is_not_the_headlines(total, told[slot])
        and not _leaves_out_victims([p for p in phrases if p.slot == slot], main)
        and not _is_pieced_together(total, told[slot], context)
    }
    outcomes = {slot.ends_in for slot in taxonomy.slots.values()}
    for slot in totals:
        outcome = taxonomy.slots[slot].ends_in
        if outcome in sure and totals[outcome] == 1 and _headline_has_only(told[slot], told[outcome]):
            sure.remove(outcome)
    if not sure or any(totals[slot] > 1 for slot in (totals.keys() & outcomes) - sure):
        return {}  # the other figures are no surer than the death toll
    vouched = {estimate.index for slot in sure for estimate in told[slot] if estimate.count == totals[slot]}
    kept = {}
    for slot, total in totals.items():
        beside = any(e.count == total and e.index in vouched for e in told[slot])
        # Once the toll is beyond doubt, the number of the injured may stand anywhere.
        stated = any(estimate.count == total for estimate in told[slot])
        lesser = stated and total > 1 and taxonomy.slots[slot].ends_in in sure
        if slot in sure or ((beside or lesser) and not _is_one_of_many(total, told[slot], context)):
            kept[slot] = total
    return kept


def _depth(estimate: Estimate, context: Context) -> int:
    return context.depth(estimate.phrases[-1].match.sentence)


def _is_prominent(total: int, told: list[Estimate], main: Incident, context: Context) -> bool:
    """Whether it stands early or is repeated. One person is easily an anecdote, and must stand earlier."""
    its = [e for e in told if e.count == total] or told
    if not its:
        return False
    first = min(_depth(estimate, context) for estimate in its)
    if main.frame.aftermath and not main.frame.grievance and its[0].phrases[0] not in main.phrases:
        return first <= LEAD  # the news is the arrest or the trial, and the rest is its history
    if total != 1 and main.frame.roams and main.first.index == 0:
        return True  # the figures of a disaster are told all through an article that opens with it
    if total != 1:
        return len(its) > 1 or first <= (EARLY if _is_news(its[0], main, context) else LEAD + 1)
    if its[0].index == 0 or (first <= LEAD and its[0].phrases[0].is_numbered()):
        return True
    if main.frame.spreads and not main.frame.aftermath:
        return False  # unrest or a disease has many victims
    if context.length <= LONG or (main.first.index == 0 and not main.first.in_title):
        return first <= EARLY or len(its) > 1
    return first <= 1 or (first <= LEAD + 1 and _is_dwelt_on(its, context))


def _is_news(estimate: Estimate, main: Incident, context: Context) -> bool:
    """Commentary has no recent date and another headline, and quotes one group of the victims."""
    if context.length <= LONG:
        return True
    if main.days and not context.is_old(main.days):
        return True
    return main.first.index == 0 and estimate.is_general


def _is_dwelt_on(its: list[Estimate], context: Context) -> bool:
    return len(its) > 2 or (len(its) == 2 and _depth(its[1], context) <= 2 * EARLY)


def _is_not_the_headlines(total: int, told: list[Estimate]) -> bool:
    """Whether it is one group's, and the title gives another toll: "five insurgents" under "three dead"."""
    its = [estimate for estimate in told if estimate.count == total]
    if not its or not told[0].in_title or told[0].count == total:
        return False
    return told[0].count <= MANY and all(len(e.phrases) == 1 and not e.is_general for e in its)


def _headline_has_only(injured: list[Estimate], dead: list[Estimate]) -> bool:
    """A title that gives the injured would give a death too, so one that is told once is misread."""
    return bool(injured) and injured[0].in_title and len(dead) == 1 and not dead[0].in_title


def _is_one_of_many(total: int, told: list[Estimate], context: Context) -> bool:
    """Whether other figures have as good a claim to be the whole."""
    its = [estimate for estimate in told if estimate.count == total]
    if not its or len(its) > 1 or its[0].overall or its[0].in_title:
        return False
    if any(estimate.count > GROWTH * total and _depth(estimate, context) <= EARLY for estimate in told):
        return True
    if _depth(its[0], context) <= LEAD:
        return False
    if its[0] is not told[0] and not its[0].is_general and len(its[0].phrases) > 1:
        return True  # a sum of some groups, after others
    counts = {estimate.count for estimate in told if estimate.count > 1}
    return len(counts) >= RIVALS and sum(counts) > GROWTH * total


def _is_pieced_together(total: int, told: list[Estimate], context: Context) -> bool:
    """Whether a long article never gives it, and it is only the sum of what several sentences say."""
    its = [estimate for estimate in told if estimate.count == total]
    sums = [e for e in its if len({phrase.match.sentence for phrase in e.phrases}) > 1]
    return context.length > LONG and len(sums) == len(its) == 1 and len(told) > 1


def _leaves_out_victims(phrases: list[Phrase], main: Incident) -> bool:
    """Whether only attackers are counted, though the attack was earlier or others are told of."""
    if not all(phrase.is_attacker() for phrase in phrases if phrase.is_counted()):
        return False
    return main.earlier or any(
        phrase.doubtful
        and phrase.count
        and not (phrase.is_attacker() or (phrase.refers_back() and phrase.count == 1))
        for phrase in phrases
    )
