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
