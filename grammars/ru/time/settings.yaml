holidays:
  orthodox_christmas: {month: 1, day: 7}
  defenders_day: {month: 2, day: 23}
  victory_day: {month: 5, day: 9}
  russia_day: {month: 6, day: 12}
  knowledge_day: {month: 9, day: 1}
  unity_day: {month: 11, day: 4}

text:
  compounds: [NUMBER_WORD, LENGTH_ENDING]   # трёх|дневный
  ignored_in_cutting: [TENSE_WORD, NOT_PAST, EVE_OBJECT]
