EVENT_WORD:
  - rapine | furti | scippi: {event: robbery, topic: true, weak: true}
  - stat<o> rubat<o>: {event: robbery}
  - colpo (in | alla | alle) (banca | gioielleria | villa | poste) | ladri hanno (portato via | rubato) | rapina | furto | scippo | (assalto | assaltato) (a un | al | un | il) (portavalori | bancomat) | (rapinat | derubat | svaligiat | scippat | trafugat)<o> | rapinatori: {event: robbery}
  - rubat<o> | rapinatore | ladr(o|i) | bottino | refurtiva: {event: robbery, weak: true}
  - with: {event: trafficking}
    words:
      - traffico (internazionale |) (di | d') (droga | stupefacenti | armi | cocaina | eroina | esseri umani | migranti | organi | rifiuti | avorio) | traffico illecito
      - contrabbando | narcotraffico | tratta (di | degli) esseri umani | spaccio | contrabbandat<o>
      - trafficant(e|i) | scafist(a|i) | spacciator(e|i): {weak: true}
  - with: {event: fraud}
    words:
      - frod(e|i) | truffe | riciclaggio di denaro: {topic: true, weak: true}
      - truffa | truffat<o> | peculato | concussione | appropriazione indebita | bancarotta fraudolenta | falso in bilancio | aggiotaggio
      - (scandalo | caso | accus(a|e)) di corruzione | per corruzione
      - evasione fiscale | corruzione | tangent(e|i) | mazzette: {weak: true}
  - arrestat<o> | in manette | in stato di (fermo | arresto) | retata | (gli | degli | agli) arresti | (il suo | dopo l' | dell') arresto | (pres | post | tenut)<o> in custodia | (stat<o>) (detenut | trattenut)<o> | misure cautelari | fermo di polizia | sgominat(a|o) | ordinanz(a|e) di custodia cautelare | tratt<o> in arresto: {event: arrest}
  - arrest(o|i) | fermo | detenzione: {event: arrest, weak: true}
  - disinnescat<o> | maxi (-) sequestro | maxisequestro | sotto sequestro | sequestr(o|i) di beni: {event: seizure}
  - perquisizion(e|i) | confisca | confiscat<o>: {event: seizure, weak: true}
  - with: {event: investigation}
    words:
      - (aperto | avviato | apre | aperta | avviata | ordinato) (un' | una | un) (inchiesta | indagine | fascicolo) | (è | sono | stat<o> | risulta | risultano | degli) indagat<o> | indagat<o> (per | anche | un | due | tre) | caccia all'uomo | avvis(o|i) di garanzia
      - (inchiest(a|e) | indagin(e|i)) (giudiziari(a|e) | penal(e|i) | preliminar(e|i) | della (procura | polizia | magistratura) | dell'FBI) | (sta | stanno) indagando | indaga(no) (per | la (procura | polizia) | i carabinieri) | (procura | polizia | carabinieri) indaga(no)
      - (inchiest(a|e) | indagin(e|i)) (sulla morte | sull'(incidente | accaduto | omicidio) | sulle (accuse | cause | circostanze) | sul caso | in corso | del coroner) | sotto (inchiesta | indagine) | mandato di perquisizione | commissione d'inchiesta
      - inchiest(a|e) | indagin(e|i) | indaga(no) | indagat<o> | inquirenti | investigatori: {weak: true}
  - with: {event: charge}
    words:
      - (stat<o>) incriminat<o> (per | con) | stat<o> incriminat<o> | incriminazione | rinviat<o> a giudizio | rinvio a giudizio | (sporto | presentato) (denuncia | querela) | querelat<o> | (fatto | fa | intentato) (una |) causa | azion(e|i) legal(e|i) | causa (legale | civile) | class action | atto d'accusa | citat<o> in giudizio | capi (d'accusa | di imputazione | d'imputazione) | arrestat<o> e accusat<o>
      - denunciat<o> | capo (d'accusa | di imputazione | d'imputazione): {weak: true}
  - with: {event: trial}
    words:
      - (a | sotto) processo | processo (a carico | nei confronti | contro | d'appello | di (appello | primo grado) | penale | per) | processat<o> | corte d'assise | (chiesto | chiede) (l'ergastolo | la condanna | l'assoluzione) | requisitoria | dichiarat<o> (non colpevol(e|i) | innocent(e|i)) | compars<o> in (tribunale | aula) | udienza preliminare | in attesa di (giudizio | processo) | alla sbarra | patteggiato
      - processo | udienz(a|e) | giuria | imputat<o>: {weak: true}
  - with: {event: verdict}
    words:
      - condannat<o> (a | ad | all' | alla | per | in) | assolt<o> | assoluzione | prosciolt<o> | (giudicat | riconosciut | dichiarat | ritenut)<o> colpevol(e|i)
      - (confermat | inflitt)<o> (la condanna | l'ergastolo | una (pena | multa)) | definitiva la condanna | condanna definitiva | conferma (la condanna | l'ergastolo) | ergastolo (per | <a>) | (anni | mesi) di (carcere | reclusione) (all' | al | alla | ai) | sentenza di (condanna | primo grado | appello)
      - sentenza | verdetto | condann(a|e) | condannat<o>: {weak: true}

CHARGED_WITH:
  - incriminat<o> | rinviat<o> a giudizio | stat<o> accusat<o>: {event: charge}
  - (condannat | assolt)<o> | (giudicat | riconosciut)<o> colpevol(e|i): {event: verdict}
  - processat<o> | (a | sotto) processo: {event: trial}
OFFENCE:
  - (tentat(o|a) | concorso in |) (omicidio | strage | stupro | rapina | furto | truffa | frode | estorsione | sequestro di persona)
  - omicidio (colposo | volontario | preterintenzionale) | violenza sessuale | lesioni | corruzione | concussione | peculato | terrorismo | tradimento | spionaggio | genocidio
  - aggressione | percosse | incendio doloso | spergiuro | falsa testimonianza | cospirazione | stalking | maltrattamenti | ricettazione | spaccio | guida (pericolosa | in stato di ebbrezza) | reat(o|i)
  - crimini (di guerra | contro l'umanità) | associazione (a delinquere | mafiosa) | riciclaggio | traffico di (droga | stupefacenti) | diffamazione | abuso d'ufficio
OPENED: [apert(a|o) | avviat(a|e) | affidat(a|e) | coordinat(a|e) | in corso]
SENTENCING_VERB: [condannat<o>]
PENALTY: [morte | ergastolo | carcere a vita | pena (di morte | capitale) | una multa]

NOT_EVENT:
  - precedenti (penali) (,) per (rapina | furto | spaccio | truffa | omicidio)
  - giudice (per le | delle) indagini preliminari
  - si (è | sono | era | erano) arrestat<o>
  - (gli | degli | agli) arresti domiciliari | arresto cardiaco | battuta d'arresto | processo (di pace | per la pace) | assolto (il | al | i | ai) (suo | proprio |) (compit(o|i) | dover(e|i)) | furto d'identità
FOR_CRIME: [per (il | lo | la | l' | aver | avere | un | una) | (del | dell' | della) (omicidio | strage | attentato | delitto)]
DECLARED: [dichiar(ato|a) | riconosciuto | giudicato | ritenuto]
GUILTY: [(non) colpevol(e|i)]
SOUGHT: [chiest(o|i) | chiede]
IN_PRISON: [di (carcere | reclusione)]
