"""Start a rule folder that works at once, for a new language or a new kind of event.

examples:
  extract rules new dutch --lang nl
  extract rules new deals --lang en --domain acquisition --slots buyer,target,price --verbs bought,acquired
"""

import argparse
import shlex
from pathlib import Path

from extraction.articles import language_code
from extraction.engine import load_rules
from extraction.errors import NewsloomError
from extraction.output import printable
from extraction.workbench.command.options import comma_separated
from extraction.workbench.scaffold import domain_files, language_files


def add_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("folder", metavar="DIR", type=Path, help="where to write; no file in it is overwritten")
    add("--lang", metavar="CODE", type=language_code, required=True, help="the language of the rules")
    add("--domain", metavar="NAME", help="the new event type; without it, the language is started")
    add(
        "--slots", metavar="LIST", type=comma_separated, help="its slots, the verbs' subject and object first"
    )
    add("--verbs", metavar="LIST", type=comma_separated, help="words that tell of it (default: its name)")


def run(args: argparse.Namespace) -> int:
    files = {args.folder / name: text for name, text in _files(args).items()}
    if existing := next((path for path in files if path.exists()), None):
        raise NewsloomError(f"{existing} exists, so nothing was written. Name another folder.")
    for path, text in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        print(printable(str(path)))
    print(printable(f"Next: extract rules test --rules {shlex.quote(str(args.folder))} --watch"))
    return 0


def _files(args: argparse.Namespace) -> dict[str, str]:
    rules = load_rules(args.lang)
    if args.domain:
        verbs = args.verbs or [args.domain.replace("_", " ")]
        return domain_files(rules, args.domain, args.slots or ["agent", "target"], verbs)
    if args.slots or args.verbs:
        raise NewsloomError("--slots and --verbs describe an event type. Name it with --domain.")
    if any(reading[0] == "MONTH" for reading in rules.program["readings"]):
        raise NewsloomError(f"{args.lang} has built-in rules. To add a kind of event to them, give --domain.")
    return language_files(args.lang)
