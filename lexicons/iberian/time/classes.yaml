# What the rules in grammars/iberian/time read, besides the common and Romance classes.
DAY_PARTS: []          # day_part: mañanas
WEEKDAYS: []           # weekday: (los) sábados
PLURAL_ARTICLE: []     # los
WITHIN_LEAD: []        # before "último año", makes it a length that ends now: en el
RATE_WORD: []          # before a unit: al (día)
FIRST_DAY: []          # uno (de mayo)
ONE_O_CLOCK: []        # (a la) una
SOME_DAY: []           # is no length unless a LENGTH_LEAD stands before it: un día
PLACE_NAMED: []        # what may be named after a date: calle
LIKE_PERIOD: []        # of company reports: mismo periodo
REPORTED_PERIOD: []    # likewise: el trimestre
ON_THE_HOUR: []        # (las ocho) en punto
ARTICLE_IN_WORD: []    # a preposition joined to an article: del, no
NOT_AFTER_RATE: []     # shows that "al día" is no rate: en que
OFFSET_OBJECT: []      # besides TIME_OF, opens the object of "después": que
TERROR_ATTACKS_OF: []  # before the eleventh of September: atentados del
ENDED: []              # (el año) terminado en
