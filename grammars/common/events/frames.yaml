# A capture with the name of a slot fills it.
#   counted   its fillers are people, and it has a total
#   implies   the type of event that a filler stands for, if the text names none
#   ends_in   someone who is later said to be in that slot leaves this one's total
#   otherwise the slot that its captures fill in a type that lacks it
#   mass      one person does not fill it: a president who flees is not displaced
#   accuses   its fillers take the status `suspected` from words such as "accused of"
slots:
  dead: {counted: true, implies: casualty}
  injured: {counted: true, implies: casualty, ends_in: dead}
  missing: {counted: true, implies: casualty, ends_in: dead}
  rescued: {counted: true, implies: casualty}
  affected: {counted: true}
  kidnapped: {counted: true, implies: kidnapping, ends_in: dead}
  released: {counted: true}
  arrested: {counted: true, implies: arrest}
  displaced: {counted: true, mass: true, implies: displacement}
  homeless: {counted: true, implies: displacement}
  participants: {}
  perpetrator: {accuses: true}
  defendant: {}
  target: {otherwise: damage}
  weapon: {}
  damage: {}
  magnitude: {}
  name: {}
  charges: {}
  penalty: {}
  place: {}
  began: {}
  ended: {}

# What each type has, besides what the types above it have.
#   slots      the slots that it takes, besides place, began and ended
#   identified_by  slots in which another name means another incident (default: all but the counted)
#   absorbs    types that may name the same incident less exactly: a bombing is also an "explosion"
#   causes     types that follow from it, and are linked to it
#   becomes    what it turns into when a certain type is named next; not inherited
#   days       how far apart two dates may be and still belong to one incident (default 1)
#   spreads    it may strike many places, so a new place is no sign of a new incident
#   roams      it also crosses borders, and its toll is told in parts, all through an article
#   grievance  "the death of" one person is what it is about, and no part of its toll
#   inexact    a word anywhere in the article may name it better (default: if it has types below it)
#   aftermath  it answers an earlier incident, which the article is then about too
frames:
  violence:
    identified_by: []
    slots: [injured, missing, rescued, affected, perpetrator, target, weapon, damage]
    causes: [legal, demonstration, riot, humanitarian_crisis, fire, structure_collapse, air_crash, shipwreck]
  attack: {slots: [dead], becomes: {explosion: explosive_attack}}
  assassination: {inexact: true}
  shooting: {absorbs: [assassination, execution, assault]}
  stabbing: {absorbs: [assassination, execution, assault]}
  sexual_violence: {absorbs: [assault]}
  arson: {absorbs: [fire]}
  explosive_attack: {slots: [dead], absorbs: [attack, assassination, explosion]}
  bombing: {becomes: {armed_clash: bombing}}
  suicide_bombing: {absorbs: [bombing]}
  grenade_attack: {absorbs: [bombing], becomes: {armed_clash: grenade_attack}}
  warfare: {slots: [dead], absorbs: [attack]}
  air_attack: {absorbs: [bombing, shelling]}
  shelling: {absorbs: [bombing], becomes: {armed_clash: shelling}}
  armed_clash: {absorbs: [shooting], days: 3}
  chemical_attack: {absorbs: [air_attack, poisoning]}
  territory_capture: {absorbs: [armed_clash], days: 3}
  abduction: {slots: [kidnapped, released], absorbs: [attack], causes: [attack, hostage_release, casualty]}
  hijacking: {slots: [dead], absorbs: [kidnapping]}
  hostage_release: {aftermath: true}

  unrest:
    identified_by: []
    slots: [missing, participants, weapon, damage]
    causes: [policing, justice, attack, looting, fire]
    days: 3
    spreads: true
    grievance: true
  demonstration: {slots: [dead, injured], aftermath: true}
  protest:
    inexact: true
    becomes: {arrest: crackdown, armed_clash: riot, mob_violence: riot, arson: riot, looting: riot, assault: crackdown}
  strike: {absorbs: [protest], becomes: {armed_clash: riot, mob_violence: riot}}
  crackdown: {slots: [arrested], absorbs: [protest], becomes: {arrest: crackdown, armed_clash: riot, mob_violence: riot, arson: riot}}
  disorder: {slots: [perpetrator, target]}
  looting: {becomes: {mob_violence: mob_violence}}
  coup: {slots: [dead, injured]}
  riot: {slots: [dead, injured, arrested], absorbs: [crackdown, mob_violence], becomes: {armed_clash: riot, looting: riot, arson: riot}}
  mob_violence: {slots: [dead, injured], absorbs: [assault], becomes: {crackdown: mob_violence, armed_clash: mob_violence, arson: mob_violence, looting: mob_violence}}

  disaster:
    identified_by: [name]
    slots: [dead, injured, missing, rescued, affected, displaced, homeless, damage]
    causes: [humanitarian_crisis, legal, outbreak]
  natural_disaster:
    slots: [name, magnitude]
    causes: [man_made_disaster, accident, landslide]
    days: 21
    spreads: true
    roams: true
  earthquake: {causes: [tsunami, avalanche], days: 7}
  tsunami: {absorbs: [flood]}
  volcanic_eruption: {causes: [tsunami, earthquake], absorbs: [explosion]}
  storm: {causes: [flood, avalanche, extreme_temperature]}
  wildfire: {absorbs: [fire]}
  drought: {causes: [wildfire, resource_threat], days: 365}
  extreme_temperature: {causes: [wildfire, drought]}
  man_made_disaster: {causes: [fire, explosion, structure_collapse, stampede, pollution, poisoning]}
  explosion: {inexact: true, becomes: {attack: explosive_attack}}
  structure_collapse: {causes: [flood]}
  industrial_accident: {absorbs: [explosion, structure_collapse]}
  humanitarian_crisis: {days: 365, spreads: true, aftermath: true}

  accident:
    identified_by: []
    slots: [dead, injured, missing, rescued, affected, damage]
    causes: [legal, fire, explosion, pollution]

  health:
    identified_by: []
    slots: [dead, injured, affected, name]
    causes: [legal, product_recall]
    days: 365
    spreads: true

  legal: {identified_by: [], causes: [policing, justice], days: 30}
  crime: {slots: [perpetrator, target, weapon, damage], causes: [attack]}
  robbery: {days: 1}
  policing: {aftermath: true, spreads: true}
  arrest: {slots: [arrested, charges]}
  seizure: {slots: [weapon, target], absorbs: [bombing, grenade_attack]}
  justice: {slots: [defendant, charges, penalty], aftermath: true, spreads: true}

  environment:
    identified_by: []
    slots: [affected, damage]
    causes: [legal, demonstration, poisoning, resource_threat]
    days: 365
    spreads: true

  other:
    slots: [dead, injured, missing, rescued]
    causes: [legal, demonstration]

events:
  stages: [FACT]           # the stages whose matches fill slots; an overlay may add its own
  details: [DEED, MEANS]   # read where those have matched, and beside any TRIGGER in the first sentences
