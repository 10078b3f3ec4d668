# Places in the news that the generated list lacks, since they are as frequent as ordinary words.
KNOWN_NAME:
  - with: {entity: place}
    words:
      - نيويورك | الإسكندرية | العريش | سرت | المكلا | صيدا | الفلوجة | تكريت | الكوت | السليمانية | سامراء
      - تلعفر | درعا | إدلب | اللاذقية | الحسكة | القامشلي | السويداء | الغوطة | مأرب | الضالع | لحج | شبوة
      - نابلس | بيت لحم | طولكرم | أريحا | درنة | سبها | الجيزة | السويس | الإسماعيلية | المنيا | الفيوم | عرسال
      - بعلبك | القطيف | القصرين | الفاشر | وزيرستان | واشنطن | الشيشان | كشمير | الأنبار | أبيي
      - الزبداني | رفح | بلعين | نعلين | كفر قدوم | سلوان | قلنديا | النصيرات | البريج | الشجاعية | داريا | جوبر | القلمون | القريتين
      - الضاحية الجنوبية | مدينة الصدر | الكرادة | الأعظمية | الكاظمية | بئر العبد | بيحان | صرواح | كردفان | دونباس
      - جنيف: {refers_to: Geneva}
      - هلمند: {refers_to: Helmand}
      - قندوز | قندز: {refers_to: Kunduz}
      - كويتا: {refers_to: Quetta}
      - بيونغ يانغ | بيونج يانج: {refers_to: Pyongyang}
      - شينجيانغ: {refers_to: Xinjiang}
      - لوزان: {refers_to: Lausanne}
      - بروكسيل: {refers_to: Brussels}
      - ملكال: {refers_to: Malakal}
      - الشيخ زويد: {refers_to: Ash Shaykh Zuwayd}
      - معرة النعمان: {refers_to: Ma‘arrat an Nu‘mān}
      - نيالا: {refers_to: Nyala}
      - الجنينة: {refers_to: Geneina}
      - باخموت: {refers_to: Bakhmut}
      - خاركيف | خاركوف: {refers_to: Kharkiv}
      - خيرسون: {refers_to: Kherson}
      - ماريوبول: {refers_to: Mariupol}
      - (زاباروجيا | زابوريجيا | زابوروجيا): {refers_to: Zaporizhzhia}
      - (لوغانسك | لوهانسك): {refers_to: Luhansk}
      - سلافيانسك: {refers_to: Slovyansk}
      - (شبه جزيرة) القرم: {refers_to: Crimea}
      - بنت جبيل: {refers_to: Bent Jbail}
      - القيروان: {refers_to: Kairouan}
      - الديوانية: {refers_to: Ad Diwaniyah}
      - المخا: {refers_to: Mocha}
      - الزنتان: {refers_to: Zintan}
      - ترهونة: {refers_to: Tarhuna}
      - (ننكرهار | ننغرهار | ننجرهار): {refers_to: Nangarhar}
      - بالي: {refers_to: Bali}
      - كهرمان مرعش: {refers_to: Kahramanmaras}
      - بعقوبة: {refers_to: Baqubah}
      - المنامة: {refers_to: Manama}
      - الخليل: {refers_to: Hebron}
      - (غوانتانامو | غوانتنامو): {refers_to: Guantanamo}
      - خان شيخون: {refers_to: Khan Shaykhun}
      - كوباني | عين العرب: {refers_to: Kobani}
      - البوكمال: {refers_to: Abu Kamal}
      - رأس العين: {refers_to: Ras al-Ayn}
      - تل أبيض: {refers_to: Tall Abyad}
      - مايدوغوري: {refers_to: Maiduguri}
      - بورنو: {refers_to: Borno}
      - (تيغراي | تيجراي): {refers_to: Tigray}
      - (بلوشستان | بلوخستان): {refers_to: Balochistan}
      - راخين | أراكان: {refers_to: Rakhine}
      - كيسمايو: {refers_to: Kismayo}
      - بيدوا: {refers_to: Baidoa}
      - لامبيدوزا: {refers_to: Lampedusa}
      - (سيدي بوزيد): {refers_to: Sidi Bouzid}
      - بن قردان | بنقردان: {refers_to: Ben Gardane}
      - سديروت: {refers_to: Sderot}
      - عسقلان: {refers_to: Ashkelon}
      - كريات شمونة: {refers_to: Qiryat Shemona}
      - الحويجة: {refers_to: Al Hawijah}
      - طوزخورماتو | طوز خورماتو: {refers_to: Tuz Khurmatu}
      - سنجار: {refers_to: Sinjar}
      - المقدادية: {refers_to: Muqdadiyah}

# These are other things too, and are places after a word for "in".
DOUBTFUL_PLACE:
  - مالي: {country: ML}
  - تدمر | دوما | الرمادي | حماة | حماه | جنين | الزرقاء | العقبة | البيرة | الجوف | هيت
  - الحوطة | الباب | الطبقة | القائم | القصير | سلمية | السفيرة | حرض | الحوز | الزاوية | البقاع | قم | السند
  - صور: {refers_to: Tyre}
  - عمان: {refers_to: Amman}

COUNTRY:
  - قرغيزستان: {country: KG}
  - نيكاراجوا: {country: NI}
  - سلطنة عمان: {country: OM}
