"""French, in an article of Friday 19 March 2010."""

import pytest

TIMES = {
    "Le vote a eu lieu mardi après midi.": ["2010-03-16TAF"],
    "Il a attendu dix sept jours.": ["P17D"],
    "Le dépôt a brûlé dans la nuit de mardi à mercredi vers 23 h 15.": ["2010-03-16TNI", "2010-03-16T23:15"],
    "Le procès s'ouvrira le 12 janvier.": ["2011-01-12"],
    "Les cours ont eu lieu les 2, 9 et 16 février derniers.": ["2010-02-02", "2010-02-09", "2010-02-16"],
    "La digue a cédé l'été dernier.": ["2009-SU"],
    "La digue a été passée au crible.": [],
    "Il était sept heures du soir, hier, quand elle a cédé.": ["2010-03-18T19:00"],
    "La grève a duré deux jours et demi.": ["P2.5D"],
    "Il est mort en 44 av. J.-C. à Rome.": ["BC0044"],
    "La mairie ferme le 31 juin.": [""],
    "Trois hommes, de 33, 34 et 39 ans, ont fui.": [],
    "Quelque 2000 pompiers lisent le Journal du dimanche.": [],
}
TOTALS = {
    "Un ado est entre la vie et la mort après avoir reçu des coups de couteau.": {"injured": 1},
    "Le choléra a tué 210 personnes au Malawi, où 6 500 cas ont été recensés.": {
        "dead": 210,
        "affected": 6500,
    },
    "Un bus a fauché quatre piétons, dont l'un est décédé.": {"dead": 1},
    "Sur les 150 passagers de l'avion qui s'est écrasé, 12 ont été tués.": {"dead": 12},
    "Trois gendarmes ont été tués et un quatrième blessé par un forcené.": {"dead": 3, "injured": 1},
    "Le tireur a tué dix personnes avant de retourner l'arme contre lui.": {"dead": 11},
    "Le choc a causé la mort d'un homme.": {"dead": 1},
    "L'exercice simulait un attentat ayant fait 40 morts dans le métro.": {},
    "Le film raconte un naufrage qui a fait 1 500 morts.": {},
    "Attentat : 37 personnes, dont 12 enfants, ont été tuées et une soixantaine d'autres blessées.": {
        "dead": 37,
        "injured": 60,
    },
    "Un attentat a fait 15 morts. Un précédent bilan faisait état de 19 morts.": {"dead": 15},
    "Le bilan de l'incendie s'élève à 12 morts, contre 14 morts annoncés hier.": {"dead": 12},
    "Le tireur a tué trois personnes et en a blessé cinq autres avant de se donner la mort.": {
        "dead": 4,
        "injured": 5,
    },
    "Dix-huit des 45 passagers ont été tués dans l'accident du bus.": {"dead": 18},
    "L'incendie n'a pas fait de blessés, mais 30 habitants ont dû être relogés.": {
        "injured": 0,
        "displaced": 30,
    },
    "Près de 900 civils ont été tués ou blessés dans les bombardements.": {},
    "Les autorités ont démenti que l'explosion ait fait 50 morts.": {},
    "Le cyclone pourrait faire 3 000 morts.": {},
    "Le cancer tue 150 000 personnes chaque année.": {},
    "Les deux conducteurs se sont arrêtés.": {},
}
TYPES = {
    "La colère a embrasé le pays.": [],
    "Un attentat suicide a visé le marché.": ["suicide_bombing"],
    "Un raz de marée a balayé la côte.": ["tsunami"],
    "Cinq soldats ont été blessés par l'explosion d'une mine.": ["bombing"],
    "Une frappe russe a tué cinq personnes.": ["warfare"],
    "Lactel rappelle des lots de camembert.": ["product_recall"],
    "Le musée rouvre. Il avait fermé pendant la pandémie.": [],
    "Le gouvernement veut durcir les peines contre les violences sexuelles.": [],
    "Le sélectionneur est sous le feu des critiques après le naufrage de son équipe.": [],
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
