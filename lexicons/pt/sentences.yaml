LEADING_ABBREVIATION:
  - Sr | Sra | Srta | Srs | Dr | Dra | Prof | Profa | Eng | Arq | Gen | Cel | Ten | Sgt | Cap | Maj | Dep | Sen | Des | Pe | Mons
  - Exmo | Exma | Sta | Sto | St | Mr | Mrs | Av | Rod | vs | p. ex
ABBREVIATION:
  - etc | jan | fev | abr | jun | jul | ago | out | nov | Cia | Ltda | Lda | Inc | Corp | Ltd | Co | Jr | aprox
NUMBER_ABBREVIATION:
  - art | arts | núm | nº | pág | págs | fl | fls | vol | fig | tel | km | mar | mai | set | dez
SENTENCE_OPENER:
  - O | A | Os | As | Um | Uma | Este | Esta | Esse | Essa | Isso | Ele | Ela | Eles | Se | Seu | Sua | É | Não | Há
  - Mas | Segundo | Em | No | Na | Por | Para | Após | Além | Também | Quando | Agora | Desde | Com | Ao | De | Embora | Já
