paradigms:
  one_many:
    - "": {plural: false}
    - s: {plural: true}
  y_ies:
    - y: {plural: false}
    - ies: {plural: true}
  man_men:
    - man: {plural: false}
    - men: {plural: true}
  # kill, kills, killing, killed
  ed_verb:
    - "": {participle: false, also_noun: true}
    - s: {participle: false, also_noun: true}
    - ing: {participle: false}
    - ed: {participle: true}
  # injure, injures, injuring, injured
  e_verb:
    - e: {participle: false, also_noun: true}
    - es: {participle: false, also_noun: true}
    - ing: {participle: false}
    - ed: {participle: true}
