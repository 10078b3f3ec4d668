# A holiday is a month and a day, the nth weekday of a month, or Easter; `plus` adds days.
holidays:
  new_year: {month: 1, day: 1}
  epiphany: {month: 1, day: 6}
  valentine: {month: 2, day: 14}
  womens_day: {month: 3, day: 8}
  saint_patrick: {month: 3, day: 17}
  may_day: {month: 5, day: 1}
  us_independence: {month: 7, day: 4}
  bastille_day: {month: 7, day: 14}
  assumption: {month: 8, day: 15}
  halloween: {month: 10, day: 31}
  all_saints: {month: 11, day: 1}
  all_souls: {month: 11, day: 2}
  armistice: {month: 11, day: 11}
  christmas_eve: {month: 12, day: 24}
  christmas: {month: 12, day: 25}
  saint_stephen: {month: 12, day: 26}
  new_years_eve: {month: 12, day: 31}

  shrove_monday: {easter: western, plus: -48}
  shrove_tuesday: {easter: western, plus: -47}
  ash_wednesday: {easter: western, plus: -46}
  palm_sunday: {easter: western, plus: -7}
  maundy_thursday: {easter: western, plus: -3}
  good_friday: {easter: western, plus: -2}
  holy_saturday: {easter: western, plus: -1}
  easter_sunday: {easter: western}
  easter_monday: {easter: western, plus: 1}
  ascension: {easter: western, plus: 39}
  pentecost: {easter: western, plus: 49}
  whit_monday: {easter: western, plus: 50}
  corpus_christi: {easter: western, plus: 60}
  orthodox_easter: {easter: orthodox}

  us_king_day: {month: 1, weekday: 1, nth: 3}
  us_presidents_day: {month: 2, weekday: 1, nth: 3}
  us_memorial_day: {month: 5, weekday: 1, nth: -1}
  us_labor_day: {month: 9, weekday: 1, nth: 1}
  us_columbus_day: {month: 10, weekday: 1, nth: 2}
  us_thanksgiving: {month: 11, weekday: 4, nth: 4}
