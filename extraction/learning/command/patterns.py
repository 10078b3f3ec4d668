"""Find the word patterns that fill a slot, from seed patterns and raw or clustered news.

They are written as a grammar that loads as it is: ranked, with evidence and examples. Clean it from the top.

examples:
  extract learn patterns news/ --seed "dead: X were killed" --seed "injured: X were injured" -o harm.lark
  extract learn patterns news/ --slot dead --slot injured
"""

import argparse
from typing import TYPE_CHECKING

from extraction.command import Run, add_common_options, positive, warn
from extraction.engine import RuleSet
from extraction.errors import NewsloomError, suggest
from extraction.learning.command.texts import texts_of
from extraction.output import printable

if TYPE_CHECKING:
    from extraction.learning.fillers import Pattern
    from extraction.learning.pattern_rules import Target

_PEOPLE, _NAMES = "GROUP", "NAME"


def add_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--seed",
        metavar="'SLOT: PATTERN'",
        action="append",
        default=[],
        help="X is the filler; may be repeated",
    )
    add("--slot", metavar="NAME", action="append", default=[], help="find what the loaded rules lack for it")
    add("--filler", metavar="STAGE", help="what X is (default: people for counted slots, otherwise NAME)")
    add("--top", metavar="N", type=positive, default=50, help="patterns for each slot (default: 50)")
    add_common_options(parser, ["lark"])


def run(args: argparse.Namespace) -> int:
    from extraction.learning.corpus import Corpus  # with numpy and scipy, which --help does without
    from extraction.learning.fillers import find_fillers
    from extraction.learning.likeness import Likeness
    from extraction.learning.pattern_rules import grammar_text, rule_name, with_true_examples
    from extraction.learning.patterns import PatternLearner
    from extraction.learning.stems import stemmer

    if not args.seed and not args.slot:
        raise NewsloomError("say what to learn: --seed 'dead: X were killed', or --slot dead.")
    command = Run(args)
    rules, texts = texts_of(command)
    seeds = dict(_seed(text, rules) for text in args.seed)
    slots = list(dict.fromkeys([*seeds.values(), *args.slot]))
    targets = [_target(slot, args.filler, rules) for slot in slots]
    if len(stages := {target.stage or _PEOPLE for target in targets}) > 1:
        raise NewsloomError("counted slots and others have different fillers. Learn them in separate runs.")
    with command.output() as output:
        corpus = Corpus(rules, texts)
        neighbours = Likeness(corpus).neighbours
        fillers = list(find_fillers(rules, corpus.articles, stages.pop(), with_rules=bool(args.slot)))
        learner = PatternLearner(fillers, stemmer(rules.lang), neighbours)
        for pattern in (pattern for pattern in seeds if pattern not in learner.uses):
            warn(f"not in the text: {pattern}.")
        # What an earlier run learned may be among the loaded rules.
        taken = {rule["name"] for rule in rules.program["stages"]["FACT"]["rules"]}
        ranked = sorted(learner.learn(seeds, slots), key=lambda found: -found.score)
        ranked = [found for found in ranked if rule_name(found.pattern, found.slot) not in taken]
        best = [found for slot in slots for found in [f for f in ranked if f.slot == slot][: args.top]]
        if not best:
            warn("no pattern was found. Give more text, or commoner seeds.")
        fresh = {pattern: slot for pattern, slot in seeds.items() if rule_name(pattern, slot) not in taken}
        grammar = printable(grammar_text(targets, fresh, best))
        output.write(with_true_examples(grammar, rules.lang, args.rules).encode())
    return command.status


def _seed(text: str, rules: RuleSet) -> tuple["Pattern", str]:
    from extraction.learning.fillers import parse_pattern

    slot, colon, pattern = text.partition(":")
    if not colon:
        raise NewsloomError(f"the seed {text!r} names no slot. Write it like 'dead: X were killed'.")
    return parse_pattern(pattern.strip(), rules), slot.strip()


def _target(slot: str, stage: str | None, rules: RuleSet) -> "Target":
    from extraction.events.frames import Taxonomy
    from extraction.learning.pattern_rules import Target

    taxonomy, stages = Taxonomy(rules), [name for name in rules.program["stages"] if name != "BOUNDARY"]
    if slot not in taxonomy.slots:
        remedy = suggest(slot, taxonomy.slots, f"The slots are {', '.join(taxonomy.slots)}.")
        raise NewsloomError(f"there is no slot {slot}. {remedy}")
    if stage and stage not in stages:
        raise NewsloomError(f"there is no stage {stage}. " + suggest(stage, stages, "Name one such as NAME."))
    if taxonomy.slots[slot].counted and stage in (None, _PEOPLE):
        return Target(slot, None, None)
    owners = [name for name, frame in rules.settings["frames"].items() if slot in frame.get("slots", ())]
    return Target(slot, stage or _NAMES, owners[0] if len(owners) == 1 else None)
