"""Running a method, and saying why if it finds nothing."""

import pkgutil
from dataclasses import replace

from summariser.drafts import whole
from summariser.methods import Choice, Method, Task
from summariser.options import METHODS
from summariser.ordering import reading_order
from summariser.readability import DEPENDENT, KNOWN, SHORT


def select(task: Task, notes: list[str]) -> list[Choice]:
    """The summary's sentences in reading order. Adds to `notes`."""
    if not task.terms.stems:
        notes.append("The articles have no text.")
        return []
    method: Method = pkgutil.resolve_name(METHODS[task.options.method])
    if choices := method(task):
        return choices if task.options.is_baseline else reading_order(choices, task)
    faults = {passage: task.readability.fault(whole(passage)) for passage in task.cluster.passages}
    if KNOWN in faults.values() and {None, DEPENDENT, SHORT}.isdisjoint(faults.values()):
        notes.append("Nothing is new: these articles repeat the earlier ones.")
        return []
    fit = [passage for passage, fault in faults.items() if not fault]
    lenient = replace(task, readability=task.readability.lenient())
    if not fit and (choices := method(lenient)):
        notes.append("No sentence reads well out of its context, so these may not.")
        return reading_order(choices, lenient)
    budget, usable = task.options.words, fit or [p for p in faults if not lenient.readability.flaw(p)]
    if not usable:
        notes.append("The only sentences give tolls that are disputed or out of date.")
    elif (shortest := min(passage.length for passage in usable)) > budget:
        notes.append(f"No whole sentence fits in {budget} words: the shortest usable one has {shortest}.")
    else:
        notes.append(f"No sentence that can open a summary fits in {budget} words.")
    return []
