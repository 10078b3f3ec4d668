text:
  thousands: "."
  decimal: ",."
  fold: {ё: е, "\u0301": ""}   # most writers leave out the dots of ё, and a few mark the stress
