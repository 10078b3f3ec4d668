TENSE_WORD:
  - with: {tense: past}
    words:
      - foi | foram | era(m) | houve | havia(m) | tinha(m) | fez | teve | esteve | pôs | pôde | veio | quis | (man | ob | de)teve
      - "*ou | *eu | *iu | *aram | *eram | *iram | *ava | *avam": {case: lower}
      - disse(ram) | (afirm | anunci | inform | declar | confirm | explic | acrescent)(ou | aram): {reports: true}
      - (realizad | ocorrid | regist(r)ad | publicad | divulgad | assinad | aprovad | pres | detid | iniciad)(o|a)(s)
      - desde: {only_adjacent: true}
  - with: {tense: future}
    words:
      - "*rá | *rão | *remos": {case: lower}
      - vai | vão | deve(m) | deveria(m) | pode(m) | (previst | marcad | agendad | programad | convocad)(o|a)(s) | prevê | espera(m) | pretende(m)
      - (adiad | remarcad | prorrogad)(o|a)(s) (para | até) | para | a partir (de | do | da): {only_adjacent: true}
  # These have the shape of a tense and tell none.
  - ou | sou | vou | estou | dou | eu | seu | meu | teu | europeu | museu | judeu | pneu | verão | padrão | patrão | ladrão | extremos
  - (esp | consid | lid | op | sup | alt)eram | grava | escava | oitava | brava | queremos
  # The verb of a relative clause does not date what stands before it.
  - que
