# Generated from word counts in news by tools/count_common_words.py --size 10000. Make changes in another file.
COMMON_WORD:
  - >-
    abaissé | abandonnent | abandonner | abandonné | abandonnée | abandonnées | abandonnés | abattre | abattu |
    abattue | abattus | abdominale | abdominales | abeille | abeilles | abondamment | abondance | abondante |
    abondantes | abonnés | abordable | aborde | aborder | abouti | aboutir | abri | abritant | abrite | abriter |
    abréviation | absence | absent | absente | absolu | absolue | absolument | absorber | absorbé | absorbés |
    absorption | absurde | abus | abusive | académie | accablante | accent | accentuée | acceptable | acceptait |
    acceptant | accepte | acceptent | accepter | acceptons | accepté | acceptée | acceptées | accessible |
    accessibles | accessoires | accident | accidentellement | accidents | accommoder | accompagne | accompagnent |
    accompagné | accompagnée | accompli | accomplir | accord | accordant | accorde | accordent | accorder | accords
    | accordé | accordée | accordés | accosté | accouche | accouchement | accoucher | accouché | accro | accroché |
    accroître | accru | accrue | accrues | accrus | accueil | accueillant | accueille | accueillera | accueilleront
    | accueilli | accueillie | accueillir | accueillis | accumulant | accumulation | accusant | accusation |
    accusations | accuse | accusent | accusé | accusée | accusées | accusés | accède | accès | accéder |
    accélérateur | accélérer | accéléré | acharnée | achat | achats | acheminé | acheminée | achetant | acheter |
    acheteur | acheteurs | achetez | acheté | achetée | achevé | achevées | achète | achètent | achèteront | acide |
    acides | acquis | acquise | acquisitions | acquitté | acquérir | acronyme | acte | actes | acteur | acteurs |
    actif | actifs | action | actionnaire | actions | activation | active | activement | actives | activiste |
    activistes | activité | activités | activée | activées | actuel | actuelle | actuellement | actuelles | actuels
    | ad | adapté | adaptée | adaptés | addictives | additifs | additionnel | adeptes | adhérents | adhérer | adhéré
    | adhésion | adieux | adipeux | adjoint | admet | admettent | admettre | administrant | administrateurs |
    administratifs | administration | administrations | administrative | administratives | administratrice |
    administrer | administré | administrées | administrés | admis | admissions | adolescent | adolescente |
    adolescents | adopte | adoptent | adopter | adopté | adoptée | adorent | adressé | adressée | adulte | adultes |
    adversaire | adversaires | adéquat | adéquate | adéquats | affaibli | affaiblie | affaiblir | affaiblis |
    affaiblit | affaire | affaires | affamés | affectaient | affecte | affectent | affecter | affection | affections
    | affecté | affectée | affectées | affectés | affiche | affichent | affiches | affiché | affiliées | affiliés |
    affirmait | affirmant | affirmation | affirmations | affirme | affirment | affirmé | afflux | affront | affronte
    | affrontements | affronter | affrontera | affronté | afghan | afghane | afghanes | afghans | afin | africain |
    africaine | africaines | africains | afro | agence | agences | agenda | agenouillé | agent | agents | aggravant
    | aggravation | aggrave | aggraver | aggravé | aggravée | aggravés | agi | agir | agissent | agissons | agit |
    agitation | agresseur | agresseurs | agressifs | agression | agressions | agressive | agressives | agressée |
    agricole | agricoles | agriculteurs | agriculture | agréable | agréables | agréée | ai | aidant | aide | aident
    | aider | aidera | aiderait | aides | aidé | aidée | aidés | aient | aigu | aiguë | ailes | ailleurs | aimait |
    aime | aiment | aimer | aimeraient | aimerez | aimerions | aimé | ainsi | air | airs | ait | ajout | ajoutait |
    ajoutant | ajoute | ajoutent | ajouter | ajouté | ajoutée | ajoutés | ajustements | ajustée | al | alarmante |
    alarme | alarmé | alcoolisées | alentours | alerte | alerter | alertes | alerté | algorithmes | algérien |
    algérienne | algériens | aligné | alignée | aliment | alimentaire | alimentaires | alimentait | alimentant |
    alimentation | alimenter | aliments | alimenté | alimentée | allaient | allait | allaiter | allant | allemand |
    allemande | allemandes | allemands | aller | allergies | allergique | allergiques | allers | allez | alliance |
    alliances | allier | alliez | allions | allié | alliée | alliées | alliés | allocation | allocations |
    allocution | allongée | allons | allumez | allusion | allègue | allèguent | allé | allée | allées | allégation |
    allégations | allégement | alléguant | allégué | allés | alors | alternatif | alternatifs | alternative |
    alternatives | alterne | altitude | altération | altérations | aluminium | aléatoire | amarré | amarrés |
    amateur | amateurs | amazonienne | ambassades | ambassadeur | ambassadeurs | ambiguïté | ambitieuse | ambitieux
    | ambition | ambitions | ambulance | ambulances | ambulanciers | ambulatoires | amende | amendement | amendes |
    amendée | amener | amené | amenée | amenés | amer | ami | amical | amicaux | amie | amies | amis | amitié |
    amitiés | amour | amoureux | ample | amples | ampleur | amplifie | amène | amère | amélioration | améliore |
    améliorent | améliorer | amélioré | améliorée | améliorées | améliorés | américain | américaine | américaines |
    américains | américano | an | analgésiques | analogue | analysant | analyse | analysent | analyser | analyses |
    analyste | analystes | analysé | analysés | anatomiques | ancestrale | ancien | ancienne | anciennes | anciens |
    ancré | ancrées | ancêtre | ancêtres | and | anglais | anglaise | angle | anglo | anglophone | anglophones |
    angoissantes | angoisses | angolais | angolaise | angolaises | angulaire | animal | animale | animales |
    animateur | animaux | animé | animées | annexé | annihiler | anniversaire | annonce | annoncent | annoncer |
    annoncé | annoncée | annoncés | annonçant | annuel | annuelle | annuelles | annuels | annuler | annulé | annulée
    | annulés | année | années | anomalie | anomalies | anonyme | anormale | anormalement | anormaux | ans | antenne
    | anti | antibiotique | antibiotiques | anticancéreux | antichars | anticiper | anticorps | antigouvernementales
    | antimissile | antioxydantes | antioxydants | antipaludiques | antiquités | antirétroviral | antirétroviraux |
    antiterroriste | antiterroristes | antitrust | antiviraux | antécédents | antérieur | antérieure | antérieures |
    antérieurs | anxieux | anxiété | anéanti | anéantie | août | apaiser | aperçu | apocalyptique | apogée |
    apparaissait | apparaissent | apparait | apparaît | apparaîtra | apparaître | appareil | appareils | apparemment
    | apparence | apparent | apparente | apparentes | apparition | apparitions | appartement | appartements |
    appartenaient | appartenait | appartenant | appartiennent | appartient | apparu | apparue | apparues | apparus |
    appel | appelait | appelant | appeler | appelez | appelle | appellent | appelons | appels | appelé | appelée |
    appelées | appelés | applaudi | applaudit | applicables | application | applications | appliquait | appliquent |
    appliquer | appliqué | appliquée | appliquées | appliqués | apport | apportant | apporte | apportent | apporter
    | apporté | apportés | apprenant | apprend | apprendre | apprennent | appris | apprise | approbation | approche
    | approches | approché | approfondie | approprié | appropriée | appropriées | approuver | approuvé | approuvées
    | approuvés | approvisionnement | approvisionnements | approvisionner | approximatif | apprécie | apprécier |
    apprécions | appréciée | appui | appuie | appuyant | appuyer | appuyée | appuyés | appétit | après | arabe |
    arabes | arbitral | arbitre | arbitrer | arbitres | arbre | arbres | arc | architecte | architecturaux |
    architecture | archive | archives | archéologue | archéologues | ardue | argent | argentin | arguant | argument
    | argumente | arguments | arme | armements | armes | armé | armée | armées | armés | arnaque | arnaques |
    arrachés | arrangements | arrangé | arrangée | arrestation | arrestations | arrivaient | arrivait | arrivant |
    arrivants | arrive | arrivent | arriver | arrivera | arriverait | arrivions | arrivé | arrivée | arrivées |
    arrivés | arrière | arrondi | arrêt | arrête | arrêtent | arrêter | arrêts | arrêté | arrêtée | arrêtées |
    arrêtés | arsenal | art | article | articles | articulations | artificielle | artificiellement | artificiels |
    artillerie | artisanale | artisanaux | artisans | artiste | artistes | artistique | artistiques | artères |
    artérielle | as | ascendante | ascension | asiatique | asiatiques | aspect | aspects | aspirations | aspire |
    aspirer | assaillants | assassinat | assassiner | assassins | assassiné | assaut | assemblé | assez | assiette |
    assiettes | assigné | assis | assises | assistance | assistant | assistants | assiste | assistent | assister |
    assisteront | assistions | assistons | assisté | assistée | association | associations | associé | associée |
    associées | associés | assorti | assoupli | assouplies | assouplir | assurance | assurant | assure | assurent |
    assurer | assurez | assuré | assurée | astuce | asymptomatique | asymptomatiques | asymétrique | atelier |
    ateliers | athlète | athlètes | atmosphère | atmosphérique | atmosphériques | atomique | atomiques | atout |
    atouts | atrocité | atrocités | attachement | attaché | attachée | attaquant | attaquants | attaque | attaquer |
    attaques | attaqué | attaquée | attaqués | atteignant | atteigne | atteignent | atteindra | atteindre |
    atteindront | atteint | atteinte | atteintes | atteints | attend | attendaient | attendait | attendant | attende
    | attendent | attendions | attendons | attendre | attendu | attendue | attendues | attendus | attentat |
    attentats | attente | attentes | attention | attentionné | attentive | attentivement | atterri | attestant |
    attestent | attirant | attire | attirent | attirer | attiré | attirés | attisant | attitude | attitudes |
    attrape | attraper | attrapé | attrayant | attrayante | attribuaient | attribue | attribuent | attribuer |
    attribut | attribué | attribuée | attribuées | attribués | atténuant | atténuer | atténuées | atypique |
    atypiques | au | aubaine | aucun | aucune | audacieuse | audacieuses | audacieux | audience | audio | audit |
    audition | augmentait | augmentant | augmentation | augmentations | augmente | augmentent | augmenter |
    augmentera | augmenterait | augmenté | augmentée | aujourd | auparavant | auprès | auquel | aura | auraient |
    aurait | aurez | aurions | aurons | auront | aussi | australe | australien | australienne | autant | auteur |
    auteurs | authenticité | authentification | authentique | authentiques | auto | autobiographie | autochtone |
    autodidacte | automatique | automatiquement | automatiques | automobile | autonome | autoproclamée |
    autoproclamées | autorisant | autorisation | autorise | autorisent | autoriser | autorisé | autorisée |
    autorisées | autorisés | autoritaire | autoritaires | autorité | autorités | autoroute | autour | autre |
    autrefois | autrement | autres | autrichienne | aux | auxiliaires | auxquelles | auxquels | avaient | avait |
    avalanche | avance | avancer | avancé | avancée | avancées | avancés | avant | avantage | avantages | avec |
    avenir | aventure | averti | avertir | avertis | avertissement | avertissements | avertissent | avertit | aveu |
    aveugle | aveugles | avez | avide | aviez | avion | avions | avis | avocat | avocate | avocats | avoir | avoirs
    | avons | avortement | avoue | avoué | avril | avéré | avérée | avérées | avérés | axée | ayant | ayez | ayons |
    aérien | aérienne | aériennes | aériens | aéroport | aérosols | aîné | aînée | bac | back | bacon | bactérie |
    bactérien | bactérienne | bactériennes | bactéries | bagages | baie | baies | bailleurs | bain | bains |
    baissant | baisse | baisser | baisses | baissé | bal | balance | balayer | balayé | baleines | balistiques |
    balkanique | ball | balle | balles | ballon | ballons | balnéaire | bambou | banale | bananes | banc | bancaire
    | bancaires | bande | bandes | bandits | banlieue | banni | bannir | bannis | bannières | banque | banques |
    banquier | banquiers | baobab | baptisé | baptisée | baptisés | bar | baril | barils | barrage | barrages |
    barre | barreau | barres | barrière | barrières | bars | bas | basant | basculer | basculé | base | bases |
    basket | basketteuse | basse | bassin | bassins | basé | basée | basées | basés | bat | bataille | batailles |
    bataillon | bateau | bateaux | battage | battant | battent | batterie | batteries | battons | battre | battu |
    battue | battus | beau | beaucoup | beauté | beaux | beignets | belge | belle | belles | belligérance |
    belligérants | besoin | besoins | best | beurre | biais | biberon | bibliothèque | bibliothèques | bibliques |
    bien | bienfaisance | bienfaits | biens | bientôt | bienvenu | bienvenue | bienvenus | bijoux | bilan | bilans |
    bilatéral | bilatérale | billet | billets | billion | billions | bin | bio | biocarburants | biodiversité |
    biographie | biologie | biologique | biologiques | biologiste | biomédicale | biomédicales | biotechnologie |
    biotechnologique | bisexuels | bitcoin | bitcoins | bizarre | bière | blague | blanc | blanche | blanches |
    blanchi | blanchiment | blanchir | blancs | blesser | blessure | blessures | blessé | blessée | blessées |
    blessés | bleu | bleue | bleues | bleus | blindés | bloc | blocage | blocages | blockchain | blocs | blocus |
    blog | blogueurs | bloquait | bloque | bloquent | bloquer | bloqué | bloquée | bloquées | bloqués | blâmer | blé
    | boire | bois | boisson | boissons | boivent | bol | bombardements | bombardé | bombe | bombes | bon | bonbons
    | bond | bondés | bonheur | bonne | bonnes | bonnet | bons | bonus | bookmaker | boom | booster | bord |
    botanique | botaniste | bottes | bouche | bouchons | bouché | bouclier | bouddhiste | bouddhistes | boue | bouge
    | bouger | bougé | bouillir | boule | bouleversements | bouleversé | bourse | bourses | boursiers | bousculade |
    bout | bouteille | bouteilles | boutique | boutiques | bouton | boutons | bouée | boxe | boycott | boycotter |
    boycotteraient | boîte | boîtes | branche | branches | brandissant | braquage | bras | bravoure | bref | brevets
    | breveté | brigade | briguer | brillant | brillante | briller | brillé | brio | briser | brisé | brisée |
    brisées | britannique | britanniques | brièvement | broderies | bronchite | bronze | brosse | brosser |
    brouillard | brouillées | brousse | broyant | bruit | brun | brusquement | brut | brutal | brutale | brutalement
    | brutaux | bruts | brèche | brève | brésilien | brésilienne | brésiliennes | brésiliens | brûlant | brûlent |
    brûler | brûlé | brûlées | brûlés | bu | buccale | budget | budgets | budgétaire | bugs | bulle | bulles |
    bureau | bureaucratique | bureaux | burkinabè | burkinabé | burundais | bus | but | buteur | buts | bâtiment |
    bâtiments | bâton | bébé | bébés | béni | bénigne | béninois | béninoise | bénins | bénédiction | bénéfice |
    bénéfices | bénéficiaire | bénéficiaires | bénéficiant | bénéficie | bénéficient | bénéficier | bénéficieraient
    | bénéficié | bénéfique | bénéfiques | bénévoles | bétail | béton | bêta | bœuf | cabanes | cabine | cabinet |
    cabinets | caca | cacahuètes | cacao | cachait | cache | cachent | cacher | caché | cachée | cachées | cachés |
    cadavres | cadeau | cadeaux | cadre | cadres | café | caféine | cafés | caillot | caillots | caisse | caisses |
    calcium | calcul | calcule | calculs | calculé | calendrier | calme | calmer | calmes | calories | calvaire |
    camarades | cambriolage | camerounais | camerounaise | camion | camions | camp | campagne | campagnes |
    campement | camps | caméra | caméras | canadien | canadienne | canal | canapé | cancer | cancers | candidat |
    candidate | candidates | candidats | candidature | candidatures | canicules | cannabis | canoë | caoutchouc |
    cap | capable | capables | capacité | capacités | capitaine | capital | capitale | capitales | capitalisme |
    capitaliste | capitaux | capitulation | capsule | capsules | captage | capter | capteurs | captivantes |
    captivité | captivé | capturant | capture | capturer | captures | capturé | capturés | capté | capuche | car |
    caractère | caractérise | caractéristique | caractéristiques | caractérisé | caractérisée | caractérisés |
    carbonate | carbone | carburant | carburants | cardiaque | cardiaques | cardiovasculaire | cardiovasculaires |
    carence | carences | cargaison | cargaisons | cargo | cargos | caricature | caritatif | caritative | caritatives
    | carnets | carrière | carrières | carré | carrés | carte | cartes | carton | cartons | cas | cascade | cash |
    casques | casse | casser | casseroles | catalan | catastrophe | catastrophes | catastrophique | catastrophiques
    | catholique | catégorie | catégories | catégorique | catégoriquement | cauchemar | cauchemardesque | cause |
    causent | causer | causes | causé | causée | causées | causés | caution | cavité | cavités | ce | ceci | cela |
    celle | celles | cellulaire | cellulaires | cellule | cellules | celui | cendres | censure | censé | censée |
    censées | censés | cent | centaine | centaines | centime | centimètre | centimètres | centrafricaine | central |
    centrale | centrales | centraux | centre | centres | centré | cents | cependant | cercle | cercueil | certain |
    certaine | certainement | certaines | certains | certes | certificat | certificats | certifié | certitude |
    cerveau | cerveaux | ces | cesse | cessent | cesser | cesserait | cessez | cessé | cet | cette | ceux | chacun |
    chacune | chagrin | chair | chaire | chaise | chaises | chaleur | chaleureux | chaleurs | chambre | chambres |
    champ | champignons | champion | championnat | championnats | championne | championnes | champions | champs |
    chance | chancelier | chances | chanceuse | chanceux | change | changeait | changeants | changement |
    changements | changent | changer | changé | chanson | chansons | chantage | chante | chanter | chanteur |
    chanteuse | chantier | chantiers | chaos | chaotiques | chapeau | chapelle | chapitre | chapitres | chaque |
    charbon | charge | charges | chargé | chargée | chargées | chargés | charia | charismatique | charmant | charme
    | charrettes | chasse | chasser | chasseur | chasseurs | chassé | chassées | chassés | chat | chaud | chaude |
    chaudes | chauds | chauffage | chauffe | chauffer | chauffeur | chauffeurs | chaume | chaussettes | chaussure |
    chaussures | chauve | chauves | chaux | chaîne | chaînes | chef | chefs | chemin | chemins | cher | cherchait |
    cherchant | cherche | cherchent | chercher | chercherait | chercheur | chercheurs | chercheuse | cherchons |
    cherché | chers | cheval | chevauchent | chevelu | chevet | cheveux | cheville | chez | chic | chien | chiens |
    chiffre | chiffres | chiite | chimie | chimiothérapie | chimique | chimiques | chimpanzés | chinois | chinoise |
    chinoises | chirurgicale | chirurgicales | chirurgie | chirurgien | chirurgiens | chlamydia | chlorogénique |
    choc | chocolat | chocs | choisi | choisir | choisis | choisissant | choisissent | choisit | choix | cholestérol
    | choléra | choquante | choquants | choqué | choquée | choquées | choqués | chose | choses | choucroute |
    christianisme | chronique | chroniques | chrétien | chrétienne | chrétiens | chute | chuter | chutes | chuté |
    château | chèque | chère | chères | chômage | chœur | ci | ciblage | ciblant | cible | ciblent | cibler | cibles
    | ciblée | ciblés | cicatrices | ciel | cigarette | cigarettes | ciment | cimenté | cimetière | cinq |
    cinquantaine | cinquante | cinquième | cinéaste | cinéma | circadien | circonstance | circonstances | circuit |
    circuits | circulaire | circulant | circulation | circule | circulent | circuler | circulé | cire | citant |
    cite | citent | citer | citerne | citons | citoyen | citoyenne | citoyenneté | citoyens | cité | citée | citées
    | cités | civil | civile | civiles | civilisation | civilisations | civils | civiques | clair | claire |
    clairement | claires | clairs | clameur | clamé | clandestinement | clarifier | clarifié | clarté | classe |
    classement | classer | classes | classification | classique | classiques | classé | classée | classées | clause
    | clauses | clic | client | cliente | clients | clientèle | climat | climatique | climatiques | climatisation |
    clinicien | clinique | cliniquement | cliniques | cloche | clonés | clore | clos | cloud | clouer | clous | club
    | clubs | clusters | clé | clés | clôture | cm | co | coach | coalition | cobalt | cocaïne | cocktail | code |
    codes | coeur | coffre | cofondateur | cofondatrice | cofondé | cognitif | cognitifs | cognitive | cognitives |
    cognitivo | cohérent | cohérente | cohérents | coiffure | coin | coincées | coincés | coins | col |
    collaborateur | collaborateurs | collaboration | collaborer | collaboré | collaient | collations | collecte |
    collectent | collecter | collectif | collectifs | collection | collectionner | collectionneur | collectionneurs
    | collective | collectivement | collecté | coller | collines | collusion | collège | collègue | collègues |
    collé | colonel | coloniale | coloniales | colonialisme | colonialistes | colonie | colonies | colonisation |
    colonne | colons | colorants | coloré | colorées | colorés | cols | colère | coma | combat | combats |
    combattant | combattants | combattent | combattons | combattre | combien | combinaison | combinaisons | combine
    | combinent | combiné | combinée | combinés | combler | combustible | combustibles | combustion | comestibles |
    comité | comités | commandant | commandants | commande | commandement | commander | commandes | commando |
    commandé | comme | commence | commencent | commencer | commencera | commencerait | commenceront | commencé |
    comment | commentaire | commentaires | commentateur | commentateurs | commente | commenter | commenté |
    commençaient | commençait | commençant | commençons | commerce | commercer | commerces | commercial |
    commerciale | commercialement | commerciales | commercialisation | commercialiser | commercialisés | commerciaux
    | commerçant | commerçants | commettent | commettre | commis | commises
  - >-
    commissaire | commission | commissions | commodité | commodités | commun | communautaire | communautaires |
    communauté | communautés | commune | communes | communication | communications | communiquent | communiquer |
    communiqué | communisme | communiste | communistes | communs | communément | commémorer | comorbidité |
    compagnie | compagnies | compagnon | compagnons | comparable | comparables | comparaison | comparant | compare |
    comparent | comparer | compartiment | comparé | comparée | comparés | compassion | compatriote | compatriotes |
    compensation | compensations | compenser | compensées | compilé | complaisance | complet | complets | complexe |
    complexes | complexité | complexités | complications | complices | complicité | compliqué | compliquée |
    compliquées | compliqués | complot | complète | complètement | complètes | complément | complémentaires |
    compléments | compléter | comportait | comporte | comportement | comportementale | comportementaux |
    comportements | comportent | comporter | composante | composantes | composants | composent | composition |
    composé | composée | composés | comprenaient | comprenait | comprenant | comprend | comprendre | comprends |
    comprennent | comprenons | compression | comprimé | comprimés | compris | comprise | compromis | compromises |
    compréhensible | compréhensibles | compréhension | comptabilisés | comptables | comptait | comptant | compte |
    comptent | compter | compterait | comptes | compté | compulsif | compulsifs | compulsive | compétence |
    compétences | compétentes | compétents | compétitifs | compétition | compétitions | compétitive | compétitives |
    comté | comédie | comédien | concentration | concentrations | concentre | concentrent | concentrer | concentré |
    concentrée | concentrées | concentrés | concept | conception | conceptions | concepts | concernaient |
    concernait | concernant | concerne | concernent | concernées | concernés | concert | concerté | concession |
    concessions | concevoir | conciliation | concilier | conclu | concluent | conclure | conclus | conclusion |
    conclusions | conclut | concours | concret | concrète | concrètes | concrétisé | concurrence | concurrencer |
    concurrent | concurrentes | concurrents | concède | concédé | condamnation | condamnations | condamne |
    condamnent | condamner | condamné | condamnée | condamnés | condenser | condiments | condition | conditionné |
    conditions | condoléances | conducteur | conducteurs | conduirait | conduire | conduisant | conduisent | conduit
    | conduite | conduits | confiance | confiant | confiants | confidentialité | confidentielles | confie |
    configuration | confinement | confiné | confinés | confirmait | confirmation | confirme | confirment | confirmer
    | confirmera | confirmé | confirmée | confirmées | confirmés | confisquer | confisqués | confié | conflit |
    conflits | confondre | confondues | conforme | conformer | conformes | conformité | conformément | confort |
    confortable | confortablement | confortables | confrontation | confrontations | confronter | confronté |
    confrontée | confrontées | confrontés | confus | confusion | confère | confédérations | conférence | conférences
    | congelé | congestion | congolais | congolaise | congrégation | congé | congélateur | congés | conjoint |
    conjointe | conjointement | conjugale | connais | connaissaient | connaissais | connaissait | connaissance |
    connaissances | connaissant | connaissent | connaissons | connait | connaît | connaîtra | connaître |
    connaîtront | connecte | connecter | connectivité | connectés | connexes | connexion | connexions | connu |
    connue | connues | connus | conquérir | conquête | consacre | consacrent | consacrer | consacré | consacrée |
    consacrées | consacrés | consciemment | conscience | conscient | consciente | conscientes | conscients | conseil
    | conseille | conseillent | conseiller | conseillers | conseillé | conseils | consensus | consentement |
    conservant | conservateur | conservateurs | conservation | conservatrice | conservatrices | conserve | conserver
    | conserves | conservé | conservées | conservés | considère | considèrent | considérable | considérablement |
    considérables | considéraient | considérait | considérant | considération | considérations | considérer |
    considérez | considéré | considérée | considérées | considérés | consignes | consigné | consistait | consistant
    | consiste | consistent | consisté | consolidation | consolider | consolidé | consommateur | consommateurs |
    consommation | consomme | consomment | consommer | consommez | consommons | consommé | consommées | consommés |
    consort | consortium | conspiration | constamment | constant | constante | constat | constate | constater |
    constatons | constaté | constatée | consternation | constipation | constituaient | constituait | constitue |
    constituent | constituer | constituerait | constitutifs | constitution | constitutionnalité | constitutionnel |
    constitutionnelle | constitutionnelles | constitué | constituée | constituées | constructeur | constructeurs |
    construction | constructives | construire | construisaient | construisant | construisent | construisons |
    construit | construite | construites | construits | consultant | consultante | consultatif | consultation |
    consultations | consultent | consulter | consulté | consultées | consultés | consécutive | consécutives |
    conséquence | conséquences | conséquent | contact | contacter | contacts | contacté | contactée | contactés |
    contagieuse | contagieuses | contagieux | contagion | contaminants | contamination | contaminé | contaminée |
    contaminés | conte | contemplation | contemporaine | contenaient | contenait | contenant | conteneurs | contenir
    | contente | contenter | contenté | contenu | contenue | contenus | contestation | conteste | contesté |
    contestée | contexte | contiennent | contient | continent | continental | continentale | continents | contingent
    | continu | continuaient | continuant | continue | continuellement | continuent | continuer | continuera |
    continueraient | continuerons | continueront | continuité | continuons | continuum | continué | contourner |
    contraceptifs | contraception | contractent | contracter | contraction | contractions | contracté | contractée |
    contradiction | contradictions | contradictoires | contraignant | contraint | contrainte | contraintes |
    contraints | contraire | contrairement | contraires | contrarier | contrarié | contraste | contrat | contrats |
    contre | contrecœur | contrer | contribuable | contribuant | contribue | contribuent | contribuer | contribuera
    | contribueraient | contribuerait | contribueront | contributeurs | contribution | contribué | controverse |
    controverses | controversé | controversée | controversées | controversés | contrôlant | contrôle | contrôlent |
    contrôler | contrôles | contrôleurs | contrôlé | contrôlée | contrôlées | contrôlés | contumace | convaincant |
    convaincantes | convaincre | convaincu | convaincue | convaincus | convenir | convention | conventionnel |
    conventionnelle | conventionnelles | conventionnels | convenu | convenues | convenus | conversation |
    conversations | conversion | converti | convertie | convertir | conviction | convictions | convient | convoi |
    convoité | convoqué | convoqués | conçu | conçue | conçues | conçus | cool | coopération | coopérer |
    coordinateur | coordination | coordinatrice | coordonner | coordonnées | copie | copier | copies | coquillages |
    corde | cordon | cornes | cornichons | coronavirus | corporel | corporelle | corps | correct | correcte |
    correctement | correction | correspond | correspondant | correspondante | correspondants | correspondent |
    corridor | corriger | corrompu | corrompus | corruption | corrélation | coréen | coréennes | coréens | cosmos |
    cosmétiques | costume | coton | cotée | cou | couche | coucher | couches | coude | coulaient | coule | coulent |
    couleur | couleurs | coulisses | couloir | coup | coupable | coupables | coupent | couper | coupez | couple |
    couples | coups | coupure | coupures | coupé | coupée | coupées | courage | courageux | couramment | courant |
    courante | courantes | courants | courbe | courent | courir | couronne | couronnes | couronné | couronnée |
    courons | courriel | courriels | courrier | cours | course | courses | court | courte | courtes | courtiers |
    courts | couru | cousins | couteau | couteaux | coutume | coutumes | couvent | couvert | couverte | couvertes |
    couverture | couvertures | couvraient | couvrant | couvre | couvrir | coéquipier | coéquipiers | coïncide |
    coïncidence | coût | coûtait | coûte | coûter | coûtera | coûterait | coûteuse | coûteuses | coûteux | coûts |
    coûté | cracher | craie | craignaient | craignait | craignant | craignent | craindre | crains | craint | crainte
    | craintes | cran | craqué | crash | creusant | creuse | creuser | crevettes | cri | criant | crible | crier |
    crime | crimes | criminalité | criminel | criminelle | criminels | cris | crise | crises | cristalline |
    cristallisation | critiquant | critique | critiquent | critiquer | critiques | critiqué | critiquée | critiqués
    | critères | crié | croient | croire | crois | croiser | croisière | croissance | croissant | croissante |
    croissantes | croissants | croisée | croisés | croit | croix | croyaient | croyais | croyait | croyance |
    croyances | croyant | croître | croûte | cru | cruauté | crucial | cruciale | cruciales | cruciaux | cruel |
    cruellement | crustacés | cryptage | crypto | cryptographie | crypté | cryptées | cryptés | crâne | crème |
    créait | créant | créateur | créateurs | créatif | créatifs | création | créative | créatrice | créature |
    créatures | crédibilité | crédibles | crédit | crédits | crée | créent | créer | créerait | créez | créé | créée
    | créées | créés | cube | cueillir | cuillère | cuir | cuire | cuisine | cuisiner | cuisines | cuisiniers |
    cuisse | cuisses | cuisson | cuit | cuivre | culinaire | culinaires | culminant | culpabilité | culte | cultive
    | cultivent | cultiver | cultivé | culture | culturel | culturelle | culturelles | culturels | cultures |
    curieuse | curieusement | curieux | curiosité | cutanée | cutanées | cuve | cyber | cybercriminalité |
    cybersécurité | cycle | cycles | cynique | cystite | câblage | câble | câbles | câlin | câliner | cède | céder |
    cédé | célibataire | célibataires | célèbre | célèbrent | célèbres | célébrations | célébrer | célébrité |
    célébrités | célébré | célébrés | céréales | cérébral | cérébrale | cérébrales | cérébraux | cérémonie |
    cérémoniel | cérémonies | césarienne | césium | côlon | côtes | côtiers | côtière | côté | côtés | cœur | cœurs
    | da | dam | dame | danger | dangereuse | dangereuses | dangereux | dangers | danois | danoise | dans | danse |
    danser | datant | date | dates | daté | datée | davantage | de | debout | degré | degrés | dehors | del | delta
    | delà | demain | demandaient | demandais | demandait | demandant | demande | demandent | demander | demandes |
    demandeurs | demandez | demandé | demandée | demandés | demeure | demeurent | demi | demie | denrées | dense |
    densité | densément | dent | dentaire | dentiste | dentistes | dents | depuis | der | dernier | derniers |
    dernière | dernières | derrière | des | descend | descendant | descendante | descendants | descendre | descendu
    | descendus | descente | description | descriptions | design | desquels | dessiner | dessins | dessiné | dessous
    | dessus | destination | destinations | destiné | destinée | destinés | destruction | destructrice | dette |
    dettes | deuil | deux | deuxième | deuxièmement | devaient | devais | devait | devant | devenaient | devenait |
    devenant | devenir | devenu | devenue | devenues | devenus | devez | deviendra | deviendrait | deviendront |
    devienne | deviennent | devient | devint | devions | devise | devises | devoir | devons | devra | devraient |
    devrais | devrait | devriez | devrions | devrons | devront | dexaméthasone | dextérité | deçà | di | diable |
    diabète | diabétique | diabétiques | diagnostic | diagnostiquer | diagnostiqué | diagnostiquée | diagnostiqués |
    dialogue | diamant | diamants | diarrhée | diarrhées | diaspora | dictateur | dictature | dicte | dicton |
    diesel | dieux | diffamation | diffamatoires | difficile | difficilement | difficiles | difficulté | difficultés
    | diffusent | diffuser | diffusion | diffusé | diffusée | diffusées | diffèrent | différemment | différence |
    différences | différencier | différend | différends | différent | différente | différentes | différents |
    digestif | digestion | digital | digitales | digne | dignitaires | dignité | digéré | dilemme | diligence |
    dilué | dimanche | dimensions | diminue | diminuent | diminuer | diminution | diminué | dinosaures | dioxyde |
    diplomate | diplomates | diplomatie | diplomatique | diplomatiquement | diplomatiques | diplôme | diplômé |
    diplômée | dira | dirais | dirait | dire | direct | directe | directement | directes | directeur | direction |
    directions | directive | directives | directrice | directrices | directs | dirige | dirigeaient | dirigeait |
    dirigeant | dirigeante | dirigeantes | dirigeants | dirigent | diriger | dirigez | dirigé | dirigée | dirigées |
    dirigés | diront | dis | disaient | disais | disait | disant | disciples | disciplinaire | disciplinaires |
    discipline | discours | discrimination | discriminer | discrètement | discrétion | discussion | discussions |
    discutant | discute | discutent | discuter | discutons | discuté | discutée | disent | dislocation | disloqué |
    disons | disparaissent | disparates | disparaît | disparaîtra | disparaître | disparition | disparitions |
    disparités | disparu | disparues | disparus | dispersent | disperser | dispersé | dispersées | dispersés |
    disponibilité | disponible | disponibles | disposaient | disposait | dispose | disposent | disposer | dispositif
    | dispositifs | disposition | dispositions | disposons | disposé | disposée | disposés | disproportionné |
    disproportionnée | disputait | disputant | dispute | disputent | disputer | disputé | disputée | disputés |
    disque | disques | dissidence | dissidents | dissimuler | dissolution | dissonance | dissoudre | dissous |
    dissout | dissuader | distance | distances | distanciation | distillation | distinct | distincte | distinction |
    distinctions | distincts | distinguent | distraction | distraire | distribue | distribuent | distribuer |
    distributeurs | distribution | distribué | distribués | district | districts | dit | dite | dites | dits |
    divergences | divers | diverses | diversifié | diversifiée | diversité | divertir | divertissement | divin |
    divinité | divise | divisent | diviser | division | divisions | divisé | divisée | divisées | divisés | divorce
    | divorces | divorcé | divulgué | divulguée | divulgués | dix | dixième | dizaine | dizaines | djihadiste |
    djihadistes | do | docteur | doctorat | doctrine | document | documentaire | documentaires | documents |
    documenté | documentée | doigt | doigts | dois | doit | doive | doivent | dollar | dollars | domaine | domaines
    | domestique | domestiques | domicile | dominant | dominante | dominantes | domination | domine | dominer |
    dominé | dominés | dommage | dommages | don | donateurs | donc | donnait | donnant | donne | donnent | donner |
    donnera | donnerait | donneur | donneurs | donnez | donnons | donné | donnée | données | donnés | dons | dont |
    dopamine | dopaminergique | dormant | dormi | dormions | dormir | dort | dos | dose | doses | dossier | dossiers
    | dotée | dotées | dotés | douane | douaniers | double | doublement | doubler | doublé | douce | doucement |
    douces | douche | douleur | douleurs | douloureuse | douloureuses | douloureux | doutaient | doute | doutes |
    douteuses | doux | douzaine | douze | douzième | doué | doyen | drague | dramatiques | drame | drapeau |
    drapeaux | drapé | drastique | dressé | drogue | drogues | droit | droite | droits | drones | du | due | duel |
    dues | duo | duquel | dur | durabilité | durable | durables | durant | dure | durement | durent | durer | durera
    | durerait | dureront | dures | durs | duré | durée | dus | dynamique | dynamiques | dynamisme | dynastie |
    dysfonctionnement | dès | débarqué | débarrasser | débarrassée | débat | débats | débattre | débattu | débattue
    | débilitantes | débit | débloquer | débordant | débordement | débordés | déboucher | débris | début | débutants
    | débute | débuts | débuté | décarbonisation | décembre | décennie | décennies | décent | décentralisé |
    décentralisée | déception | décevant | décevants | décharge | décharger | décharges | déchets | déchiffrer |
    déchirant | déchirer | déchu | décidait | décide | décident | décider | décidera | déciderait | décideurs |
    décidé | décidées | décimé | décisif | décision | décisionnel | décisions | déclaraient | déclarant |
    déclaration | déclarations | déclare | déclarent | déclarer | déclaré | déclarée | déclarés | déclenchant |
    déclenche | déclenchement | déclencher | déclencheurs | déclenché | déclenchée | déclenchés | déclin | décliner
    | décoller | décomposition | décomposé | déconcertante | décongelé | décor | décoration | découle | découlent |
    décourage | décourageant | décourager | découragé | découvert | découverte | découvertes | découverts | découvre
    | découvrir | décret | décrets | décrire | décrit | décrite | décrites | décrits | décrivant | décrivent |
    décrocher | décroché | décroissant | décès | décédé | décédée | décédées | décédés | dédié | déduire |
    défaillance | défaillances | défaillant | défaillants | défaire | défaite | défaites | défaut | défauts |
    défavorable | défavorisé | défavorisés | défection | défend | défendant | défendent | défendre | défendu |
    défendue | défense | défenses | défenseur | défenseurs | défensif | défensive | défensives | défi | défiant |
    déficiences | déficit | défier | défilé | défini | définie | définir | définissent | définit | définitif |
    définition | définitive | définitivement | défis | défié | déforestation | défricher | défunt | dégagé | dégel |
    dégradation | dégrade | dégradés | déguisé | déguster | dégâts | dégénère | dégénératives | déjeuner | déjeuners
    | déjà | délai | délais | délibéré | délibérée | délibérément | délicat | délicate | délicatement | délicieux |
    délinquant | délinquants | délit | délits | délivré | déloyal | déloyales | délégation | délégations | délégué |
    déléguée | délégués | démangeaisons | démarches | démarrage | démarrer | démarré | dément | démenti | démentie |
    démentir | déminé | démis | démission | démissionne | démissionnent | démissionner | démissionné | démocrate |
    démocrates | démocratie | démocraties | démocratique | démocratiquement | démocratiques | démographie |
    démographique | démonstration | démonstrations | démontre | démontrer | démontré | démystifier | déménagement |
    déménager | déménagé | démêler | dénigrement | dénommé | dénonce | dénoncent | dénoncer | dénoncé | dénoncés |
    dénonçaient | déontologie | départ | départagées | département | départements | dépassant | dépasse | dépasser |
    dépassé | dépassées | dépassés | dépeignent | dépeint | dépend | dépendance | dépendant | dépendante |
    dépendantes | dépendants | dépendent | dépendra | dépendrait | dépendre | dépense | dépensent | dépenser |
    dépenses | dépensé | dépensés | dépistage | dépister | déplace | déplacement | déplacements | déplacent |
    déplacer | déplacé | déplacée | déplacées | déplacés | déplaçaient | déploie | déploiement | déplore | déploré |
    déployant | déployer | déployé | déployée | déployées | déployés | déportation | déposant | déposer | déposé |
    déposée | déposées | dépouillé | dépourvu | dépression | député | députée | députés | dépôt | dépôts | dérailler
    | dérisoire | dérive | dérivé | dérivés | déroulait | déroule | déroulement | déroulent | dérouler | déroulera |
    déroulé | déroulée | déroulés | déroutant | déroute | désaccord | désaccords | désactiver | désactivé |
    désagréable | désagréables | désastre | désastreuse | désastreux | désengagement | désert | désespoir |
    désespérée | désespérément | désespérés | déshydratation | désignant | désigne | désigner | désigné | désignée |
    désignées | désignés | désinfectant | désinformation | désintégrée | désir | désireuses | désireux | désolé |
    désordre | désormais | déstabiliser | déséquilibre | détail | détaille | détaillé | détaillée | détaillés |
    détails | détecter | détecté | détectée | détectées | détectés | détenaient | détenait | détendre | détendu |
    détente | détention | détenu | détenue | détenues | détenus | déterminant | détermination | détermine |
    déterminer | déterminé | déterminée | déterminées | déteste | détient | détournement | détourner | détournée |
    détracteurs | détresse | détriment | détruirait | détruire | détruisant | détruisent | détruit | détruite |
    détruits | détérioration | détériore | détériorer | détériorées | dévastateur | dévastateurs | dévastation |
    dévastatrices | dévastée | développait | développe | développement | développements | développent | développer |
    développera | développeront | développeurs | développé | développée | développées | développés | déviation |
    dévoilé | dévoilés | déçu | dîner | dôme | dû | eau | eaux | effacé | effacées | effectif | effectifs |
    effectivement | effectue | effectuer | effectuez | effectué | effectuées | effectués | effet | effets | efficace
    | efficacement | efficaces | efficacité | effondrement | effondré | effondrée | effondrées | effort | efforts |
    effrayant | effrayante | effrayantes | effrayée | effrayés | effroyables | effrénée | eh | el | elle | elles |
    emballages | emballer | emballée | emballés | embargo | embarrassant | emblématique | embuscade | emmenaient |
    emmener | emmenez | emmené | emmenée | emmenées | emparée | emparés | empereur | empire | emploi | emploie |
    emplois | employer | employeur | employeurs | employé | employées | employés | emporter | emporté | empreintes |
    emprise | emprisonné | emprunter | emprunté | empêchant | empêche | empêchent | empêcher | empêché | en |
    encaissé | enceinte | enceintes | enchères | enclavé | enclines | encore | encourage | encourageant |
    encouragent | encourager | encouragé | encouragées | encouragés | end | endommager | endommagée | endommagées |
    endommagés | endormi | endormir | endroit | endroits | endurer | endémique | enfance | enfant | enfants |
    enfermés | enfin | enfreint | engagement | engagements | engager | engagé | engagée | engagées | engagés |
    engendre | engins | engrais | enjeu | enjeux | enlever | enlevé | enlevée | enlevés | enlèvements | ennemi |
    ennemis | enquête | enquêtent | enquêter | enquêtes | enquêteurs | enregistre | enregistrements | enregistrer |
    enregistré | enregistrée | enregistrées | enregistrés | enseignante | enseignants | enseigne | ensemble |
    ensuite | entamer | entamé | entend | entendre | entendu | enterrements | enterrer | enterré | enthousiasme |
    enthousiaste | enthousiastes | entier | entiers | entités | entière | entièrement | entières | entourage |
    entourant | entoure | entourent | entouré | entraient | entraine | entrant | entraînant | entraîne |
    entraînements | entraînent | entraîner | entraînera | entraînerait | entraîneur | entraîneurs | entraîné |
    entraînée | entraînées | entraînés | entre | entrent | entreprendre | entrepreneur | entrepreneurs | entrepris |
    entreprise | entreprises | entrer | entretenu | entretenue | entretenus | entretien | entretiens | entré |
    entrée | entrés | envahi | envahir | envahisseurs | envahit | enveloppe
  - >-
    envers | envie | environ | environnants | environnement | environnemental | environnementale | environnementales
    | environnementaux | environnements | environs | envisage | envisagent | envisager | envisagé | envoie |
    envoient | envol | envolé | envoyant | envoyer | envoyé | envoyée | envoyées | envoyés | erreur | erreurs |
    erronée | es | escalade | esclaves | espace | espaces | espagnol | espagnole | espagnols | espion | espions |
    espoir | espoirs | esprit | esprits | espèce | espèces | espère | espèrent | espérait | espérer | espérons |
    essai | essaie | essaient | essais | essayaient | essayait | essayant | essayer | essayez | essayons | essayé |
    essentiel | essentielle | essentiellement | essentielles | essentiels | essor | est | estimaient | estimant |
    estimation | estimations | estime | estiment | estimer | estimé | estimée | estomac | et | etc | ethnies |
    ethnique | ethniques | eu | eue | européen | européenne | européennes | européens | euros | eux | ex | exacerbé
    | exact | exacte | exactement | exagéré | examen | examens | examinant | examine | examinent | examiner |
    examiné | excellence | excellent | excellente | exceptionnel | exceptionnelle | exceptionnellement | exceptions
    | excessif | excessive | exclu | exclure | exclus | exclusion | exclusivement | excuses | excusé | exemple |
    exemples | exemptés | exerce | exercer | exercice | exercices | exercé | exerçant | exhortant | exhorté | exige
    | exigences | exigent | exiger | exigé | exigés | exil | exilé | existaient | existait | existant | existante |
    existantes | existants | existe | existence | existent | existé | expansion | expert | experte | experts |
    explication | explications | expliquant | explique | expliquent | expliquer | expliqué | exploit | exploitants |
    exploitent | exploiter | exploits | exploité | exploitées | explore | exploré | exploser | explosif | explosifs
    | explosion | explosions | explosive | explosé | exportateur | exportateurs | exportations | exporte | exporter
    | exposer | exposition | exposé | exposée | exposées | exposés | expression | exprimant | expriment | exprimer |
    exprimé | exprimées | expulsé | expulsées | expulsés | expéditions | expérience | expériences | expérimenté |
    expérimentée | externe | externes | extradition | extraire | extrait | extraits | extrajudiciaires |
    extraordinaire | extraordinaires | extrémistes | extrémité | extrême | extrêmement | extrêmes | extérieur |
    extérieure | extérieures | extérieurs | exécutif | exécution | exécutions | exécutive | fabricant | fabricants |
    fabrication | fabrique | fabriquent | fabriquer | fabriqué | fabriquée | fabriquées | fabriqués | face | faciaux
    | facile | facilement | faciles | facilite | facilitent | faciliter | facilité | facteur | facteurs | factions |
    facture | factures | faculté | faible | faibles | faiblesse | faille | failles | failli | faillite | faim | fair
    | faire | fais | faisaient | faisais | faisait | faisant | faisons | fait | faite | faites | faits | fallait |
    fallu | fameux | familial | familiale | familiales | familiaux | familier | familiers | famille | familles |
    famine | fan | fans | fantastique | fantômes | fardeau | farine | fascinant | fasse | fassent | fatigue |
    fatigué | faucille | faudra | faudrait | faune | fausse | faussement | fausses | faut | faute | fautes |
    fauteuil | fauteurs | faux | faveur | favorable | favorablement | favorables | favori | favoris | favorise |
    favorisent | favoriser | favorisé | façon | façonner | façonné | façons | femme | femmes | fenêtre | fenêtres |
    fer | fera | feraient | ferait | ferme | fermement | ferment | fermer | fermes | fermeture | fermeté | fermé |
    fermée | fermées | fermés | ferons | feront | ferroviaire | fertile | fertilité | fervent | festival | feu |
    feuille | feuilles | feux | fiabilité | fiable | fiables | fibres | fiche | fiction | fidèle | fidèles | fier |
    fiers | fierté | figurant | figure | figurent | fil | file | filets | filiale | fille | filles | film | films |
    filmé | filmés | fils | fin | final | finale | finalement | finales | finaliste | finalistes | finance |
    financement | financements | financer | finances | financier | financiers | financière | financièrement |
    financières | financé | financés | fine | fini | finir | finira | finiront | finissent | finissons | finit |
    fins | firme | fiscale | fitness | fixe | fixent | fixer | fixé | fixée | fixés | fière | fièrement | fièvre |
    flambée | fleurs | fleuve | flexibilité | flexible | flore | flottant | flotte | floue | floues | fluide |
    fluides | flux | flèche | foi | foie | fois | folle | follicules | fonction | fonctionnaient | fonctionnaire |
    fonctionnaires | fonctionnait | fonctionnant | fonctionne | fonctionnel | fonctionnement | fonctionnent |
    fonctionner | fonctionnera | fonctionné | fonctions | foncé | foncées | fond | fondamental | fondamentale |
    fondamentalement | fondamentales | fondamentaux | fondateur | fondateurs | fondation | fondatrice | fonde |
    fondement | fonds | fondé | fondée | fondées | fondés | font | football | footballeur | footballeurs |
    footballistique | for | force | forcer | forces | forcé | forcée | forcées | forcés | forfait | formaient |
    formant | formation | forme | formellement | forment | former | formes | formidable | formule | formulé |
    formulées | formé | formée | formées | formés | fort | forte | fortement | fortes | forts | fortune | forum |
    forêt | forêts | fosses | fossile | fossiles | fou | fouiller | foule | foules | four | fourni | fournie |
    fournies | fournir | fournissait | fournissant | fournissent | fournisseur | fournisseurs | fournit | fourniture
    | fournitures | foyer | foyers | fraction | fragile | fragments | fragmenté | fragmentée | frais | franc |
    franchi | franchir | franco | francs | français | française | françaises | frappe | frapper | frappes | frappé |
    frappée | fraude | fraudeurs | fraîche | frein | freiner | froid | froide | froides | froids | front | frontale
    | frontalière | frontière | frontières | fronts | fruit | fruits | frustrant | frustration | frère | frères |
    fréquemment | fréquence | fréquent | fréquente | fréquentes | fréquents | fréquenté | fugitifs | fui | fuient |
    fuir | fuite | fuites | fulgurante | fumer | fumée | funérailles | funéraires | fur | fureur | furieux |
    fusillade | fusion | fut | futur | future | futures | futurs | fécales | fécondation | fédéral | fédérale |
    félicite | félicité | féminin | féminine | féminins | féroce | février | fête | fêtes | fœtale | fœtus | gagnait
    | gagnant | gagnante | gagnants | gagne | gagnent | gagner | gagnez | gagné | gains | gamme | gang | gangs |
    gants | garanti | garantie | garanties | garantir | garantissant | garantissent | garantit | gardant | garde |
    garder | gardes | gardien | gardiens | gardé | gare | gars | garçon | garçons | gastronomie | gauche | gays |
    gaz | gazeuse | gazier | gazoduc | gel | gelée | gelés | genou | genre | gens | gentil | genèse | geste | gestes
    | gestion | ghanéen | ghanéenne | ghanéens | ghetto | gigantesque | gigantesques | gilets | gisements | glace |
    glacial | glamour | glandes | global | globale | globalement | globe | globules | gloire | glucides | glycémie |
    gonorrhée | gorge | gouttelettes | gouvernance | gouvernement | gouvernemental | gouvernementale |
    gouvernementales | gouvernementaux | gouvernements | gouverneur | gouverneurs | goût | goûts | grain | graines |
    grains | graisse | graisses | grammes | grand | grande | grandement | grandes | grandi | grandir | grandissant |
    grandit | grands | gras | grasses | gratte | gratuit | gratuite | gratuitement | gratuits | grave | gravement |
    graves | gravité | grec | grecque | grenier | griefs | grimper | grimpé | grippe | gris | grise | gros | grosse
    | grosses | grossesse | grossesses | grottes | groupe | groupes | grâce | grève | guerre | guerres | guide |
    guinéen | guinéenne | guise | guère | guéri | guérilleros | guérir | guérira | guérison | gynécologie |
    gynécologue | gâteau | gâteaux | gènes | gère | géant | géante | géants | génial | génie | génocide | génome |
    génère | génèrent | général | générale | généralement | générales | généraliste | généralisé | généralisée |
    générateurs | génération | générations | généraux | générer | généreuses | généreux | généré | générée |
    génétique | génétiquement | génétiques | géographie | géographique | géopolitique | gérer | géré | gérée | gêne
    | habillés | habitant | habitants | habitent | habitude | habitudes | habituel | habituellement | habituelles |
    habitués | haine | hanches | handicapées | hanter | harcèlement | haricots | harmonie | hasard | hashtag |
    hausse | hausses | haut | haute | hautement | hautes | hauteur | hauts | hebdomadaire | herbe | heure | heures |
    heureuse | heureusement | heureux | hijab | histoire | histoires | historien | historiens | historique |
    historiquement | historiques | hiver | hivernale | hiérarchie | hommage | homme | hommes | homologue |
    homologues | homosexuels | honneur | honorer | honte | hordes | hormonal | hormone | hormones | horrible | hors
    | hospitalisés | hostile | hostiles | hostilités | huile | huiles | huis | huit | huitième | huitièmes | humain
    | humaine | humaines | humains | humanitaire | humanitaires | humeur | humide | humides | humidité | humiliante
    | hydroélectriques | hypothèse | hypothèses | hypothétique | hâte | hélicoptères | hémorragies | héritage |
    hérité | héritée | héros | héroïne | hésitent | hésité | hôpital | hôpitaux | hôte | hôtel | hôtels | hôtes |
    ici | icône | identifient | identifier | identifié | identifiée | identifiés | identique | identiques | identité
    | identités | idole | idéal | idéale | idéalement | idée | idées | idéologique | ignore | ignorer | ignoré |
    ignorée | il | illicites | illustrer | illégal | illégale | illégalement | illégales | ils | image | images |
    imaginer | imaginez | imaginé | imitant | immense | immensément | immeuble | imminent | imminente | immobile |
    immobiles | immobilier | immunitaire | immunitaires | immunité | immunodéprimées | immunologiste | immédiat |
    immédiate | immédiatement | impact | impacts | impatience | impatients | implanter | implication | implications
    | impliquant | implique | impliquent | impliquerait | impliqué | impliquée | impliquées | impliqués | importance
    | important | importante | importantes | importants | importations | importe | importés | imposant | imposent |
    imposer | impossible | imposé | imposée | imposées | impression | impressionnant | improbable | imprévisible |
    impulsion | imputé | impériale | impôts | in | inacceptable | inacceptables | inattendu | inauguré | incapable |
    incapables | incapacité | incendie | incendies | incendié | incendiés | incertain | incertaine | incidence |
    incident | incidents | incitations | incite | inciter | incité | incliné | inclure | inclus | incluse |
    inclusive | inclut | inconnu | inconnue | inconnues | inconnus | incontournable | incontrôlable | incontrôlables
    | inconvénients | incroyable | incroyablement | incroyables | inculpé | incursions | indicateur | indicateurs |
    indication | indications | indice | indices | indien | indienne | indiens | indigène | indigènes | indiquant |
    indique | indiquent | indiquer | indiqué | indirect | indirecte | indirectement | indispensable | indispensables
    | individu | individuel | individuelle | individuelles | individuels | individus | industrie | industriel |
    industrielle | industrielles | industriels | industries | indéfiniment | indépendamment | indépendance |
    indépendant | indépendante | indépendantes | indépendants | indétectable | inefficace | infantile | infecte |
    infecter | infectieuse | infectieuses | infectieux | infection | infections | infecté | infectée | infectées |
    infectés | infirmière | infirmières | inflammation | inflammations | inflammatoire | inflammatoires | inflation
    | infligé | infligées | infligés | influence | influencer | influent | information | informations | informatique
    | informatiques | informels | informer | informé | informée | informés | infraction | infractions |
    infrastructure | infrastructures | inférieur | inférieure | inférieures | inférieurs | ingrédient | ingrédients
    | ingénieur | ingénieurs | inhabituel | inhabituelle | inhabituelles | inhabituels | inhiber | ininterrompue |
    initial | initiale | initialement | initiative | initiatives | initiaux | injection | injections | injecté |
    injectés | injuste | innocence | innocent | innovation | innovations | inoffensif | inondations | inoubliable |
    inquiets | inquiète | inquiétant | inquiétante | inquiétantes | inquiétants | inquiétez | inquiétude |
    inquiétudes | insalubres | inscrit | inscrits | insectes | insensible | insistant | insiste | insistent |
    insisté | inspirer | inspiré | inspirée | inspirées | instable | installation | installations | installer |
    installé | installée | installés | instances | instant | instants | institution | institutionnelles |
    institutions | instructions | instruit | instrument | insu | insuffisance | insuffisances | insuffisante |
    insulte | insurgés | insurrection | inséré | intellectuelle | intelligent | intelligente | intelligents |
    intense | intenses | intensifié | intensifiée | intensifs | intensité | intensément | intention |
    intentionnellement | intentions | intenté | interaction | interactions | interagit | interdiction | interdire |
    interdisant | interdit | interdite | interdites | interdits | intermédiaire | international | internationale |
    internationales | internationaux | internautes | interne | internes | interprétation | interprétées |
    interrogatoire | interrogé | interrogée | interrogées | interrogés | interrompre | interrompu | interrompues |
    interrupteur | interruption | intervalle | intervenir | intervention | interventions | intervenu | intervenue |
    intervenus | interviennent | intervient | interview | interviews | interviewé | intestin | intestinal |
    intestinale | intestinales | intestins | intime | intimes | intitulé | intitulée | intrinsèquement | introduire
    | introduisent | introduit | introduite | introduites | introduits | intégralité | intégrante | intégrer |
    intégré | intégrée | intéressant | intéressantes | intéresser | intéressé | intéressés | intérieur | intérieure
    | intérieures | intérieurs | intérim | intérimaire | intérêt | intérêts | inutile | inutiles | invasion |
    invention | inventé | inventée | inverser | investi | investir | investissement | investissements | investissent
    | investisseurs | investit | invitation | invite | invité | invités | invoquant | invoqué | inédite | inégale |
    inégalités | inévitable | inévitablement | ira | iranienne | iraniennes | ironique | iront | irréaliste |
    irréversible | irréversibles | islamique | islamiques | islamiste | islamistes | isolement | isolé | isolée |
    isolées | isolés | israélien | israélienne | israéliennes | israéliens | issu | issue | issues | issus | italien
    | italienne | italiennes | italiens | ivoirien | ivoirienne | jacentes | jacents | jamais | jambe | jambes |
    janvier | japonais | japonaise | japonaises | jardin | jardins | jaune | jaunes | je | jet | jeter | jetons |
    jeté | jeu | jeudi | jeun | jeune | jeunes | jeunesse | jeux | jeûne | joie | joindre | joints | jouaient |
    jouait | jouant | joue | jouent | jouer | jouera | joueront | jouet | jouets | joueur | joueurs | joueuse |
    joueuses | jouir | jouissent | jouons | jour | journal | journalisme | journaliste | journalistes | journaux |
    journée | journées | jours | joué | jouée | joués | joyeux | judiciaire | judiciaires | judicieux | juge |
    jugement | jugent | juger | juges | juguler | jugé | jugées | jugés | juif | juifs | juillet | juin | jumeaux |
    jungle | junior | junte | juridiction | juridique | juridiquement | juridiques | juré | jus | jusqu | jusque |
    juste | justement | justice | justification | justifie | justifient | justifier | justifié | kenyan | kg |
    kidnappé | kilomètre | kilomètres | kilos | kits | km | la | laboratoire | laboratoires | lacunes | laissant |
    laisse | laissent | laisser | laissons | laissé | laissée | laissés | lait | laitiers | lance | lancement |
    lancent | lancer | lanceur | lancé | lancée | lancées | lancés | langage | langue | langues | laquelle | large |
    largement | larges | larmes | larves | latine | lauréat | lavage | lave | laver | le | leader | leaders |
    leadership | lecteurs | lecture | lendemain | lent | lente | lentement | lents | lequel | les | lesquelles |
    lesquels | lettre | lettres | leur | leurs | lever | levé | levée | levées | levés | leçon | leçons | liaison |
    liaisons | liant | liberté | libertés | libre | librement | libres | libyen | libère | libèrent | libérales |
    libérant | libération | libérer | libérien | libéré | libérée | libérées | libérés | licence | licenciement |
    licencier | licencié | lie | lien | liens | lieu | lieutenant | lieux | ligne | lignes | ligues | limitant |
    limitation | limite | limiter | limiterait | limites | limitrophes | limité | limitée | limitées | limités |
    limogé | linge | lion | liquide | liquides | liquéfié | lire | lisses | liste | listes | lit | lithium | lits |
    littéraire | littéralement | livraison | livraisons | livre | livrent | livrer | livres | livré | livrés | lié |
    liée | liées | liés | local | locale | localement | locales | localité | localités | location | locaux |
    logement | logements | logiciel | logiciels | logique | logistique | loi | loin | lointain | lois | loisirs |
    long | longs | longtemps | longue | longues | longueur | lors | lorsqu | lorsque | lot | louant | louer | lourd
    | lourde | lourdes | lourds | loyauté | loyer | lu | lucratif | lui | lumière | lumières | lundi | lunettes |
    luttait | luttant | lutte | luttent | lutter | luttes | lutté | luxe | lycée | là | lève | lèvres | légal |
    légale | légalement | légales | légalité | légaux | légendaire | légende | léger | légers | législateurs |
    législation | légitime | légitimes | légitimité | légumes | légumineuses | légère | légèrement | légères |
    lésions | ma | machine | machines | magasin | magasins | magazine | magique | magnat | magnifique | magnifiques
    | magnésium | mai | maigre | mail | maillots | main | mains | maintenance | maintenant | maintenir | maintenu |
    maintenue | maintien | maintiennent | maintient | maire | mais | maison | maisons | majeur | majeure | majeures
    | majeurs | major | majoritairement | majorité | mal | malade | malades | maladie | maladies | malgré |
    malheureusement | malheureux | malien | malienne | maliennes | maliens | malmené | malnutrition | maltraitée |
    malédiction | maman | mammifères | manager | managers | manche | mandat | mandats | mange | mangeait | mangeant
    | mangent | mangeons | manger | mangez | mangé | manifestants | manifestation | manifestations | manifeste |
    manifestement | manifestent | manifester | manifesté | manioc | manipulation | manipuler | manière | manières |
    manquait | manquant | manque | manquent | manquer | manqué | manuelle | manuellement | manœuvre | marathon |
    marchait | marchandises | marchands | marche | marcher | marché | marchés | mardi | marge | marginalisation |
    marginalisés | mari | mariage | mariages | marier | marin | marine | marins | maritime | maritimes | marié |
    mariée | marketing | marocain | marocaine | marquait | marquant | marque | marquent | marquer | marques |
    marqueur | marqué | marquée | marqués | mars | marteau | masculin | masculine | masculins | masque | masques |
    massacre | massacres | masse | massif | massive | massivement | massives | match | matches | matchs | matelas |
    maternel | maternité | mathématique | matin | matins | matière | matières | maturité | matériau | matériaux |
    matériel | matérielle | mauvais | mauvaise | mauvaises | maux | maximale | maximum | maçons | maître | maîtres |
    maîtriser | maïs | me | meilleur | meilleure | meilleures | meilleurs | membrane | membre | membres | menace |
    menacent | menacer | menaces | menacé | menacée | menacées | menacés | menait | menant | menaçant | mener |
    menstruations | menstruel | mental | mentale | mentalement | mentales | mentalité | mentaux | mention |
    mentionne | mentionnent | mentionné | mentionnés | mené | menée | menées | menés | mer | mercenaires | merci |
    mercredi | mes | message | messager | messagerie | messages | mesure | mesurer | mesures | met | mets | mettait
    | mettant | mette | mettent | mettrait | mettre | meurent | meurt | meurtre | meurtres | meurtrier | meurtriers
    | meurtrière | meurtrières | mg | mi | micro | microbes | microbienne | microbiologie | microscope | midi |
    mienne | mieux | migrant | migrants | miles | milice | milices | milieu | milieux | militaire | militairement |
    militaires | militant | militante | militants | mille | milliard | milliardaire | milliardaires | milliards |
    millier | milliers | million | millions | millénaires | mine | minerai | minerais | mines | mineur | mineures |
    mineurs | mini | minier | miniers | minimale | minimiser | minimisé | minimum | ministre | ministres | ministère
    | minière | minières | minorité | minorités | minuit | minuscules | minute | minutes | minutieux | minéraux |
    miracle | miroir | mis | mise | mises | missile | missiles | mission | missions | mitigées | mobile | mobiles |
    mobilisation | mobiliser | mobilité | modalités | mode | moderne | modernes | modernisation | moderniser | modes
    | modeste | modestes | modification | modifications | modifie | modifier | modifié | modifiée | modifiées |
    modifiés | modèle | modèles | modération | modérée | modérés | moelle | moi | moindre | moines | moins | mois |
    moitié | molécule | molécules | moment | moments | mon | monarque | monde | mondial | mondiale | mondiales |
    mondiaux | monnaie | monnaies | montagnes | montant | monte | montent | monter | montrait | montrant | montre |
    montrent | montrer | montré | montrées
  - >-
    monté | montée | monumentale | monétaire | monétaires | moral | morale | moralement | moratoire | morbidité |
    morceau | morceaux | mort | mortalité | morte | mortel | mortelle | mortelles | mortes | mortier | morts |
    mosquée | mosquées | mot | moteur | moteurs | motif | motivation | motivations | motivé | motivés | moto | motos
    | mots | mourant | mourir | mous | moustiques | mouton | mouvement | mouvements | moyen | moyenne | moyennes |
    moyens | mucus | multi | multiethnique | multinationale | multinationales | multiples | multiplient | multiplier
    | multiplié | munis | munitions | muqueuse | mur | murs | muscles | musculaire | musculaires | musicien |
    musique | musulman | musulmane | musulmanes | musulmans | musée | mutation | mutations | mutuel | mutuellement |
    myriade | mystère | mystères | mystérieuse | mythe | mythes | mâles | mène | mènent | mère | mères | mètres |
    mécanique | mécanisme | mécanismes | mécontentement | mécontents | médaille | médailles | médaillé | médecin |
    médecine | médecins | média | médias | médiation | médiatique | médiatisés | médical | médicale | médicales |
    médicament | médicaments | médicaux | médico | médiocres | méditerranéen | méfiance | méfier | méga | mélange |
    mélangé | mélangés | mélanine | mémoire | ménage | ménagers | ménages | méningite | ménopause | ménopausées |
    mépris | mérite | mérité | méta | métabolisme | métal | métallique | métalliques | métaux | méthode | méthodes |
    métier | métiers | métro | météorologiques | même | mêmes | naissance | nasal | natal | natale | natalité |
    nation | national | nationale | nationales | nationalisme | nationaliste | nationalité | nationaux | nature |
    naturel | naturelle | naturellement | naturelles | naturels | nausées | naviguer | navire | navires | nazi |
    nazie | nazis | naître | ne | neige | nerfs | nerveuse | nerveuses | nerveux | net | nette | nettement | nettes
    | nettoyage | nettoyer | nettoyé | neuf | neurones | neuroscientifique | neurotransmetteur | neutraliser |
    neutralité | neutre | neveu | nez | ni | nie | nient | nigérian | nigériane | nigérianes | nigérians | nigérien
    | niveau | niveaux | nié | nocif | nocifs | nocturne | noir | noire | noires | noirs | noix | nom | nombre |
    nombreuse | nombreuses | nombreux | nomination | nommer | nommé | nommée | nommés | noms | non | nord | normal |
    normale | normalement | normales | normalité | normaux | norme | normes | nos | notable | notamment | notant |
    note | noter | notes | notification | notion | notoirement | notoriété | notre | noté | nourrir | nourris |
    nourrissent | nourrit | nourriture | nous | nouveau | nouveaux | nouvel | nouvelle | nouvellement | nouvelles |
    noué | novembre | nu | nuage | nuages | nuancée | nucléaire | nucléaires | nuire | nuit | nuits | nul | nulle |
    nuls | numérique | numériquement | numériques | numéro | numéros | nus | nutriments | nutrition | nutritionnelle
    | nutritionnelles | nutritionniste | né | néanmoins | nécessaire | nécessairement | nécessaires | nécessitant |
    nécessite | nécessitent | nécessiter | nécessitera | nécessiterait | nécessité | née | néerlandais |
    néerlandaise | néfaste | néfastes | négatif | négatifs | négative | négatives | négligence | négliger | négligé
    | négociants | négociateur | négociation | négociations | négocier | négocié | néo | nés | objectif | objectifs
    | objections | objet | objets | obligation | obligations | obligatoire | obligatoires | oblige | obligent |
    obliger | obligé | obligée | obligées | obligés | observateurs | observe | observer | observons | observé |
    observée | observées | observés | obstacle | obstacles | obtenant | obtenir | obtenu | obtenue | obtenues |
    obtenus | obtiennent | obtient | obèses | occasion | occasions | occidental | occidentale | occidentales |
    occidentaux | occupation | occupe | occupent | occuper | occupé | occupée | occupées | occupés | octobre |
    océaniques | océans | odeur | of | offensif | offensive | offert | officiel | officielle | officiellement |
    officielles | officiels | officier | officiers | offrait | offrant | offre | offrent | offrir | offshore |
    oignons | oiseaux | oligarques | olympique | olympiques | ombre | omniprésente | on | once | oncle | ont |
    onusienne | opinion | opinions | opportunité | opportunités | opposer | opposition | opposé | opposée | opposés
    | optimal | optimiste | optimistes | option | options | optique | opté | opère | opérant | opérateurs |
    opération | opérationnel | opérationnelle | opérationnelles | opérations | opérer | opéré | or | ordinaire |
    ordinaires | ordinateur | ordinateurs | ordonne | ordonné | ordonnée | ordre | ordres | ordures | organe |
    organes | organique | organiques | organisant | organisateurs | organisation | organisations | organise |
    organiser | organisme | organismes | organisé | organisée | organisées | organisés | orientale | orientales |
    originaire | originaires | original | originale | origine | origines | oromo | os | osseuse | osé | otages | ou
    | oublier | oublié | oubliée | oubliés | ouest | oui | outil | outils | outre | ouvert | ouverte | ouvertement |
    ouverts | ouverture | ouvrant | ouvre | ouvriers | ouvrir | ouvrière | ovaires | où | pacifique | page | pages |
    paie | paiement | paiements | paient | pain | pair | paire | paix | palais | palestinien | palestinienne |
    palestiniens | palliative | paludisme | pandémie | pandémies | pandémique | panique | panne | panneaux | pans |
    papa | pape | papier | papiers | paquet | par | paradis | paradoxe | parallèle | parallèlement | parallèles |
    paralysé | parasites | paraître | parc | parce | parcelles | parcourir | parcours | parcouru | parcs | parent |
    parental | parenthèses | parents | parfait | parfaite | parfaitement | parfois | pari | parisien | parité |
    parlaient | parlais | parlait | parlant | parle | parlement | parlementaire | parlementaires | parlent | parler
    | parlez | parlons | parlé | parmi | paroi | parole | paroles | parrainage | part | partage | partageaient |
    partagent | partager | partagé | partagée | partagées | partagés | partaient | partenaire | partenaires |
    partenariat | parti | participaient | participant | participantes | participants | participation |
    participations | participe | participent | participer | participé | particularité | particules | particulier |
    particuliers | particulière | particulièrement | particulières | partie | partiel | partielle | partiellement |
    parties | partir | partis | partisan | partisans | partout | paru | parvenez | parvenir | parvenu | parvenue |
    parviennent | parvient | pas | passage | passagers | passait | passant | passe | passent | passeport |
    passeports | passer | passera | passerait | passion | passionnant | passionné | passons | passé | passée |
    passées | passés | pasteur | pathogène | pathogènes | pathologie | patient | patiente | patientes | patients |
    patrie | patrimoine | patron | patrons | patrouilles | paumes | pause | pauses | pauvre | pauvres | pauvreté |
    pavillon | payer | pays | paysage | payé | payés | peau | peine | peines | peintre | peinture | peintures |
    peloton | pelvien | penalty | pencher | pendaison | pendant | pensaient | pensais | pensait | pensant | pense |
    pensent | penser | pensez | pensions | pensons | pensé | pensée | pensées | perception | percer | percée |
    percées | perd | perdant | perdent | perdre | perdu | perdue | perdues | perdus | performance | performances |
    performante | permanence | permanent | permanente | permanentes | permanents | permet | permettaient |
    permettait | permettant | permette | permettent | permettra | permettrait | permettre | permettront | permis |
    permission | perpétré | persistance | persistante | persistants | persiste | persister | personnage |
    personnages | personnalisée | personnalité | personnalités | personne | personnel | personnelle |
    personnellement | personnelles | personnels | personnes | perspective | persuader | persécution | perte | pertes
    | pertinence | perturbation | perturbations | perturbe | perturber | perturbé | perçoit | perçu | perçus |
    pesant | pessimistes | pesticides | petit | petite | petites | petits | peu | peuple | peuples | peuplé |
    peuplée | peur | peut | peuvent | peux | pharmaceutique | pharmaceutiques | phase | phases | philosophe |
    philosophie | philosophique | phosphate | photo | photographie | photographies | photos | phrase | physique |
    physiquement | physiques | phénomène | pic | pied | pieds | pierre | pierres | pigment | piles | pilote |
    pilotes | pilule | pilules | piqué | piqûre | piratage | pirates | piratés | pire | pires | pièce | pièces |
    piège | piéger | piégé | piégés | place | placebo | placer | places | placé | placée | placés | plafond | plage
    | plaide | plaidoyer | plaint | plainte | plaintes | plaints | plaisanteries | plaisir | plaisirs | plan |
    plancher | planification | planifier | plans | plantation | plantations | plante | planter | plantes | planté |
    planète | planétaire | plaque | plaques | plastique | plastiques | plat | plate | plateau | plateforme |
    plateformes | plats | plausible | play | plaît | plein | pleine | pleinement | pleins | pleurant | pleure |
    pleurer | pleuré | plongé | plongée | pluie | pluies | plupart | plus | plusieurs | plutôt | pneumonie | pneus |
    poche | poches | podcast | podium | poids | poignée | poils | poing | point | pointe | points | pointé | pois |
    poison | poisson | poissons | poitrine | poivrons | police | policier | policiers | policières | polio |
    politicien | politiciens | politique | politiquement | politiques | politologue | polluants | pollution |
    polonais | polémique | pomme | pommes | pont | ponts | pop | populaire | populaires | popularité | population |
    populations | porc | porno | pornographie | port | portable | portables | portaient | portait | portant | porte
    | portent | porter | portera | portes | porteurs | porteuses | portion | portrait | ports | portuaire |
    portugais | portugaise | porté | portée | portées | portés | pose | poser | positif | positifs | position |
    positionner | positions | positive | positives | possession | possibilité | possibilités | possible | possibles
    | possède | possèdent | possédaient | possédant | posséder | post | poste | postes | posté | posé | posée |
    posées | pot | potasse | potassium | potentiel | potentielle | potentiellement | potentielles | potentiels |
    pots | poubelle | pouce | poudre | poule | poules | poulet | poumon | poumons | pour | pourcentage | pourparlers
    | pourquoi | pourra | pourraient | pourrais | pourrait | pourrez | pourriez | pourrions | pourrons | pourront |
    poursuit | poursuite | poursuites | poursuivant | poursuivent | poursuivi | poursuivies | poursuivra |
    poursuivre | pourtant | pousse | pousser | poussière | poussé | poussée | poussées | pouvaient | pouvais |
    pouvait | pouvant | pouvez | pouvions | pouvoir | pouvoirs | pouvons | power | pratique | pratiquement |
    pratiquent | pratiquer | pratiques | pratiqué | premier | premiers | première | premières | prenaient | prenait
    | prenant | prenantes | prend | prendra | prendrait | prendre | prendront | prenez | prenne | prennent | prenons
    | prescrit | presque | presse | presser | pression | pressions | prestataires | prestation | prestations |
    prestige | prestigieuse | prestigieuses | prestigieux | preuve | preuves | prie | prier | primaires | prime |
    primes | prince | princesse | principal | principale | principalement | principales | principaux | principe |
    principes | printemps | prioritaires | priorité | priorités | pris | prise | prises | prisme | prison |
    prisonniers | priver | privilégiée | privé | privée | privées | privés | prix | prière | prières | pro |
    probabilité | probable | probablement | problème | problèmes | problématique | processus | prochain | prochaine
    | prochaines | prochains | proche | proches | proclamé | procréer | procuration | procure | procurer | procureur
    | procureurs | procès | procéder | procédure | procédures | procédé | prodiguer | producteur | producteurs |
    production | productions | productivité | produira | produire | produise | produisent | produisons | produit |
    produite | produites | produits | professeur | professeurs | profession | professionnel | professionnelle |
    professionnelles | professionnels | profil | profils | profit | profite | profitent | profiter | profits |
    profité | profond | profonde | profondes | profondeur | profondeurs | profonds | profondément | progestérone |
    programme | programmes | progresse | progresser | progression | progressive | progressivement | progressé |
    progrès | prohibitif | proie | projecteurs | projet | projets | prolifération | prolongation | prolonge |
    prolonger | prolongé | prolongée | prolongées | promener | promesse | promesses | promet | promettant |
    promettent | prometteurs | promettre | promeut | promis | promotion | promouvoir | promu | promue | promènent |
    prononcer | prononcé | pronostic | propagande | propagation | propage | propager | prophète | proportion |
    proportions | propos | proposait | propose | proposent | proposer | proposition | propositions | proposé |
    proposée | proposés | propre | propres | propriétaire | propriétaires | propriété | propriétés | prospère |
    prospérité | prostate | protecteur | protection | protectrice | protestation | protestations | protester |
    protesté | protocole | protocoles | prototype | protège | protègent | protégeant | protéger | protégé | protégée
    | protégées | protégés | protéine | protéines | prouve | prouver | prouvé | prouvée | provenait | provenance |
    provenant | provenir | proviennent | provient | province | provinces | provisoire | provisoires | provocation |
    provoquant | provoque | provoquent | provoquer | provoqué | provoquée | proximité | prudence | prudent |
    prudente | prudents | près | pré | préalable | préavis | précaire | précaution | précautions | précieuse |
    précieuses | précieux | précipité | précipités | précis | précise | préciser | précises | précision | précisions
    | précisé | précisément | précoce | précoces | préconise | précèdent | précédant | précédemment | précédent |
    précédente | précédentes | précédents | prédisent | prédit | prédécesseur | préexistants | préfère | préfèrent |
    préférable | préférence | préférences | préféré | préférée | préjudice | préjudices | préjudiciable | préjugés |
    prélevé | prélevés | préliminaire | préliminaires | prématurés | prémunir | prénom | préoccupant | préoccupation
    | préoccupations | préoccupe | préoccupé | préoccupée | préoccupés | préparant | préparation | prépare |
    préparent | préparer | préparé | préparés | présence | présent | présentaient | présentait | présentant |
    présentateur | présentateurs | présentation | présente | présentent | présenter | présentes | présents |
    présenté | présentée | présentés | préservant | préservatif | préservatifs | préservation | préservent |
    préserver | préside | présidence | président | présidente | présidentiel | présidentielle | présidentielles |
    présidents | présumé | présumée | présumées | présumés | prétend | prétendant | prétendent | prétendre |
    prétendu | prétendument | prétexte | prévalence | prévenir | prévention | préventive | prévenu | préviennent |
    prévient | prévisible | prévision | prévisions | prévoient | prévoir | prévoit | prévoyait | prévu | prévue |
    prévues | prévus | prêt | prête | prêter | prêtes | prêtre | prêts | prêté | pseudo | pseudonyme | psychiatre |
    psychologie | psychologique | psychologiques | psychologue | pu | puberté | public | publication | publicité |
    publicités | publics | publier | publique | publiquement | publiques | publié | publiée | publiées | publiés |
    puces | puis | puisqu | puisque | puissance | puissances | puissant | puissante | puissantes | puissants |
    puisse | puissent | puissions | puits | pulmonaire | punie | punir | punition | punitives | pur | purement |
    purge | putschistes | pâtes | père | pères | pèse | péché | pédiatre | pédiatrie | pénale | pénales | pénible |
    péninsule | pénurie | pénuries | pénètre | pénétration | pénétrer | périlleux | période | périodes | périphérie
    | pétition | pétrole | pétrolier | pétroliers | pétrolière | pétrolières | pêche | pêcher | pêcheurs | pôles |
    qatari | qu | qualifiant | qualificatif | qualification | qualifications | qualifie | qualifient | qualifier |
    qualifieront | qualifié | qualifiée | qualifiées | qualifiés | qualité | qualités | quand | quant | quantité |
    quantités | quarantaine | quarante | quart | quartier | quartiers | quarts | quasi | quatre | quatrième | que |
    quel | quelconque | quelle | quelles | quelqu | quelque | quelques | quels | querelle | question | questions |
    queue | qui | quiconque | quinzaine | quinze | quittait | quittant | quitte | quittent | quitter | quitté | quo
    | quoi | quotidien | quotidienne | quotidiennement | quotidiennes | quotidiens | quête | rachat | racheter |
    raciale | raciales | racines | racisme | raciste | racistes | racontait | raconte | racontent | raconter |
    raconté | racontée | radical | radicale | radicalement | radicales | radicaux | radio | radioactive |
    radioactives | rage | raid | raideur | raids | rails | raison | raisonnable | raisons | ralenti | ralentir |
    ralentissement | ralentit | rallier | ramasser | ramener | ramené | rang | rangs | rangés | rapide | rapidement
    | rapides | rapidité | rappel | rappelant | rappeler | rappelez | rappelle | rappellent | rappelé | rapport |
    rapporte | rapportent | rapporter | rapports | rapporté | rapportés | rapproche | rapprochement | rapprocher |
    rare | rarement | rares | rareté | rassemblant | rassemble | rassemblement | rassemblements | rassemblent |
    rassembler | rassure | rassurer | rate | ratio | rationnelle | rations | rats | rattraper | raté | ravages |
    ravagé | rayonnement | rayons | re | rebelle | rebelles | recensé | recette | recettes | recevaient | recevait |
    recevoir | recevront | rechange | recherche | rechercher | recherches | recherchons | recherché | rechute |
    recommandation | recommandations | recommande | recommandent | recommandé | recommandée | recommandés |
    recommencer | reconnaissait | reconnaissance | reconnaissant | reconnaissants | reconnaissent | reconnait |
    reconnaît | reconnaître | reconnu | reconnues | reconnus | reconstituer | reconstruction | reconstruire | record
    | records | recourir | recours | recrudescence | recrutement | recruter | recruté | recueilli | recueillir |
    recueillis | recul | reculer | reculées | recyclage | recycler | recyclés | reddition | redevenir | redonner |
    redoutable | refaire | refait | refermer | reflet | reflète | reflètent | reflétant | refléter | refroidi |
    refroidissement | refuge | refuges | refus | refuse | refusent | refuser | refusé | regard | regardaient |
    regardant | regarde | regardent | regarder | regardez | regardé | regret | regrette | regretté | reine | rejet |
    rejeter | rejette | rejettent | rejeté | rejetée | rejetés | rejoignent | rejoindre | rejoint | rejouer | relais
    | relance | relancer | relancé | relatif | relatifs | relation | relations | relative | relativement | relatives
    | relever | relevé | relie | religieuse | religieuses | religieux | religion | relâche | remarquable |
    remarquablement | remarque | remarquer | remarques | remarqué | remboursement | rembourser | remercie |
    remercier | remercié | remet | remettant | remettent | remettre | remis | remise | remises | remontant | remonte
    | remontent | remonter | remords | remplace | remplacement | remplacer | remplacé | remplacés | remplaçant |
    rempli | remplie | remplies | remplir | remplis | remplissent | remportant | remporte | remporter | remporté |
    remportée | remède | remédier | renaissance | rencontre | rencontrent | rencontrer | rencontres | rencontrons |
    rencontré | rencontrés | rend | rendait | rendant | rendements | rendent | rendez | rendra | rendrait | rendre |
    rendront | rendu | rendue | rendues | rendus | renforce | renforcement | renforcent | renforcer | renforcé |
    renforcées | renforçant | renommé | renoncer | renoncé | renouvelable | renouvelables | renouvellement |
    renseigne | renseignement | renseignements | rentable | rentrer | rentré | rentrée | rentrés | renversement |
    renverser | renversé | renvoyer | renvoyée | renvoyés | repartir | repartis | repas | repenser | reportage |
    reportages | reporter | reporté | reportée | repos | repose | reposent | reposer | repousser | reprenant |
    reprend | reprendre | reprennent | repris | reprise | reprises | reproche | reproché | reproduction | reproduire
    | reproduise | représailles | représentaient | représentait | représentant | représentante | représentants |
    représentation | représente | représentent | représenter | représenté | représentée | repérer | repéré |
    requises | requête | respect | respectait | respectant | respecte | respectent | respecter | respectivement |
    respectives | respecté | respectée | respiratoire | respiratoires | respirer | responsabilité | responsabilités
    | responsable | responsables | ressemble | ressemblent | ressemblerait | ressentait | ressentent | ressenti |
    ressentie | ressentir | ressentons | resserre | ressort | ressortissant | ressortissants | ressource |
    ressources | restaient | restait | restant | restants | restaurant | restaurants | restauration | restaurer |
    reste | restent | rester | restera | resteront | restes | restitution | restons | restreindre | restreint |
    restriction | restrictions | restrictives | restructuration | resté | restée | restées | restés | retard |
    retarder | retards | retardé | retenir | retenu | retire | retirer | retiré | retirée | retirées | retirés |
    retour | retournent | retourner | retournera | retourné | retournée | retournés | retours | retrait | retraite |
    retrouve | retrouvent | retrouver | retrouveront | retrouvé | retrouvée | retrouvées | retrouvés | retweeté |
    revanche | revendications | revendiqué | revendiquée | revenir | revenu | revenue | revenus | revers | reviendra
    | reviennent | revient | revirement | revoir | revue | reçois | reçoit | reçoivent | reçu | reçues | reçus |
    rhume | rhétorique | riant | riche | riches | richesse | richesses | rien | rigides | rigoureuse | rire |
    risquait | risque | risquent | risquer | risques | risqué | risquée | risqués | rites | rituel | rituels | rival
    | rivaliser | rivalité | rivaux | rivière | rivières | riz | rizières | robe | robes
  - >-
    robots | roche | roches | roi | roman | romans | rompu | rongeurs | roquettes | roues | rouge | rougeole |
    rouges | roulant | roupies | route | routes | routine | rouvrir | royal | royale | rue | rues | ruine | ruines |
    rumeurs | rupture | rurale | rurales | ruraux | russe | russes | ruée | rwandais | rythme | rythmes | règle |
    règlement | règlements | règles | règne | réaction | réactions | réagi | réagir | réagissent | réagit |
    réalisant | réalisateur | réalisation | réalise | réalisent | réaliser | réaliste | réalisé | réalisée |
    réalisées | réalisés | réalité | réalités | réapparu | récemment | récent | récente | récentes | récents |
    récepteurs | récession | réchauffement | récit | récits | réclame | réclament | récolte | récoltes | récolté |
    récompense | réconciliation | récupération | récupérer | récupéré | récurrente | récurrentes | rédacteur |
    rédaction | rédactrice | rédiger | rédigé | réduction | réductions | réduirait | réduire | réduisant | réduisent
    | réduit | réduite | réduites | réduits | réel | réelle | réellement | réelles | réels | réflexion | réfléchi |
    réfléchir | réfléchit | réforme | réformes | réfrigérateur | réfugié | réfugiés | réfère | référence |
    références | référendum | régime | régimes | région | régional | régionale | régionales | régionaux | régions |
    régissant | réglementaires | réglementation | réglementations | régler | réglé | régulation | régule | réguler |
    régulier | réguliers | régulière | régulièrement | régulières | réintroduire | réintégrer | réitéré | réjouis |
    rénale | réouverture | répandu | répandue | réparation | réparations | réparer | réparties | répartis |
    répercussions | répit | répliquer | répond | répondent | répondre | répondu | réponse | réponses | répression |
    réprimer | républicain | républicains | républiques | réputation | réputés | répète | répétition | répétées |
    réseau | réseaux | réserve | réserver | réserves | réservoir | réservoirs | réservé | réservée | réservées |
    réside | résidence | résident | résidents | résidus | résilience | résistance | résistante | résistants |
    résister | résisté | résolu | résolus | résolution | résoudre | résout | résultant | résultat | résultats |
    résulte | résume | résumé | résurgence | rétabli | rétablie | rétablir | rétablissement | rétablissent |
    rétention | réuni | réunies | réunion | réunions | réunir | réunis | réunit | réussi | réussie | réussies |
    réussir | réussissent | réussit | réussite | réutiliser | réveil | réveille | réveiller | réveillé | révision |
    révolution | révolutionnaire | révolutionnaires | révolutionner | révèle | révèlent | révélateur | révélation |
    révélations | révéler | révélé | révélée | révélés | réélu | rêve | rêver | rêves | rôle | rôles | sa | sable |
    sac | sachant | sache | sacre | sacs | sage | sain | saine | saines | sains | sais | saisi | saisie | saisies |
    saisir | saisissant | saisit | saison | saisonnière | saisons | sait | salaire | salaires | sale | sales |
    salive | salle | salles | salon | saluer | salué | samedi | sanction | sanctionné | sanctions | sang | sanglant
    | sanglante | sanguin | sanguine | sanguines | sanguins | sanitaire | sanitaires | sans | santé | saoudite |
    saper | satellite | satellites | satisfaire | satisfaisant | satisfait | satisfaits | sauf | saut | sautent |
    sauter | sauté | sauvage | sauvages | sauvegarder | sauver | sauvetage | sauvé | savaient | savais | savait |
    savent | saveur | savez | savions | savoir | savon | savons | scandale | scanner | scanners | sceptique |
    sceptiques | schéma | science | sciences | scientifique | scientifiquement | scientifiques | scolaire |
    scolaires | score | scrutin | sculptures | scène | scènes | scénario | scénarios | se | seaux | sec | second |
    secondaire | secondaires | seconde | secondes | secours | secoué | secret | secrets | secrète | secrètement |
    secrètes | secrétaire | secs | secteur | secteurs | section | sections | seigneur | sein | seins | seize | sel |
    selon | semaine | semaines | semblable | semblables | semblaient | semblait | semblant | semble | semblent |
    sembler | semblerait | semblé | semer | semi | semoule | senior | sens | sensation | sensations |
    sensibilisation | sensibiliser | sensibilité | sensible | sensibles | sent | sentais | sentait | sentent |
    sentez | senti | sentie | sentiment | sentiments | sentir | sentis | sept | septembre | septième | sera | serai
    | seraient | serais | serait | serions | serment | serons | seront | serpents | serre | serrure | serré | sert |
    servait | servent | serveur | serveurs | servi | service | services | servir | ses | session | seuil | seul |
    seule | seulement | seules | seuls | sevrage | sexagénaire | sexe | sexes | sextuple | sexuel | sexuelle |
    sexuellement | sexuelles | sexuels | shirts | si | sida | sienne | signal | signale | signalent | signaler |
    signalé | signalée | signalés | signataires | signature | signaux | signe | signer | signes | signifiait |
    signifiant | significatif | significatifs | signification | significative | significatives | signifie |
    signifient | signifier | signifierait | signé | silence | sillage | similaire | similaires | simple | simplement
    | simples | simultanément | singes | sinistre | sinon | site | sites | situation | situations | situe | situer |
    situé | située | situées | situés | six | sixième | siècle | siècles | siège | sièges | slogan | smartphones |
    social | sociale | socialement | sociales | socialiste | socialistes | sociaux | socio | société | sociétés |
    sodium | soi | soient | soif | soigner | soigneusement | soigné | soin | soins | soir | soirée | soirées | soit
    | soixantaine | soja | sol | solaire | solaires | soldat | soldats | soldé | soleil | solidarité | solide |
    solides | solitude | sollicité | sols | solution | solutions | somaliens | sombre | somme | sommeil | sommes |
    sommet | sommets | son | sondage | sont | sophistiquée | sophistiqués | sort | sortaient | sortant | sorte |
    sortes | sorti | sortie | sorties | sortir | sortis | souche | souches | souci | soucier | soudaine |
    soudainement | soudanais | souffert | souffle | souffraient | souffrait | souffrance | souffrances | souffrant |
    souffre | souffrent | souffrez | souffrir | soufre | souhait | souhaitable | souhaitaient | souhaitait |
    souhaitant | souhaite | souhaitent | souhaitez | souhaité | soulagement | soulager | soulever | soulevé |
    soulevées | soulignant | souligne | soulignent | souligner | souligné | soulève | soulèvement | soumettre |
    soumis | soumise | souples | soupçonne | soupçonné | soupçons | source | sources | souriant | sourire | souris |
    sous | soutenant | soutenir | soutenu | soutenue | soutenus | souterrains | soutien | soutiennent | soutiens |
    soutient | souvenir | souvenirs | souvent | souverain | souveraine | souveraineté | souviennent | souviens |
    souvient | soviétique | soviétiques | soyez | soyons | spatial | spectaculaire | spectaculaires | spectateur |
    spectateurs | spectre | sperme | sphère | spongieuse | sponsoring | sponsors | sport | sportif | sportifs |
    sportive | sportives | sports | sprint | sprinter | spécial | spéciale | spéciales | spécialiste | spécialistes
    | spécialisé | spécialisée | spécialisées | spécialisés | spéciaux | spécifique | spécifiquement | spécifiques |
    spécimens | spéculatif | spéculations | squelette | stabilisation | stabiliser | stabilité | stable | stables |
    stade | stades | staff | stage | standard | star | stars | start | station | stations | statistique |
    statistiques | statu | statue | statut | statuts | statué | sterling | stigmatisation | stimulation | stimuler |
    stimuli | stipule | stock | stockage | stocker | stocks | stocké | stockée | stockés | stopper | stratège |
    stratégie | stratégies | stratégique | stratégiques | streaming | stress | stricte | strictes | structure |
    structurelles | structurels | structures | style | stéréotypes | su | subi | subies | subir | subis | subissent
    | subit | subsaharienne | subsistance | subsiste | substance | substances | substitut | subtile | subventions |
    successeur | succès | succédé | sucre | sucreries | sucres | sud | suffi | suffisamment | suffisant | suffisante
    | suffit | suggestion | suggestions | suggère | suggèrent | suggérant | suggérer | suggéré | suicide | suis |
    suisse | suit | suite | suivaient | suivait | suivant | suivante | suivantes | suivants | suivent | suivi |
    suivie | suivies | suivis | suivra | suivre | sujet | sujets | sujette | sunnites | super | superbe | superficie
    | supermarché | supermarchés | superpuissance | supervisé | supplié | supplémentaire | supplémentaires |
    suppléments | supporter | supporters | suppose | supposer | supposé | supposée | suppression | supprimant |
    supprimer | supprimé | supprimées | suprême | supérieur | supérieure | supérieures | supérieurs | sur | surdité
    | surface | surfaces | surmonter | surnom | surnommé | surpoids | surprenant | surprendre | surpris | surprise |
    surprises | surtout | surveillance | surveiller | surveillé | surveillée | surveillés | survenir | survenu |
    survenue | survenues | survenus | survie | surviennent | survient | survivant | survivante | survivants |
    survivent | survivre | survécu | susceptible | susceptibles | suscite | suscitent | susciter | suscité | suspect
    | suspects | suspendre | suspendu | suspendue | suspension | suspicion | suédois | suédoise | symbole | symboles
    | symbolique | symboliquement | symbolise | symbolisent | symptôme | symptômes | syndrome | synonyme |
    synthétique | syphilis | syrien | système | systèmes | systématiquement | sèche | sèches | séance | séances |
    sécheresse | sécheresses | sécuriser | sécurisées | sécuritaire | sécuritaires | sécurité | sédiments |
    séduction | séduire | séjour | séjourner | séjours | sélection | sélectionneur | sélectionné | sélectionnés |
    sélections | séminaire | sénateur | sénégalais | sénégalaise | séparation | séparatiste | séparatistes | sépare
    | séparer | séparé | séparée | séparées | séparément | séparés | séquences | série | séries | sérieuse |
    sérieusement | sérieuses | sérieux | séronégatives | séropositives | sévère | sévères | sûr | sûre | sûrement |
    sûres | sûrs | sœur | sœurs | ta | tabac | tabagisme | table | tableau | tabou | taches | tactique | tactiques |
    taille | tailles | taire | talent | talents | taliban | talibans | tampon | tandis | tangible | tant | tante |
    tanzanien | tanzanienne | taper | tard | tarifs | tas | taux | taxe | taxes | taxi | tchèque | te | tech |
    technicien | techniciens | technique | techniquement | techniques | technologie | technologies | technologique |
    technologiques | tel | telle | tellement | telles | tels | temple | temples | temporaire | temporairement |
    temporaires | temps | tempérament | température | températures | tempête | tempêtes | tenait | tenant | tend |
    tendance | tendances | tendent | tendre | tendue | tendues | teneur | tenir | tennis | tension | tensions |
    tentaient | tentait | tentative | tentatives | tente | tentent | tenter | tenté | tenu | tenue | tenues | tenus
    | terme | termes | termine | terminer | terminologie | terminé | terminée | terminés | terrain | terrains |
    terre | terres | terrestre | terrestres | terreur | terrible | terriblement | terribles | territoire |
    territoires | territoriale | terrorisme | terroriste | terroristes | test | tester | testostérone | tests |
    testé | testées | testés | texte | textes | texture | thermique | thoracique | thèmes | thé | théorie | théories
    | thérapeute | thérapeutique | thérapie | thérapies | théâtre | tiendra | tiennent | tient | tiers | tir |
    tirage | tirant | tirent | tirer | tireur | tireurs | tirs | tiré | tirée | tirées | tirés | tissu | tissus |
    titre | titres | titré | titulaire | to | togolais | toi | toilette | toilettes | toit | tolérance | tomates |
    tombe | tombent | tomber | tombé | tombée | tombées | tombés | ton | tonne | tonnes | top | torse | tort |
    torture | tortures | total | totale | totalement | totalité | touchait | touche | toucher | touché | touchée |
    touchées | touchés | toujours | tour | tourbières | tourisme | touristes | touristique | tourmente | tournant |
    tourne | tournent | tourner | tournesol | tournoi | tournois | tourné | tournée | tournés | tours | tous |
    tousse | tout | toute | toutefois | toutes | toux | toxique | toxiques | trace | tracer | traces | tradition |
    traditionnel | traditionnelle | traditionnellement | traditionnelles | traditionnels | traditions | traduction |
    traduire | traduit | trafic | tragique | tragédie | trahison | train | trait | traite | traitement | traitements
    | traitent | traiter | traitons | traits | traité | traitée | traitées | traités | trajectoire | trajet |
    tranche | tranches | tranchées | tranquille | tranquillement | transaction | transactions | transfert |
    transferts | transformant | transformation | transforme | transformer | transformé | transformée | transformés |
    transfrontalière | transfère | transférer | transféré | transit | transition | transmet | transmettre | transmis
    | transmise | transmissible | transmissibles | transmission | transparence | transparente | transport |
    transportant | transporte | transportent | transporter | transports | transporté | transportée | transportés |
    traquer | traumatisme | traumatismes | travail | travaillaient | travaillait | travaillant | travaille |
    travaillent | travailler | travailleur | travailleurs | travailleuse | travaillez | travaillons | travaillé |
    travaux | travers | traverse | traversent | traverser | traversé | traçage | traînée | trentaine | trente | tri
    | tribunal | tribunaux | tribune | tribunes | tribus | tribut | trimestre | triomphe | triple | triplé | triste
    | tristement | tristesse | trois | troisième | troisièmes | tromper | trop | trophée | trophées | tropicale |
    tropicales | trou | trouble | troubles | troupes | trous | trouvaient | trouvait | trouve | trouvent | trouver |
    trouvera | trouverez | trouvons | trouvé | trouvée | trouvées | trouvés | très | trésor | trésors | trône | tu |
    tuant | tube | tuberculose | tubes | tue | tuer | tueur | tumultueuse | tunisien | tunisienne | tunnel | tunnels
    | turc | turque | turques | tuyaux | tué | tuée | tuées | tués | tweet | tweetant | tweets | tweeté | type |
    types | typique | tâche | tâches | télé | téléchargement | télécharger | téléchargée | télécommunications |
    téléphone | téléphones | téléphonie | téléphonique | téléphoniques | téléspectateurs | télétravail | télévision
    | télévisé | télévisée | télévisées | témoignage | témoignages | témoigne | témoigner | témoin | témoins | tête
    | têtes | tôt | ukrainien | ukrainienne | ukrainiennes | ukrainiens | ultra | ultrasons | ultérieure |
    ultérieurement | ultérieures | un | une | unes | uni | unies | uniforme | unique | uniquement | uniques | unis |
    unité | unités | universel | universitaire | universitaires | université | universités | uns | up | urbain |
    urbaine | urbaines | urgence | urgences | urgent | urgente | urgentes | usage | usagers | usine | usines | utile
    | utiles | utilisaient | utilisait | utilisant | utilisateur | utilisateurs | utilisation | utilisations |
    utilise | utilisent | utiliser | utilisez | utilisons | utilisé | utilisée | utilisées | utilisés | va |
    vacances | vaccin | vaccination | vaccinations | vacciner | vaccins | vacciné | vaccinée | vaccinées | vaccinés
    | vaches | vagin | vague | vagues | vaincre | vaincu | vainqueur | vainqueurs | vais | vaisseaux | vaisselle |
    valable | valait | valeur | valeurs | valider | validé | vallée | valoir | valu | valve | van | vapeur |
    variable | variables | variant | variante | variantes | variants | variations | varie | varient | varier |
    variole | variée | variété | variétés | vas | vasculaire | vasculaires | vaste | vastes | vaut | vecteur |
    vecteurs | vedette | vedettes | veille | veiller | venaient | venait | venant | vend | vendait | vendant |
    vendent | vendeur | vendeurs | vendre | vendredi | vendu | vendue | vendues | vendus | vengeance | venir | vent
    | vente | ventes | ventre | vents | venu | venue | venus | verra | verre | verrez | verrons | verront |
    verrouillage | verrouiller | vers | verser | version | versions | versé | versée | vert | verte | vertes | verts
    | vertu | vertébrale | vessie | vestiaires | veto | veuille | veuillent | veulent | veut | veuve | veux | via |
    viable | viables | viande | vice | victime | victimes | victoire | victoires | victorieuse | vide | vider |
    vides | vidéo | vidéos | vidés | vie | vieil | vieille | vieilles | vieillesse | vieillissement | viendra |
    viendront | viennent | viens | vient | vierge | vierges | vies | vieux | vif | vigoureusement | vigueur |
    village | villageois | villages | ville | villes | vin | vingt | vingtaine | viol | violation | violations |
    violence | violences | violent | violentes | violents | violer | violé | violée | viral | virale | virales |
    viraux | virologie | virtuel | virtuelle | virtuelles | virulente | virus | vis | visa | visage | visages |
    visaient | visait | visant | vise | visent | viser | visibilité | visible | visiblement | visibles | vision |
    visite | visiter | visites | visiteurs | visité | visé | visées | vit | vital | vitale | vitales | vitamine |
    vitamines | vite | vitesse | vivaient | vivais | vivait | vivant | vivante | vivantes | vivants | vive | vivent
    | vivez | vivons | vivre | vocation | voici | voie | voient | voies | voile | voilà | voir | voire | vois |
    voisin | voisine | voisines | voisins | voit | voiture | voitures | voix | vol | volant | volatilité | voler |
    voleurs | volontaire | volontairement | volontaires | volontiers | volonté | vols | volume | volé | volée |
    volées | volés | vomissements | vont | vos | vote | voter | votre | voté | voudrais | voudrait | voudrez |
    voulaient | voulais | voulait | voulant | voulez | voulions | vouloir | voulons | voulu | vous | voyage |
    voyager | voyages | voyaient | voyait | voyant | voyez | voyons | vrai | vraie | vraies | vraiment | vrais |
    vraisemblablement | vu | vue | vues | vulnérabilité | vulnérable | vulnérables | vus | vécu | vécue | végétales
    | végétalien | végétarien | végétation | végétaux | véhicule | véhicules | vérification | vérifie | vérifier |
    vérifiez | vérifié | véritable | véritablement | véritables | vérité | vétérinaire | vêtements | vêtu | vœux |
    web | week | wow | yaourt | yeux | yoga | zimbabwéen | zone | zones | zéro | âge | âgé | âgée | âgées | âgés |
    ça | ère | échange | échanges | échantillon | échantillons | échapper | échappé | échappés | échec | échecs |
    échelle | échelles | écho | échoue | échoué | échoués | éclate | éclaté | école | écoles | écoliers |
    écologistes | économie | économies | économique | économiquement | économiques | économiste | économistes |
    écossais | écosystème | écosystèmes | écoulement | écoulée | écoulées | écoute | écouter | écran | écrans |
    écraser | écrasé | écrire | écrit | écrite | écrites | écrits | écrivain | écrivains | édition | éditions |
    éducation | éduquée | égal | égale | également | égalisé | égalité | égard | égards | église | égyptien |
    égyptienne | égyptiens | élaborer | élargi | élargie | élargies | électeurs | élection | élections | électorale
    | électoraux | électrique | électriques | électronique | électroniques | élever | élevé | élevée | élevées |
    élevés | éligibles | éliminant | élimination | éliminatoires | élimine | éliminer | éliminé | éliminée |
    éliminées | élites | éloigner | éloigné | éloignés | élu | élue | élus | élève | élèves | élément | élémentaires
    | éléments | éléphants | émerge | émergente | émergentes | émergé | émettent | émetteurs | émis | émise |
    émission | émissions | émotionnel | émotionnelle | émotions | énergie | énergies | énergique | énergétique |
    énergétiques | énorme | énormes | énormément | énumère | énumérées | éolienne | éoliennes | épais | épaisse |
    épaisses | épargné | épaule | épaules | épices | épidémie | épidémies | épidémiologiste | épinière | épique |
    épisode | épisodes | époque | épouse | épouses | épouvantables | épreuve | épreuves | éprouvent | éprouver |
    épuisant | épuisé | épuisée | épuisées | épuisés | équatoriale | équilibre | équilibrer | équilibrée | équipe |
    équipement | équipements | équipes | équipée | équipées | équitable | équivalente | équivalentes | équivaut |
    érodée | éruption | établi | établie | établir | établis | établissement | établissements | étages | étaient |
    était | étant | étape | étapes | état | éteint | étendu | étendue | étendues | éternellement | éthiopien |
    éthique | éthiques | étiez | étions | étiquette | étiquettes | étonnamment | étonnant | étonnantes | étouffer |
    étrange | étranger | étrangers | étrangère | étrangères | étroit | étroite | étroitement | étroites | étroits |
    étude | études | étudiant | étudiante | étudiants | étudie | étudient | étudier | étudié | étudiées | étudiés |
    été | évacuer | évaluation | évaluations | évalue | évaluer | évalué | évasion | éventail | éventuel |
    éventuelle | éventuellement | évidemment | évidence | évident | évidente | évidents | évitables | évitant |
    éviter | éviterait | évité | évitées | évoluant | évolue | évoluent | évoluer | évolution | évolutions | évolué
    | évoque | évoqué | évènement | évènements | événement | événements | êtes | être | êtres | île | îles | œil |
    œstrogènes | œufs | œuvre | œuvres
