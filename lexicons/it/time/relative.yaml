DAY_WORD:
  - with: {time_unit: day}
    words:
      - oggi | quest'oggi | (la) giornata (di oggi | odierna): {shift: 0}
      - stamattina | stamani | stamane: {shift: 0, day_part: MO}
      - stasera: {shift: 0, day_part: EV}
      - stanotte: {shift: 0, day_part: NI}
      - ieri | (la) giornata di ieri: {shift: -1}
      - domani | (la) giornata di domani: {shift: 1}
      - domattina: {shift: 1, day_part: MO}
      - l'altro ieri | l'altroieri | ieri l'altro | avantieri: {shift: -1, time_count: 2}
      - dopodomani: {shift: 1, time_count: 2}
      - (l') indomani | il giorno dopo: {shift: 1, hangs_on: text}
      - il giorno prima: {shift: -1, hangs_on: text}
      - la sera prima: {shift: -1, hangs_on: text, day_part: EV}
      - la mattina dopo | il mattino dopo: {shift: 1, hangs_on: text, day_part: MO}
RELATIVE_PERIOD:
  - with: {shift: 0}
    words:
      - fine (d') anno: {time_unit: year, time_mod: END}
      - inizio (d') anno: {time_unit: year, time_mod: START}
      - fine mese: {time_unit: month, time_mod: END}
      - inizio mese: {time_unit: month, time_mod: START}
      - metà settimana: {time_unit: week, time_mod: MID}
      - inizio settimana: {time_unit: week, time_mod: START}
      - in settimana: {time_unit: week}
TIME_REFERENCE:
  - with: {time_ref: present}
    words:
      - adesso | attualmente | attual(e|i) | oggigiorno | al giorno d'oggi | (al | per il | in questo) momento | per ora
      - (ad | a tutt') oggi | ancora oggi | in questi giorni | in queste ore | tuttora
  - with: {time_ref: past}
    words: [recentemente | recent(e|i) | di recente | ultimamente | (in | il | nel) passato | (poco | molto | qualche) tempo fa | tempo fa | poco fa | negli ultimi tempi]
  - with: {time_ref: future}
    words: [(in | il | nel) (prossimo) futuro | prossimamente | a breve | (tra | fra) poco | data da destinarsi, {presto: {only_if_future: true}}]
FREQUENCY:
  - quotidianamente | giornalmente | giornalier(o|a|i|e): {time_unit: day}
  - settimanalmente | settimanali: {time_unit: week}
  - mensilmente | mensil(e|i): {time_unit: month}
  - trimestral(e|i): {time_unit: quarter}
  - semestral(e|i): {time_unit: half_year}
  - annualmente | annual(e|i) | annu(o|a|i|e): {time_unit: year}
  - tutti i sabati: {weekday: 6}
  - tutte le domeniche: {weekday: 7}
  - tutte le mattine: {day_part: MO}
  - tutte le sere: {day_part: EV}
  - tutte le notti: {day_part: NI}
LENGTH_WORD:
  - un quarto d'ora: {time_unit: minute, time_count: 15}
  - tre quarti d'ora: {time_unit: minute, time_count: 45}
  - ventiquattr'ore: {time_unit: hour, time_count: 24}
  - quarantott'ore: {time_unit: hour, time_count: 48}
  - (una) mezzora: {time_unit: minute, time_count: 30}
  - un quarto di secolo: {time_unit: year, time_count: 25}
  - tutto il giorno | tutta la giornata: {time_unit: day}
  - tutta la settimana: {time_unit: week}
  - tutto l'anno: {time_unit: year}

SHIFT_BEFORE:
  - scors(o|a): {shift: -1}
  - quest(o|a|') | corrente: {shift: 0}
  - prossim(o|a): {shift: 1}
  - quel | quell(o|a|') | (quello | quella) stess(o|a) | stess(o|a): {shift: 0, hangs_on: text}
SHIFT_AFTER:
  - scors(o|a|i) | passat(o|a) | u.s.: {shift: -1}
  - in corso | corrente: {shift: 0}
  - prossim(o|a|i) | ventur(o|a) | p.v.: {shift: 1}
  - precedente: {shift: -1, hangs_on: text}
  - successiv(o|a) | seguente: {shift: 1, hangs_on: text}
OFFSET_AFTER:
  - fa | or sono | orsono | addietro: {shift: -1}
  - più tardi: {shift: 1, hangs_on: text}
BARE_OFFSET:
  - prima: {shift: -1, hangs_on: text}
  - dopo: {shift: 1, hangs_on: text}
OFFSET_FROM:
  - prima (di | del | dell'): {shift: -1}
  - dopo: {shift: 1}
WINDOW_BEFORE:
  - ultim(i|e) | scors(i|e): {anchor_dir: ENDING}
  - prossim(i|e): {anchor_dir: STARTING}
  - successiv(i|e): {anchor_dir: STARTING, hangs_on: text}
  - precedenti: {anchor_dir: ENDING, hangs_on: text}
  - prim(i|e)
WINDOW_AFTER:
  - a venire: {anchor_dir: STARTING}
  - scors(i|e) | passat(i|e): {anchor_dir: BEFORE}
  - successiv(i|e) | seguenti: {anchor_dir: STARTING, hangs_on: text}
  - precedenti: {anchor_dir: ENDING, hangs_on: text}
PERIOD_PART:
  - (l') inizio (di | del | dell' | della | dello | degli) | inizio | (i) primi (giorni | mesi) (di | del) | (i) primi (di | del) | inizi (di | del | dell' | degli) | (le) prime ore (di | del | della): {time_mod: START}
  - (la) metà (di | del | dell' | della | dello | degli) | metà: {time_mod: MID}
  - (la) fine (di | del | dell' | della | dello | degli) | fine: {time_mod: END}
FINAL: [ultim(o|a)]

ONE_UNIT: [un | uno | una | un' | un solo | una sola | un altro | un'altra]
COUNT_WORD:
  - un paio (di | d'): {time_count: 2}
  - with: {time_mod: APPROX}
    words:
      - una decina (di | d'): {time_count: 10}
      - una dozzina (di | d'): {time_count: 12}
      - una quindicina (di | d'): {time_count: 15}
      - una ventina (di | d'): {time_count: 20}
      - una trentina (di | d'): {time_count: 30}
      - una quarantina (di | d'): {time_count: 40}
      - una cinquantina (di | d'): {time_count: 50}
      - un centinaio (di | d'): {time_count: 100}
VAGUE_COUNT:
  - alcun(i|e) | divers(i|e) | poch(i|e) | molt(i|e) | parecchi(e) | var(i|ie) | tant(i|e) | numeros(i|e) | svariat(i|e)
  - (decine | centinaia | migliaia | milioni) (di | d')
HALF_A: [(un | una) mezz(o|a|') | mezz(o|a|')]
AND_A_HALF: [e mezz(o|a)]
HALF: [metà]
QUANTITY_MOD:
  - circa | all'incirca: {time_mod: APPROX}
  - (poco) più di | oltre: {time_mod: MORE_THAN}
  - (poco) meno di | quasi: {time_mod: LESS_THAN}
  - almeno: {time_mod: EQUAL_OR_MORE}
  - al massimo: {time_mod: EQUAL_OR_LESS}
  - appena | solo | soli | soltanto | esattamente | ben
LENGTH_ADJECTIVE: [lungh(i|e) | inter(o|a|i|e)]
LENGTH_JOINER: [e]
EVERY: [ogni | tutti (i | gli) | tutte le]
THAT_TIME: [(all' | a quell') epoca | in quel (momento | periodo) | a quel tempo]
