"""Rules gathered into their stages, and what each stage needs."""

from collections.abc import Collection
from graphlib import CycleError, TopologicalSorter

from extraction.engine.compiler.definitions import OWN, Definitions, stage_of
from extraction.engine.compiler.keys import Keys
from extraction.engine.compiler.lexicons import LexiconBuilder
from extraction.engine.compiler.linker import LARGEST, Linker
from extraction.engine.compiler.problems import Problems, fault
from extraction.engine.compiler.settings import Settings
from extraction.engine.program import BOUNDARY, EDGE_CLASSES, TOKEN_CLASSES, Rule, Stage
from extraction.errors import suggest

MOST_STAGES = 200


def compile_stages(
    settings: Settings,
    definitions: Definitions,
    linker: Linker,
    lexicon: LexiconBuilder,
    stop_words: Collection[str],
    problems: Problems,
) -> dict[str, Stage]:
    """The stages, each after those that it reads."""
    declared = settings.values.get("cascade", {})
    rules = _rules_by_stage(declared, definitions, linker, problems)
    for path, names in {
        "frequent": settings.values.get("frequent", []),
        **{
            f"text/{key}": settings.values["text"].get(key, []) for key in ("compounds", "ignored_in_cutting")
        },
        **{f"cascade/{name}/{key}": v for name, options in declared.items() for key, v in options.items()},
    }.items():
        for name in sorted(set(names) - linker.classes):
            with problems:
                remedy = suggest(name, linker.classes, "Name a lexicon class or a stage.")
                raise problems.unknown_name(settings.origins[path], f"unknown class {name}", remedy)
    stages = {name: _stage(rules[name], options, declared, linker) for name, options in declared.items()}
    for number, (name, stage) in enumerate(stages.items()):
        with problems:
            origin = settings.origins[f"cascade/{name}"]
            if name in lexicon.classes or name in TOKEN_CLASSES + EDGE_CLASSES:
                where = lexicon.classes.get(name, "built in")
                raise fault(origin, f"{name} is both a stage and a class ({where})", "Rename one of them.")
            if BOUNDARY in stage["reads"] or (name == BOUNDARY and stage["reads"]):
                raise fault(origin, f"{BOUNDARY} cannot read other stages or be read", "Use lexicon classes.")
            size = sum(linker.patterns.sizes[rule["node"]] for rule in stage["rules"])
            if size > LARGEST or number >= MOST_STAGES:
                cause = f"past the limit of {MOST_STAGES} stages, each of {LARGEST:,} items when written out"
                raise fault(origin, cause, "Move a part that many rules use into a stage of its own.")
    order: list[str] = []
    with problems:
        order = _in_order(stages, settings)
    keys = Keys(linker.patterns, lexicon, stop_words, settings.values.get("frequent", []))
    for name in order:
        stages[name]["key"] = keys.of_stage(name, stages[name]["rules"])
    return {name: stages[name] for name in order}


def _rules_by_stage(
    declared: Collection[str], definitions: Definitions, linker: Linker, problems: Problems
) -> dict[str, list[Rule]]:
    rules: dict[str, list[Rule]] = {name: [] for name in declared}
    for statement in definitions.statements:
        inherited = definitions.by_name[statement.name].statements[0].priority or 0
        for syntax, alias, origin in statement.alternatives:
            if not alias or statement.parameters:
                continue
            with problems:
                if stage_of(alias) not in declared:
                    remedy = suggest(alias, map(str.lower, declared), "Declare new stages under `cascade:`.")
                    raise problems.unknown_name(origin, f"there is no stage {stage_of(alias)}", remedy)
                node = linker.link(syntax)
                rules[stage_of(alias)].append(
                    {
                        "name": statement.name.removesuffix(OWN),
                        "origin": origin,
                        "priority": inherited if statement.priority is None else statement.priority,
                        "veto": alias.startswith("not_"),
                        "follows": any(
                            n[1] == "following" for n in linker.patterns.reachable([node]) if n[0] == "scope"
                        ),
                        "node": node,
                    }
                )
    return rules


def _stage(
    rules: list[Rule], options: dict[str, list[str]], stages: Collection[str], linker: Linker
) -> Stage:
    patterns = linker.patterns
    skip = [patterns.terminal(name, ()) for name in options.get("skip", [])]
    terminals = set(skip)
    for node in patterns.reachable([rule["node"] for rule in rules]):
        terminals.update(node[1:] if node[0] == "item" else node[2:] if node[0] == "guard" else ())
    whole = list(dict.fromkeys(options.get("whole", [])))
    named = {patterns.terminals[terminal][0] for terminal in terminals}.union(whole)
    reads = [name for name in stages if name in named]
    return {
        "rules": rules,
        "skip": skip,
        "whole": whole,
        "reads": reads,
        "terminals": sorted(terminals),
        "key": [],
    }


def _in_order(stages: dict[str, Stage], settings: Settings) -> list[str]:
    try:
        return list(
            TopologicalSorter({name: stage["reads"] for name, stage in stages.items()}).static_order()
        )
    except CycleError as error:
        cycle = error.args[1][::-1]
        cause = f"a stage reads its own matches ({' reads '.join(cycle)})"
        remedy = "Use the rule's name instead of the stage's, or add a later stage."
        raise fault(settings.origins[f"cascade/{cycle[0]}"], cause, remedy) from error
