"""Whether a bare "Monday" or "March" looks back or ahead, from the TENSE matches of its sentence."""

from extraction.engine import Match
from extraction.time.expression import Expression
from extraction.time.moments import Moment
from extraction.time.placing import NEAREST, Lean

_CLOSE = 4  # a verb within so many tokens surely governs the expression
_FIRM = 1000.0

# A wire dated in another time zone may tell of "tomorrow" in the past tense, so verbs leave a day's slack.
_BY_PREPOSITION = {"past": Lean(1, _FIRM), "future": Lean(_FIRM, 1)}
_BY_CLOSE_VERB = {"past": Lean(1, _FIRM, slack=1), "future": Lean(_FIRM, 1, slack=1)}
_BY_FAR_VERB = {"past": Lean(1, 5, slack=1), "future": Lean(5, 1, slack=1)}
_BY_HINT = {"past": Lean(1, 2.6), "future": Lean(2, 1)}
_BY_HABIT = {"past": Lean(1, 2.6), "future": Lean(2.6, 1)}

_STORY = Lean(1.5, 1, elsewhere=2)  # histories mostly go forward, and name the year when it changes
_THIS = Lean(1, 1, elsewhere=3)
_QUARTER_AHEAD, _QUARTER_BACK = Lean(1.5, 1), Lean(1, 5)
_FESTIVE_DAYS = 10


def choose_lean(expression: Expression, match: Match, anchor: Moment, usual_tense: str | None) -> Lean | None:
    """None if there is nothing to choose. A history has no usual tense."""
    if not expression.cycle or expression.shift or expression.time_unit or expression.names_years:
        return None
    if expression.tense:
        return _BY_PREPOSITION[expression.tense]
    if expression.shift == 0 and (expression.cycle == "year" or expression.hangs_on == "text"):
        return NEAREST if expression.season == "WI" else _THIS
    if usual_tense is None:
        return _STORY
    if _names_own_day_or_month(expression, anchor):
        return NEAREST  # any lean would find it, and reading the tense takes time
    # A quarter is forecast after it has ended, and a feast is spoken of in any tense while it is near.
    if expression.quarter or expression.half_year:
        return _QUARTER_AHEAD if looks_ahead(match) else _QUARTER_BACK
    lean = _lean_of_clause(match, usual_tense)
    if expression.holiday:
        return lean._replace(slack=_FESTIVE_DAYS)
    # In no time zone is the day of writing called "this Sunday".
    return lean._replace(slack=0) if expression.shift == 0 else lean


def looks_ahead(match: Match) -> bool:
    lean = _lean_of_clause(match, "past")
    return lean.back > lean.forward


def _names_own_day_or_month(expression: Expression, anchor: Moment) -> bool:
    start = anchor.start
    if expression.cycle == "week":
        return expression.weekday == start.isoweekday()
    return expression.month == start.month and expression.day in (None, start.day) and not expression.nth


def _lean_of_clause(match: Match, usual_tense: str) -> Lean:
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
            if not cue.features.get("verb_last"):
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
