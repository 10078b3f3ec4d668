# The classes that the shared event rules read. Each language fills those that it has words for;
# docs/event-rules.md says more, and grammars/common/events/stages.yaml explains the features.

# Groups
PERSON_NOUN: []        # "soldier". `plural` unless it is one person; `count: 2` for a dual; `generic`; `side`
PERSON_PRONOUN: []     # a whole group: "he" {count: 1, known: true}, "nobody" {count: 0}, "others" {additional: true}
ARMED_GROUP: []        # the name of one: "Boko Haram" {side: attacker}
THING_NOUN: []         # what can be attacked or damaged, animals too: "bus", "embassy", "cattle"
GROUP_DETERMINER: []   # "a"; "the" {known: true}; "another" {additional: true}
NO_DETERMINER: []      # "no", as in "no passengers"
GROUP_MODIFIER: []     # known words before the noun: "armed", "suspected" {status: suspected}
GROUP_POSTMODIFIER: [] # known words after it: "armados"
NOT_MODIFIER: []       # words, besides stop words, that never stand between a number and its noun
BOUND_BEFORE: []       # "at least" {bound: at_least}, "a total of" {overall: true}
BOUND_AFTER: []        # "or more" {bound: at_least}
VAGUE_QUANTITY: []     # "dozens of", "several"
RANGE_JOINT: []        # "to" in "10 to 15"
OTHER_WORD: []         # "other", "more", beside a number
PART_WORD: []          # "of them", "of the", after a number
AFTER_BARE_NUMBER: []  # words that show that no noun follows a number: "killed 11 in ..."
LIST_JOINT: []         # "and", "as well as"
INCLUDING: []          # "including", "among them"
LOCATIVE: []           # "in", "near", before a place

# What became of people. Each entry has a `slot`, and may have an `event`.
HARM_VERB: []          # the victims follow: "killed", "claimed the lives of", "death of"
HARMED: []             # the victims precede: "died", "dead", "lost their lives"
HARM_LINK: []          # may stand between victims and HARMED: "were", "reportedly", "seriously"
CASUALTY_NOUN: []      # is counted itself: "three deaths", "sept morts"
TOLL_NOUN: []          # "death toll"
TOLL_LINK: []          # before its figure: "rose to", "stands at"
TOLL_FROM: []          # before the figure that it replaces: "from"
CLAUSE_WORD: []        # a word that no gap inside a clause crosses: "when", "that", "said"

# Who did it, and to what
ATTACK_VERB: []        # the perpetrator precedes: "ambushed", "opened fire"
CLASH_VERB: []         # either side precedes: "clashed", "exchanged fire"
ATTACK_DONE: []        # AGENT_MARKER and the perpetrator follow: "ambushed", "attack"
AGENT_MARKER: []       # "by"
BLAME_BEFORE: []       # the perpetrator follows: "blamed on" {status: suspected}
BLAME_AFTER: []        # the perpetrator precedes: "claimed responsibility" {status: claimed}
DAMAGE_VERB: []        # the thing follows: "destroyed", "attack on"
DAMAGED: []            # the thing precedes: "collapsed", "in ruins"

# Event types
EVENT_WORD: []         # "earthquake" {event: earthquake}; "crash" {event: road_accident, weak: true}
NOT_EVENT: []          # a false friend around an event word: "fire station", "flood of"
WEAPON: []             # "rifle" {event: shooting}
MAGNITUDE_WORD: []     # "magnitude", beside its number

# Status and source
CUE_WORD: []           # "denied" {status: denied}; "but" {clause_edge: true}
SAY_VERB: []           # "said"
ACCORDING_TO: []       # "according to"
SOURCE_NOUN: []        # a source that is no person: "ministry", "report"
SINCE_WORD: []         # before the date on which an event began
UNTIL_WORD: []         # before the date on which it ended
