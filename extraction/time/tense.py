"""Whether a bare "Monday" or "March" looks back or ahead, from the TENSE matches of its sentence."""

from extraction.engine import Match
from extraction.time.placing import Lean

_CLOSE = 4  # a verb within so many tokens surely governs the expression
_FIRM = 1000.0

# A wire dated in another time zone may tell of "tomorrow" in the past tense, so verbs leave a day's slack.
_BY_PREPOSITION = {"past": Lean(1, _FIRM), "future": Lean(_FIRM, 1)}
_BY_CLOSE_VERB = {"past": Lean(1, _FIRM, slack=1), "future": Lean(_FIRM, 1, slack=1)}
_BY_FAR_VERB = {"past": Lean(1, 5, slack=1), "future": Lean(5, 1, slack=1)}
_BY_HINT = {"past": Lean(1, 2.6), "future": Lean(2, 1)}
_BY_HABIT = {"past": Lean(1, 2.6), "future": Lean(2.6, 1)}


def lean_of(match: Match, usual_tense: str) -> Lean:
    """The nearest cue before the expression decides; failing that, the nearest after it."""
    first, stop = match.first, match.stop
    chosen, distance, loosely = None, 0, False
    for cue in match.sentence.matches("TENSE"):
        if cue.features.get("loosens"):
            loosely = loosely or cue.first == stop
        elif cue.features.get("only_adjacent"):
            if cue.first < first <= cue.stop + 1 and "tense" in cue.features:
                return _BY_PREPOSITION[cue.features["tense"]]
        elif cue.first < first:
            chosen, distance = cue, first - cue.stop
        elif cue.first >= stop:
            if chosen is None:
                chosen, distance = cue, cue.first - stop
            break
    if chosen is None or "tense" not in chosen.features:
        return _BY_HABIT[usual_tense]
    tense = chosen.features["tense"]
    if loosely:
        return _BY_HINT[tense]
    if chosen.features.get("reports") and distance > 2:
        return _BY_HABIT[tense]
    return (_BY_CLOSE_VERB if distance <= _CLOSE else _BY_FAR_VERB)[tense]


def lean_towards(tense: str) -> Lean:
    """For an expression whose rule has set the tense itself."""
    return _BY_PREPOSITION[tense]
