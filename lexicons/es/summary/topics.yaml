HEALTH_TOPIC:
  - salud | sanidad | (sanitari | médic | clínic | tóxic)<o> | medicina | (medicamento | fármaco | síntoma | vacuna | tratamiento)(s) | pacientes | diagnóstico | dosis
  - terapia | dieta | nutrición | OMS | efectos secundarios | tabaco
RESOURCE_TOPIC:
  - fauna | hábitat(s) | ecosistema(s) | ecolog(ía | istas) | ecológic<o> | biodiversidad | biólog<o> | extinción | (medio)ambiental(es) | ambientalistas | reserva(s) natural(es)
  - caza furtiva | (bosque | selva)(s) | deforestación | corales | glaciar(es) | contaminación | acuífero(s) | riego | recursos (naturales | hídricos)
TRIAL_TOPIC:
  - tribunal | juzgado | juez(a) | jueces | jurado | fiscalía | fiscal | (imputad | acusad | condenad | absuelt | abogad)<o> | querella | juicio
  - sentencia | veredicto | condena | prisión preventiva | fianza | extradición
