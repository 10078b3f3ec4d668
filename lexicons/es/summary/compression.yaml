NEVER_CUT:
  # Negations
  - no | nunca | jamás | ningún | ningun(o|a) | nadie | nada | ni | tampoco | sin | salvo | excepto | erróneamente | fals<o> | apenas
  - neg(ó | aron | ado) | niega(n) | desminti(ó | eron) | desmiente | rechaz(ó | aron) | descart(ó | aron | a)
  # Hedges
  - (presunt | supuest | sospechos | acusad | estimad | llamad)<o> | (presunta | supuesta | aparente | probable | posible)mente | al parecer | quizá(s) | tal vez | (probable | posible)(s)
  - parece(n) | (habría | sería | podría | debería)(n) | si | rumores | preliminar(es) | (cerca | alrededor) de | casi | al menos | hasta
NEEDS_SOURCE:
  # Blame
  - acus(a | an | ó | aron) | (acusad | sospechos)<o> | (responsable | culpable)(s) | responsabilidad | ilegal(| es | mente) | mintió | robó | violó | violaci(ón | ones) | negligencia
  - (asesinad | torturad)<o> | complot | terrorista(s) | deliberadamente | intencionadamente
  # Opinions, promises and hearsay
  - debe(n) | hay que | (debería | habría | sería | será)(n) | inaceptable | injust<o> | segur<o>
  # Words that may point to the speaker
  - él | ella | su(s) | nosotros | nuestr<o> | yo
NEEDLESS_WORD:
  - with: {case: lower}
    words: [también | actualmente | realmente | finalmente | efectivamente | simplemente | asimismo]

NEUTRAL_SOURCE:
  - funcionario(s) | autoridades | policía | Guardia Civil | fuente(s) | testigos | socorristas | bomberos | guardacostas | protección civil | médicos | hospital
  - portavoz | vocer(o|a) | ministerio | agencia | instituto | servicio | informe | reporte | estudio | estadísticas | datos | cifras | balance | comunicado | investigadores | expertos
  - medios | prensa | diario | periódico | radio | televisión | Efe
ASIDE_OPENER: [que | quien(es) | cuy<o> | donde | un | una | un(o|a) de l(o|a)s | (situad | ubicad | conocid | originari)<o> | ex | con sede]
CLOSING_OPENER: [que | donde | mientras (que) | en particular | especialmente | sobre todo | lo (que | cual) | entre ell(o|a)s]
NOT_BEFORE_ADVERB: [<de> | <a> | en | con | por | la | un | una | cada | los | todo | mism(o|a) | ese | esa | aquel | entre | que]
OPEN_PREPOSITION: [desde | hasta | para]
EARLY_OR_LATE: [a (primera | última) hora de]
