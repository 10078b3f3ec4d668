LEADING_ABBREVIATION:
  - Sr | Sra | Srta | Sres | Dr | Dra | Dña | Lic | Ing | Arq | Prof | Profa | Mtro | Mtra | Gral | Cnel | Tte | Sgto | Cap | Cmte
  - Mons | Pbro | Excmo | Excma | Ilmo | Sta | Sto | St | Mr | Mrs | Av | Avda | Blvd | Col | Fracc | Cd | Gob | Dip | Sen | EE | vs | p. ej
ABBREVIATION:
  - etc | ene | feb | abr | jun | jul | ago | sep | sept | oct | nov | dic | UU | EEUU | Ud | Uds | Cía | Inc | Corp | Ltd | Co | Jr
  - aprox | dpto | hrs | ee | uu | AA | FF | RR | HH | DD
NUMBER_ABBREVIATION:
  - art | núm | nro | No | pág | págs | vol | fig | tel | cap | km | mar | may
SENTENCE_OPENER:
  - El | La | Los | Las | Lo | Un | Una | Este | Esta | Estos | Estas | Esto | Ese | Esa | Eso | Él | Ella | Se | Su | Sus | Es | No
  - Pero | Sin embargo | Según | En | Por | Para | Tras | Además | También | Si | Cuando | Ahora | Desde | Con | Al | De | Aunque | Mientras
