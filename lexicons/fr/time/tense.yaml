TENSE_WORD:
  - with: {tense: past}
    words:
      - a | ont | ai | avons | fut | furent | eut | eurent | s'est | se sont | vient (de | d') | viennent (de | d')
      - "*ait | *aient | *èrent": {case: lower}
      - (mort | décédé | né | survenu | arrivé | parti | tombé | venu | intervenu | revenu | devenu | sorti | entré | resté)(e)(s)
      - (tué | blessé | arrêté | interpellé | enlevé | retrouvé | condamné | publié | lancé | signé | élu | disparu | commis)(e)(s)
      - a (-t-il | -t-elle | -t-on) | (a | ont) (déclaré | annoncé | indiqué | affirmé | dit | précisé | confirmé | expliqué | appris): {reports: true}
      - depuis: {only_adjacent: true}
  - with: {tense: future}
    words:
      - "*era | *eront | *ira | *iront | *dra | *dront | *rra | *rront | *vra | *vront | *tra | *tront | *erons": {case: lower}
      - aura | auront | va | vont | doit | doivent | devrai(t|ent) | pourrai(t|ent) | peu(t|vent) | espère(nt) | compte | prévoit | prévoient
      - (prévu | attendu | programmé | convoqué | invité | convié)(e)(s) | rendez-vous | prochain(e)(s)
      - d'ici (à) | (reporté | renvoyé | repoussé | fixé | prolongé)(e)(s) (à | au | jusqu'(à | au | en)): {only_adjacent: true}
  # These have the shape of a tense and tell none.
  - fait | sait | lait | trait | retrait | portrait | extrait | forfait | souhait | parfait | ultra | extra | contra | il y a | a lieu
  # The verb of a relative clause does not date what stands before it.
  - qui | dont
