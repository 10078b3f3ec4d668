# The cause precedes these, and the deed precedes the next.
CAUSE_AFTER: [nedeniyle | sebebiyle | yüzünden | sonucu(nda) | dolayı | ötürü | etkisiyle | gerekçesiyle | kaynaklan* | (yol açtığı | neden olduğu)]
ACCUSATION_AFTER: [suçlamasıyla | suçlamalarıyla | suçundan | suçlarından | iddiasıyla | suçlan(dı | ıyor | an) | yargılan(an | ıyor)]

CAUSE_CUE: [çünkü | zira | nedeni(nin) | sebebi(nin)]
MEANS_CUE: [bulaş* | yoluyla | temasla | maruz kal* | solunması* | tüketilmesi*]
DAMAGE_CUE:
  - hasar* | yıkıl* | enkaz* | çök(tü | en | mesi) | kül ol* | (su | sular) altında | tahrip | zarar gör* | kullanılamaz | yerle bir
  - elektrik kesinti* | elektriksiz | (ulaşıma | trafiğe) kapan* | evsiz | telef
COUNTERMEASURE_CUE:
  - kurtarma | kurtarıl* | tahliye* | itfaiye* | ambulans* | söndür* | kontrol altına | sevk edil* | AFAD | Kızılay | kriz (masası* | merkezi*)
  - (insani | acil) yardım* | önlem(|i|ler|leri) | tedbir* | yasakla* | karantina* | olağanüstü hal* | aşılama* | seferber*
AFFECTED_CUE: [hastalar* | çocuklar* | bebekler* | yaşlılar* | hamileler* | gebeler* | tüketiciler* | risk grub*]
AILMENT_CUE: [hastalı(k|ğ)* | kanser* | virüs* | enfeksiyon* | grip | gribi* | salgın* | zehirlen* | diyabet* | obezite* | kalp krizi* | yan etki* | felç]
RESOURCE_CUE: [su kaynak* | içme suyu* | yeraltı su* | orman(|lar|ları|ların) | türler(|i|in) | sulak alan* | mercan* | buzul* | yaban hayat* | balık stok*]
IMPORTANCE_CUE: [hayati | yaşamsal | vazgeçilmez | geçim kaynağ* | önem taşı* | biyoçeşitlili* | endemik]
THREAT_CUE: [kirlili* | kaçak av* | aşırı avlan* | ormansızlaş* | kuraklı* | iklim değişikli* | küresel ısınma* | tehdit altında* | nesli tüken* | yok olma*]
INVESTIGATOR_CUE: [savcı* | başsavcı* | polis(|i|in|ler) | emniyet | jandarma* | müfettiş* | bilirkişi* | soruşturma*]
CHARGE_CUE: [cinayet* | dolandırıcılı* | yolsuzlu* | rüşvet* | zimmet* | hırsızlı* | kaçakçılı* | casuslu* | kasten öldürme* | örgüt üyeli* | iddianame*]
PLEA_CUE: [itiraf e* | suçlamaları (reddet* | kabul*) | suçunu kabul* | suçsuz* | masum olduğu* | savunmasında | beraatini]
PENALTY_CUE: [(hapis | para | idam) cezası* | müebbet* | mahkum e(t|d)* | beraat | çarptırıl*]
