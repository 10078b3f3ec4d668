# What the event is, in any language.
event_types:
  acquisition: []   # list its subtypes here

slots:        # {counted: true} for people who are to be added up
  buyer: {}
  target: {}
  price: {}

frames:
  acquisition:
    slots: [buyer, target, price]

# What `summarise --guided` looks for in a story about it.
categories:
  acquisition:
    events: [acquisition]
    aspects:
      WHAT: {events: [acquisition]}
      BUYER: {slots: [buyer]}
      TARGET: {slots: [target]}
      PRICE: {slots: [price]}
      WHEN: {}
      WHY: {}
