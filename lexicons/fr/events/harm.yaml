HARM_VERB:
  - with: {slot: dead}
    words:
      - tu<er_verb>: {event: attack, guess: true}
      - massacr<er_verb>: {event: attack}
      - (meurtre | massacre)(s) <de>: {event: attack, nominal: true}
      - neutralisé<participle>: {event: attack, guess: true}
      - assassin<er_verb>: {event: assassination}
      - assassinat(s) <de>: {event: assassination, nominal: true}
      - (exécut | décapit | fusill)é<participle> | (a | ont) pendu | pendu<participle> (pour | à l'aube) | décapitation(s) <de>: {event: execution}
      - exécution(s) <de>: {event: execution, nominal: true, weak: true}
      - lynch<er_verb> | lynchage <de>: {event: mob_violence}
      - abattu<participle> | abat(tent) | tué<participle> (par balle(s) | d'une balle | de plusieurs balles | d'un coup de (fusil | feu)): {event: shooting}
      - égorgé<participle> | poignardé<participle> à mort | mortellement poignardé<participle>: {event: stabbing}
      - étranglé<participle> | (battu | torturé | lapidé)<participle> à mort: {event: assault}
      - mortellement (blessé | touché | fauché | percuté | atteint)<participle> | (blessé | touché | fauché | percuté)<participle> mortellement
      - brûlé<participle> vi(f|ve)(s) | électrocuté<participle> | foudroyé<participle> | tué<participle> sur le coup
      - coût<er_verb> la vie <a> | (ôté | pris) la vie <a>
      - (emport | fauch)<er_verb> la vie <de> | entraîné dans la mort
      - (la mort | décès | noyade | les corps | corps (calciné | inanimé | mutilé)(s) | corps sans vie | cadavre(s) | dépouille(s) | obsèques | funérailles) <de>: {nominal: true}
  - with: {slot: injured}
    words:
      - bless<er_verb> | (mutilé | hospitalisé | éborgné)<participle> | (grièvement | gravement | légèrement | sérieusement) (brûlé | touché | atteint)<participle>
      - (blessé | touché | atteint)<participle> par balle(s): {event: shooting}
      - (touché | atteint)<participle> (à la (tête | jambe | cuisse | poitrine | main) | aux (jambes | bras) | au (bras | thorax | ventre | visage | cou | dos) | à l'(abdomen | épaule) | par des éclats): {provisional: true, weak: true}
      - blessure(s) (grave(s)) <de>: {nominal: true}
      - poignard<er_verb>: {event: stabbing, provisional: true}
      - (agressé | tabassé | torturé | molesté)<participle> | passé<participle> à tabac | (frappé | battu)<participle> à coups de (poing | pied | matraque | barre)(s) | (violemment | sauvagement) (frappé | battu)<participle> | roué<participle> de coups: {event: assault, provisional: true}
      - violé<participle>: {event: sexual_violence, provisional: true}
  - with: {slot: kidnapped, event: kidnapping}
    words:
      - séquestré<participle>: {weak: true}
      - enlevé<participle> | enlève(nt) | kidnapp<er_verb>
      - (enlèvement | rapt | kidnapping)(s) <de>: {nominal: true}
      - (pris | prise | prises | retenu | retenue | retenus | retenues) en otage(s): {participle: true}
  - with: {slot: arrested, event: arrest}
    words:
      - (arrêt | interpell | appréhend)é<participle> | (arrête | interpelle)(nt)
      - (arrestation | interpellation)(s) <de>: {nominal: true}
      - (incarcéré | emprisonné)<participle> | placé<participle> en (garde à vue | détention) | écroué<participle>
  - disparition <de>: {slot: missing, weak: true}
  - (libéré | relâché)<participle> | libère(nt) | libération <de> | remis(e)(s) en liberté: {slot: released}
  - (secouru | sauvé | hélitreuillé | désincarcéré)<participle> | sauvetage <de> | (retrouvé | récupéré | sorti | extrait | remonté | dégagé | repêché)<participle> (vivant(e)(s) | sain(e)(s) et sau(f|ve)(s)) | port(é|e|ent) secours <a> | mis(e)(s) en sécurité: {slot: rescued}
  - (évacué | déplacé | relogé)<participle> | (évacuation | déplacement) <de>: {slot: displaced, weak: true}
  - (affecté | infecté | contaminé | sinistré)<participle>: {slot: affected}
  - intoxiqué<participle>: {slot: affected, event: poisoning}

HARMED:
  - with: {slot: dead}
    words:
      - (mort | décédé | noyé)<participle> | meur(t|ent) | mour(ut|urent) | décède(nt) | péri(|t|ssent|rent) | se noie(nt) | sans vie
      - (trouvé | trouve | trouvent) la mort | (perdu | perd | perdent | laissé) la vie | succomb(é|e|ent) | pas survécu
      - suicidé<participle> | se suicide | (donné | donne) la mort | mis fin à (ses | leurs) jours
      - (fait | été victime d') une chute mortelle | pas pu être (réanimé | ranimé | sauvé)(e)(s) | rendu l'âme
      - s'est tué(e) | se sont tué(e)s | se tue(nt)
  - with: {slot: injured}
    words:
      - (subi | souffre | souffrent | souffrant) (de | des | de graves | de légères | de multiples) (blessures | brûlures | fractures)
      - (transporté | conduit | évacué | admis | héliporté)(e)(s) (d'urgence) (à | vers) l'hôpital: {provisional: true, weak: true}
      - pris(e)(s) en charge (par les (secours | pompiers) | à l'hôpital) | soigné(e)(s) (sur place | à l'hôpital | pour): {provisional: true, weak: true}
      - reçu (un | une | deux | trois | plusieurs | des) (coup(s) de (couteau | machette) | balle(s)): {provisional: true}
      - entre la vie et la mort | dans un état (grave | critique) | en urgence (absolue | relative): {provisional: true, weak: true}
  - porté(e)(s) disparu(e)(s) | manqu(e|ent|aient|ait) (toujours | encore) à l'appel: {slot: missing}
  - (recouvré | retrouvé) (la | leur | sa) liberté: {slot: released}
  - (toujours | encore) recherché(e)(s) | introuvable(s): {slot: missing, weak: true, only_in: disaster}
  - enseveli(e)(s): {slot: missing, weak: true, provisional: true, only_in: disaster}
  - disparu<participle>: {slot: missing, weak: true}
  - sans (-) abri(s) | sans (toit | logis) | perdu (leur | leurs) (maison | logement | habitation)(s): {slot: homeless}
  - (fui | quitté | abandonné) (leur | leurs) (foyer | domicile | maison | village)(s): {slot: displaced}
  - (dû | (contraint | forcé | obligé)(e)(s) (de | d' | à)) (fuir | évacuer): {slot: displaced}
  - pris(e)(s) de (vomissements | malaise(s) | nausées) | incommodé(e)(s) | contracté (le virus | la maladie): {slot: affected, weak: true}
  - tombé(e)(s) malade(s) | testé(e)(s) positi(f|fs|ve|ves) | privé(e)(s) (d'électricité | de courant): {slot: affected}
FINITE_HARM:
  - meur(t|ent) | mour(ut|urent) | décède(nt) | péri(t|ssent|rent) | trouve(nt) la mort | perd(ent) la vie | succombe(nt) | manque(nt)

HARM_ADJECTIVE:
  - blessés: {slot: injured}
  - disparus: {slot: missing}

CASUALTY_NOUN:
  - victimes décédées | morts | décès | tués | cadavres | dépouilles | corps (sans vie) | noyés | pertes en vies humaines: {slot: dead}
  - blessés: {slot: injured}
  - (portés) disparus: {slot: missing}
  - arrestations | interpellations: {slot: arrested, event: arrest}
  - déplacés | évacués: {slot: displaced}
  - sans-abri(s): {slot: homeless}
  - otages libérés: {slot: released}
  - gardes à vue: {slot: arrested, event: arrest}
  - rescapés: {slot: rescued}
  - sinistrés: {slot: affected}
  - contaminations | infections | cas (confirmés | suspects | positifs |): {slot: affected, only_in: health}
SINGLE_CASUALTY:
  - mort | décès | tué | cadavre: {slot: dead}
  - blessé(e): {slot: injured}
  - disparu: {slot: missing}
COUNTED_CASUALTY:
  - double (meurtre | homicide | assassinat): {slot: dead, count: 2, event: attack, guess: true}
  - triple (meurtre | homicide | assassinat): {slot: dead, count: 3, event: attack, guess: true}
  - avant de (se donner la mort | se suicider | se tuer | mettre fin à ses jours | retourner (l' | son) arme contre (lui | elle)) | (et | puis) (a |) retourn(é|e) (l' | son) arme contre (lui | elle) | (et | puis) (s'est (ensuite |) (suicidé(e) | donné la mort) | se suicide | se donne la mort): {slot: dead, count: 1, additional: true, generic: true}
CASES: [cas]
CAUSE_VERB: [sold(é|ée|és|ées|e) par | entraîn(é|e|ant) | recense | <faire> | caus(é|e|ant) | provoqu(é|e|ant) | dénombre | déplore | compte]
DETAIN_VERB: [(capturé | emmené | retenu | détenu)(e)(s)]
NOT_HARM:
  # One figure for two fates is the toll of neither.
  - (tué | mort)(e)s ou (portés | portées |) (blessé | disparu | mutilé)(e)s | morts et (blessés | disparus) | tué ou blessé
  - (dans | en | sur) (deux | trois | quatre | cinq | plusieurs | de nombreux | quelques | beaucoup de) cas | aucun cas
  - une mort | mort(e)(s)-né(e)(s)
  - (s'(est | était | étaient | étant | être) | se (sont | serait)) (arrêté | abattu | sauvé | déplacé | libéré | enlevé | exécuté)(e)(s)
  - mort(e)(s) de (rire | peur | fatigue | honte | trouille) | corps (d'armée | de métier(s) | de police | constitués) | (temps | point(s) | angle(s) | poids) mort(s)
  - (peine | menace(s) | danger | camp(s)) de mort | (condamné | condamnation)(e)(s) à mort

TOLL_NOUN:
  - nombre (total) (de | des) (morts | décès | tués | personnes (tuées | décédées)) | bilan (des morts | des décès): {slot: dead}
  - nombre (total) (de | des) (blessés | personnes blessées): {slot: injured}
  - nombre (total) (de | des) disparus: {slot: missing}
  - nombre (total) (de | des) (personnes) déplacé(e)s: {slot: displaced}
  - nombre (total) (de | des) (cas | contaminations): {slot: affected, only_in: health}
BARE_TOLL_NOUN: [bilan]
TOLL_LINK:
  - (est | était) (désormais | maintenant | encore |) (de | d')
  - à | atteint | (fait | faisait) (désormais) état (de | d')
  - dépass(e|é|ait) | franchi(t) (la barre | le cap) des: {bound: at_least}
TOLL_FROM: [de | contre]
TOLL_RAISED: [port<er_verb> | établi(t)]
ALONG_WITH: [ainsi qu(e|') | de même qu(e|') | tout comme | en même temps qu(e|')]
FORCED: [contraint | contraignant | (forc | oblig | pouss | jet | chass)(é | e | ent) | forçant | obligeant | poussant]
FLEE_PHRASE: [sur les routes | à (l'évacuation | l'exil | l'exode | la fuite) | de (chez eux | leur(s) (foyer | maison | village)(s)) | (à | de | d') (fuir | évacuer) | (à | de) quitter (leur | leurs) (foyer | domicile | maison | village)(s)]
TAKEN: [pris | prend | prennent | retenu | retien(t|nent) | retenai(t|ent)]
AS_HOSTAGE: [en otage(s)]

HARM_LINK:
  - par (erreur | accident) | de sang-froid | malheureusement | aussitôt | à leur tour | à son tour: {adverb: true}
  - est | était | serait | fut | sera | soit: {passive: true, singular: true}
  - été | être | sont | étaient | seraient | furent | seront | soient | étant: {passive: true}
  - a | avait | aurait | ait: {singular: true}
  - (retrouvé | découvert | repêché | extrait | sorti | déclaré | donné | présumé | resté | laissé)(e)(s) | reste(nt) | demeure(nt) | retrouve(nt) | fait: {passive: true}
  - ont | avaient | auraient | aient | avoir | ayant | dû | pu | pourrai(t|ent) | se | s' | y | '"' | « | »
  - with: {adverb: true}
    words:
      - ne | n' | pas | jamais | désormais | maintenant | aussi | également | tous | toutes | toujours | encore | déjà | ensuite | alors | ainsi | depuis | très | plus | bien
      - par ailleurs | en outre | au total | au moins | pour l'instant | quant à (eux | elles | lui | elle) | eux aussi | elles aussi | lui aussi | elle aussi
      - (griève | grave | légère | sérieuse | sévère | sauvage | brutale | froide | lâche | accidentelle | finale | immédiate | rapide | tragique)ment
      - (violem | récem | apparem | notam)ment | (totale | complète | entière | partielle | forte | lourde | volontaire | sommaire | officielle)ment

DEATH_OF: [(la mort | décès | obsèques | funérailles | dépouille(s)) <de>]
NATURAL_CAUSE:
  - cancer | leucémie | pneumonie | infarctus | crise cardiaque | longue maladie | à l'âge de | de (vieillesse | mort naturelle | causes naturelles | sa belle mort) | dans son sommeil | paisiblement
  - (d'un | d'une | du | de | de la) (même |) (maladie | AVC | tumeur)
AFTER_BEING: [après avoir été]
HOSTAGE_WORD: [otage(s) | captifs | ravisseurs]
UPROOTED: [déplacé(e)(s)]
NONE_SURVIVED: [aucun(e) (d'entre eux | d'entre elles |) n'a survécu | (aucun | pas de) survivant(s) | (tous | toutes) (sont | ont) (morts | mortes | péri | décédés | été tués)]
OUT_OF: [sur]
