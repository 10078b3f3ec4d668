EVENT_WORD:
  - (disastr(o|i) | calamità | catastrof(e|i)) natural(e|i): {event: natural_disaster, weak: true}
  - terremoti: {event: earthquake, topic: true, weak: true}
  - terremoto | sisma | scoss(a|e) (sismic(a|he) | telluric(a|he) | di assestamento) | magnitudo | scossa di (grado | intensità) | sciame sismico | evento sismico | terra (ha tremato | trema): {event: earthquake}
  - scoss(a|e) | epicentro: {event: earthquake, weak: true}
  - tsunami | maremot(o|i): {event: tsunami}
  - eruzion(e|i) (vulcanic(a|he) | del vulcano | dell'Etna) | in eruzione | (nube | colonna) di cenere | eruttato | colat(a|e) (di lava | lavic(a|he)) | cener(e|i) vulcanic(a|he): {event: volcanic_eruption}
  - vulcano | eruzion(e|i): {event: volcanic_eruption, weak: true}
  - fran(a|e) | smottament(o|i) | colat(a|e) di (fango | detriti) | caduta (di |) massi | franat<o>: {event: landslide}
  - valang(a|he) | slavin(a|e): {event: avalanche}
  - with: {event: flood}
    words:
      - alluvion(e|i) | inondazion(e|i) | allagament(o|i) | esondazion(e|i) | (esondat | straripat)<o> | esonda(no) | straripa(no) | bomba d'acqua | straripamento | piogge torrenziali | furia (dell'acqua | delle acque)
      - (allagat | inondat)<o> | forti piogge | piena: {weak: true}
  - with: {event: storm}
    words:
      - uragani | tifoni | cicloni: {topic: true, weak: true}
      - uragano | tifone | ciclone | tornado | tromb(a|e) d'aria | nubifragi(o) | downburst | violenta grandinata | (tempest | bufer)(a|e) (tropical(e|i) | di (neve | sabbia | vento)) | ondata di maltempo | violent(o|i) temporal(e|i)
      - tempest(a|e) | temporal(e|i) | maltempo | fulmine | grandin(e|ata) | raffiche di vento: {weak: true}
  - incendi(o) (boschiv(o|i) | forestal(e|i)): {event: wildfire}
  - siccità: {event: drought}
  - ondat(a|e) di (caldo | calore | freddo | gelo): {event: extreme_temperature}
  - ipotermia | assideramento | gelo | afa | (il | dal | di | del) (caldo | freddo) | caldo (record | torrido | estremo): {event: extreme_temperature, weak: true}

  - incendi | roghi: {event: fire, topic: true, weak: true}
  - incendio | rogo | (preso | prende) fuoco | in fiamme | andat<o> a fuoco | (domare | domato | spegnere | spento) le fiamme: {event: fire}
  - fiamme: {event: fire, weak: true}
  - esplosion(e|i) | deflagrazion(e|i) | (esplode | esplosa) (una | la) (palazzina | bombola | caldaia | fabbrica | villetta | casa | cisterna): {event: explosion}
  - esplos<o> | esplode | scoppio: {event: explosion, weak: true}
  - (sepolt | intrappolat | bloccat)<o> sotto le macerie: {event: structure_collapse}
  - croll(o|i) | crollat<o> | macerie: {event: structure_collapse, weak: true}
  - with: {event: industrial_accident}
    words:
      - (incident(e|i) | disastr(o|i)) (industrial(e|i) | nuclear(e|i) | minerari(o) | in miniera | sul lavoro) | infortuni(o) (mortale) sul lavoro | (mort(o|a|i) | muore | tragedia | incidente) (sul lavoro | in (un |) cantiere | in fabbrica) | mort(e|i) bianc(a|he) | minatori intrappolati | (esplosione | crollo) in (una) miniera
      - (fug(a|he) | perdit(a|e)) (radioattiv(a|e) | di (ammoniaca | cloro | sostanze tossiche)) | nube (tossica | radioattiva)
  - (crisi | emergenza) (dei) (profughi | rifugiati) | esodo di massa | sfollati interni: {event: displacement, topic: true, weak: true}
  - caresti(a|e) | crisi alimentare | malnutrizione acuta: {event: famine, topic: true, weak: true}
  - malnutrizione: {event: famine, weak: true}

  - (dinamica | cause | causa | luogo | momento) dell'incidente | incident(e|i) mortal(e|i) | (avuto | fatto) un incidente: {event: transport_accident}
  - incident(e|i) | collision(e|i) | schianto | relitto: {event: transport_accident, weak: true}
  - with: {event: road_accident}
    words:
      - incident(e|i) (stradal(e|i) | automobilistic(o|i) | d'auto) | tamponament(o|i) | scontro frontale | pirata della strada | ubriac(o|a) al volante
      - (investit | travolt | falciat)<o> da (un | un' | una) (auto | automobile | macchina | camion | tir | autobus | furgone | moto)
  - (incident(e|i) | disastro | scontro) ferroviari(o) | deragliament(o|i) | deragliat<o> | deraglia | (investit | travolt)<o> da un treno: {event: rail_accident}
  - (incident(e|i) | disastr(o|i) | sciagura) aere(o|i|a) | atterraggio (di emergenza | d'emergenza) : {event: air_crash}
  - scatol(a|e) ner(a|e): {event: air_crash, weak: true}
  - naufragi(o): {event: shipwreck}
  - naufragat<o> | affondat<o>: {event: shipwreck, weak: true}
  - calca | ressa | calpestat<o>: {event: stampede, weak: true}
  - nella (calca | ressa): {event: stampede}

  # Health
  - epidemie | pandemi(a|e): {event: outbreak, topic: true, weak: true}
  - epidemia | focolai(o) (di | epidemic(o|i)) | emergenza sanitaria | diffusione (del virus | della malattia | del contagio): {event: outbreak}
  - virus | quarantena | contagio: {event: outbreak, weak: true}
  - intossicazion(e|i) | avvelenament(o|i) | stat<o> avvelenat<o> | (cibo | latte | carne | funghi) (contaminat | velenos | avariat)<o> | intossicat<o>: {event: poisoning}
  - avvelenat<o> | overdose | monossido di carbonio: {event: poisoning, weak: true}
  - richiam(at<o> | a) (un | alcuni | diversi | due | tre) lott(o|i) | ritirat<o> (dal (mercato | commercio) | dagli scaffali) | (ritiro | richiamo) (dal mercato | del prodotto | dei prodotti | di (un lotto | lotti)): {event: product_recall}

  # Environment
  - inquinamento | rifiuti tossici | piogge acide: {event: pollution, topic: true, weak: true}
  - (sversament(o|i) | fuoriuscita | chiazza) di (gasolio | carburante | liquami | olio | sostanze tossiche) | marea nera | (sversament(o|i) | fuoriuscita | chiazza) di (petrolio | greggio | idrocarburi) | disastro ambientale | (acqu(a|e) | fiume | fald(a|e) | terren(o|i)) (inquinat | contaminat)<o> | alghe tossiche: {event: pollution}
  - (inquinat | contaminat)<o> | inquinanti | smog | contaminazione: {event: pollution, weak: true}
  - with: {event: resource_threat, topic: true, weak: true}
    words:
      - bracconaggio | deforestazione | specie invasiv(a|e) | estinzione di massa | (carenza | scarsità) d'acqua | disboscamento | desertificazione | pesca (illegale | eccessiva) | sbiancamento dei coralli | (crisi | emergenza) idrica
  - with: {event: resource_threat}
    words:
      - bracconieri | (perdita | distruzione) (di | dell' | del loro) habitat
      - specie (minacciat(a|e) | a rischio | in pericolo) | (in via | a rischio | a rischio di | in via di | in via d' | a rischio d') estinzione

DISEASE:
  - Aids | HIV | mpox | difterite | epatite | pertosse | West Nile | Escherichia coli | botulino | tubercolosi | peste suina | ebola | colera | morbillo | malaria | dengue | polio(mielite) | zika | SARS | covid(-19) | coronavirus | meningite | legionella
  - influenza (aviaria | suina | A) | aviaria | H5N1 | H1N1 | febbre gialla | salmonella | listeria | vaiolo | peste
SPREAD_WORD: [(ha | hanno) (già |) (ucciso | contagiato | infettato) | si diffonde | dilaga]
STRIKING_VERB: [(ha | hanno) (colpito | scosso | devastato | investito | flagellato) | colpisce | scuote | devasta | flagella]
STORM_KIND: [uragano | tifone | ciclone | tempesta (tropicale)]

NOT_EVENT:
  - (caccia | aerei | jet | un | i | dei | due) Tornado
  - una (valanga | tempesta) di (domande | lettere | ricorsi | insulti | richieste) | occhio del ciclone
  - (allarme | allerta | rischio) (di | per |) (tsunami | alluvion(e|i) | valang(a|he) | incendi(o) | fran(a|e)) | incidente (diplomatico | probatorio | di percorso) | fiamme gialle
  - inquinamento (delle prove | probatorio)
