paradigms:
  # ragazzo, ragazza, ragazzi, ragazze
  o_a:
    - o | a: {plural: false}
    - i | e: {plural: true}
  # soldato, soldati
  o_i:
    - o: {plural: false}
    - i: {plural: true}
  # donna, donne
  a_e:
    - a: {plural: false}
    - e: {plural: true}
  # agente, agenti
  e_i:
    - e: {plural: false}
    - i: {plural: true}
  ista:
    - ista: {plural: false}
    - ist(i|e): {plural: true}
  tore:
    - t(ore|rice): {plural: false}
    - t(ori|rici): {plural: true}
  participle:
    - o | a | i | e: {participle: true}
  # Infinitives and futures tell of nothing that has happened, so they are left out.
  are_verb:
    - a | ano | ò | arono | ando: {participle: false}
    - at<participle>
  o: [o | a | i | e]
  di: [di | d' | del | dello | della | dell' | dei | degli | delle]
  a: [a | ad | al | allo | alla | all' | ai | agli | alle]
  da: [da | dal | dallo | dalla | dall' | dai | dagli | dalle]
  in: [in | nel | nello | nella | nell' | nei | negli | nelle]
  su: [su | sul | sullo | sulla | sull' | sui | sugli | sulle]
  # ventisei-enne
  age:
    - dec | undic | dodic | tredic | quattordic | quindic | sedic | diciassett | diciott | diciannov
    - vent(|un|idu|itre|iquattr|icinqu|isei|isett|ott|inov)
    - (trent | quarant | cinquant | sessant | settant | ottant | novant)(|un|adu|atre|aquattr|acinqu|asei|asett|ott|anov)
