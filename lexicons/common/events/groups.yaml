# The classes for groups of people and things. Each language fills those that it has words for.
# grammars/common/events/features.yaml explains the features.

PERSON_NOUN: []        # "soldier". `plural` unless it is one person; `count: 2` for a dual; `generic`; `side`
PERSON_PRONOUN: []     # a whole group: "he" {count: 1, known: true}, "nobody" {count: 0}, "others" {additional: true}
LIKELY_PEOPLE: []      # endings of words for people, which count only after a number: "*ists"
NOT_PEOPLE: []         # the exceptions to those: "lists"
COLLECTIVE_NOUN: []    # "group", "family", before OF_WORD
THING_NOUN: []         # what can be attacked or damaged, animals too: "bus", "embassy", "cattle"

GROUP_DETERMINER: []   # "a"; "the" {known: true}; "another" {additional: true}
NO_DETERMINER: []      # "no", as in "no passengers"
GROUP_MODIFIER: []     # known words before the noun: "armed" {side: attacker}, "suspected" {status: suspected}
GROUP_POSTMODIFIER: [] # known words after it: "armados"
NOT_MODIFIER: []       # words, besides stop words, that never stand between a number and its noun

BOUND_BEFORE: []       # "at least" {bound: at_least}, "a total of" {overall: true}
BOUND_AFTER: []        # "or more" {bound: at_least}
VAGUE_QUANTITY: []     # "dozens of", "several"
RANGE_JOINT: []        # "to" in "10 to 15"
OTHER_WORD: []         # "other", "more", beside a number
PART_WORD: []          # "of them", "of the", after a number
AFTER_BARE_NUMBER: []  # words that show that no noun follows a number: "killed 11 in ..."
AGED: []               # before a list of ages: "aged"
NOT_BEFORE_COUNT: []   # words after which a bare number is an age or a label: "aged", "No."

# Small words
LIST_JOINT: []         # "and", "as well as"
NOR_WORD: []           # "or", "nor", in "no deaths or injuries"
BUT_WORD: []           # "but"
ALSO_WORD: []          # "also"
INCLUDING: []          # "including", "among them"
OF_WORD: []            # "of"
NAMED_AS: []           # "identified as", between a noun and a name
LOCATIVE: []           # "in", "near", before a place
PHRASE_LINK: []        # any preposition
RELATIVE_PRONOUN: []   # "who", "that"
APPOSITIVE_WORD: []    # other words that open an aside between commas: "a", "aged"
CLAUSE_WORD: []        # a word that no gap inside a clause crosses: "when", "that", "and"
PLACE_LEAD_WORD: []    # between a preposition and a place's name: "northern", "town"
