# Words for who did it, and to what.

ATTACK_VERB:
  - (tu | bless | attaqu | vis | cibl | frapp)<er_verb> | détrui(t|sent) | pris (d'assaut | pour cible): {event: attack, weak: true}
  - massacr<er_verb> | sabot<er_verb>: {event: attack}
  - tend(|u|ent) une embuscade: {event: attack, intransitive: true}
  - mené | mène(nt) | perpétré | commis | lanc(é|e|ent) | posé | jeté: {weak: true}
  - assassin<er_verb>: {event: assassination}
  - (exécut | décapit)<er_verb>: {event: execution, weak: true}
  - abattu | abat(tent) | mitraill<er_verb>: {event: shooting}
  - (ouvert | ouvre | ouvrent) le feu | fait feu: {event: shooting, intransitive: true}
  - tir(é|e|ent) (sur | à balles réelles | dans la foule): {event: shooting, weak: true, intransitive: true}
  - poignard<er_verb> | égorg(é|e|ent): {event: stabbing}
  - (agress | tabass | tortur)<er_verb> | passé à tabac: {event: assault}
  - enlevé | enlève(nt) | kidnapp<er_verb> | pris en otage(s): {event: kidnapping, weak: true}
  - (fait | font) (exploser | sauter) | plastiqu<er_verb>: {event: bombing}
  - (bombard | pilonn)<er_verb>
  - incendi(é|ent): {event: arson}
  - (mis | met | mettent | bouté) le feu: {event: arson, intransitive: true}
  - brûl<er_verb>: {event: arson, weak: true}
  - (vol | dérob | braqu | cambriol)<er_verb>: {event: robbery, weak: true}
  - (pill | vandalis)<er_verb> | saccag(é|e|ent): {event: looting}

ATTACK_DONE:
  - (tué | blessé | attaqué | visé | détruit)<participle> | (attaque | embuscade | raid | incursion | attentat)(s) | assaut: {event: attack, weak: true}
  - (assassiné | massacré | exécuté | décapité | abattu | poignardé | égorgé | agressé | battu | torturé | violé | enlevé | kidnappé)<participle>
  - (bombardé | incendié | pillé | saccagé | cambriolé | braqué | perpétré)<participle> | (meurtre | assassinat | massacre | enlèvement | crime)(s)
  - (mené | lancé | posé | tiré | tendu | retenu)<participle> | commis(e)(s): {weak: true}
AGENT_MARKER: [par]

BLAME_BEFORE:
  - (attribué | imputé)(e)(s) <a> | l'oeuvre <de>: {status: suspected}
  - revendiqué(e)(s) par: {status: claimed}
BLAME_AFTER:
  - revendiqu(é|e|ent) (l' | le | la | cet | cette | ce) (attaque | attentat | responsabilité | enlèvement | assassinat | meurtre | explosion): {status: claimed}
ACCUSED_OF:
  - (accusé | soupçonné | suspecté)(e)(s) <de> | (poursuivi | recherché | jugé)(e)(s) pour | impliqué(e)(s) dans

DAMAGE_VERB:
  - (endommagé | ravagé | dévasté | rasé | inondé | emporté | soufflé | détruit | brûlé | calciné | démoli)<participle> | détruisent | détruisant
  - (ravage | endommage | dévaste)(nt) | (ravageant | endommageant) | destruction <de>
  - attaqu<er_verb> | (attaque | attentat | assaut | raid | embuscade)(s) (contre | visant): {event: attack, weak: true}
  - (ouvert le feu | tiré) sur | (fait | font) (exploser | sauter) | pris (d'assaut | pour cible)
  - (bombardé | pillé | saccagé | vandalisé | cambriolé | braqué | saboté | dynamité)<participle>
  - incendié<participle> | (mis | bouté) le feu <a>: {event: arson}
DAMAGED: [(effondré | écroulé)(e)(s) | parti(e)(s) en fumée | réduit(e)(s) en cendres | pris feu]

BLAST_VERB: [explos(é|e|ent) | explosion <de> | (fait | font) (exploser | détoner)]
WIELDING_VERB: [(lancé | jeté | tiré | posé | largué)(e)(s) | (tir | jet | explosion)(s) <de> | (attaque | attentat)(s) (à | au | aux)]
CLASH_VERB: [affronté(e)(s) | affrontent | combattu | repoussé (une | l') (attaque | offensive) | échangé des (tirs | coups de feu)]
INTRUDING_VERB: [(fait | font) irruption | (pénétré | surgi | investi | envahi | encerclé | intercepté | tiré | emporté) | pris la fuite | (arrivé | entré | introduit | enfui)(e)(s)]
TAKING_VERB: [(pris | repris | reprend | reprennent | prend | prennent) (le contrôle <de>) | conquis | capturé | reconquis | emparé(e)(s) <de>]
FINDING_VERB: [(saisi | confisqué | désamorcé | intercepté | découvert)(e)(s) | mis la main sur | saisie(s) <de> | saisi(t|ssent)]
DETONATION_VERB: [explos(é|e|ent) | (tombé | jeté | largué)(e)(s) | été (lancé | tiré)(e)(s) | frappé | touché | abattu(e)(s) sur]
TARGET_LINK: [dans | devant | sur | contre | sous | <a> | près <de> | (touché | frappé | visé | atteint)]
ATTACK_ON: [(attaque | embuscade | assaut)(s) (contre | visant) | attaqu(é|ent) | (ouvert le feu | tiré) sur]
CLASH_WITH: [(affrontement | accrochage | combat | heurt)(s) avec]
WRECKING_VERB: [démoli | rasé | saccagé | brisé | cassé]
ACCUSE_VERB: [accus(é|e|ent) | soupçonn(é|e|ent)]
PIRATES: [pirates | hommes armés | rebelles]
SEIZING_VERB: [emparés | (pris | prennent) le contrôle | (détourné | capturé | arraisonné)]
AIRCRAFT_WORD: [aviation | avions | avion de (chasse | combat) | drone(s) | bombardier(s) | hélicoptères]
AIR_RAID_VERB: [bombard(é|e|ent) | pilonn(é|e|ent) | frapp(é|e|ent) | visé | ciblé | largué des bombes]
