features:
  participle: flag  # the form of a verb that follows "was"
  also_noun: flag   # a form of a verb that may be a noun: "rescue", "murders"
  passive_only: flag  # a figure of speech when it has an object: "tariffs hurt workers"
  intransitive: flag

frequent: [BE_WORD, HARM_NOUN, ALONG_WITH]
