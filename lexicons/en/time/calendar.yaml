MONTH:
  - january: {month: 1}
  - february: {month: 2}
  - March: {month: 3, needs_cue: true}
  - april: {month: 4, needs_cue: true}
  - May: {month: 5, needs_cue: true}
  - june: {month: 6, needs_cue: true}
  - july: {month: 7}
  - August: {month: 8, needs_cue: true}
  - september: {month: 9}
  - october: {month: 10}
  - november: {month: 11}
  - december: {month: 12}
MONTH_ABBREVIATION:
  - Jan: {month: 1}
  - feb: {month: 2}
  - Mar: {month: 3}
  - apr: {month: 4}
  - Jun: {month: 6}
  - jul: {month: 7}
  - aug: {month: 8}
  - sep | sept: {month: 9}
  - oct: {month: 10}
  - nov: {month: 11}
  - dec: {month: 12}
WEEKDAY:
  - monday: {weekday: 1}
  - tuesday: {weekday: 2}
  - wednesday: {weekday: 3}
  - thursday: {weekday: 4}
  - friday: {weekday: 5}
  - saturday: {weekday: 6}
  - sunday: {weekday: 7}
WEEKDAY_ABBREVIATION:
  - Mon: {weekday: 1}
  - Tue | Tues: {weekday: 2}
  - Wed: {weekday: 3}
  - Thu | Thur | Thurs: {weekday: 4}
  - Fri: {weekday: 5}
  - Sat: {weekday: 6}
  - Sun: {weekday: 7}
WEEKEND:
  - weekend | week-end: {weekend: true}
SEASON:
  - spring: {season: SP, needs_cue: true}
  - springtime: {season: SP}
  - summer | summertime: {season: SU}
  - autumn: {season: FA}
  - fall: {season: FA, needs_cue: true}
  - winter | wintertime: {season: WI}
DAY_PART:
  - morning | dawn | daybreak | (early | small | morning | early morning | pre(-)dawn) hours: {day_part: MO}
  - daytime: {day_part: DT}
  - lunchtime: {day_part: MI}
  - afternoon: {day_part: AF}
  - evening | dusk: {day_part: EV}
  - night: {day_part: NI}
HOLIDAY:
  - New Year's Day | New Years Day: {holiday: new_year}
  - (St(.) | Saint) Patrick's Day: {holiday: saint_patrick}
  - Valentine's Day: {holiday: valentine}
  - International Women's Day: {holiday: womens_day}
  - May Day: {holiday: may_day}
  - Bastille Day: {holiday: bastille_day}
  - Halloween: {holiday: halloween}
  - All Saints(') Day: {holiday: all_saints}
  - (Armistice | Veterans | Veterans') Day: {holiday: armistice}
  - Christmas Eve: {holiday: christmas_eve}
  - Christmas | Christmas day: {holiday: christmas}
  - Boxing Day: {holiday: saint_stephen}
  - New Year's Eve | Hogmanay: {holiday: new_years_eve}
  - Shrove Tuesday | Mardi Gras: {holiday: shrove_tuesday}
  - Ash Wednesday: {holiday: ash_wednesday}
  - Palm Sunday: {holiday: palm_sunday}
  - (Maundy | Holy) Thursday: {holiday: maundy_thursday}
  - Good Friday: {holiday: good_friday}
  - Easter | Easter (Sunday | day): {holiday: easter_sunday}
  - Easter Monday: {holiday: easter_monday}
  - Orthodox Easter: {holiday: orthodox_easter}
  - Ascension Day: {holiday: ascension}
  - Pentecost | Whit Sunday: {holiday: pentecost}
  - Martin Luther King (Jr.) Day: {holiday: us_king_day}
  - Presidents(') Day: {holiday: us_presidents_day}
  - Memorial Day: {holiday: us_memorial_day}
  - Labor Day: {holiday: us_labor_day}
  - Columbus Day: {holiday: us_columbus_day}
  - Thanksgiving | Thanksgiving day: {holiday: us_thanksgiving}
DECADE_WORD:
  - twenties: {decade: 20}
  - thirties: {decade: 30}
  - forties: {decade: 40}
  - fifties: {decade: 50}
  - sixties: {decade: 60}
  - seventies: {decade: 70}
  - eighties: {decade: 80}
  - nineties: {decade: 90}
HUNDRED_YEARS:
  - 1100(')s: {century: 12}
  - 1200(')s: {century: 13}
  - 1300(')s: {century: 14}
  - 1400(')s: {century: 15}
  - 1500(')s: {century: 16}
  - 1600(')s: {century: 17}
  - 1700(')s: {century: 18}
  - 1800(')s: {century: 19}
  - 1900(')s: {century: 20}
ERA:
  - BC | BCE | B.C(.) | B.C.E(.): {bc: true}
  - AD | CE | A.D(.)
ERA_BEFORE: [AD | A.D.]

paradigms:
  time_unit:
    - "": {unit_form: one}
    - s: {unit_form: many}
TIME_UNIT:
  - second<time_unit>: {time_unit: second, needs_cue: true}
  - minute<time_unit>: {time_unit: minute}
  - min<time_unit>: {time_unit: minute, needs_cue: true}
  - hour<time_unit>: {time_unit: hour}
  - hr<time_unit>: {time_unit: hour, needs_cue: true}
  - day<time_unit>: {time_unit: day}
  - week<time_unit>: {time_unit: week}
  - fortnight<time_unit>: {time_unit: week, unit_size: 2}
  - month<time_unit>: {time_unit: month}
  - (fiscal) quarter<time_unit>: {time_unit: quarter, needs_cue: true}
  - half-year<time_unit>: {time_unit: half_year}
  - (fiscal | financial | calendar) year<time_unit> | year<time_unit>: {time_unit: year}
  - decade<time_unit>: {time_unit: decade}
  - century: {time_unit: century, unit_form: one}
  - centuries: {time_unit: century, unit_form: many}
  - millennium: {time_unit: millennium, unit_form: one}
  - millennia: {time_unit: millennium, unit_form: many}

CLOCK_NAME:
  - (12) noon | midday | mid-day: {hour: 12}
  - (12) midnight: {hour: 24}
CLOCK_WORD: [hrs | hours | o'clock]
MERIDIEM:
  - am | a.m(.): {meridiem: am}
  - pm | p.m(.): {meridiem: pm}
TIME_ZONE:
  - local time | (Eastern | Central | Pacific | Mountain) (Standard | Daylight) time | (Eastern | Central | Pacific) time | Eastern
  - Greenwich Mean Time: {utc_offset: 0}
