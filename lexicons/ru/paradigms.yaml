paradigms:
  # Every form of a word, where the case does not matter. Spellings that no stem takes do no harm.
  adj: [ый | ий | ой | ая | ое | ые | ие | ого | ому | ым | им | ом | ую | ых | их | ыми | ими]
  soft_adj: [ий | ая | яя | ее | ие | его | ему | им | ем | ей | ую | юю | их | ими]
  masc: ["", а | у | ом | е | ы | и | ов | ам | ами | ах]
  soft_masc: [ь | я | ю | ем | е | и | ей | ям | ями | ях]
  fem: ["", а | ы | и | е | у | ой | ей | ам | ами | ах]
  soft_fem: [ь | и | ью | ей | ям | ями | ях]
  neut: ["", о | а | у | ом | е | ам | ами | ах]
  ия: [ия | ии | ию | ией | ий | иям | иями | иях]
  ие: [ие | ия | ию | ием | ии | ий | иям | иями | иях]
  # Verbs: the past tense, the reflexive past, and the short passive participle
  л: [л | ла | ло | ли]
  лся: [лся | лась | лось | лись]
  short: ["", а | о | ы]
  день: [день | дн(я|ю|ём|е)]
