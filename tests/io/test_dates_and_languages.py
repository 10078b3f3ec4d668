import datetime

import pytest

from extraction import Article, InputError

DAY = datetime.date(2024, 3, 19)


def dated(*dates, lang="en"):
    return [{"text": "Rain.", "date": date, "lang": lang} for date in dates]


@pytest.mark.parametrize(
    ("written", "lang"),
    [
        *(
            (written, "en")
            for written in (
                "2024-03-19", "2024/3/19", "20240319", "20240319233000", "2024-03-19T23:30:00-08:00",
                "2024-03-19T00:10:00+09:00", "19/03/2024", "3/19/2024 11:30 PM", "19.03.24", "19-Mar-24",
                "March 19th, 2024", "Tue, 19 Mar 2024 23:30:00 -0500", "Tue Mar 19 23:30:00 +0000 2024",
                45370, 1710849600, 1710849600000,
            )
        ),
        ("19. März 2024", "de"),
        ("mar. 19 mars 2024 à 23h30", "fr"),
        ("19 de marzo de 2024", "es"),
        ("19 марта 2024 г.", "ru"),
        ("19 Mart 2024 Salı", "tr"),
        ("١٩ آذار ٢٠٢٤", "ar"),
    ],
)  # fmt: skip
def test_spellings_of_a_day(read, written, lang):
    articles, errors = read("a.jsonl", dated(written, lang=lang))
    assert (articles[0].date, errors) == (DAY, [])


@pytest.mark.parametrize(
    "written",
    [
        "March 2024",
        "2024",
        "2024-03",
        "19 March",
        "19 March 10:30",
        "2024-02-30",
        "soon",
        "9999-12-31",
        "1445-09-09",
    ],
)
def test_no_part_of_a_date_is_invented(read, written):
    articles, [error] = read("a.jsonl", dated(written), date=DAY)
    assert articles[0].date is None
    assert error.startswith(f"a.jsonl:1: the date '{written}' does not give a day")


def test_an_ambiguous_date_names_the_option(read):
    articles, [error] = read("a.csv", "text,date\nRain.,01/02/2024\n")
    assert articles[0].date is None
    assert error.startswith("a.csv:2: ") and "day-first or month-first" in error and "--date-order" in error


@pytest.mark.parametrize(("order", "day"), [("dmy", "2024-02-01"), ("mdy", "2024-01-02")])
def test_the_option_settles_it(read, order, day):
    assert str(read("a.jsonl", dated("01/02/2024"), date_order=order)[0][0].date) == day


def test_a_later_row_settles_it(read):
    articles, errors = read("a.jsonl", dated("01/02/2024", "01/13/2024"))
    assert ([str(article.date) for article in articles], errors) == (["2024-01-02", "2024-01-13"], [])


def test_the_default_date_fills_in_only_where_there_is_none(read):
    articles, _ = read("a.jsonl", dated(None, "n/a", "2020-01-01"), date=DAY)
    assert [article.date for article in articles] == [DAY, DAY, datetime.date(2020, 1, 1)]


def test_an_article_made_in_python_keeps_only_the_day():
    assert (
        Article("", date=datetime.datetime(2024, 3, 19, 23, 30)).date
        == Article("", date="2024-03-19").date
        == DAY
    )
    with pytest.raises(InputError, match="day-first or month-first"):
        Article("", date="01/02/2024")


@pytest.mark.parametrize(
    ("named", "code"),
    [("EN_gb", "en-GB"), ("deu", "de"), ("French", "fr"), ("Español", "es"), ("ｅｎ.", "en")],
)
def test_names_of_languages(read, named, code):
    articles, errors = read("a.jsonl", dated(None, lang=named), lang="it")
    assert (articles[0].lang, errors) == (code, [])


def test_the_language_is_detected(read):
    texts = {
        "en": "Three people were killed in a fire.",
        "fr": "Trois personnes sont mortes dans un incendie.",
        "ru": "При пожаре погибли три человека.",
        "fi": "Kolme ihmistä kuoli tulipalossa eilen illalla.",
        "und": "12 345",
    }
    articles, _ = read("a.jsonl", [{"text": text} for text in texts.values()], lang=None)
    assert [article.lang for article in articles] == list(texts)


@pytest.mark.parametrize(
    ("lang", "text"), [("fi", "Three people were killed on Monday."), ("ja", "三人が死亡した。")]
)
def test_a_language_without_rules_is_said_to_have_none(extract, save, feed, lang, text):
    ran = extract(save("a.jsonl", [{"text": text, "lang": lang}] * 2 + feed(1)), "--format", "jsonl")
    first, _, english = ran.records
    assert (first["events"], first["timexes"], english["totals"]) == ([], [], {"dead": 2})
    assert f"no rules for the language '{lang}'" in first["notes"][0]
    assert ran.err.count("no rules for the language") == 1


def test_fusion_says_once_that_dates_are_missing(extract, save):
    ran = extract(
        save("a.jsonl", [{"text": "Two people died in a fire yesterday.", "lang": "en"}] * 2), "--fuse"
    )
    assert (ran.status, ran.err.count("Give --date")) == (0, 1)
