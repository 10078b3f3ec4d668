import pytest

GRAMMAR = """\
deal: as{buyer, TITLE} is{BUY, "firm"} unless{"time"} as{goods, WORD} -> deal
short: BUY -> deal
idiom.1: BUY "into" -> not_deal
"""
LEXICON = "BUY:\n  - bought: {firm: true}\n  - eyed\n"


@pytest.fixture
def explain(extract, overlay):
    overlay(GRAMMAR, LEXICON)
    return lambda *arguments: " ".join(extract("rules", "explain", "--rules", "own", *arguments)[1].split())


def test_a_match_is_a_tree_with_origins_and_losers(explain):
    report = explain("Ana bought mills", "--stage", "deal")
    assert "bought LOWER BUY[firm]" in report
    assert 'DEAL "Ana bought mills" [firm] deal (own/grammars/zz/a.lark:1)' in report
    assert 'BUY "bought" [firm] own/lexicons/zz/a.yaml:2' in report
    assert 'as buyer "Ana" as goods "mills"' in report
    assert 'beats "bought" short (own/grammars/zz/a.lark:2): longer' in report


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("Ana sold mills", 'got as far as "Ana" expected is{BUY, "firm"} found "sold", which is LOWER'),
        ("Ana eyed mills", 'fails the test BUY "eyed" has no features'),
        ("Ana bought time", 'got as far as "Ana bought" must not meet "time" found "time"'),
        ("Ana bought", "expected WORD found the end of the sentence"),
        ("we bought mills", "cannot start at any token expected TITLE"),
        ("Ana bought into it", 'but loses to the veto idiom (own/grammars/zz/a.lark:3) on "bought into"'),
        ("Ana bought mills", 'matches "Ana bought mills" and wins'),
    ],
)
def test_why_a_rule_did_not_fire(explain, text, verdict):
    assert verdict in explain(text, "--rule", "deal")


def test_near_misses_come_unasked(explain):
    assert "Rules that did not fire deal (own/grammars/zz/a.lark:1)" in explain("Ana sold mills")


def test_a_word_hidden_by_a_whole_match(extract, overlay):
    stages = "cascade: {DEAL: {whole: [FIRM]}, FIRM: {}}"
    overlay('deal: BUY -> deal\nfirm: "best" BUY -> firm', "BUY: [buy]", stages)
    report = extract("rules", "explain", "best buy", "--rules", "own", "--rule", "a.lark:1")[1]
    assert 'BUY "buy", inside FIRM "best buy"' in report


def test_anchors(extract):
    text = "It sank on Monday. Two days later it was raised."
    report = extract("rules", "explain", text, "--lang", "en", "--date", "2010-03-19")[1]
    assert "date 2010-03-15, anchored to the article's date (2010-03-19)" in report
    assert 'date 2010-03-17, anchored to "Monday" (2010-03-15)' in report


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["x", "--rule", "deel"], "Did you mean deal?"),
        (["x", "--stage", "DEALS"], "Did you mean DEAL?"),
        ([" "], "give a text of 1 to"),
        (["x", "--date", "soon"], "Write it like 2024-03-19"),
    ],
)
def test_bad_options(explain, arguments, message):
    assert message in explain(*arguments)


def test_control_characters_do_not_reach_the_terminal(explain):
    assert "\x1b" not in explain("Ana bought \x1b[2Jmills")
