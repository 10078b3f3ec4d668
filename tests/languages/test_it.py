"""Italian, in an article of Friday 19 March 2010."""

import pytest

TIMES = {
    "È arrivato l'altro ieri sera.": ["2010-03-17TEV"],
    "Ha riaperto lo scorso fine settimana.": ["2010-W10-WE"],
    "Chiuderà a Ferragosto.": ["2010-08-15"],
    "L'ufficio apre dal lunedì al venerdì.": ["XXXX-WXX-1", "XXXX-WXX-5"],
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
    "Un ventiseienne è in fin di vita dopo essere stato accoltellato.": {"injured": 1},
    "Naufragio a Lampedusa, recuperati otto corpi. In salvo 42 migranti.": {"dead": 8, "rescued": 42},
    "Treno travolge cinque operai: tutti morti.": {"dead": 5},
    "Operaio cade da un'impalcatura e muore.": {"dead": 1},
    "L'attacco è costato la vita a 17 soldati e a tre civili.": {"dead": 20},
    "Quattro vittime e sette feriti nell'esplosione di via Roma.": {"dead": 4, "injured": 7},
    "I carabinieri hanno fermato un 40enne con l'accusa di aver ucciso la vicina.": {
        "dead": 1,
        "arrested": 1,
    },
    "Le vittime dell'attacco non sono 200.": {},
    "Le vittime del terremoto potrebbero essere 500.": {},
    "Il fumo uccide 90mila persone l'anno.": {},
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
TYPES = {
    "Lo sciatore ha picchiato la testa contro una roccia.": [],
    "Frontale tra due auto nel Foggiano: tre morti.": ["road_accident"],
    "Si ribalta un barcone sul fiume.": ["shipwreck"],
    "Bruciano i boschi in Sardegna.": ["wildfire"],
    "Un rogo di origine dolosa ha distrutto il bar.": ["arson"],
    "Assalto a un portavalori sull'A14.": ["robbery"],
    "La procura ha chiesto tre anni di carcere per l'ex deputato.": ["trial"],
    "Terremoto nel Pd, valanga di critiche sul segretario.": [],
    "Revocato lo sciopero dei piloti.": [],
}


@pytest.mark.parametrize("text", TIMES)
def test_time(analyse, text):
    assert [timex["val"] for timex in analyse(text).timexes] == TIMES[text]


@pytest.mark.parametrize("text", TOTALS)
def test_totals(analyse, text):
    assert analyse(text).totals == TOTALS[text]


@pytest.mark.parametrize("text", TYPES)
def test_types(analyse, text):
    assert [event["type"] for event in analyse(text).events] == TYPES[text]
