"""What drafts have to offer, as tables with a row for each draft and a column for each concept."""

from collections.abc import Collection, Hashable, Sequence
from itertools import chain

import numpy as np

from summariser.drafts import Draft
from summariser.methods import Task
from summariser.terms.index import Flags, Ints


def terms(task: Task, drafts: Sequence[Draft]) -> tuple[Flags, Ints]:
    """With the number of each column's term."""
    counts = task.terms.count_in([draft.words for draft in drafts]).tocoo()
    rows, ids = counts.row.tolist(), counts.col.tolist()
    for row, draft in enumerate(drafts):
        for entity in task.cluster.names_in(draft.passage):
            if draft.keeps(entity["start"], entity["end"]):
                rows.append(row)
                ids.append(task.terms.entity_ids[entity["identity"]])
    term_ids, columns = np.unique(np.array(ids, dtype=np.int64), return_inverse=True)
    covers = np.zeros((len(drafts), len(term_ids)), dtype=bool)
    covers[rows, columns] = True
    return covers, term_ids


def aspects(task: Task, drafts: Sequence[Draft]) -> Flags:
    matrix, uses = task.aspects, task.uses
    numbers = [
        {
            number
            for number, mention in matrix.mentions_in(draft.passage)
            if matrix.counts(number, mention, uses) and draft.keeps(mention.start, mention.end)
        }
        for draft in drafts
    ]
    return _table(numbers, range(len(matrix.rows)))


def absolute_dates(drafts: Sequence[Draft]) -> Flags:
    return np.array([[any(change.replacement for change in draft.changes)] for draft in drafts])


def tolls(task: Task, drafts: Sequence[Draft]) -> Flags:
    """Counts of victims, which no cut takes away."""
    told: dict[object, list[Hashable]] = {}
    for source, event in task.cluster.events:
        for slot, fillers in event["slots"].items():
            for filler in fillers:
                if count := filler.get("count"):
                    told.setdefault(task.cluster.passage_of(source, filler), []).append((slot, count))
    groups = [told.get(draft.passage, []) for draft in drafts]
    return _table(groups, dict.fromkeys(chain.from_iterable(groups)))


def introductions(task: Task, drafts: Sequence[Draft]) -> tuple[Flags, Flags]:
    """What each draft introduces, and what another must introduce for it."""
    presumed = [task.readability.presumes(draft) for draft in drafts]
    needed = sorted(set().union(*presumed))
    return _table([task.readability.introduces(draft) for draft in drafts], needed), _table(presumed, needed)


def _table(groups: Sequence[Collection[Hashable]], columns: Collection[Hashable]) -> Flags:
    return np.array([[column in group for column in columns] for group in groups], dtype=bool)
