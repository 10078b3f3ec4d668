EVENT_WORD:
  - deprem<front_event> | yer sarsıntı<back_event>: {event: earthquake}
  - artçı (sarsıntı* | şok*) | sarsıntı<back_event>: {event: earthquake, weak: true}
  - tsunami<front_event>: {event: tsunami}
  - (yanardağ | yanardağı | volkan) (patla<back_done> | patlama<back_event> | faaliyete geç<front_done>) | (lav | kül) püskür*: {event: volcanic_eruption}
  - (heyelan | toprak kayma)<back_event>: {event: landslide}
  - çığ: {event: avalanche, bare: true, event_noun: true}
  - çığ(ın|da): {event: avalanche}
  - sel: {event: flood, bare: true, event_noun: true}
  - sel(de|den|ler|lerde) | (su baskın | su taşkın)<back_event> | su bas<back_done>: {event: flood}
  - kasırga<back_event> | tayfun(u|un|da|unda|unun) | (şiddetli | tropikal | tropik | kar | kum) fırtına<back_event> | (vuran | çıkan | etkili olan) (hortum | fırtına | tayfun)<back_event> | hortum (çık<back_done> | felaket*) | yıldırım (isabet e(t|d) | düş)<front_done> | yıldırım çarp<back_done>: {event: storm}
  - (tayfun | fırtına | hortum | lodos | sağanak)<back_event>: {event: storm, weak: true}
  - selin (vurduğu | yol açtığı | neden olduğu | ardından | etkili | etkisiyle | yaşandığı | bilançosu) | sele (kapıl* | neden | yol | teslim): {event: flood}
  - (orman | makilik | çalılık) yangın<back_event>: {event: wildfire}
  - kuraklı(k|ğ)<back_event>: {event: drought}
  - (sıcak | soğuk) hava dalga<back_event> | (aşırı | dondurucu | kavurucu) (sıcak | soğuk)(lar | lardan | tan) | sıcak çarpma<back_event>: {event: extreme_temperature}
  - (aşırı | dondurucu | kavurucu) (sıcak | soğuk)larda | donarak | soğuktan | sıcaktan: {event: extreme_temperature, weak: true}
  - yangın<back_event> | alev al<back_done>: {event: fire}
  - patlama<back_event>: {event: explosion, weak: true}
  - (meydana gelen | şiddetli | yaşanan | gaz | doğalgaz | tüp) patlama<back_event> | patlama (meydana gel<front_done> | ol<back_done>) | infilak e(t|d)<front_done> | (kazan | kazanı | kazanın | tüp | tüpü | tüpün | tüpünün | trafo | kombi | tank | tankı) patla<back_done>: {event: explosion}
  - göçü(k|ğ)<front_event> | enkaz altından: {event: structure_collapse}
  - enkaz altında: {event: structure_collapse, weak: true}
  - (maden | iş) (kaza | facia)<back_event> | grizu* | metan (gazı) zehirlenme<front_event> | (gaz | gazı | amonyak | klor | asit | kimyasal (madde) | radyasyon | radyoaktif) sızıntı<back_event>: {event: industrial_accident}
  - (mülteci | göçmen | sığınmacı | göç) (akın<back_event> | dalga<back_event>): {event: displacement}
  - kıtlı(k|ğ)<back_event> | açlık kriz*: {event: famine, weak: true}
  - (afet | felaket)<front_event> | facia<back_event>: {event: disaster, weak: true}

  - (trafik | otobüs | motosiklet | motor | traktör | kamyon | otomobil | araba | minibüs | zincirleme) kaza<back_event>: {event: road_accident}
  - (tren | tramvay | metro) (kaza | facia)<back_event>: {event: rail_accident}
  - (uçak | helikopter) (kaza | facia)<back_event>: {event: air_crash}
  - (tekne | gemi | feribot | deniz) (kaza | facia)<back_event> | alabora ol<back_done>: {event: shipwreck}
  - kaza<back_event>: {event: accident, weak: true}
  - izdiham<back_event>: {event: stampede, weak: true}

  - salgın<back_event> | pandemi<front_event>: {event: outbreak}
  - zehirlen<front_done> | (gıda | gaz | gazı | soba | karbonmonoksit) zehirlenme<front_event>: {event: poisoning}
  - (sahte | kaçak) (içki | alkol | rakı)(|den | dan) | metil alkol(den | zehirlenmesi*): {event: poisoning, weak: true}
  - (piyasadan | raflardan) toplat(|ıl)(<back_done> | ma | ıyor): {event: product_recall}
  - toplatıl<back_done> | geri çağır(<back_done> | ma* | ıyor): {event: product_recall, weak: true}
  - (petrol | yakıt) sızıntı<back_event> | çevre felaket<front_event> | (denize | nehre | dereye | göle) (sızan | dökülen | karışan) (yakıt* | petrol* | atık* | kimyasal*): {event: pollution}
  - (çevre | hava | su | deniz) kirliliği*: {event: pollution, weak: true}
  - nesli (tüken* | tehlike*) | kaçak avcılı* | ormansızlaş* | (habitat | yaşam alanı) kayb* | su (kıtlığı* | krizi*): {event: resource_threat}

STORM_NOUN: [kasırgası* | tayfunu*, {fırtınası*: {weak: true}}]
MAGNITUDE_WORD: [büyüklüğünde(ki) | şiddetinde(ki) | büyüklüğü]
DISEASE:
  - (kolera | ebola | sıtma | veba | tifo | zika | korona)(|dan|ya|nın) | kızamık(tan) | MERS | SARS | Covid(-19) | koronavirüs(|ten|e|ün) | H1N1 | H5N1
  - Kovid(-19) | maymun çiçeği | M çiçeği | Marburg | Batı Nil | difteri(den) | menenjit(ten) | hepatit | çocuk felci | boğmaca(dan) | kuduz(dan) | suçiçeği
  - (domuz | kuş) gribi(|nden|ne|nin) | dang humması | Kırım Kongo (Kanamalı Ateşi) | şarbon(dan)
SPREAD_WORD: [(virüsü) (salgın* | vaka* | nedeniyle | yüzünden | (testi | testinin) pozitif)]

# The second part of a compound noun, or a verbal noun within one.
COMPOUND_END: ["*s(ı|i|u|ü)(|n(da|de|a|e|ı|i|ın|in)) | *l(arı|eri)(|n(da|de|a|e|ı|i|ın|in)) | *ğ(ı|i|u|ü) | *m(a|e)"]
POSSESSED_NOUN: ["*(m|n|r|t|z|k|p|v|ş|y)(ı|i|u|ü) | *(m|r|t|k|y)(ı|i|u|ü)(nde | nda | ne | na | nin | nın)"]
# Those that say that the event happened.
EVENT_PHASE:
  - felaket* | afeti* | anı* | bilançosu* | paniği* | dehşeti* | olayı* | yerin* | haberi* | kurban* | suları* | geçirdiği | mağdur* | zanlısı* | şüphelisi* | davası*
  - sonrası* | sırasında | esnasında | faciası* | çıkması* | olması* | yaşanması* | başlaması* | çıktığı | olduğu | yaşandığı | başladığı
