# Centuries are numbered so in many languages.
ROMAN_NUMBER:
  - I: {value: 1}
  - II: {value: 2}
  - III: {value: 3}
  - IV: {value: 4}
  - V: {value: 5}
  - VI: {value: 6}
  - VII: {value: 7}
  - VIII: {value: 8}
  - IX: {value: 9}
  - X: {value: 10}
  - XI: {value: 11}
  - XII: {value: 12}
  - XIII: {value: 13}
  - XIV: {value: 14}
  - XV: {value: 15}
  - XVI: {value: 16}
  - XVII: {value: 17}
  - XVIII: {value: 18}
  - XIX: {value: 19}
  - XX: {value: 20}
  - XXI: {value: 21}
  - XXII: {value: 22}

# utc_offset, unless the name does not fix it: "local time", or ET, which changes with the season.
TIME_ZONE:
  - GMT | UTC | Z: {utc_offset: 0, case: any}
  - CET | BST: {utc_offset: 1}
  - CEST | EET: {utc_offset: 2}
  - EEST | MSK: {utc_offset: 3}
  - HKT | SGT: {utc_offset: 8}
  - JST | KST: {utc_offset: 9}
  - AEST: {utc_offset: 10}
  - AEDT: {utc_offset: 11}
  - EDT: {utc_offset: -4}
  - EST | CDT: {utc_offset: -5}
  - MDT: {utc_offset: -6}
  - MST | PDT: {utc_offset: -7}
  - PST: {utc_offset: -8}
  - ET | CT | PT | CST | IST
