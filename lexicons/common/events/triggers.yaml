# The classes that name types of event.

EVENT_WORD: []         # "earthquake" {event: earthquake}; "crash" {event: transport_accident, weak: true}
NOT_EVENT: []          # a false friend around an event word: "fire station", "flood of"

STORM_KIND: []         # before a storm's name: "Hurricane"
STRIKING_VERB: []      # between a disaster and its place: "struck", "swept through"
MAGNITUDE_WORD: []     # "magnitude", beside its number
DISEASE: []            # "cholera"
SPREAD_WORD: []        # makes an outbreak of the DISEASE before it: "cases", "has killed"
VEHICLE: []            # "ferry" {event: shipwreck}
MISHAP_VERB: []        # a VEHICLE precedes: "crashed", "sank"
MISHAP_OF: []          # a VEHICLE follows: "crash of", "accident de"
STRUCTURE: []          # "roof", "bridge"
COLLAPSE_VERB: []      # a STRUCTURE precedes: "collapsed"
DAMAGE_NOUN: []        # beside an amount of money: "damage"
CURRENCY: [$, €, £, ¥]

WEAPON: []             # "rifle" {event: shooting}
DETONATION_VERB: []    # a bomb or shell precedes: "went off", "landed"
WIELDING_VERB: []      # one follows: "threw", "planted"
FINDING_VERB: []       # "found", "defused", "seized"
SEIZED_GOODS: []       # "ammunition", "cocaine"

GATHERING_VERB: []     # a protest if a DEMAND_PHRASE follows: "gathered"
DEMAND_PHRASE: []      # "to demand"
MARCHING_VERB: []      # a protest if a counted crowd precedes: "marched"

CHARGED_WITH: []       # an OFFENCE follows: "charged with" {event: charge}, "convicted of" {event: verdict}
OFFENCE: []            # "murder"
SENTENCING_VERB: []    # a preposition and a PENALTY or a duration follow: "sentenced"
PENALTY: []            # "life in prison"
