MONTH:
  - gennaio: {month: 1}
  - febbraio: {month: 2}
  - marzo: {month: 3}
  - aprile: {month: 4}
  - maggio: {month: 5}
  - giugno: {month: 6}
  - luglio: {month: 7}
  - agosto: {month: 8}
  - settembre: {month: 9}
  - ottobre: {month: 10}
  - novembre: {month: 11}
  - dicembre: {month: 12}
MONTH_ABBREVIATION:
  - gen | genn: {month: 1}
  - feb | febb: {month: 2}
  - mar: {month: 3}
  - apr: {month: 4}
  - mag: {month: 5}
  - giu: {month: 6}
  - lug: {month: 7}
  - ago: {month: 8}
  - set | sett: {month: 9}
  - ott: {month: 10}
  - nov: {month: 11}
  - dic: {month: 12}
paradigms:
  # Wires type the accent as an apostrophe.
  stressed_i: [ì, í, i', i]
WEEKDAY:
  - luned<stressed_i>: {weekday: 1}
  - marted<stressed_i>: {weekday: 2}
  - mercoled<stressed_i>: {weekday: 3}
  - gioved<stressed_i>: {weekday: 4}
  - venerd<stressed_i>: {weekday: 5}
  - sabato: {weekday: 6}
  - domenica: {weekday: 7}
WEEKDAY_ABBREVIATION:
  - lun: {weekday: 1}
  - mar: {weekday: 2}
  - mer: {weekday: 3}
  - gio: {weekday: 4}
  - ven: {weekday: 5}
  - sab: {weekday: 6}
  - dom: {weekday: 7}
WEEKEND:
  - fine (-) settimana | finesettimana | week (-) end | weekend: {weekend: true}
SEASON:
  - primavera: {season: SP}
  - estate: {season: SU}
  - autunno: {season: FA}
  - inverno: {season: WI}
DAY_PART:
  - (prima | tarda) mattina(ta) | mattina(ta) | (primo) mattino | alba: {day_part: MO}
  - ora di pranzo: {day_part: MI}
  - (primo | tardo) pomeriggio | pomeriggio: {day_part: AF}
  - (prima | tarda) sera(ta) | sera(ta): {day_part: EV}
  - (tarda) notte | nottata: {day_part: NI}
HOLIDAY:
  - Capodanno | primo dell'anno: {holiday: new_year}
  - Epifania: {holiday: epiphany}
  - (giorno | festa) di San Valentino: {holiday: valentine}
  - festa della donna: {holiday: womens_day}
  - festa della Liberazione: {holiday: italian_liberation}
  - festa (del lavoro | dei lavoratori): {holiday: may_day}
  - festa della Repubblica: {holiday: italian_republic}
  - ferragosto: {holiday: assumption}
  - Halloween: {holiday: halloween}
  - Ognissanti: {holiday: all_saints}
  - (vigilia | notte) di Natale: {holiday: christmas_eve}
  - (giorno di) Natale: {holiday: christmas}
  - giorno di Santo Stefano: {holiday: saint_stephen}
  - notte di (San Silvestro | Capodanno) | ultimo dell'anno: {holiday: new_years_eve}
  - martedì grasso: {holiday: shrove_tuesday}
  - mercoledì delle Ceneri: {holiday: ash_wednesday}
  - domenica delle Palme: {holiday: palm_sunday}
  - giovedì santo: {holiday: maundy_thursday}
  - venerdì santo: {holiday: good_friday}
  - sabato santo: {holiday: holy_saturday}
  - Pasqua | (domenica | giorno) di Pasqua: {holiday: easter_sunday}
  - pasquetta | lunedì (dell'Angelo | di Pasqua): {holiday: easter_monday}
  - Pasqua ortodossa: {holiday: orthodox_easter}
  - Pentecoste: {holiday: pentecost}
  - Corpus Domini: {holiday: corpus_christi}
  - (giorno | festa) del Ringraziamento: {holiday: us_thanksgiving}
ERA:
  - a.C(.) | avanti Cristo: {bc: true}
  - d.C(.) | dopo Cristo
CENTURY_NAME:
  - Duecento | '200: {century: 13}
  - Trecento | '300: {century: 14}
  - Quattrocento | '400: {century: 15}
  - Cinquecento | '500: {century: 16}
  - Seicento | '600: {century: 17}
  - Settecento | '700: {century: 18}
  - Ottocento | '800: {century: 19}
  - Novecento | '900: {century: 20}

TIME_UNIT:
  - with: {unit_form: one}
    words:
      - minuto: {time_unit: minute}
      - ora: {time_unit: hour}
      - giorno | giornata: {time_unit: day}
      - settimana: {time_unit: week}
      - mese: {time_unit: month}
      - bimestre: {time_unit: month, unit_size: 2}
      - trimestre: {time_unit: quarter}
      - semestre: {time_unit: half_year}
      - anno: {time_unit: year}
      - biennio: {time_unit: year, unit_size: 2}
      - triennio: {time_unit: year, unit_size: 3}
      - quinquennio: {time_unit: year, unit_size: 5}
      - decennio: {time_unit: decade}
      - ventennio: {time_unit: year, unit_size: 20}
      - secolo: {time_unit: century}
      - millennio: {time_unit: millennium}
  - with: {unit_form: many}
    words:
      - secondi | sec: {time_unit: second, needs_cue: true}
      - minuti | min: {time_unit: minute}
      - ore: {time_unit: hour}
      - giorni: {time_unit: day}
      - settimane: {time_unit: week}
      - mesi: {time_unit: month}
      - trimestri: {time_unit: quarter}
      - semestri: {time_unit: half_year}
      - anni: {time_unit: year}
      - decenni: {time_unit: decade}
      - secoli: {time_unit: century}
      - millenni: {time_unit: millennium}

CLOCK_NAME:
  - mezzogiorno: {hour: 12, case: lower}
  - mezzanotte: {hour: 24}
HOUR_MARK: [h]
CLOCK_FRACTION:
  - e mezz(o|a): {minute: 30}
  - e un quarto: {minute: 15}
  - e tre quarti: {minute: 45}
  - meno un quarto: {minutes_to: 15}
MERIDIEM:
  - am | a.m(.): {meridiem: am}
  - pm | p.m(.): {meridiem: pm}
TIME_ZONE:
  - (,) ora (locale | italiana) | locali | italiane | in Italia
