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
ANIMAL: []             # has an age, and is no person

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
HOSTAGE_WORD: []       # otages
UPROOTED: []           # of a multitude: déplacé
NONE_SURVIVED: []      # after the people who were in danger: aucun n'a survécu
HARMING_THEM: []       # slot; holds a pronoun for people named before: ferendone
OUT_OF: []             # (un décès) sur (quatre)
CASES: []              # before a disease: cas, casi
DEATH_OF: []           # before one person, names no cause: la mort de
NATURAL_CAUSE: []      # after "died": à l'âge de, d'un cancer
AFTER_BEING: []        # before a participle: après avoir été

# Events
SINGLING_WORD: []      # before a topic, makes it one event: une, cette, accusé de
TOOK_EFFECT: []        # likewise after it: a fait, ont touché
OPENED: []             # after an inquiry: ouverte
PIRATES: []            # before a SEIZING_VERB and a vessel
SEIZING_VERB: []       # emparés, sequestrato
MISHAP_FIRST: []       # a verb before its VEHICLE: si ribalta
AIRCRAFT_WORD: []      # before an AIR_RAID_VERB: aviation, drones
AIR_RAID_VERB: []      # bombardé, frappé
DECLARED: []           # before a defendant and GUILTY: déclaré
GUILTY: []             # coupable
SOUGHT: []             # before a length of time and IN_PRISON: réclamé
IN_PRISON: []          # de prison
CRASH_WORD: []         # takes its type from a VEHICLE or a ROAD_WORD near it: accident, percuté
ROAD_WORD: []          # a road or one who uses it: autoroute, motard
FIRE_WORD: []          # flammes
WILD_LAND: []          # after a FIRE_WORD: hectares, pinède
HAPPENED: []           # after a weak event word, shows that there was one: s'est produit
SUFFERED: []           # likewise before it: victime de
FIGURATIVE: []         # after an event word, makes it a metaphor: politique
EXPLOSIVE_THING: []    # what else can explode: gaz, chaudière
COLLAPSE_OF: []        # before a STRUCTURE: effondrement de

# Cues
PLUPERFECT: []         # tells of an earlier incident, unless it is reported speech: avait fait
AFTER_WORD: []         # (trois mois) après
FOR_CRIME: []          # between a court and what it judges: pour le, pour avoir
WAR_WORD: []           # guerre, conflit
