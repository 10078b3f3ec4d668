# The stages of all languages. Each runs after those that it reads, and only when it is asked for.
cascade:
  BOUNDARY: {}   # where a sentence ends
  NUMBER: {}     # value; ordinal ("third", "3rd"); spelled; digits, if it is one numeral

  # Time
  TIMEX: {}       # a time expression
  TIME_LINK: {}   # what joins two of them into a range or a list
  TENSE: {}       # a word that says whether "Monday" lies back or ahead

  # Names
  NAME: {}       # a proper name, with its type where its own words or a title give one
  NAME_CUE: {}   # a NAME with the type that the words around it suggest
  PLACE_IN_AREA: {}   # a NAME, with the `area` that it is said to lie in

  # Events
  GROUP: {whole: [TIMEX]}  # one group of people or things, with its count
  TRIGGER: {}              # a word or phrase that names a type of event
  FACT: {}                 # a clause that says what became of people, or fills a user's slots
  DEED: {}                 # a clause that says who did it, or to what
  MEANS: {}                # a weapon or a magnitude
  CUE: {}                  # words that deny, hedge or date what stands near them; ends of clauses
  SPEAKER: {}              # who says so
  SETTING: {}              # where an event was, and when it began and ended

  # Summaries
  DATELINE: {}        # opens an article and is left out of its first sentence
  FURNITURE: {}       # the sentence is no part of the story; `furniture` says what it is
  DANGLING: {}        # needs the sentence before it, so the sentence is unfit unless the match is cut
  BACK_REFERENCE: {}  # is understood later in a summary, but cannot open one
  ANAPHOR: {}         # its last word must be in an earlier sentence of the summary: "the report"
  INTRODUCED: {}      # a name of one word that needs no fuller mention before it: "King Olav"
  OMISSION: {}        # compression may cut the match
  SAYS_SO: {}         # a cut with one of these counts as an attribution
  RELATIVE_DATE: {}   # compression words the date anew
  ASPECT_CAUSE: {}
  ASPECT_MEANS: {}
  ASPECT_DAMAGE: {}
  ASPECT_COUNTERMEASURE: {}
  ASPECT_AFFECTED: {}
  ASPECT_AILMENT: {}
  ASPECT_RESOURCE: {}
  ASPECT_IMPORTANCE: {}
  ASPECT_THREAT: {}
  ASPECT_INVESTIGATOR: {}
  ASPECT_ACCUSATION: {}
  ASPECT_CHARGE: {}
  ASPECT_PLEA: {}
  ASPECT_PENALTY: {}

features:
  letters: number
  digits: number
  grouped: flag
  whole: number
  fraction: number
  decimals: number
  ordinal: flag
  spelled: flag
  stands_alone: flag
