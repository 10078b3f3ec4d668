EVENT_WORD:
  - natural disaster(s): {event: natural_disaster, weak: true}
  - earthquake(s) | quake(s) | temblor(s) | aftershock(s) | earth tremor(s): {event: earthquake}
  - tremor(s) | epicent(re | er): {event: earthquake, weak: true}
  - tsunami(s): {event: tsunami}
  - tidal wave(s): {event: tsunami, weak: true}
  - volcanic (eruption(s) | ash) | volcano (erupted | erupts | spewed | roared) | (steam | ash) (eruption | plume)(s) | magma | lava | pyroclastic | ash cloud: {event: volcanic_eruption}
  - volcano(es) | eruption(s): {event: volcanic_eruption, weak: true}
  - (land | mud | rock)slide(s) | (land | mud | rock) slides | landslip(s) | mudflow(s) | rockfall(s): {event: landslide}
  - avalanche(s) | snowslide(s): {event: avalanche}
  - with: {event: flood}
    words:
      - flood( | s | ing) | flood(-)water(s) | flash flood( | s | ing) | burst (its | their) banks
      - flooded | inundated | deluge | (heavy | torrential | monsoon) (rain | rains | rainfall): {weak: true}
  - with: {event: storm}
    words:
      - (hurricane | typhoon | cyclone | blizzard | snowstorm | hailstorm | thunderstorm | windstorm | twister)(s)
      - tornado( | s | es) | superstorm | sandstorm(s) | derecho | nor'easter | storm surge(s)
      - (subtropical | tropical | winter | ice | dust | severe | powerful | violent | deadly) storm(s) | tropical depression
      - storm(s) | lightning | gale(s) | (high | strong) winds | severe weather: {weak: true}
  - (wild | bush | brush)fire(s) | (wild | bush | brush | forest | grass) fire(s): {event: wildfire}
  - drought(s): {event: drought}
  - with: {event: extreme_temperature}
    words:
      - heatwave(s) | (heat | cold) wave(s) | cold (snap | spell) | extreme (heat | cold) | polar vortex
      - heatstroke | heat stroke | hypothermia | freezing temperatures: {weak: true}

  - with: {event: fire}
    words:
      - (a | house | apartment | building | factory | warehouse | hotel | massive | huge | deadly | fatal) (fire | blaze)(s)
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

STORM_KIND:
  - Hurricane | Typhoon | Cyclone | Superstorm | Tropical (Storm | Cyclone | Depression)

NOT_EVENT:
  - (a | the) (flood | avalanche | tsunami | storm | blizzard | deluge | explosion | epidemic | stampede) of
  - (flooding | flooded) (in | into | with | back) | flood (insurance | plain | defence | defense | control | gate)(s)
  - landslide (victory | win | election | defeat | majority | re-election) | (won | win | wins | elected) (by | in) a landslide
  - (political | electoral | financial) (earthquake | tsunami | storm | hurricane) | perfect storm | (media | political | Twitter) (firestorm | storm | wildfire) | like wildfire | (sales | market | price) collapse | (by) storm of | Ring of Fire
  - (goal | title | trophy | championship | scoring) drought | (population | price) explosion | outbreak of (war | violence | fighting)
  - fire (station | department | brigade | chief | marshal | engine | truck | service | crew | official | alarm | drill)(s)
  - tornado outbreak(s) | outbreak of (tornadoes | fires | protests | unrest) | (ground | anti-aircraft | sniper | live | heavy) fire | fire from
  - (under | friendly | cease | return | returned | enemy | hostile) fire | cease-fire | friendly-fire | (market | stock | price) (crash | collapse)
  - (hurricane | typhoon | cyclone | tornado | wildfire) (season | center | centre) | crash (course | test)(s) | by accident
  - (tsunami | flood | storm | hurricane | tornado) (warning | watch | alert)(s)

STRUCTURE:
  - (building | bridge | footbridge | hotel | school | mall | church | platform | roof | wall | dam | tunnel | crane | stand | house | tower | ceiling | walkway | stage | terminal)(s)
  - balcon(y | ies) | scaffolding | overpass | mine | factory

COLLAPSE_VERB: [collapse( | s | d) | caved in | gave way]

DAMAGE_NOUN: [damage(s) | losses]
CURRENCY: [US$ | dollars | euros | pounds | pesos | yuan | yen | rupees]

STRIKING_VERB:
  - struck | strike(s) | hit(s) | shook | shakes | rock(s | ed) | jolt(s | ed) | batter(s | ed) | lash(es | ed) | pound(s | ed)
  - devastat(es | ed) | ravag(es | ed) | (swept | sweep(s)) (through) | (ripped | rip(s) | tore | tear(s)) through
  - (slammed | slams) (into) | inundat(es | ed) | made landfall (in | on)

WEATHER_NAME: [tornado( | s | es) | (typhoon | hurricane | cyclone | avalanche)(s)]
