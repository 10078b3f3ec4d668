LEADING_ABBREVIATION:
  - Dr | Prof | Mag | Dipl | Ing | med | Hr | Fr | Frl | Mr | Mrs | St | Gen | Abg | Pfr | hl
  - bzw | ca | vgl | ggf | evtl | sog | inkl | exkl | zzgl | bspw | insb | ehem | stv | stellv | geb | gest | rd | vs | lt | gem
ABBREVIATION:
  - Jan | Feb | Febr | Apr | Aug | Sep | Sept | Okt | Nov | Dez
  - Mio | Mill | Mrd | Tsd | Std | Min | Sek | Jh | Jhd | Chr | Str | Co | Inc | Ltd | Corp | Jr | jun | sen
  - usw | etc | Anm | Red | Hrsg | Bd | Kfz
NUMBER_ABBREVIATION:
  - Nr | Abs | Art | Tel | Kap | Ziff | Az | Mo | Di | Mi | Do | Sa | So | max | mind
SENTENCE_OPENER:
  - Der | Die | Das | Den | Dem | Ein | Eine | Er | Sie | Es | Wir | Ich | Man | Dies(|e|er|es) | Sein(e) | Ihr(e)
  - Aber | Doch | Auch | Und | Denn | Dann | Danach | Dabei | Damit | Dort | Zudem | Außerdem | Allerdings | Nun | So
  - Im | In | Am | An | Bei | Nach | Mit | Für | Vor | Seit | Laut | Als | Wenn | Wie | Was | Wer | Warum
