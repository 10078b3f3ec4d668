# Generated from word counts in news by tools/count_common_words.py --size 10000. Make changes in another file.
COMMON_WORD:
  - >-
    abajo | abanderado | abandonado | abandonados | abandonan | abandonar | abandonara | abandone | abandono |
    abandonó | abarca | abastecimiento | abasto | abejas | abierta | abiertamente | abiertas | abierto | abiertos |
    aboga | abogada | abogado | abogados | abogó | abonado | abonar | abono | aborda | abordar | abordaron | abordó
    | aborto | abortos | abran | abrazaron | abre | abren | abril | abrir | abrirse | abrirá | abrirán | abrió |
    abría | absoluta | absolutamente | absoluto | absolutos | absorbe | absorción | abstención | absurda | absurdo |
    abuela | abuelos | abundan | abundante | abundantemente | aburrido | abusadores | abuso | abusos | acaba |
    acababa | acabado | acaban | acabar | acabaron | acabe | acabó | académico | acaparamiento | acaricia | acarrear
    | acaso | accedan | accede | acceder | accediendo | accedieron | accesible | acceso | accesos | accidentado |
    accidente | accidentes | accionariado | acciones | accionista | accionistas | acción | acechan | aceites |
    acelerado | acelerar | acento | acepta | aceptaba | aceptable | aceptación | aceptado | aceptan | aceptar |
    aceptaran | acepte | acepten | aceptó | acera | acerca | acercamiento | acercar | acercarnos | acercaron |
    acercarse | acercó | achacó | acierto | aclara | aclarado | aclarando | aclarar | aclararon | aclaró | acogerse
    | acogida | acogido | acogiendo | acompaña | acompañaba | acompañaban | acompañada | acompañadas | acompañado |
    acompañados | acompañar | acompañará | aconseja | aconsejó | acontecimiento | acontecimientos | acordado |
    acordar | acordaron | acorde | acordó | acoso | acostumbra | acostumbrada | acostumbrado | acotó | acredita |
    acta | actitud | activa | activado | activamente | activar | activas | actividad | actividades | activista |
    activistas | activo | activos | activó | acto | actor | actores | actos | actriz | actuaciones | actuación |
    actuado | actual | actuales | actualidad | actualizaciones | actualización | actualizada | actualizado |
    actualmente | actuando | actuar | actuará | actuaría | actúa | actúan | actúe | actúen | acudan | acude |
    acudieron | acudir | acudirán | acudió | acuerdan | acuerdo | acuerdos | acumula | acumulación | acumulada |
    acumular | acumularse | acusa | acusaban | acusaciones | acusación | acusado | acusados | acusan | acusar |
    acusara | acusaron | acusó | acuáticas | acérrimo | adaptaciones | adaptación | adaptado | adaptados | adaptar |
    adaptarla | adaptarse | adecuada | adecuadamente | adecuado | adecuados | adecuarse | adelantado | adelantar |
    adelantarse | adelante | adelanto | adelantos | adelantó | además | adenovirus | adentro | adherirse | adhesión
    | adicional | adicionales | adiós | adjetivos | adjunto | administra | administraciones | administración |
    administradas | administrados | administrar | administrativa | administrativas | administrativos | administró |
    admisión | admite | admiten | admitido | admitidos | admitieron | admitió | adolescentes | adopción | adoptada |
    adoptadas | adoptan | adoptar | adopten | adoptó | adquiridas | adquirieron | adquirir | adquisición | aduanas |
    adulta | adultas | adulto | adultos | adversario | adversarios | adversas | adverso | adversos | advertencia |
    advertido | advertimos | advertir | advierte | advirtiendo | advirtieron | advirtió | aerolínea | aerolíneas |
    aeronave | aeropuerto | aeropuertos | aerosoles | afecciones | afección | afecta | afectaba | afectada |
    afectadas | afectado | afectados | afectan | afectando | afectar | afectará | afecte | afectó | afianza |
    aficionados | afición | afiliación | afiliados | afirma | afirmaciones | afirmación | afirmado | afirman |
    afirmando | afirmar | afirmaron | afirmó | aforo | afortunadamente | afortunado | africanos | afroestadounidense
    | afrontar | afín | agarrado | agencia | agencias | agenda | agente | agentes | agilizar | agitada | aglutinar |
    agnóstico | agonía | agosto | agotado | agotar | agradable | agradecido | agradecimiento | agrario | agredir |
    agrega | agregado | agregando | agregó | agresiones | agresiva | agresividad | agresivo | agresión | agresor |
    agresores | agricultores | agricultura | agrupa | agrupaciones | agrupación | agrupan | agrícolas | agua |
    aguanta | aguantar | aguas | aguda | agudo | agujero | ahondó | ahora | ahorrar | ahorro | ahorros | ahí | aire
    | aislada | aisladas | aislado | aislados | aislamiento | aislando | aislar | ajedrez | ajena | ajenas | ajeno |
    ajustado | ajustan | ajustar | ajuste | ajustes | al | ala | alarma | alarmante | alarmantes | alarmas | alas |
    albergan | albergar | albergue | alcalde | alcaldes | alcaldesa | alcaldía | alcaldías | alcance | alcancen |
    alcanza | alcanzado | alcanzan | alcanzando | alcanzar | alcanzaron | alcanzó | alcohol | alega | alegaciones |
    alegan | alegando | alegremente | alegría | alegó | alejada | alejado | alejarse | aleje | alemana | alemanes |
    alemán | alentado | alentar | alero | alerta | alertado | alertar | alertaron | alertó | algo | alguien | alguna
    | algunas | alguno | algunos | algún | aliado | aliados | alianza | alias | alienar | alientan | aliento |
    alimenta | alimentación | alimentada | alimentado | alimentaron | alimento | alimentos | alineaciones |
    alineación | aliviar | alivio | allanamientos | allá | allí | alma | almohada | almuerzo | alocución | aloja |
    alojar | alquiler | alrededor | alrededores | alta | altamente | altas | altavoz | altera | alteraciones |
    alteración | alterar | altercados | alternativa | alternativas | alto | altos | altura | alturas | altísimo |
    aludió | alumnos | alusión | alza | alzado | alzarse | alzas | alzó | alérgica | ama | amable | amantes |
    amarillo | amb | ambas | ambicioso | ambición | ambiental | ambientales | ambiente | ambientes | ambigua | ambos
    | ambulancia | amenaza | amenazada | amenazado | amenazados | amenazan | amenazas | amenazó | americana |
    americano | amigo | amigos | amistad | amnistía | amor | ampara | ampararse | amparo | amplia | ampliable |
    ampliación | ampliadas | ampliado | ampliamente | ampliando | ampliar | amplias | amplio | amplios | ampliándose
    | amplió | amplían | analgésicos | analista | analistas | analiza | analizado | analizados | analizar |
    analizaron | analmente | anatema | ancho | anciano | ancianos | and | andaluces | andaluz | andaluza | anfibios
    | anfitrión | angustia | anillo | anillos | animado | animal | animales | animar | animó | aniversario | anoche
    | anomalía | anomalías | anonimato | anotó | ansiedad | ante | antecedente | antecedentes | antemano | antenas |
    anterior | anteriores | anterioridad | anteriormente | antes | anti | antibiótico | antibióticos | anticipación
    | anticipadas | anticorrupción | anticovid | anticuerpos | antigua | antiguas | antiguo | antiguos |
    antiinflamatorio | antiterrorista | antiviral | antivirales | antropóloga | anual | anuales | anuencia | anular
    | anulara | anuló | anuncia | anunciaba | anunciada | anunciado | anuncian | anunciar | anunciaron | anunciará |
    anuncio | anuncios | anunció | análisis | análogo | anécdota | anécdotas | anónima | anónimo | anónimos |
    apagado | apagón | aparato | aparatos | aparcar | aparece | aparecen | aparecido | aparecieran | aparecieron |
    apareció | aparecía | aparecían | aparente | aparentemente | apariciones | aparición | apariencia | apartado |
    apartamentos | apartar | aparte | apelación | apellido | apellidos | apeló | apenas | aperitivo | apertura |
    apetece | apetitos | aplauso | aplausos | aplazamiento | aplazar | aplica | aplicaciones | aplicación | aplicada
    | aplicadas | aplicado | aplican | aplicar | aplicaron | aplicarse | aplicará | aplicó | aplique | aporta |
    aportación | aportando | aportar | aportó | apostilló | apostó | apoya | apoyaba | apoyada | apoyado | apoyan |
    apoyando | apoyar | apoyará | apoyen | apoyo | apoyos | apoyó | apreciaba | apreciar | apreció | aprehensión |
    aprende | aprender | aprendido | aprendiendo | apresuró | apretado | aprobación | aprobada | aprobadas |
    aprobado | aprobar | aprobaron | aprobó | apropiado | aprovechable | aprovechado | aprovechamiento | aprovechan
    | aprovechando | aprovechar | aprovechó | aproximadamente | aprueba | apruebe | aprueben | apto | apuesta |
    apunta | apuntaba | apuntado | apuntan | apuntando | apuntar | apuntaron | apunto | apuntó | aquel | aquella |
    aquellas | aquello | aquellos | aquí | aras | archipiélago | arcos | ardua | arena | argentinas | argentino |
    argentinos | argumenta | argumentaba | argumentan | argumentando | argumento | argumentos | argumentó |
    aritmética | arma | armada | armado | armario | armarios | armas | armonizar | arraigada | arranca | arranque |
    arrastra | arremetió | arrepentirse | arrestado | arresto | arriba | arribo | arribó | arriesgar | arrogante |
    arrojaba | arrojado | arrojar | arrojaron | arrolladora | arrolló | arroz | arsenal | arte | artefacto |
    articulación | articular | artificial | artificiales | artificialmente | artillería | artista | artistas |
    artritis | artículo | artículos | artífice | arzobispo | asalto | asaltó | asamblea | asambleas | ascendente |
    ascendido | ascendieron | ascenso | asciende | asegura | aseguraba | asegurada | asegurado | aseguradora |
    aseguradoras | aseguran | asegurando | asegurar | asegurarnos | aseguraron | asegurarse | aseguró | asentamiento
    | asentamientos | asesina | asesinadas | asesinado | asesinato | asesinatos | asesoramiento | asesoría |
    aseveración | aseveró | asfalto | asiduo | asiento | asignación | asignatura | asilo | asimismo | asintomáticas
    | asintomático | asintomáticos | asistencia | asistencial | asistente | asistentes | asistieron | asistir |
    asistió | asiática | asiático | asiáticos | asma | asocia | asociaciones | asociación | asociada | asociadas |
    asociado | asociados | asocian | asomo | asomó | aspecto | aspectos | aspiraciones | aspiración | aspirante |
    aspirantes | aspirina | asturiano | asuman | asume | asumen | asumido | asumidos | asumieron | asumir | asumirá
    | asumió | asunto | asuntos | asustada | así | ataca | atacaba | atacado | atacan | atacar | atacaron | atacó |
    ataque | ataquen | ataques | atenciones | atención | atender | atenderse | atendido | atendidos | atentado |
    atentados | atentamente | atentar | atento | atentos | aterrizaje | aterrizó | atiendan | atiende | atisbo |
    atleta | atletas | atletismo | atmósfera | atractiva | atractivo | atractivos | atrae | atraer | atrapados |
    atraso | atravesar | atraviesa | atraído | atreven | atrevieron | atribuciones | atribución | atribuibles |
    atribuida | atribuye | atribuyen | atribuyeron | atribuyó | atrás | atípicas | audiencia | audiencias | audio |
    auge | aula | aulas | aumenta | aumentada | aumentado | aumentan | aumentando | aumentar | aumentaron |
    aumentará | aumentaría | aumente | aumenten | aumento | aumentos | aumentó | aun | aunque | aureus | aurora |
    ausencia | ausente | auspiciada | australiana | australiano | australianos | austríaco | austríacos | auto |
    autobuses | autobús | autoconocimiento | autodeterminación | autoestima | autogobierno | automatizado |
    automedicarse | automoción | automática | automáticamente | automáticas | automático | automóvil | automóviles |
    autonomía | autonomías | autonómica | autonómicas | autonómico | autonómicos | autopista | autor | autora |
    autores | autoridad | autoridades | autoriza | autorizaciones | autorización | autorizada | autorizar |
    autorizara | autoría | autos | auténtica | auténtico | auténticos | autónoma | autónomas | autónomo | autónomos
    | auxilio | aval | avalado | avalan | avales | avance | avances | avanza | avanzada | avanzadas | avanzados |
    avanzando | avanzar | avanzó | avenida | aventura | aves | aviones | avioneta | avisa | avisaban | aviso |
    avispados | avistado | avisó | avión | ayer | ayuda | ayudado | ayudan | ayudar | ayudarlas | ayudarle |
    ayudarnos | ayudaron | ayudará | ayudas | ayude | ayuden | ayudó | ayuntamiento | ayuntamientos | azar |
    azitromicina | azucaradas | azul | azulgrana | azúcar | aérea | aéreas | aéreo | aéreos | añade | añaden |
    añadido | añadiendo | añadieron | añadir | añadió | añeja | año | años | aún | bacteria | bacteriana |
    bacteriano | bacterias | bailar | bailaron | baja | bajada | bajado | bajan | bajar | bajaron | bajas | bajo |
    bajos | bajó | balance | baloncesto | balonmano | balón | banca | bancada | bancaria | bancarias | bancario |
    bancarios | banco | bancos | banda | bandas | bandera | banquero | banquillo | bar | barata | barato | baratos |
    barco | barcos | baremo | bares | barra | barredoras | barrera | barreras | barricadas | barriles | barrio |
    barrios | barón | basa | basada | basadas | basado | basan | base | bases | basta | bastante | bastó | basura |
    basó | batalla | batallas | bate | batería | baterías | batir | bautizado | bañarse | bañistas | baño | beber |
    bebida | bebidas | bebé | bebés | belenes | bella | belleza | beneficencia | beneficia | beneficiados |
    benefician | beneficiarios | beneficiarse | beneficio | beneficios | benefició | beneplácito | besos | bestia |
    bicampeón | bien | bienes | bienestar | bilateral | billetes | billones | binomio | biodiversidad | biología |
    biológica | biológico | biológicos | bioseguridad | bis | bisexuales | biólogos | blanca | blancas | blanco |
    blancos | blanda | blaugrana | blog | blogs | bloque | bloquearon | bloqueo | bloques | boca | boda | bodegas |
    bola | boleros | boleta | boletines | boletín | boliviano | bolsa | bolsas | bolsillo | bomba | bombas |
    bomberos | bonificaciones | bonita | bonitas | bonito | bonos | borde | bordo | borrador | borró | bosque |
    botella | botón | boxeador | boxing | brasileña | brasileñas | brasileño | brasileños | brazo | brazos | brecha
    | brechas | breve | brevemente | brillante | brillantes | brillantez | brinda | brindan | brindar | británica |
    británicas | británico | británicos | broma | bronca | broncas | bronce | brote | brotes | brusco | brutal |
    brutalidad | bruto | brutos | brújula | bucal | bucales | buen | buena | buenas | bueno | buenos | bulo | bulos
    | bulto | burocracia | burocráticas | burocráticos | bursátiles | busca | buscaba | buscaban | buscado | buscan
    | buscando | buscar | buscara | buscará | buscó | by | básica | básicamente | básicas | básico | básicos |
    béisbol | búsqueda | búsquedas | caballo | caballos | cabe | cabello | cabeza | cabezas | cabezazo | cabida |
    cabina | cable | cabo | cabreado | cada | cadena | cadenas | cadencia | cadáver | cadáveres | cae | caen | caer
    | café | caiga | caja | cajas | cajón | cal | calamidades | calcula | calculan | calcular | calculó | caldo |
    caldos | calendario | calendarios | calentar | calibre | calidad | caliente | califica | calificaba | calificado
    | calificó | callado | calle | callejera | calles | calma | calmar | calor | calumnias | cama | camas | cambia |
    cambiado | cambian | cambiando | cambiar | cambiaron | cambiará | cambien | cambio | cambios | cambió | camina |
    caminar | camino | camiones | camión | campaña | campañas | campeona | campeonato | campeonatos | campeones |
    campesinos | campeón | campo | campos | camuflaje | canadiense | canal | canales | canaria | canario | canasta |
    canastas | cancelaciones | cancelación | cancelar | canceroso | cancha | canciller | canciones | canción |
    candidata | candidatas | candidato | candidatos | candidatura | cansancio | canta | cantante | cantantes |
    cantera | cantidad | cantidades | canto | caníbal | caos | capa | capaces | capacidad | capacidades |
    capacitación | capas | capaz | capital | capitales | capitaneada | capitán | captación | captar | captura |
    capturado | capturados | capturar | capturó | capítulo | capítulos | cara | caracteriza | característica |
    características | carajo | caras | carbono | carburante | cardiaco | cardiacos | cardiovasculares | carece |
    carecen | carecer | carencia | carente | carga | cargado | cargamento | cargamentos | cargar | cargarse | cargo
    | cargos | cargó | caridad | carisma | cariño | carne | carpeta | carrera | carreras | carretera | carreteras |
    carril | carta | cartas | cartel | carteles | cartera | carácter | casa | casada | casado | casados | casarse |
    casas | casco | cascos | caseras | casero | caseros | casi | caso | casos | castellano | castigada | castigado |
    castigo | castrenses | casualidad | catalana | catalanas | catalanes | catalán | catastrófica | categoría |
    categorías | catástrofe | católica | católico | católicos | caucus | caudal | causa | causada | causadas |
    causado | causan | causando | causante | causantes | causar | causaron | causas | causó | cautela | cavidad |
    cayendo | cayó | cazar | caída | caído | caótica | cebra | cebras | cediera | cedió | cejas | celebra |
    celebraba | celebraban | celebraciones | celebración | celebrada | celebradas | celebrado | celebrados |
    celebran | celebrando | celebrar | celebraran | celebraron | celebrarse | celebrará | celebrarán | celebren |
    celebró | celos | celular | celulares | cementerio | cenas | cenizas | censados | censo | censura | censurar |
    centavos | centenar | centenares | centra | centrada | centradas | centrado | central | centrales | centraron |
    centrarse | centro | centroamericanos | centrocampista | centros | centímetros | cepa | cepas | ceramista |
    cerca | cercana | cercano | cercanos | cerco | cerebral | cerebro | ceremonia | ceremonias | cero | cerraban |
    cerrada | cerradas | cerrado | cerrados | cerramos | cerrar | cerraran | cerraron | cerró | certamen | certeza |
    certificado | certificados | certificaron | cerveza | chantaje | chaqueta | charla | charlas | checo | chequeo |
    chicas | chicos | chileno | chinas | chino | chinos | chip | chips | chispa | choque | chulesca | cicatrices |
    ciclismo | ciclista | ciclistas | ciclo | ciega | ciego | cielo | cien | ciencia | ciento | cientos | científica
    | científicamente | científicas | científico | científicos | cierra | cierre | cierres | cierta | ciertamente |
    ciertas | cierto | ciertos | cifra | cifras | cinco | cincuenta | cine | cinta | cintura | circuito | circuitos
    | circula | circulaba | circulaban | circulación | circulan | circulando | circular | circuló | circunstancia |
    circunstancias | cirugía | cirugías | cirujano | cirujanos | cisjordana | cita | citada | citado | citados |
    citan | citando | citas | citoquinas | citó | ciudad | ciudadana | ciudadanas | ciudadano | ciudadanos |
    ciudadanía | ciudades | civil | civiles | civilización | civilizada | civilizado | ciénaga | clara | claramente
    | claras | claridad | claro | clase | clases | clasificación | clasificada | clasificarse | clasificó | clausura
    | clavarle | clave | claves | clavo | cliente | clientes | clima | climas | climática | climáticas | climático |
    climáticos | cloro | cloroquina | cloruro | club | clubes | clubs | clásica | clásico | clásicos | cláusula |
    clínica | clínicas | clínico | clínicos | co | coagulación | coaliciones | coalición | coautora | cobrado |
    cobran | cobrar | cobrarían | cobre | cobro | cobró | cocaína | coche | coches | cocina | cocinas | codo |
    coexistencia | cogió | cohesión | cohorte | coincide | coinciden | coincidencia | coincidiendo | coincidieron |
    coincidió | colabora | colaboración | colaborador | colaboradores | colaborar | colaboraron | colaboró |
    colapsado | colapso | colchones | colección | colectiva | colectivamente | colectivo | colectivos | colegas |
    colegiado | colegio | colegios | colesterol | colista | collar | coloca | colocación | colocadas | colocado |
    colocados | colocan | colocar | colocaron | colocó | colofón | colombiana | colombianas | colombiano |
    colombianos | colonia | colonial | colonos | color | coloración | colores | columna | coló | coma | comandante |
    comando | combate | combatir | combatió | combinación | combinado | combustible | combustibles | come | comen |
    comenta | comentar | comentario | comentarios | comentaron | comentó | comenzaba | comenzado | comenzar |
    comenzaron | comenzará | comenzarán | comenzó | comer | comercial | comerciales | comercialización |
    comercializar | comercializará | comerciantes | comercio | comercios | cometer | cometidas | cometido |
    cometidos | cometiendo | cometieron | cometió | comicios | comida | comience | comiencen | comiendo | comienza |
    comienzan | comienzo | comienzos | comisario | comisaría | comisión | comité | comió | como | compacto |
    compactos | compaginar | comparable | comparaciones | comparación | comparadas | comparado | comparan | comparar
    | compararon | comparecencia | comparecieron | compareció | comparte | comparten | compartida | compartido |
    compartieron | compartir | compartió | comparó | compatibilizar | compatible | compatibles | compatriota |
    compañera | compañeras | compañero | compañeros | compañía | compañías | compensa | compensación | compensados |
    competencia | competencias | competente | competiciones | competición | competidor | competidores | competir |
    competitividad | competitivo | compiten | compleja | complejas | complejidad | complejo | complejos |
    complementarias | complementario | completa | completamente | completar | completas | completo | complicaciones
    | complicación | complicado | complicidad | complicó | compone | componente | componentes | comportamiento |
    composición | compositor | compra | comprado | comprador | compramos | comprar | compras | comprende |
    comprender | comprendido | comprensible | comprensión | comprobado | comprobar | comprobaron | comprobó |
    comprometen | comprometer | comprometida | comprometido | comprometidos | comprometió | compromiso | compromisos
    | compró | compuesta | compuesto | compuestos | computación | computadoras | comunes | comunicaciones |
    comunicación | comunicado | comunicadores | comunicados | comunicar | comunicó | comunidad | comunidades |
    comunismo | comunista | comunistas | comunitaria | comunitarias | comunitario | comunitarios | común |
    comúnmente | con | conceda | concede | conceden | conceder | concedería | concedida | concedido | concedieron |
    concedió | concejal | concejala | concejales | concentra | concentraciones | concentración | concentrados |
    concentrando | concentrarse | concepción | concepto | conceptos
  - >-
    concesionaria | concesiones | concesión | conciencia | concienciación | concierto | conciertos | concluir |
    conclusiones | conclusión | concluya | concluye | concluyen | concluyentes | concluyera | concluyó | concreta |
    concretamente | concretas | concreto | concretos | concretó | concurrencia | concurrentes | concurso | condado |
    condados | condena | condenada | condenado | condenados | condenar | condicionan | condicionantes | condiciones
    | condición | conduce | conducir | conducirá | conducta | conductas | conductividad | conducto | conductor |
    conductores | conectado | conectados | conectan | conectar | conectaran | conectarse | conexiones | conexión |
    confección | conferencia | conferencias | confesor | confesó | confianza | confiar | confidencial | confiesa |
    confinada | confinamiento | confinamientos | confirma | confirmación | confirmada | confirmado | confirmados |
    confirmar | confirmara | confirmaron | confirmó | confió | conflagración | conflictivas | conflicto | conflictos
    | conformada | conformadas | conformado | conforman | conforme | conformidad | confrontación | confunde |
    confundir | confundirse | confusión | confía | congeladas | congeladores | conglomerados | congresistas |
    congresos | conjunta | conjunto | conlleva | conmigo | connivencia | conoce | conocemos | conocen | conocer |
    conocerse | conocida | conocidas | conocido | conocidos | conocieron | conocimiento | conocimientos | conoció |
    conocía | conocíamos | conocían | conozca | conozco | conquista | conquistado | conquistar | conquistas |
    conquistó | conscientes | consecuencia | consecuencias | consecutiva | consecutivas | consecutivo | consecutivos
    | conseguidas | conseguido | conseguir | conseguirlo | conseguirá | consejera | consejero | consejeros |
    consejos | conseller | consenso | consentimiento | conserva | conservación | conservador | conservadora |
    conservadoras | conservadores | conservan | conservar | considera | consideraba | consideraban | considerable |
    considerablemente | consideración | considerada | considerado | considerados | consideramos | consideran |
    considerando | considerar | considerarse | considere | consideren | consideró | consignas | consigo | consigue |
    consiguen | consiguiente | consiguieron | consiguió | consiste | consistencia | consistentes | consistorio |
    consistía | consolidación | consolidada | consolidar | conspiración | conspirativas | consta | constancia |
    constante | constantemente | constantes | constata | constataron | constitucional | constitucionales |
    constitucionalidad | constitucionalmente | constituye | constituyen | constituyó | construcción | constructor |
    construida | construido | construir | consulta | consultados | consultar | consultas | consultor | consultora |
    consumada | consume | consumen | consumidores | consumiendo | consumimos | consumir | consumirse | consumió |
    consumo | consumí | contaba | contabiliza | contable | contactado | contactar | contacto | contactos | contado |
    contados | contagiada | contagiadas | contagiado | contagiados | contagian | contagiar | contagiarse | contagie
    | contagien | contagio | contagios | contagiosa | contagioso | contagió | contaminación | contaminada |
    contaminado | contaminantes | contamos | contando | contar | contaron | contará | contempla | contemplada |
    contemplan | contemporánea | contemporáneos | contención | contenedor | contenedores | contener | contengan |
    contenida | contenido | contenidos | contento | conteo | contestar | contexto | contienda | contiene | contienen
    | continental | continente | continentes | continua | continuación | continuar | continuaron | continuará |
    continuarán | continuas | continuidad | continuo | continuó | continúa | continúan | contra | contradice |
    contraer | contragolpe | contraindicado | contrajeron | contrajo | contraria | contrario | contrarrestar |
    contrasta | contrastar | contraste | contrataciones | contratación | contratado | contratados | contratan |
    contratar | contrato | contratos | contraído | contribución | contribuido | contribuir | contributivas |
    contribuya | contribuye | contribuyente | contribuyentes | contribuyó | contrincante | control | controla |
    controlada | controlado | controlados | controlan | controlando | controlar | controlarse | controles |
    controversia | controvertido | contundente | contuvo | contó | convaleciente | convencer | convencido |
    convencimiento | convencional | convención | conveniente | convenio | convergencia | convergentes |
    conversaciones | conversación | convertido | convertir | convertirlo | convertirse | convertirá | convicción |
    conviene | convierta | conviertan | convierte | convincente | convirtiendo | convirtieron | convirtiéndose |
    convirtió | convivencia | convocada | convocados | convocar | convocatoria | convocó | cooperación | cooperativa
    | cooperativas | coordinación | coordinador | coordinadora | coordinar | copas | copia | copias | corazones |
    corazón | corderos | coro | coronavirus | coronel | coroneles | corporaciones | corre | corrección | correcta |
    correctamente | correcto | corredores | corren | correo | correos | correr | corresponde | corresponden |
    correspondido | correspondiente | correspondientes | correspondió | correspondía | corresponsal | corresponsales
    | correísmo | corriendo | corrieron | corroborado | corroboran | corrupción | corrupta | corruptas | corrupto |
    corruptos | corrían | corsos | corta | cortada | cortar | cortaron | corte | cortes | corto | cortés | cosa |
    cosas | cosecha | costa | costado | costaron | costas | coste | costes | costo | costos | costoso | costumbre |
    costumbres | costó | coticen | cotidiana | cotidiano | cotización | cotizadas | cotizan | covid | coyuntura |
    crea | creación | creada | creadas | creado | crean | creando | crear | crearon | creativo | crecer | creces |
    crecido | creciendo | creciente | crecieron | crecimiento | creció | credibilidad | credo | cree | creemos |
    creen | creencias | creer | crees | creo | crezca | creí | creía | creíamos | creído | creó | crianza | criar |
    crimen | criminal | criminales | criminalidad | criptoactivos | criptomonedas | crisis | crispación | cristal |
    cristales | cristiana | cristianos | criterio | criterios | critica | criticado | critican | criticando |
    criticar | criticas | criticó | croata | crono | cruce | cruces | crucial | cruciales | cruda | crudo | cruenta
    | cruzada | cruzado | cruzar | cráneo | crédito | créditos | crímenes | crítica | críticas | crítico | críticos
    | crónica | crónicas | cuadrados | cuadrilátero | cuadro | cuadros | cual | cuales | cualquier | cualquiera |
    cuando | cuantas | cuanto | cuantos | cuantía | cuarenta | cuarentena | cuarentenas | cuarta | cuarto | cuartos
    | cuatro | cubana | cubano | cubierta | cubiertas | cubierto | cubiertos | cubre | cubrebocas | cubren |
    cubriendo | cubrir | cubría | cuelan | cuello | cuenta | cuentan | cuentas | cuento | cuentos | cuerda | cuernos
    | cuerpo | cuerpos | cuesta | cuestan | cuestas | cuestiona | cuestionable | cuestionado | cuestionar |
    cuestionaron | cuestiones | cuestionó | cuestión | cueva | cuidado | cuidados | cuidadosa | cuidadosamente |
    cuidar | culpa | culpable | culpables | culpar | culpó | cultivo | cultivos | culto | cultura | cultural |
    culturales | culturas | cumbre | cumbres | cumpla | cumplan | cumple | cumpleaños | cumplen | cumplido |
    cumplidos | cumpliendo | cumplieron | cumplimiento | cumplir | cumplirse | cumplió | cuota | cuotas | cura |
    curar | cure | curiosamente | curiosidad | curioso | curso | curva | curvas | custodia | cuya | cuyas | cuyo |
    cuyos | cuál | cuáles | cuán | cuándo | cuántas | cuánto | cuántos | cálculo | cálculos | cámaras | cáncer |
    cárcel | cárteles | cédula | cédulas | célula | células | círculos | código | cómo | cómoda | cúpula | da | daba
    | daban | dada | dadas | dado | dados | damos | dan | dando | danés | dar | darle | darnos | darse | dará |
    daría | dato | datos | dañados | dañar | dañina | dañino | dañinos | daño | daños | de | deambular | deba |
    debajo | deban | debate | debates | debe | debemos | deben | deberse | deberá | deberán | debería | deberíamos |
    deberían | debido | debilidad | debilitada | debilitado | debilitar | debió | debo | debut | debutó | debía |
    debían | decadente | decano | decenas | decepcionante | decepción | decida | decidan | decide | deciden |
    decidido | decidieron | decidir | decidió | decimos | decimotercera | decir | decirle | decirles | decirlo |
    decisiones | decisiva | decisivo | decisivos | decisión | declara | declaraban | declaraciones | declaración |
    declarado | declarar | declararon | declaró | declinó | decoraciones | decorado | decrepitud | decreto |
    decretos | decrépito | decía | decían | dedica | dedicada | dedicadas | dedicado | dedican | dedicar | dedicaron
    | dedicarse | dedicó | dediquen | dedo | dedos | defecto | defender | defenderse | defenderá | defendido |
    defendiendo | defendió | defendía | defensa | defensas | defensora | defensores | deficiencias | deficiente |
    defiende | defienden | define | definen | definición | definidos | definir | definirse | definitiva |
    definitivamente | definitivas | definitivo | definitivos | definió | defunción | degrada | deja | dejaba |
    dejado | dejamos | dejan | dejando | dejar | dejaron | dejarse | dejarán | deje | dejen | dejó | del | delante |
    delantero | delanteros | delegaciones | delegación | delegada | delegado | delegados | delfines | delfín |
    delgado | delicada | delicadas | delicado | delictivos | delincuencia | delincuentes | delito | delitos |
    demanda | demandado | demandante | demandas | demasiada | demasiado | democracia | democratización | democrática
    | democráticas | democrático | democráticos | demografía | demográfico | demora | demorar | demos | demostración
    | demostrada | demostrado | demostrando | demostrar | demostraron | demostró | demuestra | demuestran | demás |
    demócrata | demócratas | den | denominada | denominado | denominados | denominan | densidad | dentales |
    dentista | dentro | denuncia | denunciado | denuncian | denunciando | denunciaron | denuncias | denunció |
    departamento | departamentos | depende | dependen | dependencia | dependencias | depender | dependerá |
    dependiendo | dependiente | dependientes | deportación | deportados | deporte | deportes | deportista |
    deportistas | deportiva | deportividad | deportivo | deportivos | depreciación | depresivos | depresión |
    depósitos | der | derecha | derechas | derechista | derecho | derechos | deriva | derivadas | derivados |
    derogación | derrame | derrocar | derroche | derrota | derrotado | derrotar | derrotas | desacreditar |
    desacuerdo | desafío | desafíos | desagradable | desaparece | desaparecen | desaparecer | desaparecidas |
    desaparecido | desaparecieron | desapareció | desaparición | desapercibidas | desarrolla | desarrollada |
    desarrolladas | desarrollado | desarrollados | desarrollan | desarrollando | desarrollar | desarrollaron |
    desarrollarán | desarrolle | desarrollo | desarrolló | desastre | desastres | desastroso | desatado | desató |
    desayuno | desazón | desbancar | desbloquear | descalabro | descansados | descansar | descansillo | descanso |
    descarta | descartado | descartan | descartar | descartó | descendido | descendió | descenso | descensos |
    desciende | desconcierto | desconfianza | desconoce | desconocen | desconocida | desconocidas | desconocido |
    desconocimiento | desconozco | descontados | descontento | descontentos | describe | describen | describió |
    descubierto | descubiertos | descubre | descubrieron | descubrimiento | descubrir | descubrirse | descubrió |
    descubrí | descuido | desde | desea | deseables | deseado | deseados | desean | deseando | deseen | desembarcos
    | desembocó | desembolso | desempleados | desempleo | desencadenado | desencadenó | desencuentro | deseo |
    deseos | deseoso | desequilibrio | deserción | desesperación | desesperada | desesperados | desesperanza |
    desestabilizar | deseó | desfiles | desgastante | desgracia | desgraciadamente | designación | designado |
    designe | desigual | desigualdad | desinfección | desinfectar | desinformación | desinteresadamente |
    desmantelamiento | desmentido | desmentidos | desmentir | desmintió | desnudo | desolador | desorientación |
    despacho | despachos | despedir | despegue | despenalización | desperdicios | despertado | despertar | despertó
    | despidiéndonos | despido | despierta | despilfarro | desplace | desplazamiento | desplazamientos | desplazando
    | desplazó | desplegados | desplegar | despliegue | desplomó | desprecia | desprende | después | destaca |
    destacadas | destacado | destacados | destacan | destacar | destacaron | destacó | destapó | destinada |
    destinadas | destinado | destinará | destinarán | destino | destinos | destitución | destituido | destituir |
    destrozar | destrozos | destrozó | destrucción | destruido | destruir | destruye | desvelado | desvelar |
    desveló | desventaja | desviar | desvirtuar | detalla | detallan | detallaron | detalle | detalles | detalló |
    detección | detectado | detectados | detectan | detectar | detectaron | detectó | detenciones | detención |
    detener | detenida | detenidamente | detenidas | detenido | detenidos | deteriorado | deteriorarse | deterioro |
    determinación | determinada | determinadas | determinado | determinados | determinan | determinante |
    determinantes | determinar | determine | determinó | detiene | detractores | detrimento | detrás | detuvo |
    deuda | deudas | devastado | devastadoras | devolución | devolver | devolvieron | di | diabetes | diabéticos |
    diagnósticas | diagnóstico | diagnósticos | diagrama | dialogar | diaria | diariamente | diario | diarios |
    dibuja | dibujos | dice | dicen | dicha | dichas | dicho | dichos | diciembre | diciendo | dictada | dictador |
    dictadura | dictamen | dientes | diera | dieron | dieta | diez | difamar | diferencia | diferenciar |
    diferencias | diferente | diferentes | dificulta | dificultad | dificultades | difundida | difundidas |
    difundido | difundidos | difundiendo | difundir | difundió | difusión | difícil | difíciles | difícilmente |
    diga | digan | digital | digitales | digitalización | digna | dignidad | digo | dije | dijeron | dijimos | dijo
    | dilatación | diluido | diluir | dimensiones | dimensión | dimisión | dimite | dimitió | dimos | dinero |
    dinosaurios | dinámica | dinámicas | dio | diplomática | diplomáticas | diplomático | diplomáticos | diputada |
    diputado | diputados | direcciones | dirección | directa | directamente | directas | directiva | directivas |
    directivo | directivos | directo | director | directora | directores | directos | directrices | dirige | dirigen
    | dirigente | dirigentes | dirigida | dirigidas | dirigido | dirigidos | dirigieron | dirigir | dirigirnos |
    dirigirse | dirigirá | dirigió | dirigía | dirigían | diría | discapacidad | discapacitado | discapacitados |
    disciplina | disco | discos | discoteca | discreción | discrepancias | discreta | discriminación |
    discriminatorio | disculpa | disculpas | disculpó | discurso | discursos | discusiones | discusión | discutir |
    diseñadas | diseñado | diseñador | diseñar | diseño | diseñó | disfrazados | disfrutan | disfrutar | disfunción
    | disidencias | disimular | disminución | disminuido | disminuir | disminuirán | disminuyan | disminuye |
    disminuyendo | disparado | disparar | dispares | disparo | disparos | disparó | dispone | disponer | disponga |
    disponibilidad | disponible | disponibles | disponían | disposiciones | disposición | dispositivo | dispositivos
    | dispuesta | dispuestas | dispuesto | dispuestos | dispuso | disputa | disputado | disputados | disputan |
    disputar | disputará | disputarán | disputas | dispute | disputó | distancia | distanciamiento | distancias |
    distinta | distintas | distinto | distintos | distorsión | distribución | distribuido | distribuidos |
    distribuir | distribuirán | distribuye | distribuyen | distrito | distritos | disturbios | diversa | diversas |
    diversidad | diversificación | diverso | diversos | divide | dividir | división | divulgado | diálogo | diámetro
    | dióxido | doblaba | doblar | doble | doblegar | doce | docena | docente | docentes | doctor | doctora |
    doctorado | doctores | doctrina | doctrinaria | documentación | documental | documento | documentos | dolor |
    dolores | dolorosos | domiciliario | domicilio | domicilios | dominación | dominando | dominante | domingo |
    domingos | dominicana | dominicanas | dominicano | dominicanos | dominio | dominó | doméstica | domésticos | don
    | donación | donado | donde | dopaje | dorado | dormir | dormía | dorsal | dos | dosis | dotación | dotados |
    dotar | doy | doña | drama | dramático | droga | drogas | drásticamente | duda | dudan | dudas | duelo | duelos
    | duermen | dueña | dueño | dueños | dulce | dulces | duodécima | duplica | duplicar | dura | duración |
    duradera | duradero | duramente | durante | durarán | duras | dure | dureza | duro | duros | duró | dé | débil |
    débiles | década | décadas | décimo | déficit | día | días | dólar | dólares | dónde | echado | echando | echar
    | echándole | echó | eco | ecologista | ecologistas | ecológica | economista | economía | economías | económica
    | económicas | económico | económicos | ecosistema | ecosistemas | ecuatoriano | ecuatorianos | edad | edades |
    ediciones | edición | edificio | edificios | edil | editor | editores | editorial | editoriales | educación |
    educado | educativa | educativas | educativo | efectiva | efectivamente | efectivas | efectividad | efectivo |
    efectivos | efecto | efectos | efectuados | efectuarán | efectuó | efectúe | eficaces | eficacia | eficaz |
    eficiencia | eficiente | egoístas | egresado | egresados | eje | ejecuciones | ejecución | ejecutar | ejecutiva
    | ejecutivas | ejecutivos | ejemplar | ejemplares | ejemplificó | ejemplo | ejemplos | ejerce | ejercen |
    ejercer | ejercicio | ejército | el | elaboración | elaborada | elaborado | elaborar | elaboró | elecciones |
    elección | electo | elector | electorado | electoral | electorales | electoralista | electores | electos |
    electricidad | electrodomésticos | electromagnética | electroquímicamente | electrónica | electrónico |
    electrónicos | elegibles | elegida | elegido | elegir | elemento | elementos | eleva | elevada | elevadas |
    elevado | elevados | elevar | elevó | elimina | eliminación | eliminado | eliminar | eliminará | eliminatoria |
    eliminó | ella | ellas | ello | ellos | elogia | elogió | eludió | eléctrica | eléctrico | eléctricos | email |
    embajada | embajador | embarazada | embarazadas | embarazo | embargo | embarque | embestido | emblemáticos |
    embotellada | emergencia | emergencias | emergente | emerger | emigración | emisiones | emisión | emisora |
    emisoras | emite | emiten | emitida | emitidos | emitieron | emitir | emitirá | emitió | emociona | emocionada |
    emocionado | emocional | emociones | emoción | empatado | empate | empates | empatía | empató | empeorará |
    empezaba | empezado | empezamos | empezando | empezar | empezaron | empezarán | empezó | empeño | empiece |
    empieza | empiezan | emplea | empleadas | empleado | empleados | emplean | emplear | empleo | empleos |
    emprender | emprendimiento | empresa | empresaria | empresarial | empresario | empresarios | empresas | empujar
    | emérito | en | enamorado | encabeza | encabezada | encabezado | encabezados | encabezará | encajado | encajó |
    encanta | encantaba | encapuchados | encarga | encargada | encargado | encargados | encargan | encargará |
    encargo | encargó | encendido | encendió | encierro | encima | encomienda | encontraba | encontraban |
    encontrado | encontramos | encontrar | encontrarlos | encontraron | encontrarse | encontró | encubiertos |
    encuentra | encuentran | encuentre | encuentren | encuentro | encuentros | encuesta | encuestados | encuestas |
    ende | endeudamiento | endurecer | enemigo | enemigos | energética | energético | energía | energías | enero |
    enfado | enfatiza | enfatizando | enfatizó | enferma | enfermaron | enfermarse | enfermas | enfermedad |
    enfermedades | enfermeras | enfermeros | enfermería | enfermo | enfermos | enfocar | enfoque | enfoques |
    enfrenta | enfrentado | enfrentamiento | enfrentamientos | enfrentan | enfrentar | enfrentarse | enfrentará |
    enfrentarán | enfrentó | engaño | engañosas | engañosos | engordar | enjuague | enjuagues | enlaces | enlazar |
    enmienda | enmiendas | enojada | enorme | enormemente | enormes | enrojecimiento | ensayar | ensayo | ensayos |
    enseguida | enseñanza | enseñanzas | enseñar | enseñaron | ente | entendemos | entender | entenderse | entendido
    | entendimiento | entendió | enterar | enterarse | enteras | entero | enteros | enteró | entidad | entidades |
    entiendan | entiende | entienden | entiendo | entonces | entorno | entornos | entra | entrada | entradas |
    entramado | entran | entrando | entrar | entrara | entraron | entrará | entrarán | entre | entredicho | entrega
    | entregado | entregan | entregar | entregaron | entregarán | entregas | entregó | entrena | entrenaba |
    entrenador | entrenadores | entrenamiento | entrenamientos | entrenar | entretenimiento | entrevista |
    entrevistado | entrevistas | entrevistó | entró | entusiasmo | envejecimiento | enviada | enviado | enviados |
    enviar | enviaron | envite | envió | envía | envían | envío | envíos | epicentro | epidemia | epidemias |
    epidemiología | epidemiológica | epidemiológico | epidemiológicos | epidemiólogo | epidemiólogos | episodio |
    episodios | equidad | equilibrada | equilibrar | equilibrio | equipamientos | equipo | equipos | equitativa |
    equitativo | equivale | equivalente | equivocada | equivocado | era | eran | eres | erigieron | erigir | erigió
    | erradicar | error | errores | errónea | erróneamente | erróneas | es | esa | esas | escala | escaleras |
    escaló | escandalosos | escapar | escape | escasa | escasas | escasez | escaso | escasos | escaños | escena |
    escenario | escenarios | escenas | escenografía | escepticismo | esclerosis | escocés | escoge | escogemos |
    escoger | escogido | escolar | escolta | escoltó | escombros | esconder | escondite | escondía | escribe |
    escriben | escribieron | escribir | escribió | escribí | escritas | escrito | escritor | escritora | escritores
    | escritorio | escritura | escrutinio | escrutinios | escucha | escuchaban | escuchado | escuchando | escuchar |
    escucho | escudería | escuela | escuelas | escándalo | escándalos | ese | esencia | esencial | esenciales |
    esencialmente | esfera | esforzarse | esfuerzo | esfuerzos | esgrimió | eso | esos | espacio | espacios | espada
    | espalda | espaldas | español | española | españolas | españoles | especial | especiales | especialidad |
    especialista | especialistas | especializada | especializado | especializados | especialmente | especie |
    especies | espectacular | espectaculares | espectador | espectadores | espectro | espectáculo | espectáculos |
    especulado | específica | específicamente | específicas | específico | específicos | espejo | espera | esperaba
    | esperada | esperado | esperamos | esperan | esperando | esperanza | esperanzas | esperar | esperarse | espetó
    | espiga | espionaje | espiritual | esplendor | espolón | esposa | esposas | esposo | espíritu | esqueleto |
    esquema | esquemas | esquina | esquinas | esquí | esta | estaba | estaban | estabilidad | estable | establece |
    establecen | establecer | establecería | establecidas | establecido
  - >-
    establecidos | estableciendo | establecieron | establecimiento | establecimientos | estableció | establecía |
    estables | establezca | estacional | estacionamiento | estaciones | estación | estadio | estado | estadounidense
    | estadounidenses | estadunidense | estadunidenses | estadística | estadísticas | estafas | estallido | estamos
    | estancamiento | estandarizada | estando | estar | estaremos | estará | estarán | estaré | estaría | estaríamos
    | estarían | estas | estatal | estatales | estatua | estatuas | estatura | estatus | este | estelar | estemos |
    estereotipos | esterilizar | estilo | estima | estimaciones | estimación | estimado | estiman | estimula |
    estimulan | estimular | estimó | estipula | estipulado | esto | estornudan | estos | estoy | estragos |
    estrategia | estrategias | estratégico | estratégicos | estrecha | estrecho | estrella | estrellas | estrelló |
    estrenará | estreno | estricta | estrictas | estructura | estructurado | estructural | estructurales |
    estructuras | estrépito | estrés | estudia | estudiado | estudiados | estudian | estudiando | estudiante |
    estudiantes | estudiantiles | estudiar | estudio | estudios | estudió | estuve | estuviera | estuvieran |
    estuvieron | estuvo | está | estábamos | están | estándar | estándares | estás | esté | estén | estímulo |
    estómago | etapa | etapas | etarra | etarras | etc | etcétera | eterna | eterno | eternos | etiqueta | etílico |
    euro | europeas | europeo | europeos | euros | evacuación | evadir | evaluación | evaluando | evaluar | evaluó |
    evalúa | evasiones | evasión | evento | eventos | eventual | eventuales | eventualmente | evidencia | evidencias
    | evidenció | evidente | evidentemente | evidentes | evita | evitado | evitando | evitar | evite | evitó | evoca
    | evolucionado | evolucionando | evolución | evolutiva | ex | exacerbar | exacta | exactamente | exacto |
    exalcalde | examen | examinan | examinar | examinó | excedente | excelencia | excelente | excelentes |
    excepcional | excepcionalmente | excepciones | excepción | excepto | excesiva | excesivamente | excesivas |
    excesivo | exceso | exclamó | excluir | exclusiva | exclusivamente | exclusivo | exclusión | excursión | excusa
    | excusó | exdirector | exento | exentos | exhala | exhalado | exhibe | exhibir | exhibió | exhortando | exige |
    exigen | exigencia | exigencias | exigido | exigieron | exigir | exigirán | exigió | exigían | exista | existan
    | existe | existen | existencia | existente | existentes | existido | existir | existía | existían | exitosa |
    exitoso | exministra | exministro | expandirse | expansión | expectación | expectativas | expedición |
    expediente | expedientes | experiencia | experiencias | experimentado | experimental | experimentar |
    experimento | experimentos | experta | experto | expertos | explica | explicaba | explicaban | explicaciones |
    explicación | explicado | explican | explicando | explicar | explicaron | explicarse | explicó | explosiones |
    explosiva | explosivo | explosivos | explosión | explota | explotaciones | explotación | explotar |
    explícitamente | expone | exponen | exponencial | exponencialmente | exponerse | exponían | exportaciones |
    exportación | exportadoras | exportadores | exposición | expresamente | expresar | expresaron | expresidenta |
    expresidente | expresiones | expresivo | expresión | expresó | expuesta | expuestas | expuesto | expuestos |
    expulsado | expulsar | expulsión | expuso | exsecretario | extender | extenderse | extendido | extendidos |
    extendieron | extendiéndose | extendió | extensa | extensión | exterior | externa | externos | externó |
    extiende | extienden | extinción | extinta | extra | extradición | extraditado | extraer | extranjera |
    extranjeras | extranjero | extranjeros | extraordinaria | extraordinariamente | extraordinarias | extraordinario
    | extraordinarios | extraña | extraño | extraños | extrema | extremadamente | extremas | extremeño | extremeños
    | extremistas | extremo | extremos | exvicepresidente | exámenes | exóticos | fabricación | fabricadas |
    fabricado | fabricados | fabricante | fabricantes | fabricar | facial | faciales | facilidad | facilita |
    facilitar | facilitará | faciliten | facilitó | factible | factor | factores | factura | facturación | facturas
    | facturó | faena | fake | falla | fallaron | fallece | fallecer | fallecida | fallecido | fallecidos |
    fallecieron | fallecimiento | fallecimientos | falleció | fallida | fallidas | fallo | fallos | falló | falsa |
    falsas | falsedad | falsedades | falso | falsos | falta | faltaba | faltan | faltando | faltar | faltas | faltó
    | fama | familia | familiar | familiares | familias | famosa | famosas | famoso | famosos | fan | fantasía |
    fantasías | fanático | farmacias | farmacéutica | farmacéuticas | farmacéutico | fascismo | fascista | fase |
    fases | fatal | fatales | fatiga | fatídicas | fauna | favor | favorable | favorables | favorece | favorecer |
    favorecerán | favorezca | favoritas | favoritismos | favorito | favoritos | fax | fe | febrero | fecha | fechas
    | federaciones | federal | federales | federativa | felices | felicidad | feliz | felizmente | femenina |
    femenino | femeninos | feminismo | feminista | feministas | fenómeno | fenómenos | feo | ferrocarril |
    ferroviaria | fertilidad | festejos | festival | festivo | festín | feto | feudo | fiabilidad | fiable | fianza
    | fibra | ficción | fichado | fichaje | fichajes | fichar | fichero | fidelidad | fiebre | fiel | fieles |
    fiesta | fiestas | figura | figuran | figuras | fija | fijado | fijan | fijos | fijó | fila | filas | filial |
    filme | filo | filtrado | filtrar | filtro | filtros | filántropo | filósofo | fin | final | finales | finalidad
    | finalizado | finalizar | finalizó | finalmente | financiación | financiada | financiado | financiamiento |
    financiar | financiera | financieras | financiero | financieros | finanzas | finca | fines | firma | firmada |
    firmado | firmantes | firmar | firmaron | firmas | firme | firmeza | firmó | fiscal | fiscales | fiscalía |
    fisco | fisioterapia | flexibilidad | flexible | flexibles | flor | flota | fluctuación | fluida | fluidos |
    flujo | flujos | focaliza | foco | focos | fomentar | fomento | fondo | fondos | for | forestal | forjado |
    forjó | forma | formaban | formaciones | formación | formada | formado | formal | formales | formalmente |
    forman | formar | formaron | formarán | formas | formato | formen | formulación | formó | foro | foros |
    fortalecer | fortalecimiento | fortaleza | fortuna | forzadas | forzado | foto | fotografías | fotos | fotógrafo
    | fracaso | fracasos | fractura | fragmento | francesa | francesas | franceses | francés | franja | franquismo |
    frase | frases | fraude | fraudes | fraudulentas | frecuencia | frecuencias | frecuente | frecuentemente |
    frecuentes | frenar | freno | frente | frentes | frenó | frontera | fronteras | fronteriza | fronterizos |
    frustrado | frustrar | frutas | fruto | frutos | frágil | frío | fue | fuego | fuegos | fuente | fuentes | fuera
    | fueran | fueron | fuerte | fuertemente | fuertes | fuerza | fuerzas | fuese | fuga | fugaz | fui | fumar |
    funciona | funcionado | funcionalidad | funcionamiento | funcionan | funcionando | funcionar | funcionario |
    funcionarios | funcionará | funcione | funciones | funcionó | función | fundación | fundado | fundador |
    fundadora | fundamental | fundamentales | fundamento | fundamentos | fundó | funeral | furgoneta | furia |
    furioso | fusionarse | fusiones | fusión | futbol | futbolista | futbolistas | futura | futuras | futuro |
    futuros | fábrica | fácil | fáciles | fácilmente | fármaco | fármacos | férreo | física | físicamente | físicas
    | físico | físicos | fórmula | fórmulas | fósiles | fútbol | gabinete | gacela | gala | galardones | galería |
    galerías | gallego | gama | gana | ganado | ganador | ganadores | ganamos | ganancias | ganando | ganar | ganara
    | ganas | gane | ganó | garante | garantice | garantiza | garantizado | garantizar | garantizó | garantía |
    garantías | garganta | gas | gasa | gases | gasolina | gasolinas | gastados | gastamos | gastar | gasto | gastos
    | gasóleo | gato | gay | gays | gel | genera | generaciones | generación | generado | generados | general |
    generales | generalizada | generalizado | generalmente | generan | generando | generar | generen | generoso |
    generó | genes | genio | genital | genitales | genocidio | genoma | gente | gentes | genérica | genética |
    genéticas | genético | geográficamente | geopolítica | gerente | gerundense | gestación | gestiona | gestionadas
    | gestionar | gestiones | gestión | gesto | gestos | gigante | gigantescas | gimnasia | ginecóloga | gira | giro
    | giró | global | globales | gloria | glucosa | glándulas | glóbulos | gobernaciones | gobernador | gobernadores
    | gobernando | gobernante | gobernantes | gobernar | gobierna | gobierne | gobiernos | goce | gol | goleada |
    goles | golpe | golpeaba | golpeado | golpeados | golpear | golpearon | golpes | golpeó | gotas | goza |
    grabación | grabado | gracia | gracias | grado | grados | graduarse | gran | grande | grandes | grandísimo |
    granja | granjas | grano | grasa | gratuita | gratuitamente | gratuitas | grave | gravedad | gravemente | graves
    | gripe | gritaba | grito | gritos | gritó | gruesas | grueso | grupo | grupos | guantes | guarda | guardado |
    guardar | guardias | gubernamental | gubernamentales | gubernatura | guerra | guerras | guitarra | guiño | gusta
    | gustaría | gusto | guía | guías | gárgaras | gélido | género | gérmenes | ha | haber | haberlas | haberlo |
    haberme | haberse | habido | habiendo | habilidad | habilidades | habilitados | habilitar | habitaciones |
    habitación | habitante | habitantes | habitual | habituales | habitualmente | habla | hablaba | hablaban |
    hablado | hablamos | hablan | hablando | hablar | hablara | hablaron | hablarse | hablará | hablen | habló |
    habremos | habrá | habrán | habría | habrían | había | habíamos | habían | hace | hacemos | hacen | hacer |
    hacerle | hacerlo | hacerse | haces | hacia | haciendo | haciéndose | hacía | hacían | haga | hagamos | hagan |
    hagas | hago | haitianos | halladas | hallado | hallan | hallaron | hallazgo | hallazgos | halló | hambre | han
    | hartazgo | hará | harán | haría | hasta | hay | haya | hayamos | hayan | he | heces | hecha | hechas | hecho |
    hechos | hectáreas | heladas | helicópteros | hemisferio | hemodiálisis | hemoglobina | hemos | heredado |
    heredero | herencia | herida | heridas | herido | heridos | hermana | hermanas | hermano | hermanos | hermosa |
    hermético | heroicamente | herramienta | herramientas | hice | hiciera | hicieran | hicieron | hicimos |
    hidroxicloroquina | hidrógeno | hielo | hierba | higiene | hija | hijas | hijo | hijos | hilo | hilos | hincapié
    | hinchas | hinchazón | hipertensión | hipoxemia | hipoxia | hipótesis | hispana | hispano | hispanohablantes |
    hispanos | historia | historiadores | historial | historias | histórica | históricamente | históricas |
    histórico | históricos | hito | hizo | hogar | hogares | hoja | hojas | holandés | hombre | hombres | hombro |
    hombría | homenaje | homicida | homicidio | homicidios | homosexual | homosexuales | homosexualidad | homólogo |
    homólogos | homónima | hondureña | hondureñas | hondureño | hondureños | honesta | hongos | honor | honorarios |
    honores | hora | horario | horas | horizonte | hormonal | hormonales | hormonas | horror | hospital |
    hospitalaria | hospitalarias | hospitalario | hospitales | hospitalizaciones | hospitalización | hospitalizadas
    | hospitalizado | hospitalizados | hostelería | hostil | hotel | hoteles | hoy | https | hubiera | hubieran |
    hubieras | hubiese | hubo | huella | huerto | hueso | huesos | huir | humana | humanas | humanidad | humanitaria
    | humanitarias | humanitarios | humano | humanos | humedad | humildes | humillante | humo | humor | hundida |
    hundido | huracán | huyen | huyendo | huérfanos | huésped | hábitat | hábitos | héroe | hígado | iba | iban |
    icónica | ida | idea | ideal | ideales | idear | ideas | identidad | identifica | identificación | identificada
    | identificadas | identificado | identificados | identificar | identificaron | identificó | identifiquen |
    ideología | ideologías | ideológica | ideológico | ideológicos | idioma | idiomas | ido | idéntico | idénticos |
    idónea | ignorancia | ignorando | igual | igualdad | iguales | igualitaria | igualitario | igualmente | ilegal |
    ilegales | ilusión | ilustraciones | ilícitos | imagen | imaginaba | imaginación | imaginar | imaginario |
    impaciencia | impacta | impactado | impactando | impacto | impactos | imparable | impartir | impedido | impedir
    | impedirá | impensable | imperceptible | imperialismo | impide | impiden | impidió | implacable | implantación
    | implantando | implementación | implementar | implemente | implica | implicaciones | implicación | implicado |
    implicados | implican | implicar | implique | impondrá | impone | imponen | imponer | imponerse | importa |
    importados | importancia | importante | importantes | importar | importe | importó | imposibilidad | imposible |
    imposición | impotencia | impotente | imprescindible | imprescindibles | impresionante | impresiones | impresión
    | improbable | improvisada | imprudencia | impuestas | impuesto | impuestos | impugnaciones | impugnada |
    impulsadas | impulsado | impulsando | impulsar | impulso | impulsor | impulsores | impulsó | impunidad |
    impusieron | impuso | imágenes | in | inactiva | inagotable | inaugural | inauguró | incapaces | incapacidad |
    incapaz | incautadas | incendio | incendios | incentivar | incentivos | incertidumbre | incide | incidencia |
    incidente | incidentes | incidió | incita | incitar | inclinaciones | incluida | incluidas | incluido |
    incluidos | incluir | incluirá | inclusive | inclusión | incluso | incluye | incluyen | incluyendo | incluyó |
    incluía | incomodan | incompetencia | incondicional | inconsistencias | inconstitucional | inconveniente |
    inconvenientes | incorpora | incorporación | incorporado | incorporaron | incorporarse | incorporó | incorrecta
    | incrementando | incrementar | incrementaron | incremente | incremento | incrementó | increíble | incumplen |
    incumplimientos | incurrido | incurrió | incursiones | incómoda | incómodo | incómodos | indagatoria |
    indagatorias | indebida | indebidas | indemnización | independencia | independentismo | independentistas |
    independiente | independientemente | independientes | indica | indicaban | indicaciones | indicación | indicado
    | indicador | indicadores | indicados | indican | indicar | indicaron | indicio | indicios | indicó | indigna |
    indignación | indirecta | indirectas | indispensable | individual | individuales | individualismo | individuo |
    individuos | indocumentadas | indocumentados | inducido | indudable | industria | industrial | industriales |
    industrialización | industrias | indígena | indígenas | inequidad | inesperada | inesperadas | inesperado |
    inestabilidad | inevitable | inevitablemente | infame | infancia | infantil | infantiles | infecciones |
    infecciosa | infecciosas | infeccioso | infección | infecta | infectada | infectadas | infectado | infectados |
    infectan | infectar | infectarse | infecte | infecten | inferior | inferiores | infierno | inflación |
    inflamación | inflamatoria | inflamatorias | inflexión | influencia | influenciada | influencias | influenza |
    influido | influir | influye | influyen | informa | informaciones | información | informada | informado |
    informal | informan | informando | informar | informaran | informaron | informará | informativa | informativos |
    informe | informes | informó | infortunado | infracciones | infraestructura | infraestructuras | ingeniero |
    ingeniería | ingesta | inglesa | ingleses | inglés | ingredientes | ingresada | ingresadas | ingresado |
    ingresan | ingresar | ingreso | ingresos | ingresó | inhalar | inherentemente | inhibidor | inhibir | inicia |
    inicial | iniciales | inicialmente | iniciando | iniciar | iniciaron | iniciarse | iniciará | iniciativa |
    iniciativas | inicio | inicios | inició | injusta | injusto | inmediaciones | inmediata | inmediatamente |
    inmediato | inmensa | inmensas | inmenso | inmersos | inmigración | inmigrantes | inmobiliario | inmueble |
    inmuebles | inmune | inmunes | inmunidad | inmunitaria | inmunitario | inmunización | inmunológica |
    inmunológico | inmóvil | innecesaria | innecesario | innovación | innovadoras | innumerables | inocentes |
    inocua | inoculación | inquietante | inquietud | inquilinos | inscribir | inscribirse | inscripción | inscrito |
    inscritos | insecticida | insectos | inseguridad | inseguros | insertar | insinuó | insiste | insisten |
    insistencia | insistido | insistió | insolación | insostenible | inspecciones | inspección | inspectores |
    inspira | inspirado | inspirador | inspirar | inspiró | insta | instalaciones | instalación | instalada |
    instaladas | instalado | instalados | instalando | instalar | instalaron | instaló | instancia | instante |
    instauración | instaurado | instaurar | instauró | instintos | institucional | instituciones | institución |
    instrucciones | instrumento | instrumentos | instruye | instó | insuficiencia | insuficiente | insultos |
    insurgentes | insurrección | insólito | integración | integrado | integran | integrante | integrantes |
    integridad | integristas | intelectual | intelectuales | inteligencia | inteligente | inteligentes |
    intencionalmente | intenciones | intención | intensa | intensidad | intensificado | intensiva | intensivista |
    intensivo | intensivos | intenso | intenta | intentaba | intentado | intentan | intentando | intentar |
    intentaron | intentará | intente | intento | intentos | intentó | interacciones | interacción | interactúan |
    intercambiado | intercambio | interesa | interesado | interesados | interesante | intereses | interferencia |
    interferencias | interferir | interior | interiores | intermedia | intermediación | intermitente | interna |
    internacional | internacionales | internadas | internas | interno | internos | interponer | interpreta |
    interpretación | interpretado | interpretar | interrumpen | interrumpidos | interrumpieron | interrumpir |
    interrupción | interruptor | intervalo | intervenciones | intervención | intervenga | intervenir | intervienen |
    interés | intimidad | intolerable | intoxicación | intriga | introducción | introducido | introducir | introdujo
    | intuición | intérprete | intérpretes | inusual | invade | invalidar | invalidó | invasión | invasor | invasora
    | invasoras | invasores | inventa | inventado | inversa | inversiones | inversión | inversor | inversores |
    invertido | invertir | investidura | investiga | investigaciones | investigación | investigadas | investigado |
    investigador | investigadora | investigadores | investigados | investigando | investigar | investigue | invierno
    | invitación | invitado | invitó | involucrado | involucrados | inyecciones | inyección | inédita | inútil | ir
    | ira | iraní | iras | ironizó | ironía | irregular | irregulares | irregularidades | irresponsable |
    irreversiblemente | irse | irá | irán | irónico | isla | islamismo | islas | islámica | israelí | israelíes |
    israelís | italiana | italiano | italianos | ivermectina | izquierda | izquierdas | izquierdista | izquierdistas
    | izquierdo | jalean | jamaicano | jamás | japoneses | japonés | jaque | jardín | jefa | jefatura | jefe | jefes
    | jengibre | jerarcas | jerarquía | jornada | jornadas | joven | jubilado | judicial | judiciales | judo | judío
    | judíos | jueces | juega | juegan | juego | jueves | juez | jugaba | jugada | jugado | jugador | jugadores |
    jugando | jugar | jugará | jugó | juicio | juicios | julio | junio | juntar | juntas | junto | juntos |
    jurisdicción | jurídica | jurídicas | jurídico | jurídicos | justa | justamente | justas | justicia | justifica
    | justificada | justificando | justificar | justificó | justo | juveniles | juventud | juzgadas | juzgados |
    juzgar | juzgó | jóvenes | kick | kilo | kilos | kilómetro | kilómetros | km | la | labios | labor | laboral |
    laborales | laboratorio | laboratorios | labores | laborista | laboristas | lacónico | lado | lados | ladrones |
    lamenta | lamentable | lamentablemente | lamentables | lamentar | lamentó | lanza | lanzada | lanzado |
    lanzamiento | lanzan | lanzar | lanzaron | lanzase | lanzó | larga | largas | largo | largos | las | latencia |
    lateral | latinoamericano | latinoamericanos | lavado | lavar | lavarse | lazos | le | lecciones | lección |
    leche | lector | lectores | lectura | lee | leer | legal | legales | legalmente | legendario | legislación |
    legislador | legisladores | legislativas | legislativo | legislatura | legitimidad | legítimo | lehendakari |
    lejos | lema | lengua | lenguaje | lenta | lentamente | lentas | lentes | lento | lentos | les | lesbiana |
    lesbianas | lesionado | lesionados | lesiones | lesión | letal | letalidad | letra | letrados | letras |
    levantado | levantan | levantar | levantaron | levante | levantó | leve | leves | ley | leyenda | leyendas |
    leyes | leyó | leído | leña | libera | liberado | liberal | liberales | liberalización | liberan | liberar |
    libertad | libertades | libra | libre | libremente | librerías | libres | libro | libros | licencia | licencias
    | lidera | liderada | liderado | liderados | liderar | liderato | liderazgo | liderazgos | lidiar | ligado |
    ligados | ligas | ligeramente | ligeros | limita | limitaciones | limitada | limitadas | limitado | limitados |
    limitan | limitar | limitó | limpian | limpiar | limpieza | limpio | limón | liquidaron | liquidez | lista |
    listado | listas | listo | listos | literalmente | literaria | literatura | litro | litronas | llama | llamaba |
    llamada | llamadas | llamado | llamados | llamamiento | llamamientos | llamamos | llaman | llamar | llamará |
    llamas | llamó | llave | llega | llegaba | llegada | llegado | llegados | llegamos | llegan | llegando | llegar
    | llegara | llegaran | llegaron | llegará | llegarán | llegaría | llegue | lleguen | llegó | llena | llenar |
    llenas | lleno | llenó | lleva | llevaba | llevada | llevadas | llevado | llevados | llevamos | llevan |
    llevando | llevar | llevarlas | llevarlo | llevaron | llevarse | llevará | llevarán | llevaría | lleve | lleven
    | llevo | llevó | llorar | lluvia | lluvias | lo | local | locales | localidad | localidades | localizado |
    localizar | localizaron | locomotora | locos | locura | logra | logrado | logran | lograr | lograra | lograron |
    logro | logros | logró | logística | logísticas | logístico | longitud | los | lotería | luces | lucha | luchan
    | luchando | luchar
  - >-
    luchas | lució | luego | lugar | lugares | lujo | lunes | lupus | lustre | luz | lágrimas | líder | líderes |
    límite | límites | línea | líneas | líquido | lógica | lógicamente | lógico | macrófagos | madera | madre |
    madres | madridista | madrileña | madrileño | madrileños | madrugada | maestro | maestros | magistrado |
    magistral | magnate | magnitud | magnífica | magrebí | mal | mala | malaria | malas | males | malestar |
    malestares | malformación | malo | malos | maltrato | mamá | mamífero | mamíferos | mancha | manchas | manda |
    mandan | mandatario | mandato | mandatos | mando | mandos | mandó | maneja | manejando | manejar | manejo |
    manera | maneras | manifestaciones | manifestación | manifestado | manifestantes | manifestaron | manifestarse |
    manifestó | manifiesta | manifiestan | manifiesto | maniobra | maniobras | manipulación | manipulador |
    manipular | mano | manos | mantendrá | mantenemos | mantener | mantenerlo | mantenerse | mantenga | mantenida |
    mantenido | manteniendo | mantenimiento | mantenía | mantiene | mantienen | manto | mantuvieron | mantuvo |
    manual | manuales | manzanas | mapa | maquillaje | maquinaria | mar | maratón | maravilloso | marca | marcadas |
    marcado | marcador | marcados | marcan | marcar | marcaron | marcas | marcha | marchar | marco | marcó | marea |
    mareas | margen | marido | marihuana | mariscos | marroquí | marroquíes | marroquís | martes | marzo | marítimo
    | masa | masajes | masas | mascarilla | mascarillas | mascotas | masculina | masculino | masiva | masivas |
    masivo | masivos | mata | matado | matan | matanzas | matar | matemáticas | materia | material | materiales |
    materias | maternidad | matices | matrimonio | matrimonios | matutina | mató | mayo | mayor | mayores |
    mayoritaria | mayoritariamente | mayoritario | mayoría | mañana | mañanas | mañanera | me | mecanismo |
    mecanismos | mecánica | mecánico | medalla | medallas | medallero | media | mediados | mediana | medianas |
    mediano | medianoche | medianos | mediante | mediar | medias | medicamento | medicamentos | medicina | medicinas
    | medición | medida | medidas | medido | medio | medioambiental | medioambiente | mediodía | medios | medir |
    mediática | mediático | mejillas | mejor | mejora | mejorado | mejoramiento | mejorando | mejorar | mejoras |
    mejore | mejoren | mejores | membrana | memoria | memorándum | menciona | mencionada | mencionados | mencionamos
    | mencionar | mencionarlo | mencionó | mención | menor | menores | menos | mensaje | mensajero | mensajería |
    mensajes | mental | mentales | mentalidad | mente | mentes | mentira | mentiras | mentirosos | menudo | mercado
    | mercados | mercancías | mercantil | merced | merece | merecen | merecer | merluza | mermó | mero | mes | mesa
    | mesas | meses | meseta | meta | metal | metales | metamidofos | metanálisis | metas | meten | meter | meterse
    | metido | metro | metros | metálica | metálicas | metálico | mexicana | mexicanas | mexicano | mexicanos |
    mezcla | mezclan | mezclando | mezquitas | mi | microchip | microorganismo | microorganismos | mide | miden |
    midiendo | miedo | miel | miembro | miembros | mienten | mientras | migdia | migración | migrante | migrantes |
    migratoria | migratorio | migratorios | mil | milagro | milenio | miles | milicia | milicianos | milicias |
    miligramos | militancia | militante | militantes | militar | militares | millar | millares | millonarias |
    millones | millón | milímetros | minar | minerales | minimiza | minimizar | ministerial | ministerios | ministra
    | ministro | ministros | minoría | minusválido | minuto | minutos | mira | mirada | mirar | miras | miró | mis |
    misa | misas | miseria | misiva | misión | misma | mismas | mismo | mismos | misterio | misterios | misteriosa |
    misterioso | mitad | mitigar | mitin | mito | mitos | mixta | mixtas | miércoles | mobiliario | mociones |
    moción | moda | modalidad | modalidades | modelo | modelos | moderación | moderada | moderado | moderados |
    moderna | modernas | modernización | modernizar | moderno | modesta | modificaciones | modificación | modificado
    | modifican | modificar | modo | modos | modus | molecular | molestias | molécula | moléculas | momento |
    momentos | momentáneo | mona | monarca | monarquía | moneda | monedas | monetaria | monoclonales | monocolor |
    monopolio | monos | montaje | montando | montar | montaña | montañas | monto | montó | montón | monumento |
    monumentos | morada | moral | morenista | morir | morirá | mortal | mortales | mortalidad | mostraba | mostraban
    | mostrado | mostrando | mostrar | mostraron | mostrarse | mostró | motivada | motivado | motivando | motivo |
    motivos | motivó | moto | motor | motores | motoristas | motos | mover | moverse | movida | movilidad |
    movilizaciones | movilizar | movimiento | movimientos | mucha | muchas | mucho | muchos | muchísimas | muchísimo
    | mudó | muera | muere | mueren | muerta | muertas | muerte | muertes | muerto | muertos | muestra | muestran |
    muestras | mueva | mueve | mueven | mujer | mujeres | multa | multas | multilateral | multilaterales |
    multilateralismo | multinacional | multinacionales | multiplicado | multitud | mundial | mundiales | mundo |
    municipal | municipales | municipio | municipios | muralla | murciélago | murciélagos | muriendo | muriera |
    murieron | murió | muro | musculares | musical | musicales | musulmana | musulmanas | musulmanes | musulmán |
    mutaciones | mutación | mutuamente | mutuas | mutuo | muy | mágica | máquina | máquinas | más | máscara |
    máscaras | máxima | máximas | máximo | máximos | médica | médicamente | médicas | médico | médicos | méritos |
    método | métodos | mí | mínima | mínimas | mínimo | mínimos | mío | mítica | mítico | mítines | módulos | móvil
    | móviles | múltiple | múltiples | músculos | música | músico | músicos | nacen | nacer | nacida | nacido |
    nacidos | nacieron | nacimiento | nacional | nacionales | nacionalidad | nacionalidades | nacionalismo |
    nacionalista | nacionalistas | naciones | nació | nación | nada | nadar | nadie | nanopartículas | naranja |
    narco | narcotraficante | narcotráfico | nariz | narrativa | nasales | natación | natal | natalidad | natural |
    naturales | naturaleza | naturalidad | naufragios | navarro | navegar | navideña | navideñas | nazis | nazismo |
    necesaria | necesariamente | necesarias | necesario | necesarios | necesidad | necesidades | necesita |
    necesitaba | necesitaban | necesitadas | necesitado | necesitamos | necesitan | necesitaría | necesitas |
    necesite | necesito | negacionistas | negación | negado | negar | negaron | negarse | negativa | negativamente |
    negativas | negativo | negativos | negociaciones | negociación | negociadores | negocian | negociando | negociar
    | negocio | negocios | negra | negras | negro | negros | negó | neogaullista | neogaullistas | neoliberal |
    neoliberales | nerviosa | nervioso | neto | neumonía | neumonías | neumáticos | neurológicas | neurológicos |
    nexo | ni | nica | nido | niega | niegan | nieve | ninguna | ninguno | ningún | nivel | niveles | niña | niñas |
    niño | niños | no | nobles | nobleza | noche | noches | nocivas | nocivos | nocturna | nocturno | nodo |
    nombrado | nombramiento | nombrar | nombre | nombres | noreste | norma | normal | normales | normalicen |
    normalidad | normalmente | normas | normativa | noroeste | norte | norteamericana | norteamericanas |
    norteamericano | norteamericanos | noruego | nos | nosotras | nosotros | nostálgicos | nota | notable |
    notablemente | notar | notas | note | noticia | noticias | notificado | notó | novedad | novedades | novela |
    noveno | noventa | novia | noviembre | nuclear | nuestra | nuestras | nuestro | nuestros | nueva | nuevamente |
    nuevas | nueve | nuevo | nuevos | nulo | numerosas | numerosos | nunca | nutrición | nómina | nórdico | núcleo |
    número | números | obedece | obedeció | obesidad | obispo | objeción | objetar | objetiva | objetivo | objetivos
    | objeto | objetos | obliga | obligaciones | obligación | obligadas | obligado | obligados | obligar |
    obligatoria | obligatoriamente | obligatorias | obligatorio | obligó | obra | obras | obrero | observación |
    observado | observadores | observan | observando | observar | observó | obsesión | obstante | obstáculo |
    obstáculos | obtención | obtener | obtenga | obtenido | obtenidos | obtiene | obtienen | obtuvieron | obtuvo |
    obviamente | ocasiona | ocasionada | ocasionado | ocasionar | ocasionaron | ocasiones | ocasión | occidental |
    occidentales | ochenta | ocho | ocio | octanos | octava | octavos | octubre | oculta | ocultar | ocultó | ocupa
    | ocupaciones | ocupación | ocupada | ocupadas | ocupados | ocupan | ocupar | ocuparon | ocupará | ocupó |
    ocurra | ocurre | ocurren | ocurrido | ocurridos | ocurriendo | ocurrieron | ocurrir | ocurrió | ocurría | odio
    | oeste | of | ofensiva | ofensivas | ofensivo | oferta | ofertas | oficial | oficiales | oficialista |
    oficialmente | oficina | oficinas | oficio | oficios | ofrece | ofrecen | ofrecer | ofrecerán | ofrecido |
    ofrecieron | ofreció | ojo | ojos | ola | olas | oleada | olvida | olvidado | olvidar | olvidarnos | olvido |
    olímpica | olímpico | once | onda | ondas | opciones | opción | opera | operaba | operaciones | operación |
    operado | operador | operadora | operadores | operados | operan | operandi | operar | operarios | operativo |
    operativos | opina | opinar | opiniones | opinión | opinó | oponerse | oportunas | oportunidad | oportunidades |
    oposición | opositor | opositora | opositores | optan | optar | optaron | optimismo | optimista | optimistas |
    optó | opuesto | opuestos | oral | oratoria | orden | ordenado | ordenadores | ordenar | ordenó | ordinario |
    orejas | organismo | organismos | organizaciones | organización | organizadas | organizado | organizadores |
    organizan | organizar | organizaron | organizó | orgasmo | orgullo | orgulloso | orgullosos | orgánico |
    orgánicos | orientación | oriente | orificio | origen | origina | originada | original | originalmente |
    originario | originó | orina | oro | oros | orígenes | oscila | oscilación | oscilan | oscura | oscuras | oscuro
    | oscuros | otorga | otorgado | otorgar | otorgarles | otorgó | otoño | otra | otras | otro | otros | ovejas |
    over | oxidación | oxigenación | oxigenar | oxígeno | oído | oídos | paciencia | paciente | pacientes |
    pacificación | pacifistas | pactar | pacto | pactos | pacífica | padece | padecen | padecer | padecido |
    padecimientos | padre | padres | paga | pagado | pagados | pagando | pagar | pagaron | pagarán | pago | pagos |
    pagó | paisaje | palabra | palabras | palestino | palestinos | paliza | palos | pancartas | pandemia | pandemias
    | pandémicos | panel | panorama | pantalla | pantallas | pantalones | papa | papel | papeleo | papeles |
    papeleta | papeletas | paperas | papá | paquete | paquetes | par | para | paracetamol | parado | parados |
    paraestatal | paraje | paralelamente | paralelo | paralelos | paralímpico | paramilitares | parapléjico | parar
    | paraíso | parcial | parcialmente | parece | parecen | parecer | parecido | pareciera | pareció | parecía |
    parecían | pared | paredes | pareja | parejas | pares | parezca | paridad | parlamentaria | parlamentario |
    parlamentarios | paro | parque | parrilla | parte | partes | participa | participación | participado |
    participan | participando | participante | participantes | participar | participaron | participará |
    participarán | participó | particular | particulares | particularmente | partida | partidaria | partidario |
    partidarios | partidista | partido | partidos | partir | parto | partículas | parálisis | parámetros | paró |
    pasa | pasaba | pasada | pasadas | pasado | pasados | pasaje | pasajero | pasajeros | pasajes | pasan | pasando
    | pasaporte | pasaportes | pasar | pasara | pasaron | pasará | pasaría | pase | pasen | pasillo | pasillos |
    pasiva | pasión | paso | pasos | pasta | pastar | pasó | patadas | patas | patente | patentes | pateras | patio
    | patología | patriarcado | patrimonial | patrimoniales | patrimonio | patrocinadores | patronal | patrones |
    patrulla | patrón | patógeno | patógenos | paulatina | paulatinamente | pausa | pauta | pautas | paz | país |
    países | pañuelos | peaje | peatonal | peatonalización | pecado | peces | pecho | pechos | peculiar | pedazos |
    pederastia | pedido | pedidos | pedimos | pedir | pedirle | pedirles | pedirá | pedía | pedían | peguen |
    peldaño | pelea | peligro | peligros | peligrosa | peligrosas | peligroso | peligrosos | pelo | pelota | pelotón
    | película | películas | pena | penal | penales | penalti | pendiente | pendientes | pene | penetración |
    pensaba | pensaban | pensada | pensado | pensamiento | pensando | pensar | pensarlo | pensaron | pensiones |
    pensionistas | pensé | pensó | península | peor | peores | pequeña | pequeñas | pequeño | pequeños | per |
    percepción | perceptores | percibe | perciben | percibir | perdamos | perdemos | perder | perderá | perdería |
    perdida | perdido | perdidos | perdieron | perdimos | perdió | perdonar | perdía | perdón | perfecta |
    perfectamente | perfectas | perfecto | perfil | perfiles | periodismo | periodista | periodistas | periodo |
    periodos | periodística | periodístico | periódico | periódicos | perjudica | perjudicados | perjudicar |
    permanece | permanecen | permanecer | permanecerá | permanecerán | permanecieron | permanencia | permanente |
    permanentemente | permanentes | permanezca | permiso | permisos | permita | permitan | permite | permiten |
    permitida | permitido | permitiendo | permitiera | permitieron | permitir | permitirá | permitirán | permitiría
    | permitió | permitía | pero | perpetrado | perro | perros | persecución | perseguir | persiana | persigue |
    persiste | persistencia | persistente | persistentes | persona | personaje | personajes | personal | personales
    | personalidad | personalidades | personalizada | personalmente | personas | perspectiva | perspectivas |
    pertenece | pertenecen | pertenecer | perteneciente | pertenecientes | pertenecían | pertenencias | peruana |
    peruano | perímetro | período | pesaba | pesadilla | pesado | pesan | pesar | pesca | pescado | pescar | pese |
    pesetas | pesimista | peso | pesos | pesqueras | pesquero | pestañas | peste | peticiones | petición | petrolero
    | petróleo | pica | picaduras | pico | pide | piden | pidiendo | pidieron | pidiéndole | pidió | pido | pie |
    piedra | piedras | piel | pieles | piensa | piensan | piensen | pienso | pierde | pierden | pierna | piernas |
    pies | piezas | pilares | piloto | pilotos | pimientos | pionera | piscina | piscinas | piso | pisos | pista |
    pistas | pistola | pistolas | placa | placebo | placer | plafones | plaga | plan | planea | planeación |
    planeando | planear | planes | planeta | plano | planos | planta | plantas | plantea | planteados |
    planteamiento | plantean | plantear | plantearon | plantearse | planteó | plantilla | plantillas | plantones |
    plata | plataforma | plataformas | plato | platos | playa | playas | plaza | plazas | plazo | plazos | plena |
    plenamente | plenaria | plenitud | pleno | plomo | plumas | plural | pluralidad | plástico | pm | poblacional |
    poblaciones | población | pobre | pobres | pobreza | poca | pocas | poco | pocos | podamos | podemos | poder |
    poderes | poderosa | poderoso | poderosos | podido | podio | podremos | podrá | podrán | podrás | podría |
    podríamos | podrían | podía | podíamos | podían | poeta | polaco | polarización | policial | policiales |
    policía | policías | polimerización | polinización | politólogo | pollo | polvo | polémica | polémico | polímero
    | política | políticamente | políticas | político | políticos | pondremos | pondrá | pondría | pone | ponen |
    poner | ponerle | ponerse | pones | ponga | pongan | pongo | poniendo | pontífice | ponía | pop | popular |
    populares | popularidad | popularmente | populismo | populista | por | porcentaje | porcentuales | porcina |
    porno | pornografía | poros | porque | porqué | portaban | portal | portales | portando | portar | portavoz |
    portero | portería | portuario | portuguesa | portugués | porvenir | posee | poseen | poseer | posesión | poseía
    | posibilidad | posibilidades | posible | posiblemente | posibles | posiciones | posición | positiva |
    positivamente | positivas | positividad | positivo | positivos | poste | posterior | posteriores |
    posteriormente | postraumático | postura | posturas | potable | potencia | potencial | potenciales |
    potencialmente | potenciar | potencias | potente | practicantes | practicar | precariedad | precauciones |
    precaución | precedente | precedentes | precio | precios | precipicio | precipitada | precisa | precisamente |
    precisan | precisar | precisión | preciso | precisos | precisó | preclínica | precursores | predecesor |
    predominantemente | preferencia | preferido | preferidos | prefiere | prefieren | prefiero | pregunta |
    preguntaba | preguntado | preguntar | preguntaron | preguntarse | preguntas | preguntó | prejuicios | preliminar
    | preliminares | premio | premios | prendieron | prensa | preocupa | preocupaba | preocupaciones | preocupación
    | preocupado | preocupados | preocupan | preocupante | preocupar | prepara | preparaciones | preparación |
    preparada | preparado | preparados | preparan | preparando | preparar | prepararse | preparó | prepotencia |
    presa | presas | prescinde | prescripción | presencia | presenciales | presenta | presentaba | presentaciones |
    presentación | presentada | presentado | presentador | presentadores | presentados | presentamos | presentan |
    presentar | presentara | presentaron | presentarse | presentará | presentaría | presente | presentes | presentó
    | preservar | preside | presidencia | presidencial | presidenciales | president | presidenta | presidente |
    presidentes | presidido | presionado | presionando | presionar | presiones | presionó | presión | preso | presos
    | presta | prestaciones | prestación | prestan | prestar | prestigio | prestigiosa | prestó | presumir |
    presuntamente | presuntas | presunto | presuntos | presupuestaria | presupuesto | presupuestos | pretende |
    pretenden | pretendido | pretendía | pretensión | pretexto | prevalecen | prevalencia | prevaricación |
    prevención | prevenir | preventiva | preventivo | preveía | previa | previamente | previene | previno | previo |
    previos | previsible | previsiones | previsión | prevista | previstas | previsto | previstos | prevé | prima |
    primado | primaria | primarias | primavera | primer | primera | primeras | primero | primeros | primitivas |
    primitivos | primogénito | primos | principal | principales | principalmente | principio | principios |
    prioridad | prioridades | prioritario | prioritarios | prioriza | priorizados | priorizó | prisiones | prisión |
    privacidad | privada | privadas | privado | privados | privatizaciones | privatización | privilegiada |
    privilegiado | privilegios | pro | proactivas | probabilidad | probabilidades | probable | probablemente |
    probables | probadas | probado | probados | probando | probar | probaron | problema | problemas | problemática |
    problemático | probó | procede | procedencia | procedente | procedentes | proceder | procederá | procedimiento |
    procedimientos | procesado | procesados | procesales | procesar | proceso | procesos | proclamación | proclamar
    | proclamarse | proclamó | producciones | producción | produce | producen | producida | producido | produciendo
    | producir | producirse | producirá | producirán | productiva | productividad | productivo | productivos |
    producto | productora | productoras | productores | productos | producía | produjera | produjeron | produjo |
    produzca | proeza | profesional | profesionales | profesión | profesor | profesora | profesores | profilaxis |
    profunda | profundamente | profundas | profundidad | profundizar | profundo | programa | programación |
    programada | programadas | programado | programar | programas | progresista | progresistas | progresivo |
    progreso | prohibición | prohibida | prohibido | prohibidos | prohibir | prohíbe | proliferación | prolongación
    | prolongada | prolongado | prolongados | prolongarán | promedio | promesa | promesas | promete | prometedores |
    prometido | prometieron | prometió | promociona | promocionado | promocional | promocionar | promoción |
    promotor | promover | promovida | promovidos | promovieron | promovió | promueve | promulgar | pronosticó |
    pronta | pronto | pronunciado | pronunciamientos | pronunciarse | pronunció | pronóstico | pronósticos | propaga
    | propagación | propagado | propagan | propaganda | propagando | propagar | propague | propagó | propia |
    propiamente | propias | propiedad | propiedades | propietaria | propietario | propietarios | propio | propios |
    propone | proponen | proporciona | proporcionada | proporcionado | proporcionan | proporcionar | proporciones |
    proporción | proposición | propuesta | propuestas | propuesto | propuso | propósito | propósitos | prosigue |
    prosperidad | prostitución | protagonismo | protagonista | protagonistas | protagonizado | protagonizar |
    protagonizaron | protección | protectora | protege | protegen | proteger | protegerse | protegida | protegido |
    protegidos | protegiendo | protegieran | protegían | proteja | protejo | protesta | protestaban | protestar |
    protestas | proteína | proteínas | protocolo | protocolos | proveedores | proveniente | provenía | provenían |
    proviene | provienen | provincia | provincial | provincias | provisionalmente | provisiones | provistos |
    provoca | provocación | provocada | provocadas | provocado | provocados | provocan | provocando | provocar |
    provocaron | provocó | provoque | proyecto | proyectos | prudencia | prudente | prueba | prueban | pruebas |
    práctica | prácticamente | prácticas | práctico | prácticos | préstamos | príncipe | prórroga | próspero |
    próxima | próximamente | próximas | próximo | próximos | psicológica | psicológicamente | psicológicas |
    psicológico | psicológicos | psicólogos | publica | publicaciones | publicación | publicada | publicado |
    publicados | publicar | publicara | publicaron | publicará | publicidad | publicó | pude | pudiera | pudieran |
    pudieron | pudimos | pudo | pueblo | pueblos | pueda | puedan | puede | pueden | puedes | puedo | puente |
    puentes | puerta | puertas
  - >-
    puerto | puertorriqueño | puertos | pues | puesta | puestas | puesto | puestos | pulmonar | pulmonares |
    pulmones | pulmón | pulsioxímetro | pulso | punta | punto | puntos | puntuable | puntualiza | puntualizó |
    puntualmente | pura | puramente | puro | pusiera | pusieron | puso | puta | puñado | puños | pymes | página |
    páginas | pánico | pélvico | pérdida | pérdidas | pésimo | pívot | pública | públicamente | públicas | público |
    públicos | púgil | que | quebequés | quebrar | queda | quedaba | quedaban | quedado | quedan | quedando | quedar
    | quedaron | quedarse | quedará | quedaría | quede | quedó | queja | quejan | quejas | quejó | quema |
    quemaduras | quemar | quemazón | querella | queremos | querer | querido | queridos | quería | querían | quiebra
    | quien | quienes | quiera | quieran | quiere | quieren | quieres | quiero | quince | quinta | quinto |
    quirúrgica | quirúrgicas | quirúrgicos | quisiera | quisieran | quisimos | quiso | quita | quitar | quiten |
    quitárselas | quizá | quizás | quién | quiénes | qué | química | químico | químicos | rabia | racha | racial |
    racional | racismo | racista | racistas | radiación | radica | radical | radicales | radicalización |
    radicalmente | radio | radiofónico | ramas | rango | ranking | rapidez | raqueta | rara | raras | raro |
    rascacielos | rasgos | rastrear | rastreo | rastro | ratas | ratificó | ratio | ratones | rayas | raza |
    razonable | razones | razón | raíces | raíz | reacciona | reaccionar | reacciones | reaccionó | reacción |
    reactivación | reafirmó | real | reales | realidad | realidades | realista | realistas | realiza | realización |
    realizada | realizadas | realizado | realizados | realizan | realizando | realizar | realizaron | realizarse |
    realizará | realizarán | realizó | realmente | reanudar | reaparición | reapertura | rebaja | rebajar | rebajas
    | rebasada | rebasado | rebaño | rebelde | rebeldes | rebotar | rebote | rebotes | recabados | recae | recalca |
    recalcar | recalcó | recambio | recarga | recaudación | recaudar | recepción | receptores | recesión | receso |
    receta | recetas | rechaza | rechazada | rechazadas | rechazan | rechazar | rechazaron | rechazo | rechazó |
    reciba | reciban | recibe | reciben | recibida | recibidas | recibido | recibiendo | recibiera | recibieron |
    recibir | recibirá | recibirán | recibirían | recibió | recibo | recibí | recibía | reciente | recientemente |
    recientes | recinto | recién | reclama | reclamaban | reclamación | reclamado | reclaman | reclamando | reclamó
    | recluso | reclutamiento | recoge | recoger | recogida | recogidas | recogido | recogió | recomendable |
    recomendables | recomendaciones | recomendación | recomendado | recomendamos | recomendar | recomendaría |
    recomendó | recomienda | recomiendan | reconciliación | reconfortantes | reconoce | reconocen | reconocer |
    reconocerlo | reconocida | reconocido | reconocidos | reconociendo | reconocieron | reconocimiento | reconoció |
    reconocía | reconocían | reconozcan | reconstruir | recopilado | recopilar | recordada | recordado | recordar |
    recordarán | recordatorio | recordó | recorrido | recorriendo | recorrió | recorta | recorte | rectificaciones |
    recuento | recuerda | recuerdan | recuerdo | recuerdos | recupera | recuperación | recuperado | recuperados |
    recuperan | recuperando | recuperar | recuperaron | recuperarse | recuperó | recurre | recurrentes | recurrido |
    recurrir | recurso | recursos | red | redacción | redactar | redes | redoblar | reducción | reduce | reducen |
    reducida | reducido | reduciendo | reducir | reducirse | reducirá | redujo | reduzca | reelección | reemplazar |
    reemplazo | referencia | referencias | referendo | referente | referentes | referirse | referéndum | refería |
    refiere | refieren | refirió | refleja | reflejan | reflexiona | reflexionó | reflexión | reforma | reformar |
    reformas | reformista | reforzado | reforzar | refrescos | refuerza | refuerzo | refugiados | refugio | refugios
    | regadío | regalo | regalos | regaló | regeneración | regentan | regidor | regidores | regional | regionales |
    regiones | registraba | registrada | registradas | registrado | registrados | registran | registrar |
    registraron | registro | registros | registró | región | regla | reglamento | reglas | regocijo | regresar |
    regresara | regreso | regresó | regula | regulación | regular | regularidad | regularmente | regulatoria |
    regusto | regímenes | rehabilitación | reina | reinado | reitera | reiterado | reiteró | reivindicaciones |
    reivindicación | reivindicar | reivindicó | relaciona | relacionada | relacionadas | relacionado | relacionados
    | relaciones | relación | relajación | relajar | relata | relataba | relativa | relativamente | relativas |
    relativo | relato | relató | relevante | relevantes | relevo | relieve | religiones | religiosa | religiosas |
    religioso | religión | reloj | remarcó | remdesivir | remedio | remedios | remitido | remodelación | remota |
    remuneraciones | remuneradas | renal | rencor | rendición | rendimiento | rendir | renovación | renovado |
    renovador | renovar | renta | rentabilidad | rentable | renuncia | renunciar | renunció | reorganización |
    reorientar | reparación | reparar | repartir | reparto | repatriación | repente | repentinamente | repercusión |
    repertorio | repetidamente | repetido | repetir | repite | repitiendo | repitió | replica | replicó | replique |
    reportado | reportados | reportaje | reportan | reportaron | reporte | reportero | reporteros | reportes |
    reportó | reposo | represalia | represalias | representa | representaba | representaciones | representación |
    representado | representan | representante | representantes | representar | representativo | represión |
    reprimir | reproducción | reprodujo | republicana | republicano | republicanos | repugnante | repunte |
    requerido | requerir | requerirá | requiere | requieren | requisitos | resaltar | resaltó | rescatar | rescate |
    rescates | rescisión | resentimiento | reserva | reservados | reservar | reservas | resfriado | resfriados |
    reside | residencia | residencial | residencias | residente | residentes | residual | residuos | residían |
    resiste | resistencia | resistente | resistentes | resistir | resolución | resolver | resolverá | resolvieron |
    resolvió | resonancia | respalda | respaldadas | respaldado | respaldados | respaldar | respaldo | respaldó |
    respecta | respectivamente | respectivas | respectivos | respecto | respetan | respetando | respetar | respete |
    respeto | respetuosa | respira | respiración | respirador | respiradores | respirar | respiratoria |
    respiratorias | respiratorio | respiratorios | respiro | responde | responder | respondido | respondieron |
    respondió | responsabilidad | responsabilidades | responsable | responsables | respuesta | respuestas | restante
    | restar | restauración | restaurante | restaurantes | restaurar | resto | restos | restricciones | restricción
    | restrictivas | restringido | restringir | resuelto | resuelva | resulta | resultado | resultados | resultan |
    resultante | resultar | resultaron | resultará | resultó | resume | resumen | resumió | retazos | retenciones |
    retención | retener | reticencias | retirada | retirado | retirar | retirara | retirarse | retiro | retiró |
    reto | retoma | retomar | retomó | retoque | retorno | retos | retrasar | retrasará | retraso | retrasos |
    reunido | reunidos | reunieron | reuniones | reunir | reunirse | reunirán | reunió | reunión | reutilización |
    revalidar | revancha | revela | revelado | revelan | revelar | reveló | revertir | revisa | revisada | revisar |
    revisará | revisiones | revisión | revista | revistas | revolucionario | revolución | revuelo | revuelta |
    revueltas | rey | reírse | reñido | reúna | reúnen | rico | ricos | ridículo | riesgo | riesgos | riesgosa |
    rigen | rigidez | rigor | rigurosamente | riguroso | rincón | rindió | riqueza | ritmo | rival | rivales |
    riñones | riñón | robar | robo | rock | rodea | rodeado | rodilla | rodillas | roedores | roja | rojas |
    rojiblanco | rojo | rojos | rol | rollo | romanos | rompe | romper | rompió | ronda | rondas | ropa | rostro |
    rotas | roto | rotos | rubia | rubro | rudos | rueda | ruedas | ruido | ruidos | ruina | rumor | rumores |
    ruptura | rural | rusa | ruso | rusos | ruta | rutas | rutina | rutinas | rápida | rápidamente | rápidas |
    rápido | rápidos | récord | régimen | réplica | sabe | sabemos | saben | saber | saberlo | sabido | sabiduría |
    sabiendo | sabio | sabremos | sabía | sabían | saca | sacadas | sacado | sacar | sacarle | sacos | sacrifica |
    sacrificio | sacudió | sacó | saga | sal | sala | salario | salarios | salas | saldo | saldos | saldrá | saldrán
    | sale | salen | sales | salga | salgan | salida | salidas | salido | saliendo | salieron | salimos | salir |
    saliva | salió | saltar | saltaron | saltarse | salto | saltó | salud | saludable | saludo | salva | salvación |
    salvaje | salvan | salvar | salvo | salvó | salían | salón | sana | sanas | sancionado | sancionados | sanciones
    | sanción | sangre | sanguínea | sanguíneo | sanidad | sanitaria | sanitarias | sanitario | sanitarios | sano |
    sanos | santo | satisfacción | satisfacer | satisfactoria | satisfactorios | satisfecha | satisfecho |
    saturación | satánicos | satélite | satélites | se | sea | seamos | sean | sección | secretaria | secretario |
    secretarios | secretos | sector | sectores | secuelas | secuencia | secuencias | secuestradores | secuestrar |
    secuestro | secuestros | secundaria | secundario | secundarios | sede | segmento | segregados | seguida |
    seguido | seguidores | seguidos | seguimiento | seguimos | seguir | seguiremos | seguirá | seguirán | segunda |
    segundo | segundos | segura | seguramente | seguras | seguridad | seguro | seguros | seguía | seguían | según |
    seis | seleccionador | seleccionadores | seleccionados | seleccionar | selección | selectivo | sello | sellos |
    semana | semanas | sembrado | semejante | semejantes | semestre | semifinales | semillas | seminario | semáforo
    | semáforos | senador | senadores | sencilla | sencillo | senda | sendas | sendos | seno | sensación |
    sensibilidad | sensible | sentado | sentaron | sentarse | sentencia | sentencias | sentenció | sentido |
    sentidos | sentimental | sentimiento | sentimientos | sentimos | sentir | sentirse | sentirá | sentí | sentía |
    sentó | separa | separación | separadas | separado | separados | separan | separar | separarse | septiembre |
    sepultura | ser | serbio | serenidad | seres | seria | seriamente | serias | serie | seriedad | series | serio |
    serios | serlo | servicio | servicios | servir | servirá | será | serán | seré | sería | serían | sesenta |
    sesiones | sesión | set | severa | severamente | severo | severos | sexo | sexta | sexual | sexuales |
    sexualidad | sexualmente | señal | señala | señalaba | señalaban | señalado | señalados | señalan | señalando |
    señalar | señalaron | señales | señalización | señaló | señor | señores | si | sido | siempre | siendo | siente
    | sienten | sientes | siento | siete | siga | sigan | sigla | siglas | siglo | siglos | significa | significaba
    | significado | significan | significativa | significativamente | significativo | signo | signos | sigue |
    siguen | siguiendo | siguiente | siguientes | siguieron | siguió | silenciado | silenciar | silencio | silla |
    sillas | simbolismo | simbólico | similar | similares | simpatía | simple | simplemente | simultánea |
    simultáneamente | sin | sindicalistas | sindicato | sindicatos | siniestro | sino | sintiera | sintió |
    sintonías | sintéticas | sinónimo | siquiera | sirios | sirva | sirve | sirven | sirvió | sistema | sistemas |
    sistemática | sistemáticamente | sistemático | sitio | sitios | situaban | situaciones | situación | situado |
    situados | situarlo | situarse | situará | situó | sitúa | sitúan | smartphones | soberano | soberanía |
    sobornos | sobra | sobre | sobres | sobretodo | sobrevivir | socavado | socia | social | socialdemócrata |
    sociales | socialista | socialistas | socialmente | sociedad | sociedades | socio | socios | socióloga |
    sofisticado | software | sol | sola | solamente | solar | solas | soldados | soledad | solicitado | solicitan |
    solicitando | solicitante | solicitantes | solicitar | solicitaron | solicitud | solicitudes | solicitó |
    solidaridad | solidario | solitario | solo | solos | solteras | soltó | soluble | solucionar | soluciones |
    solución | solvencia | solventar | sombra | sombras | someter | someterse | someterán | sometida | sometidas |
    sometido | sometidos | sometieron | sometió | somnolencia | somos | son | sonar | sondeo | sondeos | sonido |
    sonreír | sonríe | sonó | sopa | sopesar | soporta | soportar | soporte | sorprende | sorprendente |
    sorprendentes | sorprender | sorprendido | sorprendió | sorpresa | sorpresas | sospecha | sospechaba | sospechan
    | sospechas | sospechosas | sospechosos | sostener | sostenible | sostenida | sostenido | sostiene | sostienen |
    sostuvo | soviéticas | soviético | soviéticos | soy | streaming | su | suave | subasta | subcampeón |
    subdirector | sube | subida | subidas | subido | subieron | subir | subió | subraya | subrayando | subrayó |
    subsecretario | subsidio | subsidios | subvenciones | subvención | subyacentes | subía | sucede | suceder |
    sucedido | sucediendo | sucedió | sucesivas | sucesivos | sucesión | suceso | sucesor | sucesos | sucio |
    sucursales | sudafricana | sudamericano | sudor | sudoración | sueco | sueldos | suele | suelen | suelo | suelto
    | suena | suero | suerte | sueña | sueño | sueños | suficiente | suficientemente | suficientes | sufragar |
    sufragio | sufragios | sufran | sufre | sufren | sufrido | sufriendo | sufrieron | sufrimiento | sufrir |
    sufrirá | sufrió | sufría | sufrían | sugerir | sugiere | sugieren | sugirieron | sugirió | suicida | suicidio |
    suiza | suizo | sujeta | sujeto | sujetos | suma | sumado | sumamente | suman | sumar | sumaron | sumará | sumen
    | sumido | suministro | suministros | sumisa | sumisión | sumó | supera | superado | superados | superan |
    superando | superar | superaron | superarán | supere | superficial | superficie | superficies | superior |
    superiores | superioridad | supermartes | supervisión | supervivencia | superó | supieron | suplir | supo |
    supondrá | supondrán | supondría | supone | suponen | suponer | suponía | supremacía | supresión | supuesta |
    supuestamente | supuestas | supuesto | supuestos | supuso | sur | surafricano | suramericano | sureste | sureños
    | surge | surgido | surgiendo | surgieron | surgir | surgió | suroeste | sus | susceptible | suscitado |
    suscritas | suscrito | suspender | suspendidas | suspendido | suspensión | sustancia | sustancial |
    sustancialmente | sustancias | sustentada | sustento | sustitución | sustituido | sustituta | sustituto |
    sustituye | sustituyó | suya | suyas | suyo | suyos | sábado | sábados | sábanas | sé | séptima | séptimo | sí |
    símbolo | símbolos | síndrome | síntoma | síntomas | sólida | sólido | sólo | súper | tabaco | tabla | tablero |
    tableros | tabú | tabúes | tachó | tal | talento | tales | taller | tamaño | también | tampoco | tan | tanta |
    tantas | tanto | tantos | tapabocas | tardado | tarde | tardó | tarea | tareas | tarifas | tarjeta | tasa |
    tasas | te | teatral | teatro | techo | tecnología | tecnologías | tecnológica | tecnológicas | tecnológico |
    tecnológicos | tejido | tejidos | tela | tele | telecomunicaciones | telefónica | telefónicas | televisiones |
    televisión | teléfono | tema | temas | teme | temen | temor | temores | temperatura | temperaturas | temporada |
    temporal | temporales | temporalmente | temprana | temprano | tendencia | tendencias | tendremos | tendrá |
    tendrán | tendría | tendrían | tenemos | tener | tenerla | tenga | tengamos | tengan | tengo | tenido | teniendo
    | tenis | tenista | tensión | tenía | teníamos | tenían | teoría | teorías | terapia | terapias | tercer |
    tercera | tercero | terceros | tercio | tercios | termina | terminado | terminales | terminar | terminaron |
    terminará | terminó | terreno | terrenos | terrible | territorial | territoriales | territorio | territorios |
    terrorismo | terrorista | terroristas | terrorífico | tesis | test | testigo | testigos | texto | textos | tez |
    ti | tiempo | tiempos | tienda | tiendas | tiende | tiene | tienen | tienes | tierra | tierras | tildó | tipo |
    tipos | tirar | tiro | tiros | titulado | titular | titulares | toca | tocado | tocan | toda | todas | todavía |
    todo | todos | tolerancia | toma | tomaba | tomadas | tomado | tomamos | toman | tomando | tomar | tomaron |
    tomarse | tomaría | tome | tomen | tomé | tomó | toneladas | tono | tope | topó | toque | toquen | tormenta |
    torneo | torneos | torno | tos | total | totales | totalmente | trabaja | trabajaba | trabajado | trabajador |
    trabajadores | trabajamos | trabajan | trabajando | trabajar | trabajaron | trabajo | trabajos | trabajó |
    trabas | tradicional | tradicionales | tradicionalmente | tradiciones | tradición | traer | tragedia | traje |
    trajo | tramitar | tramo | tramos | trampa | trampas | tranquila | tranquilidad | transacciones | transcurso |
    transformación | transformar | transformó | transgénero | transición | transmisibilidad | transmisible |
    transmisión | transmite | transmitir | transmitió | transparencia | transparente | transportado | transporte |
    tras | trasladado | trasladados | trasladar | traslado | trasladó | trastorno | trastornos | trata | trataba |
    tratado | tratados | tratamiento | tratamientos | tratan | tratando | tratar | tratarse | trate | trato | trató
    | través | trayectoria | trazado | traído | trece | tregua | trenes | tres | tribunal | tribunales | trimestre |
    triple | triste | tristes | tristeza | triunfar | triunfo | triunfos | trombosis | tropas | tráfico | trágico |
    trámite | trámites | tránsito | tu | tuiteó | tumultuoso | turismo | turistas | turno | turística | turístico |
    tus | tuviera | tuvieran | tuvieron | tuvimos | tuvo | técnica | técnicas | técnico | técnicos | término |
    términos | tía | tío | típico | típicos | título | títulos | tópico | tóxica | tóxico | tú | ubicación | ubicada
    | ubicado | ultimátum | ultraderecha | un | una | unas | une | unidad | unidades | unilateral | uniones | unirse
    | universal | universidades | universo | uno | unos | urbana | urbano | urbanos | urbe | urgencia | urgencias |
    urgente | urgentes | urnas | usa | usado | usados | usan | usando | usar | usarlo | usaron | usarse | usas |
    usen | uso | usos | usted | ustedes | usuario | usuarios | utilidad | utiliza | utilización | utilizadas |
    utilizado | utilizan | utilizando | utilizar | utilizaron | utilizó | uñas | va | vacaciones | vacuna |
    vacunación | vacunada | vacunado | vacunados | vacunar | vacunarse | vacunas | vacías | vacío | vale | valentía
    | validez | valiente | valioso | valor | valora | valorar | valores | vamos | van | vandalismo | vano |
    variables | variante | variantes | varias | variedad | varios | varones | varón | vas | vasca | vasco | vascos |
    vaya | vayan | ve | vean | veces | vecina | vecino | vecinos | vehículo | vehículos | veinte | veinticinco |
    velada | velocidad | vemos | ven | vencedor | vencedores | vencer | venció | vende | venden | vender | venderá |
    vendido | veneno | venezolano | venezolanos | venganza | venido | venir | venta | ventaja | ventajas | ventana |
    ventanas | ventas | ventilación | ventiladores | venía | veo | ver | verano | verbal | verdad | verdadera |
    verdaderamente | verdadero | verde | verdes | veremos | vergüenza | verificación | verificar | verificó | verse
    | versiones | versión | vestido | vestidos | veterano | vez | veía | vi | viable | viajaban | viajan | viajar |
    viaje | viajeros | viajes | viajó | vicepresidenta | vicepresidente | vicio | victoria | victorias | vida |
    vidas | video | videoconferencia | videos | vidrio | vieja | viejo | viejos | viendo | viene | vienen | viento |
    vientre | viernes | vieron | vigencia | vigente | vigentes | vigilancia | vigor | vimos | vinculación |
    vinculada | vinculadas | vinculado | vino | vio | violaciones | violación | violada | violador | violencia |
    violenta | violentas | violentos | viraje | viral | virales | viralizó | virtual | virtuales | virus | virólogo
    | visible | visiones | visita | visitado | visitantes | visitar | visitas | visión | vista | vistas | visto |
    vital | vitales | viuda | vive | viven | vivido | vivienda | viviendas | viviendo | vivieron | vivimos | vivir |
    vivió | vivo | vivos | vivía | vivían | vocero | voces | volante | volar | volumen | voluntad | voluntariamente
    | volver | volverse | volvieron | volvió | volvía | votaciones | votación | votado | votantes | votar | votaron
    | vote | voto | votos | votó | voy | voz | vuelo | vuelos | vuelta | vuelto | vuelva | vuelvan | vuelve |
    vuelven | vulnerabilidad | vulnerable | vulnerables | válido | válidos | vía | vías | víctima | víctimas | vídeo
    | vídeos | vínculo | vínculos | víspera | web | www | xenofobia | ya | yo | zona | zonas | ácido | ámbito |
    ánimo | árabe | árbitro | árbol | árboles | área | áreas | ébola | él | élite | élites | época | épocas | éramos
    | ésta | éstas | éste | éstos | ética | ético | éticos | éxito | éxitos | éxodo | índice | órdenes | órgano |
    órganos | última | últimas | último | últimos | única | únicamente | único | únicos | útil | útiles
