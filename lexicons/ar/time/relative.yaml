DAY_WORD:
  - with: {time_unit: day}
    words:
      - (هذا) اليوم: {shift: 0}
      - (هذه) الليلة: {shift: 0, day_part: NI}
      - (يوم) أمس | الأمس | البارحة: {shift: -1}
      - الليلة الماضية | ليلة البارحة: {shift: -1, day_part: NI}
      - الليلة قبل الماضية: {shift: -1, time_count: 2, day_part: NI}
      - (يوم) أمس الأول | أول (من) أمس: {shift: -1, time_count: 2}
      - غدا | (يوم) غد | يوم الغد: {shift: 1}
      - بعد (غد | الغد): {shift: 1, time_count: 2}
      - (تلك الليلة | الليلة (نفسها | ذاتها)): {shift: 0, day_part: NI, hangs_on: text}
      - الليلة السابقة: {shift: -1, day_part: NI, hangs_on: text}
      - الليلة التالية: {shift: 1, day_part: NI, hangs_on: text}
RELATIVE_PERIOD:
  - الأسبوع قبل الماضي: {time_unit: week, shift: -1, time_count: 2}
  - الشهر قبل الماضي: {time_unit: month, shift: -1, time_count: 2}
  - العام قبل الماضي | السنة قبل الماضية: {time_unit: year, shift: -1, time_count: 2}
TIME_REFERENCE:
  - الآن | حاليا | (الوقت | وقتنا) (الحالي | الراهن | الحاضر) | هذه الأيام | يومنا هذا: {time_ref: present}
  - مؤخرا | الآونة الأخيرة | الفترة (الأخيرة | الماضية) | في الماضي: {time_ref: past}
  - (في | ب) المستقبل (القريب) | مستقبلا | الفترة (المقبلة | القادمة): {time_ref: future}
FREQUENCY:
  - يوميا | (ب شكل | على أساس) يومي: {time_unit: day}
  - أسبوعيا | (ال)أسبوعي(ة): {time_unit: week}
  - شهريا | (ال)شهري(ة): {time_unit: month}
  - سنويا | (ال)سنوي(ة): {time_unit: year}
  - شهري: {remove: true}   # more often "the two months of"
LENGTH_WORD:
  - ربع ساعة: {time_unit: minute, time_count: 15}
  - ربع قرن: {time_unit: year, time_count: 25}

SHIFT_BEFORE:
  - هذا | هذه: {shift: 0}
  - ذلك | تلك | نفس: {shift: 0, hangs_on: text}
SHIFT_AFTER:
  - (الماضي | الفائت | المنصرم)(ة): {shift: -1}
  - (الجاري | الحالي)(ة): {shift: 0}
  - (المقبل | القادم)(ة): {shift: 1}
  - with: {hangs_on: text}
    words:
      - السابق(ة): {shift: -1}
      - نفس(ه|ها) | ذات(ه|ها): {shift: 0}
      - (التالي | اللاحق | الموالي)(ة): {shift: 1}
OFFSET_AFTER:
  - مضت | مضى | خلت: {shift: -1}
  - من الآن: {shift: 1}
WINDOW_AFTER:
  - (القليلة) (الماضي | الفائت | المنصرم | الأخير)(ة|ين|تين): {anchor_dir: ENDING}
  - (القليلة) (المقبل | القادم)(ة|ين|تين): {anchor_dir: STARTING}
  - السابق(ة|ين|تين): {anchor_dir: ENDING, hangs_on: text}
  - (التالي | اللاحق)(ة|ين|تين): {anchor_dir: STARTING, hangs_on: text}
  - الأولى | الأولين
AHEAD_OR_WITHIN: [بعد]
PERIOD_PART:
  - بداية | بدايات | مطلع | أوائل | مستهل | وقت مبكر من: {time_mod: START}
  - منتصف | أواسط: {time_mod: MID}
  - نهاية | نهايات | أواخر | وقت متأخر من: {time_mod: END}
  - وقت (سابق | لاحق) من

VAGUE_COUNT: [عدة | بضع(ة) | (عشرات | مئات | آلاف | ملايين) | (عدد | العديد) من]
HALF_A: [نصف]
AND_A_HALF: [و نصف (العام | السنة | الشهر | الساعة | عام | ساعة) | و النصف]
QUANTITY_MOD:
  - نحو | حوالي | قرابة | زهاء | ما (يقرب من | يقارب): {time_mod: APPROX}
  - أكثر من | ما يزيد (على | عن): {time_mod: MORE_THAN}
  - أقل من: {time_mod: LESS_THAN}
  - ما لا يقل عن: {time_mod: EQUAL_OR_MORE}
LENGTH_JOINER: [و]
EVERY: [كل]
AGE_BEFORE:
  - من العمر | عمر(|ه|ها|ي) | أعمار(هم|هن|هما) (ما) (بين | عن) | سن | البالغ(ة) | (ابن | ابنة | ذو | ذي | ذات) ال | عمر (يناهز | ناهز) | يناهز
AGE_AFTER: [من (العمر | عمره | عمرها)]
