text:
  thousands: "."
  decimal: ","
holidays:
  kings_day: {month: 4, day: 27}
  liberation_day: {month: 5, day: 5}
