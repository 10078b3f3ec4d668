"""Learned patterns as a grammar file."""

import zlib
from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from extraction.learning.fillers import FILLER, Pattern
from extraction.learning.patterns import Learned
from extraction.pipeline import Extractor
from extraction.workbench.examples import check_example
from extraction.workbench.notation import counted
from extraction.workbench.rule_text import literal

_HEADER = "// Learned from text, the likeliest first. Delete what is wrong before you use it.\n"
_CONTEXT = 60  # characters of a sentence shown on each side of a filler


class Target(NamedTuple):
    """How a slot is filled."""

    slot: str
    stage: str | None  # of its fillers; None for people who are counted
    event: str | None  # the type that a match tells of


def grammar_text(targets: Sequence[Target], seeds: Mapping[Pattern, str], learned: Sequence[Learned]) -> str:
    blocks = [_HEADER]
    for target in targets:
        own_seeds = [pattern for pattern, slot in seeds.items() if slot == target.slot]
        blocks += [f"// Seed: {pattern}\n{_rule(pattern, target)}\n" for pattern in own_seeds]
        for found in (found for found in learned if found.slot == target.slot):
            blocks.append("".join(f"{line}\n" for line in (*_evidence(found), _rule(found.pattern, target))))
    return "\n".join(blocks)


def with_true_examples(grammar: str, lang: str, overlays: Collection[Path]) -> str:
    """Load the grammar, and make a plain comment of each example that another rule wins."""
    lines = grammar.split("\n")
    with TemporaryDirectory() as folder:
        path = Path(folder, "grammars", lang, "learned.lark")
        path.parent.mkdir(parents=True)
        path.write_text(grammar, encoding="utf-8")
        extractor = Extractor([*overlays, folder])
        for example in extractor.rules_for(lang).program["examples"]:
            file, _, number = example["origin"].rpartition(":")
            if file == str(path) and check_example(extractor, lang, example):
                lines[int(number) - 1] = f"// Another rule reads this: {example['line']}"
    return "\n".join(lines)


def rule_name(pattern: Pattern, slot: str) -> str:
    words = str(pattern).replace(" ", "_").lower()
    return f"learned_{slot}_{words if words.isascii() else zlib.crc32(words.encode())}"


def _rule(pattern: Pattern, target: Target) -> str:
    name = rule_name(pattern, target.slot)
    constants = " ".join(
        [f"slot={target.slot}"] * (not target.stage) + [f"event={target.event}"] * bool(target.event)
    )
    if target.stage:
        # The words are context, so that "X bought" and "bought X" can both match.
        words = pattern.link + pattern.core if pattern.follows else pattern.core + pattern.link
        filler, trigger = (
            f"as{{{target.slot}, {target.stage}}}",
            f"mark{{trigger, {literal(' '.join(words))}}}",
        )
        body = f"{filler} after{{{trigger}}}" if pattern.follows else f"before{{{trigger}}} {filler}"
    else:
        core, link = (
            literal(" ".join(pattern.core)),
            literal(" ".join(pattern.link)) if pattern.link else "no_link",
        )
        body = f"victims_then{{{link}, {core}}}" if pattern.follows else f"then_victims{{{core}, {link}}}"
        name += "" if pattern.follows else ".1"  # in "gunmen killed five", the object is the victim
    return f"{name}: {body}" + f' set{{"{constants}"}}' * bool(constants) + " -> fact"


def _evidence(found: Learned) -> Iterator[str]:
    known, tested, _ = found.support
    reasons = [
        counted(len(found.uses), "use"),
        f"{known} of {tested} fillers known from other sentences",
        found.reason,
    ]
    yield f"// {found.pattern}: {found.score:.1f}; {'; '.join(filter(None, reasons))}"
    uses = sorted(found.uses, key=lambda use: (use.active == found.pattern, len(use.sentence)))
    for use in uses[:2]:
        before, _, after = use.sentence.partition(use.text)
        yield "//   " + " ".join(f"{before[-_CONTEXT:]}[{use.text}]{after[:_CONTEXT]}".split())
    yield "//: " + " ".join(uses[0].text if word == FILLER else word for word in str(found.pattern).split())
