# Words that tell an incident from a natural death or a topic, and one type from another.

DEATH_OF: [(muerte | fallecimiento | deceso) <de>]
NATURAL_CAUSE:
  - a la edad de | (de | por | tras | víctima de | a causa de | a consecuencia de) (un | una |) (larga) (cáncer | infarto | enfermedad | ictus | leucemia | neumonía | paro cardíaco | paro cardiaco | fallo cardíaco | fallo cardiaco)
  - (de | por) (causas naturales | muerte natural | viejo)
NONE_SURVIVED: [(no (hay | hubo) | sin) (supervivientes | sobrevivientes) | (ninguno | ninguna | nadie) sobrevivió]
UPROOTED: [(evacuad | desplazad | desalojad | realojad)<o> | (evacu | desaloj)(an | ó | aron) a]
ANIMAL: [elefante | caballo | yegua | perro | perra | gato | oso | osa | tigre | león | gorila | tortuga | ballena | orca | árbol | edificio | tradición | empresa]
TOOK_EFFECT: [(ha | han |) (afect | azot | golpe | arras | dej | caus | provoc | sacudi)(ó | aron | eron | ado | an)]
OPENED: [abierta | iniciada]
FOR_CRIME: [por (el | la | los) (asesinato | homicidio | muerte | crimen | atentado | masacre | matanza)(s) | por (matar | asesinar | haber) | que (mató | asesinó | atropelló | apuñaló)]

PIRATES: [piratas (somalíes)]
SEIZING_VERB: [(secuestr | captur | abord)(an | aron | ado) | se apoder(an | aron)]
AIRCRAFT_WORD: [aviación | aviones | cazas | dron(es) | fuerza aérea]
AIR_RAID_VERB: [(bombarde | atac)(a | an | ó | aron | ado) | (alcanz | impact)(ó | aron)]
CRASH_WORD: [accidente | choque | colisión | siniestro | (choc | colision)(a | an | ó | aron | ar)]
ROAD_WORD: [carretera | autopista | autovía | ruta | calzada | motorista | motociclista | ciclista | peatón | automovilista | tractor]
FIRE_WORD: [incendio(s) | fuego | llamas]
WILD_LAND: [hectáreas | bosque(s) | pinar(es) | matorral(es) | pastizales | masa forestal]
DISASTER_KIND: [inundaciones | sequías | huracanes | terremotos | incendios (forestales) | olas de calor]
