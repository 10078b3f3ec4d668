summary:
  months:
    month: [enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, octubre, noviembre, diciembre]
  date_wordings:
    on_day: "el {day} de {month} de {year}"
    in_week: "en la semana del {day} de {month} de {year}"
    in_month: "en {month} de {year}"
    in_year: "en {year}"
