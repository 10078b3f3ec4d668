features:
  active: flag         # a HARM_VERB whose subject is no victim
  either_voice: flag   # one that is spelt alike in the active and the passive

frequent: [WITH_WORD, CARRYING_VERB, LOCATIVE, SUBJECT_OPENER, NATIONALITY, CLAUSE_WORD, CARRYING_OUT,
           FORCING_VERB, RISING_VERB, REACHING_VERB, THEIR_LIVES, SENTENCING_WORD]
