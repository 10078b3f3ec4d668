CUE_WORD:
  - ma | però | quando | mentre | perché | poiché | dopo | sebbene | dove | in cui | che: {clause_edge: true}
  - ", e": {clause_edge: true}

  - with: {status: negated}
    words:
      - non | mai: {reach: 3}
      - (revocat | annullat | scongiurat)<o> (lo | la | il | l'): {reach: 1}
      - nessun(|a|') | senza | né: {reach: 1}
      - nessun(|a) (segno | traccia | prova | rischio | pericolo | allarme) (di | d')
  - nessun (superstite | sopravvissuto) | non ci sono (superstiti | sopravvissuti)
  - non c'(è stato | era) (più |) (nulla | niente) da fare
  - non ce l'(ha | hanno) fatta | non meno | non solo | non lontano | senza dubbio | senza (vita | precedenti | tetto | casa) | non identificat<o>

  - with: {status: denied}
    words:
      - (escluso | esclude | smentito | smentisce | smentiscono | negato | nega | negano) (che | di | la | le | il | l' | ogni | qualsiasi) | smentit(a|e) (la | le)
      - (falsa | false) (notizi(a|e) | voci) | falso allarme | erroneamente | falsamente | falsa accusa | bufala | inscen(are | ato)
  - (smentito | negato | nega) (ogni | qualsiasi) (coinvolgimento | responsabilità)

  - with: {status: forecast}
    words:
      - sarà | saranno | farà | faranno | verrà | verranno | dovrebbe(ro) | rischia(no) di: {reach: 4}
      - pavent(a|ano|ato|ando) | si (teme | temono | prevede | prevedono) | (teme | temono | prevede) che
      - (rischio | rischi | minacc(ia|e) | timore | paura | pericolo) (di | d') | (indetto | proclamato | previsto | prevista | annunciato) (uno | una | un | lo): {reach: 1}
      - prossim<o> | futur<o>: {reach: 0}

  - with: {status: hypothetical}
    words:
      - potrebbe(ro) | può | possono | possa(no) | (avrebbe | avrebbero) potuto | poteva(no) | in grado di | rischiato di | sul punto di: {reach: 5}
      - se | qualora | in caso (di | d') | nel caso in cui | a meno che
      - (progett | prepar | pianific)(ava | avano | ando | ato | are) | voleva(no) | minacci(ato | a | ano) di: {reach: 3}
      - evitare | evitat<o> | impedire | prevenire | prevenzione | sventat<o> | eventual(e|i) | possibil(e|i) | sfiorat<o>: {reach: 2}
      - (lotta | contrasto) (contro | <a>) | ridurre | combattere | contrastare | (possibilità | ipotesi | preparazione | richiesta) di | possibilità che | (chiesto | chiede | chiedono) (un | una | un'): {reach: 2}
      - (pen(a|e) | legg(e|i) | misur(a|e) | piano | campagna | giornata | sanzioni | vaccino | strategia | convenzione) (mondiale | internazionale |) contro
      - simul(azione | ato | ava | a | are | ando) | esercitazione | (lo | uno) scenario: {scope: onward}
      - nel (film | romanzo | videogioco) | nella (serie | fiction) | (film | romanzo | serie | libro | fiction) (racconta | narra | ricostruisce | immagina): {scope: sentence}
  - anche se | se stess<o> | se ne

  - with: {status: superseded}
    words:
      - (precedente | primo) bilancio (parlava | era | aveva) | bilancio (precedente | iniziale) | precedente bilancio | prime (notizie | stime) (parlavano | avevano)
      - rispetto (ai | alle | agli): {reach: 1}
      - (inizialmente | in un primo (momento | tempo) | in precedenza) (si era parlato | si parlava | parlato | annunciato | riferito | stimato) | aveva (inizialmente | in precedenza) parlato

  - with: {status: cumulative, scope: clause}
    words:
      - ogni (anno | giorno | mese | settimana) | all'anno | (persone | morti | vittime | decessi | bambini) l'anno | al (giorno | mese) | in media | annualmente | di solito | sempre più (spesso | frequent(e|i))
      - dall'inizio (dell'anno | del conflitto | della (guerra | crisi | rivolta | missione)) | da inizio anno | negli ultimi (anni | decenni) | guerra mondiale | Shoah | Olocausto

  - with: {status: earlier}
    words:
      - (arriva | giunge | avviene) dopo | fa seguito <a> | anniversario <di> | commemor*: {scope: onward}
      - (in memoria | in ricordo) <di> | in (risposta | rappresaglia) (<a> | per) | (protestare | protestano) contro | per ricordare: {scope: onward}
      - precedent(e|i): {reach: 1}
      - (anno | mese) scorso | scorso (anno | mese) | (anni | mesi) prima | all'epoca: {scope: clause}

  - in (un altro | un'altra | un diverso) (incidente | attacco | attentato | episodio | sparatoria): {status: separate, scope: sentence}
  - (leggi | vedi | guarda) anche | articoli correlati | potrebbe interessarti: {status: teaser, scope: onward}

  # The conditional of hearsay
  - avrebbe(ro) | sarebbe(ro) | (sostiene | afferma | affermato) di aver(e) | non confermat<o>: {status: claimed}
  - (accusat | sospettat | presunt)<o> | con l'accusa: {status: suspected, scope: onward}

PLUPERFECT:
  - aveva(no) (già |) (fatto | ucciso | causato | provocato | perso la vita) | era(no) (già |) (mort | costat)<o> | era(no) (stat | rimast)<o> (uccis | ferit)<o>
AFTER_WORD: [dopo]
RECORD_WORD: [peggior(|e|i) | più (grave | forte | violento | sanguinoso | devastante)]
WAR_WORD: [guerr(a|e) | conflitt(o|i) | invasione]
