features:
  participle: flag    # the form of a verb that follows "a" or "a été"; it has `plural` too
  intransitive: flag  # an ATTACK_VERB that needs no object
  adverb: flag        # on a HARM_LINK
  passive: flag       # a HARM_LINK that makes a participle passive: "été", "rimasto"

frequent: [AUXILIARY, OF_WORD, PHRASE_LINK, GROUP_DETERMINER, ONE_WORD, BOUND_BEFORE, NUMBER, LOCATIVE, THAT_WORD, RELATIVE_WORD]
