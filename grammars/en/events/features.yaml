features:
  participle: flag  # the form of a verb that follows "was"
  intransitive: flag
  adverb: flag
  passive: flag     # a form of "be"

frequent: [BE_WORD, PHRASE_LINK, GROUP_DETERMINER, BOUND_BEFORE, NUMBER]
