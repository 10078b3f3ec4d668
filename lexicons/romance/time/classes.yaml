# What the rules in grammars/romance/time read, besides the common classes.
HOUR_MARK: []        # between hours and minutes: h
LENGTH_LEAD: []      # shows "2 h 30" to be a length: pendant, durante
NIGHT_FROM: []       # opens a night between two days: la nuit de, la notte tra
NIGHT_TO: []         # joins those days: à, e
AGE_OF: []           # between a person and an age: de, di
AGED_NOUN: []        # ends as a word for a person does: attaquant
AGE_RANGE_LEAD: []   # between those and the figure: moins de, tra i
BARE_OFFSET: []      # shift, hangs_on; also a preposition: (deux jours) après
BARE_LENGTH_LEAD: [] # makes a plural unit a length: des (mois), da (giorni)
THAT_TIME: []        # the date just named: à l'époque
CLOCK_LEAD: []       # shows a bare hour to be a time: alle, a las
FROM_THE: []         # before a weekday: du
TO_THE: []           # likewise: au
