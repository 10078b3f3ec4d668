TIME_ARTICLE: [le | la | l' | les | ces]
DATE_ARTICLE: [le | les]
TIME_OF: [de | d' | du]
MONTH_LABEL: [mois (de | d')]
YEAR_LABEL: [an | année | exercice]
DECADE_LABEL: [années]
TIME_PREPOSITION:
  - en | depuis | dès | d'ici (à) | jusqu'en | courant | horizon: {firm_cue: true}
  - de | à | avant | après | pour | entre | vers | pendant | durant | dans | sur | au
AFTER_YEAR: [quand | lorsque | le | la | l' | les | il | elle | ils | on | et | mais | avec | après | par | a | ont | au | à | dans | pour]
RANGE_WORD: [à | au | jusqu'(à | au | en)]
LIST_WORD: [et | ou | et en]
ALTERNATIVE_WORD: [ou]
BETWEEN: [entre]
CLOCK_APPROXIMATION:
  - vers | (aux) (alentours | environs) de: {time_mod: APPROX}
CLOCK_PART_LINK: [du | de l' | de la]
DAY_PART_LINK: [au | en | dans (la | l') | à (l' | la)]
DAY_PART_LEAD: [dans | en | en pleine | à | au | pendant | durant | dès]
LENGTH_LEAD: [en | pendant | durant | duré | dure | au bout de | durée de]
BARE_LENGTH_LEAD: [des]
FROM_THE: [du]
TO_THE: [au]
NIGHT_FROM: [(la) nuit (de | du | d')]
NIGHT_TO: [à | au]

AGE_BEFORE: [(â|a)gé(e)(s) (de | d') | âge (de | d') | ses | fêté ses | vieux de | vieille de]
AGE_AFTER: [d'âge | révolus | de (plus | moins) que | et plus | ou plus]
AGED_NOUN: ["*(eur | euse | trice | iste | ien | ienne | ant | ante | ais | aise | ois | oise | ier | ière)(s) | (mère | père) de famille"]
AGE_OF: [de | d']
AGE_RANGE_LEAD: [(moins | plus | près) de | environ | à peine | seulement | entre]

MEASURE:
  - pour cent | pourcent | euros | dollars | francs | livres | yens | FCFA | points | degrés | mégawatts
  - (mètre | kilomètre | hectare | tonne | litre | baril | kilo)(s) | pieds
COUNTED:
  - personnes | hommes | femmes | enfants | autres | civils | habitants | familles | foyers | soldats | militaires | policiers
  - gendarmes | pompiers | combattants | détenus | salariés | employés | emplois | postes | élèves | étudiants | membres | passagers
  - patients | réfugiés | migrants | manifestants | participants | visiteurs | spectateurs | victimes | morts | décès | blessés | cas
  - maisons | logements | voitures | véhicules | places | lits | voix | sièges | pages | exemplaires | espèces | fois | heures | ans
NUMBER_LABEL: [vol | résolution | article | numéro | n° | no | chambre | RN | RD | BP | CAC | poste | tél]
NOT_A_TIME:
  - Journal du dimanche | Le Soir | Le Matin | (Nice | Var | Corse)-Matin | France (-) Soir | 20 Minutes | Midi libre | printemps arabe(s)
  - (mis | mise | mises | mettre | met) à jour | (père | sapin(s) | marché(s) | arbre | cadeau(x)) de Noël | île de Pâques
  - (heure | jeux | jeux olympiques | JO | sports) d'hiver | année(s)-lumière | (heure | heures) (de pointe | supplémentaires)
  - (vu | voit | voir | verra) le jour | du jour au lendemain | un jour ou l'autre | au jour le jour
  - (vie | presse) quotidienne | cette (soirée | matinée | journée) | accord(s) du Vendredi saint
  - boîte(s) de nuit | tout à l'heure | à bientôt | maintenant que | en maintenant
