# Each language fills these. Abbreviations are written without their last full stop.
LEADING_ABBREVIATION: []  # stands before something, so never ends a sentence: Mr, Gen
ABBREVIATION: []          # may end one: Inc, etc
NUMBER_ABBREVIATION: []   # is an abbreviation only before a number: No
SENTENCE_OPENER: []       # capitalised, shows that a sentence starts after an abbreviation: The, He
ONE_LETTER_CLITIC: []     # a token of one letter that ends a word, and so is no initial: 's
