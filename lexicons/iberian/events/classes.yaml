# What the rules in grammars/iberian/events read, besides the common and Romance classes.
OBJECT_MARKER: []    # before people who are an object: a, al
MANNER: []           # between a verb and its victims: a balazos
LONE_ONE: []         # one person, with no noun: uno; otro {additional: true}
VICTIMS: []          # the dead and the injured together: víctimas
THERE_ARE: []        # before the figure in "son 12 los muertos"
RISES: []            # opens "sube a 12 el número de muertos"
MAGNITUDE_LEAD: []   # between a quake and a bare figure: de
DEADLY: []           # after VICTIMS, makes them the dead: mortales
DEMONSTRATIVE: []    # este, ese
HELD_TO_ACCOUNT: []  # before an offence, shows that there was one: acusado de, investigan
POSSESSIVE: []       # sus
PREDICATIVE: []      # a PERSON_NOUN that may describe the subject: (murió) víctima (de)
INCIDENT_LEAD: []    # likewise before any such word: hubo, durante las
SLIDING_MATTER: []   # what an avalanche is really made of: nieve
TAKES_OBJECT: []     # a HARM_VERB in a form whose victims can only be its object: mató, detienen
KILLINGS: []         # each has one victim: homicidios
STILL_SUBJECT: []    # opens a clause that keeps the subject of the one before: donde, pero
FURTHER_HARM: []     # slot; after "la muerte de dos personas y": lesiones a
MEANS_LEAD: []       # before a weapon: con
FREED: []            # before hostages: liberó
LEFT: []             # before people, whose state follows them: dejó
LEFT_STATE: []       # slot: that state, "sin hogar"
LIVES_TAKEN: []      # before a number of LIVES: se cobró
LIVES: []            # vidas
THEY_WERE: []        # before the figure in "fueron 23 los que murieron"
NTH_DEATH: []        # after an ordinal that gives the toll so far: (la cuarta) víctima mortal
DEGREE: []           # stands for the injured once they are named: (y cuatro) leves
SENTENCES: []        # an active verb, before a term: condena a
RECALL_VERB: []      # before a BATCH: retira
BATCH: []            # lote
ONLY_OF_PEOPLE: []   # a verb whose victims can only be people: asesinó, fallecieron
REVISED: []          # before a corrected figure: rebajó la cifra a
AT_FIRST: []         # before a verb of saying, marks a figure as replaced: inicialmente
NOT_A_VICTIM: []     # a noun of time, amount or manner, which may stand where victims would: vez
CALLED_OFF: []       # before an event that did not take place: desconvocan, simulacro de
NONE_OF: []          # ninguno de los
RANGE_SCALE: []      # count: millones
FLED: []             # displaces many, if a place follows: huyeron de
SO_FAR: []           # gives the time of a count, and no end: hasta ahora
LIVES_OF: []         # after LIVES_TAKEN and a date: la vida de
OF_WHOM: []          # before a part that has a verb of its own: de los cuales
OUT_OF_EVERY: []     # de cada
DISASTER_KIND: []    # plurals that name no event when two are listed without an article: sequías
