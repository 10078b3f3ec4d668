"""The order in which chosen sentences are read."""

from collections.abc import Sequence

from summariser.drafts import Draft
from summariser.readability import Readability
from summariser.timeline import Timeline


def reading_order(drafts: Sequence[Draft], timeline: Timeline, readability: Readability) -> list[Draft]:
    """By the time that each speaks of, after an opening that stands alone. Introductions come first."""
    waiting = sorted(drafts, key=lambda draft: (timeline.begins(draft.passage), draft.passage.index))
    ordered: list[Draft] = []
    if openers := [draft for draft in waiting if readability.opens(draft)]:
        # An article's first sentence was written to be read first.
        ordered.append(min(openers, key=lambda draft: min(draft.passage.position, 2)))
        waiting.remove(ordered[0])
    while waiting:
        introduced = set().union(*map(readability.introduces, ordered))
        ready = (draft for draft in waiting if readability.presumes(draft) <= introduced)
        ordered.append(next(ready, waiting[0]))
        waiting.remove(ordered[-1])
    return ordered
