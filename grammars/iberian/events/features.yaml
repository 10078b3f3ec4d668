features:
  abstract: flag  # a weak EVENT_WORD that is as often a topic as an incident: "robo", "fraude"

frequent: [OBJECT_MARKER, THERE_ARE, LONE_ONE, CASES, ALONG_WITH, STILL_SUBJECT, MEANS_LEAD, THEY_WERE, LEFT]
