time:
  usual_tense: future   # the present tense announces what is to come

holidays:
  german_unity: {month: 10, day: 3}
  reformation: {month: 10, day: 31}
  saint_nicholas: {month: 12, day: 6}
