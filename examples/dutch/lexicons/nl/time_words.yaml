# What the CLDR lacks. lexicons/common/time/classes.yaml explains each class.

# Small words
TIME_ARTICLE: [de | het]
DATE_ARTICLE: [de]
TIME_OF: [van]
MONTH_LABEL: [(de) maand]
YEAR_LABEL: [jaar]
DECADE_LABEL: [jaren]
TIME_PREPOSITION:
  - in | sinds | vanaf | tot: {firm_cue: true}
  - van | uit | voor | na | tussen
RANGE_WORD: [tot (en met) | t/m]
BETWEEN: [tussen]

# Names
WEEKEND:
  - weekend | weekeinde: {weekend: true}
SEASON:
  - lente | voorjaar: {season: SP}
  - zomer: {season: SU}
  - herfst | najaar: {season: FA}
  - winter: {season: WI}
HOLIDAY:
  - nieuwjaar(sdag): {holiday: new_year}
  - goede vrijdag: {holiday: good_friday}
  - pasen | eerste paasdag: {holiday: easter_sunday}
  - koningsdag: {holiday: kings_day}
  - bevrijdingsdag: {holiday: liberation_day}
  - hemelvaart(sdag): {holiday: ascension}
  - pinksteren: {holiday: pentecost}
  - kerst(mis) | eerste kerstdag: {holiday: christmas}
  - oudejaarsavond: {holiday: new_years_eve}

# Dutch joins a day to its part: "maandagavond".
paradigms:
  part:
    - ochtend | morgen: {day_part: MO}
    - middag: {day_part: AF}
    - avond: {day_part: EV}
    - nacht: {day_part: NI}
WEEKDAY:
  - maandag<part>: {weekday: 1}
  - dinsdag<part>: {weekday: 2}
  - woensdag<part>: {weekday: 3}
  - donderdag<part>: {weekday: 4}
  - vrijdag<part>: {weekday: 5}
  - zaterdag<part>: {weekday: 6}
  - zondag<part>: {weekday: 7}
DAY_WORD:
  - with: {time_unit: day}
    words:
      - gister(en)<part>: {shift: -1}
      - van<part>: {shift: 0}
      - morgen<part>: {shift: 1}
      - de dag (ervoor | daarvoor): {shift: -1, hangs_on: text}
      - de dag (erna | daarna): {shift: 1, hangs_on: text}

# Shifts and offsets
SHIFT_BEFORE:
  - verleden: {shift: -1}
  - komend(e) | aanstaande: {shift: 1}
  - (daar | er)opvolgend(e): {shift: 1, hangs_on: text}
  - diezelfde | datzelfde: {shift: 0, hangs_on: text}
SHIFT_AFTER:
  - jongstleden | jl.: {shift: -1}
  - aanstaande | a.s.: {shift: 1}
OFFSET_AFTER:
  - eerder: {shift: -1, hangs_on: text}
  - later: {shift: 1, hangs_on: text}
  - vanaf nu: {shift: 1}
OFFSET_FROM:
  - voor: {shift: -1}
  - na | vanaf: {shift: 1}
WINDOW_BEFORE:
  - afgelopen | laatste: {anchor_dir: ENDING}
  - komende: {anchor_dir: STARTING}
PERIOD_PART:
  - (het) begin (van): {time_mod: START}
  - half | medio | midden: {time_mod: MID}
  - (het) eind(e) (van): {time_mod: END}
  - eerder | later
FINAL: [laatste]
TIME_REFERENCE:
  - momenteel | tegenwoordig: {time_ref: present}
  - onlangs | vroeger: {time_ref: past}
  - binnenkort: {time_ref: future}

# Lengths and sets
TIME_UNIT:
  - uren: {time_unit: hour, unit_form: many}
  - jaren: {time_unit: year, unit_form: many}
  - sec: {time_unit: second, needs_cue: true}
  - min: {time_unit: minute, needs_cue: true}
LENGTH_WORD:
  - (een) kwartier: {time_unit: minute, time_count: 15}
COUNT_WORD:
  - anderhalf | anderhalve: {time_count: 1.5}
VAGUE_COUNT: [een paar | enkele | enige | meerdere]
HALF_A: [(een) (half | halve) | ½]
QUANTITY_MOD:
  - ongeveer | zo'n: {time_mod: APPROX}
  - ruim | meer dan: {time_mod: MORE_THAN}
  - bijna | minder dan: {time_mod: LESS_THAN}
LENGTH_JOINER: [en]
EVERY: [elk(e) | ieder(e)]
PER: [per]
FREQUENCY:
  - dagelijks(e): {time_unit: day}
  - wekelijks(e): {time_unit: week}
  - maandelijks(e): {time_unit: month}
  - driemaandelijks(e): {time_unit: month, time_count: 3}
  - jaarlijks(e): {time_unit: year}
AGE_AFTER: [oud]

# The clock
CLOCK_WORD: [uur]
CLOCK_PREPOSITION: [om | rond | omstreeks]

# Whether "maandag" lies back or ahead
TENSE_WORD:
  - was | waren | werd(en) | had(den) | zei(den): {tense: past}
  - zal | zullen | ga(at | an) | ga | wordt | worden | begint | komt: {tense: future}
