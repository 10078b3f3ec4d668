summary:
  months:
    month: [January, February, March, April, May, June, July, August, September, October, November, December]
  date_wordings:
    day: "{month} {day}, {year},"
    on_day: "on {month} {day}, {year},"
    the_day: "the {month} {day}"
    on_night: "on the night of {month} {day}, {year},"
    week: "the week of {month} {day}, {year},"
    in_week: "in the week of {month} {day}, {year},"
    month: "{month} {year}"
    in_month: "in {month} {year}"
    year: "{year}"
    in_year: "in {year}"
    the_month: "the {month} {year}"
    the_year: "the {year}"
