"""A rule folder for a new kind of event: its frame, words, first rule, aspects and category."""

import re
from collections.abc import Sequence
from pathlib import Path
from string import Template

from extraction.engine import RuleSet
from extraction.errors import NewsloomError
from extraction.workbench.rule_text import entry

_TEMPLATES = Path(__file__).parent / "templates"
_TARGETS = {
    "frame.yaml": "grammars/common/{name}.yaml",
    "rules.lark": "grammars/{lang}/{name}.lark",
    "words.yaml": "lexicons/{lang}/{name}.yaml",
}


def domain_files(rules: RuleSet, name: str, slots: Sequence[str], verbs: Sequence[str]) -> dict[str, str]:
    """The first two slots are the subject and the object of the verbs."""
    _check(rules, name, slots)
    values = {
        "name": name,
        "verb_class": f"{name.upper()}_VERB",
        "verb": verbs[0],
        "verb_entry": entry(verbs, {"event": name}),
        "subject": slots[0],
        "object": slots[1],
        "slots": ", ".join(slots),
        "slot_lines": "\n".join(f"  {slot}: {{}}" for slot in slots),
        "aspect_lines": "\n".join(f"      {slot.upper()}: {{slots: [{slot}]}}" for slot in slots),
    }
    return {
        target.format(name=name, lang=rules.lang): Template(
            (_TEMPLATES / template).read_text("utf-8")
        ).substitute(values)
        for template, target in _TARGETS.items()
    }


def _check(rules: RuleSet, name: str, slots: Sequence[str]) -> None:
    from extraction.events.frames import Taxonomy

    for word in (name, *slots):
        if not re.fullmatch("[a-z][a-z0-9_]*", word):
            raise NewsloomError(f"{word!r} cannot be a name. Use small letters, digits and _, as in `buyer`.")
    if len(set(slots)) != len(slots) or len(slots) < 2:
        raise NewsloomError("give two or more different slots, as in --slots buyer,target.")
    if name in Taxonomy(rules).frames:
        raise NewsloomError(f"there is already an event type {name}. Choose another name.")
