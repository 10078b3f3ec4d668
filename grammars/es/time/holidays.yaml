holidays:
  hispanic_day: {month: 10, day: 12}
