"""Gives the mentions of a sentence their dates."""

from typing import TYPE_CHECKING, NamedTuple

from extraction.engine import Sentence
from extraction.events.context import Context
from extraction.events.days import Days, days_of
from extraction.events.scopes import Scopes

if TYPE_CHECKING:
    from extraction.events.mentions import Mention

RECENT = 1  # days before the article in which most dates are those of statements and reactions
BESIDE = 16  # characters between a date and the phrase that it stands directly before


class _Date(NamedTuple):
    start: int
    end: int
    days: Days


def date_mentions(sentence: Sentence, mentions: list["Mention"], scopes: Scopes, context: Context) -> None:
    """Give each the nearest date of its clause; or else the last before it, or the next."""
    dates = [
        _Date(timex["start"], timex["end"], days)
        for timex in context.dates.of(sentence)
        if (days := days_of(timex["val"]))
        and not (context.published and days.first > context.published.last)
        and not any(cue.start <= timex["start"] < cue.end for cue in scopes.other_dates)
    ]
    for mention in mentions if dates else ():
        here = mention.anchor.start
        possible = [date for date in dates if _may_date(date, mention, context)]
        own = [date for date in possible if scopes.clause(date.start) == mention.clause]
        like = [date for date in possible if scopes.is_earlier(date.start) == mention.earlier]
        # Past the first sentence, an old date anywhere is a warning that the figures are old too.
        old = [d for d in possible if mention.phrases and context.depth(sentence) and context.is_old(d.days)]
        if near := own or [date for date in like if date.start < here] or like or old:
            mention.days = min(near, key=lambda date: abs(date.start - here)).days


def _may_date(date: _Date, mention: "Mention", context: Context) -> bool:
    """In "the mayor on Friday condemned the shooting", Friday belongs to another verb."""
    match = mention.match
    gap = max(match.start - date.end, date.start - match.end)
    if gap <= BESIDE or not context.published or date.days.apart(context.published) > RECENT:
        return True
    if date.start - match.sentence.start <= BESIDE:
        sayings = match.sentence.matches("SAY_VERB")
        return not any(date.end <= saying.start < match.start for saying in sayings)
    if date.start < match.start:
        return mention.introduced and gap <= 3 * BESIDE
    return bool(mention.phrases) or mention.introduced or context.in_lead(match.sentence) or gap <= 2 * BESIDE
