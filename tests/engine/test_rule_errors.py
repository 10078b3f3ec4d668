"""A broken rule gets its file, line, cause and remedy."""

import pytest

from extraction import NewsloomError, RuleError, load_rules

DOUBLING = "p0: ANY ANY\n" + "".join(f"p{n + 1}: p{n} p{n}\n" for n in range(30))
TEMPLATE_DOUBLING = "t0{x}: x\n" + "".join(f"t{n + 1}{{x}}: t{n}{{x}} | t{n}{{x}}\n" for n in range(40))


def problems(rules, **files):
    with pytest.raises(RuleError) as caught:
        rules(**{"lexicon": "KILLED: [killed]", **files})
    return [str(problem) for problem in caught.value.problems]


@pytest.mark.parametrize(
    ("grammar", "expected"),
    [
        ("\nr: KILED -> found", "rules.lark:2: unknown class KILED. Did you mean KILLED?"),
        ("r: ANY\n  | prat\npart: ANY", "rules.lark:2: unknown rule prat. Did you mean part?"),
        ("r: ANY -> fuond", "rules.lark:1: there is no stage FUOND. Did you mean found?"),
        ("a: ANY b\nb: a", "recursive (a > b > a). Use + or *"),
        ("t{x}: t{t{x}}\nr: t{ANY}", "t is recursive"),
        ("r: ANY\nr: WORD", "rules.lark:2: r is already defined at"),
        ("%extend r: ANY", "rules.lark:1: there is no rule r"),
        ("r: ANY | WORD -> found", "only some alternatives of r have an arrow"),
        ("r: dead:ANY", "To capture, write as{name, X}"),
        ("r: as{x, ANY WORD}", "give a longer pattern a name"),
        ("r: (ANY", "Close each bracket"),
        ("r: “word”", "straight double quotes"),
        ('r: set{"digts=1"}', "unknown feature 'digts'. Did you mean digits?"),
        ('r: set{"digits=many"}', "digits is declared as number"),
        ('r: is{ANY, "digits=a..b"}', "cannot read the range"),
        ("r: as{ANY}", "Write as{name, X}"),
        ("r: not{two}\ntwo: ANY ANY", "take a terminal or a choice of terminals"),
        ("r: FOUND -> found", "a stage reads its own matches"),
        ("r: /(?=a)/", "rules.lark:1: not a valid pattern"),
        ("r: ANY~5..2", "not a possible number of repeats"),
        ("%import common.WORD", "%import is not used here"),
        (DOUBLING, "more than 500,000 items"),
        (TEMPLATE_DOUBLING + "r: t40{ANY}", "more than 500,000 items"),
        ("r: " + "(" * 2000 + "ANY" + ")?" * 2000, "nested too deep"),
    ],
    ids=lambda value: value[:20],
)
def test_grammar_faults(rules, grammar, expected):
    assert expected in problems(rules, grammar=grammar)[0]


@pytest.mark.parametrize(
    ("lexicon", "expected"),
    [
        ("A: [a]\nA: [b]", "words.yaml:2: duplicate key 'A'"),
        ("A:\n\t- a", "words.yaml:2: not valid YAML"),
        ("A: &a [a]\nB: *a", "words.yaml:2: YAML aliases are not allowed"),
        ("A: " + "[" * 50 + "]" * 50, "nested more than 32 deep"),
        ("a: [a]", "not a class name"),
        ("A: word", "expected a list of entries"),
        ("A:\n  - a\n  - b: {digts: 1}", "words.yaml:3: unknown feature 'digts'"),
        ("A: [kill<verb>]", "unknown paradigm <verb>"),
        ("paradigms: {p: [a<p>]}\nA: [x<p>]", "uses itself"),
        ("A: [gunm(a]", "a ( is not closed"),
        ("A: [a*b]", "a wildcard stands inside"),
        ("A: [" + "(a|b)" * 40 + "]", "more than 50,000 forms"),
        ("A: !!python/object/apply:os.getcwd {a: b}", "expected a list of entries"),
    ],
    ids=lambda value: value[:20],
)
def test_lexicon_faults(rules, lexicon, expected):
    assert expected in problems(rules, lexicon=lexicon)[0]


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ("cascde: {}", "settings.yaml:1: unknown section 'cascde'. Did you mean cascade?"),
        ("cascade:\n  A: {skp: []}", "settings.yaml:2: unknown key 'skp'. Did you mean skip?"),
        ("cascade:\n  A: {skip: [KILED]}", "settings.yaml:2: unknown class KILED"),
        ("cascade: {KILLED: {}}", "both a stage and a class"),
        ("text: {apostrophe: left}", "It should be next or previous"),
        ("features: {size: big}", "not a type of feature"),
    ],
)
def test_settings_faults(rules, settings, expected):
    assert expected in problems(rules, settings=settings)[0]


def test_all_faults_are_reported_at_once(rules):
    found = problems(rules, grammar="a: ONE TWO\nb: ANY -> nowhere", lexicon="A: ['(a']")
    assert len(found) == 4


def test_an_unreadable_file_does_not_cause_false_faults(rules):
    assert len(problems(rules, grammar="r: KILLED -> found", lexicon="KILLED: [a")) == 1


def test_bad_folders_and_language_codes(tmp_path):
    with pytest.raises(NewsloomError, match="not a rule folder"):
        load_rules("en", [tmp_path])
    with pytest.raises(NewsloomError, match="not a language code"):
        load_rules("../en")
