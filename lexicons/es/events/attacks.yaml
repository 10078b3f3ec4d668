# Words for who did it, and to what.

ATTACK_VERB:
  - (mat<ar> | hiere(n) | hiri(ó | eron) | abati(ó | eron)): {event: attack, weak: true}
  - atac<ar> (| a | al) | destruy(ó | eron | e | en): {event: attack, weak: true}
  - (asesin | masacr | sabote)<ar> | embosc<ar> (| a | al): {event: attack}
  - (perpetr | lanz | coloc | arroj | ejecut)<ar> | cometi(ó | eron) | llev(ó | aron) a cabo: {weak: true}
  - (acribill | bale | tirote | ametrall)<ar>: {event: shooting}
  - (abri(ó | eron) | abre(n) | abierto) fuego: {event: shooting, intransitive: true}
  - dispar<ar> (contra): {event: shooting, weak: true, intransitive: true}
  - (apuñal | acuchill)<ar>: {event: stabbing}
  - agredi(ó | eron) | agrede(n) | tortur<past_ar> | (dio | dieron | propinó | propinaron) una paliza: {event: assault}
  - golpe<ar>: {event: assault, weak: true}
  - viol(ó | aron) a: {event: sexual_violence}
  - (secuestr | rapt)<ar>: {event: kidnapping}
  - (deton | dinamit)<past_ar> | (hizo | hicieron) (estallar | explotar): {event: bombing, weak: true}
  - bombarde<ar>: {event: shelling, weak: true}
  - incendi<past_ar> | prendi(ó | eron) fuego: {event: arson}
  - quem<past_ar>: {event: arson, weak: true}
  - (rob | atrac)<past_ar> | asalt<ar> (| a | al): {event: robbery, weak: true}
  - (saque | vandaliz)<past_ar>: {event: looting}

ATTACK_DONE:
  - (herid | atacad | destruid | abatid)<participle> | muert<participle> | (ataque | asalto)(s): {event: attack, weak: true}
  - (atentado | emboscada)(s): {event: attack}
  - crimen | muerte | asesinato(s) | homicidio(s) | masacre | matanza | secuestro | bombardeo(s) | matar | asesinar | secuestrar | disparar
  - (asesinad | masacrad | emboscad | ejecutad | decapitad | balead | acribillad | tirotead | apuñalad | agredid | golpead | torturad | violad)<participle>
  - (secuestrad | raptad | bombardead | incendiad | saquead | asaltad | perpetrad | linchad)<participle>
  - (cometid | lanzad | colocad | disparad | interceptad | quemad | retenid)<participle>: {weak: true}
AGENT_MARKER: [por | a manos <de> | por parte <de>]

BLAME_BEFORE:
  - atribuid<o> <a> | atribu(ye | yen | yó | yeron) (el (ataque | atentado | crimen)) <a> | obra <de> | (culp | responsabiliz)<ar> <a>: {status: suspected}
  - reivindicad<o> por: {status: claimed}
BLAME_AFTER:
  - reivindic<ar> | se (atribuyó | adjudicó) (el | la) | asumió la (autoría | responsabilidad): {status: claimed}
  - (está | están | estaría | estarían) detrás (del | de la) (ataque | atentado | crimen | masacre): {status: suspected}
ACCUSED_OF: [(acusad | sospechos)<o> <de> | (imputad | buscad | detenid | procesad)<o> por | responsable(s) <de> | (implicad | involucrad)<o> en | vinculad<o> <a>]
ACCUSE_VERB: [(acus | culp)<ar> <a>]

DAMAGE_VERB:
  - destruy(e | en | ó | eron | endo) | destruid<participle> | (dañ | arras | destroz | derrib | inund | devast | sepult | calcin | aneg)<ar>
  - (destrucción | quema) <de> | daños (en | <a>)
  - atac<ar> | (ataque | atentado | asalto)(s) (contra | <a>) | embosc<ar>: {event: attack}
  - (dispar<past_ar> | abri(ó | eron) fuego) contra | (bombarde | saque | vandaliz | quem | asalt)<ar>
  - dinamit<ar>: {event: bombing}
  - incendi(aron | an) | incendiad<participle> | prendi(ó | eron) fuego <a>: {event: arson}
DAMAGED: [se derrumb(ó | aron) | colaps(ó | aron) | en ruinas | sufri(ó | eron) (graves) daños]
BLAST_VERB: [(explot | estall | deton)(ó | aron | a)]
TARGET_LINK: [en | (frente | junto) <a> | (cerca | dentro | delante | debajo) <de> | contra | impactó (en) | alcanzó]

CLASH_VERB: [se enfrent(a | an | ó | aron) (a tiros | a balazos |) | combati(ó | eron) | repeli(ó | eron) | intercambiaron disparos]
CLASH_WITH: [(enfrentamiento | combate | choque | tiroteo | pelea | riña | balacera)(s) (con | entre)]
ATTACK_ON: [(atac | embosc)<past_ar> (| a | al) | (ataque | emboscada)(s) (contra | <a>)]
WRECKING_VERB: [demoli(ó | eron) | (arras | destroz | derrib)(ó | aron) | destruy(ó | eron)]
INTRUDING_VERB:
  - irrumpi(ó | eron) | (entr | ingres | lleg | intercept | rode | oblig | dispar | escap | amenaz | ocup)(ó | aron) | huy(ó | eron) | se (dio | dieron) a la fuga
TAKING_VERB: [(tom | captur | recuper | reconquist | liber)(ó | aron | ado) (el control <de>)]
DETONATION_VERB: [(explot | estall | deton | impact)(ó | aron | a | an | ado) | cay(ó | eron) | hizo explosión]
WIELDING_VERB: [(lanz | arroj | coloc | deton | dispar | activ)<ar> | (hizo | hicieron) (estallar | explotar)]
