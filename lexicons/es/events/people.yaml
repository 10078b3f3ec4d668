PERSON_NOUN:
  - with: {generic: true}
    words:
      - (persona | individuo | víctima | sujeto)<noun>
      - gente | seres humanos: {plural: true}

  # Age, sex and family
  - (hombre | adolescente | bebé | padre | madre | papá | mamá | pariente | marido | colega | yerno | nuera)<noun> | (mujer | menor | familiar)<noun_es>
  - (niñ | chic | muchach | ancian | adult | hij | herman | abuel | niet | tí | prim | sobrin | espos | novi | amig | compañer | cuñad | suegr)<gendered>
  - (jubilad | viud | huérfan | gemel | jovencit | recién nacid)<gendered> | señ<or> | acompañante<noun>
  - joven | varón | rehén | menor de edad: {plural: false}
  - jóvenes | varones | rehenes | menores de edad | familias: {plural: true}
  - matrimonio | par de (hombres | personas | jóvenes): {count: 2}
  - familia: {plural: true}

  # Where they were
  - (ciudadan | extranjer | pasajer | viajer | usuari | alumn | reclus | pres | prisioner | refugiad | peregrin | invitad | indocumentad)<gendered>
  - (habitante | residente | turista | visitante | ocupante | tripulante | transeúnte | cliente | asistente | paciente | superviviente | sobreviviente)<noun>
  - (motociclista | motorista | automovilista | ciclista | bañista | montañista | alpinista | excursionista | surfista | testigo | migrante | inmigrante)<noun>
  - (indígena | disidente | participante | simpatizante | indigente | reo)<noun> | (civil | fiel | comensal | escolar)<noun_es> | peat<on>
  - (espectad | esquiad | nadad | cazad | corred | defens | oposit | poblad)<or> | (cristian | judí | católic | kurd)<gendered> | musulmanes
  - (senderista | cadete | infante | lactante | paseante | viandante | veraneante | nene | nena | pibe | expareja | exmarido | masculino)<noun> | huésped<noun_es>
  - (náufrag | inquilin | montañer | intern | temporer | bracer | comuner | mochiler | hijastr | padrastr | conscript | octogenari)<gendered> | (escalad | bucead)<or> | feligreses

  # Work
  - (emplead | obrer | voluntari | operari | miner | campesin | ganader | jornaler | mariner | camioner | médic | enfermer | paramédic | bomber)<gendered>
  - (maestr | científic | ingenier | fotógraf | reporter | empresari | dueñ | propietari | cociner | meser | camarer | abogad)<gendered>
  - (ministr | diputad | candidat | funcionari | diplomátic | delegad | secretari | misioner | magistrad | expert | peluquer)<gendered>
  - (trabajad | conduct | pescad | agricult | doct | profes | investigad | vended | direct | coordinad | administrad | repartid | operad)<or>
  - (gobernad | senad | legislad | regid | embajad | inspect | jugad | entrenad | escrit | locut | past | exregid | colaborad)<or>
  - (miembro | integrante | piloto | copiloto | taxista | transportista | socorrista | rescatista | cooperante | docente | periodista | comerciante)<noun>
  - (gerente | jefe | jefa | guía | sacerdote | párroco | cabecilla | monja | monje | obispo | presidente | presidenta | expresidente | alcalde | alcaldesa | exalcalde)<noun>
  - (dirigente | representante | sindicalista | cantante | artista | futbolista | deportista | atleta | escolta | guardia | vigilante | comandante)<noun>
  - (tendero | trailero | youtuber | embarazada | sargento | teniente | cabo | vocero | influencer)<noun> | (chofer | chófer | albañil | líder | concejal | edil | fiscal | coronel | oficial | suboficial | general | actor)<noun_es>
  - (maquinista | azafata | camillero | brigadista | guardabosque | custodio | electricista | mensajero | mototaxista | buzo | sanitario)<noun>
  - (colectivero | remisero | panadero | carnicero | carpintero | joyero | jardinero | cartero | proxeneta)<noun>
  # The feminine of these is a field of work.
  - (político | técnico | músico | mecánico)<noun>
  - juez | jueza | actriz | portavoz | capitán | lideresa: {plural: false}
  - jueces | autoridades | personal | tripulación | guardaespaldas: {plural: true}

  # Those who may use force
  - with: {side: military}
    words:
      - (soldado | marino | recluta | paracaidista)<noun> | militar<noun_es>
      - tropas | ejército | fuerzas (| armadas | de seguridad | gubernamentales) | fuerza aérea | efectivos | cascos azules: {plural: true}
  - with: {side: police}
    words:
      - (policía | agente | mosso | ertzaina | gendarme | carabinero | patrullero | uniformado | expolicía | elemento)<noun>
      - guardia civil: {plural: false}
      - guardias civiles | antidisturbios: {plural: true}
  - with: {side: attacker}
    words:
      - (atacante | asaltante | terrorista | rebelde | insurgente | extremista | yihadista | islamista | combatiente | separatista | delincuente)<noun>
      - (narcotraficante | narcomenudista | traficante | narco | pirata | homicida | suicida | cómplice | capo | contrabandista)<noun>
      - (motochorro | extorsionista | marero | maleante )<noun> | (extorsionad | estafad)<or>
      - (sicari | pistoler | asesin | guerriller | milician | mercenari | pandiller | encapuchad | bandid | gatiller | vándal)<gendered>
      - (agres | tirad | francotirad | secuestrad | atracad | capt | violad)<or> | (paramilitar | criminal)<noun_es> | ladr<on>
      - desconocidos | comando (armado) | grupo(s) armado(s) | milicia(s) | guerrilla(s) | c(a|á)rtel(es) | pandilla(s) | banda(s) (armada | criminal)(s | es |): {plural: true}
  - with: {side: crowd}
    words:
      - (manifestante | activista | estudiante | hincha | militante | huelguista)<noun> | (vecin | aldean | colon | aficionad | partidari | lugareñ)<gendered> | (seguid | saquead)<or>
      - multitud | turba | muchedumbre: {plural: true}
  - (sospechos | acusad | imputad)<gendered>: {status: suspected}
ALSO_ADJECTIVE:
  - (militar | civil | criminal | familiar | oficial | escolar | menor | fiscal | general | paramilitar)(es) | (polític | médic | técnic | extranjer | vecin | miner | intern | sanitari | masculin | diplomátic | científic)<o>
  - (terrorista | rebelde | yihadista | islamista | suicida | indígena | extremista | separatista)(s)

PERSON_PRONOUN:
  - él | ella: {count: 1, known: true}
  - ellos | ellas: {known: true}
  - ambos | ambas: {known: true, count: 2}
  - alguien: {count: 1}
  - nadie: {count: 0}
PREDICATIVE: [víctima(s) | (acusad | sospechos)<o>]
COUPLE: [pareja]
PARTNER_LEAD: [su | mi]
POSSESSIVE: [sus | mis | nuestr(o|a)s]
COLLECTIVE_NOUN: [grupo | equipo | banda | familia | puñado | comando]

# Plurals that no lexicon has, but that end as words for people do. They count only after a number.
LIKELY_PEOPLE: ["*(istas | eros | eras | dores | doras | antes | arios | ólogos | enses | eños)"]
LIKELY_PERSON: ["*(ista | ero | dor | dora | ante | ario | ólogo | ense | eño | eña)"]
NOT_PEOPLE:
  - ternero | cordero | carnero | jilguero | elefante | canario | dromedario | labrador | depredador | roedor | velero | pesquero | petrolero | carguero | crucero
  - listas | pistas | revistas | entrevistas | autopistas | vistas | conquistas | números | ceros | géneros | agujeros | cruceros | helicópteros | pesqueros | veleros
  - carreteras | fronteras | carreras | banderas | barreras | maneras | escaleras | primeras | primeros | contenedores | ordenadores | computadoras | ventiladores
  - respiradores | restaurantes | diamantes | elefantes | instantes | antes | varios | diarios | salarios | barrios | comentarios | escenarios | sueños | diseños | pequeños

ARMED_GROUP:
  - with: {side: attacker}
    words:
      - Estado Islámico | Yihad Islámica | talib(án | anes) | Hamás | Hezbol(á | lah) | hutíes | Farc | Clan del Golfo | Mara Salvatrucha
      - Ejército de Liberación Nacional | C(a|á)rtel (de Sinaloa | del Golfo | Jalisco (Nueva Generación)) | Familia Michoacana
