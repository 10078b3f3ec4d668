"""TIMEX2 values that need no calendar: durations, times of day, and dates with unknown parts."""

from extraction.time.expression import Expression
from extraction.time.moments import RANK

_CODES = {"second": "S", "minute": "M", "hour": "H", "day": "D", "week": "W", "month": "M", "year": "Y"}
_CODES |= {"quarter": "Q", "half_year": "M", "decade": "DE", "century": "CE", "millennium": "ML"}
# Where the count is known, these are written in the units of ISO 8601, which any reader knows.
_MULTIPLES = {
    "quarter": (3, "month"),
    "half_year": (6, "month"),
    "decade": (10, "year"),
    "century": (100, "year"),
    "millennium": (1000, "year"),
}
_UNKNOWN = {"day": "XXXX-XX-XX", "week": "XXXX-WXX", "month": "XXXX-XX", "quarter": "XXXX-QX"}
_UNKNOWN |= {"half_year": "XXXX-HX", "year": "XXXX", "decade": "XXX", "century": "XX", "millennium": "X"}
_UNKNOWN |= {"hour": "XXXX-XX-XXTXX", "minute": "XXXX-XX-XXTXX:XX", "second": "XXXX-XX-XXTXX:XX:XX"}
_AFTER_NOON = {"MI": range(1, 4), "AF": range(1, 12), "EV": range(1, 12), "NI": range(6, 12)}


def duration_val(expression: Expression) -> str:
    days = clock = ""
    for term in (expression, *expression.terms):
        unit, count = term.time_unit, 1 if term.time_count is None else term.time_count
        if unit is None:
            return ""
        if unit in _MULTIPLES and not term.vague_count:
            count, unit = count * _MULTIPLES[unit][0], _MULTIPLES[unit][1]
        written = ("X" if term.vague_count else f"{count:f}".rstrip("0").rstrip(".")) + _CODES[unit]
        if RANK[unit] < RANK["day"]:
            clock += written
        else:
            days += written
    return f"P{days}T{clock}" if clock else f"P{days}"


def minutes_into_day(expression: Expression) -> int:
    """Raises `ValueError` for a time that no clock shows."""
    hour, part = expression.hour or 0, expression.day_part
    if hour <= 12:
        if expression.meridiem:
            hour = hour % 12 + (12 if expression.meridiem == "pm" else 0)
        elif part in ("EV", "NI") and hour == 12:
            hour = 24
        elif hour in _AFTER_NOON.get(part or "", ()):
            hour += 12
    minutes = hour * 60 + (expression.minute or 0)
    if hour > 24 or (expression.minute or 0) > 59 or (expression.second or 0) > 59:
        raise ValueError("no such time")
    return minutes if minutes == 1440 else minutes % 1440


def clock_val(expression: Expression) -> str:
    if expression.hour is None:
        return f"T{expression.day_part}" if expression.day_part else ""
    hour, minute = divmod(minutes_into_day(expression), 60)
    seconds = "" if expression.second is None else f":{expression.second:02}"
    return f"T{hour:02}:{minute:02}{seconds}" + ("Z" if expression.utc_offset == 0 else "")


def offset_val(hours: float) -> str:
    whole, minutes = divmod(round(abs(hours) * 60), 60)
    return f"{'-' if hours < 0 else '+'}{whole:02}:{minutes:02}"


def underspecified_val(expression: Expression) -> str:
    """What the words say by themselves, with X for all that an anchor would give."""
    if expression.decade is not None:
        return f"XX{expression.decade // 10 % 10}"
    year = "XXXX" if expression.short_year is None else f"XX{expression.short_year:02}"
    if inside := _inside_year(expression):
        return f"{year}-{inside}{clock_val(expression)}"
    if expression.has_clock:
        return _UNKNOWN["day"] + clock_val(expression)
    return year if expression.names_years else _UNKNOWN.get(expression.time_unit or "", "")


def _inside_year(expression: Expression) -> str:
    month = f"{expression.month:02}" if expression.month else "XX"
    week = f"W{expression.week:02}" if expression.week else "WXX"
    if expression.day or expression.holiday:
        return f"{month}-{expression.day:02}" if expression.day else "XX-XX"
    if expression.weekday or expression.weekend:
        return f"{week}-{expression.weekday or 'WE'}"
    if expression.week or expression.nth:
        return week
    if expression.month:
        return f"{month}-XX" if expression.has_clock else month
    if expression.quarter or expression.half_year:
        return f"Q{expression.quarter}" if expression.quarter else f"H{expression.half_year}"
    return expression.season or ""
