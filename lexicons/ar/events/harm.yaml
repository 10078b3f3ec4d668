# Unvowelled, "قتل" is "killed", "was killed" and "killing". Such verbs have `either_voice`.
# `active` verbs have their subject first: see grammars/ar/events/casualties.lark.
HARM_VERB:
  - with: {slot: dead}
    words:
      - قتل<she> | يقتل: {event: attack, guess: true, either_voice: true}
      - قتل(وا|ا) | يقتل(ون|ان) | تقتل | (أردى | أردت | أردوا): {event: attack, guess: true, active: true}
      - مقتل | تصفية | القضاء على: {event: attack, guess: true, nominal: true}
      - استشهد<she> | استشهاد | ارتقى | ارتقاء: {event: attack, guess: true}
      - مصرع | وفاة | موت | هلاك | غرق | (ال)جثث | جثة | جثمان | جثامين | جثتي | رفات | تشييع: {nominal: true}
      - توفي<she> | مات<she> | هلك | غرقت | (أودى | أودت | يودي | تودي) ب (حياة | أرواح) | (حصد<she> | أزهق<she>) أرواح
      - (راح | ذهب) ضحيت<them>
      - اغتيل<she> | اغتيال: {event: assassination}
      - اغتال(|ت|وا) | يغتال(ون): {event: assassination, active: true}
      - (أعدم | ذبح)<she>: {event: execution, either_voice: true}
      - (أعدم | ذبح)وا | (ي|ت)عدم: {event: execution, active: true}
      - إعدام: {event: execution, nominal: true, either_voice: true}
      - قطع (رأس | رؤوس): {event: execution, nominal: true}
  - with: {slot: injured}
    words:
      - أصيب<she> | جرح<she> | إصابة
      - أصاب(|ت|وا) | جرحوا | يصيب(ون) | تصيب: {active: true}
      - طعن<she>: {event: stabbing, provisional: true, either_voice: true}
      - اغتصاب: {event: sexual_violence, provisional: true, nominal: true}
  - with: {slot: kidnapped, event: kidnapping}
    words:
      - (خطف | اختطف)<she>: {either_voice: true}
      - (خطف | اختطف)وا | (ي|ت)(خطف | ختطف)(ون): {active: true}
      - اختطاف: {nominal: true}
  - with: {slot: arrested, event: arrest}
    words:
      - (اعتقل | أوقف | احتجز)<she>: {either_voice: true}
      - اعتقلوا | (ي|ت)عتقل: {active: true}
      - اعتقال | توقيف | احتجاز | القبض على | قبض<she> على | اعتقالات (واسعة | ) (طالت | شملت)
  - فقدان | اختفاء | فقد أثر: {slot: missing}
  - with: {slot: released}
    words:
      - (إطلاق | أطلق) سراح | (الإفراج | أفرج) عن | تحرير | إخلاء سبيل
      - حرر<she>: {active: true}
  - with: {slot: rescued}
    words:
      - إنقاذ | نجاة
      - أنقذ<she>: {either_voice: true}
      - أنقذوا | (ي|ت)نقذ: {active: true}
  - with: {slot: displaced}
    words:
      - نزوح | نزح<she> | تهجير
      - إجلاء | فرار: {weak: true}
      - (أجلت | أجلى): {weak: true, active: true}
  - تشريد | تشرد | شرد<she>: {slot: homeless}
  - تضرر: {slot: affected}
  - تسمم: {slot: affected, event: poisoning}

# The victims precede. A plural or dual verb cannot belong to a subject after it.
HARMED:
  - with: {slot: dead}
    words:
      - (قتل | استشهد)(وا|ا): {event: attack, guess: true}
      - (توف | مات | غرق | هلك)وا | قضوا نحبهم | (توفي | مات | غرق)ا | (لقوا | لاقوا) (جميعا | جميعهم | ) (مصرعهم | حتفهم) | لقيا (مصرعهما | حتفهما) | فارقوا الحياة | فقدوا (حياتهم | أرواحهم)
      - أعدموا: {event: execution}
  - (أصيب | جرح)(وا|ا): {slot: injured}
  - (خطف | اختطف)(وا|ا): {slot: kidnapped, event: kidnapping}
  - (اعتقل | أوقف | احتجز)(وا|ا): {slot: arrested, event: arrest}
  - فقدوا | في عداد المفقودين | (ما زالوا | مازالوا | لا يزالون) (مفقودين | في عداد المفقودين): {slot: missing}
  - نزحوا | (فروا من | (أجبروا على | اضطروا إلى) (ترك | مغادرة)) (منازلهم | ديارهم | بيوتهم): {slot: displaced}
  - شردوا | تشردوا | (بلا | دون | من دون | بدون) مأوى: {slot: homeless}
  - تضرروا: {slot: affected}
  - أنقذوا: {slot: rescued}
  - أطلق سراح(هم|هما) | أفرج عن(هم|هما): {slot: released}
HARMED_ALONE:
  - with: {slot: dead}
    words:
      - (قتل | استشهد)<she>: {event: attack, guess: true}
      - (توفي | مات)<she> | لقي (مصرعه | حتفه) | لقيت (مصرعها | حتفها) | فارق<she> الحياة | وافت(ه|ها) المنية
      - اغتيل<she>: {event: assassination}
  - (أصيب | جرح)<she>: {slot: injured}
  - (خطف | اختطف)<she>: {slot: kidnapped, event: kidnapping}
  - اعتقل<she>: {slot: arrested, event: arrest}
# The victims, named before, are the verb's ending: "واعتقلتهم".
HARMED_THEM:
  - (قتل | أعدم | ذبح)<did_to>: {slot: dead, event: attack, guess: true}
  - (اعتقل | أوقف)<did_to> | (اعتقال | توقيف)<object>: {slot: arrested, event: arrest}
  - (خطف | اختطف)<did_to> | اختطاف<object>: {slot: kidnapped, event: kidnapping}
  - أنقذ<did_to> | إنقاذ<object>: {slot: rescued}
# "تعرض لـ" makes a passive of a verbal noun.
SUFFERED_HARM:
  - (ال)طعن | طعنات | (عملية | حادث) طعن: {slot: injured, event: stabbing, provisional: true}
  - (ال)(خطف | اختطاف) | عملية (خطف | اختطاف): {slot: kidnapped, event: kidnapping}
  - الاعتقال: {slot: arrested, event: arrest}
  - (ال)إصابة | إصابات | جروح: {slot: injured}
  - (ال)تسمم: {slot: affected, event: poisoning}
HARM_LINK:
  - قد | كان(|ت|وا|ا)
  - أيضا | جميعا | بالفعل: {adverb: true}

CASUALTY_NOUN:
  - قتيل(|ا|ة) | (ال)قتلى | وفاة | وفيات | الوفيات | (حالة | حالات) وفاة | جثة | جثث | جثمان(ا) | جثامين: {slot: dead}
  - شهيد(|ا|ة) | (ال)شهداء: {slot: dead, event: attack, guess: true}
  - جريح(|ا|ة) | (ال)جرحى | مصاب(ا) | (ال)مصاب(ين|ون) | إصابة | (ال)إصابات: {slot: injured}
  - مفقود(ا) | (ال)مفقود(ين|ون): {slot: missing}
  - نازح(ا) | (ال)نازح(ين|ون): {slot: displaced}
  - مشرد(ا) | (ال)مشرد(ين|ون): {slot: homeless}
  - (حالة | حالات) (إصابة | مؤكدة | اشتباه): {slot: affected, only_in: health}
COUNTED_CASUALTY:
  - with: {generic: true}
    words:
      - قتيل(ان|ين) | شهيد(ان|ين) | جثت(ان|ين) | حالت(ا|ي) وفاة: {slot: dead, count: 2}
      - جريح(ان|ين) | مصابان: {slot: injured, count: 2}
      - قتيل(ا) واحد(ا) | حالة وفاة واحدة: {slot: dead, count: 1}
      - (جريح | مصاب)(ا) واحد(ا): {slot: injured, count: 1}
# After these a casualty noun needs no number: "سقوط قتلى".
CAUSING_WORD: [سقوط | سقط | وقوع | (أوقع | خلف)<she> | (موقع | مخلف)(ا|ة) | (ي|ت)(وقع | خلف | سقط) | (أسفر<she> | يسفر | تسفر) عن]

TOLL_NOUN:
  - (عدد | حصيلة | أعداد | إجمالي | محصلة) (ال)(قتلى | وفيات | شهداء | موتى): {slot: dead}
  # The victims of a fraud are alive.
  - (عدد | حصيلة) الضحايا: {slot: dead, weak: true}
  - (حصيلة | (عدد | حصيلة) ضحايا) (ال)(هجوم | هجمات | انفجار | تفجير | زلزال | حريق | حادث | قصف | غارة | فيضانات | إعصار | اشتباكات | كارثة | مجزرة | غرق | تحطم | انهيار | تدافع | سيول | تفجيرات): {slot: dead}
  - (عدد | حصيلة | أعداد) (ال)(جرحى | مصابين): {slot: injured}
  - عدد (الذين | من) (قتلوا | لقوا (حتفهم | مصرعهم) | قضوا | توفوا): {slot: dead}
  - (عدد | أعداد) المفقودين: {slot: missing}
  - (عدد | أعداد) النازحين: {slot: displaced}
  - (عدد | أعداد) (المعتقلين | الموقوفين): {slot: arrested}
  - (عدد | أعداد) (الإصابات | الحالات): {slot: affected, only_in: health}
TOLL_LINK:
  - إلى | بلغ<she> | (ي|ت)بلغ | (قدر<she> | يقدر | تقدر) ب
  - تجاوز<she> | (ي|ت)تجاوز | تخطى | تخطت: {bound: at_least}
TOLL_FROM: [من]

# Between a verb and its victims: "قتل في الهجوم خمسة".
OCCASION:
  - في<them> | (خلال | جراء | أثناء)(ه|ها) | على إثر(ه|ها) | أيضا | كذلك | ب الرصاص | حتى الآن
  - (في | خلال | جراء) (هذا | هذه | ذلك | تلك | ) ال(هجوم | هجمات | حادث | حادثة | انفجار | تفجير | قصف | غارة | غارات | اشتباكات | اشتباك | مواجهات | عملية | معارك | حريق | زلزال | اعتداء | حرب)

# What turns "أصيب" from a wound into an illness or a mood.
AILMENT_LINK: [ب (ال)(فيروس | مرض | وباء | عدوى | داء | تسمم | حمى | سكري | إيدز | سرطان)]
NO_WOUND: [ب (ال)(ذعر | هلع | صدمة | دهشة | إحباط | خيبة | ذهول | جلطة | نوبة | أزمة | وعكة | اكتئاب)]

NOT_HARM:
  - إصابة (ال)(هدف | أهداف) | قتل الوقت | فقدان (ال)(ثقة | سيطرة | وظائف) | (رئيس | مدير | هيئة | منظمة | جبهة | حركة | جيش | ميدان) تحرير | جبهة (ال)إنقاذ

NATURAL_CAUSE:
  - عن (عمر | سن) | صراع (طويل | مرير | ) مع | (أزمة | نوبة | سكتة | جلطة) (قلبية | دماغية) | (وعكة | أزمة) صحية | مرض عضال

# Together they say that no one was harmed: "دون وقوع إصابات".
NO_RESULT:
  - (من دون | دون | بدون) (وقوع | تسجيل | حدوث | سقوط | أن (ي|ت)وقع | أن (ي|ت)سفر عن (وقوع | سقوط | ) | )
  - لم (ي|ت)(قع | سجل | وقع | خلف | سقط) | لم (ي|ت)سفر عن (وقوع | سقوط | ) | عدم (وقوع | تسجيل | سقوط)
NOBODY_HARMED:
  - لم يصب (أحد | أي شخص) | دون أن (يصاب | يصيب) أحد(ا): {slot: injured}
  - لم يقتل أحد: {slot: dead}
HARM_KIND:
  - قتلى | وفيات | ضحايا | خسائر (في | ب) الأرواح: {slot: dead}
  - خسائر بشرية: {slot: dead, or_slot: injured}
  - إصابات | جرحى: {slot: injured}
FOUND_STATE:
  - (مقتول | مذبوح)(ا|ة|ين): {slot: dead, event: attack, guess: true}
  - (ميت | متوفي | مشنوق)(ا|ة|ين) | جثة هامدة: {slot: dead}
  - أحياء | حيا | على قيد الحياة: {slot: rescued}
FORCING_VERB: [(أجبر | أرغم | اضطر | دفع)<she> | إجبار]
