OF_WORD: [<di>]
ONE_WORD: [un | uno | una | un' | un solo | una sola]
INDEFINITE_ARTICLE: [un | uno | una | un' | un altro | un'altra]
NAMED_AS: [identificat(o|a) come | di nome]
TO_WORD: [<a>]
THAT_WORD: [che]
RELATIVE_PRONOUN: [che | (il | la) quale | (i | le) quali]
AUXILIARY:
  - ha | hanno | aveva | avevano | avrebbe | avrebbero | è | e' | sono | era | erano | sarebbe | sarebbero | fu | furono | sarà | saranno
  - non | si | viene | vengono | venne | vennero | resta(no) | risulta(no) | rimane | rimangono | rimase(ro) | potrebbe(ro)
PHRASE_LINK:
  - <di> | <a> | <da> | <in> | <su> | con | senza | per | tra | fra | contro | verso | sotto | presso | vicino | davanti | durante | dopo
APPOSITIVE_WORD: [tutt(i|e) | entramb(i|e) | originari(|o|a|e) | resident(e|i) | membr(o|i) | ex | per lo più | (tra | fra | di) cui]
CLAUSE_WORD:
  - quando | mentre | perché | poiché | ma | però | se | come | che | cui | dove | e | ed | o | né | poi | secondo
LOCATIVE:
  - <a> | <in> | <su> | presso | vicino <a> | (nei pressi | al largo | alla periferia | alle porte) <di>
SINCE_WORD: [<da>]
BEGAN_WORD: [(è | sono) (iniziat | cominciat)<o>]
UNTIL_WORD: [fino <a>]
PLACE_LEAD_WORD:
  - nord | sud | est | ovest | centro | città | cittadina | villaggio | località | comune | capitale | provincia | regione | distretto
  - isola | porto | cost(a|e) | quartiere | periferia | territorio | zona | stato | frazione | settentrionale | meridionale | orientale | occidentale

SAY_VERB:
  - (dichiar | annunci | afferm | precis | conferm | riport | spieg | raccont | comunic | stim | sottoline)(ato | a | ano)
  - detto | dice | dicono | riferito | riferisc(e|ono) | aggiunto | (reso | rende) noto | (fatto | fa) sapere
ACCORDING_TO: [secondo, secondo quanto (riferito | riportato | dichiarato) <da>, stando <a>, a detta <di>]
SOURCE_NOUN:
  - font(e|i) | bilancio | rapporto | comunicato | ministero | governo | prefettura | procura | questura | media | agenzia | dati | stime
  - ospedale | stampa | radio | televisione | protezione civile | guardia costiera | ONG
MAGNITUDE_WORD: [magnitudo (di | pari a), (gradi) (della | sulla) scala Richter, gradi Richter]

# Forms told by their endings
ADJECTIVE_FORM:
  - "*(ale | ali | ic(o|a|i|he) | ari(o|a|e) | ist(a|i|e) | es(e|i) | ens(e|i) | iv(o|a|i|e) | os(o|a|i|e) | ian(o|a|i|e) | enn(e|i))": {case: lower}
PARTICIPLE_FORM:
  - "*(at | ut | it)(o|a|i|e) | *(ando | endo | ente | enti) | (pres | mess | coinvolt | travolt | dirett)<o>": {case: lower}
