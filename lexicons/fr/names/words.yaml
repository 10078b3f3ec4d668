ROLE:
  - M. | MM. | Mme(s) | Mlle | Me | Dr | Pr | Mgr | Monsieur | Madame | Maître | Sir | Lord
  - président(e) | ministre | secrétaire (général | d'État) | chanceli(er|ère) | maire | préf(et|ète) | gouverneur(e) | député(e)
  - sénat(eur|rice) | ambassad(eur|rice) | porte-parole | direct(eur|rice) | PDG | procureur(e) | juge | avocat(e) | professeur(e)
  - général | colonel | commandant | capitaine | lieutenant | docteur | pape | cardinal | roi | reine | prince(sse) | cheikh
  - journaliste | écrivain(e) | chant(eur|euse) | act(eur|rice) | réalisat(eur|rice) | entraîneur | candidat(e) | Premier ministre

NEVER_NAME:
  - Noël | Pâques | Dieu | Internet | État(s) | PIB | VIH | ADN | TVA | ONG | UTC | GMT | TGV | TV | SMS | Covid(-19) | Ebola | Brexit

NAME_OPENER:
  - with: {entity: organisation}
    words:
      - Agence | Académie | Alliance | Armée | Assemblée | Association | Autorité | Banque | Brigade(s) | Bureau | Caisse | Centre
      - Chambre | Comité | Commission | Communauté | Compagnie | Confédération | Congrès | Conseil | Cour | Direction | École
      - Fédération | Fondation | Fonds | Force(s) | Front | Garde | Groupe | (Haut-)Commissariat | Institut | Mission | Mouvement
      - Observatoire | Office | Organisation | Parlement | Parti | Programme | Radio | Rassemblement | Service | Société | Syndicat
      - Tribunal | Union | Air | FC | AS | Olympique | ministère | université
  - with: {entity: place, level: site}
    words: [rue | avenue | boulevard | place de | pont | gare | aéroport | hôpital | stade | palais | château | musée | cathédrale]
  - lac | mont | golfe | mer | océan | île(s) | vallée | détroit | baie | cap: {entity: place, level: expanse}
  - with: {entity: other}
    words: [Coupe | Championnat(s) | Jeux | Tour | Ligue | (Grand) Prix | Festival | Journée | Open, ouragan | typhon | cyclone | tempête]

NAME_LINK:
  - de | de la | de l' | du | des | d' | pour (le | la | les | l') | pour: {case: lower}

NAME_AND: [et]

NAME_QUALIFIER:
  - (national | international | mondial | central | général | régional | fédéral | social | royal | pénal | libéral)(e)(s)
  - européen(ne)(s) | africain(e) | françai(s|se|ses) | arabe | socialiste | communiste | démocrat(e|ique)(s) | républicain(e)
  - populaire | islamique | monétaire | suprême | constitutionnel(le) | armée(s) | économique | olympique | étrangères | travailliste
  - sécurité | santé | justice | libération | développement | recherche | représentants | réfugiés | travail | emploi | Nations unies | syrien(ne)(s) | droits de l'homme | comptes

NAME_PREFIX:
  - Al | El | Los | Las | New
ARTICLE_OF_NAME: [Le | La | Les | De]
ELIDED_WORD: [l' | qu' | s' | c' | j']
NAME_AFFIX: [anti | pro | ex | non | post | après]

INSTITUTION:
  - Sénat | Parlement | Congrès | Assemblée | Commission | Élysée | Matignon | Pentagone | Kremlin

ORGANISATION_KIND:
  - journal | quotidien | magazine | chaîne | association | société | entreprise | collectif | parti | mouvement

PLACE_KIND:
  - village | hameau | localité: {level: village}
  - ville | commune | quartier | port | capitale: {level: town}
  - district | département | territoire | comté | arrondissement | cercle: {level: district}
  - province | région | État | gouvernorat | wilaya | canton: {level: region}

PLACE_ADJECTIVE:
  - rural(e) | côti(er|ère) | frontali(er|ère) | portuaire | voisin(e) | balnéaire | touristique | rebelle | sainte

NAME_LEAD:
  - de | d' | par | avec | pour | contre | et | que: {suggests: person, faint: true}
  - à: {suggests: place, faint: true}
  - en | près (de | d') | (nord | sud | est | ouest | large | centre | banlieue | maire | habitants) (de | d' | du): {suggests: place}
  - groupe | société | entreprise | agence | chaîne | quotidien | site | parti | club | chez | constructeur: {suggests: organisation}
  - (a) (déclaré | affirmé | expliqué | ajouté) | explique | affirme | selon: {suggests: person}
  - le | la | l' | les | du | des | au | aux | un | une: {suggests: other}

NAME_TRAIL:
  - a (déclaré | affirmé | expliqué | ajouté | dit) | est (né | née | mort | morte | décédé | décédée): {suggests: person}

KNOWN_NAME:
  - with: {entity: organisation}
    words:
      - Nations unies | Organisation des Nations unies | ONU | Onu: {refers_to: Nations unies}
      - Union européenne | UE: {refers_to: Union européenne}
      - (É|E)tat islamique | Daech | Daesh | EI: {refers_to: État islamique}
      - Otan | Al(-) Qa(ï|i)da | Hezbollah | talibans | Croix-Rouge | Médecins sans frontières | Maison(-) Blanche
      - Le (Monde | Figaro | Parisien | Point | Soir | Temps) | L'Express | L'Équipe | Libération | Ouest-France | Mediapart
      - France (Info | Inter | Bleu | Télévisions | 2 | 3 | 24) | Europe 1 | Les Républicains | (La) France insoumise
      - (La République) En Marche | Pôle emploi | Météo(-) France | Insee | Charlie Hebdo | Le Canard enchaîné
  - with: {entity: place, level: expanse}
    words:
      - (Moyen | Proche)-Orient | Amérique (latine | centrale) | Afrique (de l'Ouest | de l'Est | du Nord | centrale) | Sahel | Sahara
      - Maghreb | Balkans | Caucase | Méditerranée | Atlantique | Pacifique | Alpes | Pyrénées | Antilles | Caraïbes | URSS | Terre
      - (Europe | Asie) (du Nord | du Sud(-Est) | de l'Est | centrale)
  - with: {entity: place}
    words:
      - Amérique du (Nord | Sud) | Île-de-France | Hauts-de-France | Provence-Alpes-Côte d'Azur | Champs-(É|E)lysées
      - Cisjordanie: {refers_to: West Bank}
      - bande de Gaza: {refers_to: Gaza Strip}

COUNTRY:
  - (É|E)tats(-) Unis (d'Amérique) | USA: {country: US}
  - Grande-Bretagne: {country: GB}
  - République démocratique du Congo | RDC | RD Congo: {country: CD}
  - République tchèque: {country: CZ}
  - Centrafrique: {country: CF}
  - Birmanie | Myanmar: {country: MM}
  - Palestine: {country: PS}
  - Hong Kong: {country: HK}
  - Vatican: {country: VA}
