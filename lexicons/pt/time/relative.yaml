paradigms:
  # "De" and "em" join the word that follows.
  joined: ["", d, n]
  of: [de | do | da | dos | das]

DAY_WORD:
  - with: {time_unit: day}
    words:
      - hoje | dia de hoje: {shift: 0}
      - ontem | dia de ontem: {shift: -1}
      - anteontem | antes de ontem: {shift: -1, time_count: 2}
      - amanhã | dia de amanhã: {shift: 1}
      - depois de amanhã: {shift: 1, time_count: 2}
RELATIVE_PERIOD:
  - with: {shift: 0}
    words:
      - (fim | final) de ano: {time_unit: year, time_mod: END}
      - (todo o | acumulado do | ao longo do) ano | o ano (inteiro | todo): {time_unit: year}
TIME_REFERENCE:
  - with: {time_ref: present}
    words:
      - agora | a(c)tualmente | a(c)tua(l|is) | (na) a(c)tualidade | hoje em dia | dias de hoje | (neste | até o | até ao | de) momento
      - por enquanto | por ora | nesta altura
  - with: {time_ref: past}
    words:
      - recentemente | recente(s) | ultimamente | antigamente | anteriormente | (no | do | o) passado | há (pouco | muito | algum) tempo | há pouco
      - últimos tempos
  - with: {time_ref: future}
    words: [(o | no | do | um | num) futuro (próximo) | futur(a | as | os) | futuramente | a qualquer momento | data posterior | em breve | daqui a pouco]
THAT_TIME: [(naquele | nesse) momento | (naquela | nessa) (altura | data | ocasião) | (desde | até) então]
FREQUENCY:
  - diariamente | diári(a|as|os): {time_unit: day}
  - semanalmente | semana(l|is): {time_unit: week}
  - quinzenalmente | quinzena(l|is): {time_unit: day, time_count: 15}
  - mensalmente | mensa(l|is): {time_unit: month}
  - trimestralmente | trimestra(l|is): {time_unit: quarter}
  - semestralmente | semestra(l|is): {time_unit: half_year}
  - anualmente | anua(l|is): {time_unit: year}
LENGTH_WORD:
  - um quarto de hora: {time_unit: minute, time_count: 15}
  - hora e meia: {time_unit: minute, time_count: 90}
  - mês e meio: {time_unit: month, time_count: 1.5}
  - ano e meio: {time_unit: month, time_count: 18}
  - um quarto de século: {time_unit: year, time_count: 25}
  - todo o dia | o dia (todo | inteiro): {time_unit: day}
  - toda a semana: {time_unit: week}

SHIFT_BEFORE:
  - passad(o|a): {shift: -1}
  - (este | esta | deste | desta | neste | nesta) | corrente | presente: {shift: 0}
  - (nesta | neste | desta | deste) próxim(o|a) | próxim(o|a): {shift: 1}
  - <joined>(aquele | aquela) (mesm(o|a)) | <joined>(esse | essa) (mesm(o|a)) | (no | do) mesmo | (na | da) mesma: {shift: 0, hangs_on: text}
SHIFT_AFTER:
  - passad(o|a) | últim(o|a): {shift: -1}
  - retrasad(o|a): {shift: -2}
  - em curso | corrente | a(c)tual: {shift: 0}
  - próxim(o|a) | que vem: {shift: 1}
  - anterior | precedente: {shift: -1, hangs_on: text}
  - seguinte | posterior: {shift: 1, hangs_on: text}
OFFSET_BEFORE:
  - há (já) | faz: {shift: -1}
  - daqui a | dentro de: {shift: 1}
OFFSET_AFTER:
  - atr(á|a)s: {shift: -1}
  - mais tarde: {shift: 1, hangs_on: text}
BARE_OFFSET:
  - antes: {shift: -1, hangs_on: text}
  - depois: {shift: 1, hangs_on: text}
OFFSET_FROM:
  - antes <of>: {shift: -1}
  - (depois | a partir) <of> | após: {shift: 1}
AHEAD_OR_WITHIN: [em]
WINDOW_BEFORE:
  - últim(o|a)s | passad(o|a)s: {anchor_dir: ENDING}
  - próxim(o|a)s: {anchor_dir: STARTING}
  - primeir(o|a)s
WINDOW_AFTER:
  - vindour(o|a)s: {anchor_dir: STARTING}
  - passad(o|a)s | recentes: {anchor_dir: BEFORE}
  - seguintes | posteriores | subsequentes: {anchor_dir: STARTING, hangs_on: text}
  - anteriores | precedentes: {anchor_dir: ENDING, hangs_on: text}
PERIOD_PART:
  - (início | começo | princípio)(s) (<of>) | primeiros (dias | meses) <of> | primeiras horas <of>: {time_mod: START}
  - meados (<of>) | meio (do | da): {time_mod: MID}
  - (fim | final | finais | fins) (<of>) | últimos dias <of> | últimas horas <of>: {time_mod: END}
FINAL: [últim(o|a)]
LIKE_PERIOD: [(mesmo | igual) (período | trimestre) | período | (período | trimestre) (homólogo | correspondente | equivalente)]
REPORTED_PERIOD: [(último) trimestre | último período]

ONE_UNIT: [um | uma | um só | uma só | um único | uma única | num | numa]
SOME_DAY: [um dia | num dia]
COUNT_WORD:
  - um par de: {time_count: 2}
  - uma dezena de: {time_count: 10, time_mod: APPROX}
  - uma centena de: {time_count: 100, time_mod: APPROX}
VAGUE_COUNT:
  - (vári | pouc | muit | tant | divers | long)(o|a)s | alguns | algumas | uns | umas
  - (dezenas | centenas | milhares | milhões) de
HALF_A: [mei(o|a)]
AND_A_HALF: [e mei(o|a)]
HALF: [metade]
QUANTITY_MOD:
  - uns | umas | (cerca | perto | em torno) de | aproximadamente: {time_mod: APPROX}
  - (pouco) mais de: {time_mod: MORE_THAN}
  - (pouco) menos de | quase: {time_mod: LESS_THAN}
  - (pelo | ao) menos | no mínimo: {time_mod: EQUAL_OR_MORE}
  - no máximo: {time_mod: EQUAL_OR_LESS}
  - apenas | só | somente | exa(c)tamente | exatos
LENGTH_ADJECTIVE: [long(o|a)(s)]
LENGTH_AFTER: [úteis | seguid(o|a)s | consecutiv(o|a)s]
LENGTH_JOINER: ["(,) e"]
EVERY: [(a) cada | todos os | todas as]
