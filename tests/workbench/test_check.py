import pytest

GOOD = "//: Ana bought it\ndeal: TITLE BUY -> deal\n"


def test_a_sound_folder_passes(extract, overlay):
    overlay(GOOD)
    assert extract("rules", "check", "own", "--strict") == (0, "zz: 0 errors, 0 warnings\n")


def test_all_errors_come_at_once_in_order(extract, overlay):
    overlay('a: BUYS -> deal\nb: BUY set{"frim"} -> deal\n', "BUY:\n  - bought: {firm: 3}\n")
    status, report = extract("rules", "check", "--rules", "own")
    lines = report.splitlines()
    assert status == 1
    assert lines[0].startswith("own/grammars/zz/a.lark:1: error: unknown class BUYS. Did you mean BUY?")
    assert lines[1].startswith("own/grammars/zz/a.lark:2: error: unknown feature 'frim'. Did you mean firm?")
    assert lines[2].startswith("own/lexicons/zz/a.yaml:2: error: firm is declared as flag")


def test_the_settings_of_layers_are_checked_too(extract, overlay):
    overlay(GOOD, settings="cascade: {DEAL: {}}\nframes: {flood: {slots: [daed]}}")
    status, report = extract("rules", "check", "own")
    assert status == 1
    assert "a.yaml:2: error" in report and "Did you mean dead?" in report


@pytest.mark.parametrize(
    ("grammar", "lexicon", "warning"),
    [
        (
            "//: x\nb: SELL BUY -> deal",
            "SELL: []",
            "a.lark:4: warning: b can never match: the class SELL is empty",
        ),
        ('//: x\nb: is{BUY, "firm"} -> deal', "", 'b can never match: no entry passes is{BUY, "firm"}'),
        ("//: x\nb: TITLE BUY -> deal", "", "a.lark:2: warning: deal can never win: b at"),
        ("b: BUY TITLE -> deal", "", "a.lark:3: warning: b has no example"),
        ("b: BUY TITLE", "", "b has no arrow, and no rule uses it"),
        (
            "",
            "MONTHS: [may]",
            "a.yaml:2: warning: no rule or setting uses the class MONTHS. Did you mean MONTH?",
        ),
    ],
)
def test_warnings(extract, overlay, grammar, lexicon, warning):
    overlay(GOOD + grammar, f"BUY: [bought]\n{lexicon}")
    status, report = extract("rules", "check", "own")
    assert warning in report
    assert (status, report.splitlines()[-1]) == (0, "zz: 0 errors, 1 warning")
    assert extract("rules", "check", "own", "--strict")[0] == 1


def test_a_shared_rule_is_dead_only_if_no_language_can_match_it(extract, overlay, tmp_path):
    overlay("", "BUY: []", "inherits: [family]")
    for name, text in {
        "grammars/family/a.lark": GOOD,
        "grammars/family/a.yaml": "cascade: {DEAL: {}}",
        "grammars/zy/a.yaml": "inherits: [family]",
        "lexicons/zy/a.yaml": "BUY: [bought]",
    }.items():
        (path := tmp_path / "own" / name).parent.mkdir(exist_ok=True)
        path.write_text(text)
    assert extract("rules", "check", "own") == (0, "zy, zz: 0 errors, 0 warnings\n")
    assert "deal can never match" in extract("rules", "check", "own", "--lang", "zz")[1]


@pytest.mark.parametrize("name", ["grammars/b.lark", "lexicons/zz/b.lark", "lexicons/dutch/b.yaml"])
def test_a_file_that_nothing_reads(extract, overlay, tmp_path, name):
    overlay(GOOD)
    (path := tmp_path / "own" / name).parent.mkdir(exist_ok=True)
    path.touch()
    assert f"own/{name}:1: warning: the file is never read" in extract("rules", "check", "own")[1]


def test_no_rule_folder(extract):
    status, report = extract("rules", "check", "nowhere")
    assert status == 2 and "nowhere: not a rule folder" in report
