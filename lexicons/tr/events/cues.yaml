# Most cues follow what they govern.
CUE_WORD:
  - ama | ancak | fakat | çünkü | oysa: {clause_edge: true}

  - with: {scope: backward}
    words:
      - with: {status: negated, reach: 0}
        words:
          - değil(|di|dir) | (olma | yaşanma | çıkma | bulunma | rastlanma | yapılma)(dı | dığı* | mıştır) | meydana gelme(di | diği*) | yok(tu)
      - with: {status: denied}
        words:
          - yalanla(dı | ndı | yan | yarak | dığı*) | asılsız* | (gerçeği | gerçekleri) yansıtm* | doğru (değil* | olmadığı*) | gerçek dışı*
          - (iddiaları | iddiasını | iddialarını | haberlerini) reddet* | (yalan | yanlış) (çıktı | olduğu*)
      - with: {status: forecast, reach: 2}
        words:
          - bekleniyor | beklenir | beklendiği* | öngörülüyor | (endişe | endişesi) (ediliyor | edildiği* | var) | korkuluyor | korkulduğu*
          - uyarısı*: {reach: 0}
      - with: {status: hypothetical}
        words:
          - olabil(ir | irdi | eceği*) | olsa(ydı) | olursa | çıkarsa | yaşanırsa | (neden | sebep) olabil* | yol açabil*: {reach: 2}
          - halinde | durumunda | takdirde | ihtimali* | olasılığı* | tehlikesi* | tehdidi* | riski* | korkusu* | hazırlığı* | planı* | senaryo*: {reach: 0}
          - önle(mek | ndi | di | nmesi* | yen | me | meye) | engelle(mek | ndi | di) | önüne geç*: {reach: 1}
          - iste(di | yen | diği* | niyor | ndi) | talep e(t|d)* | gerek(iyor | tiği* | ir) | çağrısı* | amacıyla | için: {reach: 0}
          - diyelim | varsayalım | farz edelim | düşünelim | nasıl (ol* | yapıl* | önlen*): {reach: 2}
          - "*ebileceği | *abileceği | *ebileceğini | *abileceğini | *ebilir | *abilir": {reach: 0}
          - (açılması | başlatılması)(|nı) (talep* | iste* | gerek*) | ortadan kalkacak* | yapmayacak*: {reach: 0}
          - mücadele(de | ye | nin | miz): {reach: 3}
          - mı | mi | mu | mü | mıdır | midir | mudur: {reach: 2}
          - gibi | dayanıklı | konulu | karşı | yapabilecek | yapacak* | düzenleyecek* | kararı* | planla*: {reach: 0}
      - sanıl(ıyordu | mıştı) | zanne(diyor* | tti* | den) | san(dı | dılar | ıyordu) | zannedil(iyordu | mişti): {status: superseded, reach: 1}
      - (iddia | ileri | öne) (edil* | etti* | sür*) | savundu | iddiası*: {status: claimed, reach: 2}
      - şüphelenil* | sanıl(an | ıyor) | şüphesiyle | iddiasıyla | gerekçesiyle | suçlamasıyla: {status: suspected}
      - yıl dönümü* | yıldönümü* | anısına | . yılında | anıldı | anma | anıyor*: {status: earlier}
      - (açıklan | bildiril | duyurul | açıkla | bildir | duyur)(mıştı | mişti | muştu): {status: earlier}
  - olası | muhtemel | beklenen | adeta | âdeta | sanki: {status: hypothetical, reach: 2}
  - (başlayacak | yapılacak | düzenlenecek | gerçekleştirilecek | olabilecek | yaşanabilecek | gelebilecek | çıkabilecek) (olan): {status: forecast, reach: 3}
  - eğer | şayet: {status: hypothetical}
  - with: {status: hypothetical, scope: sentence}
    words:
      - film(de | inde | in | lerde) | dizi(de | sinde | nin) | roman(da | ında | ın) | öyküde | operada | sezon finali* | karakteri* | karakterler* | oyunun (hikaye* | kahraman* | konusu*) | konu al(an | ıyor) | anlatılıyor
      - senaryo gereği | tatbikat(ta | ında)
  - ilk (belirlemelere | bilgilere) göre
  - ilk (açıklamada | açıklamalarda | haberlerde | raporlarda) | daha önce yapılan açıklamada: {status: superseded}

  - with: {status: cumulative, scope: clause}
    words:
      - her (yıl | sene | gün | ay | hafta | saat | dakika) | yılda | günde ortalama | bugüne (kadar | dek) | şimdiye dek | son yıllarda | (yılbaşından | yıl başından) (beri | bu yana)
      - (iç | dünya | Kurtuluş | Çanakkale) savaş(ta | ında | ı) | (trafik | iş) kazalarında | iş cinayetlerinde | dünya genelinde | dünyada
  - with: {status: earlier, scope: clause}
    words:
      - (geçen | geçtiğimiz) (yıl | sene | ay | yaz | kış) | (yıl | yıllar | ay | aylar | sene) önce | daha önce(ki | de | den)
  - (başka | ayrı | diğer) bir (olayda | saldırıda | kazada | patlamada) | bir (başka | diğer) (olayda | saldırıda | kazada): {status: separate, scope: sentence}
  - "(ilgili haber(ler) | ayrıca okuyun | bunu da okuyun):": {status: teaser, scope: onward}
  - iddiaya göre | iddialara göre: {status: claimed, scope: onward}
