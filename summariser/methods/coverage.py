"""The default method: the readable set of sentences that covers the most term weight and aspects.

A term's weight is the share of human summaries that are expected to have it.
"""

from collections.abc import Iterator

import numpy as np

from summariser.compression.variants import variants
from summariser.drafts import Draft, whole
from summariser.methods import Choice, Task, concepts
from summariser.methods.search import Problem, best_set
from summariser.records import Reason
from summariser.repeats import repeat_matrix
from summariser.terms.features import TermFeatures
from summariser.terms.index import Flags, Floats, Ints
from summariser.terms.occurrences import Values
from summariser.tolls import background_tolls

WORD_SHARE = 0.1  # of a word's or an entity's weight, beside a bigram's
# The rest are in units of what a word of the best sentences is worth.
ASPECT_GAIN = 1.0
TOLL_GAIN = 3.0  # of giving the current death toll
UPDATE_GAIN = 0.5  # of a sentence about a time after the earlier articles
LEAD_GAIN = 10.0  # of an article's first sentence, in a chronicle
DATE_GAIN = 3.0  # of the summary's first absolute date, whose words are not among the terms
OFF_TOPIC_COST = 0.7  # of a sentence with none of the story's key words
BACKGROUND_COST = 4.0  # of one that counts the victims of an earlier incident alone
REPEAT_COST = 0.15  # of a phrase that the summary has already
TOLL_REPEAT_COST = 2.0  # likewise, of a count of victims
CUT_COST = 0.1  # so that nothing is cut for no gain
_SHORTLIST = 50  # sentences for each 100 words
_MOST_SHORTLISTED = 600
_MOST_COMPRESSED = 150


def choose(task: Task) -> list[Choice]:
    features = TermFeatures(task.terms, task.aspects, task.timeline, task.options.words)
    return Coverage(task, task.weights.of_terms(features)).choose()


class Coverage:
    def __init__(self, task: Task, expected: Floats) -> None:
        self._task, terms = task, task.terms
        weights = expected.copy()
        weights[: terms.bigrams.start] *= WORD_SHARE
        lengths = np.array([passage.length for passage in task.cluster.passages])
        worth = terms.presence @ weights
        unit = float(np.sort(worth / lengths.clip(10))[-10:].mean())
        self._weights, self._gains = weights / unit, _sentence_gains(task)
        boosts = ASPECT_GAIN * np.sqrt(task.aspects.boolean(task.uses).sum(axis=0))
        # A long sentence may have a short core.
        damped = lengths + (15 if task.options.compress else 4)
        self._drafts = list(_shortlist(task, ((worth / unit + boosts + self._gains) / damped).round(9)))

    def choose(self) -> list[Choice]:
        if not self._drafts:
            return []
        task, drafts = self._task, self._drafts
        terms, term_ids = concepts.terms(task, drafts)
        aspects = concepts.aspects(task, drafts)
        introduces, presumes = concepts.introductions(task, drafts)
        opens = np.array([task.readability.opens(draft) for draft in drafts])
        if not opens.any():
            opens[:], presumes[:] = True, False
        # Each kind of concept, with what one gains the first time and costs every further time.
        kinds: list[tuple[Flags, Values | float, Values | float]] = [
            (terms, self._weights[term_ids], REPEAT_COST * task.terms.is_phrase[term_ids]),
            (aspects, ASPECT_GAIN, 0),
            (concepts.absolute_dates(drafts), DATE_GAIN * _eventfulness(task), 0),
            (np.array([[draft.passage in task.current_tolls] for draft in drafts]), TOLL_GAIN, 0),
            (concepts.tolls(task, drafts), 0, TOLL_REPEAT_COST),
        ]
        covers = np.hstack([table for table, _, _ in kinds])
        gains = np.concatenate([np.broadcast_to(gain, table.shape[1]) for table, gain, _ in kinds])
        costs = np.concatenate([np.broadcast_to(cost, table.shape[1]) for table, _, cost in kinds])
        extras = [self._gains[one.passage.index] - CUT_COST * len(one.changes) for one in drafts]
        problem = Problem(
            covers=covers,
            weights=gains + costs,
            extras=extras - covers @ costs,
            lengths=np.array([draft.length for draft in drafts]),
            clashes=repeat_matrix(task.terms, [draft.passage.index for draft in drafts]),
            gives=introduces,
            needs=presumes,
            opens=opens,
        )
        chosen = best_set(problem, task.options.words)
        # What a concept adds is shared out among the sentences that have it.
        shares = covers[chosen] * gains / covers[chosen].sum(axis=0).clip(1)
        return [
            Choice(drafts[number], self._reason(drafts[number], its, term_ids, aspects.shape[1]))
            for number, its in zip(chosen, shares, strict=True)
        ]

    def _reason(self, draft: Draft, shares: Floats, term_ids: Ints, aspects: int) -> Reason:
        task, count = self._task, len(term_ids)
        telling = shares[:count] * task.terms.is_content[term_ids]
        heaviest = [n for n in np.argsort(-telling, kind="stable")[:6].tolist() if telling[n]]
        score = float(shares.sum())
        notes = {
            "leads its article": draft.passage in task.cluster.leads,
            "speaks of a time after the earlier articles": draft.passage in task.timeline.later,
        }
        return {
            "score": round(score, 2),
            "aspect_share": round(float(shares[count : count + aspects].sum()) / score, 3) if score else 0,
            "terms": [task.terms.label(int(term_ids[n])) for n in heaviest],
            "notes": [note for note, holds in notes.items() if holds],
        }


def _eventfulness(task: Task) -> float:
    """The share of the articles that report a dated event. The day on which a study came out says little."""
    dated = {source for source, event in task.cluster.events if event["date"]}
    return len(dated) / len(task.cluster.bodies)


def _sentence_gains(task: Task) -> Floats:
    """Where each article tells of another event and all leads fit, the summary is their chronicle."""
    leads = task.cluster.leads
    gains = np.zeros(len(task.cluster.passages))
    gains[[passage.index for passage in task.timeline.later]] = UPDATE_GAIN
    gains -= OFF_TOPIC_COST * (task.terms.key_words == 0)
    gains[[passage.index for passage in background_tolls(task.cluster)]] -= BACKGROUND_COST
    room = np.interp(task.options.words / sum(lead.length for lead in leads), (0.5, 0.8), (0, 1))
    apart = np.interp(task.terms.typicality.mean(), (0.25, 0.35), (1, 0))
    gains[[lead.index for lead in leads]] += LEAD_GAIN * room * apart
    return gains


def _shortlist(task: Task, densities: Floats) -> Iterator[Draft]:
    """The fit drafts of the sentences that are worth most for their length, without copies."""
    words = task.options.words
    wanted = min(max(_SHORTLIST, _SHORTLIST * words // 100), _MOST_SHORTLISTED)
    wanted += _SHORTLIST * task.options.compress
    seen: set[tuple[str, ...]] = set()
    # Of copies, a lead stands best alone.
    positions = np.array([passage.position for passage in task.cluster.passages])
    for index in np.lexsort((positions, -densities)).tolist():
        passage = task.cluster.passages[index]
        compress = task.options.compress and len(seen) < _MOST_COMPRESSED
        too_long = passage.length > (3 * words if compress else words)
        if too_long or tuple(passage.words) in seen or task.readability.flaw(passage):
            continue
        drafts = variants(passage, task.cluster) if compress else [whole(passage)]
        if fit := [one for one in drafts if one.length <= words and not task.readability.fault(one)]:
            yield from fit
            seen.add(tuple(passage.words))
            if len(seen) == wanted:
                return
