"""The event types and slots that a rule set declares."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, fields
from typing import Any

from extraction.engine import RuleSet
from extraction.errors import Problem, RuleError, suggest

FRAME_KEYS: dict[str, type[Any]] = {
    "slots": list,
    "identified_by": list,
    "absorbs": list,
    "causes": list,
    "becomes": dict,
    "days": int,
    "spreads": bool,
    "roams": bool,
    "grievance": bool,
    "aftermath": bool,
    "inexact": bool,
}


@dataclass(frozen=True, slots=True)
class Slot:
    counted: bool = False
    implies: str | None = None
    ends_in: str | None = None
    otherwise: str | None = None
    accuses: bool = False
    mass: bool = False


@dataclass(frozen=True, slots=True)
class Frame:
    """One event type, with all that it inherits."""

    name: str
    path: tuple[str, ...]
    slots: Mapping[str, str]  # each capture that it takes, and the slot that this fills
    identified_by: frozenset[str]
    absorbs: frozenset[str]  # itself, the types above it, and whatever those that it absorbs absorb
    causes: frozenset[str]
    becomes: Mapping[str, str]
    days: int
    spreads: bool
    roams: bool
    grievance: bool
    aftermath: bool
    inexact: bool  # a later word may name it better

    def matches(self, other: "Frame") -> bool:
        """Whether one of the two is a less exact name for the other."""
        return other.name in self.absorbs or self.name in other.absorbs

    def joined(self, later: "Frame") -> str | None:
        """The type of an incident that is named first as this and then as that, if it can be one."""
        if later.name in self.absorbs:
            return self.name
        return later.name if self.name in later.absorbs else self.becomes.get(later.name)


class Taxonomy:
    """The sections `event_types`, `frames` and `slots`, checked and resolved."""

    def __init__(self, rules: RuleSet) -> None:
        self._rules = rules
        self._paths = {path[-1]: path for path in _paths(rules.settings.get("event_types", {}))}
        self._declared: dict[str, dict[str, Any]] = rules.settings.get("frames", {})
        slots: dict[str, dict[str, Any]] = rules.settings.get("slots", {})
        if problems := [*self._slot_problems(slots), *self._frame_problems(slots)]:
            raise RuleError(*problems)
        self.slots = {name: Slot(**settings) for name, settings in slots.items()}
        self.frames = {name: self._frame(name) for name in self._paths}

    def _frame(self, name: str) -> Frame:
        path = self._paths[name]
        nearest = {key: value for above in path for key, value in self._declared.get(above, {}).items()}
        own = self._gathered(name, "slots")
        causes = self._gathered(name, "causes")
        return Frame(
            name=name,
            path=path,
            slots={slot: to for slot, its in self.slots.items() if (to := its.otherwise or "") in own}
            | {slot: slot for slot in sorted(own)},
            identified_by=frozenset(
                nearest.get("identified_by", (slot for slot in own if not self.slots[slot].counted))
            ),
            absorbs=self._absorbed(name),
            causes=frozenset(other for other, its in self._paths.items() if causes.intersection(its)),
            becomes=self._declared.get(name, {}).get("becomes", {}),
            days=nearest.get("days", 1),
            spreads=nearest.get("spreads", False),
            grievance=nearest.get("grievance", False),
            roams=nearest.get("roams", False),
            aftermath=nearest.get("aftermath", False),
            inexact=nearest.get("inexact", any(name in its[:-1] for its in self._paths.values())),
        )

    def _gathered(self, name: str, key: str) -> set[str]:
        return {item for above in self._paths[name] for item in self._declared.get(above, {}).get(key, ())}

    def _absorbed(self, name: str) -> frozenset[str]:
        found: set[str] = set()
        waiting = {name}
        while waiting:
            found.add(current := waiting.pop())
            waiting |= {*self._paths[current], *self._gathered(current, "absorbs")} - found
        return frozenset(found)

    def _slot_problems(self, slots: Mapping[str, Any]) -> Iterator[Problem]:
        for name, settings in slots.items():
            if not isinstance(settings, dict):
                yield Problem(self._rules.where("slots", name), "A slot takes a map", f"Write {name}: {{}}.")
                continue
            yield from self._unknown(settings, [f.name for f in fields(Slot)], "setting", "slots", name)
            for key in settings.keys() & {"implies"}:
                yield from self._unknown([settings[key]], self._paths, "event type", "slots", name)
            for key in sorted(settings.keys() & {"ends_in", "otherwise"}):
                yield from self._unknown([settings[key]], slots, "slot", "slots", name)

    def _frame_problems(self, slots: Mapping[str, Any]) -> Iterator[Problem]:
        for name, settings in self._declared.items():
            origin = self._rules.where("frames", name)
            yield from self._unknown([name], self._paths, "event type", "frames", name)
            if not isinstance(settings, dict):
                yield Problem(origin, "A frame takes a map", f"Write {name}: {{slots: [...]}}.")
                continue
            yield from self._unknown(settings, FRAME_KEYS, "setting", "frames", name)
            for key, value in settings.items():
                if not isinstance(value, wanted := FRAME_KEYS.get(key, object)):
                    yield Problem(origin, f"{key} must be a {wanted.__name__}", "See docs/events.md.")
                elif key in ("slots", "identified_by"):
                    yield from self._unknown(value, slots, "slot", "frames", name)
                elif key in ("absorbs", "causes", "becomes"):
                    names = [*value, *value.values()] if key == "becomes" else value
                    yield from self._unknown(names, self._paths, "event type", "frames", name)

    def _unknown(self, names: Iterable[Any], known: Iterable[str], kind: str, *key: str) -> Iterator[Problem]:
        section = {"slot": "slots", "event type": "event_types"}.get(kind)
        remedy = f"Declare it under {section}." if section else f"Choose from {', '.join(known)}."
        for name in map(str, names):
            if name not in known:
                origin = self._rules.where(*key)
                yield Problem(origin, f"Unknown {kind} {name}", suggest(name, known, remedy))


def _paths(tree: object, above: tuple[str, ...] = ()) -> Iterator[tuple[str, ...]]:
    if isinstance(tree, dict):
        for name, below in tree.items():
            yield (*above, name)
            yield from _paths(below, (*above, name))
    elif isinstance(tree, list):
        for member in tree:
            yield from _paths(member if isinstance(member, dict | list) else {member: {}}, above)
