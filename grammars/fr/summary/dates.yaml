summary:
  months:
    month: [janvier, février, mars, avril, mai, juin, juillet, août, septembre, octobre, novembre, décembre]
  days: {1: 1er}
  date_wordings:
    on_day: "le {day} {month} {year}"
    of_day: "du {day} {month} {year}"
    to_day: "au {day} {month} {year}"
    in_week: "la semaine du {day} {month} {year}"
    in_month: "en {month} {year}"
    in_year: "en {year}"
