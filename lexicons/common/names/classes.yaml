# What a language fills in to read names. Write capitals where the text must have them.
COMMON_WORD: []     # ordinary words; one alone is no name, even with a capital
NEVER_NAME: []      # capitalised words that are in no name: weekdays, months, currencies
ROLE: []            # titles and offices, which stand before a person's name and are no part of it
GIVEN_NAME: []
SURNAME: []
COUNTRY: []         # with `country`
NATIONALITY: []     # with `country`, if there is one
KNOWN_NAME: []      # whole names, with `entity`; perhaps `refers_to` or `level`
NAME_CLOSER: []     # ends a name and gives its `entity`: "Bank", "River", "Treaty"
NAME_OPENER: []     # begins one: "Lake", "Hurricane", "Banque"
NAME_LINK: []       # ties such a word to the rest: "of", "de la"
NAME_AND: ["&"]     # joins two words in the name of an organisation
NAME_ADJECTIVE: []  # ordinary words of such names, for text whose case says nothing: "national"
NAME_QUALIFIER: []  # lower-case words that continue a name after its opener: "nationale"
NAME_MODIFIER: []   # what may stand beside a head word though it is barred elsewhere: "People's"
ELIDED_WORD: []     # a short word that an apostrophe ties to a name, and no part of it: "L'"
NAME_AFFIX: []      # tied to a name by a hyphen, and no part of it: "anti"
NAME_PIECE: []      # what may end a word of a name after an apostrophe: the "'a" of "Sana'a"
ARTICLE_OF_NAME: [] # begins a name if it has a capital inside a sentence: "Le", "El"
INSTITUTION: []     # a body that one word names: "Senate"
ORGANISATION_KIND: []  # stands before a name in quotation marks: "newspaper"
PLACE_KIND: []      # beside a place's name and no part of it, with `level`: "village", "province"
PLACE_ADJECTIVE: [] # between such a word and the name: "ciudad costera de"
NAME_LEAD: []       # before a name, with `suggests`: "in", "according to"
NAME_TRAIL: []      # after a name, with `suggests`: "said", "-based"

NAME_PARTICLE:      # in the middle of a person's name
  - with: {case: any}
    words:
      - van | van der | van den | von | von der | bin | ben | bint | ibn | binti | al | el | ul | ud | abu
      - de | de la | du | da | dos | di | del | della | ter
  - Le | La | Lo

NAME_SUFFIX:
  - Jr | Jr. | Sr | Jnr | II | III | IV | VI | VII | VIII | IX | XI | XII | XIII | XIV | XV | XVI | XXIII: {case: exact}

NAME_PREFIX:        # makes one word of a name with the word after it
  - al- | el- | ul- | ad- | as- | ash- | ar- | az-
  - Abu | bin | Van | Von | San | Santa
