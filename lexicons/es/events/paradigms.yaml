paradigms:
  # Futures and bare infinitives tell of nothing that has happened, so they are left out.
  active_ar: [a, an, ó, aron, aba, aban, ando]
  ar:
    - <active_ar>: {participle: false}
    - ad<participle>
  # The past alone, for verbs whose present is also a noun
  past_ar: [ó, aron, an, ado]
  on:
    - ón | ona: {plural: false}
    - ones | onas: {plural: true}
  de: [de, del]
  a: [a, al]
  # Before an infinitive that tells of a deed: "tras matar"
  for_doing: [tras, por, al, de]
  found: [(hall | encontr | localiz)(ó | aron | ado | ada | ados | adas) | hallan | encuentran | localizan | descubren | descubrieron]
