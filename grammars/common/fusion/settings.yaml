fusion:
  untyped: [casualty]  # types that say nothing of what happened, so that any incident may take them in
  # What one person in each slot adds to a story's severity.
  severity:
    {dead: 1, missing: 0.5, kidnapped: 0.5, injured: 0.2, displaced: 0.002, homeless: 0.002, affected: 0.0005}
