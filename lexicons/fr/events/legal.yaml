EVENT_WORD:
  - with: {event: robbery}
    words:
      - (cambriolage | braquage | larcin)(s) | hold-up | vol(s) (à main armée | à l'étalage | à l'arraché | à la tire | avec (violence(s) | effraction) | aggravé(s) | qualifié(s))
      - (dérobé | cambriolé | dévalisé | subtilisé | détroussé)(e)(s) | (cambrioleur | braqueur)(s) | des voleurs (ont | se) | été volé(e)(s) | fait voler | (pour | victime d'un | victimes d'un | affaire de | coupable du | série de | auteur du | auteurs du) vol(s)
      - (été | est | sont) braquée(s) | braqué(e)(s) par | braqu(é|e|ent) (une | la | un) (banque | bijouterie | supérette | fourgon | magasin | bureau)
      - vol(s) (de | d' | du | des) (voiture | bijoux | téléphone | tableau | oeuvre | bétail | matériel | données | argent | arme)(s)
      - voleur(s) | volé(e)(s) | butin | braqué(e)(s): {weak: true}
  - trafic(s) (de | d') (drogue | stupéfiant | arme | cocaïne | cannabis | héroïne | être humain | êtres humain | migrant | organe | enfant | ivoire | médicament | cigarette | espèce | animaux)(s): {event: trafficking}
  - (un | ce | vaste | important) trafic (de | d') | réseau(x) de (trafic | trafiquants | passeurs) | point de deal: {event: trafficking}
  - contrebande | narcotrafic | traite (des | d') êtres humains | trafic (illégal | illicite | international): {event: trafficking, topic: true, weak: true}
  - trafic(s) | (narco)trafiquant(s) | passeur(s) | dealer(s): {event: trafficking, weak: true}
  - with: {event: fraud}
    words:
      - fraude(s) | escroqueries | malversation(s) | blanchiment (d'argent | de capitaux) | abus de confiance: {topic: true, weak: true}
      - escroquerie | escroqué(e)(s) | détournement(s) de (fonds | biens) | abus de biens sociaux | délit d'initié | prise illégale d'intérêts
      - (affaire | scandale | faits) de corruption | pour corruption | trafic d'influence
      - évasion fiscale | corruption | pot(s)-de-vin | arnaque(s): {weak: true}
  - with: {event: arrest}
    words:
      - (arrestation | interpellation)(s) | (été | est | sont) détenu(e)(s) (par | depuis) | (été | sont | est) (interpellé | appréhendé | écroué)(e)(s) | arrêté(e)(s) et (inculpé | placé | condamné | emprisonné)(e)(s) | en garde à vue | coup de filet | (réseau | cellule | gang) (a été |) démantelé(e) | démantèlement d'un réseau | (police | policiers | gendarmes) (a | ont) (arrêté | interpellé)
      - (arrêté | interpellé | menotté)(e)(s) | détention: {weak: true}
  - désamorcé(e)(s) | cache(s) d'armes | saisie record: {event: seizure}
  - (saisi | confisqué)(e)(s) | perquisition(s): {event: seizure, weak: true}
  - with: {event: investigation}
    words:
      - enquête(s) (judiciaire | préliminaire | criminelle | policière | pénale | indépendante | du FBI | de police)(s) | information judiciaire | chasse à l'homme | enquêt(ent|ait|aient) sur | (chargé | chargée | chargés | continue | continuent | commencé) (d' | à) enquêter | (police | FBI | parquet) enquête
      - (ouvert | ouvre | ouvrent | ouvrir | ouverture d' | lancé | diligenté | ordonné) une enquête | enquête (a été | est) (ouverte | en cours | confiée | diligentée)
      - enquête (sur | concernant) (la mort | le décès | l'(incident | accident | affaire | origine) | les (allégations | accusations | causes | circonstances | faits)) | (fait | font | faire) l'objet d'une enquête | enquête du coroner | mandat de perquisition | commission d'enquête
      - enquête(s) | enquêteurs | investigations: {weak: true}
  - with: {event: charge}
    words:
      - renvoyé(e)(s) (devant (le tribunal | la cour | les assises) | en correctionnelle | aux assises) | assigné(e)(s) en justice | (attaque | attaqué) en justice | (action | recours) (en justice | collecti(f|ve)) | intent(é|e|ent) (un procès | une action) | acte d'accusation
      - inculpé(e)(s) | (son | leur | une | des) inculpation(s) | mis(e)(s) en (examen | accusation) | (porté | porte | déposé | dépose) (une) plainte | poursuivi(e)(s) (en justice | pour) | poursuites judiciaires | chefs d'(accusation | inculpation) | arrêté(e)(s) et accusé(e)(s)
      - plainte(s) | poursuites | chef d'accusation | parquet: {weak: true}
  - with: {event: trial}
    words:
      - procès: {topic: true, weak: true}
      - (en attente de son | ouverture du | jour du | lors du | cours du) procès | procès (s'est ouvert | s'ouvre | a débuté | en appel | de l'ancien | de l'ex) | requi(s|ert) (la (perpétuité | relaxe | réclusion) | une (peine | amende) | contre) | réquisitoire | (tribunal | cour | jury) a (entendu | appris) | audience (préliminaire | de jugement) | jugé(e)(s) (depuis | à partir | à | en appel)
      - compar(u|aît|ait|aissait|aissent|aissaient) | comparution | plaid(é|e) (non) coupable | cour d'assises | jugé(e)(s) (pour | devant)
      - audience | jurés | tribunal correctionnel: {weak: true}
  - with: {event: verdict}
    words:
      - condamné(e)(s) (pour | à (mort | la (prison | réclusion | perpétuité | peine) | perpétuité | une (peine | amende))) | (acquitté | relaxé)(e)(s) | acquittement
      - (infligé | inflige) une (amende | peine) | (confirmé | confirme | prononcé | prononce) (la | une | sa) (condamnation | peine | relaxe) | non-lieu
      - (reconnu | déclaré | jugé)(e)(s) (non) coupable(s) | écop(é|e|ent)
      - verdict | condamnation(s) | condamné(e)(s): {weak: true}

CHARGED_WITH:
  - (inculpé | poursuivi)(e)(s) | (été | et) accusé(e)(s) | mis(e)(s) en examen: {event: charge}
  - (condamné | acquitté)(e)(s) | (reconnu | déclaré)(e)(s) coupable(s): {event: verdict}
  - jugé(e)(s) | compar(aît|ait|aissait|aissent): {event: trial}
OFFENCE:
  - (tentative (de | d') | complicité (de | d') |) (meurtre | assassinat | viol | vol | enlèvement | escroquerie | fraude | agression)(s)
  - homicide(s) (involontaire(s) | volontaire(s) |) | agression(s) sexuelle(s) | violences | corruption | terrorisme | trahison | espionnage | génocide
  - coups et blessures | voies de fait | incendie (criminel | volontaire) | cambriolage | extorsion | parjure | complot | harcèlement | recel | négligence | conduite (dangereuse | en état d'ivresse) | port d'arme | (un | plusieurs | des) (délit | crime | infraction)(s)
  - crime(s) (de guerre | contre l'humanité) | association de malfaiteurs | blanchiment | détournement de fonds | trafic de (drogue | stupéfiants) | diffamation
OPENED: [ouverte | confiée | diligentée | lancée | en cours]
SENTENCING_VERB: [condamn(é|ée|és|ées|e|ent)]
PENALTY: [mort | (la) perpétuité | la (prison | réclusion | réclusion criminelle) à (vie | perpétuité) | la peine (de mort | capitale) | une amende]

NOT_EVENT:
  - (s'(est | était | étaient | étant | être) | se (sont | serait)) arrêté(e)(s)
  - procès (-) verba(l|ux) | procès d'intention | trafic (aérien | routier | ferroviaire | maritime | de (passagers | marchandises | conteneurs | données | voyageurs)) | enquête (d'opinion | publique) | acquitté(e)(s) (de | d' | du | des)
FOR_CRIME: [pour (le | la | l' | les | avoir | un | une | son rôle) | (du | des) (meurtre | assassinat | attentat | viol)(s)]
DECLARED: [déclar(é|e) | reconn(u|aît) | jug(é|e)]
GUILTY: [(non) coupable(s)]
SOUGHT: [requi(s|ert) | (réclam | demand)(é|e)]
IN_PRISON: [de (prison | réclusion) | d'emprisonnement]
