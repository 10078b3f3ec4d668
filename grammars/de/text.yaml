text:
  thousands: ".'"   # the Swiss write 1'200
  decimal: ","
  fold: {ß: ss}
  # drei|und|zwanzig, Montag|abend, zwei|tägig
  compounds: [NUMBER_WORD, MULTIPLIER, NUMBER_ARTICLE, TENS_JOINER, ORDINAL_WORD, HALF_ENDING, WEEKDAY, DAY_PART, DAY_PART_ADVERB, LENGTH_ENDING]
  ignored_in_cutting: [TENSE_WORD]   # it has every word in -te
