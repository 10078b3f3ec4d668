PERSON_NOUN:
  - with: {generic: true}
    words:
      - person<a_e> | individu<o_i> | vittim<a_e>
      - gente | esseri umani: {plural: true}

  # Age, sex and family
  - (scolar | fratellin | sorellin | figliolett | nipotin | cuginett | piccol | giovanissim | ragazz | bambin | bimb | ragazzin | neonat | anzian | pensionat | adult | nonn | cugin | fidanzat | compagn | gemell | vicin)<o_a>
  - (donn | sorell | mamm | signor)<a_e> | (marit | fratell)<o_i> | (giovan | adolescent | padr | madr | genitor | parent | familiar | nipot | coniug | minor | signor)<e_i>
  - uomo | figli(o|a) | moglie | zi(o|a) | amic(o|a) | collega | papà | leader | minorenne | <age>enne: {plural: false}
  - uomini | figli(e) | mogli | zi(i|e) | amic(i|he) | colleg(hi|he) | famiglie | (minor | maggior)enni | <age>enni: {plural: true}
  - coppia: {plural: true, count: 2}

  # Where they were
  - (civil | abitant | client | pazient | passant | partecipant | migrant | fedel | occupant | conducent | pedon | ospit | testimon | bagnant)<e_i>
  - (superstit | connazional | student | pendolar)<e_i> | studentess<a_e>
  - (cittadin | passegger | immigrat | rifugiat | clandestin | stranier | detenut | prigionier | pellegrin | alunn | malat | sopravvissut | cristian | musulman)<o_a>
  - (tur | automobil | cicl | motocicl | alpin | escursion | camion | aut | macchin)<ista> | (viaggia | visita | spetta | scia | scala | caccia)<tore>
  - ostaggio | profug(o|a) | naufrago | sub: {plural: false}
  - ostaggi | profugh(i|e) | naufraghi | sub | senzatetto: {plural: true}

  # Their work
  - (esponent | dipendent | insegnant | commerciant | dirigent | president | docent | cantant | cooperant | bracciant | responsabil | rappresentant | militant)<e_i>
  - (pompier | giudic | pret | sacerdot | professor | dottor | pastor | ingegner | consiglier | assessor)<e_i>
  - (impiegat | infermier | contadin | avvocat | magistrat | deputat | ministr | candidat | maestr | camerier | fotograf | membr)<o_a> | (guardi | suor | guid)<a_e>
  - (pregiudicat | artigian | boscaiol | bidell | disoccupat | suocer | cognat | alliev | inquilin | marittim)<o_a>
  - (scialpin | gomm | bar | elettric | surf | stag | cron | dent)<ista>
  - (vigilant | component | convivent | badant | negoziant | titolar | custod | dissident | disabil | supplent | ambulant | autotrasportator | ristorator | allevator)<e_i>
  - primo ministro | premier | centauro | rider | reporter | blogger | buttafuori | tabaccaio | benzinaio | gioielliere | clochard
  - (giornal | attiv | sindacal | art | tass | farmac | music)<ista>
  - (cerca | allena | istrut | anima | educa | manuten | scrit | mina | lavora | pesca | agricol | imprendi | soccorri | gioca | calcia | diret | sena | procura | governa | opera | mura | ricerca | opposi | at | vendi)<tore>
  - operai(o|a) | marinaio | medico | tecnico | sindaco | pilota | funzionario | volontari(o|a) | proprietari(o|a) | missionario | vigile del fuoco | portavoce | atleta | diplomatico: {plural: false}
  - operai(e) | marinai | medici | tecnici | sindaci | piloti | funzionari | volontari(e) | proprietari | missionari | vigili del fuoco | atleti | diplomatici | residenti: {plural: true}
  - autorità: {plural: true, body: true}

  - with: {side: military}
    words:
      - (soldat | alpin | colonnell | capitan | maresciall)<o_i> | (militar | ufficial | general | tenent | sergent | caporal | comandant)<e_i> | paracadut<ista>
      - caschi blu | marines | parà: {plural: true}
      - truppe | esercito | forze (armate | governative | speciali | lealiste) | aviazione: {plural: true, body: true}
  - with: {side: police}
    words:
      - poliziott<o_a> | (agent | carabinier | finanzier | inquirent | vigil)<e_i> | investiga<tore> | gendarm<e_i>
      - polizia | forze (dell'ordine | di sicurezza | di polizia) | guardia di finanza | Digos | squadra mobile | questura | polfer | polizia (locale | stradale | municipale) | fiamme gialle: {plural: true, body: true}
  - with: {side: attacker}
    words:
      - (terror | jihad | islam | estrem | separat | camorr | brigat)<ista> | (ribell | combattent | aggressor | malvivent | criminal | piroman | paramilitar)<e_i>
      - (milizian | guerriglier | insort | bandit | assassin | ladr | taleban | sconosciut | mafios | ignot)<o_i> | (attenta | rapina | rapi | sequestra | assali)<tore>
      - kamikaze | killer | sicario | omicida | cecchino: {plural: false}
      - sicari | pirati | mercenari | kamikaze | killer: {plural: true}
      - commando | milizi(a|e) | banda | grupp(o|i) (armat | terroristic)(o|i): {plural: true, body: true}
  - with: {side: crowd}
    words:
      - (manifestant | dimostrant | scioperant)<e_i> | (tifos | rivoltos)<o_i> | (sosteni | contesta)<tore> | tepp<ista>
      - folla | ultrà | ultras | hooligan(s) | black bloc: {plural: true}
  - (sospettat | imputat | indagat)<o_a> | (complic | trafficant | latitant)<e_i> | scaf<ista> | spaccia<tore> | boss: {status: suspected}

ALSO_ADJECTIVE:
  - (militar | civil | ribell | criminal | general | ufficial | familiar | responsabil | minor)(e|i) | (terror | jihad | islam | estrem | separat)ist(a|i|e)
  - (stranier | mafios | sconosciut | ignot | clandestin | vicin | cittadin)<o> | medic(o|i) | tecnic(o|i) | diplomatic(o|i) | volontari(o|a) | omicida

PERSON_PRONOUN:
  - lui | lei | egli: {count: 1, known: true}
  - qualcuno: {count: 1}
  - nessuno: {count: 0}
  - un altro | un'altra: {count: 1, additional: true}
  - (uno | una) (di loro | di essi | di esse | dei quali | delle quali): {count: 1, partial: true}

COLLECTIVE_NOUN: [gruppo | squadra | comitiva | famiglia | movimento | organizzazione]

LIKELY_PEOPLE:
  - "*(isti | iste | tori | trici | ieri | anti)": {case: lower}
NOT_PEOPLE:
  - motori | reattori | settori | fattori | trattori | cantieri | quartieri | sentieri | pensieri | ieri | elefanti | ristoranti | impianti | piste | liste
  - tanti | quanti | davanti | avanti | importanti | pesanti | restanti | territori | laboratori | tori | visti | viste | previsti | previste | riviste

ARMED_GROUP:
  - with: {side: attacker}
    words:
      - Stato islamico | Isis | Is | Al (-) Qa(e|i)da | Jihad islamica | Tigri tamil | Brigate rosse | Cosa nostra | (')ndrangheta | camorra | Sendero luminoso
