DAY_WORD:
  - with: {time_unit: day}
    words:
      - today: {shift: 0}
      - tonight: {shift: 0, day_part: NI}
      - yesterday: {shift: -1}
      - tomorrow: {shift: 1}
      - the day before yesterday: {shift: -1, time_count: 2}
      - the day after tomorrow: {shift: 1, time_count: 2}
RELATIVE_PERIOD:
  - year-end | yearend | year end | year's end: {time_unit: year, shift: 0, time_mod: END}
  - month-end | month's end: {time_unit: month, shift: 0, time_mod: END}
  - week's end: {time_unit: week, shift: 0, time_mod: END}
  - midyear: {time_unit: year, shift: 0, time_mod: MID}
  - midweek: {time_unit: week, shift: 0, time_mod: MID}
  - (full | fiscal | financial) year: {time_unit: year, shift: 0}
TIME_REFERENCE:
  - with: {time_ref: present}
    words:
      - (right) now | nowadays | currently | current | presently | at present | the present | (present | modern)(-| )day | to date
      - these days | the time being
  - with: {time_ref: past}
    words: [recently | recent | lately | the past | the recent past | long ago | some time ago | a (long time | while) ago]
  - with: {time_ref: future}
    words: [the future | the (near | foreseeable | distant) future | a later (date | time)]
FREQUENCY:
  - hourly: {time_unit: hour}
  - daily: {time_unit: day, case: lower}
  - nightly: {day_part: NI, case: lower}
  - weekly: {time_unit: week, case: lower}
  - fortnightly: {time_unit: week, time_count: 2}
  - monthly: {time_unit: month, case: lower}
  - quarterly: {time_unit: quarter}
  - semi(-)annual(ly) | half-yearly: {time_unit: half_year}
  - annual(ly) | yearly | per annum: {time_unit: year}
  - biennial(ly): {time_unit: year, time_count: 2}
  - mondays: {weekday: 1}
  - tuesdays: {weekday: 2}
  - wednesdays: {weekday: 3}
  - thursdays: {weekday: 4}
  - fridays: {weekday: 5}
  - saturdays: {weekday: 6}
  - sundays: {weekday: 7}
  - weekends: {weekend: true}
  - mornings: {day_part: MO}
  - afternoons: {day_part: AF}
  - evenings: {day_part: EV}
DAY_PARTS:
  - mornings: {day_part: MO}
  - afternoons: {day_part: AF}
  - evenings: {day_part: EV}
  - nights: {day_part: NI}
LENGTH_WORD:
  - hour(-)long: {time_unit: hour}
  - day(-)long | all day: {time_unit: day}
  - week(-)long: {time_unit: week}
  - month(-)long: {time_unit: month}
  - year(-)long: {time_unit: year}
  - decades(-)long: {time_unit: decade, vague_count: true}
  - decade-long: {time_unit: decade}
  - hourslong: {time_unit: hour, vague_count: true}
  - dayslong: {time_unit: day, vague_count: true}
  - weekslong: {time_unit: week, vague_count: true}
  - monthslong: {time_unit: month, vague_count: true}
  - yearslong: {time_unit: year, vague_count: true}
  - (a) quarter(-)century | a quarter of a century: {time_unit: year, time_count: 25}
  - a quarter of an hour: {time_unit: minute, time_count: 15}

SHIFT_BEFORE:
  - last | this past: {shift: -1}
  - this | current | present: {shift: 0}
  - next | (this) coming | upcoming: {shift: 1}
  - with: {hangs_on: text}
    words:
      - previous | preceding | prior: {shift: -1}
      - that same | same | that very: {shift: 0}
      - that: {shift: 0, needs_cue: true}
      - following | the next | ensuing | subsequent: {shift: 1}
OFFSET_AFTER:
  - ago | back: {shift: -1}
  - from (now | today) | hence | ' time: {shift: 1}
  - earlier | previously | beforehand: {shift: -1, hangs_on: text}
  - later | afterward(s) | thereafter: {shift: 1, hangs_on: text}
OFFSET_FROM:
  - before | prior to: {shift: -1}
  - after: {shift: 1}
AHEAD_OR_WITHIN: [in]
WINDOW_BEFORE:
  - past | last: {anchor_dir: ENDING}
  - recent: {anchor_dir: BEFORE}
  - next | coming: {anchor_dir: STARTING}
  - previous | preceding | prior: {anchor_dir: ENDING, hangs_on: text}
  - following | ensuing | subsequent: {anchor_dir: STARTING, hangs_on: text}
  - first | final | early | opening
WINDOW_AFTER:
  - ahead | to come: {anchor_dir: AFTER}
PERIOD_PART:
  - (the) early | early (in | on) | (the) (beginning | start) of | the early (part | days) of: {time_mod: START}
  - (the) mid(-) | (the) middle of: {time_mod: MID}
  - (the) late | late (in | on) | (the) end of | the (close | latter part) of | end-: {time_mod: END}
  - earlier | later | (earlier | later) in | the rest of | the remainder of
FINAL: [last | final | latter]

ONE_UNIT: [a | an | another | a single]
COUNT_WORD:
  - (a) couple (of): {time_count: 2}
VAGUE_COUNT:
  - (a) few | several | many | some | numerous | a number of | a matter of
  - (dozens | hundreds | thousands | millions) of | (a few | several) (dozen | hundred | thousand)
HALF_A: [half (a | an) | (a) half]
AND_A_HALF: [and a half]
HALF: [half | -half]
QUANTITY_MOD:
  - about | around | roughly | approximately | some | an estimated: {time_mod: APPROX}
  - more than | (just | a little) over | longer than | a little more than: {time_mod: MORE_THAN}
  - less than | fewer than | nearly | almost | just under | close to: {time_mod: LESS_THAN}
  - at least | no less than: {time_mod: EQUAL_OR_MORE}
  - up to | at most | no more than | as (long | much) as: {time_mod: EQUAL_OR_LESS}
  - just | only | exactly | barely | a mere
LENGTH_ADJECTIVE:
  - more | consecutive | straight | successive | full | whole | long | short | additional | extra | further
  - business | working | trading | calendar | difficult | hard | brutal | bloody | terrible | happy | wonderful | tense
LENGTH_AFTER: [period | -long | or so]
LENGTH_JOINER: [and, ","]
EVERY: [every | each]
PER: [per | (once | twice) (a | an)]
AGE_BEFORE: [aged | (age | ages) of | age | turned | turning]
AGE_AFTER: [(-)old(s) | of age | older | younger | (his | her) (junior | senior)]
BARE_OFFSET:
  - before | prior | previous: {shift: -1, hangs_on: text}
  - after | following: {shift: 1, hangs_on: text}
