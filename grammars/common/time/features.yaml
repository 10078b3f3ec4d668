time:
  usual_tense: past   # for a clause without a TENSE match
  month_first: []     # the languages and regions, each named in full, that read 03/04 as March 4

# What a TIMEX match may carry. The normaliser reads nothing else.
features:
  timex_type: [date, duration, set]   # date by default; a date with a time of day is output as `time`
  time_ref: [past, present, future]   # "recently", "now", "soon"
  time_mod: [START, MID, END, APPROX, MORE_THAN, LESS_THAN, EQUAL_OR_MORE, EQUAL_OR_LESS]

  # Named parts of a date. Those that are missing come from the anchor.
  millennium: number      # the ordinal
  century: number         # the ordinal: 20 for the 1900s
  decade: number          # its first year: 1960, or 60
  year: number
  short_year: number      # 97
  bc: flag
  other_calendar: flag    # not Gregorian, so it gets no value
  half_year: number
  quarter: number
  season: [SP, SU, FA, WI]
  month: number
  week: number            # of the ISO year
  holiday: {keys_of: holidays}
  day: number
  weekday: number         # Monday is 1
  weekend: flag
  nth: number             # which such weekday, weekend or else week of the month; -1 is the last
  day_or_month: number    # 03 in 03/04/2010
  month_or_day: number    # 04

  # The time of day.
  day_part: [MO, MI, AF, EV, NI, DT]
  hour: number
  minute: number
  second: number
  minutes_to: number      # "ten to six"
  clock_decimal: number   # 20.30, where that is one numeral
  clock_digits: number    # 2030
  meridiem: [am, pm]
  utc_offset: number      # in hours

  # A length, or a distance from the anchor. Captures named `term` add to it ("and 30 minutes"),
  # and one named `base` replaces the anchor ("before last Monday").
  time_unit: [second, minute, hour, day, week, month, quarter, half_year, year, decade, century, millennium]
  time_count: number      # 1 by default
  unit_size: number       # a fortnight is 2 weeks
  vague_count: flag
  shift: number           # -1 back, 0 this, 1 ahead. With no unit it picks the last, this or next "Monday".
  hangs_on: [article, text, sentence]   # the article's date (default); the closest earlier date in the text; one in the sentence, or else the article's
  anchor_dir: [STARTING, ENDING, BEFORE, AFTER]   # how a duration lies to its anchor
  like_period: flag       # "a year earlier": if a quarter is under discussion, the same quarter
  latest_period: flag     # "the latest quarter": the one under discussion, or else the last that is over
  date_if_future: flag    # "in two weeks": a duration, unless the clause is in the future
  only_if_future: flag    # "soon": no expression at all, unless the clause is in the future
  same_time: flag         # "at that time": the date just named, and no expression if there is none
  aside: flag             # "the 1996 law": a history does not go on from it
  doubtful_year: flag     # "in 218": a year only if the text is about years near it

  # For TENSE and TIME_LINK.
  tense: [past, future]   # a TENSE match without one says that its clause has neither
  only_adjacent: flag     # counts only directly before the expression: "since"
  verb_last: flag         # ends its clause, so it says nothing of an expression after it
  loosens: flag           # directly after the expression, takes it out of its verb's reach: "Monday's ruling"
  reports: flag           # "said" dates itself, and only hints at the time of what was said
  time_link: [range, list]

  # For lexicons and grammars only.
  needs_cue: flag         # is often something else ("May", "fall"), so it needs a sign of time beside it
  firm_cue: flag
  unit_form: [one, many]  # left out where singular and plural are spelt alike
