GROUP_DETERMINER:
  - un | une | des | son | sa | ses | leur(s) | mon | ma | mes | notre | nos
  - le | la | l' | les | ce | cet | cette | ces | (tous | toutes) les: {known: true}
NO_DETERMINER:
  - aucun(e) | zéro | ni | pas (de | d') | pas (fait | eu | causé | provoqué | signalé) (de | d') | sans (faire | causer) (de | d')
BOUND_BEFORE:
  - au moins | plus (de | d') | pas moins (de | d') | au minimum | au bas mot: {bound: at_least}
  - jusqu'à | moins (de | d') | au plus | au maximum: {bound: at_most}
  - environ | quelque | près (de | d') | presque | autour (de | d') | à peu près: {bound: about}
  - au total | un total (de | d') | en tout: {overall: true}
  - seulement | seul(e)s | déjà
BOUND_AFTER:
  - ou plus | au moins: {bound: at_least}
  - environ: {bound: about}
ROUND_COUNT:
  - une dizaine: {count: 10}
  - une douzaine: {count: 12}
  - une quinzaine: {count: 15}
  - une vingtaine: {count: 20}
  - une trentaine: {count: 30}
  - une quarantaine: {count: 40}
  - une cinquantaine: {count: 50}
  - une soixantaine: {count: 60}
  - une centaine: {count: 100}
  - un millier: {count: 1000}
VAGUE_QUANTITY:
  - (des | plusieurs | quelques | de | d') (dizaines | douzaines | centaines | milliers | millions) (de | d')
  - (dizaines | centaines | milliers | millions) (de | d') | (des | plusieurs) (dizaines | centaines | milliers)
  - (des | plusieurs | quelques) (dizaines | centaines) de (milliers | millions) (de | d') | (dizaines | centaines) de (milliers | millions) (de | d')
  - plusieurs | quelques | (de) nombreu(x|ses) | beaucoup (de | d') | un (grand | certain) nombre (de | d') | un nombre indéterminé (de | d')
RANGE_JOINT: [à, ou, "-"]
OTHER_WORD: [autre(s) | supplémentaire(s)]
PART_WORD: [d'entre (eux | elles), des, de (ses | ces | leurs)]
AFTER_BARE_NUMBER:
  - "."
  - ","
  - ;
  - )
  - dans | lors | en | à | au | selon | dont | depuis | par | sur | après | mais | contre | pour | parmi | avant | près | grave(s) | léger(s) | sous | avec
NOT_BEFORE_COUNT: [numéro | n° | article | âge de]
NOR_WORD: [ni | ou]
BUT_WORD: [mais]
ALSO_WORD: [aussi | également]
LIST_JOINT: [et | ainsi qu(e|') | puis]
INCLUDING: [dont | parmi (lesquel(le)s | eux | elles) | y compris | notamment | en majorité | pour la plupart | essentiellement]
GROUP_MODIFIER:
  - présumé(e)(s): {status: suspected}
  - jeune(s) | ancien(ne)(s) | ex- | petit(e)(s) | vieil | vieille(s) | vieux | haut(e)(s) | simple(s) | nouve(au|l|lle)
  - nouveaux | nouvelles: {increase: true}
  - grave(s) | violent(e)(s) | terrible(s) | tragique(s) | important(e)(s) | grand(e)(s) | gros(se)(s) | puissant(e)(s) | énorme(s)
GROUP_POSTMODIFIER:
  - présumé(e)(s) | suspecté(e)(s): {status: suspected}
  - (lourdement) armé(e)(s) | (masqué | cagoulé | encagoulé)(e)(s) | non identifié(e)(s) | (djihadiste | jihadiste | islamiste | rebelle)(s): {side: attacker}
  - militaire(s) | de l'armée: {side: military}
  - de police: {side: police}
  - (civil | innocent | âgé | enceint | mineur | clandestin | chiite | sunnite | musulman | juif)(e)(s) | étrang(er|ère)(s) | en (civil | uniforme)
  - (polici | routi | hospitali | saisonni)(er|ère)(s) | de (sécurité | l'ordre | l'équipage | la police | la gendarmerie | la sécurité) | des forces (de l'ordre | de sécurité | armées) | d'équipage
