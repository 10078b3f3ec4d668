holidays:
  tiradentes: {month: 4, day: 21}
  portugal_day: {month: 6, day: 10}
