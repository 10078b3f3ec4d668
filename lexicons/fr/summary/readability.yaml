DATELINE_WORD: [janv(ier) | fév(r|rier) | mars | avr(il) | mai | juin | juil(let) | août | sept(embre) | oct(obre) | nov(embre) | déc(embre)]
BYLINE_OPENER: [par | propos recueillis par | de notre (correspondant | correspondante | envoyé spécial | envoyée spéciale)]
CAPTION_OPENER: [photo(s) | crédit (photo) | légende (image | photo | vidéo) | image(s) | vidéo | illustration | infographie]
NOTE_OPENER:
  - (à | a) (lire | voir | regarder | écouter) (aussi | également) | lire (aussi | également | la suite) | voir aussi | cliquez | abonnez-vous | inscrivez-vous | suivez-nous
  - publicité | sur le même sujet | tous droits réservés | pour en savoir plus | crédit photo | légende image | vous pourriez (aussi) être intéressé | NDLR

DANGLING_OPENER:
  - il | elle | ils | elles | lui | eux | son | sa | ses | leur(s) | je | j' | nous | vous | mon | ma | mes | notre | nos | votre | vos
  - ce | cet | cette | ces | cela | ça | ceci | c' | (celui | celle | ceux | celles)-(ci | là) | (un | une) tel(le) | de tel(le)s | d'autres | les deux | tous deux | l'un | l'autre
  - (parmi | selon | pour) (eux | elles | lui | elle) | (certains | plusieurs | beaucoup | la plupart) d'entre (eux | elles)
  - puis | ensuite | plus (tard | tôt) | peu après | auparavant | le lendemain | la veille | alors | donc | ainsi | car | sinon | par (exemple | conséquent) | depuis lors | dès lors | à l'époque | là | ici | interrogé(e) | oui | non | bref | résultat | d'où
LINKING_OPENER:
  - mais | et | or | cependant | toutefois | pourtant | néanmoins | par ailleurs | en outre | de plus | en effet | d'ailleurs | en revanche | par contre | enfin
  - de (son | leur) côté | pour (sa | leur) part | dans le même temps | parallèlement | entre-temps | de même | d'autre part | bien sûr | en fait
NOT_DANGLING:
  - il (faut | faudra | faudrait | y a | y avait | y aura | existe | semble | reste | est (possible | difficile | interdit | probable) | aura fallu)
  - (ce | cet | cette) (matin | soir | nuit | après-midi | semaine | week-end | année | été | hiver | lundi | mardi | mercredi | jeudi | vendredi | samedi | dimanche)
  - ces derni(ers|ères) (jours | semaines | mois | années) | alors qu(e|') | de plus en plus
PRONOUN_SAYS:
  - (a-t- | ont- | avait-)(il | elle | ils | elles) | (dit | poursuit | conclut | écrit | prévient | reconnaît)-(il | elle)
  - (ajoute | explique | précise | affirme | assure | estime | souligne | raconte | déclare | insiste | déplore)-t-(il | elle)
BACK_REFERENCE_CUE: [aussi | également | un autre | une autre | ce dernier | cette dernière | ces derniers | de nouveau | à nouveau | (le | la) même | quant à (lui | elle | eux)]

RETOLD_NOUN:
  - attaque | attentat | explosion | bombe | fusillade | accident | incident | drame | catastrophe | tempête | séisme | incendie | feu | navire | avion | appareil
  - homme | femme | enfant | victime(s) | suspect(s) | blessés | groupe | entreprise | affaire | procès | juge | décision | projet | texte | rapport | étude | réunion
POINTING_WORD: [le | la | l' | les | ce | cet | cette | ces]
VAGUE_NOUN:
  - rapport | étude | sondage | communiqué | lettre | document | annonce | propos | texte | mesure | proposition | accord | décision | projet | décret
  - entreprise | groupe | agence | comité | commission | association | organisation | réunion | zone | site | village | île | usine | établissement
NOUN_SPECIFIER: [<de> | <a> | sur | pour | par | contre | entre | que | qu' | qui | dont | où, "-"]
