PERSON_NOUN:
  - with: {generic: true}
    words:
      - kişi<front> | insan<back>: {collective: true}
      - vatandaş<back> | yurttaş<back> | kurban<back> | şahıs | şahıs<back_plural>
      - şahsın: {noun_case: genitive}
  - (kadın | adam | kız | oğlan | yolcu | hasta | yaya | hacı | dağcı | avcı | balıkçı | çoban | avukat | doktor | savcı)<back>
  - (baba | koca | akraba | arkadaş | komşu | sığınmacı | pilot | kaptan | çalışan | memur | uzman)<back>
  - (başkan | bakan | kaymakam | muhtar | imam | papaz | yazar | sanatçı | oyuncu | futbolcu | sporcu | yabancı | usta | tercüman | diplomat | hoca | amca | dayı | koruma | tanık)<back>
  - (işçi | turist | madenci | öğrenci | öğretmen | sürücü | şoför | gazeteci | muhabir | sivil | köylü | çiftçi | göçmen | mülteci | rehine | esir)<front>
  - (anne | eş | kardeş | dede | nine | yeğen | teyze | gelin | rehber | muavin | hekim | akademisyen | makinist | kuzen | sevgili | hemşire | mühendis | görevli | yetkili | üye | yönetici | lider)<front>
  - (kayınvalide | kayınpeder | kayınbirader | enişte | ağabey | yenge | emekli | kurye | işletme sahib | ev sahib | bisikletli | motosikletli | operatör)<front>
  - (karı | torun | abla | hala | damat | damad | bacanak | baldız | nişanlı | kiracı | patron | hasta yakın | aday | asistan | çırak | paraşütçü | dalgıç | uzman çavuş)<back>
  - (yargıç | yargıc | iş insan | bilim insan | pazarcı | eczacı | bürokrat | sağlıkçı | dansçı | şarkıcı | kameraman | bakıcı | hamal | aşçı | garson)<back>
  - (hakim | hâkim | rahibe | rahip | rahib | veteriner | ebe | keşiş | senatör | siyasetçi | şef | antrenör | hakem | tatilci | yerleşimci | muhalif | davetli | izleyici | ziyaretçi | yüzücü | kursiyer)<front>
  - (vali | müdür | sözcü | milletvekil | vekil | teknisyen | işletmeci | stajyer | temizlikçi | itfaiyeci | denizci | bekçi | müşteri | seyirci | sakin | depremzede | kazazede | aktivist)<front>
  - (çocu | konu)(k|ğ)<back> | (bebe | erke)(k|ğ)<front> | gen(ç|c)<front> | oğl<back_case> | tanığ<back_case> | iş adam<back> | işadam<back> | mensub<back_case>
  - (zanlı | tutuklu | mahkum)<back> | sanı(k|ğ)<back> | (şüpheli | hükümlü)<front>: {in_custody: true}
  - with: {side: military}
    words:
      - (asker | er | teğmen | üsteğmen | general)<front> | Mehmetçi(k|ğ)<front> | peşmerge<front>
      - (subay | astsubay | çavuş | onbaşı | yüzbaşı | binbaşı | yarbay | albay | komutan | korucu | komando)<back>
      - ordu<back_case> | (güvenlik | hükümet | rejim | koalisyon) (güç | kuvvet)<front_plural> | TSK: {plural: true}
  - with: {side: police}
    words: [polis<front> | komiser<front> | jandarma<back> | polis memur<back> | güvenlik görevli<front> | gardiyan<back> | zabıta<back>]
  - with: {side: attacker}
    words:
      - (terörist | milis | asi | tetikçi | katil | cihatçı | fail)<front> | örgüt üye<front> | örgüt mensub<back_case> | örgüt mensup<back_plural>
      - (saldırgan | militan | gerilla | isyancı | ayrılıkçı | korsan | soyguncu | hırsız | gaspçı | bombacı | canlı bomba | savaşçı | cihatçı)<back>
  - with: {side: crowd}
    words: [(gösterici | eylemci)<front> | (protestocu | taraftar)<back>, {kalabalık: {plural: true}}]
  - mürettebat<back> | personel<front> | esnaf<back>: {collective: true}
  - aile<front>: {plural: true}
# Names of trades
LIKELY_PEOPLE:
  - with: {numbered: true}
    words:
      - "*(c|ç)(ı|i|u|ü)(|sı|si|su|sü)": {noun_case: nominative}
      - "*(c|ç)(ıyı|iyi|uyu|üyü|ısını|isini|usunu|üsünü)": {noun_case: accusative}
      - "*(c|ç)(ının|inin|unun|ünün)": {noun_case: genitive}
NOT_PEOPLE: [(ara | ağa | ila | ama | sonu | sava | bor)c(ı|u)(|n(ı|u)n) | gücü | içi | keçi(|yi|nin|si) | ilacı | maçı | suçu | ikinci | birinci | üçüncü | yazıcı | köpek | kedi | at | hayvan | balık | yunus | kuş]
PAIR_NOUN: [(karı (-) koca | baba (-) kız | anne (-) kız)<back_case> | (baba | anne) (-) oğul | (yaşlı | genç | evli | nişanlı) çift<front_case>]
WOULD_BE_RESCUER: [(onu | onları | kendisini) (kurtarmak isteyen | kurtarmaya çalışan | kurtarmak için (suya | kuyuya | denize) (giren | inen | atlayan))]
COLLECTIVE_NOUN: [aile<front_case> | (ekip | kafile)<front_case> | grup<back_case>]
PERSON_PRONOUN:
  - (hiç) kimse: {count: 0, noun_case: nominative}
  - (hiç) kimsenin: {count: 0, noun_case: genitive}
GROUP_MODIFIER:
  - silahlı | maskeli | bıçaklı: {side: attacker}
  - kadın | erkek | kız | çocuk | bebek | sivil | göçmen | mülteci | jandarma
  - yaşlı | genç | küçük | hamile | yabancı | masum | kaçak | uzman | eski | emekli | üst düzey | kimliği belirsiz | yerel | görgü | düzensiz | uyruklu | diğer | bazı
ARMED_GROUP:
  - IŞİD | DEAŞ | DAEŞ | DAİŞ | El (-) (Kaide | Nusra) | (Eş | El) (-) Şebab | Hizbullah | DHKP(-|/)C | YPG | PYD | HPG | Husiler | terör örgütü: {side: attacker}
# "PKK'lı", "IŞİD'çiler"
MEMBER_ENDING: ["'(l|c|ç)(ı|u)<back> | '(l|c|ç)(i|ü)<front>"]

BOUND_BEFORE:
  - en az: {bound: at_least}
  - en (fazla | çok): {bound: at_most}
  - yaklaşık | neredeyse | tahminen | ortalama | aşağı yukarı: {bound: about}
  - toplam(da): {overall: true}
  - tam
BOUND_AFTER:
  - (|'(d|t)(a|e)n) (fazla | çok) | (|'(|y)(ı|i|u|ü)) aşkın | (|'(|n)(ı|i|u|ü)n) (üzerinde | üstünde): {bound: at_least}
  - (|'(|y)(a|e)) yakın | kadar | civarında: {bound: about}
VAGUE_QUANTITY:
  - birden (fazla | çok) | çok sayıda | birçok | bir çok | pek çok | birkaç | onlarca | yüzlerce | (on | yüz |) binlerce | (on | yüz)binlerce | milyonlarca | birkaç (yüz | bin) | bir grup
RANGE_JOINT: ["- | ila"]
OTHER_WORD: [daha]
# "ikisi çocuk": so many of them
PART_NUMBER:
  - biri(si): {count: 1}
  - ikisi: {count: 2}
  - üçü: {count: 3}
  - dördü: {count: 4}
  - beşi: {count: 5}
  - altısı: {count: 6}
  - yedisi: {count: 7}
  - sekizi: {count: 8}
  - dokuzu: {count: 9}
GENITIVE_PART_NUMBER:
  - biri(si)nin: {count: 1}
  - ikisinin: {count: 2}
  - üçünün: {count: 3}
  - dördünün: {count: 4}
  - beşinin: {count: 5}
THE_OTHER:
  - diğeri | öteki: {count: 1, noun_case: nominative}
  - diğerinin: {count: 1, noun_case: genitive}
SEVERITY: [ağır | hafif | ciddi | kritik]
# Between a number and a noun, these show that the number counts something else.
NOT_MODIFIER:
  - yaşında(|ki) | yaşlarında(ki) | yaş | kişilik | katlı | yıllık | aylık | günlük | plakalı | numaralı | nolu | sayılı | kez | defa | lira(lık) | TL
  - dolar(lık) | metre | kilometre | ilde | ülkede | sonucu | yüzde | bir | sınıf | dönem | yıl | ay | gün | saat | hafta
# With a capital, after a number: "3 Lübnanlının"
INFLECTED_NATIONAL:
  - "*l(ının|inin|unun|ünün) | Afganın | Rusun | Almanın | Türkün": {noun_case: genitive}
  - "*l(ıyı|iyi|uyu|üyü) | Afganı | Rusu | Almanı | Türkü": {noun_case: accusative}
  - "*l(ıdan|iden|udan|üden)": {noun_case: ablative}
