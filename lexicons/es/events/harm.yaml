HARM_VERB:
  - with: {slot: dead}
    words:
      - mat<active_ar> | matado | <for_doing> (matar | haber matado) | (confesó | admitió | reconoció) (matar | haber (matado | asesinado)) | (dio | dieron | dan) muerte | (quit | arrebat)<past_ar> la vida: {event: attack, guess: true}
      - (asesin | masacr | ultim)<past_ar> | asesin(a | aba | ando) | (asesinad | masacrad | ultimad)<participle> | <for_doing> asesinar: {event: attack}
      - priv<ar> de la vida | abat(e | en | ió | ieron) | (abatid | neutralizad)<participle> | dad<participle> de baja: {event: attack, guess: true}
      - ejecut<ar> | (decapit | descuartiz)<ar>: {event: attack}
      - fusil<past_ar> | (fusilad | ajusticiad)<participle>: {event: execution}
      - linch<ar>: {event: mob_violence}
      - acribill<ar>: {event: shooting}
      - degollad<participle> | degoll(ó | aron) | apuñalad<participle> (hasta la muerte | mortalmente): {event: stabbing}
      - estrangul<ar> | (golpead | torturad | apedread)<participle> hasta (la muerte | morir): {event: assault}
      - herid<participle> (de muerte | mortalmente) | mortalmente herid<participle> | (electrocutad | calcinad)<participle> | quemad<participle> viv<o>
      - muere(n) | muri(ó | eron | endo) | (ha | han | habrían) (muerto | fallecido) | fallece(n) | falleci(ó | eron) | perece(n) | pereci(ó | eron)
      - (pierde | pierden | perdió | perdieron | perdido) la vida | se ahog(a | an | ó | aron) | (resultó | resultaron | cae | caen) muert<o>
      - (cobr<ar> | seg<past_ar> | acab<past_ar> con) la(s) vida(s) <de> | (cuesta | costó | costado | costaron) la vida | (caus | provoc | ocasion)<past_ar> la muerte <a>
      - <found> (muert<o> | sin vida)
      - (acaba | acaban | siega) con la(s) vida(s) <de> | (quita | quitan | arrebata) la vida | (causa | provoca | ocasiona) la muerte <a> | (dio | dieron) de baja
      - se mat(a | an | ó | aron) | (resultan | cayó | cayeron | aparece | aparecen | apareció | aparecieron) muert<o> | (dej<ar>) (muert<o> | sin vida)
      - (recuper | rescat | extra)(a | an | ó | aron | ado | en | jeron) el (cuerpo | cadáver) (sin vida) <de>
      - with: {nominal: true}
        words:
          - (muerte | fallecimiento | deceso)(s) <de> | cadáver(es) <de> | restos mortales <de> | cuerpos <de> | cuerpo(s) (sin vida | calcinado(s)) <de> | <found> (el) cuerpo <de>
          - (asesinato | homicidio | feminicidio | masacre | matanza)(s) <de>: {event: attack}
          - (ejecución | decapitación | fusilamiento) <de>: {event: execution}
          - linchamiento <de>: {event: mob_violence}
  - with: {slot: injured}
    words:
      - hiere(n) | hiri(ó | eron | endo) | <for_doing> herir (a) | (heridas | lesiones) (leves | graves) <a> | herid<participle> | lesion<past_ar> | (lesionad | mutilad | lastimad | contusionad | policontundid)<participle>
      - hospitalizad<participle> | (atendi(ó | eron) | atendid<participle>) (por (heridas | quemaduras | inhalación de humo)): {weak: true}
      - herid<participle> (de bala | por arma de fuego | a balazos | a tiros): {event: shooting}
      - (bale | tirote)<ar> | alcanzad<participle> por (una bala | los disparos | un disparo) | atac<ar> a (balazos | tiros): {event: shooting, provisional: true}
      - (apuñal | acuchill)<ar>: {event: stabbing, provisional: true}
      - (agredid | apalead)<participle> | <for_doing> agredir a | agredi(ó | eron) a | tortur<past_ar> | torturad<participle>: {event: assault, provisional: true}
      - violad<participle> | viol(ó | aron) a: {event: sexual_violence, provisional: true}
      - (atropell | arroll)<ar>: {event: road_accident, provisional: true}
      - (embisti(ó | eron) | embiste | embestid<participle>): {event: road_accident, provisional: true, weak: true}
      - dispar(ó | aron | a | an) a: {event: shooting, provisional: true, weak: true}
  - with: {slot: kidnapped, event: kidnapping}
    words:
      - (secuestr | rapt)<ar> | plagiad<participle> | priv<active_ar> de (la | su) libertad | tomad<participle> (como | de) reh(én | enes)
      - (secuestro | rapto)(s) <de>: {nominal: true}
      - se llev(ó | aron | an) (por la | a la) fuerza | (plagi | priv)an (de (la | su) libertad)
      - (mantiene | mantienen | mantuvo | mantuvieron | tiene | tienen) (cautiv | secuestrad)<o> a
  - with: {slot: arrested, event: arrest}
    words:
      - detiene(n) | detuv(o | ieron) | (detenid | aprehendid)<participle> | (arrest | apres)<ar> | captur<past_ar> | capturad<participle> | aprehend(e | en | ió | ieron)
      - (detención | detenciones | arresto | arrestos | captura) <de>: {nominal: true}
      - (logr | consigui)(ó | aron | eron) (detener | capturar | arrestar) | aprehensión <de> | (captura | desarticula) a
  - desaparición <de>: {slot: missing, weak: true, nominal: true}
  - (desconoce | desconocen | ignora) el paradero <de> | (da | dan | dio | dieron) por desaparecid<o> | (denunci | report)(ó | aron | a | an) la desaparición <de>: {slot: missing}
  - desaparece(n) | desapareci(ó | eron): {slot: missing, weak: true}
  - liber<ar> | liberación <de> | (puest | dejad)<participle> en libertad | (dej<active_ar> | puso | pusieron) (en libertad | libre(s)): {slot: released}
  - rescat<ar> | (logr | consigui | pudi)(ó | aron | eron) (rescatar | salvar) | (salv | auxili)(ó | aron | an) a | (puest<participle> a salvo) | rescate <de> | <found> con vida: {slot: rescued}
  - evacu<ar> | evacúa(n) | (desplazad | desalojad)<participle> | (evacuación | desplazamiento) <de>: {slot: displaced, weak: true}
  - (ha | han) desplazado a | (oblig | forz)<ar> a (evacuar | desalojar) | (oblig | forz)<ar> (a la evacuación | al desalojo) <de>: {slot: displaced}
  - desaloj(a | an | ó | aron) a | desplaz(a | ó | ado) a | desalojo <de>: {slot: displaced, weak: true}
  - dej<ar> sin (hogar | techo | casa | vivienda): {slot: homeless}
  - (buscan | se busca | búsqueda de) (a): {slot: missing, weak: true, only_in: disaster}
  - (afect | infect | contagi)<past_ar> | enferm(ó | ado) a | dej<ar> sin (luz | electricidad | agua) | (afectad | infectad | contagiad)<participle>: {slot: affected}
  - intoxicad<participle> | se intoxica(n | ron) | intoxicación de: {slot: affected, event: poisoning}

HARMED:
  - with: {slot: dead}
    words:
      - muere | murió | fallece | falleció | perece | pereció | (pierde | perdió) la vida | se (ahogó | suicidó | quitó la vida) | no sobrevivió: {singular: true}
      - se (mató | mata | ahoga | suicida | quita la vida) | dejó de existir | (sucumbió | no resistió) (a) (las | sus) heridas | ingresó cadáver: {singular: true}
      - se (mataron | ahogan) | no sobrevivieron | sin signos vitales
      - mueren | murieron | murieran | fallecen | fallecieron | fallecieran | perecen | perecieron | (pierden | perdieron | perdido) (la vida | sus vidas)
      - muriera | falleciera | se (ahogaron | suicidaron) | (muert | fallecid | ahogad)<o> | perecido | sin vida
  - with: {slot: injured}
    words:
      - (sufr(ió | ieron | e | en | ido) | present(a | an | ó | aron | aba | aban) | con) (| graves | diversas | múltiples) (heridas | lesiones | quemaduras)
      - (sufr(ió | ieron | e | en | ido) | present(a | an | ó | aron) | con) (contusiones | fracturas | traumatismos | politraumatismos | golpes y contusiones)
      - (atendid | asistid)<o> (en el lugar |) por (inhalación | quemaduras | heridas | lesiones | contusiones | cortes) | malherid<o>
      - (precis | necesit | requiri | recibi)(ó | aron | eron | ado | do) (atención | asistencia) (médica | sanitaria | hospitalaria)
      - recibi(ó | eron) (un | una | dos | tres | cuatro | cinco | varios | varias) (disparo | balazo | tiro | impacto de bala | impactos de bala)(s): {event: shooting, provisional: true}
      - recibi(ó | eron) (una | dos | tres | varias) (puñalada | cuchillada)(s): {event: stabbing, provisional: true}
      - (internad | ingresad)<o> | en (la UCI | terapia intensiva | cuidados intensivos): {provisional: true, weak: true}
      - (está | están | se encuentra(n) | sigue(n) | continúa(n) | permanece(n)) (muy) grave(s): {provisional: true, weak: true}
      - (trasladad | ingresad | llevad)<o> (de urgencia) (a un | al | en un | en el | a) hospital(es): {provisional: true, weak: true}
      - en estado (grave | crítico): {provisional: true, weak: true}
  - (fue | fueron) privad<o> de (la | su) libertad: {slot: kidnapped, event: kidnapping}
  - desaparecid<o> | en paradero desconocido | sin (localizar | aparecer | ser localizad<o>) | no (| han sido | ha sido) localizad<o>: {slot: missing}
  - desapareci(ó | eron): {slot: missing, weak: true}
  - (qued(ó | aron | ado | an) | dej(ó | aron | ado)) sin (hogar | techo | casa | vivienda) | perdi(ó | eron | do) su(s) (casa | hogar | vivienda)(s | es): {slot: homeless}
  - (huyeron | huido | huyen) de sus (casas | hogares) | abandon(aron | ado) sus (casas | hogares | viviendas): {slot: displaced}
  - ((tuvieron | tenido) que | debieron) ser (evacuad | desalojad)<o>: {slot: displaced}
  - ((tuvieron | tenido) que | (obligad | forzad)<o> a) (huir | evacuar | (abandonar | dejar) sus (casas | hogares | viviendas)): {slot: displaced}
  - (dio | dieron | dado) positivo | enferm(ó | aron) | sin (electricidad | luz | suministro eléctrico) | damnificad<o>: {slot: affected}
  - se intoxic(ó | aron | an): {slot: affected, event: poisoning}
  - se (contagi | infect)(ó | aron) | contra(jo | jeron | ído) (el virus | la enfermedad): {slot: affected}
  - (qued(ó | aron) | está(n)) (bajo arresto | a disposición (judicial | del Ministerio Público)) | puest<o> a disposición (judicial | del Ministerio Público): {slot: arrested, event: arrest}
MURDER_VERB:
  - asesin(an | ó | aron): {slot: dead, event: attack}
  - acribill(an | ó | aron): {slot: dead, event: shooting}
KILL_VERB:
  - mat(an | aron): {slot: dead, event: attack, guess: true}
NOT_AN_OBJECT: [plen(o|a) | bordo | sangre | bala | tiro | golpe | punta | traición | mansalva | medianoche | mediodía | primera | última | causa | raíz | diario | distancia | cambio | sueldo | familia]
BODY_LEFT: [<found> | (dej | abandon | arroj | tir)(an | aron)]
TAKES_OBJECT:
  - (mat | asesin | ejecut | acribill | acuchill | apuñal | bale | atropell | arroll | secuestr | rapt | arrest | captur | rescat | liber)(a | an | ó | aron)
  - hiere(n) | hiri(ó | eron) | abate(n) | abati(ó | eron) | detiene(n) | detuv(o | ieron) | (ha | han) (detenido | matado | asesinado | rescatado)
FURTHER_HARM:
  - (heridas | lesiones) (leves | graves | de (gravedad | diversa consideración) |) (<a> | en): {slot: injured}
STILL_SUBJECT: [donde | pero | aunque]
MEANS_LEAD: [con]
ONLY_OF_PEOPLE:
  - (asesin | arrest | secuestr | acribill | apuñal | bale | linch)(a | an | ó | aron) | detienen | detuvieron | fallece(n) | falleci(ó | eron) | (perdió | perdieron) la vida
  - (asesinad | arrestad | secuestrad | acribillad | apuñalad | balead | hospitalizad | fallecid)<o> | result(ó | aron) (herid | lesionad | muert)<o>
NOT_A_VICTIM: [vez | veces | poco | par | total | tercio | parte | mitad | rato | momento | tarde | noche | madrugada | kilómetros | metros | cuadras | plan | proyecto(s) | obra(s) | ley | proceso | partido(s)]
AFTER_BEING: [(tras | al | (después | luego) de) (ser | haber sido | resultar)]
LEFT: [dej<active_ar> | dejado]
LEFT_STATE:
  - sin (hogar | techo | casa | vivienda): {slot: homeless}
  - sin (luz | electricidad | agua | suministro) | incomunicad<o>: {slot: affected}
FLED: [(huyeron | huido | huyen) (<de> | <a> | hacia)]
FINITE_HARM:
  - muere(n) | muri(ó | eron | era | eran) | fallece(n) | falleci(ó | eron | era | eran) | perece(n) | pereci(ó | eron) | pierde(n) | perdi(ó | eron)
  - sufri(ó | eron) | desapareci(ó | eron) | huyeron | tuvieron | recibi(ó | eron) | (precis | necesit | present)(ó | aron) | requiri(ó | eron)
DETAIN_VERB: [(retenid | capturad)<o> | retuv(o | ieron) (a) | retiene(n) (a)]
NOT_HARM:
  - muert<o> de (risa | miedo | hambre | sueño | vergüenza | cansancio) | (muere | mueren | murió) (de (risa | ganas | envidia) | por ver)
  - cuerpos (de (seguridad | bomberos | policía | emergencia | rescate | socorro | élite | ejército) | policia(les | cos) | armados | celestes)
  - (tiempo | punto | peso | ángulo | balón)(s) muerto(s) | (pena | amenaza | amenazas | peligro) de muerte | herid<o> en (su | el) orgullo | Día de (los) Muertos
  - (centro | centros | orden | órdenes) de (detención | arresto | captura) | causa(s) de muerte
  - se (detuvo | detiene | detuvieron | detienen) (en | ante | frente | junto | para) | (muerte | muertes) (cerebral | súbita | digna | natural | anunciada)
  - (puerta | puertas | borde | lecho | corredor) de (la) muerte | (mata | matan | mató | matar) (el tiempo | dos pájaros | al mensajero | el hambre)
  - (en | sobre) los cuerpos <de>
  - evacuad<o> (a un | al | en (ambulancia | helicóptero)) (hospital | centro)
  - (desaparecido | desapareció | desaparecieron) (de (escena | la (escena | vida | política | lista | circulación)) | del (mapa | mercado | panorama))
  - (está | están | estaba | estaban | sigue | siguen | permanece | permanecen) detenid<o>

ALONG_WITH: [junto (a | con) | así como]
FORCED: [(oblig | forz)<ar> (| a | al)]
FLEE_PHRASE: [a (huir | evacuar) | a (abandonar | dejar) sus (casas | hogares | viviendas)]
TAKEN: [tom<past_ar> | retuv(o | ieron) | mantiene(n)]
AS_HOSTAGE: [(como | de) reh(én | enes)]
MANNER:
  - a (bala | balazos | tiros | golpes | puñaladas | machetazos | cuchilladas | pedradas | quemarropa | sangre fría) | con arma (de fuego | blanca)
  - de (un | una | dos | tres | cuatro | cinco | varios | varias) (balazo | disparo | tiro | puñalada)(s) | por error | (de | con) (gravedad | bala)
  - (ahogad | calcinad | atropellad | electrocutad | asfixiad | aplastad)<o>

HARM_LINK:
  - fue | es | era | sería | será | fuera | resultó | resulta | quedó | queda | (tuvo | ha tenido) que ser | debió ser | está | estaba | sigue | continúa | permanece | apareció: {passive: true, singular: true}
  - with: {passive: true}
    words:
      - fueron | son | eran | serían | serán | fueran | sido | ser | siendo | resultaron | resultan | resultado | resultaran | quedaron | quedan | quedado
      - están | estaban | siguen | continúan | permanecen | aparecieron | (hallad | encontrad | localizad | declarad | reportad | dad)<o> (por | como |)
      - encuentra(n) | terminó | terminaron | acabó | acabaron
      - (tuvieron | tenido) que ser | debieron ser | (pudo | pudieron) ser | salió | salieron | llegó | llegaron | cayó | cayeron | yacía(n)
  - ha | había | habría | haya: {singular: true}
  - han | habían | habrían | hayan | haber | podría(n) | pudo | pudieron | se | '"' | « | »
  - with: {adverb: true}
    words:
      - no | nunca | también | ya | aún | todavía | luego | después | además | todos | todas | ambos | más | muy | más tarde | poco después | en total | al menos | por lo menos
      - (grave | leve | seria | brutal | salvaje | violenta | accidental | final | inmediata | trágica | presunta | supuesta | aparente | posterior)mente
      - (reciente | total | completa | parcial | oficial | cruel | instantánea)mente
