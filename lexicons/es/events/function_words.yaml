OF_WORD: [<de>]
ONE_WORD: [un | una | un solo | una sola]
TO_WORD: [<a>]
OBJECT_MARKER: [<a>]
THAT_WORD: [que]
RELATIVE_PRONOUN: [que | quien(es) | (el | la) cual | (los | las) cuales]
AUXILIARY:
  - ha | han | había(n) | habría(n) | haya(n) | fue | fueron | fuera(n) | es | son | era(n) | será(n) | sería(n) | está(n) | estaba(n) | se | no | también
  - result(a | an | ó | aron) | qued(a | an | ó | aron) | sigue(n) | continúa(n) | permanece(n) | podría(n) | apareci(ó | eron)
  - (tuvo | tuvieron | debió | debieron) (que) ser | (termin | acab)(ó | aron)
PHRASE_LINK:
  - <de> | <a> | en | con | sin | por | para | sobre | bajo | entre | contra | hacia | desde | hasta | durante | tras | ante | cerca | dentro | frente | junto
APPOSITIVE_WORD: [tod(o|a)s | amb(o|a)s | originari<o> | natural(es) | alias | en su mayoría | la mayoría | entonces | cuy<o>]
CLAUSE_WORD:
  - cuando | mientras | porque | pues | pero | aunque | si | como | que | quien(es) | cuy<o> | donde | y | e | o | ni | según
LOCATIVE:
  - en | (cerca | dentro | a las afueras | en las afueras | en las inmediaciones) <de> | frente <a> | al (norte | sur | este | oeste) <de>
SINCE_WORD: [desde]
BEGAN_WORD: [comenz(ó | aron) | empez(ó | aron) | (se) inici(ó | aron) | estall(ó | aron)]
UNTIL_WORD: [hasta]
SO_FAR: [hasta (ahora | hoy | el momento | la fecha | hace | entonces)]
PLACE_LEAD_WORD:
  - norte | sur | este | oeste | (nor | sur | sud)(este | oeste) | centro | ciudad | pueblo | aldea | localidad | municipio | comunidad | capital | provincia
  - región | estado | departamento | distrito | isla | puerto | costa(s) | barrio | colonia | vereda | zona | rural | pequeñ(o|a) | fronteriz(o|a) | vecin(o|a)
NAMED_AS: [identificad(o|a) como | de nombre | llamad(o|a)]
INDEFINITE_ARTICLE: [un | una | otro | otra]
DEMONSTRATIVE: [este | esta | ese | esa | aquel | aquella]
INCIDENT_LEAD:
  - hubo | (se) (registraron | produjeron) | (durante | tras | en | después de | en medio de) (las | los) | (ola | serie | actos | hechos | noche | jornada | días | semanas) de
  - (provoc | desat | desencaden | protagoniz)(ó | aron | ado) | estos | estas | nuev(o|a)s
GRIEVANCE_LINK: [por (el | la | los | las) | contra | en (rechazo | repudio) <a> | para (exigir | denunciar | pedir)]

SAY_VERB:
  - (declar | anunci | inform | afirm | precis | confirm | report | explic | agreg | asegur | señal | detall | relat | revel | estim)(ó | aron | a | an | ado)
  - indic(ó | aron | a | an | ado) | dijo | dijeron | dice(n) | dicho | añadi(ó | eron) | (dio | dieron) a conocer | sostuvo | contó
ACCORDING_TO: [según | de acuerdo (con | a | al)]
SOURCE_NOUN:
  - (fuente | informe | reporte | comunicado | ministerio | gobierno | fiscalía | alcaldía | medio | agencia | cifra | dato | diario | balance)(s)
  - hospital | prensa | radio | televisión | protección civil | servicios de emergencia | ONG
MAGNITUDE_WORD: [magnitud (de) | (grados) (de magnitud | en la escala (abierta) (de) Richter)]
MAGNITUDE_LEAD: [de]

# Forms told by their endings
ADJECTIVE_FORM:
  - "*(ic | iv | ari | os)<o> | *(ista | ense)(s) | *(ial | nal | ral | tal | pal | cal)(es)": {case: lower}
PARTICIPLE_FORM:
  - "*(ad | id)<o> | *(ando | iendo) | (puest | envuelt | pres)<o> | (procedente | perteneciente | residente)(s)": {case: lower}
