features:
  oblique: flag   # of a number in words: not in the nominative
  subject_number: flag   # of one that, with people, can only be in the nominative: двое
  # The cases that a word for people may be in. A name or a counted group that may be in several has none.
  noun_case: [nominative, nominative_or_genitive, genitive_or_accusative, accusative, instrumental, other]
  # The case that a verb or a noun gives its victims; none if they are its subject.
  governs: [accusative, genitive]
  many_agents: flag   # a plural verb, which needs no subject: "задержали"
