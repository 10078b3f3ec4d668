import zipfile

import pytest

from extraction.entities.gazetteer import ARCHIVE, built_in_gazetteer


def test_a_town_has_its_id_country_and_coordinates(entity):
    nairobi = entity("It rained in Nairobi.", "Nairobi")
    assert (nairobi["geonameid"], nairobi["country"], nairobi["precision"]) == (184745, "KE", "town")
    assert (nairobi["lat"], nairobi["lon"]) == pytest.approx((-1.28, 36.82), abs=0.02)


@pytest.mark.parametrize(
    ("text", "written", "country"),
    [
        ("They met in Paris.", "Paris", "FR"),
        ("They met in Paris, Texas, at noon.", "Paris", "US"),
        ("Shots were fired in Tripoli, in northern Lebanon.", "Tripoli", "LB"),
        ("Shots were fired in Tripoli. Libya is tense.", "Tripoli", "LY"),
        ("Rain fell on Karachi and Hyderabad. Pakistan asked for aid for Sindh.", "Hyderabad", "PK"),
        ("The role of Moscow in Syria grew.", "Moscow", "RU"),
        ("She flew to Nairobi, Peru and Chile.", "Nairobi", "KE"),
    ],
)
def test_context_and_size_choose_between_namesakes(entity, text, written, country):
    place = entity(text, written)
    assert (place["country"], place["precision"]) == (country, "town")


@pytest.mark.parametrize(
    ("text", "written", "country", "precision"),
    [
        ("A wave hit Sissano in Papua New Guinea.", "Sissano", "PG", "country"),
        ("A wave hit the village of Sissano. Papua New Guinea asked for aid.", "Sissano", "PG", "country"),
        ("They raided the village of Santiago, police in Mozambique said.", "Santiago", "MZ", "country"),
        ("They took the village of Paris in Afghanistan.", "Paris", "AF", "country"),
        ("They took the town of Valencia in Chad.", "Valencia", "TD", "country"),
        ("Fire destroyed Nairobi, a village in Peru.", "Nairobi", "PE", "country"),
        ("They fled the village of Brayle in Borno state.", "Brayle", "NG", "region"),
        ("They fled the village of Brayle, in Kano.", "Brayle", "NG", "region"),
    ],
)
def test_an_unknown_village_falls_back_and_says_so(entity, text, written, country, precision):
    place = entity(text, written)
    assert (place["country"], place["precision"], place["name"]) == (country, precision, written)
    assert "within" in place
    assert "geonameid" not in place


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("A wave hit the village of Sissano.", "Sissano"),
        ("They raided the village of Santiago.", "Santiago"),
        ("They fled the village of Brayle. Kenya and Peru sent aid.", "Brayle"),
    ],
)
def test_without_evidence_a_village_has_no_coordinates(entity, text, written):
    assert entity(text, written).keys().isdisjoint({"lat", "lon", "country", "precision"})


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("ar", "وصل الوفد إلى لندن أمس."),
        ("de", "Sie wohnt in London."),
        ("es", "Ella vive ahora en Londres."),
        ("fr", "Elle habite à Londres."),
        ("it", "Lei abita a Londra."),
        ("pt", "Ela mora em Londres."),
        ("ru", "Она живёт в Лондоне."),
        ("tr", "Kadın Londra'da yaşıyor."),
    ],
)
def test_a_place_has_one_identity_in_all_languages(entities, lang, text):
    assert [each["identity"] for each in entities(text, lang)] == ["place/2643743"]


@pytest.mark.parametrize("key", ["", "\t", "zzzzzzzz", "\ud800", "\U0010ffff"])
def test_the_gazetteer_has_nothing_under_odd_keys(key):
    assert built_in_gazetteer().namesakes(key) == []


def test_every_key_of_the_gazetteer_is_in_the_order_that_the_search_needs():
    with zipfile.ZipFile(ARCHIVE) as archive:
        blocks = range(len(archive.read("index").split(b"\n")))
        lines = [line for n in blocks for line in archive.read(f"names/{n}").split(b"\n") if line]
    assert lines == sorted(lines)
