paradigms:
  # Futures and bare infinitives tell of nothing that has happened, so they are left out.
  active_ar: [a, am, ou, aram, ava, avam, ando]
  ar:
    - <active_ar>: {participle: false}
    - ad<participle>
  # Without the present singular, for verbs in which it is also a noun
  past_ar: [ou, aram, am, ado]
  ir:
    - e | em | iu | iram | indo: {participle: false}
    - id<participle>
  al:
    - al: {plural: false}
    - ais: {plural: true}
  de: [de, do, da, dos, das]
  em: [em, no, na, nos, nas, num, numa]
  a: [a, ao, à, aos, às]
  por: [por, pelo, pela, pelos, pelas]
  # Before an infinitive that tells of a deed: "após matar"
  for_doing: [após, por, ao, de]
  found: [(encontr | ach | localiz)(ou | aram | a | am | ado | ada | ados | adas)]
