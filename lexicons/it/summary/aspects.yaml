CAUSE_CUE:
  - (a causa | a seguito | per via | per effetto | all'origine) <di> | in seguito <a> | perché | poiché | dovut<o> <a> | (causat | provocat | scatenat | innescat | motivat)<o> <da>
  - (attribuit | legat)<o> <a> | in risposta <a> | per (protestare | vendicare | rappresaglia | vendetta) | (caus(a|e) | motiv(o|i) | movente) <di>
MEANS_CUE:
  - (trasmette | trasmettono | trasmess<o> | diffonde | contrae) (per | tramite | attraverso | con) | (esposizione | espost<o>) <a> | contatto con
  - (contaminat | infettat)<o> <da> | effetti collaterali | (può | possono) (provocare | causare) | sintom(o|i) | (aumenta | aumentano | raddoppia) il rischio | inalazione | ingestione
DAMAGE_CUE:
  - danni | distruzione | (distrutt | danneggiat | devastat | crollat | allagat | sommers | scoperchiat | sradicat | lesionat)<o> | ras<o> al suolo | spazzat<o> via
  - inagibil(e|i) | macerie | perdite economiche | black (-) out | blackout | senza (elettricità | corrente)
COUNTERMEASURE_CUE:
  - soccors(o|i) | soccorritori | salvataggio | evacuazion(e|i) | evacuat<o> | aiuti | protezione civile | tendopoli | rinforzi | coprifuoco | stato (di emergenza | d'emergenza | di calamità)
  - (schierat | mobilitat | transennat | rafforzat | stanziat)<o> | operazion(e|i) (militar(e|i) | di (polizia | ricerca)) | posti di blocco | caccia all'uomo
  - ricostruzione | risarciment(o|i) | donazioni | terapi(a|e) | vaccin(o|i) | vaccinazion(e|i) | quarantena | screening
  - prevenzione | prevenire | diviet(o|i) | vietat<o> | vietare | normativa | restrizioni | moratoria | trattato | misure | provvedimenti | piano (di | per)
  - tutela | tutelare | proteggere | salvaguardia | conservazione | riserv(a|e) natural(e|i) | per (combattere | contrastare | arginare)
AFFECTED_CUE:
  - pazienti | malati | vittime | consumatori | fumatori | neonati | bambini | adolescenti | donne (incinte | in gravidanza) | anziani | atleti | lavoratori
AILMENT_CUE:
  - (malatti | epidemi | pandemi | allergi | patologi)(a|e) | (sindrom | infezion | tumor | intossicazion)(e|i) | virus | batteri(o) | cancro | diabete | asma | obesità
  - Alzheimer | Parkinson | autismo | demenza | infart(o|i) | ictus | ipertensione | influenza (aviaria | suina) | malaria | colera | morbillo | tubercolosi | epatite | dengue
  - ebola | aids | HIV | SARS | covid(-19) | coronavirus | salmonella | contaminazione | overdose | tossicodipendenza | depressione | anoressia
RESOURCE_CUE:
  - acqua (potabile | dolce) | acqua | fald(a|e) | risorse idriche | forest(a|e) | bosc(o|hi) | barriera corallina | coralli | ghiacciai(o) | fium(e|i) | lag(o|hi) | zone umide
  - habitat | ecosistem(a|i) | specie | biodiversità | fauna | flora | terreni agricoli | gas naturale | riserve di petrolio
  - (tonn | squal | delfin | ors | lup | uccell)(o|i) | balen(a|e) | tartarug(a|he) | (elefant | tigr | rinoceront)(e|i) | panda | gorilla | api
IMPORTANCE_CUE:
  - (vital | crucial | essenzial | fondamental | important | indispensabil | insostituibil)(e|i) | (prezios | rar)<o> | unic(o|a|i|he) | importanza
  - dipend(e|ono) <da> | ospita(no) | fonte di | sostentamento | catena alimentare | fornisc(e|ono) | al mondo
THREAT_CUE:
  - minacci(a|ano) | minacce | minacciat<o> | (in pericolo | a rischio) | estinzione | vulnerabil(e|i) | bracconaggio | bracconieri | sfruttamento | deforestazione | disboscamento
  - inquinamento | inquinat<o> | pesticidi | marea nera | erosione | riscaldamento globale | cambiament(o|i) climatic(o|i) | siccità | carenza | esaurimento | degrado | scioglimento | declino
INVESTIGATOR_CUE:
  - procura | procurator(e|i) | pubblico ministero | pm | gip | gup | giudic(e|i) | magistrat(o|i|ura) | inquirenti | investigatori | polizia | carabinieri | guardia di finanza | FBI | Interpol
  - tribunale | corte (d'assise | d'appello | suprema | penale internazionale) | Cassazione | giuria | commissione d'inchiesta
ACCUSATION_CUE:
  - (accusat | sospettat)<o> <di> | colpevol(e|i) <di> | con l'accusa <di> | (processat | indagat | imputat | arrestat | ricercat | condannat)<o> per | a giudizio per | nell'ambito dell'inchiesta
CHARGE_CUE:
  - omicidi(o) (colposo | volontario |) | strage | genocidio | crimini (di guerra | contro l'umanità) | stupro | violenza sessuale | sequestro di persona | rapina | furto | truffa | frode
  - evasione fiscale | peculato | corruzione | concussione | estorsione | riciclaggio | aggiotaggio | falso in bilancio | bancarotta | abuso d'ufficio | favoreggiamento
  - associazione (a delinquere | mafiosa) | falsa testimonianza | alto tradimento | spionaggio | diffamazione | traffico di (droga | stupefacenti | armi)
PLEA_CUE:
  - dichiarat<o> (non colpevol(e|i) | innocent(e|i)) | si è dichiarat(o|a) colpevole | si (dichiara | proclama) (innocente | colpevole) | confess(ato | a | ione) | patteggi(ato | amento)
  - (ammesso | negato | nega | respinto | respinge) (le | ogni | tutte le) (accus(a|e) | addebito | responsabilità) | (sua | propria | loro) innocenza | legittima difesa | facoltà di non rispondere
PENALTY_CUE:
  - (condannat | assolt | prosciolt)<o> | assoluzione | condanna | pena (di morte | capitale | massima | sospesa) | ergastolo | (anni | mesi) di (carcere | reclusione | prigione) | mult(a|e) | ammenda
