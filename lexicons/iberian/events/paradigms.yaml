paradigms:
  # vecino, vecina, vecinos, vecinas
  gendered:
    - o | a: {plural: false}
    - os | as: {plural: true}
  # agente, agentes
  noun:
    - "": {plural: false}
    - s: {plural: true}
  # pescador, pescadora, pescadores, pescadoras
  or:
    - or(a): {plural: false}
    - or(e|a)s: {plural: true}
  # militar, militares
  noun_es:
    - "": {plural: false}
    - es: {plural: true}
  # Any gender and number of an adjective
  o: [o, a, os, as]
  participle:
    - o | a | os | as: {participle: true}
