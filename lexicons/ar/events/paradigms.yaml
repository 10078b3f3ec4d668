paradigms:
  # A noun for one person, whose plural is listed apart.
  one:
    - "": {plural: false}
    - ا: {plural: false, accusative: true}
    - ان: {plural: true, dual: true, nominative: true}
    - ين: {plural: true, dual: true, oblique: true}
  # A noun with a regular plural. Its "ين" is the dual too, so it gives no count.
  regular:
    - "": {plural: false}
    - ا: {plural: false, accusative: true}
    - ان: {plural: true, dual: true, nominative: true}
    - ون: {plural: true, nominative: true}
    - ين: {plural: true, oblique: true}
    - و: {plural: true}
    - ي: {plural: true, oblique: true}
    - يه: {plural: true, known: true}
    - يها: {plural: true, known: true}
    - يهم: {plural: true, known: true}
  feminine:
    - ة: {plural: false}
    - تان: {plural: true, dual: true}
    - تين: {plural: true, dual: true}
    - ات: {plural: true}
  # An irregular plural.
  many:
    - "": {plural: true}
    - ا: {plural: true, accusative: true}
    - ه: {plural: true, known: true}
    - ها: {plural: true, known: true}
    - هم: {plural: true, known: true}
  thing: ["", ا, ان, ين]
  feminine_thing: [ة, تان, تين, ات]
  # The pronoun of an object or an owner.
  them: [ه, ها, هم, هما]
  object:
    - ه: {plural: false}
    - ها: {plural: false}
    - هما: {plural: true}
    - هم: {plural: true}
  did_to: [<object>, ت<object>, و<object>]
