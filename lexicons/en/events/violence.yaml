EVENT_WORD:
  - with: {event: attack}
    words:
      - (armed | deadly | militant | guerrilla | rebel | insurgent | jihadist) attack(s) | (terror | terrorist) attack
      - massacre(d) | ambush( | es | ed) | homicide | murder(ed) | slaying(s) | killing spree | sabotage | (truck | van | vehicle | ramming) attack | attempt on the life | terrorist (action | act)
      - homicides | murders | massacres | (terror | terrorist) attacks: {generic: true}
      - attack( | s | ed | ing) | assault(s) | attacker(s) | assailant(s) | killing(s) | raid( | s | ed) | stormed | rampage: {weak: true}
  - destroyed | demolished | razed | on fire | burn(ed | t) | captured | extorted | damaged | smashed | blamed | responsibility | stole | seized | sabotag(ed | ing) | destroying | damaging | blow(s | ing) up | machine-gunned: {weak: true}  # no type, but a clause worth reading
  - with: {event: shooting}
    words:
      - (mass | school | fatal | deadly | drive-by | police | the | a) shooting | shootout(s) | shoot-out(s)
      - (mass | school | police) shootings | shootings | gun violence: {generic: true}
      - open( | s | ed | ing) fire | gunfire | gunshot(s) | gunned down | shot (dead | to death | and killed)
      - (was | were) shot at
      - shots (were) fired | fired (several | multiple | warning) shots | fired shots | fatally shot | machinegunned
      - shooting | shot (at) | shooter(s) | gunman | sniper(s) | fired (on | at | upon) | crossfire: {weak: true}
      - shots | gunpoint: {weak: true, guess: true}
  - with: {event: stabbing}
    words: [stabbing(s) | stabbed | knife attack(s) | machete attack(s) | stab wound(s) | hacked to death | knifed]
  - with: {event: assault}
    words:
      - assaulted | assaulting | beaten up | beat (him | her | them) up | and beat (him | her | a man | a woman) | beat up | (attacked | caught | captured) and beat | (severely | badly | brutally) beaten | (aggravated | physical) assault
      - beaten | beat | beating(s) | tortur(e | ed) | punched | kicked | slapped | strangled: {weak: true}
      - altercation | manhandled: {weak: true}
  - assassinat(ed | ion | ions): {event: assassination}
  - beheading(s) | beheaded | firing squad | lethal injection | summary execution(s) | summarily executed: {event: execution}
  - execution(s) | executed | hanged: {event: execution, weak: true}
  - with: {event: sexual_violence}
    words: [rape( | s | d) | raping | gang-rape(d) | sexual (assault(s) | violence | abuse) | sexually (assaulted | abused) | molested]
  - arson | arsonist(s) | torched | firebombed | petrol bombed | set (fire to | to fire | ablaze | alight | on fire) | setting fire to: {event: arson}

  - with: {event: bombing}
    words:
      - bombing(s) | bombed | dynamited | (device | devices | charge) (has) (exploded | went off) | explosion of (a | two | three) bomb(s) | (terrorist) bombs were (set off | detonated) | (bomb | dynamite | explosives) (attack | blast | explosion)(s) | car bombing(s)
      - IED(s) | VBIED(s) | improvised explosive(s) | landmine(s) | land mine(s) | (anti-tank | anti-personnel) mine(s)
      - mine attack(s) | (hit | struck | stepped on | triggered) a mine | by a mine | by mines | with mines | mine (exploded | detonated) | remote (-) controlled (bomb | mine)(s)
      - UXO | unexploded ordnance | remnant(s) of war | (sticky | magnetic | homemade | crude) bomb(s) | explosive device(s) (exploded | detonated)
      - bomb(s) | dynamite | explosives | explosive (charge | device)(s): {weak: true, guess: true}
      - bomber(s) | blew up | blown up | detonated: {weak: true}
  - with: {event: suicide_bombing}
    words:
      - suicide (car | truck) (bomb | bomber | bombing)(s) | suicide (bomb | bomber | bombing | attack | attacker | blast)(s)
      - (blew | blown | blows | blow) (himself | herself | themselves) up | SVBIED(s)
      - (suicide | explosive) (vest | belt)(s): {weak: true}
  - grenade (attack | blast | explosion)(s) | (hand) grenade(s) (exploded | detonated) | (used | using | with) (hand) grenades: {event: grenade_attack}

  - with: {event: air_attack}
    words:
      - airstrike(s) | (air | drone | aerial)(-) (strike | raid | attack | bombardment | bombing)(s) | barrel bomb(s)
      - (warplane | jet | helicopter | drone | aircraft | air force | airforce)(s) (bombed | struck | targeted | attacked | bombarded | fired)
      - (suicide | kamikaze | explosive-laden | bomb-laden) drone(s) | (conducted | carried out | launched) strikes | strafed | strafing | indiscriminate bombing(s) | (carpet | saturation) bombing | air-to-ground | used aviation
      - warplane(s) | fighter jet(s) | drone(s) | gunship(s): {weak: true}
  - with: {event: shelling}
    words:
      - shelling(s) | shelled | (artillery | mortar | rocket | missile | tank) (fire | attack | strike | barrage | shell | round)(s)
      - (artillery | mortar | rocket | missile)(s) (hit | struck | landed | targeted) | (with | using) (artillery | mortars) | MLRS | Katyusha(s) | Grad rockets
      - (fired | launched) (rockets | mortars | missiles | shells | artillery | heavy weapons) | bombardment(s)
      - heavy (weapon | gun)(s) | artillery | shell(s) | bombarded: {weak: true}
  - with: {event: armed_clash}
    words:
      - (armed | military | border) (clash | clashes | confrontation(s)) | firefight(s) | gun battle(s) | gunbattle(s)
      - gunfight(s) | (exchange(s) of | exchanged | traded) (heavy) (fire | gunfire | shots) | (heavy | fierce | intense) fighting
      - (shootout | shoot-out | shoot out)(s) between | returned fire | (gun | armed) encounter | repelled an attack | fighting (broke out | erupted) | exchanging fire
      - clash( | es | ed) | skirmish(es) | repelled | repulsed | fought: {weak: true}
      - fighting | battle(s) | combat | offensive | confrontation: {weak: true, guess: true}
  - with: {event: chemical_attack}
    words: [(chemical | gas | sarin | chlorine | nerve agent | chemical weapon(s)) attack(s) | sarin | mustard gas]
  - with: {event: territory_capture}
    words:
      - (recaptur | retak)(e | es | ing) | recaptured | retook | retaken | overran | overrun: {weak: true}
      - (established | regained | seized | reclaimed | wrested) (full) (the) control (of | over) | (regained | reclaimed | liberated) (the) (territory | town | village | area | positions)
      - (took | taken | gained | wrested) (full) control (of | over): {weak: true}

  - kidnap( | s | ped | ed | ping | pings | per | pers) | abduct( | s | ed | ion | ions | ors) | hostage-taking: {event: kidnapping}
  - (taken | held) hostage | forced disappearance(s) | forcibly disappeared | (taken | took (him | her | them)) to an unknown (location | destination | place): {event: kidnapping}
  - hostage(s) | ransom | captors: {event: kidnapping, weak: true}
  - hijacking(s) | hijacker(s) | carjack(ed | ing | ings): {event: hijacking}
  - hijacked: {event: hijacking, weak: true}
  - with: {event: hostage_release}
    words:
      - hostage release | (release of | freed | released) (the) hostage(s) | hostage(s) (was | were) (freed | released)

  # Unrest
  - with: {event: protest}
    words:
      - protest( | s | ed | ing) | (protest)(e | o)rs | demonstrators | demonstrations | sit-in(s) | picket( | s | ed) | vigil(s)
      - (staged | held | organi(s | z)ed | launched) (a | an) (dharna | picket | candlelight vigil | walkout | strike)
      - bandh | hartal | flash mob | counter-protest(s) | counter-demonstration | hunger strike(s) | took to the streets
      - (staged | held) a (rally | march) | (rallied | marched) (against | in | outside | through | at | to) | demonstrated (against | outside | in front of | peacefully | to demand)
      - demonstration | human chain | (gathered | rallied | marched) to (demand | denounce | oppose | call)
      - (staged | held) a (protest | demonstration) | (blocked | barricaded) (the | a) (road | highway | street | avenue) | blocked traffic | in protest | to demonstrate | protest march(es)
      - rally | rallies | marchers | demonstrating | demonstrated | rallied | marched: {weak: true}
  - with: {event: strike}
    words:
      - (general | national | nationwide | labour | labor | rail | transport | teachers') strike(s) | on strike
      - strike action | work stoppage(s) | walkout(s) | walked off the job | industrial action | striking workers
  - with: {event: crackdown}
    words:
      - (protesters | protestors | demonstrators | activists) were (dispersed | detained | arrested | removed | evicted)
      - (dispersed | broke up | detained | arrested | removed | evicted | stopped | beat) (the) (protesters | protestors | demonstrators | crowd(s) | protest | demonstration | march | rally)
      - tear gas | teargas | tear-gas(sed) | pepper spray | baton (-) charge(d) | lathi (-) charge(d)
      - police (forces) (intervened | dispersed | removed | stopped | prevented | blocked | cleared): {weak: true}
      - tear gases | crackdown | by force | dispersed | disperse | intervened | riot police: {weak: true}
  - with: {event: riot}
    words:
      - riot( | s | ed | ing) | violent (protest | demonstration)(s) | turned violent | (protesters | protestors | demonstrators) (clashed | scuffled | threw | hurled | vandali(s | z)ed | stormed | set fire) | (burning | burned | burnt) (tyres | tires)
      - (burned | burnt | set fire to) (tyres | tires) | burning (debris | barricades)
      - unrest | disorder | disturbances | barricades | barricaded: {weak: true}
  - with: {event: mob_violence}
    words:
      - rioter(s) | (threw | hurled | pelted | throwing | pelting | hurling) (stones | rocks) | stone-throwing | stone pelting | (pelted | attacked) with stones | stoned | (a) mob (attacked | beat | lynched | burned | torched)
      - (a | the) mob of | (fight | brawl | scuffle | physical confrontation) broke out | fought each other | vigilante group
      - scuffle( | s | d) | pelted: {weak: true}
  - lynch(ed | ing | ings) | mob (violence | attack(s) | justice) | angry mob | brawl(s) | communal violence: {event: mob_violence}
  - mob(s) | vigilante(s): {event: mob_violence, weak: true}
  - loot(ed | ing | ers) | ransack(ed | ing) | pillag(ed | ing) | vandali( | s | z)ed | plundered | vandalism | defaced | desecrated | rustled | bulldozed: {event: looting}
  - (military | attempted | failed | bloodless) coup | coup (attempt | d'état | d'etat) | putsch | mutiny: {event: coup}
  - coup | seized power | overthrew: {event: coup, weak: true}

NOT_EVENT:
  - (heart | panic | asthma | anxiety | cyber | personal | verbal | political | ad hominem) attack(s) | attack (ad | dog)(s)
  - (photo | video | film | penalty) (shoot | shooting | shootout | shoot-out) | shooting (range | star | guard)(s)
  - (mug | flu | long | big | screen | best) shot(s) | shot (up | down | back | of | clock) | character assassination | execution-style
  - gun (control | law | right | owner | lobby | safety | show | sale | polic | ban | store | shop | maker)( | s | y | ies)
  - smoking gun | (silver | magic) bullet | bullet (point | train)(s) | ticking (time) bomb | bomb (squad | shelter)(s)
  - test-fir(e | es | ed | ing) (a) (ballistic) missile(s) | (fired | launched) (a | two | several) ballistic missile(s)
  - (missile | rocket) (launch | launches | defence | defense | test | program | programme | shield | scientist | science)(s)
  - assault (weapons) ban | assault weapon(s) | homicide (rate | detective | unit | report)(s) | murder rate(s)
  - (legal | court | uphill | political | custody | budget) battle(s) | riot gear | protest vote(s) 
  - (battle | fight | fighting | combat | offensive) ( | against) (drug(s) | crime | corruption | poverty | inflation | terrorism) | to combat
  - (stabbed | stabbing) in the back | rape (kit | culture | crisis)(s) | (publicity | marketing) coup
  - trafficking (group | gang | organization | organisation | faction)(s) | (victims | survivors) of (sexual assault | rape)

DEMAND_PHRASE:
  - to (demand | denounce | oppose | protest | call for | call on | condemn | urge | express) | demanding | denouncing
  - in (support of | solidarity with | opposition to) | calling for | against

GATHERING_VERB: [gathered | closed | assembled | blocked | camped | occupied | rallied | marched]

MARCHING_VERB: [protested | demonstrated | marched | rallied | took to the streets]
