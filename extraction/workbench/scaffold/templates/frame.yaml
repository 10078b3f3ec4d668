# What the event is, in any language.
event_types:
  $name: []   # list its subtypes here

slots:        # {counted: true} for people who are to be added up
$slot_lines

frames:
  $name:
    slots: [$slots]

# What `summarise --guided` looks for in a story about it.
categories:
  $name:
    events: [$name]
    aspects:
      WHAT: {events: [$name]}
$aspect_lines
      WHEN: {}
      WHY: {}
