THING_NOUN:
  - (cas | scuol | chies | mosche | ambasciat | caserm | strad | vetrin | pattugli | vettur | ambulanz | infrastruttur | postazion)(a|e)
  - (abitazion | stazion | prigion | ristorant | pont | central | bas | ospedal | sed | capannon | nav | furgon | local | carcer | animal | automobil)(e|i)
  - (palazz | appartament | mercat | aeroport | tren | aere | elicotter | veicol | blindat | oleodott | gasdott | tett | ettar | raccolt | camp)(o|i)
  - (edifici | negozi | villaggi | convogli | municipi | stadi | tempi | uffici)(o) | (fabbric | banc | barc)(a|he) | sinagog(a|he) | alberg(o|hi)
  - auto | autobus | bus | pullman | camion | moto | hotel | bar | commissariato | post(o|i) di blocco | centr(o|i) commercial(e|i) | bestiame

WEAPON:
  - with: {event: shooting}
    words:
      - pistol(a|e) | fucil(e|i) | revolver | mitra | mitragliatric(e|i) | kalashnikov | AK-47 | arm(a|i) (da fuoco | automatic(a|he)) | proiettil(e|i) | pallottol(a|e)
  - coltell(o|i) | pugnal(e|i) | machete | ascia | arm(a|i) (bianca | bianche | da taglio): {event: stabbing}
  - bomb(a|e) | ordign(o|i) (esplosiv(o|i)) | ordign(o|i) | esplosiv(o|i) | dinamite | tritolo | autobomb(a|e) | (camion | pacco | pacchi) (-) bomba: {event: bombing}
  - granat(a|e) | bomb(a|e) a mano: {event: grenade_attack}
  - razz(o|i) | missil(e|i) | mortai(o): {event: shelling}
  - (bottigli(a|e) | bomb(a|e) |) molotov | (bottigli | bomb)(a|e) incendiari(a|e): {event: arson}
  - manganell(o|i) | sprang(a|he) | baston(e|i): {event: assault}
  - (gas) lacrimogeni | idranti | proiettili di gomma: {event: crackdown}

VEHICLE:
  - auto | (automobil | furgon)(e|i) | (vettur | autovettur)(a|e) | veicol(o|i) | camion | tir | pullman | (auto | mini)bus | bus | moto | scooter | trattore: {event: road_accident}
  - tren(o|i) | tram | vagon(e|i) | locomotiva | metropolitana: {event: rail_accident}
  - (aere | elicotter | velivol | ultralegger | aeroplan)(o|i) | Boeing | Airbus | jet: {event: air_crash}
  - nav(e|i) | (barcon | imbarcazion | gommon)(e|i) | barc(a|he) | (traghett | battell | sottomarin)(o|i) | peschereccio | petroliera | mercantile | yacht: {event: shipwreck}
MISHAP_VERB:
  - (precipitat | schiantat | ribaltat | rovesciat | capovolt | scontrat | affondat | incagliat | inabissat | sbandat | tamponat | investit | travolt)<o>
  - cadut<o> (poco |) dopo il decollo | cadut<o> in (mare | fase di (decollo | atterraggio)) | precipita | si (schianta | ribalta | rovescia | capovolge | scontra | scontrano) | affonda | travolge | investe | uscit<o> (di | fuori) strada
  - ((finit | cadut)<o> | finisce | cade) (fuori strada | in (un burrone | una scarpata | un dirupo)) | colat<o> a picco | (ribaltat | schiantat | rovesciat)(o|a)si
MISHAP_OF: [(incidente | schianto | scontro | collisione | naufragio | affondamento | deragliamento | ribaltamento | rovesciamento | caduta) (<di> | tra | fra | in)]

STRUCTURE:
  - edifici(o) | palazz(o|i|ina|ine) | cas(a|e) | pont(e|i) | viadotto | cavalcavia | mur(o|i) | tett(o|i) | soffitto | solaio | balcone | tribuna | diga | galleria | gru | scuola | chiesa | capannone | impalcatura
COLLAPSE_VERB: [venut<o> giù | crollat<o> | crolla(no) | crollò | ceduto]
COLLAPSE_OF: [(crollo | cedimento) <di> | crollat<o> | crolla(no) | cede | ceduto | (viene | venut<o>) giù]

EXPLOSIVE_THING:
  - gas | metano | origine | natura | reattore | caldaia | cisterna | autocisterna | bombol(a|e) | conduttura | motore | batteria | deposito | mina | miniera | porto | raffineria | serbatoio | impianto | stabilimento

SEIZED_GOODS:
  - armi | munizioni | fucili | drog(a|he) | stupefacenti | cocaina | eroina | cannabis | hashish | marijuana | ecstasy | avorio

MISHAP_FIRST:
  - precipita(no) | affonda | naufraga | deraglia | si (schianta | ribalta | rovescia | capovolge | inabissa)
  - (è | si è |) (precipitat | affondat | naufragat | deragliat | ribaltat | rovesciat | capovolt)(o|a)
CRASH_WORD: [travolt<o> (e ucciso | e uccisa |) da (un | una | un' | uno) | incidente | scontro | schianto | collisione | sinistro stradale | (investit | falciat | schiantat)<o> | si schianta | (un | il | nel | terribile) frontale | frontale (tra | fra | con | <su>) | perso il controllo | (urto | impatto) (con | tra | contro | frontale)]
ROAD_WORD:
  - autostrada | superstrada | tangenziale | (la | sulla | strada) (statale | provinciale) | raccordo anulare | carreggiata | guardrail | guard rail | incrocio | strisce pedonali
  - (motocicl | automobil | camion)ist(a|i) | pedon(e|i) | centauro | monopattino | motorino | alla guida | al volante | sull'A
FIRE_WORD: [incendi(o) | rog(o|hi) | fiamme | brucia(no) | in fumo]
WILD_LAND: [ettari | bosc(o|hi) | pinet(a|e) | forest(a|e) | macchia mediterranea | sterpaglie | vegetazione]
ANIMAL:
  - cane | cagna | gatto | cavall(o|a) | ors(o|a) | leone | leonessa | tigre | elefante | elefantessa | gorilla | scimmia | delfino | orca | panda | albero
CURRENCY: [euro | dollari | lire | sterline | franchi]
DAMAGE_NOUN: [danni]
