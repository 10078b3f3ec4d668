"""From a raw feed to a briefing."""

import datetime
import json
import random
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from extraction import Article, NewsloomError
from extraction.articles import read_articles
from extraction.stories import fuse_stories
from summariser import Summariser
from summariser.stories import BriefingOptions, brief

FEED = Path(__file__).parents[2] / "examples" / "feed"
MONDAY, TUESDAY = (list(read_articles(FEED / name)) for name in ("monday.jsonl", "tuesday.jsonl"))
TARVEL, RIOT, AMSEL, BANK = (
    {"wire-1", "herald-1", "post-1"},
    {"wire-2", "post-2"},
    {"courier-1", "gazette-1"},
    {"gazette-2"},
)


@pytest.fixture(scope="module")
def briefing():
    summariser = Summariser()
    return lambda feed, after=(), **options: list(brief(feed, summariser, BriefingOptions(**options), after))


def members(stories):
    return [set(story["articles"]) for story in stories]


def quake(id, town, toll, day=6, **fields):
    text = f"An earthquake struck {town}, killing {toll} people. Rescuers dug through the rubble."
    return Article(id=id, text=text, date=datetime.date(2024, 5, day), **{"lang": "en", **fields})


def command(name, *arguments):
    program = Path(sys.executable).parent / name
    return subprocess.run([program, *map(str, arguments)], capture_output=True, encoding="utf-8")


def test_stories_are_ranked_by_voices_and_have_guided_summaries(briefing):
    stories = briefing(MONDAY)
    assert members(stories) == [TARVEL, RIOT, AMSEL, BANK]
    assert [(story["rank"], story["voices"]) for story in stories] == [(1, 2), (2, 2), (3, 2), (4, 1)]
    assert (stories[0]["category"], stories[0]["totals"]) == ("accidents", {"dead": 12, "injured": 60})
    assert "12 people" in stories[0]["text"]


def test_the_order_of_the_feed_makes_no_difference(briefing):
    assert briefing(random.Random(0).sample(MONDAY, len(MONDAY))) == briefing(MONDAY)


def test_two_earthquakes_in_the_same_words_are_two_stories(briefing):
    feed = [quake("a", "Izmir", 12), quake("b", "Padang", 40), quake("c", "Izmir", 12)]
    assert members(briefing(feed)) == [{"a", "c"}, {"b"}]
    assert members(briefing(feed, rank="severity")) == [{"b"}, {"a", "c"}]
    assert members(briefing(feed, countries=["id"])) == [{"b"}]


def test_stories_keep_to_a_language_and_a_window(briefing):
    feed = [quake("a", "Izmir", 12), quake("b", "Izmir", 12, day=20), quake("c", "Izmir", 12, lang="cy")]
    assert len(briefing(feed)) == 3
    assert members(briefing(feed, window=14)) == [{"a", "b"}, {"c"}]


def test_filters_and_top(briefing):
    assert members(briefing(MONDAY, types=["disaster"])) == [TARVEL, AMSEL]
    assert members(briefing(MONDAY, types=["riot", "flood"])) == [RIOT]
    assert members(briefing(MONDAY, top=1)) == [TARVEL]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"types": ["earthqake"]}, "earthquake"),
        ({"countries": ["UK"]}, "GB"),
        ({"rank": "age"}, "severity"),
    ],
)
def test_wrong_options_are_explained(briefing, options, message):
    with pytest.raises(NewsloomError, match=message):
        briefing(MONDAY, **options)


def test_after_gives_only_what_is_new(briefing):
    updated, new = briefing(TUESDAY, after=MONDAY)
    yesterday = briefing(MONDAY)[0]
    assert (updated["id"], updated["status"], set(updated["earlier"])) == (yesterday["id"], "updated", TARVEL)
    assert [(c["incident"], c["before"], c["after"]) for c in updated["changes"]] == [
        (yesterday["events"][0]["id"], 12, 31)
    ]
    assert (updated["voices"], new["status"], new["articles"]) == (2, "new", ["herald-2"])


def test_nothing_is_new_in_the_same_feed_or_its_reprints(briefing):
    assert briefing(MONDAY, after=MONDAY) == []
    assert briefing([replace(a, date=datetime.date(2024, 5, 7)) for a in MONDAY], after=MONDAY) == []


def test_feeds_with_little_in_them(briefing):
    assert briefing([]) == []
    assert sorted(
        name for story in briefing([Article(text=""), Article(text="...")]) for name in story["articles"]
    ) == ["1", "2"]


def test_fused_stories_are_those_of_the_briefing(briefing):
    fused = fuse_stories(MONDAY, Summariser().extractor)
    assert {r["id"]: r["totals"] for r in fused} == {s["id"]: s["totals"] for s in briefing(MONDAY)}


def test_the_page_shows_each_story_with_its_own_sources(tmp_path):
    feed, page = tmp_path / "feed.jsonl", tmp_path / "briefing.html"
    texts = [
        "A flood killed nine people in Izmir. <b>Boats</b> were sent.",
        "The orchestra has a new conductor.",
    ]
    feed.write_text("".join(json.dumps({"id": "same", "lang": "en", "text": text}) + "\n" for text in texts))
    assert command("summarise", feed, "--cluster", "-o", page).returncode == 0
    first, second = page.read_text(encoding="utf-8").split("2. The orchestra")
    assert "&lt;b&gt;Boats" in first
    assert "conductor" not in first
    assert "Boats" not in second


def test_an_empty_briefing_says_so():
    done = command("summarise", FEED / "monday.jsonl", "--cluster", "--type", "flood")
    assert (done.returncode, done.stdout) == (0, "")
    assert "briefing is empty" in done.stderr


def test_briefing_options_need_cluster():
    done = command("summarise", FEED / "monday.jsonl", "--top", 3)
    assert done.returncode
    assert "Add --cluster" in done.stderr
