CAUSE_CUE:
  - (a causa | a raíz | como consecuencia | a consecuencia | por culpa | como resultado) <de> | debid<o> <a> | porque | ya que | se (debe | debió) <a>
  - (causad | provocad | ocasionad | desatad | desencadenad | originad | motivad)<o> por | (atribuid | vinculad)<o> <a> | en (respuesta | represalia | venganza) (<a> | por)
  - (causa | causas | motivo | motivos | móvil | origen) <de> | para (protestar | vengar)
  - atribu(ye | yen | yó | yeron) (el | la) (ataque | atentado | crimen | accidente | incendio | explosión | siniestro | tragedia) <a> | (obedece | obedeció | respondería) <a>
  - ajuste de cuentas | se originó (por | cuando) | (habría | pudo | podría haber) (causado | provocado | originado) | fruto <de> | producto de (un | una)
MEANS_CUE:
  - se (transmite | transmiten | propaga | contagia | contrae) (por | a través | mediante | al) | (exposición | expuest<o>) <a> | contacto con
  - (contaminad | infectad)<o> (por | con) | efectos (secundarios | adversos) | puede(n) (provocar | causar) | síntoma(s) | (aumenta | aumentan | duplica) el riesgo | inhalación | ingesta
DAMAGE_CUE:
  - daños | destrucción | destrozos | (destruid | dañad | devastad | derrumbad | inundad | anegad | arrasad | derribad | sepultad)<o> | destruy(ó | eron) | (dañ | arras | derrib)(ó | aron)
  - (destrozad | incendiad | calcinad | colapsad)<o> | (reducid<o> a | en) (escombros | ruinas | cenizas) | se derrumb(ó | aron) | pérdidas (económicas | materiales |) | apag(ón | ones) | cortes de (luz | energía) | sin (electricidad | luz)
COUNTERMEASURE_CUE:
  - rescate | rescatistas | socorristas | evacuaci(ón | ones) | evacuad<o> | ayuda (humanitaria) | protección civil | albergue(s) | refuerzos | toque de queda | estado de (emergencia | alarma | sitio)
  - (desplegad | movilizad | acordonad | reforzad)<o> | despleg(ó | aron) | operativo(s) | operaci(ón | ones) (militar(es) | policial(es) | de búsqueda) | retenes
  - reconstrucción | indemnizaci(ón | ones) | donaciones | tratamiento(s) | vacuna(s) | vacunación | cuarentena | confinamiento
  - prevención | prevenir | prohibición | prohibid<o> | prohibir | prohibió | normativa | restricciones | moratoria | veda | tratado | medidas | plan (de | para)
  - proteger | protección | conservación | reserva(s) natural(es) | para (combatir | frenar | contener)
AFFECTED_CUE:
  - pacientes | enfermos | víctimas | consumidores | fumadores | bebés | niños | adolescentes | embarazadas | ancianos | personas mayores | deportistas | trabajadores
AILMENT_CUE:
  - (enfermedad | tumor)(es) | (epidemia | pandemia | alergia | síndrome | bacteria | infarto)(s) | (infecci | intoxicaci)(ón | ones) | virus | cáncer | diabetes | asma | obesidad
  - alzh(e|é)imer | p(a|á)rkinson | autismo | demencia | ictus | hipertensión | gripe | influenza | malaria | cólera | sarampión | tuberculosis | hepatitis | dengue
  - ébola | sida | VIH | SARS | covid(-19) | coronavirus | salmonela | sobredosis | adicción | depresión | anorexia
RESOURCE_CUE:
  - agua (potable | dulce |) | acuífero(s) | recursos hídricos | (bosque | selva | arrecife | humedal | glaciar | manglar)(s | es |) | corales | río(s) | lago(s)
  - hábitat(s) | ecosistema(s) | especie(s) | biodiversidad | fauna | flora | tierras de cultivo | gas natural | reservas de petróleo
  - (ballena | tortuga | elefante | tigre | rinoceronte | panda | gorila | abeja | oso | lobo | lince | ave)(s) | atún | tiburones | delfines
IMPORTANCE_CUE:
  - (vital | crucial | esencial | fundamental)(es) | (importante | indispensable | insustituible)(s) | (valios | únic)<o> | importancia
  - depende(n) <de> | alberga(n) | fuente de | sustento | cadena alimentaria | proporciona(n) | del (mundo | planeta)
THREAT_CUE:
  - amenaza(| s | n) | amenazad<o> | en (peligro | riesgo) | extinción | vulnerable(s) | caza furtiva | furtivos | sobreexplotación | sobrepesca | deforestación | tala
  - contaminación | contaminad<o> | pesticidas | marea negra | erosión | calentamiento global | cambio climático | sequía | escasez | agotamiento | degradación | deshielo | declive
INVESTIGATOR_CUE:
  - fiscalía | fiscal(es) | ministerio público | procuraduría | juez(a) | jueces | magistrad<o> | investigadores | policía | Guardia Civil | FBI | Interpol
  - tribunal | juzgado | Audiencia Nacional | corte (suprema | de apelaciones | penal internacional) | jurado | comisión de investigación
ACCUSATION_CUE:
  - (acusad | sospechos)<o> de | culpable(s) de | (procesad | investigad | imputad | detenid | buscad | condenad | juzgad)<o> por | por su (presunta | supuesta) | por el delito de
CHARGE_CUE:
  - asesinato | homicidio | feminicidio | genocidio | crímenes (de guerra | de lesa humanidad) | violación | (agresión | abuso) sexual | secuestro | robo | estafa | fraude
  - evasión fiscal | malversación | peculado | cohecho | soborno | corrupción | extorsión | (lavado | blanqueo) de (dinero | capitales) | prevaricación | encubrimiento
  - asociación ilícita | delincuencia organizada | falso testimonio | traición | espionaje | difamación | narcotráfico | tráfico de (drogas | armas | influencias)
PLEA_CUE:
  - se (declaró | declara | declararon | ha declarado) (no culpable | culpable | inocente)(s) | confes(ó | aron | ado) | confesión
  - (admitió | negó | niega | negado | rechazó | rechaza) (los | las | todos los | todas las | su) (cargos | acusaciones | hechos | responsabilidad | participación) | su inocencia | (legítima defensa | defensa propia)
PENALTY_CUE:
  - (condenad | sentenciad | absuelt | multad)<o> | absolución | condena | pena (de muerte | capital | máxima) | cadena perpetua | (años | meses) de (cárcel | prisión) | multa(s) | inhabilitación
