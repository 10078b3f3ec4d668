CUE_WORD:
  - mais | quand | lorsqu(e|') | (alors | tandis | parce | bien | après) qu(e|') | après | car | qui | où | dont: {clause_edge: true}
  - ", et": {clause_edge: true}

  - with: {status: negated}
    words:
      - pas | jamais: {reach: 2}
      - ne | n' | aucun(e) | sans | ni: {reach: 1}
      - aucun(e) (signe | trace | indice | preuve | risque | menace | alerte) (de | d' | du) | pas (de | d') (signe | trace | preuve | risque)(s)
      - pas (encore) eu (de | d'): {reach: 1}
      - personne (ne | n'): {reach: 4}
  - (aucun | aucune | eux | elles) n'a survécu | n'(a | ont) pas (survécu | pu être (réanimé | ranimé | sauvé)(e)(s)) | (aucun | pas de) survivant(s)
  - pas moins | pas seulement | pas loin | sans doute | sans vie | sans précédent | sans (-) abri | n'importe

  - with: {status: denied}
    words:
      - (démenti | dément | démentent | nié | nie | nient | réfuté | contesté) (que | qu' | avoir | les | l' | la | le | tout | toute | ce | cette | ces)
      - fausse(s) (information | rumeur | nouvelle | alerte)(s) | (à tort | par erreur | faussement) | canular | rumeur(s) (selon | de | d' | faisant)
  - (démenti | dément | nié | nie) (toute) (implication | responsabilité)

  - with: {status: forecast}
    words:
      - sera | seront | fera | feront | va | vont | devrai(t|ent) | risqu(e|ent|ait) (de | d'): {reach: 4}
      - (redouté | redoutée | redoutés | redoutées | craint | craignent | redoute | redoutent | prévoit | prévoient) | craindre
      - (risque | menace | crainte | peur | danger | perspective | imminence)(s) (de | d') | (appel | appels | appelé | appelle | appellent) <a>: {reach: 2}
      - (prochain | futur)(e)(s): {reach: 0}
      - allait | allaient: {reach: 3}

  - with: {status: hypothetical}
    words:
      - pourrai(t|ent) | peu(t|vent) | puisse(nt) | (aurait | auraient) pu | failli | frôlé | sur le point (de | d') | susceptible(s) (de | d') | capable(s) (de | d'): {reach: 5}
      - si | s'il(s) | en cas (de | d') | dans le cas (d'un | d'une | où) | au cas où | à moins qu(e|') | imaginez | supposons | il faudrait | il suffirait
      - (projet | projeter | préparer | planifier | préparé | planifié | projetait | projetaient | préparait | préparaient | planifiait | voulait | voulaient | menacé | menace | menacent): {reach: 3}
      - (éviter | évité | empêcher | empêché | prévenir | prévention | déjoué | déjouer | éventuel | éventuelle | éventuels): {reach: 2}
      - (lutte | lutter | protéger | protection | garde | prémunir) contre: {reach: 2}
      - (réduire | combattre | éradiquer | décourager | limiter | enrayer | interdire | réprime | punit) | (tel | telle)s que | possibilité (de | d') | hypothèse (de | d') | (souhaite | souhaitent | demandé | demande | demandent | réclame | réclament | exige | exigent): {reach: 2}
      - (peine | loi | mesure | plan | campagne | journée | sanction | vaccin | assurance | stratégie | convention)(s) (mondiale | internationale |) contre
      - simul(ation | é | ait | e | er | ant) | exercice (de sécurité | antiterroriste | d'évacuation | grandeur nature) | (le | un | ce) scénario: {scope: onward}
      - dans (le | ce | son) (film | roman | scénario | jeu) | dans la série | (film | roman | série | livre | pièce) (raconte | retrace | met en scène | imagine): {scope: sentence}
  - si bien | même si | peut-être

  - with: {status: superseded}
    words:
      - (précédent | premier) bilan (faisait | avait | était) | bilan (précédent | initial | antérieur) | précédent bilan | premières (informations | estimations) (faisaient | avaient)
      - ", contre": {reach: 3}
      - (d'abord | initialement | auparavant | précédemment | dans un premier temps | plus tôt) (parlé | annoncé | évoqué | fait état | indiqué | estimé)

  - with: {status: cumulative, scope: clause}
    words:
      - (chaque | par) (année | an | jour | mois | semaine) | tous les (ans | jours) | en moyenne | annuellement | généralement | habituellement | de plus en plus (fréquent | fréquente | nombreux | nombreuse)(s)
      - depuis le (début | déclenchement) (de l'année | du conflit | de la (guerre | crise | rébellion) | de l'insurrection | des violences)
      - (ces | des) dernières (années | décennies) | guerre mondiale | la Shoah

  - with: {status: earlier}
    words:
      - (survient | intervient | surviennent | interviennent) après | fait suite <a> | anniversaire <de> | commémor*: {scope: onward}
      - (en mémoire | à la mémoire | en hommage | en représailles | en réponse) (<de> | <a>) | (protester | protestaient | protestent) contre | pour dénoncer: {scope: onward}
      - précédent(e)(s): {reach: 1}
      - (l'an | l'année | le mois | l'été | l'hiver) (dernier | dernière | passé | passée) | (ans | années | mois) (plus tôt | auparavant) | à l'époque | pour rappel: {scope: clause}

  - with: {status: separate}
    words:
      - (dans | lors d') (un | une) autre (incident | attaque | attentat | accident | affaire | fusillade): {scope: sentence}
      - (incident | attaque | accident) (séparé | séparée | distinct | distincte): {scope: clause}

  - (à | a) lire (aussi | également) | lire (aussi | également) | voir aussi | sur le même sujet | vous pourriez (aussi) être intéressé: {status: teaser, scope: onward}

  # The conditional of hearsay
  - aurai(t|ent) | serai(t|ent) | (affirme | affirment | affirmé | prétend) avoir | non confirmé(e)(s): {status: claimed}
  - (accusé | soupçonné | suspecté)(e)(s) | accuse(nt) | présumé(e)(s): {status: suspected, scope: onward}

PLUPERFECT:
  - (avait | avaient) (déjà | alors |) (fait | tué | coûté | causé | provoqué | trouvé | péri | perdu) | avai(t|ent) (déjà | alors |) été (tué | blessé)(e)(s)
AFTER_WORD: [après]
RECORD_WORD: [pire(s) | (le | la | les) plus | sans précédent]
WAR_WORD: [guerre(s) | conflit(s) | invasion | insurrection]
