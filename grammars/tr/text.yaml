text:
  apostrophe: next
  thousands: "."
  decimal: ",."   # the comma is the standard, but 7.2 is as common in news
  fold: {I: ı, İ: i, â: a, î: i, û: u}
