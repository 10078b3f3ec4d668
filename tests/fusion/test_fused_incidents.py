"""Which accounts are of one incident."""

import json
import random

import pytest

from extraction import Article, Extractor
from extraction.fusion import changes, coverage, fuse, fuse_clusters, read_reports, toll_standings

BUDGET = (
    "The council passed its budget on Monday. Libraries will get more money. Parks will get less. "
    "The mayor called it fair. The opposition did not. Rates will rise by two per cent. "
    "Bus fares stay as they are. A new pool is planned. Work starts in the autumn. "
    "One member was absent. A road accident killed three people in his ward. The council meets again in June."
)


def grouped(record):
    return sorted("".join(sorted(event["articles"])) for event in record["events"])


@pytest.mark.parametrize(
    "other",
    [
        (6, "A bomb killed five people in Herat on Monday."),
        (9, "A bomb killed seven people in Kabul on Thursday."),
        (6, "A flood killed five people in Kabul on Monday."),
    ],
    ids=["place", "day", "type"],
)
def test_distinct_incidents_stay_apart(fused, other):
    assert grouped(fused((6, "A bomb killed five people in Kabul on Monday."), other)) == ["a", "b"]


def test_a_subtype_beats_its_parent(fused):
    record = fused(
        (6, "An attack killed five people in Kabul on Monday."),
        (6, "Five people died in an attack in Kabul on Monday."),
        (6, "A suicide bomber killed five people in Kabul on Monday."),
    )
    assert [(e["type"], e["date"], e["voices"]) for e in record["events"]] == [
        ("suicide_bombing", "2024-05-06", 3)
    ]


@pytest.mark.parametrize("order", [1, -1])
def test_a_toll_without_a_cause_joins_a_typed_incident(fused, order):
    texts = ["A landslide killed 14 people in Medellin.", "Fourteen people died in Medellin."][::order]
    record = fused(*zip((6, 7), texts, strict=True))
    assert [(e["type"], e["articles"], e["totals"]) for e in record["events"]] == [
        ("landslide", ["a", "b"], {"dead": 14})
    ]


def test_a_named_victim_dies_once(fused):
    record = fused(
        (6, "Gunmen shot dead the journalist Ada Brell in Lagos on Monday."),
        (30, "Ada Brell was stabbed to death in Abuja."),
        (30, "Ada Brell's son was shot dead in Kano."),
    )
    assert grouped(record) == ["ab", "c"]


def test_a_large_toll_outweighs_a_wrong_day(fused):
    record = fused(
        (6, "A bomb killed 39 people in Quetta on Monday."), (9, "A bomb killed 39 people on Thursday.")
    )
    assert [event["date"] for event in record["events"]] == ["2024-05-06"]


def test_a_recalled_toll_stays_with_its_own_incident(fused):
    record = fused(
        (6, "A bomb killed 48 people in Quetta on Monday."),
        (6, "Forty-eight people died on Monday when a bomb exploded in Quetta."),
        (7, "Students rioted in Karachi on Tuesday. They were angry because 48 people were killed."),
    )
    bombing, riot = record["events"]
    assert (bombing["totals"], riot["totals"]) == ({"dead": 48}, {})
    assert [(figure["count"], figure["reason"]) for figure in riot["excluded"]] == [(48, "other_incident")]


def test_an_incident_mentioned_in_passing_gives_no_totals(reports):
    read = reports((6, BUDGET))
    assert [event["totals"] for event in fuse(read)["events"]] == [{"dead": 3}]
    assert (fuse(read)["totals"], coverage(read)["events"]) == ({}, [])


def test_what_most_articles_recall_is_background(fused):
    recalled = "Lava flowed from the volcano on Monday. In 1987 an eruption killed {} people."
    record = fused(
        (6, recalled.format(44)),
        (7, recalled.format("some 44")),
        (7, "The eruption of 1987 killed 44 people."),
    )
    assert record["totals"] == {}
    assert [event["background"] for event in record["events"] if event["totals"]] == [True]


def test_one_incident_in_two_languages():
    texts = {
        "en": "An earthquake killed at least 12 people in Acapulco.",
        "fr": "Un séisme a fait 31 morts à Acapulco.",
    }
    articles = [Article(id=lang, text=text, lang=lang) for lang, text in texts.items()]
    record = fuse(read_reports(Extractor(), articles))
    assert (len(record["events"]), record["totals"], record["countries"]) == (1, {"dead": 31}, ["MX"])


def test_a_suspect_is_not_promoted_to_a_perpetrator(fused):
    record = fused(
        (6, "Suspected rebels killed five villagers near Jos on Monday."),
        (6, "Five villagers were killed near Jos on Monday by suspected rebels."),
    )
    assert {filler["status"] for filler in record["events"][0]["slots"]["perpetrator"]} == {"suspected"}


def test_variants_of_a_name_share_an_identity(fused):
    record = fused((6, "Governor Tom Reilly toured the town."), (7, "Mr Reilly said that help was coming."))
    assert [sorted(e["articles"]) for e in record["entities"] if e["type"] == "person"] == [["a", "b"]]


NEWS = [
    (6, "An earthquake killed 12 people in Izmir on Monday."),
    (6, "A bomb killed five people in Kabul on Monday."),
    (7, "The death toll from the earthquake in Izmir rose to 31."),
    (7, "A train derailed in Leeds on Tuesday, injuring eight people."),
]


def test_the_order_of_input_makes_no_difference(reports):
    read = reports(*NEWS)
    assert len({json.dumps(fuse(random.Random(seed).sample(read, len(read)))) for seed in range(8)}) == 1


def test_ids_stay_as_later_articles_come_in(reports):
    read = reports(*NEWS)
    before, after = ({e["type"]: e["id"] for e in fuse(some)["events"]} for some in (read[:2], read))
    assert len(before) == 2
    assert before.items() < after.items()


def test_changes_are_new_incidents_and_moved_tolls(reports):
    read = reports(*NEWS)
    found = [(c["type"], c.get("before"), c.get("after")) for c in changes(read[:2], read[2:])]
    assert found == [("earthquake", 12, 31), ("rail_accident", None, None)]


def test_each_named_cluster_has_a_record():
    articles = [
        Article(id=str(n), text=text, lang="en", cluster="xy"[n % 2]) for n, (_, text) in enumerate(NEWS)
    ]
    records = fuse_clusters(read_reports(Extractor(), articles))
    assert [(r["id"], sorted(r["articles"])) for r in records] == [("x", ["0", "2"]), ("y", ["1", "3"])]


def test_standings_point_into_the_texts():
    texts = [
        "A flood killed at least 12 people in Izmir.",
        "The death toll from the flood in Izmir rose to 31.",
    ]
    standings = toll_standings(list(Extractor().analyse_all(Article(text=text, lang="en") for text in texts)))
    assert {texts[n][start:end]: its for (n, start, end), its in standings.items()} == {
        "at least 12 people": "superseded",
        "31": "current",
    }
