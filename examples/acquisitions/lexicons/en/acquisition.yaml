ACQUISITION_VERB:
  - with: {event: acquisition}
    words:
      - bought | buys | acquire(s|d) | (took | takes | taken) over
      - (agreed | agrees) to (buy | acquire | take over) | to (buy | acquire | take over)
ACQUISITION_NOUN:
  - acquisition | purchase | takeover: {event: acquisition}
COMPANY_NOUN:
  - company | firm | group | maker | rival | chain | operator
