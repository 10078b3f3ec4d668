MONTH:
  - enero: {month: 1}
  - febrero: {month: 2}
  - marzo: {month: 3}
  - abril: {month: 4}
  - mayo: {month: 5}
  - junio: {month: 6}
  - julio: {month: 7}
  - agosto: {month: 8}
  - se(p)tiembre: {month: 9}
  - octubre: {month: 10}
  - noviembre: {month: 11}
  - diciembre: {month: 12}
MONTH_ABBREVIATION:
  - ene: {month: 1}
  - feb: {month: 2}
  - mar: {month: 3}
  - abr: {month: 4}
  - may: {month: 5}
  - jun: {month: 6}
  - jul: {month: 7}
  - ago: {month: 8}
  - sep(t): {month: 9}
  - oct: {month: 10}
  - nov: {month: 11}
  - dic: {month: 12}
WEEKDAY:
  - lunes: {weekday: 1}
  - martes: {weekday: 2}
  - mi(é|e)rcoles: {weekday: 3}
  - jueves: {weekday: 4}
  - viernes: {weekday: 5}
  - s(á|a)bado: {weekday: 6}
  - domingo: {weekday: 7}
WEEKDAYS:
  - lunes: {weekday: 1}
  - martes: {weekday: 2}
  - mi(é|e)rcoles: {weekday: 3}
  - jueves: {weekday: 4}
  - viernes: {weekday: 5}
  - s(á|a)bados: {weekday: 6}
  - domingos: {weekday: 7}
  - fines de semana: {weekend: true}
WEEKDAY_ABBREVIATION:
  - lun: {weekday: 1}
  - mar: {weekday: 2}
  - mié: {weekday: 3}
  - jue: {weekday: 4}
  - vie: {weekday: 5}
  - sáb: {weekday: 6}
  - dom: {weekday: 7}
WEEKEND:
  - fin de semana: {weekend: true}
SEASON:
  - primavera: {season: SP}
  - verano: {season: SU}
  - otoño: {season: FA}
  - invierno: {season: WI}
DAY_PART:
  - mañana | madrugada | amanecer: {day_part: MO}
  - mediodía: {day_part: MI}
  - tarde: {day_part: AF}
  - atardecer | anochecer | tarde(-| )noche: {day_part: EV}
  - noche: {day_part: NI}
DAY_PARTS:
  - mañanas | madrugadas: {day_part: MO}
  - tardes: {day_part: AF}
  - noches: {day_part: NI}
HOLIDAY:
  - (día de) Año Nuevo: {holiday: new_year}
  - día de (los) Reyes: {holiday: epiphany}
  - día de (San Valentín | los enamorados): {holiday: valentine}
  - día (internacional) de la mujer: {holiday: womens_day}
  - día (internacional) (del trabajo | de los trabajadores): {holiday: may_day}
  - día de la Asunción: {holiday: assumption}
  - (día de la Hispanidad | día de la Raza): {holiday: hispanic_day}
  - Halloween: {holiday: halloween}
  - día de Todos los Santos: {holiday: all_saints}
  - Día de (los) (Muertos | Difuntos): {holiday: all_souls}
  - nochebuena: {holiday: christmas_eve}
  - (día de) navidad: {holiday: christmas}
  - nochevieja | noche de fin de año: {holiday: new_years_eve}
  - martes de carnaval: {holiday: shrove_tuesday}
  - miércoles de ceniza: {holiday: ash_wednesday}
  - domingo de ramos: {holiday: palm_sunday}
  - jueves santo: {holiday: maundy_thursday}
  - (día | festividad | fiesta) de la Ascensión: {holiday: ascension}
  - viernes santo: {holiday: good_friday}
  - sábado (santo | de gloria): {holiday: holy_saturday}
  - Pascua | domingo de (pascua | resurrección): {holiday: easter_sunday}
  - lunes de pascua: {holiday: easter_monday}
  - día de la Ascensión: {holiday: ascension}
  - Pentecostés: {holiday: pentecost}
  - (día | fiesta) del Corpus (Christi): {holiday: corpus_christi}
  - (día de) Acción de Gracias: {holiday: us_thanksgiving}
ERA:
  - a.C(.) | a. de C(.) | antes de (Cristo | nuestra era): {bc: true}
  - d.C(.) | d. de C(.) | después de Cristo | de nuestra era

TIME_UNIT:
  - with: {unit_form: one}
    words:
      - segundo: {time_unit: second, needs_cue: true}
      - minuto: {time_unit: minute}
      - hora: {time_unit: hour}
      - d(í|i)a: {time_unit: day}
      - semana: {time_unit: week}
      - quincena: {time_unit: day, unit_size: 15}
      - mes: {time_unit: month}
      - bimestre: {time_unit: month, unit_size: 2}
      - trimestre: {time_unit: quarter}
      - cuatrimestre: {time_unit: month, unit_size: 4}
      - semestre: {time_unit: half_year}
      - año (fiscal | natural | calendario) | año: {time_unit: year}
      - bienio: {time_unit: year, unit_size: 2}
      - trienio: {time_unit: year, unit_size: 3}
      - lustro | quinquenio: {time_unit: year, unit_size: 5}
      - bienio: {time_unit: year, unit_size: 2}
      - trienio: {time_unit: year, unit_size: 3}
      - década | decenio: {time_unit: decade}
      - siglo: {time_unit: century}
      - milenio: {time_unit: millennium}
  - with: {unit_form: many}
    words:
      - segundos: {time_unit: second, needs_cue: true}
      - minutos | min: {time_unit: minute}
      - horas | hrs | h: {time_unit: hour}
      - d(í|i)as: {time_unit: day}
      - semanas: {time_unit: week}
      - meses: {time_unit: month}
      - trimestres: {time_unit: quarter}
      - semestres: {time_unit: half_year}
      - años: {time_unit: year}
      - lustros: {time_unit: year, unit_size: 5}
      - décadas | decenios: {time_unit: decade}
      - siglos: {time_unit: century}
      - milenios: {time_unit: millennium}

CLOCK_NAME:
  - (el) mediodía: {hour: 12}
  - (la) medianoche: {hour: 24}
CLOCK_FRACTION:
  - y media: {minute: 30}
  - y cuarto: {minute: 15}
  - menos cuarto: {minutes_to: 15}
MERIDIEM:
  - am | a.m(.): {meridiem: am}
  - pm | p.m(.): {meridiem: pm}
TIME_ZONE:
  - (,) hora (local | española | peninsular (española) | del este) | local(es) | tiempo (local | del centro (de México))
