"""The `aspects` and `categories` sections of a rule set, checked."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, fields
from functools import lru_cache
from typing import Any, Literal, get_args

from extraction import NewsloomError, Problem, RuleError, RuleSet, suggest

Use = Literal["all", "frequent", "off"]
Extent = Literal["phrase", "rest", "clause"]

_ENTITY_TYPES = ("person", "organisation", "place", "nationality")


@dataclass(frozen=True)
class Aspect:
    name: str
    events: tuple[str, ...] = ()
    slots: tuple[str, ...] = ()
    entities: tuple[str, ...] = ()
    not_slots: tuple[str, ...] = ()  # whoever fills one of these is not among the `entities`
    matches: tuple[str, ...] = ()
    dates: bool = False
    on_topic: bool = False  # `matches` count only in sentences that name the story's subject
    answer: Extent = "phrase"  # of `matches`
    use: Use = "all"  # where training has not said


@dataclass(frozen=True)
class Category:
    name: str
    aspects: tuple[Aspect, ...]
    events: tuple[str, ...] = ()
    cues: tuple[str, ...] = ()


@lru_cache(maxsize=32)
def categories(rules: RuleSet) -> dict[str, Category]:
    checker = _Checker(rules)
    shared = {
        name: checker.keys(keys, Aspect, "aspects", name) for name, keys in checker.section("aspects").items()
    }
    found = {}
    for name, declared in checker.section("categories").items():
        keys = checker.keys(declared, Category, "categories", name)
        aspects = []
        for aspect, own in keys.pop("aspects", {}).items():
            path = ("categories", name, "aspects", aspect)
            if aspect not in shared and not own:
                remedy = suggest(aspect, shared, "Declare it in the `aspects` section.")
                checker.fault(path, f"unknown aspect {aspect!r}", remedy)
            aspects.append(Aspect(aspect, **shared.get(aspect, {}) | checker.keys(own, Aspect, *path)))
        if not aspects:
            checker.fault(("categories", name), f"{name!r} has no aspects", "Write `aspects: {WHAT: {}}`.")
        found[name] = Category(name, tuple(aspects), **keys)
    if checker.problems:
        raise RuleError(*checker.problems)
    return found


def category_named(rules: RuleSet, name: str) -> Category:
    known = categories(rules)
    if name not in known:
        raise NewsloomError(f"unknown category {name!r}. " + suggest(name, known, f"Use {', '.join(known)}."))
    return known[name]


class _Checker:
    def __init__(self, rules: RuleSet) -> None:
        self.rules = rules
        self.problems: list[Problem] = []
        classes = {*rules.program["classes"], *rules.program["stages"]}
        self._lists: dict[str, Collection[str] | None] = {
            "events": set(_all_keys(rules.settings.get("event_types", {}))),
            "slots": rules.settings.get("slots"),
            "not_slots": rules.settings.get("slots"),
            "entities": _ENTITY_TYPES,
            "matches": classes,
            "cues": classes,
        }

    def fault(self, path: tuple[str, ...], cause: str, remedy: str) -> None:
        self.problems.append(Problem(self.rules.where(*path), cause, remedy))

    def section(self, name: str) -> Mapping[str, Any]:
        section: Mapping[str, Any] = self.rules.settings[name]
        return section

    def keys(self, declared: Any, shape: type[Aspect | Category], *path: str) -> dict[str, Any]:
        """The sound keys of one declaration."""
        if not isinstance(declared or {}, dict):
            self.fault(
                path, f"{path[-1]!r} is not a map", f"Write `{path[-1]}: {{}}` and put its keys in it."
            )
            return {}
        known = [field.name for field in fields(shape)[1:]]
        sound = {}
        for key, value in (declared or {}).items():
            if key not in known:
                remedy = suggest(key, known, f"The keys are {', '.join(known)}.")
                self.fault((*path, key), f"unknown key {key!r}", remedy)
            elif remedy := self._remedy(key, value):
                self.fault((*path, key), f"{key!r} cannot be {value!r}", remedy)
            else:
                sound[key] = tuple(value) if isinstance(value, list) else value
        return sound

    def _remedy(self, key: str, value: Any) -> str:
        if key == "aspects":
            return "" if isinstance(value, dict) else "Write a map, such as `{WHAT: {}, WHEN: {}}`."
        if key in ("dates", "on_topic"):
            return "" if isinstance(value, bool) else "Use true or false."
        if key not in self._lists:
            choices = get_args(Use if key == "use" else Extent)
            return "" if value in choices else f"Use {', '.join(choices)}."
        if not isinstance(value, list) or not all(isinstance(name, str) for name in value):
            return "Write a list of names."
        known = self._lists[key]
        unknown = [name for name in value if known is not None and name not in known]
        return suggest(unknown[0], known or (), f"Nothing declares {unknown[0]}.") if unknown else ""


def _all_keys(tree: Any) -> Iterator[str]:
    if isinstance(tree, dict):
        for key, below in tree.items():
            yield key
            yield from _all_keys(below)
