DAY_WORD:
  - with: {time_unit: day}
    words:
      - hoy | (el día | la jornada) de hoy: {shift: 0}
      - ayer | (el día | la jornada) de ayer: {shift: -1}
      - anoche: {shift: -1, day_part: NI}
      - anteayer | antier | antes de ayer: {shift: -1, time_count: 2}
      - ante(a)noche | antenoche: {shift: -1, time_count: 2, day_part: NI}
      - mañana | (el día | la jornada) de mañana: {shift: 1}
      - pasado mañana: {shift: 1, time_count: 2}
      - la víspera | la jornada anterior: {shift: -1, hangs_on: text}
      - el mismo día: {shift: 0, hangs_on: text}
RELATIVE_PERIOD:
  - with: {shift: 0}
    words:
      - (fin | final | finales | fines) de año: {time_unit: year, time_mod: END}
      - (principio | comienzo | inicio)(s) de año: {time_unit: year, time_mod: START}
      - mediados de año: {time_unit: year, time_mod: MID}
      - lo que va (de | del) año: {time_unit: year}
      - lo que va (de | del) mes: {time_unit: month}
TIME_REFERENCE:
  - with: {time_ref: present}
    words:
      - ahora (mismo) | actualmente | actual(es) | la actualidad | hoy (en) día | hoy por hoy | (este | estos) momento(s) | estos días
      - (de | por el | hasta el) momento | hasta la fecha | (el | del) presente | por ahora
  - with: {time_ref: past}
    words:
      - recientemente | reciente(s) | recién | últimamente | antaño | anteriormente | previamente
      - hace (poco | mucho | algún | un) tiempo | (no) hace (tiempo | poco | mucho)
      - (los) últimos tiempos | en su (momento | día) | aquel entonces | el otro día
  - with: {time_ref: future}
    words: [(el | un) futuro (próximo | cercano | inmediato) | futur(o|a)(s) | próximamente | en breve | dentro de poco | más adelante | en cualquier momento]
  - pronto: {time_ref: future, only_if_future: true}
THAT_TIME: [(ese | aquel) momento | (esos | aquellos) momentos | (esa | aquella) fecha]
FREQUENCY:
  - diariamente | a diario | diari(a|as|os): {time_unit: day}
  - semanalmente | semanal(es): {time_unit: week}
  - quincenalmente | quincenal(es): {time_unit: day, time_count: 15}
  - mensualmente | mensual(es): {time_unit: month}
  - trimestralmente | trimestral(es): {time_unit: quarter}
  - semestralmente | semestral(es): {time_unit: half_year}
  - anualmente | anual(es): {time_unit: year}
LENGTH_WORD:
  - un cuarto de hora: {time_unit: minute, time_count: 15}
  - tres cuartos de hora: {time_unit: minute, time_count: 45}
  - hora y media: {time_unit: minute, time_count: 90}
  - mes y medio: {time_unit: month, time_count: 1.5}
  - año y medio: {time_unit: month, time_count: 18}
  - un cuarto de siglo: {time_unit: year, time_count: 25}
  - todo el día | toda la jornada | un mismo día: {time_unit: day}
  - un mismo año: {time_unit: year}
  - varias jornadas: {time_unit: day, vague_count: true}
  - un (buen) rato | un ratito | todo el rato: {time_unit: minute, vague_count: true}
  - toda la semana: {time_unit: week}

SHIFT_BEFORE:
  - pasad(o|a): {shift: -1}
  - (este | esta) (mism(o|a)) | presente | actual: {shift: 0}
  - (este | esta) pasad(o|a): {shift: -1}
  - (este | esta) próxim(o|a) | próxim(o|a): {shift: 1}
  - (ese | esa | aquel | aquella) (mism(o|a)): {shift: 0, hangs_on: text}
  - siguiente: {shift: 1, hangs_on: text}
SHIFT_AFTER:
  - antepasad(o|a): {shift: -2}
  - pasad(o|a) | últim(o|a): {shift: -1}
  - en curso | corriente | actual: {shift: 0}
  - próxim(o|a) | que viene | entrante | venider(o|a): {shift: 1}
  - anterior | precedente | previ(o|a): {shift: -1, hangs_on: text}
  - siguiente | posterior: {shift: 1, hangs_on: text}
OFFSET_BEFORE:
  - hace (| ya | ahora): {shift: -1}
  - hacía: {shift: -1, hangs_on: sentence}
  - dentro de: {shift: 1}
OFFSET_AFTER:
  - atrás: {shift: -1}
  - más tarde: {shift: 1, hangs_on: text}
  - a partir de ahora: {shift: 1}
BARE_OFFSET:
  - antes: {shift: -1, hangs_on: text}
  - despu(é|e)s: {shift: 1, hangs_on: text}
OFFSET_FROM:
  - antes (de | del): {shift: -1}
  - (después | a partir) (de | del): {shift: 1}
AHEAD_OR_WITHIN: [en]
WINDOW_BEFORE:
  - (estos | estas) últim(o|a)s | últim(o|a)s | pasad(o|a)s: {anchor_dir: ENDING}
  - próxim(o|a)s: {anchor_dir: STARTING}
  - siguientes: {anchor_dir: STARTING, hangs_on: text}
  - primer(o|a)s
WINDOW_AFTER:
  - próxim(o|a)s | venider(o|a)s: {anchor_dir: STARTING}
  - pasad(o|a)s | recientes: {anchor_dir: BEFORE}
  - siguientes | posteriores: {anchor_dir: STARTING, hangs_on: text}
  - anteriores | precedentes | previ(o|a)s: {anchor_dir: ENDING, hangs_on: text}
PERIOD_PART:
  - (principio | comienzo | inicio)(s) (de | del) | primeros (de | del) | (los) primeros (días | meses) (de | del) | (las) primera(s) hora(s) (de | del): {time_mod: START}
  - (mediados | mitad) (de | del): {time_mod: MID}
  - (fin | final | finales | fines) (de | del) | (los) últimos días (de | del) | (las) última(s) hora(s) (de | del): {time_mod: END}
FINAL: [últim(o|a)]
LIKE_PERIOD: [(el mismo | mismo | igual | idéntico) (per(i|í)odo | trimestre | lapso)]
REPORTED_PERIOD: [(último) trimestre]

ONE_UNIT: [un | una | un solo | una sola]
SOME_DAY: [un día]
COUNT_WORD:
  - un par de: {time_count: 2}
  - with: {time_mod: APPROX}
    words:
      - una decena de: {time_count: 10}
      - una quincena de: {time_count: 15}
      - una veintena de: {time_count: 20}
      - una treintena de: {time_count: 30}
      - un centenar de: {time_count: 100}
VAGUE_COUNT:
  - (vari | algun | poc | much | tant | numeros | larg)(o|a)s | un(o|a)s (poc(o|a)s | cuant(o|a)s) | un(o|a)s
  - (decenas | cientos | miles | millones) de
HALF_A: [medi(o|a)]
AND_A_HALF: [y medi(o|a)]
HALF: [mitad]
QUANTITY_MOD:
  - un(o|a)s | (cerca | alrededor) de | aproximadamente: {time_mod: APPROX}
  - (poco | algo) más de | más de: {time_mod: MORE_THAN}
  - (poco | algo) menos de | menos de | casi: {time_mod: LESS_THAN}
  - al menos | por lo menos | como mínimo: {time_mod: EQUAL_OR_MORE}
  - como máximo | no más de: {time_mod: EQUAL_OR_LESS}
  - apenas | (tan) s(o|ó)lo | exactamente | justo
LENGTH_ADJECTIVE: [larg(o|a)(s)]
LENGTH_AFTER: [seguid(o|a)s | consecutiv(o|a)s | hábiles]
LENGTH_JOINER: [y]
EVERY: [cada | todos los | todas las]
