# Domain, group, type. A text that does not say enough stops at the group.
event_types:
  violence:
    attack: [shooting, stabbing, assault, assassination, execution, sexual_violence, arson]
    explosive_attack: [bombing, suicide_bombing, grenade_attack]
    warfare: [air_attack, shelling, armed_clash, chemical_attack, territory_capture]
    abduction: [kidnapping, hijacking, hostage_release]
  unrest:
    demonstration: [protest, strike, crackdown]
    disorder: [riot, mob_violence, looting, coup]
  disaster:
    natural_disaster:
      [earthquake, tsunami, volcanic_eruption, landslide, avalanche, flood, storm, wildfire, drought,
       extreme_temperature]
    man_made_disaster: [fire, explosion, structure_collapse, industrial_accident]
    humanitarian_crisis: [displacement, famine]
  accident:
    transport_accident: [road_accident, rail_accident, air_crash, shipwreck]
    crowd_accident: [stampede]
  health:
    disease: [outbreak]
    health_hazard: [poisoning, product_recall]
  legal:
    crime: [robbery, trafficking, fraud]
    policing: [arrest, seizure, investigation]
    justice: [charge, trial, verdict]
  environment:
    environmental_damage: [pollution, resource_threat]
  other: [casualty]  # people came to harm, and the text does not say how
