WEEKDAY:
  - الاثنين: {weekday: 1}
  - الثلاثاء: {weekday: 2}
  - الأربعاء: {weekday: 3}
  - الخميس: {weekday: 4}
  - الجمعة: {weekday: 5}
  - السبت: {weekday: 6}
  - الأحد: {weekday: 7}
# Without the article, as after "every".
BARE_WEEKDAY:
  - اثنين: {weekday: 1}
  - ثلاثاء: {weekday: 2}
  - أربعاء: {weekday: 3}
  - خميس: {weekday: 4}
  - جمعة: {weekday: 5}
  - سبت: {weekday: 6}
  - يوم أحد: {weekday: 7}
WEEKEND:
  - (عطلة) نهاية (هذا) الأسبوع | العطلة الأسبوعية: {weekend: true}
SEASON:
  - (فصل) الربيع: {season: SP}
  - (فصل) الصيف: {season: SU}
  - (فصل) الخريف: {season: FA}
  - (فصل) الشتاء: {season: WI}
  - ربيع: {season: SP, needs_cue: true}
  - صيف: {season: SU, needs_cue: true}
  - خريف: {season: FA, needs_cue: true}
  - شتاء: {season: WI, needs_cue: true}
DAY_PART:
  - (ال)صباح | صباحا | صبيحة | (ال)فجر | فجرا | الصباح الباكر | (ساعة مبكرة | وقت مبكر | الساعات الأولى) من (صباح | فجر): {day_part: MO}
  - (ال)ظهر | ظهرا | (ال)ظهيرة: {day_part: MI}
  - بعد (ال)ظهر | عصر | عصرا: {day_part: AF}
  - (ال)مساء | (ساعة متأخرة | وقت متأخر) من مساء: {day_part: EV}
  - (ال)ليل | ليلا | ليلة | (ساعة متأخرة | وقت متأخر) من (ليل | ليلة): {day_part: NI}
  - نهار: {day_part: DT}
HOLIDAY:
  - (يوم | عيد) رأس السنة (الميلادية): {holiday: new_year}
  - ليلة رأس السنة (الميلادية): {holiday: new_years_eve}
  - عيد الحب: {holiday: valentine}
  - يوم المرأة العالمي: {holiday: womens_day}
  - عيد العمال: {holiday: may_day}
  - (عيد) الهالوين: {holiday: halloween}
  - (ليلة | عشية) عيد الميلاد: {holiday: christmas_eve}
  - عيد الميلاد (المجيد) | الكريسماس: {holiday: christmas}
  - الجمعة العظيمة: {holiday: good_friday}
  - عيد الفصح: {holiday: easter_sunday}
  - عيد الشكر: {holiday: us_thanksgiving}
DECADE_WORD:
  - (ال)عشرين(ي)ات: {decade: 20}
  - (ال)ثلاثين(ي)ات: {decade: 30}
  - (ال)أربعين(ي)ات: {decade: 40}
  - (ال)خمسين(ي)ات: {decade: 50}
  - (ال)ستين(ي)ات: {decade: 60}
  - (ال)سبعين(ي)ات: {decade: 70}
  - (ال)ثمانين(ي)ات: {decade: 80}
  - (ال)تسعين(ي)ات: {decade: 90}
ERA:
  - قبل الميلاد | ق.م: {bc: true}
  - ميلادي(ة) | الميلادي | للميلاد | بعد الميلاد

paradigms:
  unit_dual: [ان, ين]
TIME_UNIT:
  - ثانية: {time_unit: second, unit_form: one, needs_cue: true}
  - ثوان(ي) | الثواني: {time_unit: second, unit_form: many}
  - دقيقة: {time_unit: minute, unit_form: one, needs_cue: true}
  - <al>دقائق: {time_unit: minute, unit_form: many}
  - ساعة: {time_unit: hour, unit_form: one}
  - <al>ساعات: {time_unit: hour, unit_form: many}
  - <al>يوم | يوما: {time_unit: day, unit_form: one}
  - <al>أيام | أياما: {time_unit: day, unit_form: many}
  - <al>أسبوع | أسبوعا: {time_unit: week, unit_form: one}
  - <al>أسابيع: {time_unit: week, unit_form: many}
  - <al>شهر | شهرا: {time_unit: month, unit_form: one}
  - <al>(أشهر | شهور) | شهورا | أشهرا: {time_unit: month, unit_form: many}
  - <al>(عام | سنة) | عاما | العام (المالي | الدراسي) | السنة المالية: {time_unit: year, unit_form: one}
  - <al>(أعوام | سنوات | سنين) | أعواما: {time_unit: year, unit_form: many}
  - <al>عقد | عقدا: {time_unit: decade, unit_form: one, needs_cue: true}
  - <al>عقود: {time_unit: decade, unit_form: many, needs_cue: true}
  - <al>قرن | قرنا: {time_unit: century, unit_form: one}
  - <al>قرون: {time_unit: century, unit_form: many}
DUAL_UNIT:
  - with: {time_count: 2}
    words:
      - ثانيت<unit_dual>: {time_unit: second}
      - دقيقت<unit_dual>: {time_unit: minute}
      - <al>ساعت<unit_dual>: {time_unit: hour}
      - <al>يوم<unit_dual>: {time_unit: day}
      - <al>أسبوع<unit_dual>: {time_unit: week}
      - <al>شهر<unit_dual>: {time_unit: month}
      - <al>(عام | سنت)<unit_dual>: {time_unit: year}
      - <al>عقدين: {time_unit: decade}
      - <al>قرن<unit_dual>: {time_unit: century}

CLOCK_NAME:
  - منتصف (الليل | ليل | ليلة): {hour: 24}
  - منتصف النهار: {hour: 12}
CLOCK_FRACTION:
  - و النصف: {minute: 30}
  - و الربع: {minute: 15}
  - و الثلث: {minute: 20}
  - إلا (ربع | ربعا | الربع): {minutes_to: 15}
  - إلا (ثلث | ثلثا | الثلث): {minutes_to: 20}
MERIDIEM:
  - ص: {meridiem: am}
TIME_ZONE:
  - (ب | حسب) توقيت (غ|ج)رين(ي)تش | ت غ: {utc_offset: 0}
  - (ب | حسب) التوقيت المحلي
# Hours are feminine ordinals.
HOUR_NAME: [الثانية | الثالثة | الرابعة | الخامسة | السادسة | السابعة | الثامنة | التاسعة | العاشرة | الحادية]
