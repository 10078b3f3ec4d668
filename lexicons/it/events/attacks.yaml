# Words for who did it, and to what.

ATTACK_VERB:
  - ucciso | uccid(e|ono) | uccisero | ferito | ferisc(e|ono) | attacc<are_verb> | colpito | distrutto | assalt<are_verb> | preso d'assalto: {event: attack, weak: true}
  - massacr<are_verb> | sabotato: {event: attack}
  - teso (un'imboscata | un agguato): {event: attack, intransitive: true}
  - compiuto | sferrato | commesso | lanciato | piazzato: {weak: true}
  - assassinato: {event: assassination}
  - giustiziato | decapitato: {event: execution}
  - freddato: {event: shooting}
  - (aperto | apre | aprono) il fuoco | fatto fuoco | spar(ato | a | ano): {event: shooting, intransitive: true}
  - accoltell<are_verb> | pugnalato | sgozzato: {event: stabbing}
  - aggredito | aggredisc(e|ono) | torturato: {event: assault}
  - picchi(ato | a | ano) | pestato: {event: assault, weak: true}
  - violentato | stuprato: {event: sexual_violence}
  - rapito | rapisc(e|ono) | preso in ostaggio: {event: kidnapping}
  - fatto (esplodere | saltare): {event: bombing}
  - bombard<are_verb>
  - incendiato | dato alle fiamme: {event: arson}
  - (dato | appiccato il) fuoco: {event: arson, intransitive: true}
  - rubato | rapinato | derubato | svaligiato: {event: robbery, weak: true}
  - saccheggiato | vandalizzato: {event: looting}

ATTACK_DONE:
  - (uccis | ferit | attaccat | colpit | distrutt)<participle> | attacc(o|hi) | attentat(o|i) | agguato | imboscata | assalto | raid: {event: attack, weak: true}
  - (assassinat | massacrat | giustiziat | decapitat | freddat | accoltellat | aggredit | picchiat | torturat | violentat | rapit | sequestrat)<participle>
  - (bombardat | incendiat | saccheggiat | rapinat | perpetrat)<participle> | omicidio | assassinio | strage | rapimento | delitto
  - (compiut | sferrat | commess | lanciat | piazzat | sparat)<participle>: {weak: true}
AGENT_MARKER: [<da> | (per mano | ad opera | da parte) <di>]

BLAME_BEFORE:
  - attribuit<o> <a> | opera <di>: {status: suspected}
  - rivendicat<o> <da>: {status: claimed}
BLAME_AFTER:
  - rivendic(ato | a | ano) (l' | il | la) (attacco | attentato | responsabilità | paternità | rapimento | omicidio | strage): {status: claimed}
ACCUSED_OF: [(accusat | sospettat)<o> <di> | (ricercat | indagat | processat)<o> per | ritenut<o> responsabil(e|i) <di>]
ACCUSE_VERB: [accus(ato | a | ano)]

DAMAGE_VERB:
  - (distrutt | danneggiat | devastat | allagat | sommers | bruciat | lesionat | scoperchiat)<participle> | ras<participle> al suolo
  - distrugg(e|ono|endo) | danneggia(|no|ndo) | devasta(|no|ndo) | distruzione <di> | danni <a>
  - attacc<are_verb> | (attacco | attentato | assalto | raid | agguato) (contro | <a>): {event: attack, weak: true}
  - (aperto il fuoco | sparato) (contro | <su>) | fatto (esplodere | saltare) | preso d'assalto
  - (bombardat | saccheggiat | rapinat | svaligiat | sabotat)<participle>
  - incendiat<participle> | dat<participle> alle fiamme | dato fuoco <a>: {event: arson}
DAMAGED: [crollat<o> | andat<o> (in fiamme | a fuoco | distrutt<o>) | preso fuoco]

BLAST_VERB: [(esplos | scoppiat)<o> | esplode | esplosione]
DETONATION_VERB: [(esplos | scoppiat | cadut | lanciat | sparat)<o> | esplod(e|ono) | colpito]
TARGET_LINK: [<in> | <su> | <a> | contro | sotto | (davanti | vicino | accanto) <a> | colpito | centrato]
WIELDING_VERB: [(lanciat | sparat | piazzat | sganciat | esplos | scoppiat)<o> | esplod(e|ono) | (lanci | lancio | colpi | esplosione | scoppio) <di> | fatto esplodere]
ATTACK_ON: [(attacco | agguato | imboscata | assalto) (contro | <a>) | attacc(ato | ano)]
CLASH_WITH: [(scontri | combattimenti | scontro a fuoco | conflitto a fuoco) con]
CLASH_VERB: [(scontrat | affrontat)(i|e) | combattuto | respinto (un | l') attacco]
WRECKING_VERB: [demolito | raso al suolo | sfasciato | devastato]
INTRUDING_VERB: [fatto irruzione | (entrat | fuggit | penetrat | introdott)(o|i) | circondato | bloccato | portato via]
TAKING_VERB: [(preso | ripreso) il controllo <di> | (conquist | riconquist | espugn)(ato | a | ano)]
FINDING_VERB: [(sequestrat | confiscat | disinnescat | intercettat | rinvenut | scopert)<o> | sequestr(o|i) <di> | fatt<o> brillare]
PIRATES: [pirati | uomini armati | ribelli]
SEIZING_VERB: [sequestr(ato | ano) | dirott(ato | ano) | abbordato | catturato | preso il controllo]
AIRCRAFT_WORD: [aviazione | aerei | (i | dei | due) (caccia | jet) | dron(e|i) | (caccia)bombardier(e|i) | elicotteri]
AIR_RAID_VERB: [bombard(ato | a | ano) | colpito | colpisc(e|ono) | centrato | sganciato bombe]
