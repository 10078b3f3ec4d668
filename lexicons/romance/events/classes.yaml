# What the rules in grammars/romance/events read, besides the common classes.

# Small words
OF_WORD: []            # de, du, di, della
ONE_WORD: []           # un, une
TO_WORD: []            # à, a
THAT_WORD: []          # opens reported speech: que, che
RELATIVE_WORD: []      # qui, che
AUXILIARY: []          # those of HARM_LINK that open a finite verb: ont, ne, si
PHRASE_LINK: []        # a preposition
APPOSITIVE_WORD: []    # opens an aside between commas: tous, originaire
ADJECTIVE_FORM: []     # told by its ending
PARTICIPLE_FORM: []    # likewise; gerunds too
PLACE_LEAD_WORD: []    # between a preposition and a place's name: ville, nord

# Groups
ROUND_COUNT: []        # count: une vingtaine
COLLECTIVE_NOUN: []    # groupe, famille
LIKELY_PEOPLE: []      # plurals that end as words for people do; they count only after a number
NOT_PEOPLE: []         # the exceptions

# Harm
SINGLE_CASUALTY: []    # slot: (un) mort, (aucun) blessé
NOT_HARM: []           # a false friend around a word of harm: morts de rire
FINITE_HARM: []        # those of HARMED that are finite verbs: meurt, périssent
BARE_TOLL_NOUN: []     # says what it counts only after the figure: bilan
TOLL_RAISED: []        # before "à 12 le nombre de morts": porte
ALONG_WITH: []         # adds victims after the verb: ainsi que
FORCED: []             # before the people who are made to flee: contraint
FLEE_PHRASE: []        # after them: à fuir
TAKEN: []              # before the people who are taken hostage: pris
AS_HOSTAGE: []         # after them: en otage

# Events
HAPPENED: []           # after a weak event word, shows that there was one: s'est produit
SUFFERED: []           # likewise before it: victime de
FIGURATIVE: []         # after an event word, makes it a metaphor: politique
STORM_KIND: []         # ouragan
DISEASE: []            # choléra
VEHICLE: []            # event: the kind of accident that it has
CRASH_VERB: []         # after a vehicle: s'est renversé
BUILDING: []           # what can collapse
COLLAPSED: []          # after one: s'est effondré
COLLAPSE_OF: []        # before one: effondrement de
BLAST_VERB: []         # a explosé
WEAPON_VERB: []        # lancé, tiré
FINDING_VERB: []       # saisi, désamorcé
SEIZED_GOODS: []       # cocaïne
TAKING_VERB: []        # before a place: repris
INTRUDING_VERB: []     # after attackers, shows that they acted: fait irruption
ACCUSED_OF: []         # soupçonné de
MARCHED: []            # after a crowd: manifesté
CHARGED_WITH: []       # event: mis en examen pour
OFFENCE: []            # meurtre
SENTENCED: []          # condamné
PENALTY: []            # la perpétuité
DAMAGE_NOUN: []        # dégâts
CURRENCY: []           # euros

# Cues
PLUPERFECT: []         # tells of an earlier incident, unless it is reported speech: avait fait
AFTER_WORD: []         # (trois mois) après
SUPERLATIVE: []        # le plus meurtrier
