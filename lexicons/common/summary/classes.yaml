# Each language fills these.

# Aspects
CAUSE_CUE: []           # the cause follows: because of, caused by
MEANS_CUE: []           # how a hazard does its harm: spreads through, exposure to
DAMAGE_CUE: []          # destroyed, power cuts
COUNTERMEASURE_CUE: []  # rescue, evacuated, ban
AFFECTED_CUE: []        # those whom a hazard touches: patients, consumers
AILMENT_CUE: []         # cancer, virus, overdose
RESOURCE_CUE: []        # water, forests, species
IMPORTANCE_CUE: []      # vital, depend on
THREAT_CUE: []          # poaching, pollution
INVESTIGATOR_CUE: []    # prosecutors, police, grand jury
ACCUSATION_CUE: []      # the deed follows: accused of, on trial for
CHARGE_CUE: []          # murder, fraud
PLEA_CUE: []            # pleaded guilty, denies the charges
PENALTY_CUE: []         # sentenced, fined, acquitted

# Words that are common in the articles of one category and rare elsewhere
HEALTH_TOPIC: []
RESOURCE_TOPIC: []
TRIAL_TOPIC: []

# Readability
DATELINE_WORD: []       # has a small letter and may stand in a dateline: months in some languages
BYLINE_OPENER: []       # before a writer's name: By
CAPTION_OPENER: []      # before a colon or in brackets: Photo
NOTE_OPENER: []         # starts a line that speaks to readers or editors: Read more
DANGLING_OPENER: []     # as a sentence's first word, points to an earlier sentence: He, This
LINKING_OPENER: []      # the same, but the sentence is whole without it: However
BACK_REFERENCE_CUE: []  # anywhere in a sentence, keeps it from opening a summary: also, the latter
POINTING_WORD: []       # before a VAGUE_NOUN: the, this
VAGUE_NOUN: []          # means nothing to a reader who has not met it: report, company, area
NOUN_SPECIFIER: []      # after such a noun, starts words that say which is meant: of, by

# Compression
NEVER_CUT: []           # negations and hedges: not, allegedly, about
NEEDS_SOURCE: []        # with one of these, as with a charge or an accusation, a sentence keeps its attribution
NEEDLESS_WORD: []       # may go wherever it stands: very, currently

# Clauses
CLAUSE_MARK: [",", "،", "，", ";", "؛", ":", "--", "—", "_", "(", ")"]
