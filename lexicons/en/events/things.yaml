THING_NOUN:
  # Buildings
  - (building | house | home | dwelling | residence | apartment | hut | structure | tower | block | shelter)(s)
  - (school | college | hospital | clinic | hotel | restaurant | bar | cafe | nightclub | theatre | theater)(s)
  - (shop | store | market | supermarket | mall | bank | warehouse | plant | mill | farm | ranch | estate)(s)
  - (position | hideout | office | station | post | outpost | checkpoint | base | camp | compound | garrison | prison | jail)(s)
  - (mosque | temple | synagogue | shrine | cathedral | palace | hall | centre | center | consulate)(s)
  - (airport | port | terminal | depot | stadium | museum | courthouse | installation | workshop | roof)(s)
  - (embass | factor | facilit | propert | refiner | universit | ministr | librar | pharmac | agenc)(y | ies)
  - (church | business | branch | campus | complex)(es) | headquarters | barracks | premises
  # Works
  - (bridge | pipeline | pylon | substation | transformer | dam | levee | tunnel | road | highway | railway)(s)
  - (power | electricity | telephone | transmission | tension | rail) (line | pole | post)(s) | infrastructure
  - (electric | electrical | electricity | power | water) (system | grid | network)(s) | dealership(s) | drugstore(s)
  - (shack | shed | chapel | parlor | bureau | plantation | campus | tent | garage | club)(s)
  - (window | wall | door | booth | antenna | well | crop)(s) | equipment | machinery | farmland
  - (pole | post | line | exchange | box | lot | stand | kiosk | institute | institution | establishment | newspaper)(s)
  - (studio | floor | wagon | meter | generator | mission | hangar | mansion | cinema | discotheque | casino | resort | brothel | printshop | bookstore | shelf)(s)
  - (gas | service) station(s) | movie theater(s) | (cooperative | hacienda | aqueduct | railroad | track | oilfield)(s)
  - laborator(y | ies) | baker(y | ies) | monaster(y | ies) | dormitor(y | ies) | windowpanes | furniture | phones | belongings
  - (firm | showroom | cafeteria | powerline | powerplant | gasline | grid | network | boutique | parish | motel | inn | hostel)(s)
  - (academ | distiller | brewer | chancer)(y | ies) | (construction | building) site(s) | (town | city) hall(s) | precinct(s)
  # Vehicles
  - (car | vehicle | truck | van | jeep | pickup | taxi | ambulance | motorcycle | motorbike | convoy)(s)
  - (train | tram | boat | ship | vessel | tanker | plane | airplane | airliner | jet | helicopter | tank)(s)
  - (bus | minibus)(es) | (lorr | ferr)(y | ies) | aircraft | automobile(s) | tractor(s)
  # Animals
  - (animal | cow | horse | dog | cat | pig | goat | chicken | bird | elephant | whale | dolphin)(s)
  - cattle | livestock | sheep | fish | poultry

WEAPON:
  - with: {event: shooting}
    words:
      - (gun | handgun | shotgun | pistol | revolver | rifle | firearm | bullet | machinegun | submachinegun)(s)
      - (machine | submachine | machine-) gun(s) | (assault | automatic | hunting) (rifle | weapon)(s)
      - AK-47(s) | AR-15(s) | M-16(s) | Kalashnikov(s) | small arms | carbine(s) | Glock
      - (semi-automatic | semiautomatic) (rifle | handgun | pistol | weapon)(s) | (sniper | assault-style) rifle(s)
  - with: {event: stabbing}
    words: [knife | knives | machete(s) | dagger(s) | sword(s) | axe(s) | spear(s) | cleaver(s) | panga(s)]
  - with: {event: bombing}
    words:
      - bomb(s) | explosive(s) | dynamite | TNT | explosive (device | charge)(s) | dynamite (charge | stick)(s)
      - (car | truck | pipe | parcel | letter | mail | pressure cooker | roadside | time) bomb(s) | car-bomb(s) | booby trap(s) | landmine(s) | IED(s)
  - (hand) grenade(s): {event: grenade_attack}
  - with: {event: shelling}
    words: [(rocket | missile | mortar | RPG | howitzer | projectile | heavy weapon)(s) | rocket-propelled grenade(s) | rocket propelled grenade(s) | (ballistic | cruise) missile(s)]
  - (molotov cocktail | petrol bomb | firebomb | incendiary bomb)(s): {event: arson}
  - (baton | truncheon | baseball bat | iron rod | iron bar)(s): {event: assault, case: lower}
  - (rubber | plastic) bullet(s) | water cannon(s) | (stun | sound) (grenade | bomb)(s): {event: crackdown}

# Rare nouns that would pass for names in a sentence set in capitals
COMMON_WORD:
  - (pylon | transformer | substation | powerline | drugstore | machinegun | submachinegun | narcoterrorist | subversive)(s)
