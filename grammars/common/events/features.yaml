frequent: [GROUP, PERSON_NOUN, THING_NOUN, HARM_LINK, AGENT_MARKER, LIST_JOINT, PHRASE_LINK, OF_WORD, GROUP_DETERMINER, BOUND_BEFORE, NUMBER]

features:
  # On a TRIGGER, a FACT or a DEED
  event: {keys_of: event_types}
  weak: flag               # no event by itself: "attack", "crash", "rifle"
  guess: flag              # the type holds only if the text gives no other: "killed"
  slot: {keys_of: slots}   # the slot that the capture `victim` fills
  fallback: flag           # fills its slot only if no other rule does
  nominal: flag            # a HARM_VERB that is a noun, so that a verb may follow its victims: "the death of"
  only_in: {keys_of: event_types}  # fills its slot only in such an event: "cases" in `health`
  or_slot: {keys_of: slots}  # they may be in this one instead, so only 0 counts: "no casualties"
  provisional: flag        # the outcome is open: those "shot" are injured unless they died
  overall: flag            # a whole toll: "the death toll", "in all"
  elliptical: flag         # its victims are those of the FACT before it: "and later died"
  relative: flag           # the same, after "who", so that they may have been its object
  # On a HARM_LINK
  adverb: flag
  passive: flag            # the auxiliary of the passive, so its subject is no perpetrator
  # On a GROUP
  thing: flag
  named: flag
  body: flag               # an organisation: it acts, but is no victim
  headless: flag           # a number without a noun: "killed 11"
  count: number
  bound: [exact, at_least, at_most, about, vague]
  plural: flag
  generic: flag            # says nothing of who they are: "people", "victims". On a TRIGGER: a kind, "mass shootings"
  additional: flag         # not among those counted before: "another", "six others"
  known: flag              # spoken of before: "the man", "he"
  partial: flag            # among those counted before: "two of them"
  increase: flag           # only the latest of them: "45 new cases"
  side: [attacker, military, police, crowd]
  # On a CUE; `status` also on a GROUP and on a FACT
  status: [negated, denied, forecast, hypothetical, superseded, cumulative, teaser, claimed, suspected, earlier, separate, introduced, summed]
  scope: [forward, backward, clause, onward, sentence]
  reach: number            # the most tokens between a cue and what it governs
  clause_edge: flag        # a new clause starts here
  other_date: flag         # a date in this cue is not the event's: "said on Monday", "worst since 1994"
