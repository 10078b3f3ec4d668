features:
  participle: flag  # the form of a verb that follows "was"
  also_noun: flag   # a form of a verb that may be a noun: "rescue", "murders"
  intransitive: flag

frequent: [BE_WORD]
