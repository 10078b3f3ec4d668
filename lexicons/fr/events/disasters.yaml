EVENT_WORD:
  - catastrophe(s) naturelle(s): {event: natural_disaster, weak: true}
  - séismes | tremblements de terre: {event: earthquake, topic: true, weak: true}
  - séisme | tremblement de terre | secousse(s) (sismique | tellurique)(s) | terre a tremblé | secousse(s) (,) (de | d'une) magnitude: {event: earthquake}
  - secousse(s) | répliques: {event: earthquake, weak: true}
  - tsunamis: {event: tsunami, topic: true, weak: true}
  - tsunami | raz (-) de (-) marée: {event: tsunami}
  - éruptions volcaniques: {event: volcanic_eruption, topic: true, weak: true}
  - éruption (volcanique | du volcan | d'un volcan) | (entré | entrée | entre) en éruption | coulée(s) de lave | (nuage | panache) de cendres | cendres volcaniques | nuée(s) ardente(s): {event: volcanic_eruption}
  - volcan | éruption(s): {event: volcanic_eruption, weak: true}
  - glissement(s) de terrain | coulée(s) de boue | lave torrentielle | chute de (rochers | pierres) | affaissement de terrain | éboulement(s): {event: landslide}
  - avalanche(s) | coulée de neige: {event: avalanche}
  - with: {event: flood}
    words:
      - inondations: {topic: true, weak: true}
      - inondation | (été | sont) inondé(e)(s) | (la | une | les | des | en) crue(s) | montée des eaux | sorti(e)(s) de (son | leur) lit | pluies (diluviennes | torrentielles) | sous les eaux | (rivière | fleuve) (a |) débord(é|e) | épisode cévenol
      - inondé(e)(s) | fortes pluies | déluge: {weak: true}
  - with: {event: storm}
    words:
      - (ouragan | typhon | cyclone | tornade | blizzard)s: {topic: true, weak: true}
      - ouragan | typhon | cyclone | tornade | blizzard | tempête(s) (tropicale | de neige | de sable | hivernale)(s) | (violent | violente | forte)(s) (orage | tempête | intempérie)(s) | mini-tornade | orage(s) de grêle
      - tempête(s) | orage(s) | intempéries | foudre | grêle | vents violents: {weak: true}
  - (feu | feux | incendie | incendies) de (forêt(s) | brousse | végétation | broussailles): {event: wildfire}
  - sécheresse: {event: drought}
  - sécheresses: {event: drought, generic: true, topic: true, weak: true}
  - canicule | vague de (chaleur | froid): {event: extreme_temperature}
  - canicules | vagues de (chaleur | froid): {event: extreme_temperature, generic: true, topic: true, weak: true}
  - épisode (caniculaire | de chaleur) | froid polaire: {event: extreme_temperature}
  - hypothermie | (grand | le | de) froid | (la | de) chaleur | fortes chaleurs: {event: extreme_temperature, weak: true}

  - with: {event: fire}
    words:
      - incendies | en (feu | flammes): {topic: true, weak: true}
      - incendie | (pris | prend | prennent) feu | (proie des | ravagé(e)(s) par les | détruit(e)(s) par les) flammes | (s'est | se sont) embrasé(e)(s) | départ de feu | feu a pris | feu s'est déclaré | parti(e)(s) en fumée | (détruit | ravagé)(e)(s) par (le | un) feu
      - (éteindre | maîtriser | éteint | maîtrisé | circonscrire) (le feu | les flammes)
      - feu | flammes | brasier | sinistre: {weak: true}
  - explosion | déflagration: {event: explosion}
  - explosions | déflagrations: {event: explosion, topic: true, weak: true}
  - explos(é|e|ent): {event: explosion, weak: true}
  - (enseveli | coincé | piégé | bloqué)(e)(s) sous les (décombres | gravats): {event: structure_collapse}
  - effondrement | décombres | effondré(e)(s): {event: structure_collapse, weak: true}
  - with: {event: industrial_accident}
    words:
      - (accident | catastrophe)(s) (industriel(le)(s) | nucléaire(s) | mini(er|ère)(s) | chimique(s)) | coup de grisou | mineurs (piégés | bloqués | coincés) | (explosion | effondrement | éboulement | accident) dans une mine | (effondrement | éboulement) d'une mine | accident (du | de) travail | (chute | accident) (mortel(le)) sur un chantier
      - fuite(s) (de gaz | radioactive(s) | chimique(s) | toxique(s) | d'ammoniac | de chlore | de produits (chimiques | toxiques)) | nuage (toxique | radioactif)
  - crise des réfugiés | exode massif | déplacés internes | déplacement(s) (massif(s) | forcé(s) | de population(s)): {event: displacement, topic: true, weak: true}
  - famine(s) | (crise | pénurie)(s) alimentaire(s) | malnutrition aiguë: {event: famine, topic: true, weak: true}
  - malnutrition | insécurité alimentaire: {event: famine, weak: true}

  - (eu | fait) un accident | (origine | circonstances | causes | lieu | lieux | moment) de (l' | cet) accident | accident(s) mortel(s): {event: transport_accident}
  - accident(s) | collision(s) | crash | épave: {event: transport_accident, weak: true}
  - with: {event: road_accident}
    words:
      - accidents (de la route | de (la) circulation | routiers): {generic: true, topic: true, weak: true}
      - accident (de la route | de (la) circulation | routier) | carambolage(s) | collision frontale | choc frontal | sortie de route | délit de fuite | chauffard(s)
      - (renversé | percuté | fauché | heurté | écrasé)(e)(s) par (un | une) (voiture | camion | bus | véhicule | automobiliste | moto)
      - (percuté | percute | heurté | contre) (un | une) (arbre | platane | poteau | glissière): {weak: true}
      - perdu le contrôle (de son | de sa | du) (véhicule | voiture | camion | moto | bus)
  - (accident | catastrophe | collision)(s) ferroviaire(s) | déraillement(s) | déraill(é|e) | (percuté | happé | heurté)(e)(s) par un train: {event: rail_accident}
  - (accident | catastrophe | crash)(s) aérien(ne)(s) | (lieu | lieux | site | victimes | causes) du crash | atterrissage (forcé | d'urgence): {event: air_crash}
  - boîte(s) noire(s): {event: air_crash, weak: true}
  - naufrages: {event: shipwreck, topic: true, weak: true}
  - naufrage | chavir(é|e|ent) | chavirement | chavirage: {event: shipwreck}
  - bousculades: {event: stampede, topic: true, weak: true}
  - bousculade | mouvement de (foule | panique) | piétiné(e)(s) par la foule: {event: stampede}
  - piétiné(e)(s): {event: stampede, weak: true}

  # Health
  - épidémies | pandémie(s): {event: outbreak, topic: true, weak: true}
  - foyer(s) de (grippe | choléra | rougeole | peste) | épidémie | urgence (sanitaire | de santé publique) | propagation (du virus | de la maladie) | épizootie | flambée de (cas | contaminations) | foyer(s) (épidémique | infectieux | de contamination | d'infection)(s): {event: outbreak}
  - virus | en quarantaine | contagion: {event: outbreak, weak: true}
  - intoxications | empoisonnements: {event: poisoning, topic: true, weak: true}
  - intoxication | empoisonnement | été empoisonné(e)(s) | (aliments | lait | viande | champignons) (contaminé | toxique | vénéneux)(e)(s) | intoxiqué(e)(s) | alcool frelaté: {event: poisoning}
  - empoisonné(e)(s) | surdose(s) | overdose(s) | monoxyde de carbone: {event: poisoning, weak: true}
  - rappel (de | des | du) (produit | lot | véhicule)(s) | (été | être | sont | est) retiré(e)(s) du marché | retiré(e)(s) (de la vente | des rayons) | campagne de rappel | rappel(é|le|lent) (des | un | plusieurs | ses | certains) (lot | produit | véhicule)(s) | (objet d' | procédé à | lance | lancé) un rappel | rappelé(e)(s) (dans toute la France | en raison): {event: product_recall}

  # Environment
  - pollution(s) | déchets toxiques | pluies acides: {event: pollution, topic: true, weak: true}
  - (fuite | rejet | nappe)(s) (de | d') (hydrocarbures | pétrole | fioul | gazole | eaux usées | produits toxiques) | pic de pollution | (eau | eaux | rivière | sol | sols | nappe | site)(s) (pollué | contaminé)(e)(s) | algues (vertes | toxiques): {event: pollution}
  - marée(s) noire(s) | nappe(s) (de pétrole | d'hydrocarbures) | déversement(s) (de | d') (pétrole | hydrocarbures | produit(s) | déchets) | contamination (du sol | des sols | de l'eau | des eaux): {event: pollution}
  - (pollué | contaminé | déversé)(e)(s) | polluant(s) | smog | contamination: {event: pollution, weak: true}
  - with: {event: resource_threat, topic: true, weak: true}
    words:
      - braconnage | surpêche | espèce(s) invasive(s) | (coupe | exploitation forestière | chasse)(s) illégale(s) | extinction de masse | crise de l'eau | déforestation | désertification | pêche illégale | blanchissement des coraux | pénurie(s) d'eau
  - with: {event: resource_threat}
    words:
      - espèce(s) (menacée(s) | en danger) | en voie (de disparition | d'extinction) | menacé(e)(s) (d'extinction | de disparition)
      - braconniers | (perte | destruction) (de leur | de son | de l' | d') habitat(s)

DISEASE:
  - Sars | sida | VIH | mpox | diphtérie | hépatite | légionellose | coqueluche | Marburg | E. coli | botulisme | tuberculose | Ebola | choléra | rougeole | paludisme | dengue | polio(myélite) | zika | SRAS | covid(-19) | coronavirus | méningite | chikungunya
  - grippe (aviaire | porcine | A) | H5N1 | H1N1 | fièvre (jaune | typhoïde | de Lassa) | salmonell(e|es|ose) | listéri(a|ose) | variole du singe | peste
SPREAD_WORD: [(a | ont) (déjà |) (tué | infecté | contaminé) | se propage | sévit | progresse]
STRIKING_VERB: [(a | ont) (frappé | secoué | touché | ravagé | dévasté | balayé) | frappe | secoue | ravage | balaie]
STORM_KIND: [ouragan | typhon | cyclone | tempête (tropicale)]

NOT_EVENT:
  - été inondé(e)(s) (de | d') | se sont retiré(e)s du marché | anti-incendie | explosion (cambrienne | démographique | de saveurs)
  - effondrement (de l'(empire | économie | URSS | Union | État) | du (régime | système | marché | rouble | bloc) | des (cours | prix))
  - (une | cette) (avalanche | tempête) (de | d') | (un | ce) (tsunami | déluge | raz-de-marée) (de | d') | explosion du nombre | oeil du cyclone
  - (alerte | risque | vigilance)(s) (au | aux | de | d' | orange | rouge) (tsunami | inondation | avalanche | incendie | crue | canicule)(s)
  - (sécurité | alarme | assurance | borne | bouche d' | lutte anti- | service d' | services d') incendie | feu (vert | rouge | d'artifice) | cessez-le-feu | couvre-feu
  - accident(s) (vasculaire(s) | cardiaque(s) | de parcours) | par accident | arme(s) à feu
