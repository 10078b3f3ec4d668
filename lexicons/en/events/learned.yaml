# Found in news by `extract learn`, and cleaned.
HARM_VERB:
  - shootings of: {slot: injured, event: shooting, provisional: true, weak: true}
  - stabbings of: {slot: injured, event: stabbing, provisional: true, weak: true}
HARM_ADJECTIVE:
  - deceased: {slot: dead}
