cascade:
  NOUN_PHRASE: {whole: [TIMEX]}   # a noun with its adjectives, without its article

features:
  # On a PERSON_NOUN
  genus: [feminine, neuter]       # masculine if not set
  singular_too: [strong, weak]    # a plural that may be a singular: "der Lehrer"; "den Soldaten", never after "der"
  # On a GROUP
  oblique: flag                   # governed by a preposition, or genitive or dative: neither subject nor direct object
  nominative: flag                # certainly a subject: "der Mann"
  # On a HARM_VERB or a HARMED
  transitive: flag
  finite: flag                    # not a participle
  like_adjective: flag            # "verletzte" is a verb and an adjective

text:
  compounds: [HEADED]

frequent: [NOUN_PHRASE, ARTICLE, GENITIVE_ARTICLE, HAVE_WORD, MODAL_VERB, OVER_WORD, TARGET_LINK, LOCATIVE]
