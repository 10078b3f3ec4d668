EVENT_WORD:
  - (desastre | catástrofe)(s) natural(es): {event: natural_disaster, weak: true}
  - terremoto | sismo | seísmo | movimiento(s) (telúrico | sísmico)(s): {event: earthquake}
  - terremotos | sismos | seísmos: {event: earthquake, weak: true, topic: true}
  - temblor(es) | réplicas | epicentro: {event: earthquake, weak: true}
  - (tsunami | maremoto)(s): {event: tsunami}
  - erupci(ón | ones) (volcánica(s) | del volcán) | (entró | entra) en erupción | hizo erupción | ceniza(s) volcánica(s) | flujo(s) piroclástico(s): {event: volcanic_eruption}
  - volc(án | anes) | erupci(ón | ones) | lava: {event: volcanic_eruption, weak: true}
  - (deslizamiento | corrimiento | desprendimiento | alud)(s | es |) de (tierra | lodo | barro | rocas)(s) | (deslave | huaico)(s): {event: landslide}
  - deslizamiento(s): {event: landslide, weak: true}
  - alud(es) | avalancha(s): {event: avalanche}
  - with: {event: flood}
    words:
      - inundaci(ón | ones) | riada(s) | (desbordamiento | desborde | crecida)(s) (de un | del | de los) (río | arroyo)(s) | río se desbord(ó | a) | se desbord(ó | a) (el | un) río
      - inund<ar> | desbordamiento(s) | se desbord(ó | aron) | crecida(s) | lluvias | aguacero(s) | tromba de agua | DANA | gota fría: {weak: true}
  - with: {event: storm}
    words:
      - huracanes | tifones | ciclones | tornados: {weak: true, topic: true}
      - huracán | tifón | ciclón | tornado | (tormenta | depresión)(s) tropical(es) | tormenta(s) (de (nieve | arena) | eléctrica(s)) | granizada(s) | vendaval(es)
      - tormenta(s) | temporal | borrasca(s) | rayo | fuertes vientos | nevada(s) | granizo | ventisca(s): {weak: true}
  - incendio(s) (forestal(es) | de (pastizales | vegetación)) | (calcin | arras | quem)<ar> (ya) (miles de | cientos de) hectáreas: {event: wildfire}
  - sequía: {event: drought, weak: true, topic: true}
  - (la | grave | fuerte | peor | intensa | prolongada | severa) sequía: {event: drought}
  - sequías: {event: drought, weak: true, topic: true, generic: true}
  - ola(s) de (calor | frío) | (calor | frío) extremo: {event: extreme_temperature}
  - golpe(s) de calor | hipotermia: {event: extreme_temperature, weak: true}

  - incendios: {event: fire, weak: true, topic: true}
  - incendio | se incendi(ó | a | aron) | (envuelt<o> | ardió) en llamas: {event: fire}
  - fuego | llamas | conflagración | ardi(ó | eron) | inhalación de humo: {event: fire, weak: true}
  - explosi(ón | ones) | deflagración: {event: explosion}
  - estallido | (explot | estall)(ó | aron | a): {event: explosion, weak: true}
  - derrumbe(s) | derrumbamiento | se derrumb(ó | aron) | (bajo | entre | de) los escombros: {event: structure_collapse, weak: true}
  - with: {event: industrial_accident}
    words:
      - accidente(s) (minero | laboral | industrial | nuclear | de trabajo)(s | es |) | (accidente | explosión | derrumbe) en una mina | mineros atrapados
      - (fuga | escape)(s) (de (gas | amoniaco | amoníaco | cloro) | radiactiv<o> | químic<o> | tóxic<o>)
  - crisis de (los) refugiados | éxodo masivo | desplazamiento(s) (forzado | masivo)(s) | desplazados internos: {event: displacement}
  - (la | una) hambruna | crisis alimentaria | escasez de alimentos | desnutrición aguda: {event: famine}
  - desnutrición | inanición | hambruna(s): {event: famine, weak: true}

  - (accidente | choque | siniestro)(s) | colisi(ón | ones) | (choc | colision)(ó | aron) | se estrell(ó | aron): {event: transport_accident, weak: true}
  - with: {event: road_accident}
    words:
      - (accidente | siniestro)(s) (de (tráfico | tránsito | carretera | circulación) | (vial | automovilístico | carretero | vehicular)(es | s |)) | (choque | colisión) (frontal | múltiple | en cadena) | volcadura | volcamiento | carambola vial
      - atropello(s) | vuelco | despiste | salida de (la) vía | (atropell | arroll)<ar> | volc(ó | aron): {weak: true}
  - accidente(s) ferroviario(s) | descarrilamiento(s): {event: rail_accident}
  - (accidente | siniestro | desastre | catástrofe | tragedia)(s) (aére<o> | de aviación) | avionazo: {event: air_crash}
  - caja(s) negra(s) | aterrizaje (de emergencia | forzoso): {event: air_crash, weak: true}
  - naufragio(s) | náufragos | zozobr(ó | aron): {event: shipwreck}
  - naufrag(ó | aron | a) | encall(ó | aron): {event: shipwreck, weak: true}
  - estampida(s) | avalancha humana: {event: stampede}

  # Health
  - brote | (una | esta) epidemia | epidemia <de> | (declar<ar> | declaración de) (la | una |) pandemia: {event: outbreak}
  - brotes | epidemias | pandemias: {event: outbreak, weak: true, topic: true, generic: true}
  - epidemia | pandemia | virus | contagio(s) | infecci(ón | ones) | cuarentena: {event: outbreak, weak: true}
  - intoxicaci(ón | ones) | envenenamiento(s): {event: poisoning, weak: true, topic: true}
  - intoxicación (masiva | alimentaria | por (monóxido | gas | alimentos)) | (alcohol | licor | alimentos | leche) (adulterad | contaminad)<o>: {event: poisoning}
  - (envenenad | intoxicad)<o> | sobredosis | monóxido de carbono: {event: poisoning, weak: true}
  - (retir<ar> | retirada | retiro) del mercado | llam<ar> a revisión: {event: product_recall}

  # Environment
  - with: {event: pollution}
    words:
      - contaminación | polución | lluvia ácida | (e)smog | residuos tóxicos: {weak: true, topic: true}
      - (derrame | vertido)(s) (de (petróleo | crudo | combustible) | tóxico(s)) | marea negra | (contingencia | emergencia) ambiental
      - contaminad<o> | contaminantes | (derrame | vertido)(s): {weak: true}
  - with: {event: resource_threat}
    words:
      - caza furtiva | cazadores furtivos | sobrepesca | (tala | pesca) ilegal | (peligro | vías | riesgo | borde) de (la) extinción
      - deforestación | desertificación | especie(s) amenazada(s): {weak: true, topic: true}
      - (escasez | crisis) (de | del) agua | (pérdida | destrucción) (de | del) hábitat

DISEASE:
  - ébola | cólera | sarampión | malaria | paludismo | dengue | polio | zika | chikungu(ñ|ny)a | SARS | MERS | covid(-19) | coronavirus | meningitis
  - (gripe | influenza) (aviar | porcina | A) | H5N1 | H1N1 | fiebre (amarilla | tifoidea) | salmonel(a | osis) | listeri(a | osis) | hantavirus | legionel(a | osis) | leptospirosis | difteria | tos ferina | hepatitis | tuberculosis | mpox | viruela (del mono)
SLIDING_MATTER: [nieve | hielo | tierra | lodo | barro | rocas | piedras | agua]
STORM_KIND: [huracán | tifón | ciclón | tormenta tropical | depresión tropical | borrasca]
RECALL_VERB: [retir<ar> | retirar | retirada | retiro | inmoviliz<ar>]
BATCH: [lote(s)]

HAPPENED: [(se) (produjo | produjeron | registró | registraron | desató | declaró | originó) | ocurri(ó | eron | do | da) | sucedió | tuvo lugar]
SUFFERED: [víctima(s) de | (afectad | damnificad | evacuad | desalojad)<o> por | sufri(ó | eron | do) | tras sufrir]
FIGURATIVE: [(polític | mediátic | financier | económic | demográfic | diplomátic | informativ)<o> | (electoral | emocional | social | bursátil)(es) | goleadora]
NOT_EVENT:
  - (una | la | un | el) (avalancha | alud | tsunami | explosión | epidemia | tormenta | huracán | estampida) de (críticas | votos | denuncias | mensajes | llamadas | alegría | júbilo | color | ideas | información | noticias | solicitudes | demandas | goles | gente | comentarios)
  - (alto el | alto al | cese al | cese del | cese el | arma de | armas de | prueba de | línea de) fuego | fuego(s) (artificiales | amigo) | tormenta perfecta | ojo del huracán
  - (alerta | aviso | temporada | período | periodo | época | zona)(s) de (tsunami | huracán | huracanes | inundaciones | tormenta | tornado | incendios) | Centro Nacional de Huracanes
  - por accidente | accidente(s) cerebrovascular(es) | brote(s) (verdes | psicótico | de violencia) | sequía de (goles | títulos) | (contra | anti) incendios
  - (es | fue | era | sería | supuso | supone | ha sido) (un | una) (auténtic(o|a) | verdader(o|a)) (terremoto | tsunami | huracán | bomba | avalancha | epidemia)
  - (terremoto | tsunami | sismo | incendio | tormenta | naufragio) (en | para | <de>) (el | la | los |) (Gobierno | partido | oposición | bolsa | mercados | coalición | gabinete | vestuario)
  - sequía (goleadora | de (ideas | victorias | triunfos | votos | crédito | inversiones)) | lluvia(s) de (críticas | millones | goles | ideas | estrellas)
