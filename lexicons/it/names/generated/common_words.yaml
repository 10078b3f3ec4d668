# Generated from word counts in news by tools/count_common_words.py --size 10000. Make changes in another file.
COMMON_WORD:
  - >-
    abbandonando | abbandonare | abbandonata | abbandonato | abbandonerà | abbandono | abbassato | abbastanza |
    abbattendo | abbattuta | abbattute | abbattuto | abbia | abbiamo | abbiano | abile | abilità | abita | abitante
    | abitanti | abitata | abitava | abitazione | abitazioni | abiti | abito | abortire | abrogato | abusi | abusivo
    | abuso | accadano | accade | accadendo | accaduta | accaduti | accaduto | accampati | accanto | accantonate |
    accantonati | accasciato | accedere | accendere | accentuare | accertamenti | accertamento | accertare |
    accertate | accertati | accertato | accese | acceso | accessi | accessibili | accesso | accettare | accettato |
    acciaio | accidentale | accolta | accolte | accoltellato | accolto | accompagnata | accompagnato | accontentato
    | accordi | accordo | accorgersi | accorsi | accorto | account | accreditata | accreditati | accumulato | accusa
    | accusando | accusandolo | accusano | accusata | accusati | accusato | accuse | acqua | acque | acquisire |
    acquisito | acquista | acquistare | acquistati | acquistato | acquisto | action | ad | adatto | addetti | addio
    | addirittura | addormentano | addosso | adducendo | adeguate | aderire | aderito | adesione | adesso |
    adolescenti | adottare | adottata | adottate | adottato | adulti | aerea | aerei | aereo | aeroporti | aeroporto
    | affaccia | affacciato | affamati | affari | affaticamento | affatto | afferma | affermando | affermano |
    affermato | affermava | affermazione | affermazioni | affetta | affette | affetti | affetto | affezionati |
    affiancato | affiancherà | affidabile | affidata | affidato | affinché | affitti | affluenza | affollano |
    affondata | affondato | affresco | affronta | affrontano | affrontare | affrontati | affrontato | africana |
    africani | africano | afroamericana | afroamericani | afroamericano | against | agente | agenti | agenzie |
    agevolare | aggiornamenti | aggiornamento | aggiornato | aggiudica | aggiudicarsi | aggiudicata | aggiudicato |
    aggiunge | aggiungendo | aggiungere | aggiungono | aggiunta | aggiunte | aggiunti | aggiunto | aggrava |
    aggravando | aggravano | aggravata | aggravate | aggravato | aggredita | aggrediti | aggredito | aggressione |
    aggressivi | aggressori | agguato | agire | agito | agli | agonistica | agosto | agricola | agricole | agricolo
    | ai | aiuta | aiutare | aiutata | aiutati | aiutato | aiuti | aiuto | aiutò | al | ala | alberghi | albergo |
    alberi | album | alcol | alcolico | alcool | alcun | alcuna | alcunché | alcune | alcuni | alias | alimenta |
    alimentare | alimentari | alimentato | alimenti | all | alla | allagato | allarmante | allarmanti | allarme |
    allarmi | alle | alleati | alleato | allenamento | allenato | allenatore | allerta | allestimento | allestire |
    allestita | allestito | allo | allontanare | allontanarsi | allontanato | allontanava | allontanò | allora |
    almeno | alpine | alpinisti | alpino | alquanto | alta | alte | alterato | alternativa | alternative |
    alternativo | alternato | altezza | alti | alto | altra | altre | altrettanti | altrettanto | altri | altrimenti
    | altro | alunni | am | amante | amanti | amarezza | amato | amatoriale | amatoriali | ambientale | ambientali |
    ambientalista | ambientalisti | ambientato | ambienti | ambiti | ambito | ambulanza | ambulanze | americana |
    americane | americani | americano | amiamo | amica | amiche | amichevole | amici | amicizia | amicizie | amico |
    ammessa | ammesso | ammette | ammettendo | ammettere | amministrativa | amministrative | amministrativo |
    amministratore | amministratori | amministrazione | amministrazioni | ammissione | ammonta | amore | ampia |
    ampiamente | ampie | ampio | ampliamento | an | analisi | analisti | analizzando | analizzare | analizzato |
    analogo | anch | anche | ancor | ancora | and | andando | andandosi | andare | andata | andate | andati | andato
    | andava | andiamo | andranno | andrebbe | andrà | anima | animale | animali | animata | animati | anime | anni
    | anniversario | anno | annua | annuale | annualmente | annui | annullando | annullare | annullata | annullate |
    annuncia | annunciando | annunciano | annunciare | annunciate | annunciato | annuncio | annuo | anomale |
    anomalia | anonima | ansia | ansioso | antagonista | antagonisti | antecedenti | anteprima | anti | antibiotici
    | antica | antiche | antichi | anticipata | anticipate | anticipato | anticipo | antidoping | antiinfiammatorio
    | antimafia | antisommossa | antistante | antiterrorismo | anzi | anziana | anziani | anziano | anziché | aperta
    | apertamente | aperte | aperti | aperto | apertura | appaiono | appalti | appannaggio | appare | apparecchi |
    apparente | apparentemente | apparizione | apparizioni | apparsa | apparse | apparsi | apparso | appartamento |
    appartenente | appartenenti | appartenenza | apparteneva | appartiene | appassionati | appassionato | appelli |
    appello | appena | appenninica | appianare | appiccati | appiccato | applausi | applauso | applica | applicare |
    applicata | applicato | applicazione | applicazioni | appoggi | appoggiare | apposita | apposito | apprensione |
    appresa | appreso | apprestava | apprezzato | approfitta | approfittando | approfondita | approssimativamente |
    approva | approvare | approvata | approvato | approvazione | appuntamenti | appuntamento | appunti | appunto |
    apre | aprendo | aprile | aprire | aprirono | aprirà | aprì | araba | arabo | arancione | archeologico |
    architetti | architetture | archiviazione | archivio | arcivescovo | arco | ardente | are | area | aree |
    argentina | argentino | argomenti | argomento | aria | arma | armata | armate | armati | armato | armi |
    arrestare | arrestata | arrestate | arrestati | arrestato | arresti | arresto | arriva | arrivando | arrivano |
    arrivare | arrivata | arrivate | arrivati | arrivato | arrivava | arriveranno | arriverà | arriviamo | arrivo |
    art | arte | arterie | arti | articolata | articoli | articolo | artificiale | artificiali | artista | artisti |
    artistica | artistici | artistico | ascesa | ascoltare | ascoltato | ascolto | asfissia | asiatica | asiatici |
    asiatico | asilo | aspetta | aspettare | aspettative | aspettava | aspetti | aspettiamo | aspiranti | aspramente
    | aspre | assai | assalito | assalitori | assaltato | assalto | assassinata | assassinato | assassini |
    assassinii | assassinio | assedio | assegnare | assegnata | assegnate | assegnati | assegnato | assegnazione |
    assemblee | assembramenti | assente | assenti | assenza | assessore | assessori | assestamento | assicurare |
    assicurarsi | assicurata | assicurativo | assicurato | assicurazione | assieme | assiepata | assistendo |
    assistenza | assistere | assistito | associarsi | associata | associati | associazione | associazioni | assolti
    | assolto | assoluta | assolutamente | assoluto | assume | assumere | assunta | assunti | assunto | astanti |
    astenersi | astenuti | astenuto | asteroide | astronauti | astronomico | at | atleta | atleti | atletica |
    atomica | atomiche | atomico | attacca | attaccando | attaccanti | attaccare | attaccata | attaccati | attaccato
    | attacchi | attacco | atteggiamento | attende | attendere | attendeva | attenta | attentamente | attentati |
    attentato | attentatore | attentatori | attento | attenzione | atterraggio | atterrare | atterrato | attesa |
    attese | atteso | attesta | attestato | attestazioni | atti | attimi | attimo | attirando | attirare | attirato
    | attiva | attivare | attivata | attivati | attivato | attive | attivi | attivista | attivisti | attività |
    attivo | atto | attore | attori | attorno | attraversa | attraversando | attraversata | attraversato |
    attraverso | attrazioni | attribuire | attribuite | attribuito | attrice | attrici | attuale | attuali |
    attualità | attualmente | attuano | attuata | attuate | audio | augura | augurando | auguri | augurio | auguro |
    aula | aule | aumenta | aumentando | aumentare | aumentarne | aumentata | aumentate | aumentato | aumenti |
    aumento | auspica | auspicando | auspicato | auspici | auspicio | australiana | australiani | australiano |
    austriaci | austriaco | autista | auto | autobomba | autobombe | autobus | autogrill | automaticamente |
    automatico | automobile | automobili | automobilisti | automobilistico | autonoma | autonomi | autonomia |
    autonomo | autoprodotto | autopsia | autoptico | autore | autorevole | autori | autorità | autorizza |
    autorizzata | autorizzati | autorizzato | autorizzazione | autovettura | autovetture | avanti | avanzare |
    avanzata | avanzate | avanzati | avanzato | avendo | aventi | aver | avere | avergli | averla | averlo | avesse
    | avessero | aveva | avevamo | avevano | avevo | avranno | avrebbe | avrebbero | avrei | avremmo | avrà | avuta
    | avute | avuto | avvalendosi | avvalsa | avvengono | avvenimenti | avvenimento | avvenire | avvenne | avvenuta
    | avvenute | avvenuti | avvenuto | avverrà | avversari | avversaria | avversario | avverte | avvertire |
    avvertita | avvertito | avviando | avviare | avviato | avvicina | avvicinamento | avvicinarsi | avvicinato |
    avviene | avvio | avviso | avvistati | avvocati | avvocato | avvolto | azienda | aziende | azionario | azione |
    azioni | azionista | azionisti | azzurra | azzurri | azzurro | bacino | bagagli | bagnanti | bagnato | bagno |
    balene | balletto | ballo | ballottaggio | balneare | balzato | balzo | bambina | bambine | bambini | bambino |
    banca | bancario | bancarotta | banche | banco | band | banda | bande | bandi | bandiera | bandiere | banditi |
    bando | bar | bara | barca | bare | barella | barile | barili | barricato | barriera | barriere | barzelletta |
    barzellette | basa | basandosi | basata | basati | basato | base | baseball | basi | bassa | basse | basso |
    basta | bastardo | bastata | bastone | battaglia | battaglie | batte | battendo | batteri | batteria | batterio
    | battuta | battute | battuto | be | bel | belga | belgi | bella | belle | bellezza | bellico | bello | ben |
    bene | beneficenza | benefici | benefit | beni | beniamino | bensì | benvenuto | benzina | bere | bestie |
    bevande | bianca | bianche | bianchi | bianco | bicchiere | bicicletta | biglietti | biglietto | bilanci |
    bilancio | bilaterale | bilico | bimba | bimbi | bimbo | bin | binari | binario | biocarburanti |
    biocombustibili | biodegradabili | biologici | bioplastiche | bipartisan | bis | bisogna | bisognerebbe |
    bisogni | bisogno | bitcoin | blasfemo | blindata | bloccando | bloccare | bloccate | bloccati | bloccato |
    blocco | blog | blogger | blu | blues | bocca | bocciato | bollettino | bolognese | bomba | bombardamenti |
    bombe | bombola | bombole | bordate | bordo | borghesia | borghi | borsa | borse | bosco | boss | bottiglia |
    bottiglie | bottino | bottone | boxe | braccia | braccio | bracconieri | branco | brani | brano | brasiliani |
    brasiliano | breve | brevemente | brevetti | brevi | brigatista | brillante | brillare | britannica |
    britanniche | britannici | britannico | brogli | bronzo | bruciare | bruciati | brusco | brutta | brutto | buca
    | buco | buddhista | buddhisti | budget | bufera | bugiardo | buio | bulgara | bulgari | bulgaro | bunker | buon
    | buona | buone | buoni | buono | burocratici | burqa | bus | business | buste | but | by | cabarettista |
    cabina | cabine | caccia | cacciare | cacciatori | cacciatorpediniere | cadavere | cadaveri | cadde | cade |
    cadenza | cadere | caduta | cadute | caduti | caduto | cagionato | calabrese | calamità | calandosi | calcato |
    calci | calcia | calciatore | calciatori | calcio | calcistica | calcistico | calcolando | calcolato | calcoli |
    calcolo | calda | caldo | calendario | calibro | calma | calo | calore | caloroso | calunnia | cambi | cambia |
    cambiali | cambiamenti | cambiamento | cambiando | cambiare | cambiata | cambiate | cambiato | cambio |
    cameraman | camerieri | camini | camion | camioncino | camionista | cammino | camorra | camorrista |
    camorristica | camorristico | campagna | campagne | campane | campi | campionati | campionato | campione |
    campionessa | campioni | campo | campus | canadese | canadesi | canale | canali | canape | canapi | cancellata |
    cancellate | cancellati | cancellato | cancellazione | cancelliera | cancro | candida | candidata | candidate |
    candidati | candidato | candidatura | cane | cani | cannabis | canoni | canora | cantante | cantanti | cantato |
    cantautore | canterà | cantiere | canto | canzone | canzoni | caotico | cap | capace | capaci | capacità |
    capannone | capannoni | capelli | capi | capienza | capigruppo | capire | capisce | capitale | capitali |
    capitalizzazione | capitano | capito | capitoli | capitolina | capitolo | capo | capogruppo | capolavoro |
    capolinea | capoluogo | caporale | cappella | caprioli | carabiniere | carabinieri | carattere | caratteri |
    caratteristica | caratteristiche | caratterizzando | caratterizzata | caratterizzato | carbone | carbonio |
    carburante | carburanti | carcerazione | carcere | cardiaca | cardiaco | cardinale | cardinali | cardinalizio |
    cardine | carestia | cargo | cari | carica | caricato | cariche | carico | carne | carnea | carreggiata |
    carriera | carro | carrozze | carta | cartaceo | carte | cartelli | cartello | cartellone | casa | casco | case
    | caserma | casi | caso | casolare | cassa | casse | cassonetti | castello | castrone | casualità | casualmente
    | catanese | catastrofica | catastrofiche | catastrofico | categoria | categoricamente | categorie | catena |
    catene | cattedrale | cattiva | cattive | cattivo | cattolica | cattolicesimo | cattolico | cattura | catturati
    | catturato | causa | causando | causano | causare | causata | causate | causati | causato | cause | causò |
    cautela | cautelare | cauto | cauzione | cavalcavia | cavalli | cavallo | cavi | cavità | cavo | cazzata | ce |
    ceca | cecchino | cedere | cedimento | ceduto | celeberrima | celebra | celebrare | celebrate | celebrati |
    celebrato | celebrazione | celebrazioni | celebre | celebri | celebrità | cella | celle | cellula | cellulare |
    cellulari | cena | cenato | ceneri | censimento | censura | centenario | centesimi | centimetri | centinaia |
    centinaio | cento | centrale | centrali | centrato | centri | centro | centrocampista | centrodestra |
    centrosinistra | cerca | cercando | cercano | cercare | cercato | cercherà | cerebrale | cerebrali | cerimonia |
    cerimonie | certa | certamente | certezza | certi | certificata | certificato | certo | cervello | cessare |
    cessate | cessazione | cessione | cetacei | che | chi | chiama | chiamano | chiamare | chiamata | chiamate |
    chiamati | chiamato | chiamava | chiamavano | chiara | chiare | chiarezza | chiari | chiarire | chiarite |
    chiariti | chiarito | chiaro | chiave | chiavi | chiede | chiedendo | chiedere | chiederà | chiedeva |
    chiedevano | chiediamo | chiedono | chiesa | chiese | chiesta | chieste | chiesto | chilometri | chilometro |
    chimica | chimiche | chimici | chiodi | chioschi | chiosco | chirurgiche | chirurgico | chirurgo | chiude |
    chiudendo | chiuderanno | chiudere | chiuderà | chiunque | chiusa | chiuse | chiusi | chiuso | chiusura | choc |
    ci | ciascun | ciascuna | ciascuno | cibo | ciclismo | ciclista | ciclone | ciel | cieli | cielo | cifra | cifre
    | cimitero | cinema | cinematografica | cinematografiche | cinematografici | cinese | cinesi | cinquant |
    cinquanta | cinquantina | cinque | cinture | ciociaro | cioè | cipriota | circa | circola | circolare |
    circolazione | circolo | circondano | circondata | circondato | circostanti | circostanza | circostanze |
    circuiti | circuito | circumnavigazione | cisterna | cita | citando | citarne | citata | citate | citato |
    cittadina | cittadinanza | cittadini | cittadino | città | civico | civile | civili | civiltà | ciò | clamore |
    clamoroso | clan | class | classe | classica | classici | classico | classifica | classificata | classificato |
    classifiche | cliente | clienti | clima | climatici | climatico | clinica | cliniche | clinici | club | cm | co
    | coadiuvati | coalizione | cocaina | coda | code | codice | codifica | coesione | coetanea | coetanei | cognata
    | cognati | cognome | coincidenza | coinvolge | coinvolgente | coinvolgimento | coinvolgono | coinvolta |
    coinvolte | coinvolti | coinvolto | col | colazione | colera | collaborano | collaborato | collaboratore |
    collaboratori | collaborazione | collana | collasso | collaterale | collega | collegamenti | collegamento |
    collegati | collegato | colleghi | collegio | collettività | collezionista | collina | collisione | collo |
    collocazione | colloqui | colloquio | colombiano | colon | colonie | colonna | colonne | color | colore | colori
    | coloro | colossi | colosso | colpa | colpendo | colpevole | colpevolezza | colpevoli | colpi | colpire |
    colpirlo | colpirà | colpisce | colpita | colpite | colpiti | colpito | colpo | colposo | coltellate | coltello
    | coltivabili | coltivazioni | colto | colui | com | coma | comandante | comandi | comando | combattendo |
    combattenti | combattere | combatterlo | combattimento | combattuta | combattuto | combinato | combustibile |
    combustibili | come | cometa | comica | comico | comincerà | comincia | cominciando | cominciare | cominciata |
    cominciato | cominciava | cominciò | comitato | comitiva | comizio | commando | commemorare | commemorazione |
    commenta | commentare | commentata | commentato | commentatore | commenti | commento | commerciale | commerciali
    | commercianti | commercio | commesse | commesso | commettere | commissariato | commissario | commissione |
    commissioni | commosso | commozione | compagine | compagini | compagna | compagni | compagnia | compagnie |
    compagno | compare | comparire | comparsa | comparto | compatibile | competente | competenza | competitività |
    competizione | compie | compiere | compiti | compito | compiuta | compiute | compiuti | compiuto | compiva |
    compleanno | complessa | complessità | complessiva | complessivo | complesso | completa | completamente |
    completare | completato | completo | complicata | complicato | complicazioni | complice | complici | complicità
    | complimentato | complimenti | complotto | componente | componenti | compongono | comporre | comporta |
    comportamento | comportare | comportato | comportava | comporterebbe | composta | composte | composto | comprare
    | comprende | comprendente | comprendere | comprendono | comprensibilmente | compresa | comprese | compresi |
    compreso | compressione | compromessi | compromesso | compromissione | computer | comunale | comunali | comune |
    comunemente | comuni | comunica | comunicare | comunicata | comunicati | comunicato | comunicazione |
    comunicazioni | comunione | comunismo | comunista | comunità | comunque | con | concede | concedendo | concedere
    | concentramento | concentrate | concentrato | concentrazione | concertazione | concerti | concerto | concessa |
    concesse | concessionaria | concessione | concessioni | concesso | concetti | concetto | concezione | concistoro
    | conclave | conclude | concludere | concluderà | conclusa | conclusasi | concluse | conclusione | conclusiva |
    concluso | conclusosi | concomitanza | concordato | concordi | concorrente | concorrenti | concorrenza |
    concorsi | concorso | concreta | concrete | concreti | concreto | concussione | condanna | condannare |
    condannata | condannati | condannato | condanne | condita | condividere | condivisa | condivisione | condiviso |
    condizione | condizioni | condoglianze | condotta | condotte | condotto | conduce | conducente | condurre |
    conduttore | conduttrice | conduzione | conferenza | conferenze | conferito | conferma | confermando |
    confermano | confermare | confermata | confermate | confermati | confermato | confermava | conferme | confessato
    | confessionale | confessione | confine | confini | confisca | conflitti | conflitto | conforme | conformi |
    conforto | confronti | confronto | confusi | confusione | congelamento | congenita | congiunta | congratulazioni
    | coniugi | connazionale | connessi | connessioni | conosce | conoscenza | conoscenze | conoscere | conosciamo |
    conosciuta | conosciuti | conosciuto | conoscono | conquista | conquistando | conquistare | conquistato |
    consacrazione | consapevolezza | consecutiva | consecutive | consecutivo | consegna | consegnare | consegnata |
    consegnati | consegnato | consegne | conseguente | conseguentemente | conseguenza | conseguenze | conseguito |
    conseguì | consensi | consenso | consensuale | consente | consentire | consentirà | consentito | consentono |
    conservato | considera | considerando | considerano | considerare | considerarsi | considerata | considerate |
    considerato | considerazione | considerevole | consigli | consigliato | consigliere | consiglieri | consiglio |
    consiste | consistente | consisteva | consolare | consolato | console | consolidata | consorzio | constatando |
    constatare | constatazione | consueto | consuetudine | consulente | consultati | consultato | consultazione |
    consultazioni | consultivo | consuma | consumare | consumata | consumato | consumatori | consumi | consumo |
    conta | contadino | contagi | contagiati | contagiato | contagio | container | contaminazione | contando |
    contano | contare | contattare | contattato | contatti | contatto | contea | conteggio | contempo |
    contemporanea | contemporaneamente | contendenti | contenente | contenenti | contenere | contenimento | contenti
    | contento | contenuta | contenute | contenuti | contenuto | contesa | contestando | contestati | contestato |
    contestatori | contestazioni | contesti | contesto | conti | contiene | continentale | continente | contingente
    | continua | continuamente | continuando | continuano | continuare | continuati | continuato | continuava |
    continueranno | continuerà | continui | continuità | continuo | continuò | conto | contorno | contrabbandieri |
    contrada | contraddittorio | contraddizione | contraddizioni | contrade | contrapposti | contrari | contraria |
    contrario | contrastare | contrasti | contrasto | contratti | contratto | contribuenti | contribuire |
    contribuito | contributi | contributivo | contributo | contro | controlla | controllare | controllata |
    controllato | controlli | controllo | contromanifestazione | controparte | controtendenza | controversa |
    controversia | controversie | contundente | contusioni | convalidato | convegno | convention | convento |
    convenzionali | convenzione | conversazione | conversione | convertiti | convincere | convinta | convinti |
    convinto | convivente | convocata | convocato | convocazione | convoglio | cooperazione | coordina | coordinata
    | coordinate | coordinatore | coperta | coperte | coperti | copertina | copertine | coperto | copertura | copia
    | copie | copilota | coppia | coppie | copre | coprifuochi | coprifuoco | coprire | copyright | coraggio |
    coraggiosa | coraggiosi | cordata
  - >-
    cordoglio | coreana | coreane | cori | cornice | coro | corollario | coronavirus | corone | coroner | corpi |
    corpo | corra | corre | correlate | corrente | correnti | correranno | correre | corretta | corrette |
    correttezza | corretto | corridoio | corridore | corridori | corrisponde | corrispondente | corrispondenti |
    corrispondenza | corrono | corruzione | corsa | corse | corsi | corsia | corso | cortei | corteo | corti | corto
    | cortometraggi | cosa | cosciente | cose | cosentino | cosiddetta | cosiddette | cosiddetti | cosiddetto | cost
    | costa | costante | costantemente | costata | coste | costi | costiera | costituendo | costituisce |
    costituiscono | costituite | costituito | costituzionale | costituzionali | costituzione | costo | costosi |
    costretta | costrette | costretti | costretto | costringendo | costruire | costruiti | costruito | costruzione |
    costruzioni | costume | così | cp | crac | cranica | cranico | crea | creando | creare | creata | create |
    creati | creato | creatore | creatura | creazione | crede | crediti | credito | creditori | credo | creerà |
    cresce | crescente | crescere | crescita | cresciuta | cresciuto | creò | criminale | criminali | criminalità |
    crimine | crimini | crisi | cristiana | cristiani | cristiano | criteri | critica | criticando | criticano |
    criticare | criticato | critiche | critico | croati | croato | crocevia | crociera | crolla | crollare |
    crollata | crollate | crollato | crolli | crollo | cronaca | cronache | cronica | cronisti | cronometro |
    crooner | cruciale | cruenti | cugini | cui | culto | cultura | culturale | culturali | culture | cumuliforme |
    cuore | cura | curata | curda | curde | curdi | curdo | cure | curiosamente | curiosi | curiosità | curioso |
    curva | curve | curò | custodia | da | dagli | dai | dal | dall | dalla | dalle | dallo | dando | danese |
    danneggiamento | danneggiano | danneggiata | danneggiato | danni | danno | dapprima | dare | darne | darà | data
    | datate | datazione | date | dati | dato | dava | davano | davanti | davvero | de | debba | debbano | debiti |
    debito | debole | debolezza | deboli | debutto | decapitarlo | decapitato | deceduta | decedute | deceduti |
    deceduto | decennale | decenni | decentramento | decessi | decesso | decide | decidere | deciderà | decidono |
    decima | decina | decine | decisa | decisamente | decise | decisionale | decisione | decisioni | decisiva |
    decisivo | deciso | decollato | decollo | decorso | decretato | decreti | decreto | dedica | dedicarsi |
    dedicata | dedicate | dedicato | dedicò | definendolo | definire | definisce | definita | definitiva |
    definitivamente | definitivi | definitivo | definito | definizione | deflagrazione | defunta | defunto |
    degenerata | degenerato | degli | degrado | dei | del | delegati | delegato | delegazione | delegazioni |
    deleghe | delibera | deliberare | deliberato | delicata | delicati | delicato | delineare | delinquenti |
    delinquere | delitti | delitto | dell | della | delle | dello | delta | delusione | deluso | dem | demand |
    democratica | democratiche | democratici | democratico | democrazia | demolizione | denaro | denominata |
    denominato | denominazione | denota | densa | dentro | denunce | denuncia | denunciando | denunciata |
    denunciati | denunciato | depositare | deposito | depressione | depressive | deputati | deputato | derby |
    deriva | derivante | derivanti | des | descriveva | descrizione | deserto | desiderio | designazione |
    destabilizzare | destando | destato | destinare | destinata | destinate | destinati | destinato | destinazione |
    destino | destra | destro | detenuta | detenuti | detenuto | detenzione | determina | determinarne | determinati
    | determinato | determinazione | detiene | detriti | detta | dettagli | dettagliata | dettagliate | dettaglio |
    dette | detti | detto | devastanti | devastata | deve | devi | deviato | devono | di | diagnosi | diagnosticata
    | diagnosticato | dialisi | dialogo | diametro | diatriba | dibattiti | dibattito | dicastero | dice | dicembre
    | dicendo | dicendosi | diceva | dichiara | dichiarando | dichiarano | dichiarare | dichiarata | dichiarate |
    dichiarati | dichiarato | dichiarava | dichiarazione | dichiarazioni | diciannove | diciannovenne | diciassette
    | diciassettenne | diciassettesimo | diciottenne | diciotto | dico | dicono | didattici | didattico | dieci |
    diecimila | diedero | diesel | dietro | difatti | difende | difendere | difendersi | difensore | difesa | difese
    | difeso | differente | differenti | differenza | differenze | difficile | difficili | difficilmente |
    difficoltose | difficoltoso | difficoltà | diffondere | diffondersi | diffusa | diffuse | diffusi | diffusione |
    diffuso | digitale | digitali | dignità | dilettante | dimensione | dimensioni | dimenticato | dimesso | dimette
    | dimettersi | dimezzare | diminuire | diminuzione | dimissioni | dimostra | dimostrano | dimostranti |
    dimostrare | dimostrato | dimostrazione | dinamica | dinamiche | dinanzi | dintorni | diocesi | dipartimento |
    dipende | dipendente | dipendenti | dipietrista | dipinta | dipinti | dipinto | diplomatica | diplomatiche |
    diplomatici | diplomatico | diramata | diramate | diramato | dire | diremo | diretta | direttamente | dirette |
    diretti | direttivo | diretto | direttore | direttori | direttrice | direzione | direzioni | dirige | dirigendo
    | dirigente | dirigenti | dirigenza | dirigersi | diritti | diritto | dirottamento | dirti | disabile | disabili
    | disabilità | disabitata | disabitato | disaccordo | disagi | disagio | disappunto | disarmato | disarmo |
    disastri | disastro | discapito | discarica | discendente | discesa | dischi | disciplina | disciplinare | disco
    | discografica | discontinuità | discorsi | discorso | discoteca | discriminazione | discriminazioni |
    discussione | discussioni | discusso | discutere | disegni | disegno | disertato | disinteresse | disordini |
    disparità | disperata | disperdere | dispersa | dispersi | disperso | dispiaciuto | dispiegamento | disponeva |
    disponibile | disponibili | disponibilità | disporre | dispositivo | disposizione | disposta | disposte |
    disposti | disposto | disputa | disputata | disputato | disputerà | disse | dissenso | dissesto | dissidenti |
    distaccamento | distaccato | distacco | distante | distanza | distanze | distanziamento | disteso | distingue |
    distintamente | distinte | distratto | distrazione | distretto | distribuire | distribuiti | distribuito |
    distributori | distribuzione | distruggere | distrutta | distrutte | distrutti | distrutto | distruzione |
    distruzioni | disturbi | disuguaglianza | disuguaglianze | dite | ditta | dittatore | dittatura | diurne |
    divampato | divenendo | divenire | divenne | diventa | diventando | diventare | diventata | diventate |
    diventati | diventato | divenuta | divenuto | diverbio | diversa | diversamente | diverse | diversi | diverso |
    divertente | divertimenti | divide | divieto | divisa | divise | divisi | divisione | divisioni | diviso |
    divorzio | dj | do | dobbiamo | doccia | docente | docenti | documentario | documentata | documentato |
    documentazione | documenti | documento | dodicesimo | dodici | dogana | doganali | dolci | dollari | dollaro |
    dolore | doloso | domanda | domandato | domande | domani | domare | domenica | domestica | domestico |
    domiciliari | domicilio | domina | dominante | domini | dominio | don | donato | donatore | donatori | donazione
    | donazioni | donna | donne | dopanti | doping | dopo | dopodiché | dopoguerra | doppi | doppia | doppiatrice |
    doppietta | doppio | dormitorio | dorsale | dose | dossier | dotazione | dote | doti | dottor | dottorato |
    dottore | dottrina | dove | dover | dovere | doveva | dovevamo | dovevano | dovranno | dovrebbe | dovrebbero |
    dovrà | dovuta | dovute | dovuti | dovuto | dramma | drammatica | drammatiche | drammatico | drasticamente |
    droga | droghe | drop | ds | du | dubbi | dubbio | due | duecento | duetto | dunque | duplice | dura | duramente
    | durante | durata | durato | duraturo | dure | durerà | durissima | durissime | duro | dà | déconfinement |
    ebbe | ebook | ebraica | ecc | eccede | eccellenti | eccessiva | eccessivamente | eccessive | eccessivo |
    eccesso | eccetto | eccezionali | eccezione | ecclesiale | ecco | eclatante | ecologico | economia | economica |
    economiche | economici | economico | economie | ecopass | ecumenico | ed | edificante | edifici | edificio |
    edite | editori | editrice | editrici | edizione | edizioni | effetti | effettivamente | effettive | effettivo |
    effetto | effettua | effettuando | effettuare | effettuata | effettuate | effettuati | effettuato |
    effettueranno | efficace | efficiente | efficienza | egiziani | egiziano | egli | eleggere | elementare |
    elementari | elementi | elemento | elencate | eletta | eletti | eletto | elettorale | elettorali | elettori |
    elettrica | elettrici | elettricità | elettrico | elettronica | elettronici | elevata | elevato | elezione |
    elezioni | elicotteri | elicottero | eliminare | elogi | elogiato | emanato | ematoma | emblematico |
    emendamenti | emendamento | emerge | emergenza | emergenze | emerito | emersa | emerse | emessa | emesso |
    emiliano | emittenti | emozione | en | end | endemico | energetica | energetico | energia | energie | ennesimo |
    enorme | enormi | ente | enti | entità | entra | entrambe | entrambi | entrare | entrata | entrate | entrati |
    entrato | entrerà | entro | entusiasmo | enzimi | epicentro | epidemia | episodi | episodio | epoca | eppure |
    equilibri | equilibrio | equipaggi | equipaggio | equivalente | equivalenti | era | erano | eravamo | eredi |
    errata | erroneamente | errore | errori | eruzione | es | esame | esami | esaminare | esatta | esattamente |
    esatte | esatto | esaurimento | escalation | esce | esclude | escludere | escludono | esclusione | esclusiva |
    esclusivamente | esclusivo | escluso | escono | esecutivo | esecutori | esecuzione | eseguendo | eseguire |
    eseguita | eseguiti | eseguito | esempi | esempio | esemplare | esemplari | esenzione | esequie | esercenti |
    esercitato | esercitazioni | esercizi | esercizio | esibirsi | esibita | esibito | esibizione | esigenze |
    esiste | esistente | esistenza | esistono | esiti | esito | esonerato | esordienti | esordire | esordito |
    espellere | esperienza | esperienze | esperimento | esperti | esperto | esplicitamente | esplode | esplodere |
    esplodono | esplosa | esplose | esplosione | esplosioni | esplosivi | esplosivo | esploso | esponente |
    esponenti | espongono | esportazioni | esposta | esposte | esposti | esposto | espressa | espressamente |
    espresse | espressi | espressione | espressioni | espresso | esprime | esprimere | esprimersi | esprimono |
    espulsione | espulso | essa | esse | essendo | essenziale | essenziali | esser | esserci | essere | esseri |
    esserlo | essersi | essi | esso | est | estati | estendere | estensione | estera | estere | esteri | esterna |
    esterne | esterni | esterno | estesa | esteso | estiva | estive | estivi | estorsione | estraneo | estrarre |
    estratta | estratte | estratti | estratto | estrazione | estrema | estremamente | estremisti | et | etica |
    etichetta | etico | etnia | etniche | etnie | ettari | età | eucaristica | euro | europea | europee | europei |
    europeo | evacuare | evacuata | evacuate | evacuati | evacuazione | evangelica | eventi | evento | eventuale |
    eventuali | eventualità | evidente | evidentemente | evidenza | evidenze | evidenzia | evidenziato | evince |
    evitando | evitare | evitati | evitato | evoluzione | ex | exit | export | fa | fabbisogno | fabbrica |
    fabbriche | faccia | facciamo | facciano | faccio | facendo | facendolo | facente | facenti | faceva | facevano
    | facile | facilitare | facilmente | facoltà | faida | fake | fallimentare | fallimento | fallito | falsa |
    falsamente | false | falsità | falso | fama | fame | famiglia | famigliari | famiglie | familiare | familiari |
    famosa | famose | famosi | famosissimo | famoso | fan | fango | fanno | fans | fantasia | fantini | fantino |
    far | faranno | fare | farebbero | farla | farlo | farmaceutiche | farmaci | farmaco | farsi | farà | fasce |
    fascia | fascicolo | fase | fasi | fatale | fatalità | faticato | faticosa | fatta | fatte | fatti | fatto |
    fattore | fattori | fatturato | favore | favorevole | favorevoli | favorevolmente | favorire | favorita |
    favoriti | favorito | fazione | fazioni | fazzoletto | febbraio | febbre | fece | feci | fede | fedeli |
    fedelissimo | fedeltà | federale | federalismo | fegato | felice | felicità | femminile | femminili | fenomeni |
    fenomeno | ferendo | ferimento | ferita | ferite | feriti | ferito | ferma | fermamente | fermando | fermano |
    fermare | fermarsi | fermata | fermate | fermati | fermato | ferme | fermo | feroce | ferro | ferrovia |
    ferroviari | ferroviaria | ferroviarie | ferroviario | ferrovie | fertilizzanti | festa | feste | festeggiamenti
    | festeggiare | festivi | fetta | fiamme | fianco | fiction | fidanzamento | fidanzata | fidanzati | fidanzato |
    fiducia | fiducioso | fieri | fighter | figli | figlia | figlie | figlio | figlioletta | figlioletto | figura |
    figurano | figure | fila | file | filiale | filippino | film | filmato | filo | filorussi | filorusso |
    filosofia | fin | finale | finali | finalisti | finalità | finalizzata | finalmente | finanza | finanze |
    finanziamenti | finanziamento | finanziare | finanziari | finanziaria | finanziarie | finanziario | finanziato |
    finanziere | finanzieri | finché | fine | finendo | finestra | finestre | finestrino | fini | finire | finirà |
    finisce | finiscono | finita | finiti | finito | finlandese | fino | finora | fiocchi | fiore | fiorentina |
    fiorentino | firma | firmare | firmata | firmati | firmato | firme | first | fiscale | fiscali | fischi |
    fischiato | fisica | fisicamente | fisiche | fisico | fissata | fissati | fissato | fissi | fitta | fiume |
    flotta | flussi | flusso | focolai | folgorato | folla | folle | follia | folto | fonda | fondamentale |
    fondamentali | fondata | fondato | fondatore | fondatori | fondazione | fondazioni | fondi | fondo | fondò |
    fonte | fonti | for | forbice | foresta | foreste | forma | formale | formalizzate | formare | formata | formato
    | formatosi | formazione | formazioni | forme | formula | fornendo | fornire | fornirà | fornita | fornite |
    forniti | fornito | forno | forse | forte | fortemente | forti | fortissimo | fortuna | fortunata |
    fortunatamente | forum | forza | forzare | forzata | forzati | forze | fossa | fosse | fossero | fossi | foto |
    fotografare | fotografia | fotografico | fotografo | fotovoltaico | fra | fragile | frammenti | frana |
    francamente | francese | francesi | frane | frase | frasi | fratelli | fratello | frattempo | frattura |
    fratture | frazione | freddato | freddi | freddo | free | frenare | frequente | frequenti | frequenza |
    frequenze | fretta | frode | fronte | fronteggiare | frontiera | frontiere | fruizione | frutta | fruttato |
    frutto | fu | fucile | fucili | fuga | fuggendo | fuggire | fuggiti | fuggito | fulmine | fumare | fumata |
    fumetti | fumetto | fumo | funebre | funerale | funerali | funziona | funzionale | funzionamento | funzionante |
    funzionare | funzionari | funzionario | funzione | funzioni | fuochi | fuoco | fuori | fuoripista | fuoriuscita
    | furgone | furia | furono | furto | fusione | future | futuri | futuro | galera | galla | galleria | gallese |
    gambe | game | gaming | gara | garantire | garantirà | garantisce | garantito | garanzia | gare | gas | gatto |
    gay | gazebo | gelo | gelosia | gemello | generale | generali | generalità | generalizzato | generalmente |
    generando | generare | generato | generazionale | generazione | genere | generi | generici | genero | generoso |
    genio | genitore | genitori | gennaio | genocidio | gente | gerarchia | gergo | gestionali | gestione | gestire
    | gestirà | gestisce | gestita | gestite | gestito | gesto | gestori | gettare | giaceva | giacimento | gialla |
    giallo | giamaicano | giapponese | giapponesi | giardino | gigante | gigolò | ginnasta | ginocchio | gioca |
    giocando | giocare | giocato | giocatore | giocatori | giocattoli | giocava | giochi | gioco | gioia | giornale
    | giornali | giornalismo | giornalista | giornalisti | giornalistica | giornalistiche | giornalistico |
    giornalmente | giornata | giornate | giorni | giorno | giovane | giovani | giovanile | giovanissimi | giovedì |
    gioventù | giovinezza | girano | girare | girati | giri | giro | girone | gita | giudica | giudicata | giudicate
    | giudicati | giudicato | giudice | giudici | giudizi | giudiziari | giudiziaria | giudiziarie | giudizio |
    giugno | giunge | giungendo | giungere | giungono | giunta | giunte | giunti | giunto | giuramento | giuria |
    giurisdizione | giusta | giuste | giustificato | giustizia | giustiziata | giustiziato | giusto | già | giù |
    gli | global | globale | globali | globalizzazione | godere | godono | gol | gola | golden | golfo | gomma |
    gomme | governano | governante | governare | governativa | governative | governativi | governativo | governato |
    governatore | governi | governo | gradi | gradino | grado | graduale | gran | granate | grande | grandi |
    grandissima | grandissimo | grano | gratuita | gratuitamente | gratuito | grava | grave | gravemente | gravi |
    gravidanza | gravissima | gravissime | gravissimi | gravissimo | gravità | grazie | greca | greche | greci |
    greco | greggio | gremita | grid | gridare | gridato | grigia | grizzly | grossa | grossi | grosso | grossomodo
    | gruppetto | gruppi | gruppo | guadagnano | guadagnare | guadagnato | guadagni | guai | guarda | guardare |
    guardia | guardie | guardrail | guaribile | guarire | guasti | guasto | guerra | guerre | guerriglia |
    guerriglieri | guida | guidando | guidare | guidata | guidate | guidato | guidava | guidò | gup | gusto | ha |
    habitué | hacker | hai | hanno | have | he | hi | him | hip | his | ho | hoc | holding | hop | horror | hosting
    | hotel | idea | ideale | ideali | ideata | ideato | idee | identificare | identificata | identificati |
    identificato | identificazione | identità | ideologico | idilliaco | idiota | idrocarburi | idrogeologico | ieri
    | ignorando | ignote | ignoti | ignoto | il | illazioni | illeciti | illecito | illegale | illegali |
    illegalmente | illegittimo | illeso | illustrati | illustri | imbarbarimento | imbarcati | imbarcato |
    imbracciando | immaginare | immagini | immediata | immediatamente | immediate | immediati | immediato | immenso
    | immersa | immigrati | immigrato | immobili | immobiliare | impatto | impeachment | impedire | impedito |
    impediva | impegnarsi | impegnata | impegnate | impegnati | impegnato | impegni | impegno | impensabile |
    imperversa | imperversano | impervia | impianti | impianto | impiccandosi | impiegati | impiegato | impiego |
    implica | implicazioni | impone | imponente | impongono | imporre | imporsi | importante | importanti |
    importanza | importare | importi | impossibile | imposta | imposte | imposti | imposto | imprecisato |
    imprenditore | imprenditori | imprenditoriali | imprese | imprevedibili | improbabile | impronte | improvvisa |
    improvvisamente | improvviso | imputate | imputati | imputato | imputazione | in | inaccettabile | inaccettabili
    | inadempienze | inaudita | inaugurale | inaugurata | inaugurato | inaugurazione | incalzata | incapace |
    incapacità | incarcerati | incaricati | incaricato | incarichi | incarico | incassare | incassato | incassi |
    incendi | incendiato | incendio | incentivato | incentivi | incentrate | incentrati | incentrato | incerta |
    incerto | inchiesta | inchieste | incidente | incidenti | incidere | incinta | incinte | inciso | includere |
    incluse | inclusi | incluso | incognite | incombenze | incominciato | incontrare | incontrato | incontrerà |
    incontri | incontriamo | incontro | incoraggiamento | incoraggiare | incoscienza | incredibile | incremento |
    incrinare | incrinatura | indagando | indagare | indagati | indagato | indagine | indagini | indecisi | indetta
    | indetto | indiana | indiano | indica | indicando | indicano | indicare | indicati | indicato | indicatore |
    indicazioni | indietro | indignati | indignazione | indipendente | indipendenti | indipendenza | indire |
    indiretta | indiretti | indirizzata | indirizzato | indirizzi | indiscrezioni | indispensabile | individuali |
    individuare | individuati | individuato | individui | indizi | indossare | indossavano | indosso | indotto |
    indumenti | industriale | industriali | industrializzato | inedito | inerme | inesistenti | inevitabile |
    inevitabilmente | infantile | infarto | infastiditi | infatti | infedeli | infelice | inferiore | inferiori |
    infermieri | infezione | infiltrazioni | infine | influenza | influenzati | influenzato | informa | informale |
    informando | informare | informate | informatica | informatici | informatico | informativo | informato |
    informazione | informazioni | infortunio | infrastrutture | ingaggiato | ingaggio | ingegneri | ingente |
    ingenti | ingiuria | ingiustamente | ingiustificata | ingiusto | inglese | inglesi | ingressi | ingresso |
    ininterrottamente | inizi | inizia | iniziale | iniziali | inizialmente | iniziamo | iniziando | iniziano |
    iniziare | iniziata | iniziate | iniziati | iniziativa | iniziative | iniziato | inizieranno | inizierà | inizio
    | iniziò | inni | inno | innocenti | innocenza | innumerevoli | inoltre | inquinamento | inquinanti | inquirenti
    | insanguinato | inscenare | insediato | insegnante | insegnanti | insegnare | insegnato | inseguitori |
    inserire | inserisce | inseriti | inserito | insieme | insoddisfazione | insolita | insolito | inspiegabile |
    instabile | instabilità | installata | installato | insufficienti | insufficienza | insulti | intanto |
    integralisti | integrare | integrati | integrato | intellettuale | intelligente | intelligenti | intende |
    intendere | intensa | intense | intensità | intensiva | intentata | intentato | intenzionata | intenzionato |
    intenzione | intenzioni | interamente | intercettare | interdetta | interdizione | interessante
  - >-
    interessata | interessate | interessati | interessato | interesse | interessi | interforze | interi | interim |
    interisti | interminabili | interna | internamente | internazionale | internazionali | interne | internet |
    interni | interno | intero | interpellato | interpretando | interpretare | interpretato | interpretazione |
    interpretazioni | interprete | interpreti | interregionale | interrogati | interrogato | interrogatori |
    interrogazioni | interrotti | interrotto | interruzioni | intervenire | interventi | intervento | intervenuta |
    intervenuti | intervenuto | intervista | intervistata | intervistato | intestina | intimato | intimidazioni |
    intitolata | intitolato | intonando | intonate | intonato | intorno | intossicati | intrappolate | intrappolati
    | intraprendere | intraprenderà | intraprese | intrapreso | intrattenuto | introdotta | introdotte | introdotto
    | introdurre | intromettono | inutile | inutili | inutilmente | invano | invasa | invasione | invaso | invece |
    inventata | invernale | inverni | investendo | investigare | investigatori | investimenti | investire |
    investirlo | investito | inviando | inviare | inviata | inviati | inviato | inviolate | invita | invitando |
    invitare | invitato | inviò | invocando | invocare | invocato | io | ipocentro | ipocrita | ipotesi | ipotizza |
    ipotizzano | ipotizzare | ipotizzato | irachena | iracheno | iraniana | iraniane | iraniani | iraniano | iridata
    | irlandese | irraggiungibile | irregolari | irregolarità | irresponsabile | irruzione | is | iscrisse |
    iscritti | iscritto | iscriversi | iscrizioni | islamica | islamiche | islamici | islamico | islamisti | isola |
    isolata | isolato | isole | ispettori | israeliana | israeliani | israeliano | issata | istanza | istituita |
    istituito | istituti | istituto | istituzionale | istituzionali | istituzione | istituzioni | istruzione | it |
    italiana | italiane | italiani | italiano | jazz | jeep | joint | juventini | kamikaze | kermesse | killer | kit
    | km | la | laboratori | laboratorio | lacrime | lacrimogeni | lacrimogeno | lacune | laddove | ladro | lady |
    lago | laguna | laico | lambire | lamentava | lamiere | lance | lancerà | lanci | lancia | lanciando | lanciare
    | lanciati | lanciato | lancio | largamente | larghe | largo | lascerà | lascia | lasciando | lasciano |
    lasciare | lasciarsi | lasciate | lasciato | lasso | latina | latini | latino | lato | laurearsi | laureato |
    laureò | lavandino | lavarsi | lavora | lavorando | lavorano | lavorare | lavorato | lavoratori | lavorava |
    lavori | lavoriamo | lavoro | laziale | laziali | le | leader | leadership | lealisti | legale | legali |
    legalità | legalmente | legame | legami | legata | legate | legati | legato | legge | leggenda | leggende |
    leggera | leggere | leggermente | leggi | leghista | legislativa | legislativo | legislazione | legittimato |
    legittimo | legno | lei | lentamente | lento | lenzuolo | les | lesbica | lesione | lesioni | letale | lettera |
    letteralmente | letterario | letteratura | lettere | letto | lettore | lettori | lettura | lezione | lezioni |
    li | libanese | libanesi | libera | liberal | liberale | liberamente | liberare | liberati | liberato |
    liberazione | libere | liberi | libero | libertà | libica | libici | libico | libri | libro | licenza | licenze
    | licenziamento | liceo | lieto | lieve | lievemente | lievi | ligure | like | limita | limitare | limitata |
    limitati | limitato | limitazione | limitazioni | limite | limiti | line | linea | lineare | linee | lingua |
    linguaccia | linguaggio | lingue | lire | lirica | lista | liste | listino | lite | litigi | litigio | litorale
    | litri | live | livelli | livello | lizza | lo | locale | locali | località | localizzato | localmente |
    lockdown | loco | logica | logistica | logo | lombardi | lombardo | londinese | lontana | lontane | lontani |
    lontano | loro | lotta | lotte | lotto | low | lucana | luce | luci | lucido | luglio | lui | luminosa | luna |
    lunedi | lunedì | lunga | lungamente | lunghe | lunghezza | lunghi | lungo | lungomare | luoghi | luogo |
    luogotenente | lusso | lutto | là | lì | ma | macabro | macchiato | macchina | macchine | macedone | macerie |
    machete | madre | maestro | mafia | mafie | mafiose | mafiosi | mafioso | magari | magazzini | magazzino |
    maggio | maggior | maggioranza | maggiore | maggiorenne | maggiori | maggiormente | maghetto | magistrati |
    magistrato | magistratura | maglia | maglie | magnetica | magnitudo | mai | maiale | mail | mais | make | mal |
    malaria | malata | malati | malato | malattia | malattie | malcontento | male | malese | malessere |
    malformazione | maliano | malore | maltempo | maltese | malviventi | mamma | man | management | manager | manca
    | mancano | mancante | mancanza | mancare | mancata | mancate | mancato | mancava | manche | mandare | mandate |
    mandati | mandato | manganelli | mangiando | mangiare | mani | maniera | manifestanti | manifestato |
    manifestazione | manifestazioni | manipolazione | mano | manoscritto | manovra | manovre | mantenendo |
    mantenere | mantengono | mantenimento | mantenuta | mantenuto | mantiene | manto | manutenzione | mappa |
    marcature | marce | marchiato | marchigiano | marchio | marcia | marciapiedi | mare | margine | mari | marinai |
    marine | marito | marittima | marittimi | marocchina | marocchino | marsicani | martedì | martello | martiri |
    marzo | maschi | maschile | maschio | mass | massa | massacri | massacro | massiccia | massiccio | massima |
    massime | massimi | massimo | match | matematici | materia | materiale | materiali | materialmente | materie |
    materno | matrice | matricola | matrimonio | mattanza | mattina | mattinata | mattino | mattoni | mattutina |
    matura | maturata | maturità | maxi | mc | me | meccanico | meccanismi | meccanismo | medaglia | medaglie |
    medesime | medesimo | medi | media | mediamente | mediante | mediatica | mediatico | mediazione | medica |
    mediche | medici | medicina | medicinali | medico | medie | medio | mediorientali | meeting | meglio | membri |
    membro | memoria | memorie | meno | mensa | mentali | mentalmente | mente | mentre | mercantile | mercantili |
    mercati | mercato | merce | merci | mercoledì | meridionale | meridionali | meriti | merito | mese | mesi |
    messa | messaggi | messaggio | messe | messi | messicana | messicano | messo | mestiere | meta | metallica |
    metallici | metallo | mete | meteo | meteorologi | meteorologiche | metodo | metri | metro | metropoli |
    metropolitana | mette | mettendo | mettere | mettersi | mettesse | mettono | metà | mezz | mezza | mezzanotte |
    mezzi | mezzo | mezzogiorno | mi | mia | micidiale | microbo | microfoni | midollo | mie | miei | mietuto |
    miglia | migliaia | migliaio | miglio | miglior | miglioramento | migliorare | migliore | migliori | migranti |
    mila | milanese | milanesi | miliardario | miliardi | miliardo | milione | milioni | militanti | militare |
    militari | miliziani | milizie | mille | millimetri | minacce | minaccia | minacciato | minatori | mini |
    minibus | miniera | minimamente | minimo | ministeriale | ministero | ministri | ministro | minor | minoranza |
    minoranze | minore | minorenni | minori | minuti | minuto | mio | mira | mirato | miriade | mirino | mischia |
    miscuglio | mise | missile | missionario | missione | missioni | missiva | miste | misteriosamente | misteriose
    | mistero | misto | mistura | misura | misurare | misure | miti | mitologia | mobile | mobili | mobilitazione |
    mobilità | moda | modalità | modella | modelli | modello | moderata | moderato | moderni | moderno | modi |
    modifica | modificare | modificato | modifiche | modificherà | modo | moduli | modulo | modus | mogli | moglie |
    molestie | molla | molta | molte | molteplici | molti | moltissime | moltissimi | molto | momenti | momento |
    monaci | monarca | monastero | mondiale | mondiali | mondo | moneta | monitorare | monoculture | monologo |
    monsignor | montagna | montagne | montana | montane | monte | montuosa | montuose | monumento | morale | morali
    | moralmente | moratoria | morire | morirono | morta | mortaio | mortale | mortali | mortalità | mortalmente |
    morte | morti | morto | moschea | moschee | mossa | mosse | mossiere | mosso | mostra | mostrano | mostrare |
    mostrata | mostrato | mostravano | mostrerà | motivazione | motivazioni | motivi | motivo | moto | motocicletta
    | motocicli | motociclista | motore | motori | motorini | motorino | motto | movente | movimenti | movimento |
    mozione | mt | muffa | multa | multato | multe | multifase | multinazionale | multinazionali | multiplex |
    municipale | municipalità | municipalizzata | municipio | muoiono | muore | muoversi | muovono | muraglia |
    muretto | muri | muro | museo | musica | musicale | musicali | musicista | musulmana | musulmani | musulmano |
    mutamenti | mutata | mutilati | my | nacque | nam | nani | napoletana | napoletano | nascano | nasce | nascere |
    nascita | nascondere | nascondeva | nascosti | nascosto | nata | nati | nato | natura | naturale | naturali |
    naturalizzato | naturalmente | naufragio | nautiche | navale | nave | navi | navigazione | nazionale | nazionali
    | nazionalista | nazionalità | nazione | nazioni | nazista | ndr | ndrangheta | ne | neanche | necessari |
    necessaria | necessariamente | necessarie | necessario | necessità | needs | nega | negando | negano | negativa
    | negative | negativi | negativo | negato | negli | negozi | negozianti | negoziati | negoziato | negoziazione |
    negozio | nei | nel | nell | nella | nelle | nello | nemico | nemmeno | neo | neoeletto | neozelandesi | neppure
    | nera | nerazzurra | nere | neri | nero | nessun | nessuna | nessuno | netta | nettamente | network | neve |
    nevicata | nevicate | niente | nigeriana | nigeriano | night | nipote | no | noi | noleggiati | noleggio | nome
    | nomi | nomina | nominale | nominati | nomination | nominato | non | nona | nonché | nonna | nonni | nono |
    nonostante | nord | nordovest | norma | normale | normali | normativa | norme | norvegese | nosocomio |
    nostalgico | nostra | nostre | nostri | nostro | nota | notare | notato | note | notevole | notevoli |
    notevolmente | noti | notizia | notizie | noto | notorietà | nottata | notte | notturna | notturne | notturno |
    novanta | nove | novembre | novità | nozze | nrg | nube | nucleare | nucleari | nucleo | nudo | nulla | nulle |
    numeri | numerica | numero | numerose | numerosi | nuoto | nuova | nuovamente | nuove | nuovi | nuovo |
    nuvolosità | nuvoloso | né | obbliga | obbligando | obbligato | obbligatoria | obbligatoriamente | obbligatorio
    | obiettivi | obiettivo | occasione | occasioni | occhi | occhio | occidentale | occidentali | occorre | occorso
    | occupa | occupano | occupanti | occuparsi | occupati | occupato | occupazione | occuperà | occupo | oculare |
    oculari | odierna | odierne | odierno | odio | odore | of | off | offensivo | offerta | offerte | offerto |
    officiata | offre | offrire | oggetti | oggetto | oggi | ogni | ognuno | olandese | olandesi | olimpica |
    olimpici | oltre | oltretutto | omaggia | omaggiare | omaggio | ombrellone | ombrelloni | omicida | omicidi |
    omicidio | omissione | omonimo | omosessuale | omosessuali | on | onda | ondata | ondate | onde | onestà |
    online | onorare | onore | open | opera | operai | operaio | operando | operante | operanti | operare | operati
    | operativo | operato | operatore | operatori | operava | operazione | operazioni | opere | operò | opinione |
    opinioni | opportunamente | opportunità | oppositori | opposizione | opposizioni | opposta | opposti | opposto |
    oppure | optato | opzione | ora | oramai | orari | orario | orbita | ordigni | ordigno | ordina | ordinando |
    ordinanze | ordinari | ordinario | ordinato | ordine | ordini | ore | orecchie | orfani | organi | organizzando
    | organizzare | organizzata | organizzate | organizzati | organizzato | organizzatore | organizzatori |
    organizzazione | organizzazioni | organo | orientale | orientamento | originale | originali | originari |
    originaria | originariamente | originario | origine | origini | orizzontale | ormai | oro | orribile | ortodossa
    | ortodosse | oscuri | ospedale | ospedali | ospedaliera | ospedaliero | ospita | ospitante | ospitare |
    ospitati | ospitato | ospite | ospiterà | ospiti | osseo | osservare | osservato | osservatori | osservazione |
    osservazioni | ossia | ossigeno | osta | ostacolate | ostacolato | ostacoli | ostacolo | ostaggi | ostaggio |
    ottanta | ottenendo | ottenere | ottengono | ottenne | ottenuta | ottenuti | ottenuto | ottiene | ottima |
    ottime | ottimista | otto | ottobre | ottomila | out | ove | overdose | ovest | ovunque | ovvero | ovviamente |
    pacchetto | pace | pachistana | pacifica | pacificamente | pacificazione | pacifiche | padre | padri | padroni |
    paese | paesi | pagamenti | pagamento | pagare | pagarne | pagata | pagato | pagina | pagine | paglia | paio |
    pakistana | palazzi | palco | palcoscenico | palesemente | palestinese | palestra | pali | palla | pallacanestro
    | pallanuotistica | pallavolo | pallone | pandemia | pane | panini | pannelli | panorama | panoramica | papa |
    papabili | papale | papà | parabrezza | paragona | paragonabile | paragonato | parallelo | parametri |
    parcheggio | parchi | parco | pare | parecchi | parecchie | pareggio | parente | parentela | parentesi | parenti
    | parere | parete | pareti | pari | parità | parla | parlamentare | parlamentari | parlando | parlano | parlare
    | parlato | parlava | parli | parlo | parlò | parola | parole | paroliere | parrocchia | parrucchieri | parte |
    partecipa | partecipante | partecipanti | partecipare | partecipate | partecipato | partecipava | partecipazione
    | parteciperanno | parteciperà | partecipiamo | partecipò | partendo | partenza | partenze | parti | particolar
    | particolare | particolari | particolarmente | partire | partirà | partita | partite | partiti | partito |
    partner | parziale | parziali | passa | passaggio | passando | passano | passante | passanti | passaparola |
    passaporto | passare | passata | passate | passati | passato | passeggeri | passeggero | passerella | passerà |
    passi | passionale | passione | passivo | passo | passò | pasto | pastorale | patente | patria | patriarca |
    patrimoni | patrimonio | patrocinio | patron | patti | patto | pattuglia | pattugliamento | paura | paure |
    pausa | pavese | pavimento | paziente | pazienti | pazienza | peacekeeping | peccato | peculato | pedonale |
    peggio | peggior | peggioramento | peggiore | peggiori | pelle | pellicola | pellicole | pena | penale | penali
    | penalizzazioni | pendolari | pene | penisola | pensa | pensando | pensano | pensare | pensato | pensava |
    pensavano | pensavo | pensi | pensiero | pensionamento | pensionati | pensionato | pensione | pensioni |
    pensionistica | pensionistiche | pensionistico | penso | pente | penultima | per | peraltro | percentuale |
    perché | perciò | percorrere | percorso | percosse | perde | perdendo | perdente | perdere | perdita | perdono |
    perdute | perfetta | perfetto | perfino | pericolo | pericolosa | pericolose | pericolosi | pericolosità |
    pericoloso | periferia | periferico | periodicamente | periodo | perizia | perlustrazione | permanenza |
    permesse | permessi | permesso | permette | permettendo | permetteranno | permettere | permetterebbe |
    permetterà | permettono | permise | perpetrata | perpetrato | perplessità | persa | perseguibile | persi |
    persino | persistente | persistenti | perso | persona | personaggi | personaggio | personale | personali |
    personalistica | personalità | personalmente | persone | pertanto | perturbazione | pervenute | però | pesa |
    pesante | pesanti | pesato | pesca | pesce | pesi | peso | pessima | pessime | pestaggio | petardi | petizione |
    petrolifere | petroliferi | petrolio | petto | pezzi | pezzo | piace | piaceri | piacevole | piaga | pianeta |
    pianeti | piange | piangere | piani | pianista | piano | piantagioni | pianto | pianura | piattaforma |
    piattaforme | piazza | piazzale | piazzate | piazzati | piazzato | piazze | picchiata | picchiato | piccola |
    piccole | piccoli | piccolo | picconi | piede | piedi | piemontese | piemontesi | piena | pienamente | pieno |
    pietra | pietre | pietà | pilastri | pilone | pilota | pilotaggio | piloti | piogge | pioggia | pioniere |
    pirateria | pirati | pista | piste | pistola | pistole | piuttosto | più | placcaggio | plastica | plastiche |
    platea | plateale | plausibile | plauso | plurimo | plutonio | pm | pneumatici | po | poca | poche | pochi |
    pochissimi | pochissimo | poco | podio | poeta | poi | poichè | poiché | polacca | polacchi | polacco | pole |
    polemica | polemiche | poliedrico | politica | politicamente | politiche | politici | politico | polizia |
    poliziotti | poliziotto | poll | polmonare | polmone | polmoni | polmonite | polo | polsi | polvere | pomeriggio
    | pompieri | pone | ponendo | ponte | pontefice | pontificato | pop | popolare | popolari | popolarità |
    popolato | popolazione | popolazioni | popolo | poppa | popstar | pornografici | porre | porta | portale |
    portando | portandola | portano | portante | portare | portarono | portarsi | portata | portati | portato |
    portatori | portava | portavano | portavoce | porte | porterebbe | porterà | porti | portiamo | portiere | porto
    | portoghese | portò | position | positiva | positivamente | positivi | positivo | posizionamento | posizionato
    | posizione | posizioni | possa | possano | possedere | possesso | possessori | possiamo | possibile | possibili
    | possibilità | possiede | posso | possono | post | posta | postale | poste | posteriore | posti | posticipare |
    posticipi | posto | potabile | potente | potenti | potenza | potenziali | potenzialmente | poter | potere |
    poteri | poterlo | potersi | potesse | potessero | potessi | potete | poteva | potranno | potrebbe | potrebbero
    | potrei | potremo | potrà | potrò | potuto | povera | povere | poveri | povero | pozza | pozzo | pranzo |
    pratica | praticamente | praticata | praticato | pratiche | pre | preannuncia | preannunciato | preavviso |
    precari | precario | precauzionale | precauzione | precede | precedendo | precedente | precedentemente |
    precedenti | precedenza | preceduto | precipita | precipitando | precipitare | precipitati | precipitato |
    precipitazioni | precisa | precisamente | precisano | precisare | precisato | precise | precisione | preda |
    predecessore | predecessori | predisporre | predisposto | preferenza | preferenze | preferenziale | preferiscono
    | preferiti | preferito | prefetto | prefettura | prefissato | pregando | pregare | pregato | preghiera |
    prelevato | preliminari | prematura | prematuramente | premi | premiato | premiazione | premier | premio |
    prenda | prende | prendendo | prenderanno | prendere | prendersi | prenderà | prendono | prenotazione |
    preoccupante | preoccupati | preoccupato | preoccupazione | preoccupazioni | prepara | preparando | preparare |
    preparati | preparativi | preparazione | preposta | presa | presagire | prescindere | prescritto | prese |
    presenta | presentando | presentano | presentare | presentarsi | presentata | presentate | presentati |
    presentato | presentatore | presentavano | presentazione | presente | presenteranno | presenterà | presenti |
    presenza | presenze | presi | preside | presidente | presidentessa | presidenti | presidenza | presidenziale |
    presidenziali | presiede | presieduta | presiedute | presieduto | preso | pressi | pressione | pressioni |
    presso | pressoché | prestato | prestazione | prestazioni | prestigiosa | prestigioso | presto | presume |
    presunta | presunti | presunto | prete | prevalentemente | prevede | prevedendo | prevedeva | prevedibile |
    prevedono | prevenire | preventiva | preventivo | prevenzione | previdenza | previdenziale | previsione |
    previsioni | prevista | previste | previsti | previsto | preziose | prezioso | prezzi | prezzo | prigione |
    prigionia | prigionieri | prima | primaria | primarie | primario | primate | primati | primato | primavera |
    prime | primi | primis | primissimo | primo | principale | principali | principalmente | principe | principi |
    principio | priorità | privacy | privata | private | privati | privato | privi | privo | pro | probabile |
    probabili | probabilità | probabilmente | problema | problemi | procede | procedendo | procedere | procedimenti
    | procedimento | procedura | procedure | proceduto | processati | processi | processo | processuali | procinto |
    proclamata | proclamate | proclamato | proclamazione | procurato | procuratore | prodotta | prodotte | prodotti
    | prodotto | produce | producono | produrre | produttività | produttore | produttori | produttrice | produzione
    | prof | professionali | professione | professionista | professionisti | professor | professore | professori |
    profili | profilo | profonda | profondamente | profonde | profondi | profondità | profondo | profuso |
    progettato | progetti | progetto | prognosi | programma | programmata | programmato | programmazione | programmi
    | progressi | progressista | progressiva | progressivamente | progresso | proibiti | proiettato | proiettile |
    proiettili | proiezione | prolungare | promessa | promesse | promesso | promette | promosso | promozione |
    promuovere | promuovono | pronostici | pronta | prontamente | pronti | pronto | pronunciarsi | pronunciata |
    pronunciato | propaganda | propone | proponente | proporzioni | propose | propositivo | proposito | proposta |
    proposte | proposto | propri | propria | proprie | proprietari | proprietaria | proprietario | proprietà |
    proprio | prosciolto | prosegue | proseguendo | proseguire | proseguita | proseguito | prospetta | prospettiva |
    prospiciente | prossima | prossime | prossimi | prossimità | prossimo | prostituzione | protagonista |
    protagonisti | protegge | proteggere | proteggersi | proteico | protesta | protestanti | protestare
  - >-
    proteste | protette | protetti | protezione | protezioni | protocollo | prova | provare | provato | prove |
    proveniente | provenienti | provenienza | provenuti | proviene | province | provincia | provinciale |
    provinciali | provincie | provoca | provocando | provocare | provocata | provocato | provvedimenti |
    provvedimento | provveduto | provvisori | provvisoria | provvisoriamente | provvisorio | pseudonimo |
    psichiatria | psichiatrica | psichici | psicologi | pub | pubblica | pubblicamente | pubblicare | pubblicata |
    pubblicate | pubblicati | pubblicato | pubblicazione | pubbliche | pubblici | pubblicitaria | pubblicità |
    pubblico | pugilato | pugile | pugili | pugliese | pugni | pugno | pulita | pulizia | pullman | punito |
    punizione | puntando | puntano | puntata | puntate | punte | punteggi | punteggio | punti | punto | puntualmente
    | puoi | pur | pura | purché | pure | purtroppo | può | qua | quadrati | quadri | quadro | qualche | qualcosa |
    qualcuno | quale | quali | qualifica | qualificati | qualificato | qualità | qualora | qualsiasi | qualunque |
    quando | quanti | quantitativi | quantitativo | quantità | quanto | quaranta | quarantena | quarantina | quarta
    | quarti | quartiere | quartieri | quarto | quasi | quattordicesimo | quattordici | quattro | quegli | quei |
    quel | quell | quella | quelle | quelli | quello | querelle | quest | questa | queste | questi | questione |
    questioni | questo | questore | questura | qui | quindi | quindicenne | quindici | quinta | quinto | quorum |
    quota | quotate | quotazione | quotazioni | quote | quotidiana | quotidianamente | quotidiani | quotidiano |
    rabbia | raccapricciante | raccoglie | raccogliendo | raccogliere | raccolta | raccolte | raccolti | raccolto |
    raccomandazioni | racconta | raccontando | raccontare | raccontato | racconti | racconto | racket | radar |
    raddoppiati | radiazioni | radicale | radicalmente | radici | radio | radioattiva | radioattive | radioattivo |
    radunati | raduni | raduno | raffiche | rafforzare | raffreddamento | ragazza | ragazze | ragazzi | ragazzina |
    ragazzini | ragazzino | ragazzo | raggio | raggiunge | raggiungendo | raggiungere | raggiungimento | raggiungono
    | raggiunta | raggiunti | raggiunto | ragione | ragionevoli | ragioni | raid | rallentamenti | rally | rami |
    rammarico | rancore | rango | ranking | rapida | rapidamente | rapido | rapimenti | rapimento | rapina | rapita
    | rapiti | rapito | rapper | rapporti | rapporto | rappresenta | rappresentano | rappresentante | rappresentanti
    | rappresentanza | rappresentare | rappresentata | rappresentato | rappresenterà | rappresentò | raramente |
    rare | rarissimo | rarità | raro | raso | rassegna | rassegnato | rassicuranti | rassicurato | ratifica | razzi
    | razziale | razziali | razzismo | razzista | re | reagire | reagisce | reale | reali | realizza | realizzare |
    realizzata | realizzate | realizzati | realizzato | realizzazione | realmente | realtà | reati | reato |
    reattore | reazione | reazioni | reca | recando | recarsi | recata | recati | recato | recensioni | recente |
    recentemente | recenti | recherà | reciso | recita | recitò | reclama | reclamo | reclusione | reclutamento |
    record | recuperare | recuperati | recuperato | recupero | redatto | redazione | redditi | reddito | reduci |
    referendum | regalare | regia | regime | regina | regionale | regionali | regione | regioni | regista | registra
    | registrano | registrare | registrata | registrate | registrati | registrato | registrazione | registrazioni |
    registro | regola | regolamentari | regolamenti | regolamento | regolare | regolari | regolarmente | regolati |
    regole | reiterazione | relativa | relativamente | relative | relativi | relativo | relazione | relazioni |
    religione | religioni | religiosa | religiose | religiosi | relitto | renale | rende | rendendo | rendendolo |
    rendere | renderla | rendono | reo | reparto | repentaglio | reperimento | reperire | reperti | replica |
    replicato | repliche | reporter | repressione | reprimere | repubblicana | repubblicane | repubblicani |
    repubblicano | requisiti | requisitoria | resa | rese | resi | residente | residenti | residenza | residenziale
    | residui | resistenza | resistere | reso | resoconto | respinge | respinto | respirare | respirazione | respiro
    | responsabile | responsabili | responsabilità | resta | restando | restano | restanti | restare | restauro |
    resterà | resti | restituire | restituzione | resto | restrizioni | rete | reti | retro | rettangolo | retto |
    rettore | reverendo | review | revisione | revisioni | revoca | revocato | rialzo | riammissione | rianimazione
    | riaperta | riaperto | riapertura | riappacificazione | riapre | riapriranno | riaprire | riattivato |
    ribadendo | ribadire | ribadisce | ribadita | ribadito | ribalta | ribaltato | ribattezzato | ribattuto |
    ribelle | ribelli | ricade | ricarica | ricattato | ricavati | ricavi | ricca | ricchezza | ricchi | ricco |
    ricerca | ricercare | ricercati | ricercato | ricercatore | ricercatori | ricercatrice | ricerche | riceve |
    ricevendo | ricevere | ricevette | ricevono | ricevuta | ricevute | ricevuti | ricevuto | richiamato | richiamo
    | richiede | richiedendo | richiedere | richiederne | richiederà | richiesta | richieste | richiesti | richiesto
    | ricominciare | riconciliazione | riconducibile | riconducibili | riconferma | riconfermato | riconosce |
    riconoscendo | riconoscerà | riconoscimento | riconosciuta | riconosciuto | riconoscono | ricoperta | ricoperti
    | ricoperto | ricopre | ricoprire | ricopriva | ricoprì | ricorda | ricordando | ricordano | ricordare |
    ricordata | ricordato | ricordi | ricordiamo | ricordo | ricorre | ricorrenza | ricorrere | ricorsi | ricorso |
    ricostruendo | ricostruire | ricostruisce | ricostruito | ricostruzione | ricostruzioni | ricoverata |
    ricoverati | ricoverato | ricovero | ridefinizione | ridimensionamento | ridotta | ridotto | riduce | riducendo
    | ridurre | riduzione | rielezione | riempiti | rientra | rientrando | rientrare | rientrati | rientrato |
    rientrava | rientravano | rientri | rientro | riesame | riesce | riescono | rifacimento | riferendosi |
    riferimento | riferire | riferisce | riferiscono | riferite | riferito | rifiutata | rifiutato | rifiutava |
    rifiuti | rifiuto | rifiutò | riflessi | riflessione | riflette | riflettere | riflettori | riforma | riforme |
    rifornimenti | rifornimento | rifugi | rifugiati | rifugio | rigettato | right | rigide | rigido | rigonfiamento
    | rigore | riguarda | riguardano | riguardante | riguardanti | riguardava | riguarderà | riguardo | rilancio |
    rilasciano | rilasciare | rilasciata | rilasciate | rilasciato | rilascio | rilevanti | rilevare | rilevati |
    rilevato | rilevazione | rilevazioni | rilievi | rilievo | rimanda | rimandare | rimandata | rimane | rimanendo
    | rimanere | rimanga | rimangono | rimarranno | rimarrà | rimasero | rimasta | rimaste | rimasti | rimasto |
    rimborsi | rimedio | rimessa | rimesse | rimesso | rimettersi | rimonta | rimorchiatore | rimossa | rimossi |
    rimosso | rimozione | rimpallo | rimpasto | rimpatri | rimpiazzare | rimuovere | rinascita | rinchiusi |
    rinchiuso | rincorsa | rinforzi | ring | ringrazia | ringraziamento | ringraziando | ringraziato | rinnovabili |
    rinnovare | rinnovata | rinnovato | rinnovo | rintocco | rintracciato | rinuncia | rinunciando | rinunciare |
    rinunciato | rinvenire | rinvenuto | rinviare | rinviata | rinviato | rinvii | rinvio | ripararsi | riparte |
    ripartiamo | ripartire | ripartiti | ripensamento | ripetuta | ripetutamente | ripetute | riporta | riportando |
    riportano | riportare | riportata | riportate | riportato | riposo | riposto | riprende | riprendendo |
    riprendere | ripresa | riprese | ripresentato | ripresi | ripreso | ripristinare | ripristinato | ripristino |
    riproduzione | riproposto | ripulire | risale | risalente | risalenti | risalire | risalto | risarcimento |
    risarcire | riscaldamento | riscatto | rischi | rischia | rischiando | rischiano | rischiare | rischio |
    rischiosa | riscontrati | riscontrato | riscontro | risentire | riserva | riservata | riservate | riservati |
    riservato | riserve | risicato | risiedevano | risiedono | riso | risollevato | risolto | risoluzione |
    risoluzioni | risolvere | risonanza | risorsa | risorse | risparmiare | risparmiata | risparmio | rispettare |
    rispettato | rispettivamente | rispettive | rispettivi | rispetto | risponde | rispondere | rispondeva |
    rispondono | risposarsi | risposta | risposte | risposto | rissa | risse | ristorante | ristretta | ristretti |
    ristretto | risulta | risultano | risultata | risultati | risultato | risulterebbe | risulterebbero | risuonato
    | ritardi | ritardo | ritenendo | ritenere | ritengo | ritengono | ritenuta | ritenute | ritenuti | ritenuto |
    ritiene | ritira | ritirano | ritirare | ritirarsi | ritirati | ritirato | ritiro | ritmo | rito | ritorna |
    ritornate | ritorno | ritorsione | ritratto | ritrova | ritrovamento | ritrovare | ritrovata | ritrovati |
    ritrovato | rituale | riunione | riunioni | riunisce | riunite | riuniti | riunito | riuscendo | riusciranno |
    riuscire | riuscita | riuscite | riusciti | riuscito | riusciva | riuscì | rivali | rivedere | rivela | rivelano
    | rivelare | rivelati | rivelato | rivelazione | rivelerebbe | rivelò | rivendicare | rivendicata | rivendicato
    | rivendicazione | rivendicazioni | riverso | rivestiva | rivincita | rivista | riviste | rivolge | rivolgendosi
    | rivolgersi | rivolta | rivolte | rivolti | rivolto | rivoluzionari | rivoluzione | roccia | rock | rom |
    romana | romane | romani | romano | romanzi | romanzo | romeni | rompere | rosa | rossa | rosse | rossi | rosso
    | rotazione | rotelle | rotta | rottami | rotto | rottura | round | routine | royalty | ruba | rubate | rubato |
    rudimentale | rugbista | rugby | rumore | ruoli | ruolo | ruota | rupie | rurali | russa | russe | russi | russo
    | sa | sabato | sabotaggio | saccheggiatori | saccheggio | sacchetti | sacchetto | sacchi | sacco | sacerdote |
    sacerdoti | sacramento | sacrifici | sacrificio | sacro | saga | saggi | saggio | sagoma | sagrato | said | sala
    | salari | sale | salgono | salire | salita | salito | saliva | salma | salme | saloni | salpato | saltato |
    salto | salute | saluto | salva | salvare | salvarsi | salvataggio | salvate | salvato | salvo | sancito |
    sangue | sanguigni | sanguinante | sanguinosi | sani | sanitari | sanitaria | sanitarie | sanitario | sanità |
    sanzionato | sanzione | sanzioni | sapendo | sapere | sappiamo | sapranno | saputo | saranno | sarda | sardo |
    sarebbe | sarebbero | sarin | sarà | sassi | sasso | satellite | satelliti | sbaglia | sbagliate | sbagliato |
    sbalzato | sbandato | sbarco | sbarramento | scacchi | scadenza | scadere | scaduto | scafo | scala | scalata |
    scale | scalinata | scalo | scambi | scambiando | scambio | scampo | scandali | scandalo | scarcerazione |
    scaricare | scarpe | scarsa | scarso | scarti | scatenante | scatenare | scatenata | scatenate | scatenato |
    scatola | scatole | scattare | scattata | scattate | scattato | scatterà | scaturite | scavato | sceglie |
    scegliendo | scegliere | scellerato | scelse | scelta | scelti | scelto | scena | scenario | scende | scendendo
    | scendere | scene | sceneggiatore | sceneggiatura | sceriffo | scesa | scese | scesi | sceso | scheda | schede
    | schermidore | schermo | scherzato | scherzo | schiacciata | schiaffo | schianta | schiantarsi | schiantato |
    schianto | schiavi | schiavitù | schiena | schieramenti | schieramento | schierato | sci | scia | sciagura |
    scialuppe | scientifica | scientifici | scientifico | scienze | scienziati | sciiti | scioglimento | sciolto |
    sciopero | scissione | scolastica | scolastiche | scolastico | scomodi | scomparire | scomparsa | scomparsi |
    scomparso | sconcerto | sconfiggendo | sconfiggono | sconfitta | sconfitte | sconfitto | scongiurare |
    sconsigliato | scontando | scontare | sconti | sconto | scontrano | scontrarsi | scontrato | scontri | scontro |
    scontrò | sconvolta | scoperta | scoperte | scoperti | scoperto | scopi | scopo | scoppiata | scoppiato |
    scoppio | scoprire | scoprono | scorie | scorre | scorsa | scorse | scorsi | scorso | scorte | scossa | scosse |
    scosso | scozzesi | scritta | scritte | scritto | scrittore | scrittrice | scrittura | scrive | scrivere |
    scrivono | scrutini | scrutinio | scudetto | scudi | scudo | scultore | sculture | scuola | scuole | scuote |
    scusa | scusarsi | scuse | sdegno | se | sebbene | secca | secessione | secoli | secolo | seconda | secondaria |
    secondario | secondi | secondo | sedare | sede | sedere | sedi | sedia | sedicenne | sedici | seduta | seggi |
    seggio | segna | segnala | segnalando | segnalano | segnalare | segnale | segnali | segnare | segni | segno |
    segregazione | segreta | segretario | segreteria | segreti | segreto | seguaci | segue | seguendo | seguente |
    seguenti | seguiamo | seguiranno | seguire | seguirono | seguirà | seguita | seguite | seguiti | seguito |
    seguiva | seguono | sei | selezionati | selezione | selezioni | sella | sembra | sembrano | sembrava |
    sembravano | sembrerebbe | semestre | semi | semifinale | semifinali | seminario | semplice | semplicemente |
    semplici | semplificazione | sempre | senatore | senatori | senatrice | senegalesi | senese | sensazione | sensi
    | sensibili | sensibilizzazione | sensibilmente | senso | sente | sentenza | sentenze | sentiero | sentimentale
    | sentimenti | sentire | sentirsi | sentita | sentite | sentito | sentiva | senz | senza | senzatetto | separata
    | separatamente | separate | separazione | sepolta | sepolte | seppellito | seppur | seppure | sequenza |
    sequestrata | sequestrati | sequestrato | sequestratori | sequestro | sera | serale | serata | serbi | serbo |
    sere | serena | sereno | sergente | seri | serial | seriamente | serie | serio | serra | serrature | serve |
    servire | servirà | servita | serviti | servito | servizi | servizio | servono | sessanta | sessantenne |
    sessantunenne | sessione | sesso | sessuale | sessuali | sesta | sesto | set | settanta | settantunenne | sette
    | settembre | settentrionale | settima | settimana | settimanale | settimane | settimo | settore | settori |
    severe | severo | sexy | sezione | sezioni | sfida | sfidante | sfidare | sfide | sfiducia | sfilate | sfilati |
    sfilerà | sfiorato | sfollati | sfondo | sforato | sforzi | sforzo | sfruttamento | sfruttando | sfruttato |
    sfuggendo | sfuggire | sgradevoli | sguardo | share | shock | show | si | sia | siamo | siano | sicari |
    siciliano | sicuramente | sicurezza | sicuri | sicuro | sig | sigaretta | sigarette | sigla | significa |
    significativamente | significativi | significativo | significato | signor | signora | signore | silenzio |
    silenziosa | simboleggiano | simboli | simbolica | simbolicamente | simbolico | simbolo | simile | simili |
    simulata | simulazione | sin | sincero | sindaca | sindacali | sindacati | sindacato | sindaci | sindaco |
    sindrome | sinergia | singola | singolare | singole | singoli | singolo | sinistra | sinistro | sino | sinora |
    siparietto | sirene | siriana | siriano | sisma | sismi | sismica | sismiche | sismico | sistema | sistemati |
    sistemi | sit | siti | sito | situata | situato | situazione | situazioni | slalom | slittamento | slittare |
    slogan | slovacco | smaltimento | smartphone | smentisce | smentita | smentito | smesso | smettere | smog | sms
    | snellimento | so | soccorrere | soccorritori | soccorsi | soccorso | soci | social | sociale | sociali | socie
    | società | socio | soddisfacenti | soddisfare | soddisfatta | soddisfatto | soddisfazione | sofferenza |
    soffermandosi | sofferto | soffocamento | soffocata | soffocato | soffre | soffrire | soffriva | soffrono |
    software | soggetti | soggetto | soglia | sognato | sogno | soia | sola | solamente | solare | solari | soldati
    | soldi | sole | solenne | soli | solidarietà | solista | solita | solitamente | soliti | solito | sollecita |
    sollecitare | sollevata | sollevato | solo | soltanto | soluzione | somale | somali | somalo | someone |
    somiglianza | somma | somme | sommerge | sommergibile | son | sondaggi | sonno | sono | sonora | sonore |
    soppressione | sopprimere | sopra | sopraggiunta | sopralluogo | soprannome | soprannominato | soprattutto |
    sopratutto | sopravvissuti | sopravvissuto | sopravvivenza | soprintendente | sorella | sorelle | sorge |
    sorpasso | sorprende | sorprendenti | sorpresa | sorprese | sorpreso | sorretta | sorta | sorte | sorteggio |
    sorti | sorveglianza | sorvolare | sorvolava | sospendere | sospensione | sospesa | sospese | sospesi | sospeso
    | sospetta | sospettati | sospettato | sospetti | sospetto | sosta | sostanza | sostanze | sostanziale |
    sostanzialmente | sostegno | sostenendo | sostenere | sosteneva | sostengono | sostenibile | sostenibili |
    sostenitori | sostenute | sostenuti | sostenuto | sostiene | sostituire | sostituita | sostituite | sostituito |
    sostituto | sostituzione | sotterraneo | sotto | sottolinea | sottolineando | sottolineare | sottolineato |
    sottopasso | sottoporre | sottoposta | sottoposte | sottoposti | sottoposto | sottoscritto | sottosegretario |
    sottostante | sottovalutato | sottovalutazione | sottrarre | sottratto | soul | source | sovietico |
    sovraffollamento | sovrano | sovrappopolazione | sovrasta | sovrintendente | spaccatura | spacciano | spaccio |
    spagnola | spagnole | spagnoli | spagnolo | spalla | spalle | spalti | spara | sparare | sparati | sparato |
    sparatoria | sparatorie | spareggi | sparire | sparo | sparsi | spartizione | spaventosi | spazi | spaziale |
    spazio | spazzatura | speaker | speciale | speciali | specialista | specialità | specializzate | specializzati |
    specializzato | specialmente | specie | specifica | specificando | specificare | specificato | specifiche |
    specifici | specifico | speculazioni | spedito | spedizione | speed | spegnere | spegnimento | spendere |
    spending | spenta | spente | spento | spera | sperando | speranza | speranze | sperare | sperati |
    sperimentazione | spesa | spese | speso | spesso | spettacolo | spettatori | spezzata | spezzatino | spiagge |
    spiaggia | spiare | spicca | spiccano | spicco | spiega | spiegando | spiegare | spiegato | spiegazione |
    spiegazioni | spietato | spinale | spinta | spinto | spionaggio | spirale | spirito | spirituale | splendido |
    spoglie | spoglio | sponsor | sporca | sport | sportelli | sportiva | sportive | sportivi | sportivo | sposarsi
    | sposata | sposato | sposerà | spostamenti | spostamento | spostando | spostare | spostarsi | spostata |
    spostato | spot | spray | sprigionando | sprigionato | sprint | sproporzionata | spunto | squadra | squadre |
    squalifica | squartatore | sregolatezza | sta | stabile | stabilendo | stabilimento | stabilire | stabilirà |
    stabilisce | stabilite | stabiliti | stabilito | stabilità | stabilizzazione | staccata | staccato | stadio |
    staff | stagionale | stagione | stallo | stamane | stamani | stamattina | stampa | stampare | stampata |
    stampati | stampo | stand | standard | stando | stanno | stanotte | stanza | stanziare | stanziati | stanziato |
    star | stare | starebbe | stasera | stata | statale | statali | state | stati | statistiche | statistici |
    statistico | stato | statua | statue | statuetta | statuette | statunitense | statunitensi | statuti | statuto |
    stava | stavano | stavolta | stazione | stazioni | steccato | stella | stelle | stemma | sterline | sterrata |
    steso | stessa | stesse | stessero | stessi | stesso | stiamo | stilato | stile | stima | stimabile | stimano |
    stimata | stimato | stime | stimolare | stipendio | sto | stop | stordenti | storia | storica | storiche |
    storici | storico | storie | strada | stradale | stradali | strade | strage | stragi | stranezze |
    strangolamento | straniere | stranieri | straniero | strano | straordinaria | straordinario | strappo |
    strategia | strategica | strategici | strategico | strati | strato | streaming | stress | stretta | stretti |
    stretto | strisce | striscia | striscione | striscioni | stroncato | strumentalizzazione | strumenti | strumento
    | struttura | strutturali | strutture | studente | studenteschi | studentessa | studentesse | studenti | studi |
    studia | studiare | studiato | studio | studiosi | stupefacenti | stupido | stupore | stupro | su | sua |
    subendo | subentrare | subiranno | subire | subirà | subisce | subita | subite | subiti | subito | subì |
    succede | succedere | succedeva | succeduto | successi | successione | successiva | successivamente | successive
    | successivi | successivo | successo | successore | sud | sudafricana | sudafricani | sudafricano | sudcoreana |
    sudcoreano | suddetta | sue | sufficiente | sufficientemente | sufficienti | suffragi | suggerito | suggestiva |
    suggestivo | sugli | sui | suicida | suicidarsi | suicidato | suicide | suicidio | sul | sull | sulla | sulle |
    sullo | summit | suo | suoi | suolo | suonare | suoni | super | supera | superamento | superando | superano |
    superare | superata | superato | superfici | superficiale | superficiali | superficie | superiore | superiori |
    superiorità | supermercato | superstiti | supplementare | supplementari | suppone | supporta | supportata |
    supporto | supremazia | supremo | suscitando | suscitato | susseguirsi | susseguite | sussiste | sussistono |
    svantaggio | svariate | svariati | svedese | svedesi | sveglia | svelato | svenire | sventolando | sviluppato |
    sviluppi | sviluppo | svizzere | svizzero | svolge | svolgendo | svolgeranno | svolgere | svolgersi | svolgevano
    | svolgimento | svolgono | svolta | svoltasi | svolte | svolti | svolto | sè | sé | sì | tabaccaio | tablet |
    tabloid | tabulati | taccuino | tafferugli | tagli | tagliando | tagliare | taglio | taiwanese | tal | tale |
    talebani | talent | talento | tali | talmente | talvolta | tamponato | taniche | tanta | tante | tanti |
    tantissimi | tanto | tappa | tappe | tarda | tardato | tardi | tardo | targa | targato | tariffe | tartarughe |
    tassa | tassazione | tasse | tassi | tasso | tatuato | tavola | tavolo | taxi | tazzina | te | team | teatrale |
    teatro | tecnica | tecniche | tecnici | tecnico | tecnologia | tecnologie | tedesca | tedesche | tedeschi |
    tedesco | telecamere | telecomandato | telefilm | telefonata | telefonate | telefonato | telefonia | telefonica
    | telefonicamente
  - >-
    telefoniche | telefonici | telefonico | telefono | telegiornale | telegiornali | telespettatori | televisione |
    televisioni | televisiva | televisive | televisivi | televisivo | televoto | tema | tematiche | teme | temere |
    temeva | temi | temono | temperatura | temperature | tempesta | tempestivamente | tempestivo | tempi | tempio |
    templi | tempo | temporale | temporali | temporanea | temporaneamente | temporaneo | temuto | tenace | tenda |
    tende | tendenze | tenendo | tenere | tenersi | tengono | tennis | tenore | tensione | tensioni | tenta |
    tentando | tentare | tentativi | tentativo | tentato | tentava | tenuta | tenute | tenuti | tenuto | teologo |
    teoria | teoricamente | teorie | ter | terapia | termico | termina | terminano | terminare | terminata |
    terminato | termine | terminerà | termini | termoconvettiva | terra | terranno | terre | terremoto | terreno |
    terrestre | terribile | territori | territoriali | territorio | terrore | terrorismo | terrorista | terroristi |
    terroristica | terroristiche | terroristici | terroristico | terrà | terza | terzi | terzo | tesi | teso |
    tesoriere | tesoro | tessile | tessuti | tessuto | test | testa | testate | teste | testi | testimone |
    testimoni | testimonia | testimoniano | testimonianza | testimonianze | testimoniare | testimoniato | testo |
    testuali | tetti | tetto | that | the | their | thriller | ti | tiene | tifoserie | tifosi | tifoso | time |
    timore | tipica | tipico | tipo | tira | tirare | tirato | tiro | titolare | titoli | titolo | to | tocca |
    toccando | toccare | toccato | toglie | togliere | togliersi | tolse | tolto | tomba | tombe | toni | tonnellate
    | tono | top | torinese | tormentone | torna | tornando | tornano | tornanti | tornare | tornata | tornati |
    tornato | torneo | torneranno | tornerà | torre | tortuoso | toscano | tosse | tossica | tossiche | totale |
    totali | totalmente | touche | tour | tr | tra | tracce | traccia | tracciato | tradimento | tradizionale |
    tradizionali | tradizionalmente | tradizione | tradizioni | tradotto | traduzione | trafficanti | traffici |
    traffico | tragedia | tragedie | tragica | tragico | tragitto | traguardo | tram | tramite | tramonto | tranello
    | tranne | tranquilla | tranquillo | trans | transazioni | transennata | transessuali | transgender |
    transitavano | transito | transizione | trapelare | trappola | trascinato | trascorse | trascorsi | trascorso |
    trascurata | trasferimenti | trasferimento | trasferirsi | trasferita | trasferiti | trasferito | trasferta |
    trasforma | trasformata | trasformato | trasformazione | trasformi | trasmessa | trasmesse | trasmesso |
    trasmettendo | trasmettere | trasmissione | trasmissioni | trasparenti | trasparenza | trasparire | trasportata
    | trasportati | trasportato | trasportava | trasporti | trasporto | tratta | trattamenti | trattamento |
    trattano | trattare | trattati | trattativa | trattative | trattato | trattava | trattenuti | tratterebbe |
    tratti | tratto | trauma | traumi | trave | traverso | travolge | travolto | tre | trecento | tredicenne |
    tredicesimo | tredici | tregua | tremendo | treni | treno | trent | trenta | trentadue | trentatreenne |
    trentenne | trentina | tribunale | tribunali | tributari | tributo | tribù | tricolore | trifora | trio |
    trionfato | trionfo | triste | tristemente | tristezza | trofeo | tronconi | trono | troppa | troppe | troppi |
    troppo | trova | trovando | trovandolo | trovano | trovare | trovarsi | trovasse | trovata | trovate | trovati |
    trovato | trovava | trovavano | troveranno | troverebbe | troverà | trovi | truffa | truppe | tsunami | tu | tua
    | tufo | tumore | tumori | tunisina | tunnel | turca | turchi | turco | turismo | turista | turisti | turistiche
    | turistico | turn | turni | turno | tuta | tutela | tutelare | tutt | tutta | tuttavia | tutte | tutti | tutto
    | tuttora | tv | tweet | twittato | tè | ubriaco | uccelli | uccide | uccidendo | uccidere | ucciderla |
    uccidiamo | uccidono | uccisa | uccise | uccisi | uccisione | ucciso | ucraina | ucraine | ucraini | ucraino |
    udienze | uffici | ufficiale | ufficiali | ufficializzato | ufficialmente | ufficio | ufficiosa | uguaglianza |
    uguali | ugualmente | ulteriore | ulteriori | ulteriormente | ultima | ultime | ultimi | ultimo | ultra |
    ultraottantenni | ultras | umana | umane | umani | umanitari | umanitaria | umanitarie | umanitario | umanità |
    umano | un | una | unanime | undicesimo | undici | unica | unicamente | uniche | unici | unico | uniforme |
    unilateralmente | unioni | unirci | unire | unirsi | unirà | unisce | unita | unitario | unità | universale |
    universitari | universitaria | universitario | università | uno | uomini | uomo | uova | up | uragani | uragano
    | uranio | urbana | urbani | urge | urgenti | urgenza | urinarie | urla | urlavano | urlo | urne | urticante |
    usando | usano | usare | usata | usate | usati | usato | uscendo | uscente | uscire | uscirà | uscita | uscite |
    usciti | uscito | usi | uso | ustioni | usura | utensili | utente | utenti | utile | utili | utilizza |
    utilizzabile | utilizzabili | utilizzando | utilizzano | utilizzare | utilizzata | utilizzate | utilizzati |
    utilizzato | utilizzo | utilizzò | va | vacante | vacanza | vacanze | vaccinazione | vada | vaghezza | vagliata
    | vaglio | vagone | vale | valenza | valevole | valichi | valida | valide | valido | valore | valori | valsa |
    valuta | valutando | valutare | valutato | valutazione | van | vandalismi | vandalismo | vanno | vantaggio |
    vantava | varate | varato | vari | variabile | variazioni | varie | varo | vasta | vaste | vasto | vecchi |
    vecchia | vecchiaia | vecchie | vecchio | vede | vedendo | vedendosi | vedere | vederlo | vedeva | vedi |
    vediamo | vedo | vedono | vedova | vedrebbero | vedrà | veglia | veicoli | veicolo | vela | velivoli | velivolo
    | velo | veloce | velocemente | veloci | velocista | velocità | vendere | vendetta | vendicare | vendita |
    vendite | venduti | venduto | venendo | venerdì | veneta | veneziano | venezuelana | venezuelano | venga |
    vengano | vengono | venire | venisse | veniva | venivano | venne | vennero | vent | ventenne | ventesimo | venti
    | venticinque | venticinquenne | ventilazione | ventimila | ventiquattrenne | ventiquattro | ventiseienne |
    ventitreenne | vento | ventunenne | venture | venuta | venute | venuti | venuto | vera | veramente | verbale |
    verde | verdi | vere | vergogna | veri | verifica | verificare | verificarne | verificata | verificati |
    verificato | verificatosi | verifiche | verità | vero | veronese | verranno | verrebbe | verrebbero | verrà |
    versa | versare | versata | versati | versava | versione | verso | verticale | vertice | vertici | vescovi |
    vescovo | veste | vesti | vestite | vestiti | vestito | veterinari | veterinaria | veto | vetrata | vetri |
    vetrine | vetro | vetta | vettura | vetture | vi | via | viadotto | viaggi | viaggiando | viaggiato |
    viaggiatori | viaggiava | viaggiavano | viaggio | viale | vicario | vice | viceministro | vicenda | vicende |
    vicepresidente | vicesindaco | vicina | vicinanza | vicinanze | vicine | vicini | vicino | vide | video |
    videocamera | videoconferenza | videogiochi | vie | viene | vieta | vietare | vietata | vietate | vietato | vige
    | vigile | vigili | vigilia | vignettista | vigore | villaggi | villaggio | villetta | vince | vincendo |
    vincente | vincere | vincitore | vincitori | vincitrice | vincitrici | vincono | vino | vinse | vinta | vinte |
    vinti | vinto | viola | violando | violato | violazione | violazioni | violenta | violentata | violentato |
    violente | violentemente | violenti | violentissima | violentissimo | violento | violenza | violenze | virtuale
    | virtù | virus | visibile | visibili | visibilità | visibilmente | visione | visita | visitare | visitato |
    visitatori | visite | vissuta | vissuto | vista | visti | visto | vita | vitale | vite | vittima | vittime |
    vittoria | vittorie | vittoriosa | vittorioso | viva | vivace | vivamente | vive | vivendo | viventi | vivere |
    viveva | vivevano | vivi | vivo | vivono | vocali | voce | voci | voglia | vogliamo | voglio | vogliono | voi |
    volante | volata | volatile | volato | voler | volere | volessero | voleva | volevano | volevo | volgare |
    volgendo | voli | volo | volontari | volontaria | volontariamente | volontariato | volontarie | volontario |
    volontà | volta | volte | volti | volto | volume | volumi | voluta | voluto | vorranno | vorrebbe | vorrei |
    vostra | vota | votanti | votare | votata | votato | votazione | votazioni | voteranno | voterà | voti | voto |
    vs | vuol | vuole | was | web | webradio | week | weekend | welter | wiki | will | with | www | year | you |
    your | zero | zio | zolfo | zona | zone | zuppa
