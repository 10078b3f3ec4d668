CUE_WORD:
  - pero | cuando | mientras | aunque | porque | (después | luego) de | tras | quien(es) | donde | ya que: {clause_edge: true}
  - ", (y | que)": {clause_edge: true}

  - with: {status: negated}
    words:
      - no | nunca | jamás | tampoco: {reach: 3}
      - ningún | ninguna | sin | ni: {reach: 1}
      - no (hay | hubo | existe | existen) (| ningún | ninguna) (indicio | señal | prueba | riesgo | amenaza | alerta | reporte | peligro)(s | es |) de
      - descart<ar> (que | el | la | un | una)
  - no menos | no s(o|ó)lo | no obstante | no identificad<o> | no lejos | sin (embargo | duda | vida | precedentes | hogar | techo) | no sobrevivió
  - no (sobrevivieron | resistió | localizad<o>) | no (ha | han) sido localizad<o> | sin (signos vitales | ser localizad<o> | localizar | aparecer | luz | electricidad | agua | casa | vivienda) | (debió | debieron) ser

  - with: {status: denied}
    words:
      - (desmiente(n) | desminti(ó | eron) | desmentido | niega(n) | neg(ó | aron | ado)) (que | haber | el | la | los | las)
      - es falso (que) | fals<o> (noticia | rumor | alarma | información)(s | es |) | noticia(s) falsa(s) | bulo(s) | falsamente | erróneamente | rumor(es) (de | sobre | de que)
  - (niega | negó) (su | toda | cualquier) (implicación | responsabilidad | participación)

  - with: {status: forecast}
    words:
      - será(n) | habrá | (va | van | voy | vamos) a | promete(n): {reach: 4}
      - "*(ar | er | ir | dr)(á | án | emos)": {reach: 4, case: lower}
      - (se) (teme | temen | prevé | prevén | pronostica | pronostican) (que) | se espera (que)
      - (riesgo | amenaza | temor | miedo | peligro | alerta | aviso | probabilidad | pronóstico)(s) (de | a | por) | (convoc | llam)<ar> a | convoca(n): {reach: 2}
      - llamamiento <a>
      - (próxim | futur)<o>: {reach: 0}

  - with: {status: hypothetical}
    words:
      - podría(n) | puede(n) | pueda(n) | pudo haber | hubiera(n) | (capaz | capaces | a punto) de | debe(n) | debería(n): {reach: 5}
      - (todo (el | aquel) | cualquiera | cualquier persona) que | cuando (alguien | uno | una persona) | si | en caso de (que) | a menos que | imagin(a | e | en | emos)
      - (intent | plane | amenaz | planific)<ar> | trat<ar> de | (intento | tentativa | plan | planes | orden | intención | objetivo) de | (a | con el) fin de | quería(n) | pretendía(n): {reach: 3}
      - (evit<ar> | evitar | impedir | impidió | impida | evite | proh(í|i)be | prohibir | castiga | prevenir | prevención | frustr<past_ar> | simulacro(s) | eventual(es) | posible(s) | hipotétic<o>): {reach: 3}
      - (lucha | guerra | luchar | combate | proteger | protección | vacuna | vacunas) (contra | <a>) | combatir | afrontar | para que: {reach: 2}
      - (es | son | era | fue | funciona | suena | sonó | cayó) como (un | una) | como (en un | en una | si) | compar<ar> con: {reach: 2}
      - (list | preparad | dispuest)<o> (a | para)
      - como (un | una): {reach: 0}
      - casi (muere | mueren | mata | matan): {reach: 0}
      - en (la | el | su) (película | novela | serie | videojuego | episodio | simulacro) | el simulacro: {scope: sentence}
  - (calific<ar> | investig<ar> | descrit<o>) como (un | una) | si bien | se trat(a | aba | ó | aría) de

  - with: {status: superseded}
    words:
      - (balance | reporte | informe | recuento | cifra)(s) (anterior | previo | previa | inicial)(es | s |) | (anterior | primer) (balance | recuento) | primeras informaciones
      - (inicialmente | en un principio | en un primer momento | previamente | anteriormente) (se) (había | habían |) (inform | habl | report | cifr | dij | dich)(ó | ado | o | aron)

  - with: {status: cumulative, scope: clause}
    words:
      - (cada | al | por) (año | día | mes | semana) | anualmente | (en | un) promedio | de media | en lo que va (de | del) (año | mes | sexenio)
      - por (cada) (millón de | cien mil | mil | 100.000 | 100,000 | 100 mil) habitantes
      - desde (el (inicio | comienzo) | que (comenzó | empezó | inició)) (del año | del conflicto | de la (guerra | crisis | pandemia) | la (guerra | pandemia) | el conflicto)
      - (en | durante) (los | las) últim(o|a)s (años | décadas) | en la última década | guerra (civil | mundial) | el Holocausto
  - al día siguiente

  - with: {status: earlier}
    words:
      - (se produce | ocurre | llega) (después de | tras) | aniversario <de> | conmemor* | (recordó | recordar) que: {scope: onward}
      - en (memoria | homenaje | recuerdo | represalia | venganza | solidaridad) (<de> | <a> | por | con) | (exig(en | ir | ieron) | pid(en | ieron) | pedir) justicia: {scope: onward}
      - (el) (año | mes | verano | invierno) pasado | el pasado (año | mes) | (años | meses | décadas) (antes | atrás) | en aquel entonces | en aquella ocasión: {scope: clause}

  - with: {status: separate}
    words:
      - en (otro | otra) (hecho | incidente | ataque | atentado | accidente | caso | suceso) | en hechos (distintos | separados) | en un (hecho | incidente) (aparte | distinto | separado): {scope: sentence}

  - with: {status: teaser, scope: onward}
    words:
      - (lee | lea | leer | ver | vea | mira) (también | más | además) | (te | le) (puede | podría) interesar | (te | le) recomendamos | noticias relacionadas

  # The conditional of hearsay
  - habría(n) | (asegura | afirma | dice) haber | sin confirmar: {status: claimed}
  - (acusad | señalad | sospechos)<o> de | acusa(n) | presuntamente | supuestamente: {status: suspected, scope: onward}

PLUPERFECT:
  - había(n) (ya) (matado | dejado | causado | provocado | muerto | fallecido | asesinado) | había(n) sido (asesinad | herid | detenid)<o>
AFTER_WORD: [después de | después del]
RECORD_WORD: [peor(es) | mayor | (el | la) más | más (mortífer | mortal | grave | fuerte | sangrient)(o | a |)]
AT_FIRST: [inicialmente | en un (principio | primer momento) | al principio]
CALLED_OFF: [(desconvoc | cancel | aplaz | descart)<ar> | desconvocar | simulacro(s) de]
