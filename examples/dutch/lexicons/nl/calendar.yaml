# Started from the Unicode CLDR. Check it, and add the forms that news uses.
MONTH:
  - januari: {month: 1}
  - februari: {month: 2}
  - maart: {month: 3}
  - april: {month: 4}
  - mei: {month: 5}
  - juni: {month: 6}
  - juli: {month: 7}
  - augustus: {month: 8}
  - september: {month: 9}
  - oktober: {month: 10}
  - november: {month: 11}
  - december: {month: 12}
MONTH_ABBREVIATION:
  - jan: {month: 1}
  - feb: {month: 2}
  - mrt: {month: 3}
  - apr: {month: 4}
  - jun: {month: 6}
  - jul: {month: 7}
  - aug: {month: 8}
  - sep: {month: 9}
  - okt: {month: 10}
  - nov: {month: 11}
  - dec: {month: 12}
WEEKDAY:
  - maandag: {weekday: 1}
  - dinsdag: {weekday: 2}
  - woensdag: {weekday: 3}
  - donderdag: {weekday: 4}
  - vrijdag: {weekday: 5}
  - zaterdag: {weekday: 6}
  - zondag: {weekday: 7}
WEEKDAY_ABBREVIATION:
  - ma: {weekday: 1}
  - di: {weekday: 2}
  - wo: {weekday: 3}
  - do: {weekday: 4}
  - vr: {weekday: 5}
  - za: {weekday: 6}
  - zo: {weekday: 7}
ERA:
  - v.Chr | voor Christus: {bc: true}
  - n.Chr | na Christus
TIME_UNIT:
  - seconden: {time_unit: second, unit_form: many}
  - seconde: {time_unit: second, unit_form: one}
  - minuten: {time_unit: minute, unit_form: many}
  - minuut: {time_unit: minute, unit_form: one}
  - uur: {time_unit: hour}
  - dagen: {time_unit: day, unit_form: many}
  - dag: {time_unit: day, unit_form: one}
  - weken: {time_unit: week, unit_form: many}
  - week: {time_unit: week, unit_form: one}
  - maanden: {time_unit: month, unit_form: many}
  - maand: {time_unit: month, unit_form: one}
  - kwartalen: {time_unit: quarter, unit_form: many}
  - kwartaal: {time_unit: quarter, unit_form: one}
  - jaar: {time_unit: year}
  - decennia: {time_unit: decade, unit_form: many}
  - decennium: {time_unit: decade, unit_form: one}
  - eeuwen: {time_unit: century, unit_form: many}
  - eeuw: {time_unit: century, unit_form: one}
OFFSET_AFTER:
  - geleden: {shift: -1}
OFFSET_BEFORE:
  - over: {shift: 1}
SHIFT_BEFORE:
  - vorig | vorige | afgelopen: {shift: -1}
  - dit | deze: {shift: 0}
  - volgend | volgende: {shift: 1}
DAY_WORD:
  - eergisteren: {time_unit: day, shift: -1, time_count: 2}
  - gisteren: {time_unit: day, shift: -1}
  - vandaag: {time_unit: day, shift: 0}
  - morgen: {time_unit: day, shift: 1}
  - overmorgen: {time_unit: day, shift: 1, time_count: 2}
TIME_REFERENCE:
  - nu: {time_ref: present}
DAY_PART:
  - "ochtend | ’s ochtends": {day_part: MO}
  - "middag | ’s middags": {day_part: AF}
  - "avond | ’s avonds": {day_part: EV}
  - "nacht | ’s nachts": {day_part: NI}
CLOCK_NAME:
  - middernacht: {hour: 24}
MERIDIEM:
  - a.m.: {meridiem: am}
  - p.m.: {meridiem: pm}
LIST_WORD:
  - en | of
