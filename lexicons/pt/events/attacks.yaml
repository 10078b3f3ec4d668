# Words for who did it, and to what.

ATTACK_VERB:
  - mat<ar> | fer<ir> | atac<ar> | invad<ir> | destr(uiu | uíram | ói): {event: attack, weak: true}
  - (assassin | massacr | sabot | embosc)<ar>: {event: attack}
  - (perpetr | lanç | coloc | jog | arremess | execut | realiz)<ar> | comet(eu | eram): {weak: true}
  - bale(ou | aram) | (alvej | metralh)<ar>: {event: shooting}
  - abr(iu | iram | e | em) fogo: {event: shooting, intransitive: true}
  - (dispar | atir)<ar> (contra): {event: shooting, weak: true, intransitive: true}
  - esfaque(ou | aram | ia | iam): {event: stabbing}
  - agred(iu | iram) | agride(m) | (espanc | tortur)<past_ar>: {event: assault}
  - estupr<past_ar>: {event: sexual_violence}
  - (sequestr | rapt)<ar>: {event: kidnapping, weak: true}
  - (deton | dinamit)<past_ar> | (fez | fizeram) explodir | explodiram: {event: bombing, weak: true}
  - bombarde(ou | aram | ia | iam): {event: shelling, weak: true}
  - incendi(ou | aram) | incendeiam | ate(ou | aram) fogo: {event: arson}
  - queim<past_ar>: {event: arson, weak: true}
  - (roub | furt)<past_ar> | assalt<ar>: {event: robbery, weak: true}
  - (saque | vandaliz | depred)(ou | aram): {event: looting}

ATTACK_DONE:
  - (ferid | atacad | destruíd | abatid | mort)<participle> | (ataque | assalto)(s): {event: attack, weak: true}
  - (atentado | emboscada)(s): {event: attack}
  - crime | morte | (assassinato | homicídio | bombardeio)(s) | massacre | chacina | sequestro | matar | assassinar | sequestrar | atirar
  - (assassinad | massacrad | executad | decapitad | balead | alvejad | esfaquead | agredid | espancad | torturad | estuprad)<participle>
  - (sequestrad | raptad | bombardead | incendiad | saquead | assaltad | roubad | perpetrad | linchad | depredad)<participle>
  - (cometid | lançad | colocad | disparad | abordad | queimad | rendid)<participle>: {weak: true}
AGENT_MARKER: [<por> | (às | nas) mãos <de>]

BLAME_BEFORE:
  - atribuíd<o> <a> | atribu(i | iu | íram) o (ataque | atentado | crime) <a> | obra <de>: {status: suspected}
  - reivindicad<o> <por>: {status: claimed}
BLAME_AFTER:
  - (reivindic<ar> | assum(e | iu | iram)) (a (autoria | responsabilidade) | o (ataque | atentado)): {status: claimed}
  - (está | estão | estaria | estariam) por trás (do | da) (ataque | atentado | crime | chacina): {status: suspected}
ACCUSED_OF: [(acusad | suspeit)<o> <de> | (indiciad | denunciad | procurad | pres | detid)<o> <por> | responsáve(l | is) <por> | envolvid<o> <em>]
ACCUSE_VERB: [(acus | culp)<ar>]

DAMAGE_VERB:
  - destr(ói | oem | uiu | uíram | uindo) | destruíd<participle> | (danific | arras | derrub | inund | alag | devast | soterr | destelh)<ar>
  - (destruição | queima) <de> | danos (<em> | <a>)
  - atac<ar> | (ataque | atentado | assalto)(s) (contra | <a>): {event: attack}
  - ((dispar | atir)<past_ar> | abr(iu | iram) fogo) contra | (bombarde | saque | vandaliz | depred | queim | assalt)<ar>
  - dinamit<ar>: {event: bombing}
  - incendiaram | incendiad<participle> | ate(ou | aram) fogo (<a> | <em>): {event: arson}
DAMAGED: [(desab | desmoron)(ou | aram) | em ruínas | sofr(eu | eram) (graves) danos | peg(ou | aram) fogo]
BLAST_VERB: [explod(e | iu | iram) | deton(ou | aram)]
TARGET_LINK: [<em> | (em frente | junto | próximo) <a> | (perto | dentro | diante | debaixo) <de> | contra | ating(iu | iram)]

CLASH_VERB: [entr(ou | aram | am) em confronto | se enfrentaram | troc(ou | aram | am) tiros | combat(eu | eram) | repel(iu | iram)]
CLASH_WITH: [(confronto | combate | tiroteio | briga | troca de tiros)(s) (com | entre)]
ATTACK_ON: [(atac | embosc)<past_ar> | (ataque | emboscada)(s) (contra | <a>)]
WRECKING_VERB: [demol(iu | iram) | (arras | derrub | depred | quebr)(ou | aram) | destru(iu | íram)]
INTRUDING_VERB:
  - invad(iu | iram) | (entr | cheg | abord | cerc | obrig | dispar | atir | escap | ameaç | ocup)(ou | aram) | fug(iu | iram) | rend(eu | eram)
TAKING_VERB: [(tom | retom | captur | recuper | reconquist | libert)(ou | aram) (o control(e | o) <de>)]
DETONATION_VERB: [explod(e | iu | iram) | deton(ou | aram | ad<o>) | caiu | caíram | ating(iu | iram) | rebentou]
WIELDING_VERB: [(lanç | jog | atir | arremess | coloc | deton | dispar)<ar> | (fez | fizeram) explodir]
