# Each language fills these; grammars/common/numbers.lark puts them together.
NUMBER_WORD: []      # value: from 0 to 99, or whole hundreds (doscientos)
MULTIPLIER: []       # value: 12, 100, 1000, ...; stands_alone if it is a number by itself (mil)
NUMBER_ARTICLE: []   # means one before a multiplier: a
TENS_JOINER: []      # between tens and units: -, y
NUMBER_JOINER: []    # between larger parts: and
ORDINAL_WORD: []     # value
ORDINAL_ENDING: []   # joined to digits: st, º
