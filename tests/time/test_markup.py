"""TIMEX2 and TimeML, as the command writes them."""

import json
from xml.etree import ElementTree

import pytest

from extraction.command.extract import main

TEXT = "Mills & Co <sic> shut on Monday.\r\nTwo days later it opened, every Friday, for the past two weeks."


@pytest.fixture
def run(tmp_path, capfd):
    def run(articles, *options):
        source = tmp_path / "in.jsonl"
        source.write_text("".join(json.dumps({"lang": "en"} | article) + "\n" for article in articles))
        status = main([str(source), "--jobs", "1", *options])
        return status, *capfd.readouterr()

    return run


def test_timex2(run):
    _, out, _ = run([{"id": "a&b", "text": TEXT, "date": "2010-03-19"}], "--format", "timex2")
    (document,) = ElementTree.fromstring(out)
    assert document.findtext("DOCID") == "a&b"
    assert "".join(document.find("TEXT").itertext()) == TEXT
    assert [(mark.text, mark.attrib) for mark in document.find("TEXT")] == [
        ("Monday", {"VAL": "2010-03-15"}),
        ("Two days later", {"VAL": "2010-03-17"}),
        ("every Friday", {"VAL": "XXXX-WXX-5", "SET": "YES"}),
        ("the past two weeks", {"VAL": "P2W", "ANCHOR_VAL": "2010-03-19", "ANCHOR_DIR": "ENDING"}),
    ]


def test_timeml_links_each_value_to_its_anchor(run):
    articles = [{"title": "Shut since May", "text": TEXT, "date": "2010-03-19"}, {"text": "A bell\x07 rang."}]
    first, second = ElementTree.fromstring(run(articles, "--format", "timeml")[1])
    assert [(m.get("tid"), m.get("type"), m.get("anchorTimeID")) for m in first.iter("TIMEX3")] == [
        ("t0", "DATE", None),
        ("t1", "DATE", "t0"),
        ("t2", "DATE", "t0"),
        ("t3", "DATE", "t2"),
        ("t4", "SET", None),
        ("t5", "DURATION", "t0"),
    ]
    assert second.findtext("TEXT") == "A bell\ufffd rang."


def test_markup_needs_the_layer(run):
    status, out, err = run([{"text": TEXT}], "--format", "timeml", "--layers", "entities")
    assert (status, out) == (2, "")
    assert "--layers" in err


def test_missing_date_is_told_once(run):
    status, out, err = run([{"text": "It shut on 18 March."}] * 3, "--layers", "timexes", "--format", "jsonl")
    assert status == 0
    assert out.count('"val":"XXXX-03-18"') == 3
    assert err.count("--date") == 1
