HEALTH_TOPIC:
  - salute | sanità | sanitari(|o|a|e) | medic(o|a|i|he|ina) | farmac(o|i) | pazienti | clinic(o|a|i) | sintom(o|i) | diagnosi | dos(e|i) | vaccin(o|i)
  - terapi(a|e) | alimentazione | OMS | effetti collaterali | tossic(o|a|i|he) | tabacco
RESOURCE_TOPIC:
  - fauna | habitat | ecosistem(a|i) | ecologi(a|co|ca|sti) | biodiversità | biolog(o|i) | estinzione | ambiental(e|i|isti) | riserv(a|e) natural(e|i)
  - bracconaggio | forest(a|e) | deforestazione | coralli | ghiacciai(o) | inquinamento | fald(a|e) | irrigazione | risorse (naturali | idriche)
TRIAL_TOPIC:
  - tribunale | assise | giudic(e|i) | giuria | procura | procuratore | pm | gip | (imputat | indagat | condannat | assolt)<o> | avvocat(o|i) | querela | rinvio a giudizio
  - sentenza | verdetto | condanna | udienz(a|e) | requisitoria | custodia cautelare | estradizione
