"""What no compression may lose."""

from summariser.cluster import Passage
from summariser.quotations import Quoting

_BLAME = ("NEEDS_SOURCE", "ASPECT_ACCUSATION", "ASPECT_CHARGE")


def protected_tokens(passage: Passage) -> set[int]:
    """Numbers, negations and hedges."""
    matches = (match for name in ("NUMBER", "NEVER_CUT") for match in passage.sentence.matches(name))
    numerals = {n for n, word in enumerate(passage.words, passage.first) if word[0].isdigit()}
    return numerals | {token for match in matches for token in range(match.first, match.stop)}


def needs_its_source(passage: Passage, besides: range = range(0)) -> bool:
    """Whether the sentence quotes, accuses or opines, leaving aside the tokens that name the source."""
    cues = (match for name in _BLAME for match in passage.sentence.matches(name))
    return passage.quoting is not Quoting.NONE or any(match.first not in besides for match in cues)
