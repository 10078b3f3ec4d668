# The classes for what became of people. Entries of the first six have a `slot`, and may have an `event`.

HARM_VERB: []          # the victims follow: "killed", "claimed the lives of", "death of"
HARMED: []             # the victims precede: "died", "dead", "lost their lives"
HARM_ADJECTIVE: []     # between a number and its noun: "14 injured passengers"
CASUALTY_NOUN: []      # is counted itself: "three deaths", "sept morts"
COUNTED_CASUALTY: []   # holds its own `count`: "double murder", "killed himself", "قتيلان"
TOLL_NOUN: []          # "death toll"
TOLL_LINK: []          # before its figure: "to", "at", "passed" {bound: at_least}
TOLL_FROM: []          # before the figure that it replaces: "from"
HARM_LINK: []          # between victims and HARMED: "have", "were" {passive: true}, "seriously" {adverb: true}
NOT_HARM: []           # a false friend around one of these words: "dead end", "governing bodies"
DETAIN_VERB: []        # an abduction if an armed group does it: "detained", "seized"

# Status and source
CUE_WORD: []           # "denied" {status: denied}; "but" {clause_edge: true}
IMAGINED_SCENE: []  # opens a plot or a drill, so that the victims in its next sentences are not real: "the film is set in"
INDEFINITE_ARTICLE: [] # "a", "another", before an EVENT_WORD
GRIEVANCE_LINK: []     # between unrest and what it is about: "over the", "sparked by"
RECORD_WORD: []        # "worst", before SINCE_WORD
SAY_VERB: []           # "said"
ACCORDING_TO: []       # "according to"
SOURCE_NOUN: []        # a source that is no person: "ministry", "report"
SINCE_WORD: []         # "since"
BEGAN_WORD: []         # "began on"
UNTIL_WORD: []         # "until", "ended on"
