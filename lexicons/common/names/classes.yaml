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
PLACE_KIND: []      # beside a place's name and no part of it, with `level`: "village", "province"
NAME_LEAD: []       # before a name, with `suggests`: "in", "according to"
NAME_TRAIL: []      # after a name, with `suggests`: "said", "-based"

NAME_PARTICLE:      # in the middle of a person's name
  - with: {case: any}
    words:
      - van | van der | van den | von | von der | bin | ben | bint | ibn | binti | al | el | ul | ud | abu
      - de | de la | du | da | dos | di | del | della | le | ter

NAME_SUFFIX:
  - Jr | Jr. | Sr | Jnr | II | III | IV | XIV | XVI

NAME_PREFIX:        # written as one with the word after it
  - al- | el- | ul- | ad- | as- | ash- | ar- | az-
