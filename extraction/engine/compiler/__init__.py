"""From rule files to a `Program`. Imported only when the cache has none."""

from collections.abc import Sequence

from extraction.engine.cache import cached
from extraction.engine.compiler.cascade import compile_stages
from extraction.engine.compiler.definitions import Definitions
from extraction.engine.compiler.features import FeatureTypes
from extraction.engine.compiler.lexicons import LexiconBuilder
from extraction.engine.compiler.linker import Linker
from extraction.engine.compiler.problems import Problems
from extraction.engine.compiler.settings import Settings
from extraction.engine.folders import RuleFile
from extraction.engine.program import Program
from extraction.text.spacy_language import spacy_facts
from extraction.text.tokeniser import Tokeniser


def compile_rules(layers: Sequence[str], files: Sequence[RuleFile], signature: str) -> Program:
    """Raises a `RuleError` with every fault found. `layers` are the language and its region."""
    problems = Problems()
    grammars = [file for file in files if file.half == "grammars"]
    settings = Settings([file for file in grammars if not _is_lark(file)], problems)
    definitions = Definitions([file for file in grammars if _is_lark(file)], problems)
    spacy = cached(f"spacy {layers[0]}", lambda: spacy_facts(layers[0]))
    tokeniser = Tokeniser(layers[0], settings.values.get("text", {}), spacy)
    types = FeatureTypes(settings, problems)
    lexicon = LexiconBuilder([file for file in files if file.half == "lexicons"], tokeniser, types, problems)
    linker = Linker(definitions, lexicon, settings.values.get("cascade", {}), types, problems)
    stop_words = {tokeniser.fold(word) for word in spacy["stop_words"]}
    stages = compile_stages(settings, definitions, linker, lexicon, stop_words, problems)
    problems.raise_any()
    readings, forms = lexicon.tables()
    return {
        "lang": layers[-1],
        "signature": signature,
        "has_language": any(file.layer in layers for file in files),
        "spacy": spacy,
        "settings": settings.values,
        "origins": settings.origins,
        "classes": lexicon.classes,
        "readings": readings,
        "forms": forms,
        "terminals": linker.patterns.terminals,
        "nodes": linker.patterns.nodes,
        "stages": stages,
        "examples": definitions.examples,
    }


def inherited_layers(files: Sequence[RuleFile]) -> list[str]:
    """The folders that these files name under `inherits`. Faults are left for `compile_rules` to report."""
    settings = Settings(
        [file for file in files if file.half == "grammars" and not _is_lark(file)], Problems()
    )
    return list(dict.fromkeys(settings.values.get("inherits", [])))


def _is_lark(file: RuleFile) -> bool:
    return file.name.lower().endswith(".lark")
