DAY_WORD:
  - with: {time_unit: day}
    words:
      - сегодня: {shift: 0}
      - вчера | накануне: {shift: -1}
      - позавчера: {shift: -1, time_count: 2}
      - завтра: {shift: 1}
      - послезавтра: {shift: 1, time_count: 2}
      - назавтра | на (следующий | другой) день | следующего дня: {shift: 1, hangs_on: text}
      - наутро | на следующее утро: {shift: 1, hangs_on: text, day_part: MO}
DAY_ADJECTIVE:
  - сегодняшн<soft_adj>: {shift: 0}
  - вчерашн<soft_adj>: {shift: -1}
  - завтрашн<soft_adj>: {shift: 1}
RELATIVE_PERIOD:
  - прошлогодн<soft_adj>: {time_unit: year, shift: -1}
  - с. г(.): {time_unit: year, shift: 0}
  - позапрошл(ый|ого|ом) год(|а|у): {time_unit: year, shift: -1, time_count: 2}
  - позапрошл(ой|ую) недел(е|и|ю): {time_unit: week, shift: -1, time_count: 2}
TIME_REFERENCE:
  - with: {time_ref: present}
    words:
      - сейчас | теперь | ныне | в (настоящее | данное | наше) время | (в | на) (настоящий | данный | текущий) момент
      - на сегодняшний день | в наши дни | (к | по) настояще(му|е) врем(ени|я) | до настоящего времени | по сей день
  - недавно | недавн<soft_adj> | в недавнем прошлом | в последнее время | на днях | когда-то: {time_ref: past}
  - в (ближайшем | скором | недалёком) будущем | в (ближайшее | скором) врем(я|ени): {time_ref: future}
  - скоро | вскоре: {time_ref: future, only_if_future: true}
FREQUENCY:
  - ежечасн(о|<adj>): {time_unit: hour}
  - (ежедневн | ежесуточн)(о|<adj>): {time_unit: day}
  - еженедельн(о|<adj>): {time_unit: week}
  - ежемесячн(о|<adj>): {time_unit: month}
  - ежеквартальн(о|<adj>): {time_unit: quarter}
  - ежегодн(о|<adj>) | из года в год: {time_unit: year}
  - по понедельникам: {weekday: 1}
  - по вторникам: {weekday: 2}
  - по средам: {weekday: 3}
  - по четвергам: {weekday: 4}
  - по пятницам: {weekday: 5}
  - по субботам: {weekday: 6}
  - по воскресеньям: {weekday: 7}
  - по утрам: {day_part: MO}
  - по вечерам: {day_part: EV}
  - по ночам: {day_part: NI}
LENGTH_WORD:
  - with: {vague_count: true}
    words:
      - многочасов<adj>: {time_unit: hour}
      - многодневн<adj>: {time_unit: day}
      - неделями: {time_unit: week}
      - месяцами | многомесячн<adj>: {time_unit: month}
      - годами | многолетн<soft_adj>: {time_unit: year}
      - десятилетиями: {time_unit: decade}
      - веками | столетиями | многовеков<adj>: {time_unit: century}
  - однодневн<adj>: {time_unit: day, time_count: 1}
  - недельн<adj>: {time_unit: week, time_count: 1}
  - годичн<adj>: {time_unit: year, time_count: 1}
# A count and its unit in one word
FUSED_LENGTH:
  - полчаса | получаса: {time_unit: minute, time_count: 30}
  - четверт(ь|и) часа: {time_unit: minute, time_count: 15}
  - полгода | полугода: {time_unit: month, time_count: 6}
  - четверт(ь|и) века: {time_unit: year, time_count: 25}
  - полвека | полувека: {time_unit: year, time_count: 50}
LENGTH_ENDING:
  - минутн<adj>: {time_unit: minute}
  - часов<adj>: {time_unit: hour}
  - (дневн | суточн)<adj>: {time_unit: day}
  - недельн<adj>: {time_unit: week}
  - месячн<adj>: {time_unit: month}
  - летн<soft_adj>: {time_unit: year, needs_cue: true}
# What lasts for years, where a person would be so old.
LASTING_THING:
  - (срок | период | перерыв | контракт | запрет | план | стаж | опыт | конфликт)<masc> | (заключен | правлен | отсутств)<ие>
  - (войн | программ | карьер | работ)<fem> | истор<ия> | тюремн<adj> | давности

SHIFT_BEFORE:
  - прошл<adj> | (минувш | прошедш | истекш)<soft_adj>: {shift: -1}
  - этот | эт(а|о|и|у|ого|ому|им|ом|ой|их) | (текущ | нынешн | уходящ)<soft_adj> | сего: {shift: 0}
  - (следующ | будущ | предстоящ | грядущ | ближайш)<soft_adj>: {shift: 1}
  - предыдущ<soft_adj>: {shift: -1, hangs_on: text}
  - (тот | т(у|ого|ому|ем|ом|ой) | этот | эт(у|ого|ом|ой)) же | тот | ту | того | той: {shift: 0, hangs_on: text}
OFFSET_BEFORE:
  - спустя: {shift: 1, hangs_on: text}
OFFSET_AFTER:
  - (тому) назад: {shift: -1}
  - ранее | раньше | до этого: {shift: -1, hangs_on: text}
  - спустя | позже | позднее: {shift: 1, hangs_on: text}
AHEAD_OR_WITHIN: [через]
WINDOW_BEFORE:
  - (последни | прошедши | минувши | истекши)(е|х): {anchor_dir: ENDING}
  - (ближайши | следующи | предстоящи)(е|х): {anchor_dir: STARTING}
  - предыдущи(е|х): {anchor_dir: ENDING, hangs_on: text}
  - последующи(е|х): {anchor_dir: STARTING, hangs_on: text}
  - первы(е|х)
PERIOD_PART:
  - начал(о|а|у|е|ом) | ранн(ей|им): {time_mod: START}
  - середин(а|ы|е|у|ой): {time_mod: MID}
  - конец | конц(а|у|е|ом) | исход(е|у) | поздн(ей|им): {time_mod: END}
FINAL: [последн<soft_adj>]

COUNT_WORD:
  - пар(а|у|ы): {time_count: 2}
VAGUE_COUNT: [нескольк(о|их|им|ими) | много | мног(ие|их) | долг(ие|их) | считан(н)ы(е|х) | десятк(и|ов) | сотни | тысячи]
HALF: [половин(а|ы|е|у)]
QUANTITY_MOD:
  - около | примерно | приблизительно | порядка: {time_mod: APPROX}
  - (более | больше) (чем) | свыше: {time_mod: MORE_THAN}
  - (менее | меньше) (чем) | почти: {time_mod: LESS_THAN}
  - не (менее | меньше) (чем) | как минимум | по (меньшей | крайней) мере: {time_mod: EQUAL_OR_MORE}
  - не (более | больше) (чем) | максимум: {time_mod: EQUAL_OR_LESS}
  - ровно
LENGTH_ADJECTIVE: [(рабоч | календарн | полн | долг | цел)(их|ых) | с лишним]
LENGTH_JOINER: [и]
EVERY: [кажд<adj>]
PER: [раз(а) в | (дважды | трижды) в]
AGE_BEFORE:
  - возраст(|е|а|ом) ( | от | до) | старше | моложе | младше | исполни(лось|лся|тся) | исполняется
  - (ему | ей | мне | им | котор(ому|ой|ым)) (было | сейчас | уже | всего | тогда) | (ему | ей | мне | котор(ому|ой|ым))
  - (дет(и|ей|ям) | подростк(и|ов|ам) | лиц(|а|ам)) (до | от)
AGE_AFTER: [от роду]
WEEKDAY_PLURAL:
  - понедельникам: {weekday: 1}
  - вторникам: {weekday: 2}
  - средам: {weekday: 3}
  - четвергам: {weekday: 4}
  - пятницам: {weekday: 5}
  - субботам: {weekday: 6}
  - воскресеньям: {weekday: 7}
