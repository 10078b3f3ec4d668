# What each language fills. Any class may stay empty. The features are explained in
# grammars/common/time/features.yaml; `needs_cue` marks an entry that is often something else.

# Names
MONTH: []                  # month
MONTH_ABBREVIATION: []     # month; without its full stop; read only beside a day or a year
WEEKDAY: []                # weekday
WEEKDAY_ABBREVIATION: []   # weekday; read only before a date
WEEKEND: []                # weekend
SEASON: []                 # season
HOLIDAY: []                # holiday
DAY_PART: []               # day_part: morning
DECADE_WORD: []            # decade: sixties
ERA: []                    # after a year; bc for BC
ERA_BEFORE: []             # before a year: AD
TIME_UNIT: []              # time_unit, unit_form; unit_size for fortnight

# Whole expressions
DAY_WORD: []               # time_unit=day and shift; perhaps time_count, day_part, hangs_on: yesterday, tonight
RELATIVE_PERIOD: []        # time_unit and shift: year-end, Vorjahr
TIME_REFERENCE: []         # time_ref: now, recently
LENGTH_WORD: []            # time_unit, and time_count or vague_count: day-long, jahrelang
FREQUENCY: []              # time_unit, or a named part: daily, Mondays
NOT_A_TIME: []             # false friends, which beat any expression that they overlap: Sunday Times

# Shifts and offsets, with shift; hangs_on=text where they count from an earlier date
SHIFT_BEFORE: []           # before a name or a unit: last, this, the following
SHIFT_AFTER: []            # after one: pasado, prochain
OFFSET_BEFORE: []          # before a length: hace, il y a
OFFSET_AFTER: []           # after one: ago, later
OFFSET_FROM: []            # between a length and a day: before, after
AHEAD_OR_WITHIN: []        # before a length that is an offset only in the future tense: in
WINDOW_BEFORE: []          # anchor_dir, if any: (the) past (two weeks), first
WINDOW_AFTER: []           # anchor_dir: (los dos años) siguientes
PERIOD_PART: []            # time_mod, if any: early, the end of
FINAL: []                  # the last of a series: (the) last (Monday of May)

# Lengths
ONE_UNIT: []               # a (week)
COUNT_WORD: []             # time_count: a couple of
VAGUE_COUNT: []            # several
HALF_A: []                 # half an (hour)
AND_A_HALF: []             # (an hour) and a half
HALF: []                   # (the first) half (of 2010)
QUANTITY_MOD: []           # time_mod, if any: about, more than
LENGTH_ADJECTIVE: []       # between a count and its unit: consecutive, working
LENGTH_AFTER: []           # (a three-year) period
LENGTH_JOINER: []          # (two hours) and (ten minutes)
EVERY: []                  # every, each
PER: []                    # per (day)
AGE_BEFORE: []             # aged
AGE_AFTER: []              # old

# The clock
CLOCK_NAME: []             # hour: noon
CLOCK_WORD: []             # after 18:25: hrs, Uhr
CLOCK_FRACTION: []         # minute or minutes_to, after an hour: y media
MERIDIEM: []               # meridiem
CLOCK_ARTICLE: []          # las
CLOCK_PREPOSITION: []      # shows 20.30 to be a time: at
CLOCK_APPROXIMATION: []    # time_mod: around
CLOCK_PART_LINK: []        # (six) in the (evening)
DAY_PART_LINK: []          # (el lunes) por la (tarde)
DAY_PART_LEAD: []          # shows a part of the day to be a time by itself: in (the morning)

# Small words
TIME_ARTICLE: []           # before units, seasons and shifts: the
DATE_ARTICLE: []           # before days and years, in languages that put one there: el, le
TIME_OF: []                # (5th) of (May)
DAY_LABEL: []              # (el) día (5)
MONTH_LABEL: []            # (the) month of (May)
YEAR_LABEL: []             # (the) year (2000)
DECADE_LABEL: []           # (los) años (60)
TIME_PREPOSITION: []       # may stand before a date; firm_cue if a number after it is nearly always one: since
AFTER_YEAR: []             # words that may follow a year but not a count: when, the
RANGE_WORD: ["-"]          # to
LIST_WORD: []              # and, or
ALTERNATIVE_WORD: []       # (two) or (three days)
BETWEEN: []

# Signs that a number is no date
MEASURE: ["% | ° | º | ºC | € | km | kg | m | cm | mm | MW | kW | mph"]   # after it, whatever stands before: metres
COUNTED: []                # after it, unless a firm cue stands before ("in 1944 soldiers landed"): soldiers
NUMBER_LABEL: ["$ | € | £ | # | § | № | Boeing | Airbus | ISO | Windows"]   # before it: flight

TENSE_WORD: []             # tense; only_adjacent, reports
