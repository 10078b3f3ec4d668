"""The `time` section of the rules."""

from typing import NamedTuple

from extraction.engine import RuleSet
from extraction.errors import Problem, RuleError, suggest

_KEYS = ("usual_tense", "month_first")


class Settings(NamedTuple):
    tense: str
    month_first: bool


def read_settings(rules: RuleSet) -> Settings:
    section = rules.settings["time"]
    problems = [
        Problem(
            rules.where("time", key), f"unknown key {key!r}", suggest(key, _KEYS, f"Use {', '.join(_KEYS)}.")
        )
        for key in section
        if key not in _KEYS
    ]
    if section["usual_tense"] not in ("past", "future"):
        problems.append(Problem(rules.where("time", "usual_tense"), "no such tense", "Write past or future."))
    if problems:
        raise RuleError(*problems)
    month_first = rules.lang.lower() in (str(tag).lower() for tag in section["month_first"])
    return Settings(section["usual_tense"], month_first)
