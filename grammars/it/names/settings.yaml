names:
  home: [IT, CH]
