"""List every problem in a rule folder, with its file, line and remedy.

Errors stop the rules from loading. Warnings are about rules that can never match, unused classes and
parts, and rules without an example. Without a folder, the built-in rules are checked.
"""

import argparse
from pathlib import Path

from extraction.articles import Article
from extraction.engine import RuleSet
from extraction.errors import Problem, RuleError
from extraction.output import printable
from extraction.pipeline import Extractor
from extraction.workbench.command.options import PROBLEMS, add_only_option, add_rule_options
from extraction.workbench.lint import lint, misplaced_files
from extraction.workbench.notation import counted
from extraction.workbench.scope import Scope


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folders", nargs="*", metavar="DIR", type=Path, help="the same as --rules")
    add_rule_options(parser, "every language of the folder")
    add_only_option(parser)
    parser.add_argument("--strict", action="store_true", help="fail on warnings too")


def run(args: argparse.Namespace) -> int:
    scope = Scope([*args.rules, *args.folders], args.only)
    languages = [args.lang] if args.lang else scope.languages()
    errors: set[Problem] = set()
    loaded = []
    for lang in languages:
        try:
            loaded.append(_loaded(scope, lang))
        except RuleError as error:
            errors.update(error.problems)
    warnings = {*misplaced_files(scope), *lint(loaded, scope)}
    for level, problems in (("error", errors), ("warning", warnings)):
        for origin, cause, remedy in sorted(problems, key=_place):
            print(printable(f"{origin}: {level}: {cause}. {remedy}"))
    print(f"{', '.join(languages)}: {counted(len(errors), 'error')}, {counted(len(warnings), 'warning')}")
    return PROBLEMS if errors or (warnings and args.strict) else 0


def _place(problem: Problem) -> tuple[str, str, str]:
    file, _, line = problem.origin.rpartition(":")
    return file, line.zfill(9), problem.cause


def _loaded(scope: Scope, lang: str) -> RuleSet:
    analysis = Extractor(scope.overlays).analyse(Article("", lang=lang))
    analysis.record()  # each layer checks its own settings when it starts
    return analysis.rules
