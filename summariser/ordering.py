"""The order in which chosen sentences are read."""

from collections.abc import Sequence

from summariser.methods import Choice, Task

_LEAD_FAVOUR = 1.5  # an article's first sentence was written to be read first
_FIRST_LEAD_FAVOUR = 2.0  # and that of the oldest for a reader who knew nothing


def reading_order(choices: Sequence[Choice], task: Task) -> list[Choice]:
    """The sentence that stands alone and best names the story, then the rest by their times.

    Within a day, what the articles tell early comes first. Nothing comes before its introduction.
    """
    readability, timeline = task.readability, task.timeline

    def place(choice: Choice) -> tuple[float, int, int]:
        passage = choice.draft.passage
        return timeline.begins(passage), passage.position, passage.index

    def weight(choice: Choice) -> float:
        passage = choice.draft.passage
        favour = 1 if passage.position else _LEAD_FAVOUR if passage.source else _FIRST_LEAD_FAVOUR
        return float(1 + task.terms.key_words[passage.index]) * favour

    waiting = sorted(choices, key=place)
    ordered: list[Choice] = []
    if openers := [choice for choice in waiting if readability.opens(choice.draft)]:
        ordered.append(max(openers, key=weight))
        waiting.remove(ordered[0])
    while waiting:
        introduced = set().union(*(readability.introduces(choice.draft) for choice in ordered))
        ready = (choice for choice in waiting if readability.presumes(choice.draft) <= introduced)
        ordered.append(next(ready, waiting[0]))
        waiting.remove(ordered[-1])
    return ordered
