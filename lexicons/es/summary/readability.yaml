DATELINE_WORD: [de | ene(ro) | feb(rero) | mar(zo) | abr(il) | may(o) | jun(io) | jul(io) | ago(sto) | sep(tiembre) | oct(ubre) | nov(iembre) | dic(iembre)]
BYLINE_OPENER: [por | escrito por | texto de | con información de]
CAPTION_OPENER: [foto(s) | fotografía | imagen | en la imagen | v(i|í)deo | ilustración | infografía | pie de foto | fuente de la imagen]
NOTE_OPENER:
  - (lee | lea | leer | ver | vea | mira) (también | más) | (te | le) (puede | podría) interesar | (te | le) recomendamos | sigue leyendo | haz clic | suscríbete | síguenos
  - publicidad | noticias relacionadas | todos los derechos reservados | (para) más información

DANGLING_OPENER:
  - él | ella | ellos | ellas | ello | yo | nosotros | su(s) | mi(s) | nuestr<o> | le | les
  - est(e | a | o | os | as) | és(t)(e | a) | es(e | a | o | os | as) | aquel(| la | los | las) | dich<o> | tal(es) | amb(o|a)s | l(o|a)s (dos | demás) | otr(o|a)s | se trata
  - (entre | según | para | por) (ellos | ellas | él | ella | ello | eso) | (algunos | muchos | uno | una) de ell(o|a)s | así lo
  - luego | entonces | así | por (tanto | lo tanto | ejemplo) | en consecuencia | desde entonces | aquí | allí | ahí | sí | es decir | o sea
  # A sentence that opens with a verb of saying has left its speaker in the one before.
  - (añadió | agregó | dijo | explicó | indicó | señaló | aseguró | afirmó | destacó | recordó | precisó | detalló | subrayó | sostuvo | comentó) que
LINKING_OPENER:
  - pero | y | sin embargo | no obstante | además | asimismo | de hecho | mientras tanto | entretanto | en tanto | en cambio | por (otra parte | otro lado | su parte) | aun así | finalmente | por último
NOT_DANGLING:
  - (este | esta) (mañana | tarde | noche | madrugada | semana | mes | año | verano | invierno | fin de semana | lunes | martes | miércoles | jueves | viernes | sábado | domingo)
PRONOUN_SAYS:
  - ", (dijo | añadió | agregó | explicó | concluyó | precisó | afirmó | aseguró | señaló | indicó | subrayó | declaró | sostuvo | apuntó)."
BACK_REFERENCE_CUE: [también | otr(o|a) | est(e|a) últim(o|a) | estos últimos | de nuevo | nuevamente | (el | la) mism(o|a) | además | tampoco]

RETOLD_NOUN:
  - ataque | atentado | explosión | bomba | artefacto | tiroteo | accidente | siniestro | tragedia | incidente | suceso | tormenta | sismo | temblor | incendio | fuego | barco | avión | aeronave
  - hombre | mujer | joven | menor | víctima(s) | heridos | hechos | grupo | empresa | compañía | caso | juicio | juez | decisión | proyecto | texto | informe | estudio | reunión
POINTING_WORD: [el | la | los | las | este | esta | estos | estas | ese | esa | dich(o|a)]
VAGUE_NOUN:
  - informe | estudio | encuesta | comunicado | carta | documento | anuncio | texto | medida | propuesta | acuerdo | decisión | proyecto | decreto | iniciativa | norma
  - empresa | compañía | grupo | agencia | comité | comisión | asociación | organización | organismo | entidad | reunión | zona | lugar | localidad | isla | planta | funcionario | mandatario
NOUN_SPECIFIER: [<de> | <a> | en | sobre | para | por | contra | entre | que | donde, "-"]
