text:
  apostrophe: previous
  thousands: "."
  decimal: ",."
