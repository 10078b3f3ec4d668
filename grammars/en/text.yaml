text:
  thousands: ","
  decimal: "."
  # spaCy reads these as contractions typed without an apostrophe.
  whole: [id, wed, im, ima, hes, shes, wont, cant, ive, whos]
