"""German, in an article of Friday 19 March 2010."""

import pytest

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
    "Das Dorf ist heute ein Vorort.": ["PRESENT_REF"],
    "Der Landtag tagt heute.": ["2010-03-19"],
    "Die Band gastiert am 9. April in Bozen.": ["2010-04-09"],
    "In den Jahren 1914 bis 1918 war Krieg.": ["1914", "1918"],
    "Geöffnet: Mo-Fr 9-12 Uhr.": ["XXXX-XX-XXT09:00", "XXXX-XX-XXT12:00"],
    "Die Altersgrenze von 18 Jahren bleibt.": [],
    "Sie war ein Mädchen von kaum zwölf Jahren.": [],
    "Früher war das anders, heute wird geheiratet.": ["PAST_REF", "PRESENT_REF"],
    "Der Stammtisch trifft sich 14-tägig.": ["P14D"],
}
TOTALS = {
    "Bei dem Zugunglück sind elf Menschen gestorben und 80 verletzt worden, 18 davon schwer.": {
        "dead": 11,
        "injured": 80,
    },
    "Bei dem Angriff wurden drei Soldaten, zwei Polizisten und ein Zivilist getötet.": {"dead": 6},
    "Bei dem Anschlag wurden 14 Menschen, darunter drei Kinder, getötet.": {"dead": 14},
    "Ein Autofahrer hat zwei Fußgänger angefahren und dabei tödlich verletzt.": {"dead": 2},
    "Der Autofahrer, der betrunken war, verletzte bei dem Unfall zwei Fußgänger.": {"injured": 2},
    "Von den 40 Insassen des Busses kamen bei dem Unfall drei ums Leben.": {"dead": 3},
    "Eine Mutter zweier Kinder wurde bei dem Busunfall getötet.": {"dead": 1},
    "Die Täter hätten drei Wachleute erschossen, sagte ein Sprecher.": {"dead": 3},
    "Bei dem Erdbeben starben 2009 über 300 Menschen.": {"dead": 300},
    "Die Behörden korrigierten nach dem Erdbeben die Opferzahl von 30 auf 25.": {"dead": 25},
    "Das Erdbeben forderte 1.200 Tote, 1,5 Millionen Menschen wurden obdachlos.": {
        "dead": 1200,
        "homeless": 1500000,
    },
    "Es gab bei der Explosion weder Tote noch Verletzte.": {"dead": 0, "injured": 0},
    "Keiner der 40 Passagiere wurde bei dem Busunfall verletzt.": {"injured": 0},
    "Die Eltern von zwei Kindern starben bei dem Busunfall.": {},
    "Zwei Polizisten erschossen in Graz einen Hund.": {},
    "Der Täter tötete in Graz ein Pferd.": {},
    "Am Montag hat eine Frau in Graz drei Luchse getötet.": {},
    "Bei dem Brand starben 2000 Hühner.": {},
    "Er hatte versucht, drei Polizisten zu erschießen.": {},
    "Wäre die Bombe explodiert, wären 200 Menschen gestorben.": {},
    "Die Polizei dementierte Berichte, wonach 50 Menschen getötet worden seien.": {},
    "Bei Verkehrsunfällen sterben jedes Jahr 3000 Menschen.": {},
    "Bei dem Brand starb eine Frau. Fünf Mieter wurden ins Spital gebracht.": {"dead": 1, "injured": 5},
    "Ein Mann wurde nach dem Busunfall ins Spital gebracht, wo er starb.": {"dead": 1},
    "Sechs Menschen sind bei einer Karambolage auf der A1 verletzt worden.": {"injured": 6},
    "Bei den Krawallen starben 125 Menschen, 323 trugen Verletzungen davon.": {"dead": 125, "injured": 323},
    "Nach dem Orkan waren 9000 Haushalte ohne Strom.": {"affected": 9000},
    "Die Erde bebte. Berichte über Tote oder Verletzte gab es nach dem Erdbeben nicht.": {},
    "Bei der Übung mussten die Helfer 50 Verletzte nach einem Zugunglück versorgen.": {},
    "Die Zahl der Opfer des Betrugs stieg auf 3000.": {},
}


@pytest.mark.parametrize("text", TIMES)
def test_time(analyse, text):
    analysis = analyse(text)
    assert [timex["val"] for timex in analysis.timexes] == TIMES[text]
    assert len(analysis.document.sentences) == 1


@pytest.mark.parametrize("text", TOTALS)
def test_totals(analyse, text):
    assert analyse(text).totals == TOTALS[text]


def test_a_bathing_accident_is_no_transport_accident(analyse):
    (event,) = analyse("Bei einem Badeunfall ist ein Pensionist ums Leben gekommen.").events
    assert event["type"] == "casualty"
