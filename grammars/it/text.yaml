text:
  apostrophe: previous
  thousands: "."
  decimal: ",."
  # Numbers are written as one word: duecentoventitré.
  compounds: [NUMBER_WORD, MULTIPLIER]
