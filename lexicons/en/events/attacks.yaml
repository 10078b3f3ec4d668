# Words for who did it, and to what.

ATTACK_VERB:
  - kill<ed_verb> | (injur)<e_verb> | wound<ed_verb> | shot (dead | and killed): {event: attack, weak: true}
  - attack<ed_verb> | raid<ed_verb> | storm( | s | ed) | target(ed) | destroyed | hit: {event: attack, weak: true}
  - murder<ed_verb> | massacr<e_verb> | ambush( | es | ed) | sabotaged: {event: attack}
  - (carried | carries | carry | carrying) out | perpetrated | committed | launched | staged | conducted | is holding | are holding: {weak: true}
  - assassinat<e_verb>: {event: assassination}
  - executed | beheaded: {event: execution, weak: true}
  - shot | shoot(s) | gunned down | machinegunned | machine-gunned | fatally shot: {event: shooting}
  - open( | s | ed) fire: {event: shooting, intransitive: true}
  - (shot | fired) ( | repeatedly) (at | on | upon | into) | fired shots | (began | started) (shooting | firing): {event: shooting, weak: true, intransitive: true}
  - stabbed | knifed: {event: stabbing}
  - assaulted | beat up | tortured | whipped | attacked and beat: {event: assault}
  - beat | (captured | caught | attacked | tied) and beat (up) | beat and (killed | injured): {event: assault, weak: true}
  - raped: {event: sexual_violence}
  - abduct<ed_verb> | kidnap( | s | ped | ed): {event: kidnapping}
  - hijack( | s | ed): {event: hijacking, weak: true}
  - bombed | dynamited | blew up | blown up | detonated: {event: bombing}
  - (is | are | was | were | been) (bombing | attacking | shelling | holding) | bombarded | fired | damaged | caused | occupied | exploded | continue(s | d) to (attack | kill | bomb): {weak: true}
  - planted | placed | set off | threw | hurled | sabotage | brought down | knocked down | intercepted | captured | seized | released: {weak: true}
  - shelled: {event: shelling}
  - torched | set (fire to | ablaze | on fire): {event: arson}
  - burn(ed | t) (down): {event: arson, weak: true}
  - (burned | burnt) and destroyed: {event: arson}
  - riddled | strafed: {event: shooting}
  - robbed | stole: {event: robbery, weak: true}
  - looted | ransacked | vandali( | s | z)ed: {event: looting}

ATTACK_DONE:
  - killed | injured | wounded | attacked | attack(s) | destroyed | raided | ambush | targeted: {event: attack, weak: true}
  - crime(s) | death(s) | murdering | assassinating | killing(s) | murder(s) | massacre | assassination | slaying | shooting | kidnapping | bombing | abduction
  - murdered | slain | massacred | ambushed | assassinated | executed | beheaded | shot | gunned down | stabbed
  - assaulted | beaten | tortured | raped | kidnapped | abducted | hijacked | bombed | dynamited | blown up
  - (terrorist | violent | criminal) (act | action)(s) | acts of (violence | terrorism) | explosion(s) | bombings | kidnappings | assassinations | sabotage | assault | raid | kidnaped | machine-gunned: {weak: true}
  - riddled with bullets | burned | sabotaged | attempt on | captured | seized
  - shelled | torched | set (ablaze | on fire) | robbed | looted | machinegunned | perpetrated | airstrike(s)
  - carried out | placed | launched | staged | set off | intercepted | held | damaged | planted | detonated | thrown | hurled | committed | burned | fired: {weak: true}

AGENT_MARKER: [by, at the hands of]

BLAME_BEFORE:
  - with: {status: suspected}
    words:
      - (presumably | apparently | allegedly | reportedly) by
      - (blamed | blame(s)) (on) | attributed to | the work of
      - (blamed | attributed) (it | the attack(s) | the killing(s) | the bombing | the crime | the murder) (on | to)
  - claimed by: {status: claimed}

BLAME_AFTER:
  - (claim( | s | ed | ing) | took | taken | admitted | accepted) (responsibility | credit): {status: claimed}
  - (participated | took part) in the (attack | murder | killing | crime | massacre | kidnapping | assassination)(s): {status: suspected}
  - claimed the (attack | bombing | killing | kidnapping): {status: claimed}
  - (is | are | was | were | been | be) (responsible for | behind | involved in) (the | this) (attack | murder | killing | bombing | crime | massacre | kidnapping | assassination)(s): {status: suspected}

ACCUSED_OF:
  - (is | are | was | were | been) (arrested and) (accused of | charged (with | in) | suspected (of | in) | wanted for | blamed for)
  - accused of | charged (with | in) | suspected (of | in) | wanted for | blamed for
  - (is | are | was | were | been | be) (responsible for | involved in | implicated in | linked to | behind)
  - (arrested | detained | held | sought | indicted | convicted | sentenced | jailed) (in connection with | for | over) | (convicted | guilty) of
  - linked (to | with) | behind | confessed to | (are | is) being charged (with | in)
  - responsible for | (involved | implicated | participated | took part) in | masterminded | ordered | planned

DAMAGE_VERB:
  - (destroy | flatten | level | wreck)<ed_verb> | (damag | raz | devastat | inundat | submerg)<e_verb>
  - (demolished | levelled | gutted | shattered | flooded | washed away | swept away | toppled): {participle: true}
  - sabotaging of | damage(s) ( | caused | done) to | bombard | sunk
  - (destruction | burning) of | burning | dynamiting | bombing | sabotaging | blowing-up
  - derailed | machine-gunned | riddled | ripped (through | apart) | tore (through | apart): {participle: true}
  - attack<ed_verb> | ambush(es) | (attack | assault | raid)(s) (on | against | at): {event: attack}
  - (attack(s) | action(s) | sabotage) (was | were) (perpetrated | carried out | staged | launched | directed) against
  - attack(s) (perpetrated | carried out | staged | launched | directed) against | sabotag(e | ing) (of | to | against) | sabotage actions against
  - (bombing | burning | dynamiting | shelling | machinegunning | bombard(ed)) | (brought | knocked) down: {participle: false}
  - (brought | knocked) down | downed | blasted | affected | hit | targeted: {participle: true, weak: true}
  - ambushed | sabotaged | machinegunned: {event: attack, participle: true}
  - (opened fire | fired | shot) (on | at) | sabotage of
  - bombed | dynamited | blown up: {event: bombing, participle: true}
  - (shot | fired) (repeatedly | shots) at | aimed at | raided | stormed | assaulted: {weak: true}
  - blew up | blow( | s | ing) up | bombing of | (thrown | hurled) (at | into | against)
  - shelled | strafed | sacked | looted | ransacked | vandali( | s | z)ed | robbed | hijacked | burn(ed | t) (down): {participle: true}
  - torched | set (ablaze | alight | on fire | afire): {event: arson, participle: true}
  - set( | s | ting) fire to: {event: arson}

DAMAGED:
  - collapsed | in ruins | (suffered | sustained) ( | heavy | serious | extensive | minor | considerable | severe | slight | some) damage(s)
  - (was | were) (raided | shot at | fired (on | upon))

BLAST_VERB:
  - exploded | explodes | detonated | went off | (bomb | bombs | device | explosives | charge) (was | were) (planted | placed)
  - (had | has | have) gone off | set off | explosion(s) | blast(s) | bombing(s) | bomb attack(s) | dynamite attack(s) | planted | placed | thrown | hurled

CLASH_VERB:
  - clash( | es | ed | ing) | fought | battled | engaged | repelled | repulsed | (exchanged | traded) (fire | blows)
  - (launched | conducted | mounted) (an offensive | an assault | offensive operations) | scuffled | brawled

WRECKING_VERB:
  - demolished | razed | bulldozed | uprooted | destroyed | smashed | damaged | stole | extorted | dismantled ( | a | the) (house | tent | structure | shack)(s) | sealed (off) | broke the | burned | burnt | burned down

INTRUDING_VERB:
  - (broke | burst) into | entered | arrived | approached | intercepted | stopped | surrounded | forced | fired | fled
  - began | forced | ordered | searched | demanded | said they | were riding | were traveling | drove
  - escaped | used | took | seized | occupied | set | blew | burned | struck | left | tried | threatened | managed

ATTACK_NOUN:
  - (attack | ambush | raid | bomb | bombing | shelling | airstrike | sabotage)(s): {event: attack, weak: true}

DESTROYING_VERB:
  - destroy( | s | ed | ing) | damag(ed | ing) | dynamited | bombed | blew up | sabotaged | torched | burned | set fire to

TAKING_VERB:
  - captured | recaptured | retook | retaken | seized | overran | liberated | took over

ACCUSE_VERB: [accus(e | es | ed | ing) | blam(e | es | ed | ing) | charged | suspect(s) | link(s | ed | ing) | implicat(e | es | ed) | indicted]

TARGET_LINK: [at | in | inside | outside | near | in front of | on | under | next to | against | into | hit | struck | beside | behind | close to | onto | (at | near) the (entrance | door | gate) (of | to)]

CLASH_WITH:
  - (clash( | es | ed | ing) | fighting | fight | scuffle) (with | between) | clashed against | fought (with)
  - (clash(es) | fighting | fight | scuffle) (broke out | erupted | ensued | took place | occurred) between

ATTACK_ON: [attacked | ambushed | assaulted | opened fire (at | on) | attack(s) (on | against | targeting) | fired (at | on | towards)]

DETONATION_VERB: [explod(e | es | ed) | detonated | went off | ripped | blew | tore | landed | hit | struck]

WIELDING_VERB: [threw | thrown | hurled | lobbed | tossed | planted | placed | detonated | set off | fired | launched | dropped]

# An attack on one of these is never one of words.
ATTACK_SITE:
  - (pipeline | pylon | substation | consulate | hotel | restaurant | mosque | synagogue | temple | residence)(s)
  - (bridge | compound | installation | building | vehicle | truck | ambulance | airport | warehouse | tanker)(s)
  - (embass | refiner)(y | ies) | bus(es) | headquarters | (police | power | radio | gas | railway) station(s)

# Those so described have come to attack.
DISGUISE:
  - (wearing | in | dressed in | with) ( | a) ( | military | army | police | camouflage | olive drab) (uniform(s) | fatigues)
  - (wearing | in | with) ( | ski) (masks | hoods | balaclavas) | armed with | brandishing | wielding
  - ( | riding | traveling | travelling) on ( | a | two) (motorcycle | motorbike)(s)

# To destroy these is sabotage.
PUBLIC_WORKS: [(pipeline | pylon | tower | bridge | substation | transformer | power line | railway)(s)]
