"""The default method: the readable set of sentences that covers the most term weight and aspects.

A term's weight is the share of human summaries that are expected to have it.
"""

from collections.abc import Iterator

import numpy as np

from summariser.compression.variants import variants
from summariser.drafts import Draft, whole
from summariser.methods import Choice, Task
from summariser.methods.search import Problem, best_set
from summariser.records import Reason
from summariser.repeats import repeat_matrix
from summariser.terms.features import TermFeatures
from summariser.terms.index import Flags, Floats, Ints
from summariser.timeline import later_than_earlier

WORD_SHARE = 0.1  # of a word's or an entity's weight, beside a bigram's
# These are in units of what a word of the best sentences is worth.
ASPECT_GAIN = 0.5
UPDATE_GAIN = 0.5  # of a sentence about a time after the earlier articles
SENTENCE_COST = 0.3  # keeps out scraps that only fill the budget
CUT_COST = 0.1  # so that nothing is cut for no gain
_SHORTLIST = 50  # sentences for each 100 words
_MOST_SHORTLISTED = 600
_MOST_COMPRESSED = 150


def choose(task: Task) -> list[Choice]:
    features = TermFeatures(task.terms, task.aspects, task.options.words)
    return Coverage(task, task.weights.of_terms(features)).choose()


class Coverage:
    def __init__(self, task: Task, expected: Floats) -> None:
        self._task, terms = task, task.terms
        self._weights = expected.copy()
        self._weights[: terms.bigrams.start] *= WORD_SHARE
        lengths = np.array([passage.length for passage in task.cluster.passages])
        worth = terms.presence @ self._weights
        self._unit = float(np.sort(worth / lengths.clip(10))[-10:].mean())
        boosts = ASPECT_GAIN * self._unit * np.sqrt(task.aspects.boolean(task.uses).sum(axis=0))
        self._drafts = list(self._shortlist(((worth + boosts) / (lengths + 4)).round(9)))

    def choose(self) -> list[Choice]:
        if not self._drafts:
            return []
        task, drafts, unit = self._task, self._drafts, self._unit
        terms, term_ids = self._term_columns()
        aspects = self._aspect_columns()
        introduces, presumes = self._person_columns()
        later = set(later_than_earlier(task.cluster))
        opens = np.array([task.readability.opens(draft) for draft in drafts])
        if not opens.any():
            opens[:], presumes[:] = True, False
        extras = [
            UPDATE_GAIN * (draft.passage in later) - SENTENCE_COST - CUT_COST * len(draft.changes)
            for draft in drafts
        ]
        problem = Problem(
            covers=np.hstack([terms, aspects, introduces]),
            weights=np.concatenate(
                [self._weights[term_ids], [ASPECT_GAIN * unit] * aspects.shape[1], [0] * introduces.shape[1]]
            ),
            extras=unit * np.array(extras),
            lengths=np.array([draft.length for draft in drafts]),
            clashes=repeat_matrix(task.terms, [draft.passage.index for draft in drafts]),
            needs=np.hstack([np.zeros_like(terms), np.zeros_like(aspects), presumes]),
            opens=opens,
        )
        chosen = best_set(problem, task.options.words)
        choices = []
        for number in chosen:
            # What a sentence adds is shared out among those that have it.
            shares = problem.covers[number] * problem.weights / problem.covers[chosen].sum(axis=0).clip(1)
            why = self._reason(shares[: len(term_ids)], term_ids.tolist(), float(shares.sum()))
            if drafts[number].passage in later:
                why["notes"].append("speaks of a time after the earlier articles")
            choices.append(Choice(drafts[number], why))
        return choices

    def _shortlist(self, densities: Floats) -> Iterator[Draft]:
        """The fit drafts of the sentences that are worth most for their length, without copies."""
        task, words = self._task, self._task.options.words
        wanted = min(max(_SHORTLIST, _SHORTLIST * words // 100), _MOST_SHORTLISTED)
        seen: set[tuple[str, ...]] = set()
        taken = 0
        for index in np.argsort(-densities, kind="stable").tolist():
            passage = task.cluster.passages[index]
            compress = task.options.compress and taken < _MOST_COMPRESSED
            too_long = passage.length > (3 * words if compress else words)
            if too_long or tuple(passage.words) in seen or task.readability.flaw(passage):
                continue
            drafts = variants(passage, task.cluster) if compress else [whole(passage)]
            if fit := [one for one in drafts if one.length <= words and not task.readability.fault(one)]:
                yield from fit
                seen.add(tuple(passage.words))
                taken += 1
                if taken == wanted:
                    return

    def _term_columns(self) -> tuple[Flags, Ints]:
        terms, drafts = self._task.terms, self._drafts
        counts = terms.count_in([draft.words for draft in drafts]).tocoo()
        rows, ids = counts.row.tolist(), counts.col.tolist()
        for row, draft in enumerate(drafts):
            for entity in self._task.cluster.names_in(draft.passage):
                if draft.keeps(entity["start"], entity["end"]):
                    rows.append(row)
                    ids.append(terms.entity_ids[entity["identity"]])
        term_ids, columns = np.unique(np.array(ids, dtype=np.int64), return_inverse=True)
        covers = np.zeros((len(drafts), len(term_ids)), dtype=bool)
        covers[rows, columns] = True
        return covers, term_ids

    def _aspect_columns(self) -> Flags:
        matrix, uses = self._task.aspects, self._task.uses
        covers = np.zeros((len(self._drafts), len(matrix.rows)), dtype=bool)
        for row, draft in enumerate(self._drafts):
            for number, mention in matrix.mentions_in(draft.passage):
                if matrix.counts(number, mention, uses) and draft.keeps(mention.start, mention.end):
                    covers[row, number] = True
        return covers

    def _person_columns(self) -> tuple[Flags, Flags]:
        """Whom each draft introduces, and whom another must introduce for it."""
        readability = self._task.readability
        presumed = [readability.presumes(draft) for draft in self._drafts]
        persons = sorted(set().union(*presumed))

        def table(groups: list[set[str]]) -> Flags:
            return np.array([[person in group for person in persons] for group in groups], dtype=bool)

        return table([readability.introduces(draft) for draft in self._drafts]), table(presumed)

    def _reason(self, shares: Floats, term_ids: list[int], score: float) -> Reason:
        terms = self._task.terms
        telling = shares * terms.is_content[term_ids]
        heaviest = [n for n in np.argsort(-telling, kind="stable")[:6].tolist() if telling[n]]
        return {
            "score": round(score, 3),
            "aspect_share": round(max(0, 1 - float(shares.sum()) / score), 3) if score else 0,
            "terms": [terms.label(term_ids[n]) for n in heaviest],
            "notes": [],
        }
