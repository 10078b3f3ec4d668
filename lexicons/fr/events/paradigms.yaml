paradigms:
  # témoin, témoins
  noun:
    - "": {plural: false}
    - s: {plural: true}
  # habitant, habitante, habitants, habitantes
  gendered:
    - (e): {plural: false}
    - (e)s: {plural: true}
  ier:
    - i(er|ère): {plural: false}
    - i(er|ère)s: {plural: true}
  en:
    - en(ne): {plural: false}
    - en(ne)s: {plural: true}
  eur:
    - eu(r|se): {plural: false}
    - eu(r|se)s: {plural: true}
  teur:
    - t(eur|rice): {plural: false}
    - t(eur|rice)s: {plural: true}
  # tué, tuée, tués, tuées
  participle:
    - (e)(s): {participle: true}
  # Infinitives and futures tell of nothing that has happened, so they are left out.
  er_verb:
    - e | ent | ait | aient | ant | èrent: {participle: false}
    - é<participle>
  faire: [fait | font | faisait | faisaient | faisant | fit | firent]
  de: [de | d' | du | des]
  a: [à | au | aux]
