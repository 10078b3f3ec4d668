MONTH:
  - janvier: {month: 1}
  - f(é|e)vrier: {month: 2}
  - mars: {month: 3, case: lower}
  - Mars: {month: 3, needs_cue: true}
  - avril: {month: 4}
  - mai: {month: 5}
  - juin: {month: 6}
  - juillet: {month: 7}
  - ao(û|u)t: {month: 8}
  - septembre: {month: 9}
  - octobre: {month: 10}
  - novembre: {month: 11}
  - d(é|e)cembre: {month: 12}
MONTH_ABBREVIATION:
  - jan | janv: {month: 1}
  - fév | févr: {month: 2}
  - avr: {month: 4}
  - juil | juill: {month: 7}
  - sep | sept.: {month: 9}
  - oct: {month: 10}
  - nov: {month: 11}
  - déc: {month: 12}
WEEKDAY:
  - lundi: {weekday: 1}
  - mardi: {weekday: 2}
  - mercredi: {weekday: 3}
  - jeudi: {weekday: 4}
  - vendredi: {weekday: 5}
  - samedi: {weekday: 6}
  - dimanche: {weekday: 7}
WEEKDAY_ABBREVIATION:
  - lun: {weekday: 1}
  - mar.: {weekday: 2}
  - mer.: {weekday: 3}
  - jeu.: {weekday: 4}
  - ven: {weekday: 5}
  - sam.: {weekday: 6}
  - dim: {weekday: 7}
WEEKEND:
  - week (-) end | weekend: {weekend: true}
SEASON:
  - printemps: {season: SP}
  # Alone, "été" is the participle of "être".
  - (l' | plein) été: {season: SU}
  - cet été: {season: SU, shift: 0}
  - automne: {season: FA}
  - hiver: {season: WI}
DAY_PART:
  - matin | matinée | aube | petit matin: {day_part: MO}
  - mi-journée: {day_part: MI}
  - après (-) midi: {day_part: AF}
  - soir | soirée: {day_part: EV}
  - nuit: {day_part: NI}
  - (début | milieu | fin) de matinée: {day_part: MO}
  - (début | milieu | fin) d'après-midi | fin de journée: {day_part: AF}
  - (début | milieu | fin) de soirée: {day_part: EV}
HOLIDAY:
  - jour de l'an | Nouvel an: {holiday: new_year}
  - Épiphanie: {holiday: epiphany}
  - Saint-Valentin: {holiday: valentine}
  - fête du travail: {holiday: may_day}
  - Assomption: {holiday: assumption}
  - Halloween: {holiday: halloween}
  - la Toussaint: {holiday: all_saints}
  - (veille | réveillon | nuit) de Noël: {holiday: christmas_eve}
  - jour de Noël: {holiday: christmas}
  - Saint-Sylvestre | réveillon du Nouvel an: {holiday: new_years_eve}
  - mardi gras: {holiday: shrove_tuesday}
  - mercredi des Cendres: {holiday: ash_wednesday}
  - dimanche des Rameaux: {holiday: palm_sunday}
  - jeudi saint: {holiday: maundy_thursday}
  - vendredi saint: {holiday: good_friday}
  - Pâques | (dimanche | jour) de Pâques: {holiday: easter_sunday}
  - lundi de Pâques: {holiday: easter_monday}
  - Pâque(s) orthodoxe(s): {holiday: orthodox_easter}
  - (jeudi de) l'Ascension: {holiday: ascension}
  - Pentecôte: {holiday: pentecost}
  - lundi de (la) Pentecôte: {holiday: whit_monday}
  - Thanksgiving: {holiday: us_thanksgiving}
ERA:
  - (av(.) | avant) (J.-C(.) | JC | J-C | Jésus-Christ | notre ère): {bc: true}
  - (ap(.) | apr(.) | après) (J.-C(.) | JC | J-C | Jésus-Christ) | de notre ère

paradigms:
  time_unit:
    - "": {unit_form: one}
    - s: {unit_form: many}
TIME_UNIT:
  - seconde: {time_unit: second, unit_form: one, needs_cue: true}
  - secondes: {time_unit: second, unit_form: many, needs_cue: true}
  - minute<time_unit>: {time_unit: minute, needs_cue: true}
  - min | mn: {time_unit: minute, needs_cue: true}
  - heure<time_unit>: {time_unit: hour}
  - jour<time_unit> | journée<time_unit>: {time_unit: day}
  - semaine<time_unit>: {time_unit: week}
  - mois: {time_unit: month}
  - trimestre<time_unit>: {time_unit: quarter}
  - semestre<time_unit>: {time_unit: half_year}
  - an<time_unit> | année<time_unit>: {time_unit: year}
  - décennie<time_unit>: {time_unit: decade}
  - siècle<time_unit>: {time_unit: century}
  - millénaire<time_unit>: {time_unit: millennium}

CLOCK_NAME:
  - midi: {hour: 12, case: lower}
  - minuit: {hour: 24}
HOUR_MARK: [h]
CLOCK_FRACTION:
  - et demi(e): {minute: 30}
  - et quart: {minute: 15}
  - moins le quart: {minutes_to: 15}
  - moins dix: {minutes_to: 10}
  - moins cinq: {minutes_to: 5}
TIME_ZONE:
  - heure(s) locale(s) | locale(s) | heure (française | belge | suisse) | (,) heure locale
  - TU | temps universel: {utc_offset: 0}
