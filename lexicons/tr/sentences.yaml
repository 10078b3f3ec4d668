LEADING_ABBREVIATION:
  - Dr | Prof | Doç | Yrd | Yard | Uzm | Op | Av | Sn | Hz | Müh | Ecz | Dt | Öğr | Gör | Arş | Mr | Mrs | St
  - Org | Korg | Tümg | Tuğg | Alb | Yb | Bnb | Yzb | Ütğm | Tğm | Astsb | Bçvş | Çvş | Onb | Kur | Gn | Bşk | bkz | örn
ABBREVIATION: [Ltd | Şti | Tic | San | Mah | Cad | Sok | Bul | Apt | Üni | Fak | Inc | Co | Jr | vb | vs | vd | yy | dk]
NUMBER_ABBREVIATION: [No | Nr | Tel | md | sf]
SENTENCE_OPENER: [Bu | Bunun | Buna | Ancak | Ama | Fakat | Ayrıca | Öte | Bir | Çünkü | Böylece | Olay(ın) | Daha | Biz | Ben]
ONE_LETTER_CLITIC: ["'(a | e | ı | i | u | ü)"]
