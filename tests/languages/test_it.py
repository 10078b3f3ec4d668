"""Italian, in an article of Friday 19 March 2010."""

import datetime

import pytest

from extraction import Article, Extractor

EXTRACTOR = Extractor()
TIMES = {
    "Il deposito è bruciato ieri intorno alle 23,15.": ["2010-03-18", "2010-03-18T23:15"],
    "Il processo si aprirà il 12 gennaio.": ["2011-01-12"],
    "I corsi si sono tenuti il 2, il 9 e il 16 febbraio.": ["2010-02-02", "2010-02-09", "2010-02-16"],
    "L'argine ha ceduto l'estate scorsa.": ["2009-SU"],
    "L'argine ha ceduto mercoledi' sera.": ["2010-03-17TEV"],
    "Lo sciopero è durato due giorni e mezzo.": ["P2.5D"],
    "Morì nel 44 a.C. a Roma.": ["BC0044"],
    "Il municipio chiude il 31 giugno.": [""],
    "Tre uomini, di 33, 34 e 39 anni, sono fuggiti.": [],
    "Circa 2000 persone leggono il Corriere della Sera.": [],
    "Secondo il sindaco, prima andava a 80 km/ora.": [],
}
TOTALS = {
    "È di 14 morti e 30 feriti il bilancio di un attentato suicida.": {"dead": 14, "injured": 30},
    "Sale a 58 il bilancio delle vittime dell'alluvione, 17 i dispersi.": {"dead": 58, "missing": 17},
    "Il sisma ha causato ventitré morti. In un primo momento si era parlato di 38 morti.": {"dead": 23},
    "Crolla una palazzina: morti due operai, ferita gravemente una passante.": {"dead": 2, "injured": 1},
    "Un uomo ha sparato, uccidendo tre persone e ferendone altre cinque prima di togliersi la vita.": {
        "dead": 4,
        "injured": 5,
    },
    "I morti sono 12, i feriti oltre 40 dopo l'esplosione.": {"dead": 12, "injured": 40},
    "Non si registrano vittime né feriti dopo il terremoto.": {"dead": 0, "injured": 0},
    "Circa 900 civili sono stati uccisi o feriti nei bombardamenti.": {},
    "Il truffatore ha fatto 300 vittime.": {},
    "Le autorità hanno smentito che l'esplosione abbia causato 50 morti.": {},
    "Il cancro uccide 150mila persone ogni anno.": {},
}


def analyse(text):
    return EXTRACTOR.analyse(Article(text, date=datetime.date(2010, 3, 19), lang="it"))


@pytest.mark.parametrize("text", TIMES)
def test_time(text):
    assert [timex["val"] for timex in analyse(text).timexes] == TIMES[text]


@pytest.mark.parametrize("text", TOTALS)
def test_totals(text):
    assert analyse(text).totals == TOTALS[text]
