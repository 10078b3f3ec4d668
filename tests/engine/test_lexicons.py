"""What the rule language's reference says of lexicons."""

import pytest

SETTINGS = "features: {plural: flag, role: text}\n"


@pytest.fixture
def find(rules):
    def found(lexicon, text, settings=""):
        document = rules("", lexicon, SETTINGS + settings).read(text)
        return [match.text for match in document.matches("X")]

    return found


@pytest.mark.parametrize(
    ("entries", "text", "expected"),
    [
        ("[shot dead]", "was SHOT\xa0dead, upshot dead, shot deadly", ["SHOT\xa0dead"]),
        ("['gunm(a|e)n | boat(s)']", "gunman gunmen gunmn boat boats", ["gunman", "gunmen", "boat", "boats"]),
        (
            "[car(-| )bomb, 'a( |-)b']",
            "car bomb, car-bomb, carbomb, a b",
            ["car bomb", "car-bomb", "carbomb", "a b"],
        ),
        ("[(the) police]", "the police", ["the police", "police"]),
        (
            "['öldür*', '*brand', 'can kayb*']",
            "öldürdü, Waldbrand, brandy, can kaybı",
            ["öldürdü", "Waldbrand", "can kaybı"],
        ),
        ("[May, US]", "they may, May, MAY; us, Us, US", ["May", "MAY", "US"]),
        ("[May: {case: any}]", "may", ["may"]),
        ("[storm: {case: lower}]", "meet Storm in a storm", ["storm"]),
        ("[storm: {case: lower}]", "STORM HITS COAST", ["STORM"]),
        (
            "[no, on, null, 08, 1.10, true]",
            "no on null 08 8 1.10 true",
            ["no", "on", "null", "08", "1.10", "true"],
        ),
        ("[a | b, a: {remove: true}]", "a b", ["b"]),
        ("[12-year-old, U.S.]", "a 12‑year‑old in the U.S. said", ["12‑year‑old", "U.S."]),
        ('[café, "\'s"]', "cafe\u0301’s ca\xadfé", ["cafe\u0301", "’s", "ca\xadfé"]),
        ("['(', 'a \\(b\\)']", "a (b)", ["a (b)", "("]),
    ],
)
def test_entries(find, entries, text, expected):
    assert find(f"X: {entries}", text) == expected


def test_paradigms_give_features_that_must_agree(rules):
    lexicon = """
    paradigms:
      number: ["": {plural: false}, s: {plural: true}]
    X:
      - with: {role: victim}
        words: [petit<number> chat<number>, {chien: {role: witness}}]
    """
    found = rules("", lexicon, SETTINGS).read("petits chats, petit chats, petit chat, chien").matches("X")
    assert [(match.text, match.features) for match in found] == [
        ("petits chats", {"plural": True, "role": "victim"}),
        ("petit chat", {"plural": False, "role": "victim"}),
        ("chien", {"role": "witness"}),
    ]


def test_a_word_gets_back_the_letter_that_its_prefix_swallowed(rules):
    loaded = rules("", "X: [العراق, لبنان]", "text: {prefixes: [و, ل], contractions: {لل: ل ال}}")
    [sentence] = loaded.read("وللعراق للبنان للمجهول").sentences
    assert sentence.words == ["و", "ل", "العراق", "ل", "لبنان", "للمجهول"]
    assert [match.text for match in sentence.matches("X")] == ["لعراق", "لبنان"]


def test_clitics_come_off_only_where_a_known_word_is_left(find):
    found = find("X: [قتل, وزير, زير]", "وقتل وبقتلهم وزير", "text: {prefixes: [و, ب], suffixes: [هم]}")
    assert found == ["قتل", "قتل", "وزير"]


def test_compounds_are_cut_into_their_classes(find):
    found = find("X: [drei, und, dreißig]", "Dreiunddreißig Dreieck", "text: {compounds: [X]}")
    assert found == ["Drei", "und", "dreißig"]


def test_a_known_word_is_not_cut_unless_its_class_is_ignored(find):
    lexicon = "X: [drei, zehn]\nORDINARY: [dreizehn]"
    assert find(lexicon, "dreizehn", "text: {compounds: [X]}") == []
    assert find(lexicon, "dreizehn", "text: {compounds: [X], ignored_in_cutting: [ORDINARY]}") == [
        "drei",
        "zehn",
    ]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_files_as_editors_save_them(find, encoding):
    lexicon = "# Les blessés et les décès\r\nX:\r\n  - blessé | décédé\r\n".encode(encoding)
    assert find(lexicon, "un blessé") == ["blessé"]
