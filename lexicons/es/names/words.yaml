ROLE:
  - Sr(.) | Sra(.) | Dr(.) | Dra(.) | señor(a) | don | doña | doctor(a) | profesor(a) | monseñor | papa | rey | reina | príncipe
  - (ex)president(e|a) | vicepresident(e|a) | (primer | primera) ministr(o|a) | ministr(o|a) | (sub)secretari(o|a) | canciller
  - alcalde(sa) | gobernador(a) | diputad(o|a) | senador(a) | embajador(a) | portavoz | vocer(o|a) | director(a) | fiscal | juez(a)
  - general | coronel | comandante | capitán | teniente | sargento | líder | periodista | abogad(o|a) | candidat(o|a) | mandatari(o|a)

NEVER_NAME:
  - Navidad | Dios | Internet | Estado | PIB | VIH | ADN | IVA | ONG | GMT | TV | UCI | Covid(-19) | SARS-CoV-2 | Brexit | Foto

NAME_OPENER:
  - with: {entity: organisation}
    words:
      - Agencia | Academia | Alianza | Asamblea | Asociación | Audiencia | Autodefensas | Ayuntamiento | Banco | Brigada | Cámara
      - C(á|a)rtel | Centro | Colegio | Comisión | Comité | Confederación | Congreso | Consejo | Corte | Defensoría | Departamento
      - Dirección | Ejército | Escuela | Federación | Fiscalía | Fondo | Frente | Fuerza(s) | Fundación | Grupo | Guardia | Instituto
      - Junta | ministerio | Movimiento | Observatorio | Oficina | Organización | Parlamento | Partido | Policía | Procuraduría
      - Radio | Real | Secretaría | Servicio | Sindicato | Sociedad | Suprema Corte | Tribunal | Unidad | Unión | universidad
  - with: {entity: place, level: site}
    words: [calle | avenida | plaza | puente | aeropuerto | hospital | estadio | Palacio | museo | parque | colonia | barrio]
  - lago | monte | golfo | mar | océano | isla(s) | río | valle | volcán | Sierra: {entity: place, level: expanse}
  - Copa | Campeonato | Juegos | Liga | Premio | Festival | Día | Ley | Plan | Tratado | huracán | tifón | ciclón: {entity: other}

NAME_LINK:
  - de | del | de (la | los | las) | para (el | la | los | las) | contra (el | la): {case: lower}

NAME_AND: [y]
NAME_PREFIX: [Al]
ARTICLE_OF_NAME: [El | La | Los | Las]

INSTITUTION:
  - Gobierno | Senado | Congreso | Parlamento | Ejército | Armada | Policía | Fiscalía | Cámara | Ejecutivo | Ayuntamiento | Generalitat | Pentágono | Kremlin

ORGANISATION_KIND:
  - diario | periódico | revista | cadena | asociación | empresa | organización | partido

PLACE_KIND:
  - aldea | pueblo | poblado | caserío | vereda | corregimiento | comunidad: {level: village}
  - ciudad | localidad | municipio | puerto: {level: town}
  - distrito | condado | comarca: {level: district}
  - provincia | región | estado | departamento: {level: region}

PLACE_ADJECTIVE:
  - rural | coster(o|a) | fronteriz(o|a) | portuari(o|a) | (norte|sure)ñ(o|a) | turístic(o|a) | vecin(o|a) | indígena | oriental | occidental

NAME_LEAD:
  - de | a | con | por | para | entre | contra | que | y | e | según: {suggests: person, faint: true}
  - en | hacia | cerca de | (norte | sur | este | oeste | centro | afueras | alcalde | costa | vecinos) de: {suggests: place}
  - empresa | compañía | grupo | agencia | cadena | diario | partido | farmacéutica: {suggests: organisation}
  - dijo | afirmó | explicó | añadió | agregó | señaló | aseguró | indicó | identificad(o|a) como: {suggests: person}
  - el | la | los | las | del | al | un | una: {suggests: other}

NAME_TRAIL:
  - dijo | afirmó | explicó | añadió | agregó | señaló | aseguró | indicó | murió | (,) quien: {suggests: person}

KNOWN_NAME:
  - with: {entity: organisation}
    words:
      - Naciones Unidas | Organización de (las) Naciones Unidas | ONU: {refers_to: Naciones Unidas}
      - Unión Europea | UE: {refers_to: Unión Europea}
      - Estado Islámico | Daesh | ISIS: {refers_to: Estado Islámico}
      - Otan | Al(-) Qaeda | Hamás | Hezbol(á|lah) | Cruz Roja | Médicos Sin Fronteras | Amnistía Internacional | Casa Blanca
      - Sendero Luminoso | Clan del Golfo | Farc | Efe | Europa Press | El (País | Mundo | Tiempo | Universal | Espectador)
  - with: {entity: place, level: expanse}
    words:
      - Oriente (Medio | Próximo) | Medio Oriente | América (Latina | Central) | Latinoamérica | Centroamérica | Caribe | Balcanes
      - Mediterráneo | Atlántico | Pacífico | Andes | Amazonía | Sahel | URSS | Unión Soviética
  - with: {entity: place}
    words:
      - Ciudad de México | CDMX: {refers_to: Mexico City}
      - Nueva York: {refers_to: New York City}
      - Cisjordania: {refers_to: West Bank}
      - Franja de Gaza: {refers_to: Gaza Strip}
      - País Vasco
  - La Guardia: {remove: true}

COUNTRY:
  - EE(.) UU(.) | EEUU | EE.UU. | EUA: {country: US}
  - Gran Bretaña: {country: GB}
  - Holanda: {country: NL}
  - República Checa: {country: CZ}
  - Costa de Marfil: {country: CI}
  - Arabia Saudita: {country: SA}
  - Birmania | Myanmar: {country: MM}
  - Palestina: {country: PS}
  - Hong Kong: {country: HK}
  - Vaticano: {country: VA}
