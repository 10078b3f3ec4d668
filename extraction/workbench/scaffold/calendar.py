"""Months, weekdays, units and relative words from the CLDR."""

from typing import TYPE_CHECKING

from extraction.workbench.scaffold.cldr import UNITS, WEEKDAYS, Words, relative_words

if TYPE_CHECKING:
    from babel import Locale

_CONTEXTS = ("format", "stand-alone")
_PLURALS = ("zero", "one", "two", "few", "many", "other")
_DAY_PARTS = {"morning": "MO", "afternoon": "AF", "evening": "EV", "night": "NI"}
_CLOCK_NAMES = {"noon": 12, "midnight": 24}


def calendar_words(locale: "Locale") -> Words:
    words = Words()
    _add_names(words, locale)
    _add_units(words, locale)
    _add_offsets(words, locale)
    _add_relative_words(words, locale)
    _add_times_of_day(words, locale)
    for style in ("standard", "or"):
        pattern = locale.list_patterns.get(style, {}).get("2", "")
        if locale.list_patterns.get(style) and (joiner := pattern.format("", "").strip()).isalpha():
            words.add("LIST_WORD", joiner)
    return words


def _add_names(words: Words, locale: "Locale") -> None:
    for name, table, first in (("MONTH", locale.months, 0), ("WEEKDAY", locale.days, 1)):
        for width, word_class in (("wide", name), ("abbreviated", f"{name}_ABBREVIATION")):
            for context in _CONTEXTS:
                for number, word in sorted(table[context][width].items()):
                    word = word.lower().rstrip(".")
                    if word not in words.of(name) and not word.isdecimal():
                        words.add(word_class, word, **{name.lower(): number + first})
    for width in ("abbreviated", "wide"):
        for number, word in locale.eras[width].items():
            words.add("ERA", word.rstrip("."), **({} if number else {"bc": True}))


def _add_units(words: Words, locale: "Locale") -> None:
    for unit in UNITS:
        forms: dict[str, set[str]] = {}
        patterns = locale._data["unit_patterns"].get(f"duration-{unit}", {}).get("long", {})
        for plural, pattern in patterns.items():
            before, _, after = pattern.partition("{0}")
            if plural in _PLURALS and after.strip() and not before.strip():
                forms.setdefault(after.strip().lower(), set()).add("one" if plural == "one" else "many")
        has_plural = "one" in patterns
        for word, numbers in forms.items():
            form = {"unit_form": numbers.pop()} if has_plural and len(numbers) == 1 else {}
            words.add("TIME_UNIT", word, time_unit=unit, **form)


def _add_offsets(words: Words, locale: "Locale") -> None:
    """From patterns such as "{0} days ago". They may have the unit in another case, which is added too."""
    for unit in UNITS:
        for direction, shift in (("past", -1), ("future", 1)):
            for pattern in locale._data["date_fields"].get(unit, {}).get(direction, {}).values():
                before, _, after = (part.strip().lower() for part in pattern.partition("{0}"))
                word, _, after = after.partition(" ")
                if word.isalpha() and bool(before) != bool(after) and _is_form_of(words, word, unit):
                    words.add("TIME_UNIT", word, time_unit=unit)
                    words.add("OFFSET_BEFORE" if before else "OFFSET_AFTER", before or after, shift=shift)


def _is_form_of(words: Words, word: str, unit: str) -> bool:
    forms = (form for form, features in words.of("TIME_UNIT").items() if features["time_unit"] == unit)
    return any(form[:2] == word[:2] for form in forms)


def _add_relative_words(words: Words, locale: "Locale") -> None:
    for field, phrases in relative_words(locale).items():
        for offset, phrase in phrases.items():
            phrase, steps = phrase.lower(), int(offset)
            shift = {"shift": (steps > 0) - (steps < 0)} | (
                {"time_count": abs(steps)} if abs(steps) > 1 else {}
            )
            if field == "day":
                words.add("DAY_WORD", phrase, time_unit="day", **shift)
            elif field == "second":
                words.add("TIME_REFERENCE", phrase, time_ref="present")
            elif field in ("minute", "hour") or (abs(steps) <= 1 and _add_shift(words, phrase, steps)):
                continue
            elif field not in WEEKDAYS:
                words.add("RELATIVE_PERIOD", phrase, time_unit=field, **shift)


def _add_shift(words: Words, phrase: str, shift: int) -> bool:
    """Take "last" out of "last week", so that it also serves for "last May". False if it cannot be."""
    parts = phrase.split()
    heads = [at for at, part in enumerate(parts) if part in words.of("TIME_UNIT") | words.of("WEEKDAY")]
    if len(parts) < 2 or heads not in ([0], [len(parts) - 1]):
        return False
    name, rest = ("SHIFT_AFTER", parts[1:]) if heads == [0] else ("SHIFT_BEFORE", parts[:-1])
    words.add(name, " ".join(rest), shift=shift)
    return words.of(name)[" ".join(rest)] == {"shift": shift}


def _add_times_of_day(words: Words, locale: "Locale") -> None:
    for context in reversed(_CONTEXTS):
        periods = locale.day_periods[context]
        for key, word in {**periods["abbreviated"], **periods["wide"]}.items():
            if key in _CLOCK_NAMES:
                words.add("CLOCK_NAME", word.lower(), hour=_CLOCK_NAMES[key])
            elif part := _DAY_PARTS.get(key[:-1]):
                words.add("DAY_PART", word.lower(), day_part=part)
        for key in ("am", "pm"):
            word = periods["abbreviated"].get(key, "").lower()
            if word not in words.of("DAY_PART"):
                words.add("MERIDIEM", word, meridiem=key)
