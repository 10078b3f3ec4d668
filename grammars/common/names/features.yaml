text:
  ignored_in_cutting: [COMMON_WORD]

frequent: [NAME, COMMON_WORD]

features:
  entity: [person, organisation, place, nationality, other]   # other: storms, treaties, prizes
  unsure: flag      # `entity` is a guess, which the article or the gazetteer may overrule
  listed: flag      # a lexicon has the whole name
  suggests: [person, organisation, place, other]
  faint: flag       # the suggestion counts only where the shape and the gazetteer say nothing else
  hidden_surname: flag   # the last word alone would be found by no rule, so the article is searched for it
  level: [village, town, district, region, site, expanse]   # site: a building or a street; expanse: a sea, a range
  country: text     # ISO 3166-1, on a country or a nationality
  refers_to: text   # the usual name of what a short or foreign name stands for
  cased_only: flag  # an ordinary word where case says nothing: "US", "Turkey"

names:
  home: []          # countries whose small towns a reader is expected to know
  endings: {}       # case endings, each with what may stand in its place in the plain form
  respellings: {}   # words that the gazetteer may spell the other way
