DAY_WORD:
  - with: {time_unit: day}
    words:
      - bugün(|kü|den|ün): {shift: 0}
      - dün(|kü|den|e|ün): {shift: -1}
      - yarın(|ki|dan|a|ın): {shift: 1}
      - (önceki | evvelsi | evvelki) gün | dünden önceki gün: {shift: -1, time_count: 2}
      - önceki akşam: {shift: -1, time_count: 2, day_part: EV}
      - önceki gece: {shift: -1, time_count: 2, day_part: NI}
      - öbür gün | yarından sonra(ki gün): {shift: 1, time_count: 2}
      - ertesi gün(|ü) | bir sonraki gün: {shift: 1, hangs_on: text}
      - bir önceki gün(|e|ü|ün): {shift: -1, hangs_on: text}
      - (aynı | o) gün: {shift: 0, hangs_on: text}
RELATIVE_PERIOD:
  - yılson<possessed_u>: {time_unit: year, shift: 0, time_mod: END}
  - yılbaşın(dan|a): {time_unit: year, shift: 0, time_mod: START}
  - seneye: {time_unit: year, shift: 1}
  - haftaya: {time_unit: week, shift: 1}
TIME_REFERENCE:
  - with: {time_ref: present}
    words:
      - şimdi(|ki|lik|lerde) | şu (an | anda | anki | sıralar | sıralarda | günlerde) | şuan(da) | halihazırda
      - günümüz(|de|ün) | bugünlerde | bu (günlerde | sıralar) | (bugüne | şimdiye | şu ana) (kadar | dek)
  - with: {time_ref: past}
    words:
      - geçmişte | eskiden | geçenlerde | geçen gün | (geçen | geçtiğimiz) günlerde | son (zamanlarda | dönemde | dönemlerde)
      - (kısa) (bir) süre önce | yakın geçmişte | uzun (süre | zaman) önce
  - with: {time_ref: future}
    words: [(yakın) gelecekte | ileride | (önümüzdeki | ilerleyen | gelecek) (günlerde | dönemde)]
FREQUENCY:
  - saatte bir: {time_unit: hour}
  - günlük | hergün: {time_unit: day}
  - haftalık: {time_unit: week}
  - aylık: {time_unit: month}
  - yıllık | senelik: {time_unit: year}
  - pazartesileri | pazartesi günleri: {weekday: 1}
  - salıları | salı günleri: {weekday: 2}
  - çarşambaları | çarşamba günleri: {weekday: 3}
  - perşembeleri | perşembe günleri: {weekday: 4}
  - cumaları | cuma günleri: {weekday: 5}
  - cumartesileri | cumartesi günleri: {weekday: 6}
  - pazar günleri: {weekday: 7}
  - hafta sonları | haftasonları: {weekend: true}
  - sabahları: {day_part: MO}
  - akşamları: {day_part: EV}
  - geceleri: {day_part: NI}
LENGTH_WORD:
  - with: {vague_count: true}
    words:
      - dakikalarca: {time_unit: minute}
      - saatler(ce|dir): {time_unit: hour}
      - günler(ce|dir): {time_unit: day}
      - haftalar(ca|dır): {time_unit: week}
      - aylar(ca|dır): {time_unit: month}
      - yıllar(ca|dır) | seneler(ce|dir): {time_unit: year}
      - on yıllar(ca|dır): {time_unit: decade}
      - (yüzyıl | asır)lar(ca|dır): {time_unit: century}
  - gün boyu(nca) | bütün gün | tüm gün: {time_unit: day}
  - çeyrek (asır(|dır|lık) | yüzyıl(|dır|lık)): {time_unit: year, time_count: 25}
  - çeyrek saat: {time_unit: minute, time_count: 15}

SHIFT_BEFORE:
  - geçen | geçtiğimiz | geride bıraktığımız: {shift: -1}
  - bu | içinde bulunduğumuz: {shift: 0}
  - gelecek | önümüzdeki: {shift: 1}
  - with: {hangs_on: text}
    words:
      - bir önceki: {shift: -1}
      - önceki: {shift: -1, hangs_on: sentence}
      - aynı: {shift: 0}
      - o: {shift: 0, needs_cue: true}
      - ertesi | (bir) sonraki | izleyen | takip eden: {shift: 1}
OFFSET_AFTER:
  - önce(|ki|sine|sinde|sinin|ydi) | evvel: {shift: -1}
  - sonra(|ki|sına|sında): {shift: 1, hangs_on: text}
WINDOW_BEFORE:
  - son | geçen | geçtiğimiz: {anchor_dir: ENDING}
  - önümüzdeki | gelecek: {anchor_dir: STARTING}
  - önceki: {anchor_dir: ENDING, hangs_on: text}
  - sonraki | izleyen | ilerleyen: {anchor_dir: STARTING, hangs_on: text}
  - ilk
PART_AFTER:
  - baş<possessed_ı> | başlar<possessed_ı>: {time_mod: START}
  - ortas<possessed_ı> | ortalar<possessed_ı>: {time_mod: MID}
  - son<possessed_u> | sonlar<possessed_ı>: {time_mod: END}

VAGUE_COUNT: [birkaç | bir kaç | uzun | onlarca | yüzlerce | binlerce | milyonlarca]
HALF_A: [yarım]
HALF: [yarı(|da|ya) | yarıs<possessed_ı>]
QUANTITY_MOD:
  - yaklaşık | aşağı yukarı | ortalama: {time_mod: APPROX}
  - neredeyse: {time_mod: LESS_THAN}
  - en az: {time_mod: EQUAL_OR_MORE}
  - en (fazla | çok | geç): {time_mod: EQUAL_OR_LESS}
MOD_AFTER:
  - aşkın | fazla | uzun: {time_mod: MORE_THAN}
  - yakın | az | kısa: {time_mod: LESS_THAN}
LENGTH_ADJECTIVE: [iş | tam]
EVERY: [her]
AGE_AFTER: [bebe(k|ği|ğin|ğini|kler|klerde|kken) | hamile | gebe]
