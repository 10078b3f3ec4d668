features:
  participle: flag  # the form of a verb that follows "was"
  intransitive: flag

frequent: [BE_WORD]
