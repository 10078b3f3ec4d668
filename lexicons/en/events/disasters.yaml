EVENT_WORD:
  - natural disaster(s): {event: natural_disaster, weak: true}
  - earthquake(s) | quake(s) | temblor(s) | aftershock(s) | earth tremor(s): {event: earthquake}
  - tremor(s) | epicent(re | er): {event: earthquake, weak: true}
  - tsunami(s): {event: tsunami}
  - tidal wave(s): {event: tsunami, weak: true}
  - volcanic (eruption(s) | ash) | volcano (erupted | erupts) | lava | pyroclastic | ash cloud: {event: volcanic_eruption}
  - volcano(es) | eruption(s): {event: volcanic_eruption, weak: true}
  - (land | mud | rock)slide(s) | (land | mud | rock) slides | landslip(s) | mudflow(s) | rockfall(s): {event: landslide}
  - avalanche(s) | snowslide(s): {event: avalanche}
  - with: {event: flood}
    words:
      - flood( | s | ing) | floodwater(s) | flash flood( | s | ing) | burst (its | their) banks
      - flooded | inundated | deluge | (heavy | torrential | monsoon) (rain | rains | rainfall): {weak: true}
  - with: {event: storm}
    words:
      - (hurricane | typhoon | cyclone | blizzard | snowstorm | hailstorm | thunderstorm | windstorm | twister)(s)
      - tornado( | s | es) | superstorm | sandstorm(s) | derecho | nor'easter | storm surge(s)
      - (tropical | winter | ice | dust | severe | powerful | violent | deadly) storm(s) | tropical depression
      - storm(s) | lightning | gale(s) | (high | strong) winds | severe weather: {weak: true}
  - (wild | bush | brush)fire(s) | (wild | bush | brush | forest | grass) fire(s): {event: wildfire}
  - drought(s): {event: drought}
  - with: {event: extreme_temperature}
    words:
      - heatwave(s) | (heat | cold) wave(s) | cold (snap | spell) | extreme (heat | cold) | polar vortex
      - heatstroke | heat stroke | hypothermia | freezing temperatures: {weak: true}

  - with: {event: fire}
    words:
      - (house | apartment | building | factory | warehouse | hotel | massive | huge | deadly | fatal) (fire | blaze)(s)
      - (fire | blaze) (broke out | breaks out | swept | ripped | tore | engulfed | destroyed | gutted | started | erupted)
      - caught fire | catches fire | burst into flames | (the | a) blaze | inferno | went up in flames
      - fire(s) | blaze(s) | flames | smoke inhalation: {weak: true}
  - with: {event: explosion}
    words:
      - explosion(s) | (the | a | gas | huge | powerful | massive | deadly) blast(s)
      - blast(s) | exploded | explodes | went off: {weak: true}
  - with: {event: structure_collapse}
    words:
      - (dam | levee) (burst | broke | breach | failure) | caved in
      - collapse( | s | d) | cave-in | rubble: {weak: true}
  - with: {event: industrial_accident}
    words:
      - (mine | mining | colliery | pit) (accident | disaster | explosion | blast | collapse | fire | flood)(s)
      - (industrial | nuclear | workplace | factory) (accident | disaster)(s) | trapped miners | nuclear meltdown
      - (chemical | gas | radiation | radioactive | ammonia | toxic) leak(s)
  - refugee crisis | mass exodus | internally displaced | fled their homes | mass evacuation(s): {event: displacement}
  - famine(s) | food (crisis | shortage(s)) | acute malnutrition: {event: famine}
  - starvation | malnutrition | hunger: {event: famine, weak: true}

  - accident(s) | crash( | es | ed) | collision(s) | collided | wreck | wreckage: {event: transport_accident, weak: true}
  - with: {event: road_accident}
    words:
      - (road | traffic | highway | motorway | coach) (crash(es) | accident(s) | collision(s) | wreck)
      - pile-up | pileup | hit-and-run | head-on (collision | crash)
      - (hit | struck) by a (car | truck | bus | lorry | vehicle) | run over | overturned: {weak: true}
  - with: {event: rail_accident}
    words:
      - (rail | railway | subway | metro) (crash(es) | accident(s) | collision(s) | wreck | disaster)
      - derailment(s) | (carriage | wagon | car)(s) derail( | s | ed)
      - derail( | s | ed) | (hit | struck) by a train: {weak: true}
  - with: {event: air_crash}
    words:
      - (air | aviation | airline) (crash(es) | accident | disaster)
      - crash-land(ed | ing) | crash land(ed | ing)
      - (black box | flight recorder)( | s | es) | emergency landing | crash site: {weak: true}
  - with: {event: shipwreck}
    words:
      - shipwreck( | s | ed) | capsiz(e | es | ed | ing) | ran aground
      - sank | sinking | sunk: {weak: true}
  - stampede(s) | crowd (crush | surge): {event: stampede}
  - trampled | crush: {event: stampede, weak: true}

  # Health
  - with: {event: outbreak}
    words:
      - outbreak(s) | epidemic(s) | pandemic(s)
      - virus | disease | infection(s) | quarantine(d): {weak: true}
  - with: {event: poisoning}
    words:
      - poisoning(s) | (contaminated | tainted | toxic) (food | milk | alcohol | liquor | meat | water | drugs)
      - poisoned | overdose(s) | carbon monoxide | toxic fumes: {weak: true}
  - with: {event: product_recall}
    words:
      - (product | safety | voluntary | nationwide | food) recall(s) | (issued | announced | ordered) a recall
      - (is | are) recalling | (pulled | withdrawn | removed) from (the) (market | shelves | sale)

  # Environment
  - with: {event: pollution}
    words:
      - pollution | (oil | chemical | fuel | sewage | toxic) (spill | slick)(s) | smog | toxic waste | acid rain
      - polluted | pollutant(s) | contamination | contaminated | spill( | s | ed): {weak: true}
  - with: {event: resource_threat}
    words:
      - poaching | poachers | overfishing | deforestation | illegal (logging | fishing) | desertification | coral bleaching
      - (endangered | threatened) species | habitat (loss | destruction) | water (shortage(s) | scarcity | crisis)
      - (brink | verge | risk) of extinction | threatened with extinction | critically endangered
      - endangered | extinction | extinct: {weak: true}

DISEASE:
  - ebola | cholera | measles | malaria | dengue | polio | zika | SARS | MERS | covid(-19) | coronavirus | meningitis
  - (bird | avian | swine) (flu | influenza) | H5N1 | H1N1 | yellow fever | typhoid | salmonella | E. coli | listeria

STORM_KIND:
  - Hurricane | Typhoon | Cyclone | Superstorm | Tropical (Storm | Cyclone | Depression)

NOT_EVENT:
  - (a | the) (flood | avalanche | tsunami | storm | blizzard | deluge | explosion | epidemic | stampede) of
  - (flooding | flooded) (in | into | with | back) | flood (insurance | plain | defence | defense | control | gate)(s)
  - landslide (victory | win | election | defeat | majority | re-election) | (won | win | wins | elected) (by | in) a landslide
  - (political | electoral | financial) (earthquake | tsunami | storm | hurricane) | perfect storm | (by) storm of
  - (goal | title | trophy | championship | scoring) drought | (population | price) explosion | outbreak of (war | violence | fighting)
  - fire (station | department | brigade | chief | marshal | engine | truck | service | crew | official | alarm | drill)(s)
  - tornado outbreak(s) | outbreak of (tornadoes | fires | protests | unrest) | (ground | anti-aircraft | sniper | live | heavy) fire | fire from
  - (under | friendly | cease | return | returned | enemy | hostile) fire | cease-fire | (market | stock | price) (crash | collapse)
  - (hurricane | typhoon | cyclone | tornado | wildfire) (season | center | centre) | crash (course | test)(s) | by accident
  - (tsunami | flood | storm | hurricane | tornado) (warning | watch | alert)(s)

VEHICLE:
  - (car | truck | van | vehicle | SUV | pickup | taxi | motorcycle | jeep | tractor-trailer)(s): {event: road_accident}
  - (bus | minibus)(es) | lorr(y | ies): {event: road_accident}
  - (train | tram | locomotive)(s): {event: rail_accident}
  - (plane | warplane | airplane | airliner | jet | jetliner | helicopter | chopper | turboprop)(s) | aircraft: {event: air_crash}
  - Boeing | Airbus | Cessna | Flight: {event: air_crash}
  - (boat | ship | vessel | trawler | submarine | freighter | barge | yacht | dinghy)(s) | ferr(y | ies): {event: shipwreck}

MISHAP_VERB:
  - crash( | es | ed) | collid(e | es | ed) | overturn(s | ed) | plung(es | ed) | skidded | veered | rolled over | derail(s | ed)
  - went down | sank | sinks | sunk | sinking | broke (up | apart) | accident(s) | collision(s) | wreck | disaster
  - (hit | struck) a (tree | wall | pole | car | truck | bus | train | mountain | reef) | (slammed | smashed | ploughed | plowed) into

MISHAP_OF: [(crash | sinking | derailment | collision | wreckage | downing) of, (accident | crash | collision) (involving | between)]

STRUCTURE:
  - (building | bridge | roof | wall | dam | tunnel | crane | stand | house | tower | ceiling | walkway | stage | terminal)(s)
  - balcon(y | ies) | scaffolding | overpass | mine | factory

COLLAPSE_VERB: [collapse( | s | d) | caved in | gave way]

DAMAGE_NOUN: [damage(s) | losses]
CURRENCY: [US$ | dollars | euros | pounds | pesos | yuan | yen | rupees]
