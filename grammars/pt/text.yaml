text:
  thousands: "."
  decimal: ",."
