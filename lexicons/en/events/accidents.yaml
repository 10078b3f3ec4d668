EVENT_WORD:
  - accident(s) | crash( | es | ed) | collision(s) | collided | wreck | wreckage: {event: transport_accident, weak: true}
  - with: {event: road_accident}
    words:
      - (road | traffic | highway | motorway | coach) (crash(es) | accident(s) | collision(s) | wreck)
      - pile-up | pileup | hit-and-run | head-on (collision | crash)
      - (hit | struck) by a (car | truck | bus | lorry | vehicle) | run over by | overturned: {weak: true}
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

VEHICLE:
  - (car | truck | van | vehicle | SUV | pickup | taxi | motorcycle | jeep | tractor-trailer)(s): {event: road_accident}
  - (bus | minibus)(es) | lorr(y | ies): {event: road_accident}
  - (train | tram | locomotive)(s): {event: rail_accident}
  - (plane | warplane | airplane | airliner | jet | jetliner | helicopter | chopper | turboprop)(s) | aircraft: {event: air_crash}
  - Boeing | Airbus | Cessna | flight: {event: air_crash}
  - (boat | ship | vessel | trawler | submarine | freighter | barge | yacht | dinghy)(s) | ferr(y | ies): {event: shipwreck}

MISHAP_VERB:
  - crash( | es | ed) | collid(e | es | ed) | overturn(s | ed) | plung(es | ed) | skidded | veered | rolled over | derail(s | ed)
  - went down | sank | sinks | sunk | sinking | broke (up | apart) | accident(s) | collision(s) | wreck | disaster
  - (hit | struck) a (tree | wall | pole | car | truck | bus | train | mountain | reef) | (slammed | smashed | ploughed | plowed) into
  - capsiz(es | ed) | ran aground | flipped (over) | ran off the (road | runway) | fell into a (ravine | gorge | river)

MISHAP_OF: [(crash | sinking | derailment | collision | wreckage | downing) of, (accident | crash | collision) (involving | between)]

NOT_EVENT:
  - collision course | (train | car) wreck of | crash(ed) (out of | into the (wall | market) of | the party) | (computer | system | website | server) crash( | es | ed)
  - (stock | market | economic | financial | property | housing | dotcom) (crash( | es | ed) | wreck) | (no | an) accident (that | of)
