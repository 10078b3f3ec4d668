NEVER_CUT:
  # Negations
  - non | no | mai | nessun(|o|a|') | niente | nulla | né | neanche | nemmeno | neppure | senza | tranne | eccetto | salvo | erroneamente | fals<o>
  - negat<o> | nega(no) | smentit<o> | smentisce | rifiutat<o> | esclus<o>
  # Hedges
  - (presunt | sospettat | accusat | stimat | cosiddett | provvisori)<o> | sedicente | apparentemente | forse | probabil(e|mente) | possibil(e|i) | eventual(e|i|mente)
  - sembra(no) | pare | avrebbe(ro) | sarebbe(ro) | potrebbe(ro) | dovrebbe(ro) | se | voci | circa | quasi | almeno | fino a
NEEDS_SOURCE:
  # Blame
  - accus(a|e|ano) | (accusat | sospettat)<o> | responsabil(e|i|ità) | colpevol(e|i) | illegal(e|i|mente) | mentito | rubato | violato | violazion(e|i) | negligenza
  - (assassinat | torturat)<o> | complotto | terrorist(a|i) | deliberatamente | volontariamente
  # Opinions, promises and hearsay
  - deve | devono | bisogna | occorre | dovrebbe(ro) | avrebbe(ro) | sarebbe(ro) | sarà | saranno | inaccettabile | ingiust<o>
  # Words that may point to the speaker
  - lui | lei | suo | sua | suoi | sue | loro | propri(|o|a|e) | noi | nostr<o> | io
NEEDLESS_WORD:
  - with: {case: lower}
    words: [inoltre | attualmente | infatti | peraltro | comunque | infine | effettivamente | intanto]

NEUTRAL_SOURCE:
  - funzionari(o) | autorità | polizia | carabinieri | font(e|i) | testimoni | soccorritori | vigili del fuoco | guardia costiera | protezione civile | medici | ospedale | prefettura | questura
  - portavoce | ministero | agenzia | istituto | rapporto | studio | statistiche | dati | stime | bilancio | comunicato | nota | ricercatori | esperti | inquirenti | investigatori
  - media | stampa | giornale | quotidiano | radio | televisione | tv | Ansa
ASIDE_OPENER: [che | (il | la) cui | dove | un | una | uno (dei | degli) | (situat | not | originari)<o> | ex | con sede]
CLOSING_OPENER: [che | dove | mentre | in particolare | soprattutto | tra cui | aggiungendo | precisando | sottolineando | provocando | causando]
NOT_BEFORE_ADVERB: [<di> | <a> | <da> | <in> | <su> | il | lo | la | un | una | ogni | stess(o|a) | quel | quella | tra | fra]
OPEN_PREPOSITION: [entro | dopo | per]
