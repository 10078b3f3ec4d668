# The classes for who did it, and to what. They are read only in the lead and in sentences with a
# TRIGGER or a FACT: list a verb under EVENT_WORD too, with `weak: true`, to have its sentence read.

ATTACK_VERB: []        # the perpetrator precedes: "ambushed" {event: attack}; `weak` if only an armed subject attacks
INTRUDING_VERB: []     # makes attackers the perpetrators: "broke into", "fled"
ATTACK_DONE: []        # AGENT_MARKER and the perpetrator follow: "ambushed", "attack"
AGENT_MARKER: []       # "by"
BLAME_BEFORE: []       # the perpetrator follows: "blamed on" {status: suspected}
BLAME_AFTER: []        # the perpetrator precedes: "claimed responsibility" {status: claimed}
ACCUSED_OF: []         # between a suspect and an ATTACK_DONE: "accused of"
ACCUSE_VERB: []        # before a suspect: "accused"

DAMAGE_VERB: []        # the thing follows: "destroyed", "attack on"
DAMAGED: []            # the thing precedes: "collapsed", "in ruins"
BLAST_VERB: []         # TARGET_LINK and the thing follow: "exploded"
TARGET_LINK: []        # between a blast or a weapon and its target: "outside", "hit"

CLASH_VERB: []         # either side precedes: "clashed", "exchanged fire"
CLASH_WITH: []         # either side follows: "clashes with", "fighting between"
ATTACK_ON: []          # a clash if soldiers follow: "attack on", "ambushed"
TAKING_VERB: []        # a place follows: "recaptured"
WRECKING_VERB: []      # looting by an armed side, violence by a crowd: "demolished"
