# With a capital, three of the months are given names too.
MONTH:
  - январ(ь|я|ю|ем|е): {month: 1}
  - феврал(ь|я|ю|ем|е): {month: 2}
  - март(|а|у|ом|е): {month: 3, case: lower}
  - Март(|а|у|ом|е): {month: 3, needs_cue: true}
  - апрел(ь|я|ю|ем|е): {month: 4}
  - ма(й|я|ю|ем|е): {month: 5, case: lower}
  - Ма(й|я|ю|ем|е): {month: 5, needs_cue: true}
  - июн(ь|я|ю|ем|е): {month: 6}
  - июл(ь|я|ю|ем|е): {month: 7}
  - август(|а|у|ом|е): {month: 8, case: lower}
  - Август(|а|у|ом|е): {month: 8, needs_cue: true}
  - сентябр(ь|я|ю|ем|е): {month: 9}
  - октябр(ь|я|ю|ем|е): {month: 10}
  - ноябр(ь|я|ю|ем|е): {month: 11}
  - декабр(ь|я|ю|ем|е): {month: 12}
MONTH_ABBREVIATION:
  - янв: {month: 1}
  - фев | февр: {month: 2}
  - апр: {month: 4}
  - авг: {month: 8}
  - сен | сент: {month: 9}
  - окт: {month: 10}
  - ноя | нояб: {month: 11}
  - дек: {month: 12}
WEEKDAY:
  - понедельник(|а|у|ом|е): {weekday: 1}
  - вторник(|а|у|ом|е): {weekday: 2}
  - среду: {weekday: 3}
  - сред(а|ы|е|ой): {weekday: 3, needs_cue: true}
  - четверг(|а|у|ом|е): {weekday: 4}
  - пятниц(а|ы|е|у|ей): {weekday: 5}
  - суббот(а|ы|е|у|ой): {weekday: 6}
  - воскресень(е|я|ю|ем): {weekday: 7}
WEEKEND:
  - выходны(е|х) (дн(и|ей)) | уик(-)(е|э)нд(|а|у|е): {weekend: true}
SEASON:
  - весн(а|ы|е|у|ой): {season: SP}
  - лет(о|а|у|ом): {season: SU}
  - осен(ь|и|ью): {season: FA}
  - зим(а|ы|е|у|ой): {season: WI}
DAY_PART:
  - утр(о|а|у|ом) | (рано | ранним) утром | на рассвете: {day_part: MO}
  - днём | после (полудня | обеда) | во второй половине дня: {day_part: AF}
  - вечер(|а|у|ом) | (поздно | поздним) вечером: {day_part: EV}
  - ноч(ь|и|ью) | (поздно | поздней | глубокой) ночью: {day_part: NI}
# After an hour: "в шесть утра"
CLOCK_DAY_PART:
  - утра: {day_part: MO}
  - дня | пополудни: {day_part: AF}
  - вечера: {day_part: EV}
  - ночи: {day_part: NI}
# Christmas is left out: it is 7 January or 25 December, according to whose it is.
HOLIDAY:
  - Нов(ый|ого|ому|ым) год(|а|у|ом): {holiday: new_year}
  - новогодн(яя|юю|ей) ноч(ь|и|ью): {holiday: new_years_eve, day_part: NI}
  - православн(ое|ого|ому) Рождеств(о|а|у): {holiday: orthodox_christmas}
  - католическ(ое|ого|ому) Рождеств(о|а|у): {holiday: christmas}
  - <день> святого Валентина: {holiday: valentine}
  - <день> защитника Отечества: {holiday: defenders_day}
  - Международн(ый|ого|ому) женск(ий|ого|ому) <день>: {holiday: womens_day}
  - Пасх(а|и|е|у|ой): {holiday: orthodox_easter}
  - католическ(ая|ой|ую) Пасх(а|и|е|у): {holiday: easter_sunday}
  - Первома(й|я|ю): {holiday: may_day}
  - <день> Победы: {holiday: victory_day}
  - <день> России: {holiday: russia_day}
  - <день> знаний: {holiday: knowledge_day}
  - Хэллоуин(|а|у) | Хеллоуин(|а|у): {holiday: halloween}
  - <день> народного единства: {holiday: unity_day}
  - <день> благодарения: {holiday: us_thanksgiving}
DECADE_WORD:
  - двадцаты(е|х|м): {decade: 20}
  - тридцаты(е|х|м): {decade: 30}
  - сороковы(е|х|м): {decade: 40}
  - пятидесяты(е|х|м): {decade: 50}
  - шестидесяты(е|х|м): {decade: 60}
  - семидесяты(е|х|м): {decade: 70}
  - восьмидесяты(е|х|м): {decade: 80}
  - девяносты(е|х|м): {decade: 90}
  - двухтысячны(е|х|м): {decade: 2000}
ERA:
  - до н. э(.) | до нашей эры | до Рождества Христова: {bc: true}
  - н. э(.) | нашей эры

# The genitive singular, which follows two, three and four, is neither one nor many.
TIME_UNIT:
  - секунд(а|у|ой): {time_unit: second, unit_form: one}
  - секунды: {time_unit: second}
  - секунд(|ам|ами|ах): {time_unit: second, unit_form: many, needs_cue: true}
  - минут(а|у|ой): {time_unit: minute, unit_form: one}
  - минуты: {time_unit: minute}
  - минут(|ам|ами|ах) | мин: {time_unit: minute, unit_form: many, needs_cue: true}
  - час(|у|ом): {time_unit: hour, unit_form: one}
  - часа: {time_unit: hour}
  - час(ы|ов|ам|ами|ах): {time_unit: hour, unit_form: many, needs_cue: true}
  - день | дн(ю|ём|е): {time_unit: day, unit_form: one}
  - дня | сутки | суток | сутк(ам|ами): {time_unit: day}
  - дн(и|ей|ям|ями|ях): {time_unit: day, unit_form: many, needs_cue: true}
  - недел(я|ю|е|ей): {time_unit: week, unit_form: one}
  - недели: {time_unit: week}
  - недел(ь|ям|ями|ях): {time_unit: week, unit_form: many, needs_cue: true}
  - месяц(|у|ем|е): {time_unit: month, unit_form: one}
  - месяца: {time_unit: month}
  - месяц(ы|ев|ам|ами|ах): {time_unit: month, unit_form: many, needs_cue: true}
  - квартал(|а|у|ом|е): {time_unit: quarter, unit_form: one, needs_cue: true}
  - полугоди(е|я|ю|ем|и): {time_unit: half_year, unit_form: one}
  - год(|у|ом|е): {time_unit: year, unit_form: one}
  - года: {time_unit: year}
  - лет | год(ы|ам|ами|ах): {time_unit: year, unit_form: many, needs_cue: true}
  - десятилети(е|ю|ем|и): {time_unit: decade, unit_form: one}
  - десятилетия: {time_unit: decade}
  - десятилети(й|ям|ями|ях): {time_unit: decade, unit_form: many, needs_cue: true}
  - век(|у|ом|е) | столети(е|ю|ем|и): {time_unit: century, unit_form: one}
  - века | столетия: {time_unit: century}
  - век(ов|ам|ами|ах) | столети(й|ям|ями|ях): {time_unit: century, unit_form: many, needs_cue: true}
  - тысячелети(е|я|ю|ем|и): {time_unit: millennium}
YEAR_WORD: [год(|а|у|ом|е|ы|ов|ам|ами|ах) | г(.) | гг(.)]

CLOCK_NAME:
  - полночь | полуночи: {hour: 24}
  - полдень | полудн(я|ю): {hour: 12}
CLOCK_WORD: [час(|а|ов|ам)]
TIME_ZONE:
  - (по) мск | по московскому времени | московского времени | по Москве: {utc_offset: 3}
  - по Гринвичу: {utc_offset: 0}
  - по (местному | киевскому | минскому | восточному | тихоокеанскому) времени | местного времени
