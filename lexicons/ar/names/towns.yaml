# Places in the news that the generated list lacks, since they are as frequent as ordinary words.
KNOWN_NAME:
  - with: {entity: place}
    words:
      - نيويورك | الإسكندرية | العريش | سرت | المكلا | صيدا | الفلوجة | تكريت | بعقوبة | الكوت | السليمانية | سامراء
      - تلعفر | درعا | إدلب | اللاذقية | الحسكة | القامشلي | السويداء | الغوطة | مأرب | الضالع | لحج | شبوة
      - نابلس | بيت لحم | طولكرم | أريحا | درنة | سبها | الجيزة | السويس | الإسماعيلية | المنيا | الفيوم | عرسال
      - بعلبك | القطيف | القصرين | الفاشر | وزيرستان | واشنطن | الشيشان | كشمير | الأنبار | غوانتانامو | غوانتنامو | أبيي
      - الزبداني | رفح
      - جنيف: {refers_to: Geneva}
      - هلمند: {refers_to: Helmand}
      - قندوز | قندز: {refers_to: Kunduz}
      - كويتا: {refers_to: Quetta}
      - بيونغ يانغ | بيونج يانج: {refers_to: Pyongyang}
      - شينجيانغ: {refers_to: Xinjiang}
      - لوزان: {refers_to: Lausanne}
      - بروكسيل: {refers_to: Brussels}
      - ملكال: {refers_to: Malakal}

# These are other things too, and are places after a word for "in".
DOUBTFUL_PLACE:
  - مالي: {country: ML}
  - تدمر | دوما | الرمادي | حماة | حماه | جنين | الزرقاء | العقبة | البيرة | الجوف | هيت
  - عمان: {refers_to: Amman}

COUNTRY:
  - قرغيزستان: {country: KG}
  - نيكاراجوا: {country: NI}
  - سلطنة عمان: {country: OM}
