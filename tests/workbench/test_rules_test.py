import json

import pytest

from extraction.workbench import watch


def test_failures_say_what_differs(extract, overlay):
    overlay(
        """\
        //: Ana bought mills  =>  buyer=Ana
        //: Ana bought mills  =>  buyer=Bo
        //: Ana sold mills
        //! Bo bought time
        deal: as{buyer, TITLE} BUY -> deal
        """
    )
    status, report = extract("rules", "test", "own")
    assert status == 1
    assert "no result has buyer=Bo; found buyer=Ana" in report
    assert (
        'a.lark:3: //: Ana sold mills\n    the rule wins no match: got as far as "Ana"; expected BUY'
        in report
    )
    assert "DEAL matches 'Bo bought' by deal" in report
    assert report.endswith("zz: 4 examples, 3 failed\n")


def test_a_folder_without_examples_does_not_pass(extract, overlay):
    overlay("deal: BUY -> deal")
    status, report = extract("rules", "test", "--rules", "own")
    assert status == 2 and "there is no example to run" in report


def test_from_inside_the_folder(extract, overlay, monkeypatch):
    overlay("//: bought\ndeal: BUY -> deal")
    monkeypatch.chdir("own")
    assert extract("rules", "test", ".") == (0, "zz: 1 example, 0 failed\n")
    assert extract("rules", "check", ".") == (0, "zz: 0 errors, 0 warnings\n")


def test_only_narrows_the_built_in_examples(extract):
    status, report = extract("rules", "test", "--lang", "en", "--only", "en/numbers")
    assert status == 0 and 5 < int(report.split()[1]) < 60


def test_a_corpus_shows_firings_and_changes(extract, tmp_path):
    (folder := tmp_path / "own/grammars/en").mkdir(parents=True)
    (folder / "a.lark").write_text(
        '//: yestreen\nold_word: "yestreen" set{"time_unit=day shift=-1"} -> timex\n'
        '//! the Monday Club\nclub.2: "Monday Club" -> not_timex\n'
        '//: morrow\nrare_word: "morrow" set{"time_unit=day shift=1"} -> timex\n'
    )
    texts = ["It rained yestreen, and yestreen it snowed.", "It met on Monday club night.", "All is well."]
    articles = (
        {"id": f"a{n}", "text": text, "date": "2010-03-19", "lang": "en"} for n, text in enumerate(texts)
    )
    (tmp_path / "news.jsonl").write_text("\n".join(map(json.dumps, articles)).replace("club", "Club"))
    status, report = extract("rules", "test", "news.jsonl", "--rules", "own")
    assert status == 0
    assert '2  old_word (own/grammars/en/a.lark:2) "yestreen"' in report
    assert "0  rare_word" in report
    assert '  a0\n    + date "yestreen" at 10: 2010-03-18' in report
    assert '  a1\n    - date "Monday" at 10: 2010-03-15' in report
    assert "a2" not in report


def test_watching_survives_broken_rules(extract, overlay, monkeypatch):
    saves = iter(["//: bought\ndeal: BUYING -> deal", "//: bought\n//: we bought\ndeal: BUY -> deal"])

    def save_instead_of_sleeping(_):
        if (grammar := next(saves, None)) is None:
            raise KeyboardInterrupt
        overlay(grammar)

    overlay("//: sold\ndeal: BUY -> deal")
    monkeypatch.setattr(watch.time, "sleep", save_instead_of_sleeping)
    status, report = extract("rules", "test", "own", "--watch")
    assert status == 130
    for outcome in ("1 example, 1 failed", "unknown class BUYING", "2 examples, 0 failed"):
        assert outcome in report


def test_help_lists_the_commands(extract, capfd):
    with pytest.raises(SystemExit):
        extract("rules")
    assert "explain" in capfd.readouterr().out
