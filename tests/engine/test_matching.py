"""What the rule language's reference says of grammars."""

import pytest

from extraction import load_rules
from extraction.engine import memo, ruleset

WORDS = """
PEOPLE:
  - men: {gender: m}
  - women: {gender: f}
  - people
OLD:
  - oldo: {gender: m}
  - olda: {gender: f}
TOWN: [Ostwick, Brayle, Port Ellis]
"""
SETTINGS = """
cascade:
  ASIDE: {}
  GROUP: {}
  FOUND: {skip: [ASIDE]}
  LOOSE: {whole: [GROUP]}
features: {gender: [m, f], count: number, status: text, sure: flag}
"""
BASE = """
aside: "(" not{")"}* ")" -> aside
group: put{count, NUMERAL} PEOPLE? -> group
"""


@pytest.fixture
def find(rules):
    return lambda grammar, text, stage="FOUND": (
        rules(BASE + grammar, WORDS, SETTINGS).read(text).matches(stage)
    )


def texts(matches):
    return [match.text for match in matches]


def test_features_rise_and_constants_overrule_by_position(find):
    [match] = find('r: set{"gender=m status=x sure"} GROUP set{"!digits !sure"} -> found', "see 3 women")
    assert match.features == {"gender": "f", "status": "x", "count": 3, "sure": False}
    assert (match.start, match.end, match.first, match.stop, match.rule) == (4, 11, 1, 3, "r")
    assert match.origin.endswith("rules.lark:4")


def test_repeated_captures_form_records(find):
    grammar = 'r: as{dead, share} ("and" as{dead, share})* -> found\nshare: GROUP "in" as{place, TOWN}'
    [match] = find(grammar, "So 11 in Ostwick and 6 men in Port  Ellis.")
    shares = [(dead.features["count"], dead.capture("place").text) for dead in match.captures("dead")]
    assert shares == [(11, "Ostwick"), (6, "Port  Ellis")]
    assert match.features == {}


def test_sums_leave_out_captured_subsets(find):
    grammar = (
        'r: sum{count, all} -> found\nall: GROUP "and" mark{last, GROUP} "with" as{subset, GROUP} mute{GROUP}'
    )
    [match] = find(grammar, "6 men and 13 women with 2 people 9")
    assert match.features["count"] == 19
    assert texts(match.captures()) == ["13 women", "2 people"]


@pytest.mark.parametrize(
    ("test", "expected"),
    [
        ("count=2..3", ["2 women", "3 people"]),
        ("count=..1", ["1 men"]),
        ("gender=m|f count=2..", ["2 women"]),
        ("gender!=f", ["1 men", "3 people"]),
        ("!gender", ["3 people"]),
        ("gender", ["1 men", "2 women"]),
    ],
)
def test_feature_tests(find, test, expected):
    assert texts(find(f'r: is{{GROUP, "{test}"}} -> found', "1 men 2 women 3 people")) == expected


def test_agreement(find):
    found = find(
        "r: agree{gender, phrase} -> found\nphrase: OLD PEOPLE", "oldo women, olda women, oldo people"
    )
    assert texts(found) == ["olda women", "oldo people"]


def test_context_is_matched_but_free_for_other_matches(find):
    found = find('r: before{as{left, TOWN}} "to" after{TOWN} -> found', "Ostwick to Brayle to Ostwick to")
    assert [(match.start, match.capture("left").text) for match in found] == [(8, "Ostwick"), (18, "Brayle")]


def test_guards_take_no_token(find):
    assert texts(find("r: NUMERAL unless{PEOPLE} -> found", "1 men 2 cars 3")) == ["2", "3"]
    assert texts(find("r: ahead{UPPER} PEOPLE -> found", "some MEN and women walked")) == ["MEN"]
    assert texts(find("r: WORD joined{NUMERAL} -> found", "a 1 b2")) == ["b2"]


def test_gaps_are_bounded_and_stop(find):
    grammar = 'r: "hit" not{TOWN}~0..2 TOWN -> found'
    assert texts(find(grammar, "hit a b c Brayle; hit a Ostwick Brayle")) == ["hit a Ostwick"]


def test_asides_are_skipped_but_never_end_a_match_or_capture(find):
    [match] = find('r: as{who, GROUP} "died" "there"? -> found', "3 men (of 40 people) died (sadly) today")
    assert (match.text, match.capture("who").text) == ("3 men (of 40 people) died", "3 men")


def test_whole_matches_hide_their_words(find):
    found = find("r: (PEOPLE | GROUP TOWN) -> loose", "3 men and women and 2 people Brayle", "LOOSE")
    assert texts(found) == ["women", "2 people Brayle"]


def test_line_anchors(rules):
    read = rules("a: LINE_START WORD -> found\nb.1: TEXT_START WORD -> found\nc: WORD END -> found").read
    found = read("a b! c d\n\ne f g", title="t u").matches("FOUND")
    assert [(m.text, m.rule) for m in found] == [
        *[("t", "a"), ("u", "c")],
        *[("a", "b"), ("d", "c"), ("e", "a"), ("g", "c")],
    ]


@pytest.mark.parametrize(
    ("grammar", "expected"),
    [
        ('short: "a b" -> found\nlong: "b c d" -> found', [("b c d", "long")]),
        ('short.1: "a b" -> found\nlong: "a b c d" -> found', [("a b", "short")]),
        ('late: "b c" -> found\nearly: "a b" -> found', [("a b", "early")]),
        ('x.1: before{"a"} "b" -> found\ny: "b c d" -> found\nz: "d" -> found', [("b", "x"), ("d", "z")]),
        ('first: "a" -> found\nlast: "a" -> found', [("a", "last")]),
        ('veto: "a" -> not_found\nword: "a | d" -> found', [("d", "word")]),
        ('veto: "b" -> not_found\nphrase: "a b" -> found', [("a b", "phrase")]),
        ('plain: "b c" -> found\nknown: before{"a"} "b" after{"c"} -> found', [("b", "known")]),
    ],
)
def test_overlaps(find, grammar, expected):
    assert [(match.text, match.rule) for match in find(grammar, "a b c d")] == expected


def test_matches_and_phrases_stay_within_a_sentence(rules):
    document = rules('r: ("a ! b" | "b" ANY+) -> found').read("a ! b c! d")
    assert texts(document.matches("FOUND")) == ["b c!"]


def test_token_patterns_cannot_backtrack(rules):
    read = rules("r: /(a*)*b/i -> found").read
    assert texts(read("a" * 5000 + " AAB").matches("FOUND")) == ["AAB"]


def test_work_is_linear_whatever_the_grammar(rules, monkeypatch):
    looked_up = []
    look_up = memo.ArrayMemo.__getitem__
    monkeypatch.setattr(
        memo.ArrayMemo, "__getitem__", lambda self, keys: looked_up.append(len(keys)) or look_up(self, keys)
    )
    loaded = rules('r: ((NUMERAL | ANY)+)+ (NUMERAL?)~9 "end" -> found')
    for size in (3000, 12000):
        looked_up.clear()
        [match] = loaded.read("1 " * size + "end").matches("FOUND")
        assert match.stop - match.first == 64
        assert size < sum(looked_up) < 70 * size


def test_a_rule_can_follow_a_match_of_its_own_stage(rules):
    grammar = 'day: "may" NUMERAL -> found\nnext_day.-1: %s{listed} NUMERAL -> found\nlisted: day "and"'
    assert texts(rules(grammar % "before").read("May 4 and 5").matches("FOUND")) == ["May 4"]
    assert texts(rules(grammar % "following").read("May 4 and 5").matches("FOUND")) == ["May 4", "5"]


def test_an_overlay_may_reuse_a_built_in_name(rules):
    loaded = rules('stop: "halt" -> found\nnot{x}: x x\ntwice: as{stop, not{"go"}} -> found')
    document = loaded.read("halt ! go go")
    assert [sentence.text for sentence in document.sentences] == ["halt !", "go go"]
    halt, go = document.matches("FOUND")
    assert (halt.rule, go.capture("stop").text) == ("stop", "go go")


def test_overlays_extend_and_override(rules, folder):
    rules()
    base = folder('r: thing -> found\nthing: "a"\nother: "b" -> found', name="one")
    more = folder('%extend thing: "c"\n%override other: "d" -> found', settings="", name="two")
    assert texts(load_rules("zz", [base, more]).read("a b c d").matches("FOUND")) == ["a", "c", "d"]


def test_regions_and_inherited_folders(rules, folder):
    rules("r: THING -> found", "THING: [a]", "cascade: {FOUND: {}}\ninherits: [family]")
    folder(lexicon="THING: [b]", settings="", layer="family")
    overlay = folder(lexicon="THING: [c]", settings="", layer="zz-YY")
    assert texts(load_rules("zz", [overlay]).read("a b c").matches("FOUND")) == ["a", "b"]
    assert texts(load_rules("zz_yy", [overlay]).read("a b c").matches("FOUND")) == ["a", "b", "c"]


def test_results_survive_dropping_the_caches(rules, monkeypatch):
    monkeypatch.setattr(ruleset, "MOST_REMEMBERED", 0)
    loaded = rules(BASE, WORDS, SETTINGS)
    documents = [loaded.read(f"{n} men") for n in range(3)]
    assert [document.matches("GROUP")[0].features["count"] for document in documents] == [0, 1, 2]


def test_an_unusable_cache_only_costs_time(rules, monkeypatch, tmp_path):
    monkeypatch.setenv("NEWSLOOM_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr("extraction.engine.compiler.spacy_facts", lambda lang: NO_FACTS)
    rules('r: "a" -> found')
    for file in (tmp_path / "cache").iterdir():
        file.write_text("{")
    assert texts(rules('r: "a" -> found').read("a").matches("FOUND")) == ["a"]
    monkeypatch.setenv("NEWSLOOM_CACHE", str(file / "below-a-file"))
    assert texts(rules('r: "b" -> found').read("a b").matches("FOUND")) == ["b"]


NO_FACTS = {"stop_words": [], "special_cases": [], "segments_words": False}
