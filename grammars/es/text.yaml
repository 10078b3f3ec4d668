text:
  # Spain writes 1.200 and 1,5; Mexico 1,200 and 1.5.
  thousands: ".,"
  decimal: ",."
