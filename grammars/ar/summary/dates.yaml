summary:
  months:
    month: [يناير, فبراير, مارس, أبريل, مايو, يونيو, يوليو, أغسطس, سبتمبر, أكتوبر, نوفمبر, ديسمبر]
  date_wordings:
    on_day: "يوم {day} {month} {year}"
    in_month: "في {month} {year}"
    in_year: "عام {year}"
