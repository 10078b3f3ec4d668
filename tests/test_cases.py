"""Small inputs of the kinds that tools for news often get wrong, with the right values. Model-written."""

import datetime
import json
from pathlib import Path

import pytest

from extraction import Article, Extractor
from summariser import Summariser

CASES = [json.loads(line) for line in Path(__file__).with_name("cases.jsonl").read_bytes().splitlines()]


@pytest.fixture(scope="module")
def extractor():
    return Extractor()


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_case(extractor, case):
    day = datetime.date.fromisoformat(case["date"]) if case.get("date") else None
    article = Article(case["text"], title=case.get("title", ""), date=day, lang=case["lang"])
    analysis, expected = extractor.analyse(article), case["expect"]
    for slot, count in expected.get("totals", {}).items():
        assert analysis.totals.get(slot, 0) == count
    if "timexes" in expected:
        assert sorted(t["val"] for t in analysis.timexes) == sorted(t["val"] for t in expected["timexes"])
        for wanted in expected["timexes"]:
            assert any(wanted["text"] in t["text"] and t["val"] == wanted["val"] for t in analysis.timexes)
    if "sentences" in expected:
        assert len(analysis.document.sentences) == expected["sentences"]
    if "no_events" in expected:
        assert analysis.events == []
    if "summary_nonempty" in expected:
        assert Summariser().summarise([article])["text"]
