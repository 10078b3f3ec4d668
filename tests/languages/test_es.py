"""Spanish, in an article of Friday 19 March 2010."""

import datetime

import pytest

from extraction import Article, Extractor

EXTRACTOR = Extractor()
TIMES = {
    "El almacén ardió ayer hacia las 23.15 horas.": ["2010-03-18", "2010-03-18T23:15"],
    "El juicio empezará el 12 de enero.": ["2011-01-12"],
    "Hubo clase el 2, el 9 y el 16 de febrero.": ["2010-02-02", "2010-02-09", "2010-02-16"],
    "El dique cedió el verano pasado.": ["2009-SU"],
    "El dique cedió en el pasado mes de enero.": ["2010-01"],
    "La huelga duró dos días y medio.": ["P2.5D"],
    "Murió en el 44 a.C. en Roma.": ["BC0044"],
    "La oficina cierra el 31 de junio.": [""],
    "Huyeron tres hombres, de 33, 34 y 39 años.": [],
    "Unas 2000 personas escucharon a Julio Ferrer en Santo Domingo.": [],
    "Iba a 80 kilómetros por hora.": [],
}
TOTALS = {
    "Ya son 45 los fallecidos por las inundaciones, que dejan 12 desaparecidos.": {"dead": 45, "missing": 12},
    "El ataque se cobró la vida de ocho soldados y dejó heridos a otros cinco.": {"dead": 8, "injured": 5},
    "El incendio causó la muerte a tres ancianos y heridas a otros siete.": {"dead": 3, "injured": 7},
    "Un hombre mató a su esposa y a sus dos hijos antes de suicidarse.": {"dead": 4},
    "La explosión mató al conductor e hirió de gravedad a dos pasajeros.": {"dead": 1, "injured": 2},
    "Una persona murió y cuatro más quedaron lesionadas en un choque.": {"dead": 1, "injured": 4},
    "El sismo dejó 12 muertos, 8 en Oaxaca y 4 en Chiapas.": {"dead": 12},
    "El terremoto dejó 2 mil 300 muertos.": {"dead": 2300},
    "Nadie resultó herido en la explosión.": {"injured": 0},
    "Se teme que haya más de 100 muertos tras el terremoto.": {},
    "El huracán dejará 200 muertos, advirtió el gobierno.": {},
    "Murieron 20 vacas en el incendio.": {},
    "La policía negó que la explosión causara 50 muertos.": {},
    "El cáncer mata a 150.000 personas cada año.": {},
}


def analyse(text):
    return EXTRACTOR.analyse(Article(text, date=datetime.date(2010, 3, 19), lang="es"))


@pytest.mark.parametrize("text", TIMES)
def test_time(text):
    assert [timex["val"] for timex in analyse(text).timexes] == TIMES[text]


@pytest.mark.parametrize("text", TOTALS)
def test_totals(text):
    assert analyse(text).totals == TOTALS[text]
