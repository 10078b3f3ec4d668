summary:
  months:
    month: [Januar, Februar, März, April, Mai, Juni, Juli, August, September, Oktober, November, Dezember]
  date_wordings:
    day: "{day}. {month} {year}"
    the_day: "dem {day}. {month} {year}"
    on_day: "am {day}. {month} {year}"
    in_week: "in der Woche vom {day}. {month} {year}"
    in_month: "im {month} {year}"
    in_year: "im Jahr {year}"
    month: "{month} {year}"
