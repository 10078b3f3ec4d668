HARMED:
  - with: {slot: dead}
    words:
      - (öl | can ver)<front_verb> | (hayat | yaşam)(ını | larını) (kaybe(t|d) | yitir)<front_verb>
      - vefat e(t|d)<front_verb> | hayata veda e(t|d)<front_done>: {weak: true, sure_if_counted: true}
      - (yaşam | hayat) (mücadelesini | savaşını) kaybe(t|d)<front_done>
      - şehit ol<back_verb> | şehit düş<front_verb> | boğul<back_done> | ölü (olarak) bulun<back_done> | hayatından ol<back_done>
      - (cesedi | cesetleri | cansız bedeni) (bulun | çıkarıl)<back_done> | intihar e(t|d)<front_done> | (yaşamına | hayatına) son ver<front_done>
      - kurtarılamadı | hayata tutunamadı | hayata döndürülemedi: {verb_form: finite}
      - ölümü(|ne|yle|nün|nden): {verb_form: nominal, case: lower}
      - öldürül<front_verb> | şehit edil<front_verb>: {event: attack, guess: true}
      - katledil<front_verb>: {event: attack}
      - (vurularak | kurşunlanarak) öldürül<front_verb> | kurşuna dizil<front_verb>: {event: shooting}
      - bıçaklanarak öldürül<front_verb>: {event: stabbing}
      - (idam | infaz) edil<front_verb>: {event: execution}
      - linç edilerek öldürül<front_verb>: {event: mob_violence}
  - with: {slot: dead, transitive: true}
    words:
      - öldür<front_verb> | şehit e(t|d)<front_verb>: {event: attack, guess: true}
      - katle(t|d)<front_verb>: {event: attack}
      - hayattan kopar<back_done>
      - (vurarak | kurşunlayarak) öldür<front_verb> | kurşuna diz<front_done>: {event: shooting}
      - bıçaklayarak öldür<front_verb>: {event: stabbing}
      - (idam | infaz) e(t|d)<front_verb>: {event: execution}
  - (hayatına | yaşamına | canına) mal ol<back_verb> | canını al<back_done>: {slot: dead, owned: true}
  - (cesedine | cansız bedenine) ulaşıl<back_done> | (cesedi | cansız bedeni) (bulun | çıkarıl)<back_done>: {slot: dead, owned: true}
  - with: {slot: injured}
    words:
      - (yaralan | yara al | hastanelik ol | sakat kal)<back_verb> | yaralı (olarak) (kurtul | kurtarıl | çıkarıl)<back_done>
      - yaralı olduğu*: {verb_form: nominal}
      - (hastaneye | hastanelere) kaldırıl<back_done> | tedavi altına alın<back_done>: {weak: true, fallback: true, sure_if_counted: true}
      - yarala<back_done>: {transitive: true}
      - vurul<back_done>: {event: shooting, provisional: true, weak: true}
      - bıçaklan<back_done>: {event: stabbing, provisional: true}
      - bıçakla<back_done>: {event: stabbing, provisional: true, transitive: true}
      - darp edil<front_done>: {event: assault}
  - with: {slot: missing}
    words:
      - kaybol<back_done>: {weak: true, sure_if_counted: true}
      - kayıp ol<back_done> | (enkaz | göçük | çığ | toprak) altında kal<back_done>
      - haber alınam(ıyor | adı): {verb_form: finite}
  - kurtarıl<back_verb> | sağ (olarak | salim |) (çıkarıl | kurtarıl | kurtul | bulun)<back_done>: {slot: rescued}
  - (Kovid-19 | Covid-19 | koronavirüs |) (testi | testinin | test sonucu) pozitif çık<back_done>: {slot: affected, owned: true}
  - etkile<front_done>: {slot: affected, transitive: true, weak: true}
  - kurtul<back_done>: {slot: rescued, weak: true}
  - kurtar<back_done>: {slot: rescued, transitive: true, weak: true, sure_if_counted: true}
  - (etkilen | zehirlen | enfekte ol)<front_done> | rahatsızlan<back_done> | (mahsur kal | hastalan | (virüse | hastalığa) yakalan | elektriksiz kal)<back_done>: {slot: affected}
  - with: {slot: kidnapped, event: kidnapping}
    words:
      - (kaçırıl | rehin alın | rehin tutul | esir alın)<back_verb>
      - (kaçır | rehin al | esir al)<back_done>: {transitive: true}
  - (serbest bırakıl<back_verb> | salıveril<front_verb>): {slot: released}
  - serbest bırak<back_done>: {slot: released, transitive: true}
  - with: {slot: arrested, event: arrest}
    words:
      - ((gözaltına | göz altına) alın | tutuklan)<back_verb>
      - yakalan<back_done>: {weak: true, sure_if_counted: true}
      - yakala<back_done>: {transitive: true, weak: true, sure_if_counted: true}
      - (gözaltına al | tutukla)<back_done>: {transitive: true}
  - with: {slot: displaced}
    words:
      - yerinden edil<front_verb>
      - tahliye edil<front_verb> | (evini | evlerini | ülkesini) terk e(t|d)<front_done> | göç e(t|d)<front_done>: {weak: true}
      - (evini | evlerini) terk etmek zorunda kal<back_done> | (göç etmek | kaçmak) zorunda kal<back_done> | (yerinden | evinden | evlerinden) ol<back_done>
  - evsiz kal<back_verb>: {slot: homeless}

HUMAN_FATE: [(hayatını | yaşamını) (kaybetti | kaybederken | yitirdi | yitirirken) | gözaltına alın(dı | ırken) | tutuklandı | şehit (oldu | düştü | edildi)]
BODY_NOUN: [cesed(i | ine) | cesetleri(ne) | cansız (bedeni | bedenleri)(ne)]
BODY_FOUND: [(bulun | ulaşıl | çıkarıl | rastlan | kıyıya vur)<back_done>]
NATURAL_CAUSE: [kanser(den | inden) | hastalı(ktan | ğından | klarından) | (kalp krizi | yetmezliği | kanser | kanseri) (sonucu | nedeniyle) | kalp krizinden | yetmezliğinden]
# Verbs of harm that only say how the next one came about.
MANNER_OF_HARM:
  - vurularak | kurşunlanarak: {event: shooting}
  - bıçaklanarak: {event: stabbing}
  - darp edilerek | dövülerek: {event: assault}
  - zehirlenerek: {event: poisoning}
  - boğularak | (ağır) yaralanarak | (enkaz | göçük | çığ | toprak) altında kalarak | (dumandan) etkilenerek
NO_WORD_OF: [haber alınam(ıyor | adı | adığı*)]
HARMED_STATE:
  - kayıp: {slot: missing}
  - yaralı: {slot: injured}
  - gözaltında: {slot: arrested, event: arrest}

CASUALTY_NOUN:
  - ölü | şehit | can kaybı | ceset | cesede | ölüm: {slot: dead}
  - yaralı: {slot: injured}
  - gözaltı | tutuklama: {slot: arrested, event: arrest}
  - vaka(|sı|ya): {slot: affected, only_in: health}
# Before "olmadı", these say that there were none.
ABSENT_CASUALTY:
  - can kaybı(|nın|na) | ölen(in) | ölü | ölüm | can ve mal kaybı(|nın|na) | can (veya | ya da) mal kaybı(|nın|na): {slot: dead}
  - yaralanan(ın) | yaralı | yaralanma(|nın|ya): {slot: injured}
THERE_WAS_NONE: [yok(tu) | (olma | yaşanma | bulunma)(dı | zken | dığı*) | meydana gelme(di | diği*) | (neden | sebep) olmadı | yol açmadı]

TOLL_NOUN:
  - with: {slot: dead}
    words:
      - (ölü | şehit | can kaybı) sayısı(nın) | can kaybı(nın)
      - (ölen | (hayatını | yaşamını) (kaybeden | yitiren))(lerin |) (kişi | işçi | asker |) sayısı(nın)
  - (yaralı | yaralıların | yaralananların | yaralanan) sayısı(nın): {slot: injured}
  - (kayıp | kayıpların) sayısı(nın): {slot: missing}
  - (gözaltı | gözaltına alınanların | tutuklananların) sayısı(nın): {slot: arrested}
  - vaka sayısı(nın): {slot: affected, only_in: health}
TOLL_VERB:
  - (yüksel | yükselt | in | düş | güncellen)<front_verb> | (çık | ulaş | bul | ol | açıklan)<back_verb>
  - geç<front_verb> | aş<back_verb>: {bound: at_least}
  - (yaklaş | dayan)<back_verb>: {bound: about}

HARM_LINK:
  - de | da | ise | dün | daha sonra | maalesef | hala | hâlâ | halen | olay yerinde | anında
  - ağır | hafif | ciddi | (ağır | hafif | ciddi | feci) (şekilde | biçimde) | çeşitli yerlerinden | başından | bacağından | kolundan | ayağından | karnından | göğsünden | omzundan | sırtından | boynundan: {adverb: true}
NOT_HARM:
  - ölümüne (kadar | dek) | bir ölüm | (meraktan | gülmekten | sıkıntıdan | korkudan) öl* | (gözden | ortadan | gözlerden) kaybol* | (fırtınaya | tipiye | doluya | sele | çığa | depreme | hazırlıksız | uykuda | trafiğe | ofsayta) yakalan* | (hastalığına | kanserine | gribe | yağmura | kansere) yakalan*
  - (kameralara | objektiflere | kameraya | radara) yakalan* | ölü (deniz* | sezon* | hücre* | deri* | nokta* | top*) | ölüm (yıl* | cezası* | oranı* | riski* | tehdi* | orucu*)
  - şehit (aile* | yakın* | anne* | baba* | cenaze* | haber* | eşi*) | ceset torba* | (yurt dışına | yurtdışına) kaçırıl* | (uçağı | otobüsü | treni | fırsatı | penaltıyı | golü) kaçır(dı | an | ınca) | gözyaşlarına boğul*
