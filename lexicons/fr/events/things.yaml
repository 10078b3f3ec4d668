THING_NOUN:
  - (maison | habitation | logement | immeuble | bâtiment | appartement | école | église | mosquée | synagogue | temple | hôtel | usine)(s)
  - (magasin | boutique | commerce | marché | restaurant | café | bar | banque | entrepôt | ferme | case | village | mairie | ambassade)(s)
  - (commissariat | caserne | base | camp | poste | barrage | position | prison | siège | gare | aéroport | pont | route | centrale | stade)(s)
  - (voiture | véhicule | camion | camionnette | autocar | minibus | moto | train | avion | hélicoptère | navire | blindé | char | ambulance)(s)
  - (convoi | patrouille | oléoduc | gazoduc | pylône | vitrine | récolte | culture | hectare | infrastructure | installation | toit | toiture)(s)
  - bus | hôpita(l|ux) | bateau(x) | bureau(x) | locaux | centre(s) (commercial | commerciaux | de santé) | bétail | anima(l|ux) | (vache | mouton)(s)

WEAPON:
  - with: {event: shooting}
    words:
      - (fusil | pistolet | revolver | carabine | kalachnikov | mitraillette | mitrailleuse)(s) | arme(s) (à feu | de poing | automatique(s))
      - fusil(s) (d'assaut | de chasse) | AK-47 | (par | de) balle(s) | balles réelles
  - couteau(x) | (machette | poignard | hache | sabre | cutter)(s) | arme(s) blanche(s): {event: stabbing}
  - with: {event: bombing}
    words:
      - (bombe | explosif)(s) | dynamite | (engin | charge)(s) explosi(f|fs|ve|ves) | engin(s) (artisana(l|ux) | piégé(s)) | (voiture | camion | véhicule | moto)(s) piégé(e)(s) | colis piégé(s)
  - grenade(s): {event: grenade_attack, case: lower}
  - (roquette | missile | mortier | lance-roquette)(s) | obus: {event: shelling}
  - cocktail(s) molotov | (engin | bombe)(s) incendiaire(s): {event: arson}
  - (matraque | gourdin | batte)(s) | barre(s) de fer: {event: assault}
  - (gaz | grenade(s) | bombe(s)) lacrymogène(s) | canon(s) à eau | balles en caoutchouc | grenade(s) assourdissante(s) | LBD: {event: crackdown}

VEHICLE:
  - with: {event: road_accident}
    words: [(voiture | véhicule | camion | camionnette | fourgon | fourgonnette | autocar | moto | scooter | taxi | automobile | tracteur | utilitaire | semi-remorque | quad)(s) | deux-roues | (auto | mini)bus | bus | poids lourd(s) | (un | le) car]
  - (train | tramway | wagon | locomotive | rame)(s) | TGV | TER | métro: {event: rail_accident}
  - (avion | hélicoptère | aéronef | appareil)(s) | ULM | planeur | bimoteur | montgolfière | Boeing | Airbus: {event: air_crash}
  - (navire | embarcation | pirogue | barque | chalutier | cargo | paquebot | pétrolier | voilier | canot | sous-marin | yacht)(s) | bateau(x) | ferry: {event: shipwreck}
MISHAP_VERB:
  - (écrasé | renversé | retourné | encastré | abîmé | crashé | échoué | percuté | heurté | fauché)(e)(s) | (entré)(e)(s) en collision
  - s'écrase(nt) | se renverse(nt) | percute(nt) | heurte(nt) | coulé | coule(nt) | sombré | sombre(nt) | dérapé | quitté la route
  - (fait | effectué) (plusieurs | des) tonneaux | (tombé | chuté | plongé | basculé)(e)(s) dans un (ravin | fossé | précipice)

MISHAP_OF: [(accident | crash | collision | naufrage | déraillement | chavirage | chavirement | chute | renversement)(s) (<de> | entre | impliquant)]

STRUCTURE:
  - (immeuble | bâtiment | maison | pont | viaduc | mur | toit | toiture | plafond | balcon | tribune | barrage | digue | tunnel | grue | école | église | usine | échafaudage)(s)
COLLAPSE_VERB: [(effondré | écroulé)(e)(s) | s'(effondre | écroule)(nt) | cédé]
COLLAPSE_OF: [(effondrement | écroulement | rupture) <de>]

EXPLOSIVE_THING:
  - gaz | grisou | méthane | origine | (forte | grande | faible) | (réacteur | chaudière | cuve | citerne | bonbonne | bouteille | conduite | moteur | batterie | dépôt | mine | port | raffinerie | engin | silo | fusée | navette)(s)

SEIZED_GOODS:
  - armes | munitions | fusils | (explosif | bombe | grenade | drogue | stupéfiant)(s) | engin(s) explosif(s) | obus
  - cocaïne | héroïne | cannabis | haschich | marijuana | ecstasy | méthamphétamine | ivoire

MISHAP_FIRST: [chavire | s'écrase | déraille]
CRASH_WORD: [accident | collision | (percuté | fauché | happé | renversé | heurté)(e)(s) par | (percuté | fauché | happé)(e)(s) | percute(nt) | (entré)(e)(s) en collision | perdu le contrôle | violent choc | choc (avec | entre | contre)]
ROAD_WORD:
  - (autoroute | départementale | rocade | périphérique | chaussée | carrefour | rond-point | platane)(s) | (route | la) nationale | sur (la | une) route | voie rapide
  - (motard | motocycliste | automobiliste | piéton | piétonne | chauffard | scootériste | trottinette)(s) | au volant | sur (l'A | la (D | N | RD | RN))
FIRE_WORD: [incendie(s) | (le | les | un | des) feu(x) | flammes]
WILD_LAND: [hectares | (de | la | une) (forêt | pinède | garrigue | végétation) | (le | de) maquis | massif forestier]
ANIMAL:
  - (chien | chienne | chat | jument | ours | lion | lionne | tigre | éléphant | éléphante | gorille | singe | dauphin | orque | rhinocéros | panda | cheval | arbre)
CURRENCY: [euros | dollars | francs | livres | yens | € | $]
DAMAGE_NOUN: [dégâts | dommages]
