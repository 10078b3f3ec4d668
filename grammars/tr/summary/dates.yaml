summary:
  months:
    month: [Ocak, Şubat, Mart, Nisan, Mayıs, Haziran, Temmuz, Ağustos, Eylül, Ekim, Kasım, Aralık]
  date_wordings:
    on_day: "{day} {month} {year} tarihinde"
    on_morning: "{day} {month} {year} sabahı"
    on_evening: "{day} {month} {year} akşamı"
    on_night: "{day} {month} {year} gecesi"
    in_month: "{year} yılının {month} ayında"
    in_year: "{year} yılında"
  capitals: {i: İ}
