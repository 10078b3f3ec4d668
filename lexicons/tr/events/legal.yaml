EVENT_WORD:
  - soygun<back_event> | (kuyumcuyu | bankayı | marketi | şubesini | evi) soy<back_done> | gasp e(t|d)(|il)<front_done> | hırsızlık (olayı* | yaptı* | yaparken | şüphelisi* | zanlısı*): {event: robbery}
  - (insan | uyuşturucu | silah | göçmen | sigara | akaryakıt) (kaçakçılığı* | ticareti*): {event: trafficking}
  - dolandır(|ıl)<back_done> | dolandırıcılı(k|ğ)<back_event> | (yolsuzluk | rüşvet) (operasyon* | skandal* | soruşturma*) | kara para akla*: {event: fraud}
  - ((gözaltına | göz altına) al(|ın) | tutukla(|n))<back_done>: {event: arrest}
  - (soruşturma | tahkikat) (başlat(|ıl) | aç(|ıl))<back_done> | soruşturma(sı | da | sında | sının | nın | sını) | soruşturma (sürüyor | yürüt* | kapsamında): {event: investigation}
  - iddianame (hazırla(|n)<back_done> | düzenle(|n)<front_done> | kabul edil<front_done>) | iddianame(de | yle | sinde) | (cinayetle | suçuyla | teşebbüsle | (öldür | yarala | saldır)m(akla | ekle)) suçlan* | hakkında dava açıl<back_done>: {event: charge}
  - (hapis cezası | hapsi | müebbet hapis) (isten<front_done> | isteniyor | istemiyle): {event: charge}
  - duruşma<back_event> | yargılan(<back_done> | ıyor | masına) | hakim karşısına çık<back_done>: {event: trial}
  - (beraat e(t|d) | (hapse | hapsine | cezasına | suçundan | suçlarından | idama | ölüme | müebbete | tazminata | ödemeye) mahkum e(t|d)(|il) | hüküm giy)<front_done> | (cezasına çarptır(|ıl) | suçlu bul(|un))<back_done>: {event: verdict}
  - (beraatine | beraatlerine | mahkumiyetine | cezalandırılmasına) (karar ver | hükme(t|d))<front_done> | hapis cezasını ona<back_done>: {event: verdict}
  - mahkum e(t|d)(|il)<front_done>: {event: verdict, weak: true}
  - hapis cezası (ver(|il)<front_done> | al<back_done>): {event: verdict}

OFFENCE:
  - cinayet | (kasten | taksirle |) (adam |) (öldürme | yaralama)(k) | dolandırıcılık | hırsızlık | gasp | yağma | rüşvet | yolsuzluk | zimmet | sahtecilik
  - hakaret | tehdit | tecavüz | cinsel (saldırı | istismar) | casusluk | kaçakçılık | (terör örgütü | örgüt) (üyeliği | propagandası) | görevi kötüye kullanma
OFFENCE_LINK:
  - suçundan | suçlarından: {event: trial, weak: true}
  - suçlamasıyla | suçlamalarıyla | suçlan(dı | ıyor | an): {event: charge}
PENALTY: [(ağırlaştırılmış) müebbet | ömür boyu | idam | ölüm]
SENTENCING_VERB:
  - (hapis |) cezasına çarptır(|ıl)<back_done> | (hapse | hapis cezasına) mahkum e(t|d)(|il)<front_done> | hapis cezası (ver(|il)<front_done> | al<back_done>)
