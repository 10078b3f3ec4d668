# What the summariser asks of a language. docs/summary-rules.md describes each stage.
features:
  furniture: [byline, caption, note]
  for_name: flag      # of an ANAPHOR: a name earlier in the sentence may be what it means
  attribution: flag   # of an OMISSION: it names who says so
  trailing: flag      # of an OMISSION: the rest of the sentence goes with it
  narrows: flag       # of an OMISSION: a negation or a hedge elsewhere may depend on it
  date_wording: text  # of a RELATIVE_DATE: a key of `summary.date_wordings`
  droppable: flag     # of a RELATIVE_DATE: the sentence reads well without it

summary:
  contested: [violence, unrest, legal]  # in stories of these events only a bare toll may lose its attribution
  tolls: [dead, injured, missing]      # the gravest first
  months: {}          # twelve names for each form that a wording needs: {month: [January, ...]}
  days: {}            # days that are not written as their number: {1: 1er}
  date_wordings: {}   # with {day}, {year} and the keys of `months`
  capitals: {}        # letters whose capital is not Unicode's default
