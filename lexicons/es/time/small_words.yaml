TIME_ARTICLE: [el | la | los | las]
DATE_ARTICLE: [el]
PLURAL_ARTICLE: [los]
ARTICLE_IN_WORD: [del | al]
TIME_OF: [de | del]
DAY_LABEL: [d(í|i)a]
FIRST_DAY: [uno]
MONTH_LABEL: [mes de]
YEAR_LABEL: [año]
DECADE_LABEL: [(década de los) años (') | años | década (de | del | de los)]
TIME_PREPOSITION:
  - en | desde | del | el | hasta | durante: {firm_cue: true}
  - de | a | al | para | entre | hacia | por | tras
AFTER_YEAR: [cuando | el | la | los | las | y | pero | con | tras | se | en | un | una | por | para | que | fue | ha | había]
RANGE_WORD: [a | al | hasta]
LIST_WORD: [y | e | o]
ALTERNATIVE_WORD: [o | u]
BETWEEN: [entre]
BARE_LENGTH_LEAD: [durante | por | tras | lleva(|n|ba|ban) | llevar(|á|ía) | tard(a|an|ar|ará|ó) | dur(a|ar|ó) | después de | cuestión de | en | a lo largo de los]
LENGTH_LEAD: [durante | por | en (| apenas | s(o|ó)lo)]
WITHIN_LEAD: [(en | durante) (el | la) | del]
RATE_WORD: [al | a la | por]
NOT_AFTER_RATE: [en (que | el que | punto) | que]
ENDED: [(terminado | finalizado | cerrado | concluido) (en | el) | que (terminó | finalizó | termina)]
OFFSET_OBJECT: [que]

CLOCK_ARTICLE: [las]
CLOCK_LEAD: [(a | desde | hasta | sobre | hacia | entre | pasadas) las | (antes | después | cerca | alrededor | a partir | a eso) de las]
CLOCK_PREPOSITION: [las]
CLOCK_WORD: [horas | hrs | h | hs]
ON_THE_HOUR: [en punto]
ONE_O_CLOCK: [la una]
CLOCK_APPROXIMATION:
  - (alrededor | cerca | a eso) de | hacia | sobre | en torno a: {time_mod: APPROX}
CLOCK_PART_LINK: [de la | del | de]
DAY_PART_LINK: [(por | en | a) la | de | al | a]
DAY_PART_LEAD: [por | en | durante]
NIGHT_FROM: [(la) noche (del | de)]
NIGHT_TO: [al | a]

AGE_BEFORE: [edad de | edades de | tiene(n) | tenía(n) | cumpl(e|ió|irá|ir|ido) | a (los | sus) | (mayor | menor)(es) de | con (tan) solo]
AGE_AFTER: [de edad | más joven | (mayor | menor) que | cumplidos | de nacid(o|a)]
AGE_OF: [de]
AGED_NOUN: [{"*(ista | dor | dora | ante | ólogo | óloga)": {case: lower}}]
AGE_RANGE_LEAD: [(menos | más) de | unos | aproximadamente | apenas | (tan) s(o|ó)lo | entre (los)]

MEASURE:
  - por ciento | euros | dólares | pesos | pesetas | libras | francos | puntos | grados | megavatios
  - metros | kilómetros | hectáreas | toneladas | litros | barriles | kilos
COUNTED:
  - personas | hombres | mujeres | niños | civiles | habitantes | familias | soldados | militares | agentes | policías | detenidos
  - empleados | trabajadores | puestos | plazas | estudiantes | miembros | pasajeros | pacientes | refugiados | migrantes | manifestantes
  - participantes | visitantes | espectadores | víctimas | muertos | muertes | heridos | fallecidos | casos | contagios | casas | viviendas
  - vehículos | votos | escaños | páginas | ejemplares | especies | veces | unidades | horas | años | seguidores | usuarios
NUMBER_LABEL: [vuelo | resolución | artículo | art | número | núm | nº | ley | decreto | habitación | kilómetro | tel]
PLACE_NAMED: [calle | avenida | plaza | colonia | barrio | hospital | estadio | ejido | bulevar | Santo | San | isla de]
TERROR_ATTACKS_OF: [(atentados | ataques) (terroristas) del]
NOT_A_TIME:
  - primavera árabe | (árbol | árboles | regalo | regalos | lotería) de Navidad | año(s) luz | hora(s) (punta | pico | extra | extras)
  - primavera-verano | otoño-invierno | orden del día | (el) día a día | buenos días | buenas (tardes | noches) | de la noche a la mañana | de pronto | tan pronto | ahora bien
  - (km | kilómetros | millas) por hora | recién nacid(o|a)(s) | (contratos | mercado | mercados) de futuros | una quincena de
  - (Madres | Abuelas) de (la) Plaza de Mayo | más reciente(s) | (los | sus | varios | otros | algunos) diarios | un segundo (plano | lugar)
