ROLE:
  - Sayın | Dr(.) | Prof(.) | Doç(.) | Yrd(.) | Av. | Bey | Hanım | Papa | Kral(ı) | Prens(i) | Şeyh | Orgeneral | General | Albay | Yüzbaşı
  - Cumhurbaşkanı | Başbakan(ı) | Bakan(ı) | (Genel | Belediye | Büyükşehir Belediye | Devlet | İl | İlçe | Yönetim Kurulu) Başkan(ı)
  - Başkan(ı) | Yardımcısı | Vali(si) | Kaymakam(ı) | Milletvekili | (Genel | Emniyet) Müdür(ü) | Müdür(ü) | (Genel) Sekreter(i)
  - Sözcüsü | Büyükelçi(si) | Komutan(ı) | Savcı(sı) | Başsavcı(sı) | Rektör(ü) | (Teknik) Direktör(ü) | Lideri | Başkanvekili | Üyesi
  - (Dışişleri | İçişleri | Adalet | Sağlık | Maliye | Ekonomi | Enerji | Milli Eğitim | (Milli) Savunma) Bakanı
  - Op. | Uzm. | Şair | Yazar | Eğitimci | Gazeteci | Avukat
  - avukat(ı) | gazeteci | oyuncu | sanatçı | sürücü(sü) | eşi | oğlu | kızı | annesi | babası | yaşındaki

NEVER_NAME:
  - Ocak | Şubat | Mart | Nisan | Mayıs | Haziran | Temmuz | Ağustos | Eylül | Ekim | Kasım | Aralık | Ramazan
  - Pazartesi | Salı | Çarşamba | Perşembe | Cuma | Cumartesi | Pazar | TL | TV | DNA | Allah | İslam | Türkçe | İngilizce | Euro | Daire

NAME_CLOSER:
  - with: {entity: organisation}
    words:
      - Bakanlığ* | Başkanlığ* | Müdürlüğ* | Komutanlığ* | Valiliğ* | Kaymakamlığ* | Savcılığ* | Başsavcılığ* | Büyükelçiliğ* | Belediyesi*
      - Partisi* | Parti | Üniversitesi* | Fakültesi* | Enstitüsü* | Bankası* | Birliği* | Derneği* | Vakfı* | Kurumu* | Kurulu* | Konseyi*
      - Komisyonu* | Mahkemesi* | Meclisi* | Federasyonu* | Örgütü* | Ajansı* | Odası* | Sendikası* | Kuvvetleri* | Ordusu* | Kulübü*
      - Holding | Grubu | A.Ş. | Yolları | Gazetesi | Teşkilatı | Laboratuvar(ı|ları) | Cemiyeti* | Konfederasyonu* | Borsası* | Barosu* | İdaresi* | Müsteşarlığ*
  - with: {entity: place, level: site}
    words: [caddesi* | Sokağı* | Sokak | Bulvarı* | Meydanı* | Köprüsü* | Havalimanı* | Hastanesi* | Camii* | Stadı* | Mahallesi* | Parkı*,
            Merkezi* | Sarayı* | Müzesi* | Cezaevi* | Lisesi* | Okulu* | Limanı* | Barajı* | Stadyumu* | Tüneli* | Salonu* |
            Karakolu* | İstasyonu* | Garı | Kavşağı* | Otoyolu* | Havaalanı* | Kampüsü* | Üssü* | Kapısı | Ocağı]
  - Denizi* | Dağı* | Gölü* | nehri* | Körfezi* | Boğazı* | Adası* | Okyanusu* | Vadisi*: {entity: place, level: expanse}
  - Kupası* | Ligi* | Lig | Şampiyonası* | Festivali* | Ödülü* | Savaşı* | Kanunu* | Anlaşması* | Günü | Bayramı* | Kasırgası*: {entity: other}

# Given names that the generated list lacks, many of them everyday words too.
GIVEN_NAME:
  - Arzu | Ayşe | Fatma | Zeynep | Elif | Merve | Özlem | Sevgi | Gül | Derya | Ebru | Pınar | Dilek | Filiz | Yasemin | Burcu | Hülya
  - Mehmet | Ahmet | Mustafa | Hasan | Hüseyin | İbrahim | İsmail | Osman | Murat | Ömer | Kemal | Devlet | Bülent | Selahattin | Fatih
  - Can | Cem | Deniz | Barış | Umut | Özgür | Onur | Uğur | Savaş | Kaan | Burak | Hakan | Serkan | Volkan | Yılmaz | Engin | Şenol
  - Emine | Hatice | Meryem | Şerife | Hanife | Havva | Zehra | Esra | Fadime | Hacer | Rabia | Leyla | Songül | Büşra | Kübra | Gamze
  - Recep | Yaşar | Emre | Adem | Bekir | Cemal | Furkan | Enes | Yunus | Gökhan | Erkan | Erol | Musa | Şaban | Muhammed | Muhammet
  - Fahri | Salih | Yusuf | Halil | Süleyman | Abdullah | Mahmut | Metin | Kadir | Orhan | Erdal | Ferhat | Sinan

NAME_MODIFIER: [İş | Büyük | Genel | Yeni | Halk | Birinci | İkinci]
NAME_AND: [ve]
NAME_PREFIX: [El | Ebu | Los | New]

INSTITUTION:
  - Meclis | Yargıtay | Danıştay | Sayıştay | Genelkurmay | Başbakanlık | Cumhurbaşkanlığı | Pentagon | Kremlin | Kızılay

PLACE_KIND:
  - köyü* | beldesi* | mezrası*: {level: village}
  - kenti* | şehri* | kasabası*: {level: town}
  - ilçesi*: {level: district}
  - ili | ilinde | ilinin | eyaleti* | vilayeti*: {level: region}

NAME_LEAD:
  - başkent(i): {suggests: place}
  - diyen | belirten | söyleyen | kaydeden | vurgulayan | anlatan | ifade eden | konuşan: {suggests: person}

NAME_TRAIL:
  - "'da | 'de | 'ta | 'te | 'daki | 'deki | 'taki | 'teki | yakınlarında* | bölgesi* | sınırı*": {suggests: place}
  - Valisi | Kaymakamı | (Büyükşehir) Belediye Başkanı | (İl | İlçe) Başkanı | Emniyet Müdürü | Milletvekili: {suggests: place}
  - şirketi* | firması* | gazetesi* | örgütü* | ajansı* | dergisi*: {suggests: organisation}
  - kasırgası* | tayfunu* | fırtınası* | filmi* | dizisi* | modeli* | uygulaması* | programı* | hizmeti*: {suggests: other}
  - ise | şunları | isimli | adlı: {suggests: person}

KNOWN_NAME:
  - with: {entity: organisation}
    words:
      - Birleşmiş Milletler | BM: {refers_to: Birleşmiş Milletler}
      - Avrupa Birliği | AB: {refers_to: Avrupa Birliği}
      - IŞİD | DEAŞ | DAEŞ | DAİŞ: {refers_to: IŞİD}
      - AK Parti | AKP: {refers_to: AK Parti}
      - El(-) Kaide | Hizbullah | Taliban | Kızılhaç | Beyaz Saray | Galatasaray | Fenerbahçe | Trabzonspor | Turkcell
      - Türk Telekom | Akbank | Halkbank | Vakıfbank | Aselsan | Tüpraş | Diyanet
  - with: {entity: place, level: expanse}
    words: [Uzak Doğu | Uzakdoğu | Ortadoğu | Orta Doğu | (Doğu | Güneydoğu | İç) Anadolu | Akdeniz | Karadeniz | Ege | Marmara | Balkanlar | Kafkasya]
  - with: {entity: place}
    words:
      - Batı Şeria: {refers_to: West Bank}
      - Gazze Şeridi: {refers_to: Gaza Strip}

COUNTRY:
  - ABD | Amerika: {country: US}
  - İngiltere | Britanya: {country: GB}
  - Türkiye Cumhuriyeti: {country: TR}
  - Çek Cumhuriyeti: {country: CZ}
  - BAE: {country: AE}
  - Myanmar: {country: MM}
  - Filistin: {country: PS}
  - Hong Kong: {country: HK}
