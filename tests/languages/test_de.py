"""German, in an article of Friday 19 March 2010."""

import datetime

import pytest

from extraction import Article, Extractor

EXTRACTOR = Extractor()
TIMES = {
    "Das Lager brannte in der Nacht auf Mittwoch gegen 23.15 Uhr.": ["2010-03-16TNI", "2010-03-16T23:15"],
    "Der Prozess beginnt am 12. Jänner.": ["2011-01-12"],
    "Der Damm war am Wochenende gebrochen, wie die Stadt gestern mitteilte.": ["2010-W10-WE", "2010-03-18"],
    "Heuer kamen mehr Gäste als im Vorjahr.": ["2010", "2009"],
    "Im heurigen Frühjahr wird gebaut.": ["2010-SP"],
    "Kurse gab es am 2., 9. und 16. Februar.": ["2010-02-02", "2010-02-09", "2010-02-16"],
    "Der Streik dauerte zweieinhalb Tage.": ["P2.5D"],
    "Er wurde 44 v. Chr. ermordet.": ["BC0044"],
    "Das Amt ist am 31. Juni geschlossen.": [""],
    "Letztes Jahr 1127 Fälle, das ist viel.": ["2009"],
    "Die Opfer waren 23 oder 24 Jahre alt.": [],
    "Drei Männer im Alter von 33, 34 und 39 Jahren flohen.": [],
    "Rund 2000 Helfer lasen die Welt am Sonntag.": [],
}


@pytest.mark.parametrize("text", TIMES)
def test_time(text):
    analysis = EXTRACTOR.analyse(Article(text, date=datetime.date(2010, 3, 19), lang="de"))
    assert [timex["val"] for timex in analysis.timexes] == TIMES[text]
    assert len(analysis.document.sentences) == 1
