HARM_VERB:
  - with: {slot: dead}
    words:
      - uccis<participle> | uccid(e|ono|endo) | uccisero | ammazz<are_verb>: {event: attack, guess: true}
      - uccision(e|i) <di>: {event: attack, guess: true, nominal: true}
      - neutralizzat<participle>: {event: attack, guess: true}
      - massacr<are_verb> | trucidat<participle>: {event: attack}
      - (omicidio | massacro) <di>: {event: attack, nominal: true}
      - assassinat<participle>: {event: assassination}
      - assassinio <di>: {event: assassination, nominal: true}
      - (giustiziat | decapitat | fucilat)<participle> | (ha | hanno) impiccato | decapitazione <di>: {event: execution}
      - linciat<participle> | linciaggio <di>: {event: mob_violence}
      - freddat<participle> | uccis<participle> a colpi (di pistola | di fucile | d'arma da fuoco | di arma da fuoco): {event: shooting}
      - sgozzat<participle> | uccis<participle> a coltellate | accoltellat<participle> a morte: {event: stabbing}
      - strangolat<participle> | (picchiat | pestat | torturat)<participle> a morte | lapidat<participle>: {event: assault}
      - (ferit | colpit)<participle> (a morte | mortalmente) | (ars | bruciat)<participle> viv<o> | (folgorat | carbonizzat | impiccat)<participle> | (travolt | investit | schiacciat)<participle> mortalmente
      - (costat<o> | costa | costò | tolto) la vita <a>
      - (spezzato | stroncato) la vita <di> | strappato la vita <a>
      - (morte | decesso | i corpi | corp(o|i) (carbonizzat | esanim)(o|i|e) | corp(o|i) senza vita | cadaver(e|i) | salm(a|e) | funeral(e|i)) <di>: {nominal: true}
  - with: {slot: injured}
    words:
      - ferit<participle> | ferisc(e|ono) | ferendo | ferì | ferirono | ferimento <di> | (ustionat | mutilat | contus)<participle>
      - ricoverat<participle>: {provisional: true, weak: true}
      - (colpit | raggiunt)<participle> (alla (testa | gamba | schiena | spalla | coscia) | alle gambe | al (braccio | torace | petto | volto | collo) | all'addome | da(lle) schegge): {provisional: true, weak: true}
      - pres<participle> a (calci | pugni | botte | bastonate | sprangate | schiaffi): {event: assault, provisional: true}
      - gambizzat<participle> | (raggiunt | colpit | centrat)<participle> da (un | due | tre | diversi | alcuni |) (proiettil(e|i) | colp(o|i) (di pistola | di fucile | d'arma da fuoco)): {event: shooting, provisional: true}
      - impallinat<participle>: {event: shooting}
      - accoltell<are_verb> | pugnalat<participle>: {event: stabbing, provisional: true}
      - (aggredit | picchiat | pestat | torturat | malmenat)<participle>: {event: assault, provisional: true}
      - (violentat | stuprat)<participle>: {event: sexual_violence, provisional: true}
  - with: {slot: kidnapped, event: kidnapping}
    words:
      - (rapit | sequestrat)<participle> | rapisc(e|ono) | (pres | tenut)<participle> in ostaggio
      - (rapimento | sequestro) <di>: {nominal: true}
  - with: {slot: arrested, event: arrest}
    words:
      - (arrestat | ammanettat | incarcerat)<participle> | arresta(no) | (tratt | finit)<participle> in (arresto | manette | carcere | cella)
      - (arresto | cattura) <di>: {nominal: true}
      - (fermat | catturat)<participle>: {weak: true}
      - (carabinieri | polizia | agenti | poliziotti) (ha | hanno) (fermato | catturato) | sottopost<participle> a fermo | in manette
  - scomparsa <di> | si cerca(no) ancora: {slot: missing, weak: true}
  - (liberat | rilasciat)<participle> | (liberazione | rilascio) <di>: {slot: released}
  - (salvat | soccors)<participle> | salvataggio <di> | (tratt | mess | portat)<participle> in salvo | in salvo | (estratt | ritrovat | recuperat | trovat)<participle> (viv<o> | san<o> e salv<o> | in vita): {slot: rescued}
  - (evacuat | sgomberat)<participle> | evacuazione <di>: {slot: displaced, weak: true}
  - sfollat<participle> | messo in fuga: {slot: displaced}
  - (contagiat | infettat)<participle>: {slot: affected}
  - intossicat<participle>: {slot: affected, event: poisoning}

HARMED:
  - with: {slot: dead}
    words:
      - (mort | decedut | perit | annegat | affogat)<participle> | muo(re|iono) | mor(ì|irono) | annega(no) | senza vita | priv<o> di vita
      - (perso | perduto | perde | perdono | persero | perse) la vita | trovato la morte | suicidat<participle> | si (suicida | uccide) | (tolt<o> | si toglie) la vita
      - non ce l'(ha | hanno) fatta | spirat<participle>: {weak: true}
  - with: {slot: injured}
    words:
      - (riportato | subito) (gravi | lievi |) (ferite | lesioni | ustioni | fratture | contusioni)
      - (trasportat | portat | finit | trasferit)<o> (d'urgenza) (in | all') ospedale | medicat<o> | ricevuto cure (mediche | ospedaliere) | finit<o> al pronto soccorso | in (gravi condizioni | gravissime condizioni | condizioni (gravi | critiche | disperate) | prognosi riservata | fin di vita | pericolo di vita | codice rosso): {provisional: true, weak: true}
  - dispers<participle> | manca(no) (ancora) all'appello: {slot: missing}
  - tornat<o> (in libertà | liber<o>) | sono liber(i|e): {slot: released}
  - introvabil(e|i): {slot: missing, weak: true, only_in: disaster}
  - (sepolt | intrappolat)<o> sotto: {slot: missing, weak: true, provisional: true, only_in: disaster}
  - scompars<participle>: {slot: missing, weak: true}
  - senza (tetto | casa) | perso la (propria) casa: {slot: homeless}
  - (abbandonato | lasciato) le (proprie | loro) (case | abitazioni) | costrett<o> (a fuggire | alla fuga | (a lasciare | ad abbandonare) le (proprie | loro |) (case | abitazioni)): {slot: displaced}
  - accusato (malori | un malore | nausea) | contratto (il virus | la malattia): {slot: affected, weak: true}
  - ammalat<participle> | risultat<o> positiv<o> | senza (elettricità | corrente | luce): {slot: affected}
FINITE_HARM: [muo(re|iono) | mor(ì|irono) | annega(no) | perd(e|ono) la vita | pers(e|ero) la vita | manca(no)]

HARM_ADJECTIVE:
  - feriti: {slot: injured}
  - dispersi: {slot: missing}

CASUALTY_NOUN:
  - morti | decessi | cadaveri | salme | corpi (senza vita) | caduti: {slot: dead}
  # Crimes have victims too, so the word needs an event that kills.
  - vittime: {slot: dead, weak: true}
  - feriti | contusi: {slot: injured}
  - dispersi: {slot: missing}
  - arresti | arrestati | fermi: {slot: arrested, event: arrest}
  - sfollati | evacuati: {slot: displaced}
  - senzatetto | senza tetto: {slot: homeless}
  - superstiti: {slot: rescued}
  - contagiati | intossicati: {slot: affected}
  - contagi | infezioni | casi (confermati | accertati | sospetti | positivi |): {slot: affected, only_in: health}
SINGLE_CASUALTY:
  - morto | decesso | cadavere: {slot: dead}
  - vittima: {slot: dead, weak: true}
  - ferito: {slot: injured}
  - disperso: {slot: missing}
COUNTED_CASUALTY:
  - duplice omicidio: {slot: dead, count: 2, event: attack, guess: true}
  - triplice omicidio: {slot: dead, count: 3, event: attack, guess: true}
  - prima di (suicidarsi | uccidersi | togliersi la vita): {slot: dead, count: 1, additional: true, generic: true}
CASES: [casi]
CAUSE_VERB: [mietuto | miete | (caus | provoc)(ato | a | ano | ando | ò) | fatto | fa | facendo | (ci | vi) (sono | sarebbero) (stati | anche |) | si (contano | registrano)]
DETAIN_VERB: [(catturat | prelevat | trattenut)<o>]
NOT_HARM:
  - (in | nei | su) (due | tre | quattro | cinque | molti | alcuni | diversi | tanti) casi
  - picchiat<o> (il capo | la testa)
  - (le | delle | alle | dalle | sue | gravi) ferite
  # One figure for two fates is the toll of neither.
  - (uccis | mort)(o|i|e) o (ferit | dispers)(o|i|e) | morti e (feriti | dispersi)
  - si (è | sono | era | erano | sarebbe) (fermat | arrestat | liberat)<o>
  - mort<o> (di | dal | dalla | dalle) (paura | ridere | risate | noia | sonno | stanchezza) | (tempi | punti | binari | rami | pesi) morti | corpi (d'armata | celesti | di polizia | speciali)
  - (pena | minacc(ia|e) | braccio | pericolo) (di | della) morte | (condann(a|e) | condannat<o>) a morte | arresti (domiciliari | cardiaci) | punti fermi
  - vittim(a|e) (di | della | delle | degli) (truff(a|e) | raggiri | abusi | molestie | violenz(a|e) | stupro | bullismo | tratta | usura | discriminazion(e|i) | pedofilia | furt(o|i))

TOLL_NOUN:
  - (numero | bilancio | conto) (totale | complessivo | provvisorio | ufficiale |) (dei morti | di morti | delle vittime | di vittime | dei decessi) | i morti | le vittime: {slot: dead}
  - (numero | bilancio) (totale |) (dei | di) feriti | i feriti: {slot: injured}
  - numero (totale |) (dei | di) dispersi | i dispersi: {slot: missing}
  - numero (totale |) (degli | di) sfollati | gli sfollati: {slot: displaced}
  - numero (totale |) (dei | di) (casi | contagi | contagiati): {slot: affected, only_in: health}
BARE_TOLL_NOUN: [bilancio]
TOLL_LINK:
  - (sale | salgono | salit<o> | ammonta | ammontano | arriva | arrivat<o> | fermo | sces<o>) a (quota) | (è | sarebbe | era) (ora) di | parla di | sono | sarebbero | sono (stati | state) | (raggiunto | raggiunge | toccato | tocca) (quota)
  - supera(no) (i | le | quota) | superato (i | le | quota): {bound: at_least}
TOLL_FROM: [da | (salit | passat)<o> da]
TOLL_RAISED: [port(a|ano|ando|ato) | sale | salgono | salit<o> | (fa | fatto | facendo) salire]
ALONG_WITH: [(insieme | assieme) <a> | (insieme | assieme) con | così come]
FORCED: [costretto | costring(e|ono|endo) | obbligato]
FLEE_PHRASE: [all'evacuazione | a evacuare | a fuggire | alla fuga | (a lasciare | ad abbandonare) le (proprie | loro |) (case | abitazioni)]
TAKEN: [preso | prend(e|ono) | tenuto | tiene | tengono]
AS_HOSTAGE: [in ostaggio]

HARM_LINK:
  - per (errore | sbaglio) | a (bruciapelo | sangue freddo) | purtroppo | quasi subito: {adverb: true}
  - è | e' | era | sarebbe | fu | sarà | sia | viene | venne | resta | rimane | rimase | risulta: {passive: true, singular: true}
  - sono | erano | sarebbero | furono | saranno | siano | fossero | vengono | vennero | essere | stat<o>: {passive: true}
  - (rimast | restat | estratt | recuperat | ripescat | trovat | ritrovat | rinvenut | giunt | dichiarat | risultat)<o> | dat<o> per | restano | rimangono | rimasero | risultano: {passive: true}
  - ha | aveva | avrebbe | abbia: {singular: true}
  - hanno | avevano | avrebbero | abbiano | aver(e) | potrebbe(ro) | si | '"' | « | »
  - with: {adverb: true}
    words:
      - non | mai | anche | tutt(i|e) | entramb(i|e) | ancora | già | poi | invece | inoltre | finora | tuttora | così | subito | in (tutto | totale) | al momento
      - (grave | lieve | seria | brutal | barbara | accidental | final | immediata | tragica | successiva | legger)mente
      - (total | completa | intera | parzial | pesante | ufficial)mente

HARMING_THEM:
  - uccidendone | ammazzandone: {slot: dead, event: attack, guess: true}
  - ferendone: {slot: injured}

DEATH_OF: [(morte | decesso | funeral(e|i) | salma) <di>]
NATURAL_CAUSE:
  - cancro | tumore | leucemia | infarto | ictus | arresto cardiaco | polmonite | all'età di | di vecchiaia | per cause naturali | nel sonno | serenamente | (dopo | per) una (lunga) malattia
AFTER_BEING: [dopo (essere | esser) stat<o>]
HOSTAGE_WORD: [ostaggi(o) | rapitori]
UPROOTED: [sfollat<o>]
NONE_SURVIVED: [(tutti morti | tutte morte) | (sono |) mort(i|e) tutt(i|e) | nessun (superstite | sopravvissuto) | non ci sono (superstiti | sopravvissuti) | nessuno (è sopravvissuto | si è salvato)]
OUT_OF: [su | ogni]
