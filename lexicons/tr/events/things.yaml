THING_NOUN:
  - (bina | konut | okul | dükkan | mağaza | fabrika | depo | karakol | kışla | otogar | istasyon | banka | lokanta | restoran | baraka | çadır | ahır)<back>
  - (araba | kamyon | tır | tank | konvoy | ambulans | vagon | vapur | boru hatt | trafo | baraj | yol | kamp | pazar yer | hayvan | koyun)<back>
  - (ev | daire | köy | cami | kilise | hastane | otel | kafe | kahvehane | işyer | iş yer | köprü | tesis | üs | merkez | şantiye | santral | türbe)<front>
  - (otomobil | otobüs | minibüs | kamyonet | tren | gemi | tekne | helikopter | panzer | tanker | iş makine)<front>
  - ara(ç|c)<back> | (uça | konsoloslu | dura)(k|ğ)<back> | (büyükelçili | elçili | ine)(k|ğ)<front> | kontrol nokta<back>

VEHICLE:
  - with: {event: road_accident}
    words:
      - (otomobil | otobüs | minibüs | midibüs | kamyonet | motosiklet | traktör | tanker | cip | taksi | mikser | çekici | vinç | (öğrenci | okul | işçi | personel) servis)<front_case> | (kamyon | tır | araba | römork | panelvan | dolmuş | ambulans)<back_case> | (panzer | skuter)<front_case>
      - ara(ç|c)<back_case>
  - (tren | lokomotif)<front_case> | (vagon | tramvay)<back_case>: {event: rail_accident}
  - uça(k|ğ)<back_case> | (helikopter | jet)<front_case>: {event: air_crash}
  - (gemi | tekne)<front_case> | (feribot | bot | vapur | sandal)<back_case>: {event: shipwreck}
MISHAP_VERB:
  - (devril | düş | birbirine gir)<front_done> | (çarp | çarpış | bat | çakıl | yuvarlan | uçuruma uç | şarampole uç | takla at | alabora ol | kaza yap | pistten çık | kırıma uğra | su al | yan yat)<back_done>
  - dal(dı | ması | arak | dığı*): {verb_form: finite}
  - (raydan | yoldan | kontrolden) çık<back_done> | karaya otur<back_done>
DRIVER: [sürücü(nün) | şoför(ün) | (otomobili | aracı | motosikleti | kamyoneti | bisikleti)yle | aracıyla | arabasıyla]
ACCIDENT_SITE:
  - maden(de | inde) | ocağında | fabrika(da | sında) | şantiye(de | sinde) | tersane(de | sinde) | inşaat(ta | ında): {event: industrial_accident}
  - sürücü* | karayolu* | kara yolu* | bulvarı* | otoyol* | kavşa(kta | ğında) | buzlanma: {event: road_accident}
STRUCTURE:
  - (bina | çatı | duvar | tavan | balkon | apartman | baraj | inşaat)<back_case> | (köprü | ev | iskele | tünel | tribün)<front_case>
COLLAPSE_VERB: [çök<front_done>]

DAMAGED:
  - (yıkıl | yan | hasar al | sular altında kal | su altında kal | kül ol | kullanılamaz ol | telef ol | yerle bir ol)<back_done>
  - (çök | hasar gör | zarar gör | kullanılamaz hale gel)<front_done>
  - (yakıl | kundaklan | bombalan | taran | saldırıya uğra | hedef alın | havaya uçurul)<back_done> | (ateşe veril | tahrip edil)<front_done>
# The thing precedes, in the accusative or the dative.
DAMAGING_VERB:
  - (yak | yık | kundakla | bombala | tara | vur | bas | hedef al | havaya uçur | saldır | ateş aç | ateş açıl | atıl)<back_done>
  - (ateşe ver | tahrip e(t|d) | isabet e(t|d) | zarar ver)<front_done> | saldırı*
DAMAGE_NOUN: [hasar* | zarar(|ı|a)]
CURRENCY: [TL | (lira | dolar | avro | euro)(|lık|luk) | sterlin(lik)]

WEAPON:
  - (tabanca | silah | kurşun | kalaşnikof)<back_event> | (av | pompalı |) tüfe(k|ğ)<front_event>: {event: shooting}
  - bıça(k|ğ)<back_event> | (satır | pala | balta)<back_event>: {event: stabbing}
  - (bomba | mayın | patlayıcı)<back_event> | dinamit<front_event> | EYP | bomba yüklü (araç | araçla | aracın): {event: bombing}
  - el bomba<back_event>: {event: grenade_attack}
  - (roket | füze | havan mermi | top mermi)<front_event> | (havan | roketatar)<back_event>: {event: shelling}
  - molotof(|lu|la) | molotof kokteyl*: {event: arson}
  - (sarin | klor | hardal) gaz<back_event>: {event: chemical_attack}
DETONATION_VERB: [(patla | patlatıl | patlat | atıl)<back_done> | (infilak e(t|d) | isabet e(t|d) | düş)<front_done>]
FINDING_VERB: [(ele geçiril | ele geçir | imha edil)<front_done> | (el konul | el koy | yakala | yakalan)<back_done> | bulun(du|duğu)]
SEIZED_GOODS: [uyuşturucu | eroin | esrar | kokain | bonzai | mühimmat | kaçak (sigara | akaryakıt | içki) | silah | tabanca | tüfek]
IN_VEHICLE:
  - (otomobil | minibüs | otobüs | kamyonet)(d|t|ünd|ind)e(ki) | (kamyon | tır | araç)(d|t)a(ki): {event: road_accident}
  - trende(ki): {event: rail_accident}
  - (uçakta | uçağında)(ki) | helikopterde(ki): {event: air_crash}
  - (gemi | tekne)(|sin)de(ki) | (feribot | bot)unda(ki) | (feribot | bot)ta(ki): {event: shipwreck}
