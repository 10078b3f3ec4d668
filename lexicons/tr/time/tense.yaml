# Many nouns end like a past tense, so these count only where a clause ends.
PAST_ENDING: ["*dı | *di | *du | *dü | *tı | *ti | *tu | *tü | *mıştır | *miştir | *muştur | *müştür"]
TENSE_WORD:
  - with: {verb_last: true}
    words:
      - with: {tense: future}
        words:
          - "*acak | *ecek | *acaktır | *ecektir | *acağı | *eceği | *acağını | *eceğini | *acağız | *eceğiz | *acağım | *eceğim"
          - "*acaklar | *ecekler | *acaklarını | *eceklerini"
          - ertelen* | erteledi* | uzatıl* | planlan* | bekleniyor | beklenen | hedefleniyor
          - başlıyor | açılıyor | geliyor | gidiyor | giriyor | bitiyor | sona eriyor | toplanıyor | buluşuyor | düzenleniyor | hazırlanıyor
      - with: {tense: past}
        words:
          - meydana gelen | yaşanan | düzenlenen | yapılan | çıkan | başlayan | gerçekleşen | gerçekleştirilen | oynanan | kaybeden | yaptığı
          - bu yana | beri
  - "'(d|t)(a|e)ki | günkü | ayındaki": {loosens: true}
NOT_FUTURE: [gelecek | yiyecek | içecek | giyecek | bacak | ocak]
