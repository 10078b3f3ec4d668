LEADING_ABBREVIATION:
  - sig | sigg | sig.ra | dott | dott.ssa | dr | prof | prof.ssa | avv | ing | arch | geom | rag | on | sen | mons | card | gen
  - col | ten | magg | cap | Mr | Mrs | St | SS | cfr | vs | es | p.zza
ABBREVIATION:
  - ecc | etc | feb | febb | apr | giu | lug | sett | ott | nov | dic | Inc | Corp | Ltd | Co | Jr | ca | prov | loc | fraz
NUMBER_ABBREVIATION:
  - art | artt | nr | num | pag | pagg | vol | fig | tel | lgs | mar | mag | ago | set | lun | mer | gio | ven | sab | dom
SENTENCE_OPENER:
  - Il | Lo | La | I | Gli | Le | L' | Un | Una | Uno | Questo | Questa | Questi | Lui | Lei | Si | Non | È | Ma | Poi | Secondo
  - Nel | Nella | In | Per | Dopo | Tuttavia | Inoltre | Intanto | Anche | Se | Quando | Ora
