EVENT_WORD:
  - with: {event: attack}
    words:
      - katliam<back_event> | cinayet<front_event>
      - (terör | terörist | hain | kanlı) saldırı<back_event> | saldırı düzenle(|n)<front_done> | saldırısına uğra<back_done> | pusuya düşür(|ül)<front_done> | pusu kur(|ul)<back_done>
      - saldırı<back_event> | saldırgan(|lar|ın|ların) | (saldır | saldırıya uğra)<back_done> | sabotaj<back_event> | pusu(da | ya): {weak: true}
  - with: {event: shooting}
    words:
      - silahlı (saldırı | kavga)<back_event> | (ateş aç | ateş açıl | kurşunla | kurşunlan | kurşun yağdır | (silahla | tabancayla) vur(|ul))<back_done>
      - (açılan | açtığı) ateş<front_event>
      - ateş e(t|d)(|il)<front_done> | taciz ateş<front_event> | taran<back_done>: {weak: true}
  - bıçaklı (saldırı | saldırgan | kavga)<back_event> | bıçakla yarala(|n)<back_done> | bıçakla(|n)<back_done>: {event: stabbing}
  - (darp e(t|d)(|il) | darbet | darbedil | dövül)<front_done> | dayak at<back_done> | işkence (yapıl<back_done> | edil<front_done>): {event: assault}
  - suikast<back_event>: {event: assassination}
  - (idam | infaz) edil<front_done>: {event: execution, weak: true}
  - tecavüz e(t|d)(|il)<front_done> | (tecavüze | cinsel (saldırıya | istismara | tacize)) uğra<back_done> | cinsel (saldırı | istismar)<back_event> | cinsel taciz<front_event>: {event: sexual_violence}
  - kundakla(|n)<back_done> | kundaklama | yangın çıkar<back_done> | ateşe ver(|il)<front_done> | molotoflu saldırı<back_event>: {event: arson}
  - (bombalı (araçla |) | mayınlı | bomba) saldırı<back_event> | mayına bas<back_done>: {event: bombing}
  - intihar (saldırı | bombacı)<back_event> | canlı bomba (saldırı<back_event> | eylem<front_event>) | kendini (patlat | havaya uçur)<back_done>: {event: suicide_bombing}
  - canlı bomba<back_event>: {event: suicide_bombing, weak: true}
  - el bombalı saldırı<back_event>: {event: grenade_attack}
  - hava (saldırı | harekat | operasyon | bombardıman)<back_event> | (uçakları | uçaklar | jetleri) bombala<back_done>: {event: air_attack}
  - (İHA | SİHA | dron | drone | insansız hava aracı) saldırı<back_event> | (uçaklarının | uçakların) (bombaladığı | vurduğu | saldırı*) | (insansız hava araçlarıyla | insansız hava aracıyla | dronla | dronlarla | havadan | savaş uçaklarıyla) (vur(|ul) | saldır | hedef al(|ın))<back_done>: {event: air_attack}
  - bombala(|n)<back_done> | bombardıman<back_event>: {event: air_attack, weak: true}
  - (füzeyle | füzelerle | roketlerle | toplarla | topçu atışlarıyla) (vur(|ul) | hedef al(|ın))<back_done> | (roket | roketli | roketatarlı | havan | havanlı | füze) saldırı<back_event> | (top | topçu) (atış<back_event> | ateş<front_event>): {event: shelling}
  - (çıkan | silahlı | şiddetli | yaşanan | süren | devam eden) çatışma<back_event> | çatışma çık<back_done> | çatışmaya gir<front_done>: {event: armed_clash}
  - terörist etkisiz hale getiril<front_done>: {event: armed_clash}   # killed, wounded or captured, so no slot fits
  - çatışma<back_event> | çatış<back_done>: {event: armed_clash, weak: true}
  - kimyasal (silah |) saldırı<back_event>: {event: chemical_attack}
  - ele geçir<front_done> | geri al<back_done> | üstlen<front_done>: {weak: true}
  - adam kaçırma | rehin al(|ın)<back_done> | rehine kriz<front_event>: {event: kidnapping}
  - (uçak | gemi) (kaçırıl<back_done> | kaçırma) | (uçağı | gemiyi) kaçırıl<back_done> | hava korsan<back_event>: {event: hijacking}
  - rehine(|ler) (serbest bırakıl | kurtarıl)<back_done> | rehine(yi | leri) (serbest bırak | kurtar)<back_done> | (esir | rehine) takas<back_event>: {event: hostage_release}

  - with: {event: protest}
    words:
      - protesto e(t|d)(|il)<front_done> | protesto (gösteri | eylem | yürüyüş)<front_event> | oturma eylem<front_event> | protesto(|su|da|sunda|lar|larda|ları)
      - (eylem | gösteri) (yap<back_done> | düzenle<front_done>) | açlık grev<front_event>
      - protestocu<back_plural> | protestocularca | (barışçıl | barışçıl bir | izinsiz | karşıtı) (gösteri | eylem)<front_event>
      - (gösterici | eylemci)ler* | (slogan at | sokağa çık)<back_done> | (gösteri | eylem)(de | lerde | ye | e): {weak: true}
  - grev<front_event> | iş bırak<back_done> | iş bırakma (eylem | grev)<front_event>: {event: strike}
  - (biber gazı | tazyikli su | gaz bombası)(|yla | ile | kullan* | sık*) | polis müdahale*: {event: crackdown, weak: true}
  - (isyan | ayaklanma) (çık | başla)<back_done> | çıkan olaylar(da | ında): {event: riot}
  - (ayaklanma | kargaşa | isyan)<back_event>: {event: riot, weak: true}
  - linç (e(t|d)(|il)<front_done> | girişim*) | (çıkan | taşlı sopalı) kavga<back_event> | (kavga | arbede) (çık | yaşan)<back_done>: {event: mob_violence}
  - kavga<back_event> | arbede<front_event>: {event: mob_violence, weak: true}
  - yağmala(|n)<back_done>: {event: looting}
  - darbe girişim<front_event> | askeri darbe<front_event> | yönetime el koy<back_done>: {event: coup}

NOT_EVENT:
  - salgın hastalı*
  - alev alan (piyasa* | fiyat* | tartışma* | dolar* | gündem*) | (piyasalar | fiyatlar | tartışma | gündem) alev al* | (cinayete | katliama) ortak
  - best seller | soruşturma(|nın) (gizliliği* | aşaması* | evresi* | izni*) | (alan | alanı | yetki | yetkisi | yetkileri | iradesini | emeği | oyları) gasp
  - (kurundaki | kurdaki | dövizdeki | mutfaktaki | piyasadaki | piyasalardaki | ekonomideki | fiyatlardaki | partideki | yüreğindeki) (yangın* | deprem* | fırtına*)
  - (obezite | şişmanlık | diyabet | sigara | yalnızlık | istifa | sakatlık) salgın* | (bilgisayar | internet) korsan*
  - (borsada | piyasalarda | piyasada | partide | kulüpte | siyasette | kabinede | ekonomide | ligde | dövizde | mutfakta | fiyatlarda) (büyük |) (deprem | fırtına)
  - (eleştiri | soru | mesaj | reklam | bilgi | haber) bombardıman* | protesto edilen (senet* | çek*) | protestolu | (yaşamaya | yalnızlığa | yoksulluğa | açlığa | yenilgiye | kaderine) mahkum
  - (siber | sözlü | hacker | DDoS | virüs) saldırı* | (çıkar | kuşak | fikir | kültür) çatışma* | iş cinayet* | cinayet (büro* | masası* | roman*)
  - (ağaç | doğa | hukuk) katliam* | (hakkı | hakları | haklarını | irade | iradesi) gasp | güvenlik soruşturma* | duruşma salon* | güneş patlama* | grev (hakk* | yasağ*) | bomba (gibi | transfer* | iddia* | etkisi* | haber* | açıklama* | imha*) | silah (arkadaş* | bırak* | ruhsat*)
  - (siyasi | transfer | istifa) deprem* | deprem (etkisi* | sigorta* | yönetmeli* | risk* | bölge* | kuşağ* | uzman* | tatbikat* | araştırma* | toplanma* | yarat*)
  - depreme (dayanıklı | karşı | hazır*) | yangın (merdiven* | söndürme* | tüpü* | tatbikat* | alarm* | sigorta* | çıkış*) | yangına körükle | çığ gibi | sel gibi
  - (gol | alkış | eleştiri | beyin) fırtına* | fırtına gibi | (insan | duygu | sevgi | gözyaşı) sel(i | ine | inde) | (yol | iletişim) kazasına uğra*
  - (satış | ihracat | nüfus | talep | öfke | fiyat | oy | turizm | gol) patlama* | patlama (yap* | yaşa*) | kaza (sigorta* | namaz* | risk*) | yangından mal | bombayı patlat* | kurşun (kalem* | geçirmez)

ATTACK_VERB:
  - (öldür | şehit e(t|d) | düzenle | gerçekleştir)<front_done> | (yarala | saldır | vur | bas | hedef al)<back_done>: {event: attack, weak: true}
  - (katle(t|d) | pusuya düşür | saldırı düzenle)<front_done> | pusu kur<back_done>: {event: attack}
  - (ateş aç | kurşunla | kurşun yağdır)<back_done> | ateş e(t|d)<front_done> | vurarak öldür<front_done>: {event: shooting}
  - bıçakla<back_done> | bıçaklayarak öldür<front_done>: {event: stabbing}
  - darp e(t|d)<front_done>: {event: assault}
  - (kaçır | rehin al)<back_done>: {event: kidnapping, weak: true}
  - bombala<back_done>: {event: attack}
  - kundakla<back_done> | ateşe ver<front_done>: {event: arson}
# After "... tarafından"
ATTACK_DONE:
  - (öldürül | şehit edil | katledil | darp edil | dövül | ateşe veril | infaz edil | tuzaklan | döşen | yerleştiril | linç edil)<front_done>
  - (vurul | kaçırıl | rehin alın | bıçaklan | bombalan | kundaklan | yakıl | patlatıl | ateş açıl | saldırıya uğra)<back_done> | açılan ateş*
  - (düzenlenen | gerçekleştirilen | yapılan) (silahlı | bombalı | roketli |) saldırı* | saldırı (düzenlen | gerçekleştiril)<front_done>
# After a perpetrator in the genitive
OWN_ATTACK:
  - (düzenlediği | gerçekleştirdiği | yaptığı |) (silahlı | bombalı | roketli | bıçaklı | hava | intihar |) saldırı* | açtığı ateş(i | te | le | inde | sonucu)
  - (döşediği | yerleştirdiği | attığı | tuzakladığı) (bomba* | mayın* | patlayıcı* | roket*) | ateş açması* | saldırması*
BLAME_AFTER:
  - üstlen<front_done>: {status: claimed}
  - sorumlu tutul(uyor | du) | suçlanıyor: {status: suspected}
CLASH_VERB: [çatış<back_done> | çatışmaya gir<front_done>]
CAPTURING_VERB: [ele geçir<front_done> | (geri al | kontrol altına al)<back_done>]
MARCHING_VERB: [(yürü | protesto e(t|d) | gösteri düzenle)<front_done> | (eylem yap | gösteri yap | sokağa çık)<back_done>]
