import subprocess
import sys
from itertools import permutations

import pytest

from extraction import link_entities


def names_of(linked):
    return {each["text"]: each["name"] for entities in linked for each in entities}


@pytest.mark.parametrize(
    ("lang", "text", "short", "full"),
    [
        ("en", "Gov. Tom Reilly spoke. Later Reilly left.", "Reilly", "Tom Reilly"),
        ("en", "Reilly left. Gov. Tom Reilly had spoken.", "Reilly", "Tom Reilly"),
        ("en", "Tom Jackson spoke. Later Jackson left.", "Jackson", "Tom Jackson"),
        ("en", "Maria Table spoke. They thanked Table for it.", "Table", "Maria Table"),
        ("en", "The Ostwick Water Authority met. The OWA agreed.", "OWA", "Ostwick Water Authority"),
        ("ru", "Иван Петров ушёл. Петрову дали премию.", "Петрову", "Иван Петров"),
        ("ar", "قال محمد الزروالي إن الطريق مغلق. ثم غادر الزروالي.", "الزروالي", "محمد الزروالي"),
    ],
)
def test_variants_in_an_article_share_an_identity(entity, lang, text, short, full):
    assert entity(text, short, lang)["identity"] == entity(text, full, lang)["identity"]


def test_variants_in_a_cluster_share_an_identity_in_any_order(entities):
    texts = [
        "Gov. Tom Reilly met President Muammar Qaddafi at the Ostwick Water Authority.",
        "It is late, Reilly said. The OWA agreed.",
        "Col. Moammar Gadhafi left.",
    ]
    results = [names_of(link_entities(order)) for order in permutations(map(entities, texts))]
    assert all(result == results[0] for result in results)
    assert results[0]["Reilly"] == "Tom Reilly"
    assert results[0]["OWA"] == "Ostwick Water Authority"
    assert results[0]["Moammar Gadhafi"] == results[0]["Muammar Qaddafi"]


def test_a_shared_surname_goes_to_neither_bearer(entities):
    texts = ["Gov. Tom Reilly spoke.", "Sen. Anna Reilly spoke.", "It is late, Reilly said."]
    assert len({each[0]["identity"] for each in link_entities(map(entities, texts))}) == 3


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Mario Okonjo", "Maria Okonjo"),
        ("Tom Reilly", "Tim Reilly"),
        ("Daniel Okonjo", "Daniela Okonjo"),
        ("Peter Miller", "Peter Muller"),
        ("Peter Wilson", "Peter Nelson"),
        ("Peter Barton", "Peter Burton"),
    ],
)
def test_people_with_like_names_stay_apart(entities, one, other):
    linked = link_entities(entities(f"Dr. {name} spoke.") for name in (one, other))
    assert linked[0][0]["identity"] != linked[1][0]["identity"]


def test_linking_changes_no_input(entities):
    articles = [entities("Gov. Tom Reilly spoke."), entities("It is late, Reilly said.")]
    link_entities(articles)
    assert articles[1][0]["name"] == "Reilly"


def test_importing_the_package_does_not_load_this_layer():
    code = "import sys, extraction; sys.exit('extraction.entities' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
