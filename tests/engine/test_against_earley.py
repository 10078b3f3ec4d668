"""The automaton accepts exactly what Lark's own Earley parser accepts."""

import itertools
import random

import lark
import pytest

# Each word is in several classes, and some classes have phrases, so that the input is a real lattice.
CLASSES = {"A": ["x", "y"], "B": ["y", "z", "x y"], "C": ["z", "y z x"]}
LEXICON = "".join(f"{name}: [{', '.join(entries)}]\n" for name, entries in CLASSES.items())
# Lark reads the same words as single characters.
AS_LARK_RULES = "".join(
    f"class_{name.lower()}: "
    + " | ".join(" ".join(f'"{word}"' for word in entry.split()) for entry in entries)
    + "\n"
    for name, entries in CLASSES.items()
)


def pattern(chance, parts, depth, in_template=False):
    def inner():
        return pattern(chance, parts, depth - 1, in_template)

    def atom():
        return chance.choice([*CLASSES, '"x"', '"z"', *parts, *["slot"] * 2 * in_template])

    if depth == 0:
        return atom()
    low = chance.randrange(3)
    return chance.choice(
        [
            lambda: f"{inner()} {inner()}",
            lambda: f"{inner()} {inner()}",
            lambda: f"({inner()} | {inner()})",
            lambda: f"({inner()}){chance.choice('?*+')}",
            lambda: f"({inner()})~{low}..{low + 1}",
            lambda: f"({inner()})~2",
            lambda: atom() if in_template else f"wrap{{{atom()}}}",
        ]
    )()


def random_grammar(chance):
    return (
        f"wrap{{slot}}: {pattern(chance, [], 2, in_template=True)}\n"
        f"one: {pattern(chance, [], 2)}\n"
        f"%extend one: {pattern(chance, [], 1)}\n"
        f"two: {pattern(chance, ['one'], 2)}\n"
        f"whole: {pattern(chance, ['one', 'two'], 3)}\n"
    )


@pytest.mark.parametrize("seed", range(40))
def test_same_language_as_earley(rules, seed, monkeypatch):
    chance = random.Random(seed)
    grammar = random_grammar(chance)
    ours = rules(grammar + "sentence: START whole END -> found\n", LEXICON)
    for name in CLASSES:
        grammar = grammar.replace(name, f"class_{name.lower()}")
    earley = lark.Lark(grammar + AS_LARK_RULES, start="whole", parser="earley", ambiguity="forest")
    short = [words for size in (1, 2, 3) for words in itertools.product("xyz", repeat=size)]
    texts, expected = [], []
    for words in short + [chance.choices("xyz", k=chance.randint(4, 7)) for _ in range(40)]:
        try:
            accepted = earley.parse("".join(words)) is not None
        except lark.UnexpectedInput:
            accepted = False
        texts.append((" ".join(words), ""))
        expected.append([" ".join(words)] * accepted)
    one_by_one = [document.sentences[0].matches("FOUND") for document in ours.read_all(texts)]
    monkeypatch.setattr("extraction.engine.batch.FEW_TOKENS", 0)
    all_at_once = [document.matches("FOUND") for document in ours.read_all(texts)]
    for found in (one_by_one, all_at_once):
        assert [[match.text for match in matches] for matches in found] == expected, grammar
