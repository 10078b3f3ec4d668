import datetime

import pytest

from extraction import Article, Extractor
from extraction.resources import BUILT_IN
from extraction.workbench.rule_text import entry, literal

EXAMPLES = BUILT_IN / "examples"


@pytest.mark.parametrize(
    ("lang", "text", "values"),
    [
        ("nl", "Op 3 mei 2021, gisteren en drie weken geleden.", ["2021-05-03", "2024-03-19", "2024-W09"]),
        ("pl", "Było to 5 marca 2020, a potem dwa dni temu.", ["2020-03-05", "2024-03-18"]),
        ("hu", "Ez 2020. március 5. napján volt, nem tegnap.", ["2020-03-05", "2024-03-19"]),
        ("da", "Det skete 5. marts 2020 og i går.", ["2020-03-05", "2024-03-19"]),
    ],
)
def test_a_new_language_reads_plain_dates(extract, lang, text, values):
    assert extract("rules", "new", "own", "--lang", lang)[0] == 0
    assert extract("rules", "test", "own")[0] == 0
    analysis = Extractor("own").analyse(Article(text, lang=lang, date=datetime.date(2024, 3, 20)))
    assert [timex["val"] for timex in analysis.timexes] == values


def test_a_new_domain_fills_its_frame(extract):
    options = ["--domain", "signing", "--slots", "club,player,fee", "--verbs", "signed, has signed"]
    assert extract("rules", "new", "own", "--lang", "en", *options)[0] == 0
    assert extract("rules", "check", "own", "--strict")[0] == 0
    assert extract("rules", "test", "own")[0] == 0
    [event] = Extractor("own").analyse(Article("Brayle Rovers has signed Ida Marsh.", lang="en")).events
    assert event["type"] == "signing"
    assert [event["slots"][slot][0]["text"] for slot in ("club", "player")] == ["Brayle Rovers", "Ida Marsh"]


def test_nothing_is_overwritten(extract, tmp_path):
    (mine := tmp_path / "own/lexicons/nl/numbers.yaml").parent.mkdir(parents=True)
    mine.write_text("mine")
    status, report = extract("rules", "new", "own", "--lang", "nl")
    assert status == 2 and "nothing was written" in report
    assert mine.read_text() == "mine" and not (tmp_path / "own/grammars").exists()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--lang", "en"], "en has built-in rules"),
        (["--lang", "zz"], "the CLDR does not know"),
        (["--lang", "en", "--domain", "flood"], "already an event type flood"),
        (["--lang", "en", "--domain", "../up"], "cannot be a name"),
        (["--lang", "en", "--domain", "deal", "--slots", "buyer"], "two or more different slots"),
    ],
)
def test_refusals(extract, tmp_path, options, message):
    status, report = extract("rules", "new", "own", *options)
    assert status == 2 and message in report
    assert not (tmp_path / "own").exists()


def test_written_words_are_read_back_as_they_are(overlay, tmp_path):
    words = ["a|b", "(x)", "no", "*ly", "to: be", "c #1", 'say "hi"', "k<v>"]
    overlay(f"deal: {' | '.join(f'{literal(word)} -> deal' for word in words)}", "BUY:\n" + entry(words))
    rules = Extractor(tmp_path / "own").rules_for("zz")
    for word in words:
        document = rules.read(f"so {word} really a x")
        assert [[match.text for match in document.matches(name)] for name in ("BUY", "DEAL")] == [[word]] * 2


@pytest.mark.parametrize("name", ["acquisitions", "dutch"])
def test_the_tutorials_folders_are_sound(extract, name):
    assert extract("rules", "check", EXAMPLES / name, "--strict")[0] == 0
    assert extract("rules", "test", EXAMPLES / name)[0] == 0
