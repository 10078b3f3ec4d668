MONTH:
  - januar(s) | jänner: {month: 1}
  - februar(s) | feber: {month: 2}
  - märz: {month: 3}
  - april(s): {month: 4}
  - mai: {month: 5}
  - juni: {month: 6}
  - juli: {month: 7}
  - august: {month: 8}
  - september(s): {month: 9}
  - oktober(s): {month: 10}
  - november(s): {month: 11}
  - dezember(s): {month: 12}
MONTH_ABBREVIATION:
  - Jan: {month: 1}
  - Feb | Febr: {month: 2}
  - Mrz: {month: 3}
  - Apr: {month: 4}
  - Jun: {month: 6}
  - Jul: {month: 7}
  - Aug: {month: 8}
  - Sep | Sept: {month: 9}
  - Okt: {month: 10}
  - Nov: {month: 11}
  - Dez: {month: 12}
WEEKDAY:
  - montag: {weekday: 1}
  - dienstag: {weekday: 2}
  - mittwoch: {weekday: 3}
  - donnerstag: {weekday: 4}
  - freitag: {weekday: 5}
  - samstag | sonnabend: {weekday: 6}
  - sonntag: {weekday: 7}
WEEKDAY_ABBREVIATION:
  - Mo: {weekday: 1}
  - Di: {weekday: 2}
  - Mi: {weekday: 3}
  - Do: {weekday: 4}
  - Fr: {weekday: 5}
  - Sa: {weekday: 6}
  - So: {weekday: 7}
WEEKEND:
  - wochenende(s): {weekend: true}
WEEK_WORD: [woche]
SEASON:
  - frühling(s) | frühlingsmonate(n) | frühjahr(s): {season: SP}
  - (früh | hoch | spät)sommer | sommer(s): {season: SU, needs_cue: true}
  - sommermonate(n): {season: SU}
  - wintermonate(n): {season: WI}
  - (spät | früh)herbst | herbst | herbstmonate(n) | herbst(e)s: {season: FA}
  - winter(s): {season: WI, needs_cue: true}
DAY_PART:
  - morgen | früh | vormittag | morgenstunden | morgengrauen | vormittagsstunden: {day_part: MO}
  - mittag | mittagszeit | mittagsstunden: {day_part: MI}
  - nachmittag | nachmittagsstunden: {day_part: AF}
  - abend | abendstunden: {day_part: EV}
  - nacht | nachtstunden: {day_part: NI}
DAY_PART_ADVERB:
  - (früh)morgens | vormittags: {day_part: MO}
  - mittags: {day_part: MI}
  - nachmittags: {day_part: AF}
  - (spät)abends: {day_part: EV}
  - nachts: {day_part: NI}
HOLIDAY:
  - Neujahr | Neujahrstag: {holiday: new_year}
  - Dreikönigstag: {holiday: epiphany}
  - Valentinstag: {holiday: valentine}
  - Weltfrauentag: {holiday: womens_day}
  - Rosenmontag: {holiday: shrove_monday}
  - Faschingsdienstag | Fastnachtsdienstag: {holiday: shrove_tuesday}
  - Aschermittwoch: {holiday: ash_wednesday}
  - Palmsonntag: {holiday: palm_sunday}
  - Gründonnerstag: {holiday: maundy_thursday}
  - Karfreitag: {holiday: good_friday}
  - Karsamstag | Ostersamstag: {holiday: holy_saturday}
  - Ostern | Ostersonntag: {holiday: easter_sunday}
  - Ostermontag: {holiday: easter_monday}
  - Tag der Arbeit | Maifeiertag: {holiday: may_day}
  - (Christi) Himmelfahrt | Himmelfahrtstag: {holiday: ascension}
  - Pfingsten | Pfingstsonntag: {holiday: pentecost}
  - Pfingstmontag: {holiday: whit_monday}
  - Fronleichnam: {holiday: corpus_christi}
  - Mariä Himmelfahrt: {holiday: assumption}
  - Tag der deutschen Einheit: {holiday: german_unity}
  - Reformationstag: {holiday: reformation}
  - Halloween: {holiday: halloween}
  - Allerheiligen: {holiday: all_saints}
  - Allerseelen: {holiday: all_souls}
  - Nikolaustag: {holiday: saint_nicholas}
  - Heiligabend | Heilige(n|r) Abend: {holiday: christmas_eve}
  - Weihnachten | Christtag | erste(n|r) Weihnachts(feier)tag: {holiday: christmas}
  - Stephanstag | Stefanitag | zweite(n|r) Weihnachts(feier)tag: {holiday: saint_stephen}
  - Silvester: {holiday: new_years_eve}
  - Silvesternacht: {holiday: new_years_eve, day_part: NI}
DECADE_WORD:
  - zwanziger: {decade: 20}
  - dreißiger: {decade: 30}
  - vierziger: {decade: 40}
  - fünfziger: {decade: 50}
  - sechziger: {decade: 60}
  - siebziger: {decade: 70}
  - achtziger: {decade: 80}
  - neunziger: {decade: 90}
DECADE_NOUN:
  - nullerjahre(n): {decade: 2000}
  - zwanzigerjahre(n): {decade: 20}
  - dreißigerjahre(n): {decade: 30}
  - vierzigerjahre(n): {decade: 40}
  - fünfzigerjahre(n): {decade: 50}
  - sechzigerjahre(n): {decade: 60}
  - siebzigerjahre(n): {decade: 70}
  - achtzigerjahre(n): {decade: 80}
  - neunzigerjahre(n): {decade: 90}
DECADE_DATIVE:
  - zwanzigern: {decade: 20}
  - dreißigern: {decade: 30}
  - vierzigern: {decade: 40}
  - fünfzigern: {decade: 50}
  - sechzigern: {decade: 60}
  - siebzigern: {decade: 70}
  - achtzigern: {decade: 80}
  - neunzigern: {decade: 90}
ERA:
  - v. Chr(.) | vor Christus | v. u. Z(.): {bc: true}
  - n. Chr(.) | nach Christus

TIME_UNIT:
  - sekunde: {time_unit: second, unit_form: one}
  - sekunden: {time_unit: second, unit_form: many, needs_cue: true}
  - minute: {time_unit: minute, unit_form: one}
  - minuten: {time_unit: minute, unit_form: many}
  - stunde: {time_unit: hour, unit_form: one}
  - stunden | (arbeits | unterrichts | einsatz)stunden: {time_unit: hour, unit_form: many}
  - tag(es) | (arbeits | werk)tag: {time_unit: day, unit_form: one}
  - (arbeits | werk)tage(n) | tage(n): {time_unit: day, unit_form: many}
  - woche: {time_unit: week, unit_form: one}
  - wochen: {time_unit: week, unit_form: many}
  - monat(s): {time_unit: month, unit_form: one}
  - monate(n): {time_unit: month, unit_form: many}
  - quartal(s) | vierteljahr: {time_unit: quarter, unit_form: one}
  - quartale(n): {time_unit: quarter, unit_form: many, needs_cue: true}
  - halbjahr(es) | jahreshälfte: {time_unit: half_year, unit_form: one}
  - halbjahre(n): {time_unit: half_year, unit_form: many}
  - (geschäfts | gesamt | kalender | arbeits | schul)jahr(es) | jahr(|es|s): {time_unit: year, unit_form: one}
  - jahre(n) | (dienst | arbeits | schul | amts | berufs)jahre(n): {time_unit: year, unit_form: many}
  - jahrzehnt(s): {time_unit: decade, unit_form: one}
  - jahrzehnte(n): {time_unit: decade, unit_form: many}
  - jahrhundert(s) | Jh(.): {time_unit: century, unit_form: one}
  - jahrhunderte(n): {time_unit: century, unit_form: many}
  - jahrtausend(s): {time_unit: millennium, unit_form: one}
  - jahrtausende(n): {time_unit: millennium, unit_form: many}

CLOCK_NAME:
  - mitternacht: {hour: 24}
CLOCK_WORD: [uhr]
TIME_ZONE:
  - MEZ: {utc_offset: 1}
  - MESZ: {utc_offset: 2}
  - Ortszeit
