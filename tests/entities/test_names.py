import pytest

from extraction import Article, Extractor, RuleError


@pytest.mark.parametrize(
    ("lang", "text", "expected"),
    [
        ("en", "Kenyan police held Dr. Tendai Okonjo.", {"Kenyan": "nationality", "Tendai Okonjo": "person"}),
        ("en", "Police said so on Monday. March was wet.", {}),
        ("en", "It costs 40 GBP and holds 64 GB.", {}),
        ("en", "Hurricane Brayle hit Cuba.", {"Cuba": "place"}),
        ("en", "Victoria Reyes flew to Victoria.", {"Victoria Reyes": "person", "Victoria": "place"}),
        ("de", "Es gab Kommentare von Schulkindern.", {}),
        ("es", "Se habló del pacto de Stalin.", {"Stalin": "person"}),
        ("fr", "Il a écrit à Tendai Okonjo sur TF1.", {"Tendai Okonjo": "person", "TF1": "organisation"}),
        ("it", "Parla Maria Okonjo al Senato.", {"Maria Okonjo": "person", "Senato": "organisation"}),
        ("it", "Arriva oggi papa Benedetto XVI.", {"Benedetto XVI": "person"}),
        ("it", "Lavora alla Bank of Ostwick.", {"Bank of Ostwick": "organisation"}),
        ("tr", "Arzu Okonjo, İş Bankası'na gitti.", {"Arzu Okonjo": "person", "İş Bankası": "organisation"}),
        ("ar", "رأى الناس صبيا هناك.", {}),
        ("ar", "بدأ دونالد ترامب باستكمال الخطة.", {"دونالد ترامب": "person"}),
        ("ru", "Новым руководителем стал Иван Петров.", {"Иван Петров": "person"}),
        ("ar", "وصل مؤسس شركة فيكساكو ومديرها.", {"شركة فيكساكو": "organisation"}),
    ],
)
def test_spans_and_types(entities, lang, text, expected):
    assert {each["text"]: each["type"] for each in entities(text, lang)} == expected


def test_mentions_are_in_order_and_point_into_the_title_or_the_text(entities):
    title, text = "Floods in Kenya halt Table", "They thanked Table. Maria Table had come from Peru."
    found = entities(text, title=title)
    assert [(each["text"], each.get("in")) for each in found] == [
        ("Kenya", "title"),
        ("Table", "title"),
        ("Table", None),
        ("Maria Table", None),
        ("Peru", None),
    ]
    assert all((title if "in" in e else text)[e["start"] : e["end"]] == e["text"] for e in found)


def test_one_article_does_not_affect_the_next(entities):
    before = entities("They met in Jackson.")
    entities("Tom Jackson spoke. Later Jackson left.")[0]["name"] = "changed"
    assert entities("They met in Jackson.") == before


def test_a_misspelt_setting_is_a_located_error(tmp_path):
    folder = tmp_path / "grammars" / "en"
    folder.mkdir(parents=True)
    (folder / "mine.yaml").write_text("names:\n  hom: [KE]\n")
    with pytest.raises(RuleError, match=r"(?s)mine\.yaml.*home"):
        Extractor(tmp_path).analyse(Article("It rained.", lang="en")).record(["entities"])
