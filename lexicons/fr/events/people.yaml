PERSON_NOUN:
  - with: {generic: true}
    words:
      - (personne | individu | victime | être humain)<noun>
      - gens | êtres humains: {plural: true}

  # Age, sex and family
  - (homme | femme | enfant | fille | fillette | garçon | garçonnet | bébé | nourrisson | adulte | jeune | ado | vieillard | dame)<noun>
  - (adolescent | mineur | retraité | gamin | orphelin | cousin | voisin | ami | fiancé | marié)<gendered>
  - (quadra | quinqua | sexa | septua | octo | nona)génaire<noun> | trentenaire<noun> | nouveau-né<noun>
  - (père | mère | parent | frère | soeur | mari | épouse | oncle | tante | nièce | proche | compagnon | compagne | collègue | camarade)<noun>
  - (grand-père | grand-mère | neveu | petit-fils | petite-fille | époux | fils | monsieur): {plural: false}
  - fils | époux | neveux | grands-parents | petits-enfants | familles | ménages: {plural: true}
  - couple: {plural: true, count: 2}

  # Where they were
  - (civil | habitant | résident | ressortissant | occupant | client | patient | passant | invité | participant | riverain)<gendered>
  - (migrant | réfugié | immigré | déplacé | détenu | rescapé | survivant | naufragé | sinistré | étudiant | expatrié | clandestin)<gendered>
  - (touriste | automobiliste | cycliste | motocycliste | motard | piéton | alpiniste | otage | malade | élève | fidèle | pèlerin | témoin | locataire)<noun>
  - (passag | étrang | usag)(er|ère): {plural: false}
  - (passag | étrang | usag)(er|ère)s | villageois(es) | sans-abri: {plural: true}
  - (jogg | voyag | visit | ski | randonn | baign | plong | nag | chass | promen | cour)<eur> | specta<teur>
  - (prisonn | écol | vacanc | plaisanc)<ier> | (lycé | collégi | citoy | chréti | paroissi)<en> | (musulman | chiite | sunnite)<gendered>

  # Their work
  - (employé | salarié | enseignant | commerçant | marchand | avocat | magistrat | soignant | dirigeant | élu | député | candidat | président)<gendered>
  - (militant | opposant | adjoint | assistant | délégué | représentant | expert | agent | apprenti | professeur | ingénieur | chef)<gendered>
  - (ouvr | infirm | ferm | cuisin | pomp | sapeur-pomp | rout | douan | banqu | bijout | charpent)<ier>
  - (travaill | vend | pêch | élev | chauff | cherch | sauvet | jou | chant | serv | livr | camionn | entrepren | orpaill)<eur>
  - (agricul | cultiva | conduc | direc | institu | inspec | ac | séna | collabora | opéra | observa | administra)<teur>
  - (journaliste | photographe | reporter | médecin | pilote | copilote | marin | matelot | paysan | berger | secouriste | bénévole | volontaire)<noun>
  - (ministre | maire | juge | procureur | préfet | gouverneur | diplomate | fonctionnaire | responsable | membre | cadre | propriétaire | patron)<noun>
  - premi(er|ère) ministre | chef (de l'État | d'État | de l'Etat | d'Etat)
  - (prêtre | imam | pasteur | moine | religieuse | humanitaire | syndicaliste | activiste | artiste | athlète | guide | vigile | garde | leader)<noun>
  - (gardi | technici | mécanici | musici | électrici | pharmaci | politici)<en> | porte-parole | docteur | rappeur | écrivain
  - (footballeur | boxeur | blogueur | influenceur | promeneur | surfeur | danseur | coiffeur | éboueur | contrôleur | démineur | convoyeur | conteur)<noun>
  - (artisan | maçon | bûcheron | vigneron | forain | chauffeur | cheminot | marin-pêcheur | vacataire | jumelle | gosse | stagiaire | scientifique | notable | vétéran | bénéficiaire | pensionnaire)<noun>
  - (scootériste | parapentiste | kayakiste | vététiste | spéléologue | secrétaire | dentiste | buraliste | garagiste | nounou | sage-femme)<noun>
  - (surveillant | gérant | exploitant | intérimaire | conjoint | concubin | prostitué | handicapé | exilé | dissident | coopérant)<gendered>
  - (boulang | bouch | caissi | conseill | cavali | équipi | coéquipi)(er|ère) | aide-soignant(e) | ex-(compagne | compagnon | femme | mari): {plural: false}
  - (boulang | bouch | caissi | conseill | cavali | équipi | coéquipi)(er|ère)s | sapeurs-pompiers: {plural: true}
  - secours | autorités: {plural: true, body: true}

  - with: {side: military}
    words:
      - (soldat | militaire | officier | sous-officier | parachutiste | légionnaire | colonel | capitaine | lieutenant | sergent | caporal | commandant)<noun>
      - casque bleu | général: {plural: false}
      - casques bleus | généraux: {plural: true}
      - troupes | armée | forces (armées | gouvernementales | spéciales | loyalistes | de défense) | aviation: {plural: true, body: true}
  - with: {side: police}
    words:
      - polic<ier> | (gendarme | commissaire | brigadier | enquêteur)<noun>
      - CRS | gardes-(côtes | frontières): {plural: true}
      - police | gendarmerie | forces (de l'ordre | de sécurité | de police): {plural: true, body: true}
  - with: {side: attacker}
    words:
      - (assaillant | combattant | insurgé | délinquant | forcené | inconnu)<gendered> | milici<en> | meurtr<ier>
      - (terroriste | djihadiste | jihadiste | islamiste | extrémiste | séparatiste | rebelle | kamikaze | bandit | pirate | mercenaire)<noun>
      - (assassin | malfrat | agresseur | ravisseur | malfaiteur | criminel | gangster | pyromane | incendiaire | guérillero | paramilitaire | taliban)<noun>
      - (tir | tu | braqu | vol | cambriol)<eur>
      - commando | milice(s) | gang(s) | rébellion | groupe(s) (armé(s) | terroriste(s) | rebelle(s)): {plural: true, body: true}
      - preneurs d'otages: {plural: true}
  - with: {side: crowd}
    words:
      - (manifestant | partisan)<gendered> | (protestataire | gréviste | supporter | supporteur | hooligan | casseur | pillard)<noun> | émeut<ier>
      - foule | gilets jaunes: {plural: true}
  - (suspect | accusé | prévenu)<gendered> | (complice | trafiquant | dealer | passeur)<noun>: {status: suspected}

ALSO_ADJECTIVE:
  - armée | général
  - (militaire | policier | civil | civile | rebelle | terroriste | djihadiste | jihadiste | islamiste | extrémiste | séparatiste | criminel | meurtrier | meurtrière)(s)
  - (humanitaire | volontaire | étranger | étrangère | mineur | routier | routière | passager | passagère | suspect | responsable | pirate | inconnu)(s)

PERSON_PRONOUN:
  - il | elle: {count: 1, known: true}
  - ils | elles: {known: true}
  - quelqu'un: {count: 1}
  - un autre | une autre: {count: 1, additional: true}
  - (l') (un | une) (d'eux | d'elles | d'entre eux | d'entre elles): {count: 1, partial: true}
  - l'(un | une): {count: 1, partial: true}
  - d'autres: {additional: true}

COLLECTIVE_NOUN: [groupe | équipe | bande | famille | poignée | mouvement | organisation]

LIKELY_PEOPLE:
  - "*(istes | iens | iennes | iers | ières | eurs | euses | ants | antes)": {case: lower}
NOT_PEOPLE:
  - (chien | bien | lien | chantier | quartier | dossier | papier | sanglier | bélier | palmier | olivier | voilier | pétrolier | chalutier)s
  - (moteur | réacteur | secteur | facteur | tracteur | ordinateur | fleur | erreur | valeur | éléphant | restaurant | piste | liste)s
  - rivières | frontières | matières | manières | barrières | milliers | derniers | dernières | premiers | premières | plusieurs | batraciens

ARMED_GROUP:
  - with: {side: attacker}
    words:
      - (É|E)tat islamique | EI | Daech | Al (-) Qa(ï|i)da | Aqmi | GSIM | shebab(s) | (Jihad | Djihad) islamique | Tigres tamouls
      - Sentier lumineux | Armée de résistance du Seigneur | Forces démocratiques alliées | Maï-Maï | FLNC
