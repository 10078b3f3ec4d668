LIST_JOINT: [ve | ile]
POSTPOSITION: [tarafından | ile | için | arasında(ki) | olarak | gibi | hakkında(ki) | üzerinde | önünde]
CLAUSE_WORD: [ve | ama | ancak | fakat | çünkü | ki | diye | diyerek | diyen | oysa]

# The last word of an adverbial: it cannot be the subject of the verb after it.
ADVERBIAL_END:
  - "*da | *de | *ta | *te | *dan | *den | *tan | *ten | *arak | *erek | *yla | *yle | *kla | *kle | *hla"
  - sonucu | sonra | sonrası | rağmen | karşın | dolayı | önce | yeniden | hemen | kurtarılamayarak | kıskıvrak | suçüstü | tekrar
  - "*lerce | *larca | *lerince | *larınca | boyunca | *lerle | *larla | *nle | *nla | *şle | *şla | *çla | *çle | *rla | *rle | *tla | *tle | *mla | *mle | *zla | *zle"
DATIVE_WORD: ["*ya | *ye | *ına | *ine | *una | *üne | *lara | *lere"]
# Genitives, plurals and participles.
INFLECTED_END: ["*ın | *in | *un | *ün | *lar | *ler | *ları | *leri | *an | *en"]
# Words that only look as if they had one of these endings.
NOT_INFLECTED:
  - maden | gazete | üniversite | site | çete | gıda | posta | lokanta | zabıta | belde | sahte | komite | orta | sigorta
  - iş | kışla | ev | okul | basın | altın | orman | liman | tren | fırın | düşman | Müslüman | Hristiyan | yetişkin | parti | mayın | zeytin | tütün | düğün
# A clause is over after such a word.
CONVERB_ENDING: ["*rken | *ınca | *ince | *unca | *ünce"]
NOT_CONVERB: ["*lerince | *larınca | *lığınca | *liğince | boyunca | gereğince | uyarınca | erken"]

LOCATIVE_NOUN:
  - (ilçe | belde | bölge | mahalle | mevki | cadde | eyalet | kent | başkent | semt | vilayet | belediye | kesim | şehr | il | merkez | ilçe merkez)(|s)inde(ki)
  - (kasaba | ada | kırsal | yakın | yakınlar | açıklar | sınır | kıyılar | sahil | varoşlar | civar | karayol | yol | mezra)(|s)(ı|u)nda(ki) | köyünde(ki) | mevkisinde | (kuzey | güney)inde | (doğusu | batısı)nda
DISASTER_OF_PLACE: [depremi* | faciası* | katliamı*]
DATIVE_PLACE_NOUN: [kentine | şehrine | iline | ilçesine | bölgesine | köyüne | kasabasına | beldesine | kuzeyine | güneyine | doğusuna | batısına | merkezine]
# After a place, these show that something else happened there.
ELSEWHERE:
  - yaşayan* | oturan | ikamet* | doğan | doğdu* | tedavi* | toprağa | defnedil* | son yolculuğ* | sergilen* | sahne* | olması* | yer alan haber* | yayımlanan | yayınlanan | gazetecilere | konuşan
  - (düzenlenen | düzenlediği | yapılan | yaptığı | katıldığı |) (basın |) (tören* | toplantı* | açıklama* | konuşma* | cenaze tören*) | hastane(ye | lere)
STRIKING_VERB: [(vur | sars | salla)<back_done>]
SINCE_AFTER: [beri | bu yana | itibaren]
UNTIL_AFTER: [kadar | dek]

SAY_VERB:
  - (söyle | bildir | belirt | de | kayde(t|d) | ifade e(t|d) | dile getir)<front_done> | (açıkla | duyur | aktar | doğrula | anlat | yaz)<back_done>
SOURCE_NOUN:
  - (valilik | bakanlık | kaymakamlık | savcılık | hükümet | genelkurmay | itfaiye | emniyet | ajans | gazete | televizyon | basın | medya)
  - kaynaklar(ı) | valiliği | bakanlığı | ajansı | gazetesi | basını | medyası | televizyonu
ACCOUNT_NOUN: [göre | (haberine | açıklamasına | verilerine | raporuna | bildirdiğine | aktardığına | verdiği bilgiye | (alınan | edinilen) bilgiye) göre]
STATEMENT_NOUN: [yapılan (yazılı) açıklama(da | ya göre)]

# Participles that describe a noun, and those among them that tell of an event.
PARTICIPLE_ENDING: ["*ılan | *ilen | *ulan | *ülen | *lanan | *lenen | *ınan | *dığı | *diği | *duğu | *düğü | *tığı | *tiği | *(d|t)(ı|u)kları | *(d|t)(i|ü)kleri"]
# After a bare noun, these open an adverbial and no compound.
OPENS_ADVERBIAL: [kaldırıldığı | götürüldüğü | tedavi | uğradığı | geçirdiği | bulunduğu | çalıştığı | düştüğü | girdiği | sıkıştığı | tüm | yapılan]
HAPPENING_PARTICIPLE: [düzenlenen | düzenlediği | gerçekleştirilen | yapılan | açılan | başlatılan | geçirdiği | açtığı | olduğu | görülen | atılan]

HAPPENED: [meydana gelen | çıkan | yaşanan | başlayan | düzenlenen | vuran | süren | devam eden | büyüklüğünde(ki) | şiddetli | büyük]
GOES_ON: [sürüyor | sürdürülüyor | devam | büyüyor | yayılıyor | müdahale | kontrol altına | söndür* | etkili | aranıyor | mücadele ediyor]
PRESENT_ENDING: ["*yor | *yorlar | *yoruz | *yorum | *makta(dır) | *mekte(dir) | *dır | *dir | *dur | *dür"]
FUTURE_ENDING: ["*(acak|ecek)(|tır|tir) | *(acağı|eceği)(|nı|ni)"]
TIMELESS_ENDING:
  - "*(l|n|ş)(ır|ir|ur|ür) | *m(alı|alıdır|alıyız|eli|elidir|eliyiz) | *(amaz|emez) | *m(aktır|ektir) | *(ı|u)r(ız|uz) | *(i|ü)r(iz|üz)"
  - eder | yapar | verir | çıkar | başlar | açar | görür | getirir | artırır | gösterir | olmaz | kullanın | yapın | edin | olun | unutmayın | kaçının

DATED_NOUN: [(yılı) bütçe* | sezon* | model | doğumlu | yapımı | tarihli]
REPORTED_END: ["*ğını | *ğini | *ğunu | *ğünü | *klarını | *klerini"]
AFTER_FACT:
  - sonucu* | sonra* | ardından | üzerine | nedeniyle | sebebiyle | yüzünden | dolayı | ile | ilişkin | rağmen | akabinde | sırasında | olayı*
  - (neden | sebep) ol(du* | an | muş* | urken | arak | mak*) | yol aç(tı* | an | mış* | arken | arak) | protesto | tepki* | kına* | ve | ,
