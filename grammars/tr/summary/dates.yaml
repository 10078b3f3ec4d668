summary:
  months:
    month: [Ocak, Şubat, Mart, Nisan, Mayıs, Haziran, Temmuz, Ağustos, Eylül, Ekim, Kasım, Aralık]
  date_wordings:
    on_day: "{day} {month} {year} tarihinde"
    in_month: "{year} yılının {month} ayında"
    in_year: "{year} yılında"
  capitals: {i: İ}
