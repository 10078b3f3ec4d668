# The ending makes one word with the numeral.
paradigms:
  roman_ordinal: [e, è, ème]
ROMAN_NUMBER:
  - Ier: {value: 1}
  - II<roman_ordinal>: {value: 2}
  - III<roman_ordinal>: {value: 3}
  - IV<roman_ordinal>: {value: 4}
  - V<roman_ordinal>: {value: 5}
  - VI<roman_ordinal>: {value: 6}
  - VII<roman_ordinal>: {value: 7}
  - VIII<roman_ordinal>: {value: 8}
  - IX<roman_ordinal>: {value: 9}
  - X<roman_ordinal>: {value: 10}
  - XI<roman_ordinal>: {value: 11}
  - XII<roman_ordinal>: {value: 12}
  - XIII<roman_ordinal>: {value: 13}
  - XIV<roman_ordinal>: {value: 14}
  - XV<roman_ordinal>: {value: 15}
  - XVI<roman_ordinal>: {value: 16}
  - XVII<roman_ordinal>: {value: 17}
  - XVIII<roman_ordinal>: {value: 18}
  - XIX<roman_ordinal>: {value: 19}
  - XX<roman_ordinal>: {value: 20}
  - XXI<roman_ordinal>: {value: 21}
  - XXII<roman_ordinal>: {value: 22}
