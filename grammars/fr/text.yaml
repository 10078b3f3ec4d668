text:
  apostrophe: previous
  # Groups set off by spaces are joined in numbers.lark. Wires write 1.200.
  thousands: "."
  decimal: ",."
  fold: {œ: oe}
