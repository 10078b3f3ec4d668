CAUSE_CUE:
  - (à cause | en raison | à la suite | du fait | sous l'effet) <de> | suite <a> | parce qu(e|') | faute (de | d') | (dû | due | dus | dues) <a>
  - (causé | provoqué | déclenché | motivé | entraîné)(e)(s) par | (attribué | imputé | lié)(e)(s) <a> | à l'origine <de> | résulte <de>
  - en (représailles | réponse | réaction) <a> | pour (protester | venger | dénoncer) | (cause | raison | mobile)(s) <de>
MEANS_CUE:
  - (transmet | transmettent | transmis | transmise | propage | propagent | contracte) (par | via) | (exposition | exposé(e)(s)) <a> | contact avec
  - (contaminé | infecté)(e)(s) par | effet(s) (secondaire | indésirable)(s) | (peut | peuvent) (provoquer | entraîner | causer) | symptôme(s)
  - (augmente | augmentent | accroît | double) le(s) risque(s) | souffr(e|ent|ant) <de> | inhal(é|er|ation) | ingér(é|er) | ingestion
DAMAGE_CUE:
  - dégâts | dommages matériels | destruction(s) | (détruit | endommagé | ravagé | dévasté | rasé | effondré | calciné | inondé | arraché | soufflé | submergé)(e)(s)
  - emporté(e)(s) par | réduit(e)(s) en cendres | en ruine(s) | pertes (économiques | matérielles) | coupure(s) (de courant | d'électricité) | privé(e)(s) d'électricité
COUNTERMEASURE_CUE:
  - secours | sauveteurs | secouristes | sauvetage | évacuation(s) | évacué(e)(s) | aide (humanitaire | d'urgence | alimentaire) | hébergement | renforts | couvre-feu
  - état (d'urgence | de catastrophe naturelle) | (déployé | mobilisé | dépêché | bouclé | renforcé)(e)(s) | opération(s) (militaire | policière | de recherche)(s) | chasse à l'homme
  - reconstruction | réparation(s) | indemnisation(s) | dons | traitement(s) | vaccin(s) | vaccination(s) | dépistage | en quarantaine
  - prévention | prévenir | interdiction(s) | interdi(t|te|re) | réglementation | restriction(s) | moratoire | quota(s) | traité | mesures | plan (de | d')
  - protection | protéger | préserv(er|ation) | conservation | restaur(er|ation) | réserve(s) naturelle(s) | pour (lutter | enrayer | endiguer)
AFFECTED_CUE:
  - patient(e)s | malades | victimes | consommateurs | usagers | fumeurs | nourrissons | bébés | enfants | adolescents | femmes enceintes | personnes âgées | sportifs
AILMENT_CUE:
  - (maladie | syndrome | infection | bactérie | épidémie | pandémie | cancer | tumeur | allergie | overdose | intoxication)(s) | virus | diabète | asthme | obésité
  - Alzheimer | Parkinson | autisme | démence | infarctus | AVC | hypertension | grippe (aviaire) | paludisme | choléra | rougeole | tuberculose | hépatite | dengue
  - Ebola | sida | VIH | SRAS | covid(-19) | coronavirus | salmonellose | listériose | contamination | addiction | toxicomanie | dépression | anorexie
RESOURCE_CUE:
  - eau (potable | douce) | eau | nappe(s) phréatique(s) | (forêt | mangrove | récif | glacier | fleuve | rivière | lac | habitat | écosystème | espèce)(s) | zones humides
  - cora(il|ux) | biodiversité | faune | flore | terres (agricoles | arables) | stocks de poissons | gaz naturel | réserves de pétrole
  - (thon | saumon | requin | baleine | dauphin | tortue | éléphant | tigre | panda | gorille | abeille | loup)(s) | rhinocéros | ours | oiseaux
IMPORTANCE_CUE:
  - (vital | crucial | important)(e)(s) | essentiel(le)(s) | indispensable(s) | précieu(x|se|ses) | unique(s) | rare(s) | irremplaçable(s) | importance
  - dépend(ent) <de> | abrite(nt) | source (de | d') | moyens de subsistance | chaîne alimentaire | fourni(t|ssent) | au monde
THREAT_CUE:
  - menace(s) | menacent | menacé(e)(s) | en (danger | péril) | extinction | disparition | vulnérable(s) | braconn(age|iers) | surpêche | surexploitation | déforestation
  - pollution(s) | pollué(e)(s) | pesticide(s) | marée noire | érosion | réchauffement | changement(s) climatique(s) | sécheresse(s) | pénurie(s) | épuisement | dégradation | fonte | déclin
INVESTIGATOR_CUE:
  - procureur(e)(s) | parquet | avocat général | ministère public | juge(s) (d'instruction) | magistrat(e)(s) | enquêteurs | police (judiciaire) | gendarmerie | FBI | Interpol
  - tribunal (correctionnel) | cour (d'assises | d'appel | de cassation | suprême | pénale internationale) | CPI | jury | commission d'enquête | inspection générale
ACCUSATION_CUE:
  - (accusé | soupçonné | suspecté | coupable)(e)(s) <de> | (jugé | poursuivi | inculpé | arrêté | recherché | condamné | écroué)(e)(s) pour | mis(e)(s) en examen pour
  - reproch(e|é|ent) | dans (l'affaire | le cadre de l'enquête) | pour son (rôle | implication)
CHARGE_CUE:
  - (meurtre | assassinat | homicide | viol | enlèvement | cambriolage | escroquerie | fraude)(s) | génocide | crime(s) (de guerre | contre l'humanité) | agression(s) sexuelle(s)
  - vol(s) (à main armée | aggravé(s)) | détournement de fonds | abus de (biens sociaux | confiance | pouvoir) | corruption | extorsion | blanchiment | délit d'initié | recel
  - association de malfaiteurs | faux et usage de faux | (haute) trahison | espionnage | diffamation | trafic (de drogue | de stupéfiants | d'armes | d'influence) | mise en danger
PLEA_CUE:
  - plaid(é|e|ent|er) (non) coupable(s) | plaid(é|e) (la relaxe | l'acquittement) | avou(é|e|ent) | aveux | (reconnu | reconnaît | nié | nie | nient | conteste | rejette) (les | toutes les | ces) (faits | accusations | charges)
  - (son | leur) innocence | (nié | nie | dément) toute (implication | responsabilité) | légitime défense
PENALTY_CUE:
  - condamné(e)(s) | (acquitté | relaxé)(e)(s) | acquittement | relaxe | écop(é|e) | peine(s) (de prison | de mort | capitale | maximale) | perpétuité | réclusion
  - (ans | mois) (de prison | d'emprisonnement) | avec sursis | amende(s) | dommages et intérêts | (reconnu | déclaré)(e)(s) coupable(s) | requis
