# What the rules in grammars/romance/summary read, besides the common classes.
NEUTRAL_SOURCE: []    # reports facts, and has no side in them: police, autorités
PRONOUN_SAYS: []      # an attribution whose speaker is only a pronoun: a-t-il dit
NOT_DANGLING: []      # opens like a DANGLING_OPENER, but points nowhere: il faut, cette année
RETOLD_NOUN: []       # after a definite article, stands for what an earlier sentence told of: attaque
ASIDE_OPENER: []      # opens an aside after the subject: qui, dont
CLOSING_OPENER: []    # opens a last clause that the sentence can do without: alors que, notamment
NOT_BEFORE_ADVERB: [] # after it a day or a period is a noun: de, chaque
OPEN_PREPOSITION: []  # takes a date with its article unchanged: depuis, entro
EARLY_OR_LATE: []     # goes with the day when that is worded anew: plus tôt
