EVENT_WORD:
  - with: {event: attack}
    words:
      - (attaque | voiture | camion) (-) bélier | (voiture | camion | véhicule) (a |) fonc(é|e) (dans | sur) (la foule | des piétons | des passants)
      - attentat(s) | attaque(s) (terroriste | armée | meurtrière | djihadiste | jihadiste | rebelle)(s) | massacre | tuerie | embuscade
      - meurtre | homicide | féminicide | infanticide | génocide | sabotage: {topic: true, weak: true}
      - massacres | meurtres | homicides | féminicides | tueries | embuscades | sabotages: {generic: true, topic: true, weak: true}
      - attaqu(e|es|é|ée|és|ées|ent) | assaut | (raid | assaillant)(s) | carnage: {weak: true}
      - violences: {weak: true, guess: true}
  - (détruit | affronté | brûlé | endommagé | revendiqué | attribué | ravagé | repris | emparé)(e)(s) | irruption: {weak: true}  # no type, but a clause worth reading
  - with: {event: shooting}
    words:
      - fusillades: {generic: true, topic: true, weak: true}
      - fusillade | (ouvert | ouvre | ouvrent | ouvrant) le feu | coup(s) de feu | (rafale | tir)(s) (de kalachnikov | d'arme automatique) | règlement de comptes | par balle(s) | criblé(e)(s) de balles | à balles réelles | à bout portant | (lui | leur) (a | ont) tiré dessus | fait tirer dessus
      - un tir | tirs | tireur(s) | sniper(s) | tir(é|ent) sur: {weak: true}
  - poignardé(e)(s) | (attaque | agression)(s) (au couteau | à l'arme blanche | à la machette) | coup(s) de (couteau | machette | poignard | cutter | hache) | (tué | blessé | attaqué | agressé)(e)(s) (au couteau | à l'arme blanche): {event: stabbing}
  - with: {event: assault}
    words:
      - (agressé | tabassé)(e)(s) | (passé(e)(s) | passage) à tabac | roué(e)(s) de coups | coups et blessures | violente agression
      - agression: {topic: true, weak: true}
      - agressions | torture(s) | torturé(e)(s) | coup(s) de (poing | pied) | altercation: {weak: true}
  - assassinat | assassiné(e)(s): {event: assassination}
  - assassinats: {event: assassination, topic: true, weak: true}
  - décapitation(s) | décapité(e)(s) | exécution(s) (sommaire | extrajudiciaire)(s) | peloton d'exécution | injection létale: {event: execution}
  - exécution (d'un | d'une | de deux | de trois) (condamné | détenu | homme | femme | prisonnier | otage | opposant)(e)(s): {event: execution}
  - exécution(s) | exécuté(e)(s): {event: execution, weak: true}
  - viols | cas de viol | (agressions | violences) sexuelles | (abus | sévices) sexuels: {event: sexual_violence, generic: true, topic: true, weak: true}
  - viol | violence sexuelle | abus sexuel: {event: sexual_violence, topic: true, weak: true}
  - violée(s) | (le | du | au) viol <de> | viol (collectif | en réunion) | agression sexuelle | (agressé | abusé)(e)(s) sexuellement | attouchements | harcèlement sexuel: {event: sexual_violence}
  - (incendie | feu)(s) d'origine (criminelle | volontaire) | incendie(s) (criminel | volontaire)(s) | incendié(e)(s) | (mis | met | mettent | mettant | bouté) le feu | pyromane(s): {event: arson}

  - with: {event: bombing}
    words:
      - (attentat | attaque)(s) à (la bombe | l'explosif | la voiture piégée) | (voiture | camion | véhicule | moto)(s) piégé(e)(s) | colis piégé(s)
      - engin(s) explosif(s) (improvisé(s) | artisana(l|ux)) | mine (antipersonnel | artisanale | terrestre) | (sauté sur | heurté) une mine | explosion d'une mine | plastiqué(e)(s)
  - with: {event: suicide_bombing}
    words:
      - (attentat | attaque)(s) (-) suicide(s) | kamikaze(s) | (s'est | se sont) fait exploser | se (fait | font) exploser | (ceinture | gilet)(s) (d'explosifs | explosi(f|ve)(s))
  - (attaque | attentat)(s) à la grenade: {event: grenade_attack}
  - with: {event: air_attack}
    words:
      - (frappe | attaque)(s) (aérienne(s) | de drone(s)) | (raid | bombardement)(s) aérien(s) | (raid | bombardement | frappe)(s) (de l'aviation | d'un drone | d'avions)
      - frappe(s) (russe | ukrainienne | israélienne | américaine | française | turque | saoudienne)(s) | frappe(s) de (l'armée | la coalition | l'Otan): {event: warfare}
      - frappes | avion(s) de (chasse | combat) | drone(s) | bombardier(s): {weak: true}
  - with: {event: shelling}
    words:
      - bombardement(s) | (bombardé | pilonné)(e)(s) | (bombarde | pilonne)nt | bombarde | (salve | pluie | frappe | attaque)(s) de (roquette | missile)s | (roquette | missile | obus)(s) (s'est abattu | se sont abattu)(e)(s) | tir(s) (d'artillerie | d'obus | de (roquette | mortier | missile)(s))
      - pilonnage | artillerie | obus | armes lourdes: {weak: true}
  - with: {event: armed_clash}
    words:
      - conflit(s) armé(s) | guerre civile: {topic: true, weak: true}
      - (affrontement | accrochage)(s) armé(s) | (violents | intenses) combats | échange(s) de (tirs | coups de feu)
      - (affrontement | accrochage)(s) | combats | heurts: {weak: true}
      - bataille | offensive: {weak: true, guess: true}
  - attaque(s) (chimique(s) | au (gaz | chlore | sarin)) | gaz (sarin | moutarde) | agent (neurotoxique | innervant): {event: chemical_attack}
  - (pris | repris) le contrôle | tombé(e) aux mains: {event: territory_capture, weak: true}

  - (enlèvement | rapt | kidnapping)(s) | ravisseurs | (le | son | leur) ravisseur | kidnappé(e)(s) | prise(s) d'otage(s) | pris(e)(s) en otage(s) | preneur(s) d'otage(s) | avec (un | deux | trois | des | plusieurs) otage(s): {event: kidnapping}
  - otage(s) | rançon | séquestré(e)(s): {event: kidnapping, weak: true}
  - détournement (d'avion | d'un (avion | navire) | de l'avion) | pirate(s) de l'air | avion (a été) détourné: {event: hijacking}
  - libération (des | d' | de l' | d'un) otage(s) | otage(s) (a été | ont été) libéré(e)(s) | otage(s) libéré(e)(s): {event: hostage_release}

  # Unrest
  - with: {event: protest}
    words:
      - manifestant(e)(s) | protestataires | sit-in | grève de la faim | marche (blanche | de protestation | pacifique) | descendu(e)s dans (la rue | les rues)
      - manifestation(s) (contre | pacifique(s) | de (protestation | soutien | colère) | antigouvernementale(s) | interdite(s) | non autorisée(s)) | mouvement de (protestation | contestation)
      - (ont | avaient) manifesté (à | lundi | mardi | mercredi | jeudi | vendredi | samedi | dimanche | hier) | manifest(é|er|ent|aient) (contre | devant | dans | pour) | pour manifester
      - (la | une | cette) manifestation (des (syndicats | étudiants | agriculteurs | salariés) | a réuni | a rassemblé)
      - (les | des | de | ces | aux) manifestations | veillée aux (chandelles | bougies) | piquet de protestation
      - protestations: {topic: true, weak: true}
      - manifestation(s) | manif(s) | protestation | protest(er|é|ent|aient) | cortège | banderoles | pancartes: {weak: true}
  - grèves: {event: strike, topic: true, weak: true}
  - grève | gréviste(s) | débrayage(s) | cessé le travail: {event: strike}
  - with: {event: crackdown}
    words:
      - dispers(é|er|e|ent) (les | la | des) (manifestants | foule | manifestation | protestataires) | gaz lacrymogène(s) | lacrymogènes | canon(s) à eau
      - répression (sanglante | violente | brutale | policière | des manifestations | du mouvement) | (violente | sanglante | brutale) répression | (réprimé | dispersé)(e)(s) | anti(-)émeute(s): {weak: true}
  - with: {event: riot}
    words:
      - émeute(s) | émeutier(s) | violences urbaines | casseurs | échauffourées | manifestation(s) violente(s) | violente(s) manifestation(s)
      - (brûlé | brûlant | incendié) des pneus | manifestation a dégénéré | mutinerie(s) | (heurts | affrontements) avec (la police | les forces de l'ordre)
      - barricade(s) | troubles | débordements | dégénéré: {weak: true}
  - lynchage(s) | lynché(e)(s) | rixe(s) | bagarre(s) générale(s) | jets de (pierres | projectiles) | caillassé(e)(s) | violences intercommunautaires | hooligans: {event: mob_violence}
  - bagarre(s): {event: mob_violence, weak: true}
  - (pillé | saccagé | vandalisé)(e)(s) | pillards | (scènes | actes) de (pillage(s) | vandalisme): {event: looting}
  - pillage(s) | vandalisme: {event: looting, topic: true, weak: true}
  - coups d'(état | etat) | putschs: {event: coup, topic: true, weak: true}
  - coup d'(état | etat) | putsch | (militaires | armée | junte) (a | ont) pris le pouvoir | pris le pouvoir (et | par la force) | putschiste(s) | renvers(é|er) le (gouvernement | président | régime | pouvoir): {event: coup}

NOT_EVENT:
  - (acte | guerre) d'agression | non-agression
  - se manifest(e | ent | aient) | manifestations (de (joie | sympathie | solidarité | la maladie) | physiques | les plus) | (sous le | au) feu des | zone d'explosion
  - piquet(s) de grève | frappes (du gauche | du droit | cadrées | lointaines | enroulées)
  - (essai | test)(s) de tir(s) de missile(s)
  - bombardé(e)(s) (de | d') (questions | messages | bouteilles | critiques | publicités | informations | appels | insultes)
  - taux (de | d') (homicide | meurtre)(s)
  - homicide(s) (et blessures) involontaire(s)
  - attaque(s) (cardiaque | cérébrale | informatique | personnelle | verbale | de panique)(s) | attentat à la pudeur | tirs (au but | cadrés)
  - (droit | préavis) de grève | enlèvement des (ordures | déchets) | viol (du | de la) (secret | loi | constitution)
  - mis le feu aux poudres | manifestation(s) (sportive | culturelle | clinique | artistique)(s) | fusil d'épaule | bombe à retardement
FIGURATIVE:
  - (politique | médiatique | diplomatique | économique | judiciaire | boursier | boursière | financier | financière | démographique | numérique)(s)
  - électoral(e)(s) | électoraux | social(e) | (de | d') (critiques | réactions | protestations | commentaires | joie | colère | rire | buts | messages | plaintes)
  - (des | du) (prix | coûts | chômage | ventes | cas | inégalités | marchés | cours) | de (son équipe | l'équipe | sa défense | la gauche | la droite) | (du | de son) (parti | gouvernement | club) | de la (dette | demande | pauvreté)
HAPPENED:
  - produit(e)(s) | (eu | a | ont) lieu | survenu(e)(s) | survient | éclaté | éclate(nt) | déclaré(e)(s) | déclenché(e)(s) | déroulé(e)(s) | organisé(e)(s)
  - propagé(e)(s) | détruit | parcouru | ravagé | ravage(nt) | dévasté | frappé | abattu(e)(s) sur | balayé
SUFFERED: [victime(s) (d' | de) | (lors | à la suite | lieux) (d' | de) | suite à | (provoqu | caus | déclench)(é | ant)]
MARCHING_VERB: [manifest(é|ent|aient) | défil(é|ent|aient) | protest(é|ent|aient) | descendu(e)s dans (la rue | les rues)]
GATHERING_VERB: [(rassemblé | réuni | mobilisé)(e)s | bloqu(é|ent) | défil(é|ent)]
DEMAND_PHRASE: [pour (protester | dénoncer | réclamer | exiger | manifester) | en signe de protestation]
SINGLING_WORD:
  - un | une | ce | cet | cette | ces | (série | vague | affaire | scandale | tentative | auteur | auteurs) (de | d' | du)
  - de (violent | grave | important | fort | terrible)(e)s | d'(important | énorme)(e)s
  - (accusation | allégation | soupçon)(s) (de | d')
  - (accusé | soupçonné | suspecté | coupable | inculpé)(e)(s) (de | d' | du) | (examen | poursuivi | poursuivie | poursuivis | plainte | enquête) pour
TOOK_EFFECT:
  - (a | ont) (déjà |) (fait | touché | frappé | ravagé | détruit | dévasté | emporté | tué | coûté) | sévi(t|ssent) | se (propage | poursuit | poursuivent | multiplient)
