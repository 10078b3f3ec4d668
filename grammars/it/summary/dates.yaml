summary:
  months:
    month: [gennaio, febbraio, marzo, aprile, maggio, giugno, luglio, agosto, settembre, ottobre, novembre, dicembre]
  # The article depends on how the number is said.
  days: {
    1: il 1º, 2: il 2, 3: il 3, 4: il 4, 5: il 5, 6: il 6, 7: il 7, 8: l'8, 9: il 9, 10: il 10, 11: l'11, 12: il 12,
    13: il 13, 14: il 14, 15: il 15, 16: il 16, 17: il 17, 18: il 18, 19: il 19, 20: il 20, 21: il 21, 22: il 22,
    23: il 23, 24: il 24, 25: il 25, 26: il 26, 27: il 27, 28: il 28, 29: il 29, 30: il 30, 31: il 31,
  }
  date_wordings:
    on_day: "{day} {month} {year}"
    in_week: "nella settimana iniziata {day} {month} {year}"
    in_month: "a {month} {year}"
    in_year: "nel {year}"
