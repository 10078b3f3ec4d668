TENSE_WORD:
  - with: {tense: past}
    words:
      - ha | hanno | ho | abbiamo | era | erano | fu | furono | ebbe | ebbero | si (è | sono) | è successo | stat(o|a|i|e) | venne | vennero
      - "*ava | *avano | *eva | *evano | *ivano | *ò | *arono | *irono": {case: lower}
      - (verificat | divampat | crollat | esplos | tornat | mort | decedut | nat | avvenut | accadut | arrivat | partit | cadut | scoppiat | iniziat | finit | scompars | rimast)(o|a|i|e)
      - (uccis | ferit | arrestat | rapit | trovat | condannat | pubblicat | firmat | elett | cominciat | giunt | uscit)(o|a|i|e)
      - (ha | hanno) (detto | dichiarato | annunciato | affermato | riferito | confermato | spiegato | reso noto): {reports: true}
  - with: {tense: future}
    words:
      - "*rà | *ranno": {case: any}  # with no subject, the verb opens its sentence
      - "*rò | *remo": {case: lower}
      - dovrebbe(ro) | potrebbe(ro) | (previst | attes | programmat | convocat)(o|a|i|e) | in programma | appuntamento
      - entro | (rinviat | fissat | prorogat | slittat)(o|a|i|e) (a | al | all' | per | fino a | fino al): {only_adjacent: true}
  # These have the shape of a tense and tell none.
  - può | però | ciò | perciò | estremo | supremo | tiranno | lava | cava | brava | ottava | leva | rileva | ha luogo
  # The verb of a relative clause does not date what stands before it.
  - che | cui
