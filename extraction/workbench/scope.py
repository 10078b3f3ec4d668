"""Which rules a command is about: those of the overlays or, without any, the built-in ones."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from extraction.engine import RuleSet
from extraction.engine.folders import language_layers, rule_files
from extraction.engine.program import Rule
from extraction.resources import BUILT_IN

HALVES = ("grammars", "lexicons")
EXAMPLE_LANGUAGES = {
    "common": "en",
    "romance": "fr",
    "iberian": "es",
}  # of the examples in the folders that languages share


class Scope:
    """`only` is a part of a file's path."""

    def __init__(self, overlays: Sequence[Path] = (), only: str = "") -> None:
        # The files of "." would have the same names as built-in ones.
        self.overlays = [path.absolute() if path == Path() else path for path in overlays]
        self.only = only

    def folders(self) -> list[Path]:
        """`grammars` and `lexicons` in each folder."""
        rule_files([], self.overlays)  # refuses what is not a rule folder
        return [root / half for root in self.overlays or [BUILT_IN] for half in HALVES]

    def languages(self) -> list[str]:
        names = {path.name for folder in self.folders() for path in folder.glob("*") if path.is_dir()}
        codes = {name for name in names if is_language(name)}
        return sorted(codes | {EXAMPLE_LANGUAGES["common"]} if "common" in names or not codes else codes)

    def layer_of(self, origin: str) -> str | None:
        """The language folder of a file in scope; None for any other file."""
        path = Path(origin.rpartition(":")[0])
        if self.only in path.as_posix():
            for root in self.overlays or [Path()]:
                if path.is_relative_to(root) and (parts := path.relative_to(root).parts)[0] in HALVES:
                    return parts[1]
        return None

    def rules(self, rules: RuleSet) -> Iterator[tuple[str, Rule]]:
        """Each rule with an arrow, after the name of its stage."""
        for name, stage in rules.program["stages"].items():
            yield from ((name, rule) for rule in stage["rules"] if self.layer_of(rule["origin"]))


def is_language(folder: str) -> bool:
    code = folder.partition("-")[0]
    return len(code) in (2, 3) and code.isascii() and code.isalpha() and language_layers(code) == [code]
