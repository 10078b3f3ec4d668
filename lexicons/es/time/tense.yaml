TENSE_WORD:
  - with: {tense: past}
    words:
      - ha | han | he | hemos | había(n) | era(n) | fue | fueron | hubo | hizo | dio | vio | tuvo | estuvo | puso | pudo | vino | quiso
      - (man | ob | de | sos | con)tuvo | (pro | con | re | intro)dujo | (pro | im | su | dis)puso
      - "*ó | *aron | *eron | *aba | *aban": {case: lower}
      - dijo | (afirm | anunci | inform | declar | confirm | explic | señal | indic | asegur | agreg)(ó | aron) | añadió | dijeron: {reports: true}
      - (celebrad | ocurrid | registrad | publicad | firmad | aprobad | detenid | iniciad | fallecid)(o|a)(s)
      - desde: {only_adjacent: true}
  - with: {tense: future}
    words:
      - "*rá | *rán | *remos": {case: lower}
      - va(n) a | podría(n) | debería(n) | debe(n) | (previst | programad | convocad)(o|a)(s) | prevé(n) | se espera | espera(n)
      - (aplazad | pospuest | fijad | prorrogad)(o|a)(s) (a | al | para | hasta) | para | a partir (de | del): {only_adjacent: true}
  # These have the shape of a tense and tell none.
  - Irán | Teherán | acaba(n) | graba(n) | extremos | supremos | queremos
  # The verb of a relative clause does not date what stands before it.
  - que
