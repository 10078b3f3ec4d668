"""Tables, maps and JSON, for every kind of record."""

import csv
import io
import json
import os

import jsonschema
import pytest

from extraction import BUILT_IN, Article
from extraction.command import main
from extraction.output import article_format
from summariser.command import main as summarise

EXPORT = BUILT_IN / "examples/export/news.csv"
CLUSTER = BUILT_IN / "examples/cluster/articles.jsonl"
FEED = BUILT_IN / "examples/feed"
RUNS = {
    "article": (
        main,
        EXPORT,
        CLUSTER,
        "other.jsonl",
        "--lang",
        "en",
        "--layers",
        "sentences,timexes,entities,events",
    ),
    "cluster": (main, EXPORT, CLUSTER, "--lang", "en", "--fuse"),
    "summary": (summarise, CLUSTER, "--guided", "--explain", "--compress"),
    "story": (summarise, FEED / "tuesday.jsonl", "--after", FEED / "monday.jsonl", "--cluster", "--guided"),
}


@pytest.fixture(autouse=True)
def other_language(save):
    save("other.jsonl", [{"text": "Satoi.", "lang": "fi"}])


def rows(text):
    return list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"))))


def closed(schema):
    """Published schemas allow keys that a later version may add; here every key must be declared."""
    for part in (schema, *schema["$defs"].values()):
        part["additionalProperties"] = False
    return schema


@pytest.mark.parametrize("record", RUNS)
def test_records_fit_their_schema(extract, record):
    command, *arguments = RUNS[record]
    schema = json.loads(extract("--schema", record, command=command).out)
    jsonschema.Draft202012Validator.check_schema(schema)
    validator = jsonschema.Draft202012Validator(closed(schema))
    records = json.loads(extract(*arguments, "--format", "json", command=command).out)
    assert records
    assert [error.message for one in records for error in validator.iter_errors(one)] == []
    assert not validator.is_valid(records[0] | {"id": 1})


def test_csv_has_one_row_an_event(extract):
    table = rows(extract(EXPORT, "--lang", "en", "--format", "csv").out)
    events = extract(EXPORT, "--lang", "en", "--format", "jsonl").records
    assert len(table) == sum(len(record["events"]) for record in events)
    expected = {
        "article": "n1",
        "date": "2024-03-18",
        "country": "FR",
        "dead": "3",
        "injured": "11",
        "arrested": "",
    }
    assert table[0].items() >= expected.items()


def test_csv_without_events_has_one_row_a_span(extract, save, feed):
    [row] = rows(extract(save("a.jsonl", feed(1)), "--layers", "timexes", "--format", "csv").out)
    assert (row["text"], row["val"]) == ("yesterday", "2024-02-29")


@pytest.mark.parametrize(("command", "options"), [(main, []), (main, ["--fuse"]), (summarise, [])])
def test_no_cell_becomes_a_formula(extract, save, command, options):
    articles = [
        dict.fromkeys(("id", "cluster", "title"), f"{start}SUM(A1);=A2")
        | {"text": f"{start}A fire killed three people in Lyon, police said.", "lang": "en"}
        for start in ("=", "+", "-", "@", "\t=", "\r=", " =", "＝")
    ]
    text = extract(save("a.jsonl", articles), *options, "--format", "csv", command=command).out
    assert len(rows(text)) >= 5  # white space around a name does not make another cluster
    for delimiter in ",;":
        cells = [cell for row in csv.reader(io.StringIO(text), delimiter=delimiter) for cell in row]
        assert [cell for cell in cells if cell.lstrip().startswith(tuple("=+-@＝"))] == []


@pytest.mark.parametrize(("command", "options"), [(main, []), (main, ["--fuse"]), (summarise, ["--cluster"])])
def test_geojson_has_the_located_events(extract, save, feed, command, options):
    nowhere = {"text": "Floods drowned nine farmers.", "lang": "en", "cluster": "other"}
    ran = extract(save("a.jsonl", [*feed(1), nowhere]), *options, "--format", "geojson", command=command)
    [feature] = json.loads(ran.out)["features"]
    assert feature["geometry"]["coordinates"] == pytest.approx([4.8, 45.7], abs=0.1)
    assert feature["properties"]["dead"] == 2


def test_a_json_line_holds_no_control_or_line_separator(extractor):
    name = "a\x1b\x7f\x85\x9b\u2028b"
    line = article_format("jsonl").text([extractor.analyse(Article("Rain.", name, lang="en"))])
    assert line[:-1].isprintable()
    assert json.loads(line)["id"] == name


def test_text_shows_spans_values_and_frames(extract, save, feed):
    text = " ".join(extract(save("a.jsonl", feed(1))).out.split())
    for part in (
        "[2 people]",
        "yesterday = 2024-02-29",
        "1. fire 2024-02-29",
        "dead 2 people (2)",
        "totals dead 2",
    ):
        assert part in text


def test_a_disputed_total_says_so(extract):
    assert "(disputed)" in extract(FEED / "monday.jsonl", "--fuse", "--cluster").out


@pytest.mark.parametrize(
    ("record", "format"), [("article", "jsonl"), ("cluster", "csv"), ("summary", "html"), ("story", "text")]
)
def test_the_same_bytes_under_any_hash_seed_locale_and_time_zone(extract, start, record, format):
    command, *arguments = RUNS[record]
    expected = extract(*arguments, "--format", format, command=command).out.encode()
    settings = [
        {
            "PYTHONHASHSEED": "1",
            "LC_ALL": "C",
            "PYTHONUTF8": "0",
            "PYTHONCOERCECLOCALE": "0",
            "TZ": "EAST-14",
        },
        {
            "PYTHONHASHSEED": "2",
            "LC_ALL": "tr_TR.UTF-8",
            "PYTHONIOENCODING": "cp1254",
            "TZ": "WEST+12",
            "COLUMNS": "40",
        },
    ]
    name = "extract" if command is main else "summarise"
    for setting in settings:
        assert (
            start(name, *arguments, "--format", format, env=os.environ | setting).communicate()[0] == expected
        )
