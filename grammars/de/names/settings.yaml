names:
  home: [DE, AT, CH]
  endings: {s: [""]}
  respellings: {st: sankt, sankt: st}

text:
  ignored_in_cutting: [GIVEN_NAME, SURNAME]
