# What the rules in grammars/romance/events read, besides the common classes.

# Small words
ONE_WORD: []           # un, une
TO_WORD: []            # à, a
THAT_WORD: []          # opens reported speech: que, che
AUXILIARY: []          # those of HARM_LINK that open a finite verb: ont, ne, si
ADJECTIVE_FORM: []     # told by its ending
PARTICIPLE_FORM: []    # likewise; gerunds too
ALSO_ADJECTIVE: []     # a PERSON_NOUN that is an adjective after another noun: militaire
ROUND_COUNT: []        # count: une vingtaine

# Harm
FINITE_HARM: []        # those of HARMED that are finite verbs: meurt, périssent
SINGLE_CASUALTY: []    # slot: (un) mort, (aucun) blessé
CAUSE_VERB: []         # before casualties: fait, provocato
BARE_TOLL_NOUN: []     # says what it counts only after the figure: bilan
TOLL_RAISED: []        # before "à 12 le nombre de morts": porte
ALONG_WITH: []         # adds victims after the verb: ainsi que
FORCED: []             # before the people who are made to flee: contraint
FLEE_PHRASE: []        # after them: à fuir
TAKEN: []              # before the people who are taken hostage: pris
AS_HOSTAGE: []         # after them: en otage
CASES: []              # before a disease: cas, casi

# Events
HAPPENED: []           # after a weak event word, shows that there was one: s'est produit
SUFFERED: []           # likewise before it: victime de
FIGURATIVE: []         # after an event word, makes it a metaphor: politique
EXPLOSIVE_THING: []    # what else can explode: gaz, chaudière
COLLAPSE_OF: []        # before a STRUCTURE: effondrement de

# Cues
PLUPERFECT: []         # tells of an earlier incident, unless it is reported speech: avait fait
AFTER_WORD: []         # (trois mois) après
