names:
  home: [BR, PT, AO, MZ]
