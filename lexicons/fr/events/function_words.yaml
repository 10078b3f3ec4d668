OF_WORD: [<de>]
ONE_WORD: [un | une | un seul | une seule]
INDEFINITE_ARTICLE: [un | une | (un | une) autre]
NAMED_AS: [identifié(e) comme | (nommé | prénommé | dénommé)(e) | du nom de]
TO_WORD: [<a>]
THAT_WORD: [que | qu']
RELATIVE_PRONOUN: [qui]
AUXILIARY:
  - a | ont | avait | avaient | aurait | auraient | est | sont | était | étaient | serait | seraient | fut | furent | sera | seront
  - ne | n' | se | s' | y | reste(nt) | demeure(nt) | pourrai(t|ent) | ayant
PHRASE_LINK:
  - <de> | <a> | en | dans | sur | sous | avec | sans | pour | par | près | lors | chez | entre | parmi | devant | contre | vers
  - pendant | durant | depuis | après | hors
APPOSITIVE_WORD: [qui | dont | tous | toutes | originaire(s) | membre(s) | alors | pour la plupart | en majorité | principalement]
CLAUSE_WORD:
  - quand | lorsque | lorsqu' | alors qu(e|') | tandis qu(e|') | parce qu(e|') | puisqu(e|') | mais | si | comme
  - que | qu' | qui | dont | où | et | ou | ni | puis | selon
LOCATIVE:
  - <a> | en | dans | sur | (près | non loin | à proximité | au large | aux abords | autour) <de>
SINCE_WORD: [depuis]
BEGAN_WORD: [a (commencé | débuté) | ont (commencé | débuté)]
UNTIL_WORD: [jusqu'(à | au | en)]
PLACE_LEAD_WORD:
  - nord | sud | est | ouest | centre | ville | village | localité | commune | capitale | province | région | département | district
  - île | port | côte(s) | quartier | banlieue | périphérie | territoire | zone | État | petit(e) | frontali(er|ère) | voisin(e)

SAY_VERB:
  - (déclar | annonc | indiqu | affirm | précis | confirm | rapport | expliqu | ajout | assur | estim | soulign | racont)(é | e | ent)
  - dit | disent | fait savoir | (fait | font | faisait) état
ACCORDING_TO: [selon, d'après, (appris | apprend-on) (auprès) <de>, aux dires <de>]
SOURCE_NOUN:
  - (source | bilan | rapport | communiqué | ministère | gouvernement | préfecture | parquet | mairie | média | agence | chiffre)(s)
  - hôpital | presse | radio | télévision | état-major | protection civile | sécurité civile | ONG
MAGNITUDE_WORD: [magnitude (de), (degrés) sur l'échelle (ouverte) de Richter]

# Forms told by their endings
ADJECTIVE_FORM:
  - "*(aire | ique | iste | iel | ielle | nel | nelle | ale | ive | sif | tif | ien | ienne | euse)(s) | *(aux | eux | nal | cal | ral | pal)": {case: lower}
PARTICIPLE_FORM:
  - "*(é | ée | és | ées | ant) | (venu | parti | sorti | issu | connu | vêtu | muni | atteint)(e)(s) | (pris | mis | assis)(e)(s)": {case: lower}

# Nouns that rules expect "de" after
GOVERNS_DE:
  - mort | décès | corps | noyade | mains | contrôle | (cadavre | dépouille | meurtre | massacre | assassinat | exécution | attaque | attentat | raid)(s)
  - (enlèvement | rapt | arrestation | interpellation | libération | évacuation | disparition | sauvetage | embuscade)(s) | assaut
