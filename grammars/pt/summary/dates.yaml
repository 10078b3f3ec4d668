summary:
  months:
    month: [janeiro, fevereiro, março, abril, maio, junho, julho, agosto, setembro, outubro, novembro, dezembro]
  days: {1: 1º}
  date_wordings:
    day: "{day} de {month} de {year}"
    on_day: "em {day} de {month} de {year}"
    in_week: "na semana de {day} de {month} de {year}"
    in_month: "em {month} de {year}"
    in_year: "em {year}"
