names:
  home: [DE, AT, CH]
  endings: {s: [""]}
  respellings: {st: sankt, sankt: st}
