"""Sentences that say the same as others."""

import numpy as np
from scipy.sparse import csr_array

from summariser.cluster import Passage
from summariser.terms.index import Flags, Terms

_REPEATS = 0.55  # of the shorter sentence's content words
_REPEATED_LEAD = 0.4  # likewise, between two leads: each newspaper puts the same news in its own words
_KNOWN = 0.85  # of a sentence's content words, all in one earlier sentence
_BLOCK = 256  # sentences compared with the earlier ones at a time, which bounds the memory


def repeat_matrix(terms: Terms, indices: list[int]) -> Flags:
    """For each two of these sentences, whether one summary should not have both."""
    content = _content(terms, terms.counts[indices])
    shared = (content @ content.T).toarray()
    sizes = shared.diagonal()
    same = np.equal.outer(indices, indices)
    leads = np.array([not terms.cluster.passages[index].position for index in indices])
    limits = np.where(np.outer(leads, leads), _REPEATED_LEAD, _REPEATS)
    repeats: Flags = same | (shared > limits * np.minimum.outer(sizes, sizes))
    return repeats


def already_known(terms: Terms) -> list[Passage]:
    """The sentences that an earlier article had, in nearly the same words and with the same numbers."""
    cluster = terms.cluster
    if cluster.earlier is None or not cluster.earlier.passages:
        return []
    earlier = _content(
        terms, terms.count_in([passage.words for passage in cluster.earlier.passages])
    ).T.tocsr()
    content = _content(terms, terms.counts)
    known = []
    for start in range(0, len(cluster.passages), _BLOCK):
        block = content[start : start + _BLOCK]
        # A number outweighs all words, so that no sentence with a new one passes.
        block.data[terms.is_number[block.indices]] = 1000
        shared = (block @ earlier).max(axis=1).toarray().ravel()
        sizes = block.sum(axis=1)
        old = sizes - shared <= (1 - _KNOWN) * (sizes % 1000 + sizes // 1000)
        known += [cluster.passages[start + row] for row in np.flatnonzero(old)]
    return known


def _content(terms: Terms, counts: csr_array) -> csr_array:
    """1 for each word of each sentence that is not a stop word."""
    words = counts[:, terms.words].sign()
    words.data *= (~terms.is_stop | terms.is_number)[words.indices]
    words.eliminate_zeros()
    return words
