LEADING_ABBREVIATION:
  - M | MM | Mme(s) | Mlle(s) | Mr | Mrs | Me | Dr | Pr | Prof | Mgr | St | Ste | Gén | Col | Lt | Cdt | Sgt | cf | vs | c.-à-d
ABBREVIATION:
  - janv | févr | fév | avr | juil | juill | oct | nov | déc | etc | env | av | apr | bd | éd | coll | hab | Inc | Corp | Ltd | Cie | Jr
NUMBER_ABBREVIATION:
  - sept | jan | art | vol | chap | fig | pp | tél | no | lun | mar | mer | jeu | ven | sam | dim
SENTENCE_OPENER:
  - Le | La | Les | L' | Un | Une | Des | Ce | Cet | Cette | Ces | C' | Il | Elle | Ils | Elles | On | Nous | Je | Son | Sa | Ses
  - Mais | Or | Puis | Selon | Dans | En | Pour | Après | Depuis | Cependant | Toutefois | Pourtant | Si | Quand | Plusieurs | Cela
