"""Find words and phrases like some seeds in raw text, and write them as a lexicon.

The list is ranked, with the evidence beside each term: clean it from the top, and stop where it turns bad.

example:
  extract learn lexicon news/ --class WEAPON --seeds rifle,handgun,grenade,knife,bomb -o weapons.yaml
"""

import argparse
import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TYPE_CHECKING

from extraction.command import Run, add_common_options, positive, warn
from extraction.errors import NewsloomError
from extraction.learning.command.texts import texts_of
from extraction.output import printable
from extraction.workbench.command.options import comma_separated
from extraction.workbench.internals import forms_of
from extraction.workbench.notation import counted
from extraction.workbench.rule_text import entry

if TYPE_CHECKING:
    from extraction.learning.lexicon import Term


def add_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--seeds", metavar="LIST", type=comma_separated, help="about five (default: the class's entries)")
    add("--class", metavar="NAME", dest="name", default="LEARNED", help="to write; its entries are left out")
    add("--top", metavar="N", type=positive, default=100, help="terms to write (default: 100)")
    add_common_options(parser, ["yaml"])


def run(args: argparse.Namespace) -> int:
    from extraction.learning.corpus import Corpus  # with numpy and scipy, which --help does without
    from extraction.learning.lexicon import LexiconLearner
    from extraction.learning.ngrams import Ngrams

    if not re.fullmatch("[A-Z][A-Z0-9_]*", args.name):
        raise NewsloomError(f"{args.name!r} is not a class name. Write it in capitals, as in WEAPON.")
    command = Run(args)
    rules, articles = texts_of(command)
    known = {form.strip() for form in forms_of(rules, args.name)}
    if not args.seeds and not known:
        raise NewsloomError("there are no seeds. Give --seeds, or a --class that has entries.")
    with command.output() as output:
        corpus = Corpus(rules, articles)
        ngrams = Ngrams(corpus)
        numbers = {seed: ngrams.number_of(seed) for seed in args.seeds or sorted(known)}
        seeds = {seed: number for seed, number in numbers.items() if number is not None}
        if not seeds:
            raise NewsloomError("none of the seeds is in the text. Give more text, or commoner seeds.")
        if args.seeds and len(seeds) < len(numbers):
            warn(f"not in the text: {', '.join(seed for seed in numbers if seed not in seeds)}.")
        learner = LexiconLearner(corpus, ngrams, list(seeds.values()))
        terms = islice(learner.ranked(leave_out=known), args.top)
        new_seeds = [seed for seed in args.seeds or () if rules.fold(seed) not in known]
        output.write(printable("".join(_lines(args.name, new_seeds, terms))).encode())
    return command.status


def _lines(name: str, seeds: list[str], terms: Iterable["Term"]) -> Iterator[str]:
    lines = [f"{entry(seeds)}  # the seeds\n"] if seeds else []
    for term in terms:
        evidence = f"{term.score:.2f}, {counted(term.uses, 'use')}: {'; '.join(term.contexts)}"
        lines.append(f"{entry([term.text]):32}  # {evidence}\n")
    yield "# Learned from text, the likeliest first. Delete what is wrong before you use it.\n"
    yield f"{name}:\n" if lines else f"{name}: []\n"
    yield from lines
