text:
  thousands: ".'"   # the Swiss write 1'200
  decimal: ","
  fold: {ß: ss}
  # drei|und|zwanzig, Montag|abend, zwei|tägig, April|woche
  compounds: [NUMBER_WORD, MULTIPLIER, NUMBER_ARTICLE, TENS_JOINER, ORDINAL_WORD, HALF_ENDING, WEEKDAY, WEEKEND, WEEK_WORD, MONTH, DAY_PART, DAY_PART_ADVERB, LENGTH_ENDING]
  ignored_in_cutting: [TENSE_WORD]   # it has every word in -te
