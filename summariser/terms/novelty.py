"""How much of each term the reader of an update knows already."""

import numpy as np

from summariser.terms.index import Flags, Floats
from summariser.terms.occurrences import Features, Occurrences, Values, share

_NAMES = ("known", "known_articles", "known_leads", "rise", "known_phrases", "known_words")


def novelty(occurrences: Occurrences, spread: Floats) -> Features:
    """`spread` is the share of the new articles that have each term."""
    terms = occurrences.terms
    if (earlier := terms.cluster.earlier) is None:
        return dict.fromkeys(_NAMES, np.zeros(terms.size))

    def around(values: Values, counted: Flags) -> Floats:
        """The mean value of the counted terms in the sentences that have each term."""
        return occurrences.mean(
            terms.presence @ (counted * 1.0 * values) / (1 + terms.presence @ (counted * 1.0))
        )

    before = share(
        terms.count_in([[w for one in body for w in one.words] for body in earlier.bodies if body])
    )
    values = (
        before > 0,
        np.sqrt(before),
        np.sqrt(share(terms.count_in([lead.words for lead in earlier.leads]))),
        np.sqrt((spread - before).clip(0)),
        around(before > 0, terms.is_phrase),
        around(np.sqrt(before), terms.is_content & ~terms.is_phrase),
    )
    return dict(zip(_NAMES, values, strict=True))
