THING_NOUN:
  # Buildings
  - (edificio | casa | vivienda | domicilio | inmueble | apartamento | torre | escuela | colegio | clínica | restaurante | discoteca | teatro)(s)
  - (tienda | comercio | negocio | mercado | supermercado | banco | fábrica | planta | granja | finca | oficina | puesto | base | campamento | comisaría)(s)
  - (mezquita | iglesia | templo | sinagoga | palacio | embajada | consulado | sede | aeropuerto | estadio | museo | refinería | gasolinera | techo | tejado)(s)
  - (hogar | hospital | hotel | bar | local | cuartel | cárcel | taller | catedral | universidad | sucursal)(es) | (estaci | instalaci | prisi)(ón | ones) | almac(én | enes)
  # Works
  - (puente | oleoducto | gasoducto | presa | carretera | vía | poste | ventana | puerta | muro | cultivo | cosecha | infraestructura | hectárea)(s) | (túnel | árbol)(es)
  # Vehicles
  - (coche | auto | carro | vehículo | camioneta | furgoneta | taxi | ambulancia | moto | motocicleta | patrulla | barco | buque | lancha | helicóptero | tanque)(s)
  - (automóvil | tren | convoy)(es) | (cami | avi | embarcaci)(ón | ones) | autob(ús | uses)
  # Animals
  - (vaca | caballo | perro | gato | cerdo | cabra | oveja | pollo | ave | elefante | ballena | tortuga)(s) | animal(es) | ganado | reses | peces | delfines

WEAPON:
  - with: {event: shooting}
    words:
      - (pistola | escopeta | rifle | ametralladora | metralleta | bala)(s) | (fusil | subfusil)(es) | revólver(es) | arma(s) (de fuego | larga(s) | corta(s) | automática(s))
      - AK-47 | AR-15 | Kal(a|á)shnikov
  - (cuchillo | navaja | machete | hacha | espada)(s) | puñal(es) | arma(s) blanca(s): {event: stabbing}
  - with: {event: bombing}
    words: [bomba(s) | explosivos | dinamita | (artefacto | carga)(s) explosiv<o> | (coche | carro | camión | paquete | carta | moto)(-| )bomba | mina(s) antipersona(l | les |)]
  - granada(s) (de mano | de fragmentación |): {event: grenade_attack, case: lower}
  - (cohete | mortero)(s) | (misil | proyectil)(es) | ob(ús | uses): {event: shelling}
  - (cóctel | cócteles | bomba | bombas) molotov | bomba(s) incendiaria(s): {event: arson}
  - (porra | bate | garrote)(s) | barra(s) de hierro: {event: assault}
  - (bala | pelota)(s) de goma | (cañón | cañones) de agua | (bomba | granada)(s) (lacrimógena | aturdidora)(s): {event: crackdown}

VEHICLE:
  - (coche | auto | carro | vehículo | camioneta | furgoneta | taxi | moto | motocicleta | autocar | tráiler | turismo | colectivo | combi | buseta | tractomula | patrulla | ambulancia | todoterreno)(s) | autocares | automóvil(es) | cami(ón | ones) | (auto | micro |)b(ús | uses | us): {event: road_accident}
  - tren(es) | tranvía(s) | locomotora(s): {event: rail_accident}
  - avi(ón | ones) | (avioneta | aeronave | helicóptero)(s) | Boeing | Airbus | Cessna: {event: air_crash}
  - (barco | buque | lancha | bote | patera | cayuco | barca | barcaza | canoa | carguero | petrolero | crucero | pesquero | submarino | velero | yate | balsa)(s) | embarcaci(ón | ones) | ferr(y | i) | transbordador: {event: shipwreck}
MISHAP_VERB:
  - (se) (estrell | desplom | accident | precipit)<past_ar> | se (estrella | desploma | accidenta) | (choc | colision | descarril | naufrag | zozobr)<active_ar>
  - (se) (vuelca(n) | volc(ó | aron | ado)) | se (hunde(n) | hundi(ó | eron)) | (cae | cayó | cayera | caer) (a un | al | por un | en el | en un) (barranco | abismo | precipicio | río | mar | canal | terraplén) | se salió de la (vía | carretera | pista)
  - volcar(se) | estrellarse | chocar | colisionar | descarrilar | hundirse | naufragar | desplomarse | precipitarse | salirse de la (vía | carretera)
  - (se) (volc | estrell | choc | colision | descarril | naufrag | precipit | desplom)ara | se (hundiera | saliera de la (vía | carretera))
  - (se) despist(a | ó) | se desbarranc(a | ó) | embiste | embistió | impact(a | ó) (contra | de frente) | perdió el control | (cae | cayó) en picado
MISHAP_OF: [(accidente | choque | colisión | vuelco | volcadura | hundimiento | desplome | siniestro | derribo) (<de> | entre)]
STRUCTURE:
  - (edificio | puente | techo | tejado | muro | presa | grúa | casa | vivienda | torre | grada | andamio | mina | escenario | inmueble)(s) | (túnel | pared)(es) | balcón
COLLAPSE_VERB: [(se) (derrumb | desplom | colaps)(a | an | ó | aron | ado) | se (vino | vinieron) abajo | derrumbarse | desplomarse]
COLLAPSE_OF: [(derrumbe | derrumbamiento | desplome | colapso | hundimiento | rotura) <de>]
DAMAGE_NOUN: [daños | pérdidas materiales]
CURRENCY: [US$ | dólares | euros | pesos | libras | yuanes | yenes]
EXPLOSIVE_THING: [gas | caldera | tanque | depósito | cisterna | pipa | ducto | polvorín | pirotecnia | bombona | cilindro | reactor | mina | artefacto | transformador | volcán]
