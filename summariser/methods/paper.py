"""The JRC papers' method: the longest vector in the latent space, boosted by aspects, again and again.

The papers give no formula for the boost, the lowering or the novelty factor. docs/summaries.md has ours.
"""

from collections.abc import Callable
from functools import cache
from math import ceil

import numpy as np

from summariser import lsa
from summariser.drafts import Draft, whole
from summariser.methods import Choice, Task
from summariser.records import Reason
from summariser.repeats import repeat_matrix
from summariser.terms.index import Floats, Terms

BOOST = 0.25  # score = |f| · (1 + BOOST · |a|)
LOWERING = 0.5  # of an aspect's row, each time that a chosen sentence has it
UPDATE_BOOST = 1.2  # of a sentence about a time after the earlier articles
_FEWEST_SENTENCES = 3  # with a term; rarer ones only make long sentences win
_LEFT_OVER = 1e-3  # of the co-occurrence score: ranks the sentences once all dimensions have been said


def choose(task: Task) -> list[Choice]:
    passages, terms = task.cluster.passages, task.terms
    weights = global_weights(terms)
    share = task.options.words / sum(passage.length for passage in passages)
    space = lsa.decompose(lsa.weighted(terms.counts, weights), ceil(min(share, 1) * len(passages)))
    saliences = lsa.lengths(space.terms)
    draft_of = _drafter(task, saliences)
    left, aspects = space.sentences, task.aspects.boolean(task.uses).T.astype(np.float64)
    floor = _LEFT_OVER * (lsa.lengths(left) + _LEFT_OVER)
    favour = np.ones(len(passages))
    favour[[passage.index for passage in task.timeline.later]] = UPDATE_BOOST

    choices: list[Choice] = []
    room, open_ = task.options.words, np.ones(len(passages), dtype=bool)
    shortest = np.array([passage.length for passage in passages]) * (0.5 if task.options.compress else 1)
    while True:
        cooccurrence, boosts = lsa.lengths(left) + floor, 1 + BOOST * lsa.lengths(aspects)
        scores = cooccurrence * boosts * favour
        for best in np.argsort(-scores, kind="stable").tolist():
            if open_[best] and shortest[best] <= room:
                open_[best] = False
                if _may_join(task, best, choices) and (draft := draft_of(best)).length <= room:
                    break
        else:
            return choices
        own = terms.counts[[best]].indices
        why: Reason = {
            "score": round(float(scores[best]), 3),
            "aspect_share": round(float(1 - 1 / boosts[best]), 3),
            "terms": [terms.label(term) for term in own[np.argsort(-saliences[own], kind="stable")[:6]]],
            "notes": [f"pick {len(choices) + 1}, with a co-occurrence score of {cooccurrence[best]:.2f}"],
        }
        choices.append(Choice(draft, why))
        room -= draft.length
        left = lsa.subtract(left, best)
        aspects[:, aspects[best] > 0] *= LOWERING


def global_weights(terms: Terms) -> Floats:
    """Entropy weights, without stop words or terms that co-occur too seldom to tell.

    In an update, times a novelty factor from 0 to 1.
    """
    weights = lsa.entropy_weights(terms.counts) * terms.is_content
    weights[terms.bigrams] *= ~(terms.is_stop[terms.left] | terms.is_stop[terms.right])
    recurs = terms.presence.sum(axis=0) >= _FEWEST_SENTENCES
    weights *= recurs if (weights * recurs).any() else 1
    if earlier := terms.cluster.earlier:
        now = terms.counts.sum(axis=0)
        before = terms.count_in([passage.words for passage in earlier.passages]).sum(axis=0)
        weights *= np.sqrt(now / (now + before))
    return weights


def _may_join(task: Task, index: int, choices: list[Choice]) -> bool:
    if task.readability.fault(whole(task.cluster.passages[index])):
        return False
    chosen = [choice.draft.passage.index for choice in choices]
    return not chosen or not repeat_matrix(task.terms, [index, *chosen])[0, 1:].any()


def _drafter(task: Task, saliences: Floats) -> Callable[[int], Draft]:
    passages = task.cluster.passages
    if not task.options.compress:
        return lambda index: whole(passages[index])
    from summariser.compression.channel import ChannelCompressor

    compressor = ChannelCompressor(task.terms, saliences, task.corpus)
    return cache(lambda index: compressor.compress(passages[index]))
