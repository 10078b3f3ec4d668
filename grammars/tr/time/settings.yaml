holidays:
  nowruz: {month: 3, day: 21}
  turkish_childrens_day: {month: 4, day: 23}
  mothers_day: {month: 5, weekday: 7, nth: 2}
  turkish_youth_day: {month: 5, day: 19}
  fathers_day: {month: 6, weekday: 7, nth: 3}
  turkish_victory_day: {month: 8, day: 30}
  turkish_republic_day: {month: 10, day: 29}
  turkish_teachers_day: {month: 11, day: 24}
