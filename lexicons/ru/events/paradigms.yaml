# Words for people. Each spelling has one reading, whose `noun_case` names all that it may be.
paradigms:
  he: [{"": {plural: false, noun_case: nominative}}, <he_stem>]
  he_stem:
    - а: {plural: false, noun_case: genitive_or_accusative}
    - ом | ем: {plural: false, noun_case: instrumental}
    - у | е: {plural: false, noun_case: other}
    - ы | и: {plural: true, noun_case: nominative}
    - ов | ев | ей: {plural: true, noun_case: genitive_or_accusative}
    - <hard_plural>
  hard_plural:
    - ами: {plural: true, noun_case: instrumental}
    - ам | ах: {plural: true, noun_case: other}
  soft_he:
    - ь | й: {plural: false, noun_case: nominative}
    - я: {plural: false, noun_case: genitive_or_accusative}
    - ем: {plural: false, noun_case: instrumental}
    - ю | е: {plural: false, noun_case: other}
    - и: {plural: true, noun_case: nominative}
    - ей | ев: {plural: true, noun_case: genitive_or_accusative}
    - ями: {plural: true, noun_case: instrumental}
    - ям | ях: {plural: true, noun_case: other}
  # солдат, пять солдат
  bare_he: [{"": {plural: false, noun_case: nominative_or_genitive}}, <he_stem>]
  ец: [{ец: {plural: false, noun_case: nominative}}, ц<he_stem> | ьц<he_stem>]
  ок: [{ок: {plural: false, noun_case: nominative}}, к<he_stem>]
  ин:
    - ин: {plural: false, noun_case: nominative}
    - ина: {plural: false, noun_case: genitive_or_accusative}
    - ином: {plural: false, noun_case: instrumental}
    - е: {plural: true, noun_case: nominative}
    - "": {plural: true, noun_case: genitive_or_accusative}
    - <hard_plural>
  she: [{"": {plural: true, noun_case: genitive_or_accusative}}, <she_stem>]
  she_stem:
    - а: {plural: false, noun_case: nominative}
    - у: {plural: false, noun_case: accusative}
    - ой | ей: {plural: false, noun_case: instrumental}
    - е: {plural: false, noun_case: other}
    - ы | и: {plural: true, noun_case: nominative_or_genitive}
    - <hard_plural>
  ка: [{ок | ек: {plural: true, noun_case: genitive_or_accusative}}, к<she_stem>]
  # полицейский, рабочий
  he_adj:
    - ый | ий | ой | ая: {plural: false, noun_case: nominative}
    - ого | его: {plural: false, noun_case: genitive_or_accusative}
    - ую: {plural: false, noun_case: accusative}
    - ым | им: {plural: false, noun_case: instrumental}
    - ому | ему: {plural: false, noun_case: other}
    - ые | ие: {plural: true, noun_case: nominative}
    - ых | их: {plural: true, noun_case: genitive_or_accusative}
    - ыми | ими: {plural: true, noun_case: instrumental}
  # Its soft endings would spell ранение.
  раненый:
    - ранен(ый|ая): {plural: false, noun_case: nominative}
    - раненого: {plural: false, noun_case: genitive_or_accusative}
    - раненые: {plural: true, noun_case: nominative}
    - раненых: {plural: true, noun_case: genitive_or_accusative}
  # The past tense of a verb with an object, and its active participle
  did: [л | ла | ло | в | вш<soft_adj>, {ли: {many_agents: true}}]
