EVENT_WORD:
  - with: {event: attack}
    words:
      - attentat(o|i) | attacc(o|hi) (terroristic | armat | jihadist)(o|a|i) | massacro | eccidio | agguat(o|i) | imboscat(a|e) | omicidio | femminicidio | sabotaggio
      - genocidio: {topic: true, weak: true}
      - (auto | camion | furgone) (sulla | contro la) folla
      - massacri | omicidi | femminicidi: {generic: true, topic: true, weak: true}
      - attacc(o|hi) | attaccat<o> | assalt(o|i) | raid | delitto | attentator(e|i): {weak: true}
      - strag(e|i) | violenze: {weak: true, guess: true}
  - (distrutt | bruciat | danneggiat | rivendicat | attribuit | devastat | conquistat | riconquistat)<o> | irruzione: {weak: true}  # no type, but a clause worth reading
  - with: {event: shooting}
    words:
      - sparatorie: {generic: true, topic: true, weak: true}
      - sparatoria | (aperto | apre | aprono | aprendo) il fuoco | colp(o|i) (di pistola | di fucile | d'arma da fuoco | di arma da fuoco | di kalashnikov) | crivellat<o> | (gli | le) (ha | hanno) sparato | (stat<o>) sparat<o> | colp(o|i) sparat(o|i) | raffic(a|he) di (mitra | kalashnikov) | regolamento di conti | spar(a|ato|ano) (<a> | contro) (moglie | marito | figli(o|a) | ex | compagn(o|a) | vicino | folla | passanti | polizia | agenti)
      - spar(o|i) | sparat<o> | spara(no) | cecchin(o|i): {weak: true}
  - (accoltellat | pugnalat)<o> | accoltellament(o|i) | coltellat(a|e) | fendent(e|i) | (attacco | aggressione) (col | con un | con il) (coltello | machete): {event: stabbing}
  - with: {event: assault}
    words:
      - (aggredit | picchiat | malmenat)<o> | pestaggi(o) | (brutale | violenta) aggressione
      - aggressione: {topic: true, weak: true}
      - aggressioni | tortur(a|e) | torturat<o> | percosse | calci e pugni: {weak: true}
  - assassinio | assassinat<o>: {event: assassination}
  - decapitazion(e|i) | (giustiziat | decapitat | fucilat)<o> | esecuzion(e|i) (sommari(a|e) | capital(e|i)) | iniezione letale | impiccagion(e|i): {event: execution}
  - esecuzion(e|i): {event: execution, weak: true}
  - (stuprat | violentat)<o> | aggressione sessuale | stupro | (violenza | abuso) sessuale | molestie sessuali | (aggredit | abusat | molestat)<o> sessualmente: {event: sexual_violence}
  - stupri | (violenze | abusi | aggressioni) sessuali: {event: sexual_violence, topic: true, weak: true}
  - (incendi(o) | rog(o|hi)) (dolos(o|i) | di (origine | natura) dolosa) | incendiat<o> | dat<o> alle fiamme | dato fuoco | appicc(at<o> | a | ano) (il fuoco | un incendio | l'incendio | le fiamme | degli incendi) | piroman(e|i): {event: arson}

  - autobomb(a|e) | attentat(o|i) (dinamitard | esplosiv)(o|i) | (camion | pacco | pacchi) (-) bomba | min(a|e) (antiuomo | anticarro) | saltat<o> su (una mina | un ordigno) | (scoppio | esplosione) di una mina | ordign(o|i) (artigianal | rudimental)(e|i): {event: bombing}
  - (attentat(o|i) | attacc(o|hi) | attentator(e|i)) suicid(a|i) | kamikaze | (si è | si sono) fatt<o> (esplodere | saltare) | si fa (esplodere | saltare) | cintur(a|e) esplosiv(a|e): {event: suicide_bombing}
  - with: {event: air_attack}
    words:
      - (raid | attacc(o|hi) | bombardament(o|i) | incursion(e|i)) aere(o|i|a|e) | attacc(o|hi) (con | di) dron(e|i) | (raid | bombardament(o|i) | attacc(o|hi)) (dell'aviazione | dei caccia | di un drone)
      - raid (russ | israelian | american | ucrain | turc)(o|i|hi) | raid (Usa | della Nato | della coalizione): {event: warfare}
      - dron(e|i) | cacciabombardier(e|i): {weak: true}
  - with: {event: shelling}
    words:
      - bombardament(o|i) | bombardat<o> | bombarda(no) | cannoneggiament(o|i) | colpi (di mortaio | d'artiglieria | di artiglieria) | attacc(o|hi) missilistic(o|i) | (razzi | missili) (contro | <su>) | (pioggia | lancio | raffica) di (razzi | missili)
      - artiglieria | armi pesanti: {weak: true}
  - with: {event: armed_clash}
    words:
      - (scontr(o|i) | conflitto) a fuoco | scontr(o|i) armat(o|i) | (violenti | intensi | aspri) combattimenti
      - scontri | combattimenti: {weak: true}
      - battaglia | offensiva: {weak: true, guess: true}
  - attacc(o|hi) (chimic(o|i) | con (il) gas) | (gas) sarin | (gas | agente) nervino: {event: chemical_attack}
  - (preso | ripreso) il controllo | cadut<o> nelle mani: {event: territory_capture, weak: true}

  - rapimenti: {event: kidnapping, topic: true, weak: true}
  - rapimento | rapitor(e|i) | rapit<o> | sequestr(o|i) di persona | sequestratori | (pres | tenut)<o> in ostaggio | con (un | due | tre | degli | alcuni | diversi) ostaggi(o): {event: kidnapping}
  - ostaggi(o) | riscatto: {event: kidnapping, weak: true}
  - dirottament(o|i) | dirottator(e|i) | aereo (è stato) dirottato: {event: hijacking}
  - (liberazione | rilascio) (degli | dell') ostaggi(o) | ostaggi(o) (è stato | sono stati |) (liberat | rilasciat)(o|i) | liberat(o|i) (gli | l') ostaggi(o): {event: hostage_release}

  # Unrest
  - with: {event: protest}
    words:
      - manifestanti | dimostranti | sit-in | sciopero della fame | fiaccolata | sces<o> in piazza | scend(e|ono) in piazza | proteste (di piazza | antigovernative)
      - (manifestazion(e|i) | marcia | corteo | presidio) (di protesta | contro | pacific(a|he|o) | antigovernativ<o>) | hanno (manifestato | protestato) (contro | davanti | in | a | per)
      - proteste | veglia (a lume di candela | di protesta) | picchett(o|i)
      - protesta: {topic: true, weak: true}
      - manifestazion(e|i) | corte(o|i) | protest(ato | are | ano) | striscioni: {weak: true}
  - scioper(o|i) | scioperanti | scioper(ato | ano) | astensione dal lavoro | incroci(ato | ano | a) le braccia: {event: strike}
  - with: {event: crackdown}
    words:
      - (disperso | disperdere | caricato) (i | la) (manifestanti | dimostranti | folla) | lacrimogeni | caric(a|he) della polizia | manganellate
      - repressione | repress<o> | antisommossa: {weak: true}
  - with: {event: riot}
    words:
      - sommoss(a|e) | disordini | un disordine | tumulti | guerriglia urbana | notte di (guerriglia | scontri) | rivolta (in | nel) carcere | tafferugli | scontri di piazza | proteste violente | violente proteste
      - scontri con (la polizia | le forze dell'ordine) | rivoltosi
      - rivolt(a|e) | barricate: {weak: true}
  - risse | linciaggi: {event: mob_violence, topic: true, weak: true}
  - linciaggio | linciat<o> | rissa | sassaiola | lancio di (pietre | sassi): {event: mob_violence}
  - saccheggi(o) | (saccheggiat | vandalizzat)<o> | vandalismo | atti vandalici: {event: looting}
  - colpi di stato: {event: coup, topic: true, weak: true}
  - colpo di stato | (militari | esercito) (ha | hanno) preso il potere | preso il potere (e | con la forza) | golpe | golpisti | putsch | ammutinamento: {event: coup}

NOT_EVENT:
  - picchiat<o> (il capo | la testa | duro) | in picchiata | (guerra | atto) di aggressione
  - (tass(o|i) | percentuale) di omicidi
  - (bombardat<o> | bombardamento) di (domande | messaggi | critiche | notizie | informazioni | telefonate | pubblicità)
  - omicidio (plurimo | e disastro | e lesioni |) (colpos(o|e|i) | stradale)
  - attacc(o|hi) (cardiac(o|i) | ischemic(o|i) | epilettic(o|i) | di (cuore | panico) | informatic(o|i) | hacker | personal(e|i) | verbal(e|i)) | attentato alla (costituzione | democrazia | libertà)
  - diritto di sciopero | bomba a orologeria | disordini alimentari | scontri diretti
FIGURATIVE:
  - (politic | mediatic | diplomatic | economic | demografic | borsistic)(o|a|i|he) | (giudiziari | finanziari)(|o|a|e) | elettoral(e|i) | social(e|i) | verbal(e|i)
  - di (critiche | polemiche | reazioni | proteste | commenti | gioia | rabbia | gol | messaggi | voti | soldi | denunce | fake news | insulti | accuse | email | richieste) | (nel | nella | in) (partito | Pd | governo | maggioranza | Borsa | calcio | Lega | Rai) | della (Nazionale | squadra | sinistra | destra) | del (partito | governo) | (dei | del) (prezzi | costi | debito | mercati | contagi)
HAPPENED:
  - (avvenut | accadut | verificat | scoppiat | divampat | svolt | tenut | sviluppat | abbattut | registrat | avvertit | organizzat)<o> | avuto luogo | devastato | distrutto | avvolto | colpito
SUFFERED: [vittim(a|e) (di | d') | (a seguito | a causa | nel corso) di | in seguito (a | ad) | (provoc | caus)(ato | ando) | coinvolt<o> in | (verificat | scoppiat | avvenut | divampat)<o>]
MARCHING_VERB: [manifest(ato | ano) | sfil(ato | ano) | protest(ato | ano) | sces(i|e) in piazza]
GATHERING_VERB: [(radunat | riunit)(i|e) | bloccato | occupato | sfilato]
DEMAND_PHRASE: [per (chiedere | dire no) | contro (il caro | la riforma | la manovra | i tagli | il governo) | per (protestare | manifestare | protesta | contestare) | in segno di protesta]
SINGLING_WORD:
  - tentat(o|a) | un | uno | una | un' | quest(o|a|i|e|') | (serie | ondata | caso | scandalo | tentativo | autore | autori) <di> | violent(i|e) | gravi | vast(i|e) | forti
  - (accusat<o> | sospettat<o> | colpevol(e|i) | accus(a|e) | denunci(a|e)) (<di> | per) | (arrestat | indagat | denunciat)<o> per
TOOK_EFFECT:
  - (ha | hanno) (già |) (fatto | causato | provocato | colpito | devastato | distrutto | ucciso) | si (diffonde | allarga | estende) | (sta | stanno) (colpendo | devastando)
