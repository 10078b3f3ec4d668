EVENT_WORD:
  - with: {event: attack}
    words:
      - atentado | (los | estos | dos | tres) atentados | ataque (terrorista | armado | yihadista) | masacre | matanza | emboscada
      - asesinato | multihomicidio | asesin<past_ar> | asesinad<o>
      - (homicidio | feminicidio | femicidio)(s) | atentados | ataques (terroristas | armados | yihadistas) | asesinatos | masacres | matanzas | emboscadas: {weak: true, topic: true}
      - ataque(s) | atac<ar> | (atacante | agresor | sicario)(s | es |) | crimen | asalto(s) | sabotaje(s): {weak: true}
  - destruy(ó | eron) | demolieron | quem(ó | aron) | reivindic<ar> | atribuid<o>: {weak: true}  # no type, but a clause worth reading
  - with: {event: shooting}
    words:
      - tiroteos | balaceras: {weak: true, topic: true}
      - tiroteo | balacera | a (balazos | tiros) | (abri(ó | eron) | abre(n) | abierto) fuego | (acribill | bale | tirote | ametrall)<ar>
      - (impacto | herida)(s) de bala | de (un | varios) (balazo | disparo | tiro)(s) | disparos de arma de fuego
      - dispar<ar> | (disparo | balazo | pistolero)(s) | (tirador | francotirador)(es) | fuego cruzado: {weak: true}
  - (apuñal | acuchill)<ar> | <for_doing> apuñalar | apuñalamiento(s) | (puñalada | cuchillada | machetazo | navajazo)s | (recibir | asestar | asestó | de) una (puñalada | cuchillada) | ataque con (cuchillo | arma blanca): {event: stabbing}
  - with: {event: assault}
    words:
      - golpiza(s) | <for_doing> agredir | (fue | fueron | sido) agredid<o> | (brutalmente | salvajemente) golpead<o> | a golpes
      - agresi(ón | ones) | paliza(s) | agredi(ó | eron) | golpe<past_ar> | tortura(s) | tortur<past_ar> | torturad<o> | altercado: {weak: true}
  - magnicidio(s): {event: assassination}
  - decapitaci(ón | ones) | fusilamiento(s) | inyección letal | ejecuci(ón | ones) (sumaria | extrajudicial)(s | es |): {event: execution}
  - ejecuci(ón | ones) | (ahorcad | decapitad)<o>: {event: execution, weak: true}
  - with: {event: sexual_violence}
    words:
      - (agresión | agresiones | abuso | abusos | violencia | asalto | ataque) sexual(es): {weak: true, topic: true}
      - (abus<ar> | agredi(ó | eron | do | da)) sexualmente | <for_doing> violar a | (abusar | agredir) sexualmente | violación (grupal | en grupo) | violada(s)
      - violaci(ón | ones) | violador(es) | viol(ó | aron): {weak: true}
  - incendio(s) (provocado | intencionado | intencional)(s | es |) | prend(ió | ieron | e | en) fuego | incendi(aron | an) | pirómano(s): {event: arson}

  - with: {event: bombing}
    words:
      - (atentado | ataque)(s) con (bomba | explosivo)(s) | (coche | carro | camión | paquete | moto)(-| )bomba | atentado dinamitero
      - artefacto(s) explosivo(s) | mina(s) (antipersona(l | les |) | terrestre(s)) | pisó una mina | (explosión | estallido) de una (bomba | mina)
      - (deton | dinamit)<past_ar> | detonación | bombazo(s): {weak: true}
  - (atentado | ataque)(s) suicida(s) | atacante(s) suicida(s) | se inmol(ó | aron | a) | se hizo (estallar | explotar) | (cinturón | chaleco) (de) explosivo(s): {event: suicide_bombing}
  - (ataque | atentado) con granada(s) | granadazo(s): {event: grenade_attack}
  - terrorista(s) suicida(s) | kamikaze(s): {event: suicide_bombing, weak: true}
  - with: {event: air_attack}
    words:
      - (ataque | bombardeo | incursión | incursiones)(s) aére<o> | (ataque | bombardeo)(s) (con | de) dron(es) | (aviones | aviación | drones) (bombarde | atac)<ar>
      - aviones de (combate | guerra) | dron(es) | cazabombardero(s): {weak: true}
  - with: {event: shelling}
    words:
      - bombardeo(s) | (fuego | ataque | ataques | disparos) (de | con) (artillería | mortero(s) | cohetes | misiles)
      - bombarde<ar> | artillería: {weak: true}
  - with: {event: armed_clash}
    words:
      - (enfrentamiento | choque)(s) armado(s) | intercambio de (disparos | fuego) | (intensos | fuertes | duros) combates | (tiroteo | balacera) entre
      - enfrentamiento(s) | combates | escaramuza(s) | se enfrent(ó | aron | an) | repeli(ó | eron): {weak: true}
      - combate | batalla(s) | ofensiva: {weak: true, guess: true}
  - ataque(s) (químico(s) | con (gas | cloro | armas químicas)) | con (gas) (sarín | mostaza): {event: chemical_attack}
  - reconquist<past_ar> | (tom | recuper)<past_ar> el control: {event: territory_capture, weak: true}

  - with: {event: kidnapping}
    words:
      - secuestr(ó | aron | an) | secuestrador(es) | raptad<o> | toma de rehenes
      - secuestro(s) | rapto | desaparici(ón | ones) forzada(s): {weak: true, topic: true}
      - secuestrad<o> | reh(én | enes) | captores: {weak: true}
  - secuestro (de un | del) (avión | barco | buque | autobús) | (avión | barco | buque) secuestrado | piratas aéreos: {event: hijacking}
  - (liberación de | liber<past_ar> a) (los) rehenes | rehenes (fueron) liberados: {event: hostage_release}

  # Unrest
  - with: {event: protest}
    words:
      - protestas: {weak: true, topic: true}
      - protesta | protestas (masivas | multitudinarias | callejeras) | protest(aron | an | aban | ando | ar) | manifestantes | se manifest(aron | aban) | se manifiestan | (cacerolazo | plantón | sentada | piquete)(s)
      - huelga de hambre | manifestaci(ón | ones) (contra | en contra | a favor | multitudinaria(s) | pacífica(s) | convocada(s))
      - manifestaci(ón | ones) | marcha(s) | march(aron | an) | movilizaci(ón | ones) | vigilia | bloque(aron | an) (la | el) (carretera | vía | calle | avenida | tráfico): {weak: true}
  - huelgas: {event: strike, weak: true, topic: true}
  - huelga | paro(s) (nacional | general | laboral | cívico | de labores)(es | s |) | huelguistas: {event: strike}
  - with: {event: crackdown}
    words:
      - gas(es) lacrimógeno(s) | gas pimienta | carga(s) policial(es) | (dispers<ar> | dispersar | reprimi(ó | eron)) (a los manifestantes | la (protesta | manifestación | marcha))
      - represión | antidisturbios | dispers<past_ar>: {weak: true}
  - disturbios | mot(ín | ines) | (protestas | manifestaciones) violentas | quem(aron | a de) (neumáticos | llantas | contenedores): {event: riot}
  - barricada(s) | revuelta(s) | altercados | desmanes: {event: riot, weak: true}
  - linch<ar> | linchamiento(s) | (riña | pelea) (multitudinaria | campal) | (lanz | arroj)(aron | an) piedras: {event: mob_violence}
  - turba | riña(s) | trifulca(s): {event: mob_violence, weak: true}
  - saquearon | vandaliz(aron | ad<o>) | actos vandálicos: {event: looting}
  - saqueo(s) | vandalismo: {event: looting, weak: true, topic: true}
  - saquead<o>: {event: looting, weak: true}
  - golpe (de Estado | militar) | (intento de golpe | intentona golpista) | (militares | ejército) tom(a | an | ó | aron) el poder: {event: coup, case: any}
  - golpista(s) | derroc<past_ar>: {event: coup, weak: true}

NOT_EVENT:
  - ataque(s) (cardíaco | cardiaco | al corazón | isquémico | cerebral | de (pánico | ansiedad | nervios | risa | asma | tos) | informático | cibernético | verbal | personal)(s | es |)
  - atentado (contra | a) (la (democracia | humanidad | libertad | dignidad | salud | autoridad | inteligencia | Constitución) | los derechos | las (instituciones | libertades)) | (tasa | índice | unidad | brigada | fiscalía)(s) de (homicidio | secuestro | feminicidio)(s)
  - violaci(ón | ones) (<de> | <a>) (los | la | las |) (derechos | ley | leyes | normas | acuerdo | tratado | privacidad | soberanía | Constitución | reglas | datos)
  - bomba(s) (atómica | nuclear)(s | es |) | bomba de hidrógeno | bomba(s) de (agua | tiempo | relojería | gasolina | calor | oxígeno) | (control | ley | leyes) de armas | tren(es) bala | lanza(-| )cohetes | se dispar(a | an | ó | aron)
  - (en | la | puesta en) marcha (de la economía) | marcha atrás | batalla(s) (legal | judicial | política | electoral)(es | s |)
  - (rind(e | ió) | tom(a | ó)) protesta | (toma | nota | carta | canción | canciones | voto) de protesta | rapto de (locura | ira | celos | inspiración) | derecho (a la | de) huelga | ejecución (<de>) (presupuesto | proyecto | obras | plan)
  - (prueba | pruebas | ensayo | ensayos | programa | lanzamiento) de (misil | misiles) | misil(es) (balístico(s)) intercontinental(es) | (atac | agred)(ó | ado | ada | ido | ida | ió) verbalmente
  - (forma | formas | señal | signo | símbolo | grito | medio | modo) de protesta | (gobierno | cancillería | embajada) protest(a | ó)
  - (asesinato | linchamiento | secuestro | masacre | fusilamiento) (moral | mediático | social | de (la) (reputación | imagen | democracia | verdad | instituciones))
  - (dinamit | torpede)<ar> (el | la | los | las) (acuerdo | pacto | negociación | negociaciones | diálogo | proceso | consenso | coalición | partido | puentes)
  - bombardeo (de (noticias | información | mensajes | anuncios | preguntas | datos) | mediático | publicitario | informativo) | (tiro | disparo)(s) (a puerta | libre(s) | de esquina)

DEMAND_PHRASE: [para (exigir | protestar | denunciar | reclamar | pedir) | en (protesta | contra | apoyo | rechazo | defensa) | exigiendo]
FREED: [liber<ar> | liberación <de> | (dej | pus)(ó | aron | o | ieron) (libre(s) | en libertad)]
HOSTAGE_WORD: [reh(én | enes) | secuestrad<o> | cautiv<o>]
GATHERING_VERB: [se (concentr | congreg)(aron | an) | (bloque | march | cort)(aron | an)]
MARCHING_VERB: [(protest | march)(aron | an) | (se) manifestaron | se manifiestan | salieron a la(s) calle(s)]
