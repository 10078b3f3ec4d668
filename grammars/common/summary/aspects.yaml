# Where each aspect's mentions come from. docs/summary-rules.md describes the keys.
aspects:
  WHAT: {events: [violence, unrest, disaster, accident, health, environment, other]}
  WHEN: {dates: true, use: frequent}
  WHERE: {slots: [place], entities: [place], use: frequent}
  WHY: {matches: [ASPECT_CAUSE], answer: rest, on_topic: true}
  HOW: {matches: [ASPECT_MEANS], answer: clause, on_topic: true}
  WHO_AFFECTED:
    slots: [dead, injured, kidnapped, arrested, displaced, released, homeless, missing, affected, rescued]
  PERPETRATORS: {slots: [perpetrator]}
  DAMAGES: {slots: [damage], matches: [ASPECT_DAMAGE], answer: clause}
  COUNTERMEASURES: {matches: [ASPECT_COUNTERMEASURE], answer: clause}
  IMPORTANCE: {matches: [ASPECT_IMPORTANCE], answer: clause}
  THREATS: {matches: [ASPECT_THREAT], answer: clause}
  WHO: {slots: [defendant, arrested], entities: [person], not_slots: [dead, injured, missing, kidnapped], use: frequent}
  WHO_INV: {matches: [ASPECT_INVESTIGATOR]}
  CHARGES: {slots: [charges], matches: [ASPECT_CHARGE]}
  PLEAD: {matches: [ASPECT_PLEA], answer: clause}
  SENTENCE: {slots: [penalty], matches: [ASPECT_PENALTY], answer: clause}

# `events` and `cues` tell a category from its articles. Keys under an aspect replace those above.
categories:
  accidents:
    events: [disaster, accident]
    aspects: {WHAT: {}, WHEN: {}, WHERE: {}, WHY: {}, WHO_AFFECTED: {}, DAMAGES: {}, COUNTERMEASURES: {}}
  attacks:
    events: [violence, disorder]
    aspects:
      {WHAT: {}, WHEN: {}, WHERE: {}, PERPETRATORS: {}, WHY: {}, WHO_AFFECTED: {}, DAMAGES: {}, COUNTERMEASURES: {}}
  health:
    events: [health]
    cues: [AILMENT_CUE, HEALTH_TOPIC]
    aspects:
      WHAT: {events: [health], matches: [ASPECT_AILMENT]}
      WHO_AFFECTED: {matches: [ASPECT_AFFECTED]}
      HOW: {}
      WHY: {}
      COUNTERMEASURES: {}
  resources:
    events: [environment]
    cues: [RESOURCE_TOPIC]
    aspects:
      WHAT: {events: [], matches: [ASPECT_RESOURCE], use: frequent}
      IMPORTANCE: {}
      THREATS: {}
      COUNTERMEASURES: {}
  trials:
    events: [legal]
    cues: [TRIAL_TOPIC]
    aspects:
      WHO: {}
      WHO_INV: {}
      WHY: {matches: [ASPECT_ACCUSATION], on_topic: false}
      CHARGES: {}
      PLEAD: {}
      SENTENCE: {}
