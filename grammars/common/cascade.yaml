# The stages, each after those that it reads.
cascade:
  BOUNDARY: {}   # where a sentence ends
  NUMBER: {}     # value; ordinal ("third", "3rd"); spelled; digits, if it is one numeral

features:
  letters: number
  digits: number
  grouped: flag
  whole: number
  fraction: number
  decimals: number
  ordinal: flag
  spelled: flag
  stands_alone: flag
