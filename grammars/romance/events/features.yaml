features:
  participle: flag    # the form of a verb that follows "a" or "a été"
  intransitive: flag  # an ATTACK_VERB that needs no object
  topic: flag         # a weak EVENT_WORD that names a kind of thing, unless the text points to one: "pollution"
  singular: flag      # a HARM_LINK that agrees with one person: "a", "è"

frequent: [AUXILIARY, ONE_WORD, LOCATIVE, THAT_WORD, TO_WORD, RELATIVE_PRONOUN]
