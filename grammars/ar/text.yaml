# The article is no clitic here: entries list it, mostly as <al>. In an entry, write a clitic apart
# ("ب جروح"), since a word that any entry has whole is never cut.
text:
  thousands: ",.،"
  decimal: ".,،"
  prefixes: [و, ف, ب, ل]
  contractions: {لل: ل ال}
  fold: {
    أ: ا, إ: ا, آ: ا, ٱ: ا, ى: ي, ی: ي, ک: ك, ٪: "%",
    # The tatweel and the vowel marks.
    "\u0640": "", "\u064B": "", "\u064C": "", "\u064D": "", "\u064E": "", "\u064F": "", "\u0650": "",
    "\u0651": "", "\u0652": "", "\u0670": "",
  }

features:
  dual: flag
  oblique: flag      # a plural or dual in the accusative or the genitive
  nominative: flag   # a plural or dual that cannot be an object
  has_subject: flag  # a plural verb, which agrees only with a subject before it
  accusative: flag   # an indefinite noun that ends in alef, so no subject of a verb before it
