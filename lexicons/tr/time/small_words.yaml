MONTH_NOUN: [ay<possessed_ı> | aylar<possessed_ı>]
YEAR_NOUN: [yıl<possessed_ı> | yıllar<possessed_ı> | senes<possessed_i>]
DATE_NOUN: [tarih<possessed_i> | tarihli | gün<possessed_ü>]
AROUND_CLOCK: [sıralarında | sularında | civarı(nda)]
CLOCK_NAME:
  - (gece yarıs | geceyarıs)<possessed_ı>: {hour: 24}
TIME_ZONE:
  - TSİ | Türkiye saati(yle | ile): {case: any}   # its offset has changed over the years
  - yerel saatle
RANGE_WORD: [ila]
LIST_WORD: [ve | veya | ya da | ile]
ALTERNATIVE_WORD: [veya | ya da]

MEASURE:
  - TL | (lira | dolar | avro | euro | sterlin | metre | kilometre | metrekare | hektar | dekar | kalori | megavat | puan)(|lık|lik|luk|dan|den|a|e|ya|ye)
  - ton(|luk) | adet | kişi(|lik|nin|ye|yi|den) | sayılı | rakım(|lı) | mAh | piksel | cc | x
COUNTED: [asker | polis | işçi | öğrenci | çocuk | hasta | araç | konut | ev | okul | personel | yolcu]
NUMBER_LABEL: [yüzde | No | madde | Lumia | Nokia | Office | FIFA | PES]

NOT_A_TIME:
  - her geçen (gün | yıl) | gün geçtikçe | bir gün bile | günlük (hayat* | yaşam* | güneşlik) | yıllık (izin* | izni*)
  - Bugün (gazetesi* | TV) | Cuma (namaz* | hutbe*) | Noel Baba | Kara Cuma | Çarşamba (ilçe* | Belediye* | Ovası*)
  - bu pazar(da|ın|a) | pazar (payı* | yeri*) | aylık (bağlan* | gelir*) | emekli aylık | dünden bugüne | bu aralık(|ta|tan)
  - (9 | Dokuz) Eylül Üniversite* | (18 | Onsekiz) Mart Üniversite* | (19 | Ondokuz) Mayıs (Üniversite* | Stad* | Mahalle*)
  - 7 Aralık Üniversite* | (100. | Yüzüncü) Yıl (Üniversite* | Mahalle*) | çeyrek (final* | altın*) | bir ayı (saldır* | yavru*)
  # Days that name an event of history, and are not of this year.
  - (27 Mayıs | 12 Mart | 12 Eylül) (askeri) (darbe* | ihtilal* | muhtıra* | dönem* | rejim* | anayasa* | cunta*) | 28 Şubat (süreci* | dava*)
  - 11 Eylül saldırı* | 17 Ağustos (Marmara) deprem* | 6-7 Eylül olay*
NAMED_AFTER_DAY:
  - Köprüsü | Mahallesi | Caddesi | Bulvarı | Sokağı | Meydanı | Parkı | Stadı | Stadyumu | İlkokulu | Ortaokulu | Lisesi | Üniversitesi | Hastanesi | Otogarı
