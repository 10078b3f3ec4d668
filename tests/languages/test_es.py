"""Spanish, in an article of Friday 19 March 2010."""

import pytest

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
    "El motorista, de 42 años, fue trasladado al Hospital La Fe, donde falleció horas después.": {"dead": 1},
    "Un hombre fue atropellado anoche en la Gran Vía. Murió en el acto.": {"dead": 1},
    "Se registraron 12 homicidios durante el fin de semana en Culiacán.": {"dead": 12},
    "El fuego obligó a desalojar a 600 vecinos y ha calcinado ya 2.000 hectáreas.": {"displaced": 600},
    "El atacante hirió con un cuchillo a tres transeúntes antes de ser abatido por la policía.": {
        "injured": 3,
        "dead": 1,
    },
    "Fueron 23 las personas que murieron en el incendio del hotel.": {"dead": 23},
    "La avalancha sorprendió a seis esquiadores, de los que dos fallecieron.": {"dead": 2},
    "Son ya 36 los fallecidos y 12 los desaparecidos por el huracán.": {"dead": 36, "missing": 12},
    "Se trata de un ataque con explosivos que dejó tres militares heridos en Arauca.": {"injured": 3},
    "El fin de semana dejó 11 fallecidos en las carreteras españolas.": {"dead": 11},
    "La madre de tres niños fue asesinada en Lima.": {"dead": 1},
    "Frente a 30 alumnos fue asesinada una maestra.": {"dead": 1},
    "Viajaban 40 personas, de las cuales 12 murieron y 20 resultaron heridas en el choque.": {
        "dead": 12,
        "injured": 20,
    },
    "El incendio mató a 4.000 pollos y a dos trabajadores.": {"dead": 2},
    "El ataque mató a uno de cada diez soldados.": {},
    "Dos niños y su abuela no lograron salir y murieron calcinados en el incendio.": {"dead": 3},
    "Un ataque israelí acabó este martes con la vida de siete cooperantes.": {"dead": 7},
    "La OMS teme que la epidemia cause 20.000 muertes este año.": {},
    "El escritor murió ayer a los 91 años tras una larga enfermedad.": {},
    "Condenan a 30 años de cárcel a un exmilitar por el asesinato de seis campesinos en 1989.": {},
    "Balean a tres hombres afuera de un bar; uno murió camino al hospital.": {"dead": 1, "injured": 2},
    "El simulacro de terremoto contó con 200 heridos ficticios.": {},
}


@pytest.mark.parametrize("text", TIMES)
def test_time(analyse, text):
    assert [timex["val"] for timex in analyse(text).timexes] == TIMES[text]


@pytest.mark.parametrize("text", TOTALS)
def test_totals(analyse, text):
    assert analyse(text).totals == TOTALS[text]
