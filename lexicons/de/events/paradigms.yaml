# grammars/de/events/features.yaml explains the features.
paradigms:
  # Lehrer, Lehrern, Lehrerin
  er_noun:
    - "": {plural: true, singular_too: strong}
    - s: {plural: false, oblique: true}
    - n: {plural: true, oblique: true}
    - <female>
  # Soldat, Soldaten, Soldatin
  en_noun:
    - "": {plural: false}
    - en: {plural: true, singular_too: weak}
    - <female>
  # Zeug|e, Zeug|en, Zeug|in
  weak_noun:
    - e: {plural: false}
    - en: {plural: true, singular_too: weak}
    - <female>
  # Passagier, Passagiere, Passagieren
  e_noun:
    - "": {plural: false}
    - s | es: {plural: false, oblique: true}
    - e: {plural: true}
    - en: {plural: true, oblique: true}
    - <female>
  # ein Angestellt|er, zwei Angestellt|e, die Angestellt|en
  adjectival_noun:
    - er: {plural: false}
    - e: {plural: true, singular_too: strong}
    - en: {plural: true, singular_too: weak}
  s_noun:
    - "": {plural: false}
    - s: {plural: true}
  female:
    - in: {plural: false, genus: feminine}
    - innen: {plural: true}
  # Wache, Wachen
  feminine_noun:
    - "": {plural: false, genus: feminine}
    - n | en: {plural: true}
