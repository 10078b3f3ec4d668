DAY_WORD:
  - with: {time_unit: day}
    words:
      - aujourd'hui: {shift: 0}
      - hier: {shift: -1}
      - demain: {shift: 1}
      - avant-hier: {shift: -1, time_count: 2}
      - après-demain: {shift: 1, time_count: 2}
      - la veille: {shift: -1, hangs_on: text}
      - l'avant-veille: {shift: -1, time_count: 2, hangs_on: text}
      - (le | au) lendemain: {shift: 1, hangs_on: text}
      - le surlendemain: {shift: 1, time_count: 2, hangs_on: text}
      - le jour même | ce jour-là: {shift: 0, hangs_on: text}
      - le soir même | ce soir-là: {shift: 0, hangs_on: text, day_part: EV}
      - le matin même | ce matin-là: {shift: 0, hangs_on: text, day_part: MO}
      - cette nuit-là: {shift: 0, hangs_on: text, day_part: NI}
RELATIVE_PERIOD:
  - with: {shift: 0}
    words:
      - fin d'année: {time_unit: year, time_mod: END}
      - début d'année: {time_unit: year, time_mod: START}
      - fin de semaine: {time_unit: week, time_mod: END}
      - milieu de semaine: {time_unit: week, time_mod: MID}
      - début de semaine: {time_unit: week, time_mod: START}
      - ce mois-ci: {time_unit: month}
      - l'année qui a suivi: {time_unit: year, shift: 1, hangs_on: text}
      - cette année-là: {time_unit: year, hangs_on: text}
      - ce mois-là: {time_unit: month, hangs_on: text}
      - cette semaine-là: {time_unit: week, hangs_on: text}
TIME_REFERENCE:
  - with: {time_ref: present}
    words:
      - maintenant | actuellement | actuel(le)(s) | désormais | à présent | de nos jours | en ce moment | ces jours-ci
      - pour (l'instant | le moment | l'heure) | à l'heure actuelle | à ce jour | aujourd'hui encore | encore aujourd'hui
  - with: {time_ref: past}
    words: [récemment | récent(e)(s) | dernièrement | le passé | autrefois | jadis | naguère | il y a (longtemps | peu | quelque temps) | ces derniers temps]
  - with: {time_ref: future}
    words: [l'avenir | (un | son | leur | notre) avenir | le futur | un (avenir | futur) proche | prochainement | une date ultérieure, {bientôt: {only_if_future: true}}]
FREQUENCY:
  - quotidiennement | quotidienne(s) | journali(er|ère)(s): {time_unit: day}
  - hebdomadairement | hebdomadaires: {time_unit: week}
  - mensuel(le)(s) | mensuellement: {time_unit: month}
  - trimestriel(le)(s): {time_unit: quarter}
  - semestriel(le)(s): {time_unit: half_year}
  - annuel(le)(s) | annuellement: {time_unit: year}
  - chaque été | tous les étés | (les) mois d'été: {season: SU}
  - tous les lundis | les lundis: {weekday: 1}
  - tous les mardis | les mardis: {weekday: 2}
  - tous les mercredis | les mercredis: {weekday: 3}
  - tous les jeudis | les jeudis: {weekday: 4}
  - tous les vendredis | les vendredis: {weekday: 5}
  - tous les samedis | les samedis: {weekday: 6}
  - tous les dimanches | les dimanches: {weekday: 7}
  - (tous) les week(-)ends: {weekend: true}
  - tous les matins: {day_part: MO}
  - tous les soirs: {day_part: EV}
  - toutes les nuits: {day_part: NI}
LENGTH_WORD:
  - un quart d'heure: {time_unit: minute, time_count: 15}
  - trois quarts d'heure: {time_unit: minute, time_count: 45}
  - un quart de siècle: {time_unit: year, time_count: 25}
  - toute la journée: {time_unit: day}
  - toute la semaine: {time_unit: week}
  - toute l'année: {time_unit: year}
  - 24 h: {time_unit: hour, time_count: 24}
  - 48 h: {time_unit: hour, time_count: 48}
  - 72 h: {time_unit: hour, time_count: 72}

SHIFT_BEFORE:
  - ce | cet | cette: {shift: 0}
  - prochain(e): {shift: 1}
  - (ce | cette) même | même: {shift: 0, hangs_on: text}
SHIFT_AFTER:
  - derni(er|ère)(s) | passé(e) | écoulé(e): {shift: -1}
  - -ci | en cours: {shift: 0}
  - prochain(e)(s) | à venir: {shift: 1}
  - précédent(e) | d'avant: {shift: -1, hangs_on: text}
  - suivant(e) | d'après: {shift: 1, hangs_on: text}
OFFSET_BEFORE:
  - il y a (maintenant | déjà | tout juste) | il y a | voilà | voici: {shift: -1}
  - d'ici (à): {shift: 1}
OFFSET_AFTER:
  - plus tôt | auparavant: {shift: -1, hangs_on: text}
  - plus tard: {shift: 1, hangs_on: text}
BARE_OFFSET:
  - avant: {shift: -1, hangs_on: text}
  - après: {shift: 1, hangs_on: text}
OFFSET_FROM:
  - avant: {shift: -1}
  - après: {shift: 1}
WINDOW_BEFORE:
  - derni(ers|ères): {anchor_dir: ENDING}
  - prochain(e)s: {anchor_dir: STARTING}
  - premi(ers|ères)
WINDOW_AFTER:
  - à venir | qui viennent: {anchor_dir: STARTING}
  - écoulé(e)s | passé(e)s: {anchor_dir: ENDING}
  - suivant(e)s | qui ont suivi: {anchor_dir: STARTING, hangs_on: text}
  - précédent(e)s: {anchor_dir: ENDING, hangs_on: text}
PERIOD_PART:
  - (le) (tout) début (de | d' | du | des) | début | tôt: {time_mod: START}
  - (la) mi- | (le) milieu (de | d' | du | des): {time_mod: MID}
  - (la) (toute) fin (de | d' | du | des) | (la) fin | tard: {time_mod: END}
  - courant | le courant (de | du) | plus (tôt | tard) (dans) | le reste (de | du)
FINAL: [derni(er|ère)]

ONE_UNIT: [un | une | un seul | une seule]
COUNT_WORD:
  - with: {time_mod: APPROX}
    words:
      - une huitaine (de | d'): {time_count: 8}
      - une dizaine (de | d'): {time_count: 10}
      - une douzaine (de | d'): {time_count: 12}
      - une quinzaine (de | d'): {time_count: 15}
      - une vingtaine (de | d'): {time_count: 20}
      - une trentaine (de | d'): {time_count: 30}
      - une quarantaine (de | d'): {time_count: 40}
      - une cinquantaine (de | d'): {time_count: 50}
      - une soixantaine (de | d'): {time_count: 60}
      - une centaine (de | d'): {time_count: 100}
VAGUE_COUNT:
  - quelques | plusieurs | de (nombreux | nombreuses | longs | longues) | peu (de | d')
  - (des | plusieurs | quelques) (dizaines | centaines | milliers | millions) (de | d')
HALF_A: [(un | une) demi]
AND_A_HALF: [et demi(e)]
HALF: [moitié]
QUANTITY_MOD:
  - environ | quelque | à peu près | approximativement: {time_mod: APPROX}
  - (un peu) plus (de | d'): {time_mod: MORE_THAN}
  - (un peu) moins (de | d') | près (de | d') | presque | bientôt: {time_mod: LESS_THAN}
  - au moins: {time_mod: EQUAL_OR_MORE}
  - au maximum: {time_mod: EQUAL_OR_LESS}
  - à peine | seulement | exactement
LENGTH_ADJECTIVE: [long(ue)s | bon(ne)(s) | petit(e)(s) | autres]
LENGTH_JOINER: [et]
EVERY: [chaque | tous les | toutes les]
PER: [par]
THAT_TIME: [à (l' | cette) époque | à ce moment-là]
