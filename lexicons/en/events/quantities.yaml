GROUP_DETERMINER:
  - a | an | his | her | their | its | our | my | your
  - the | this | these | those | all | all the: {known: true}
  - another: {additional: true}
  - (a) further | (an) additional | the other: {additional: true}

NO_DETERMINER:
  - no | zero | without | without any | (not | n't) (cause | report | result in | suffer) any

BOUND_BEFORE:
  - at least | more than | over | no (fewer | less) than | not less than | upward(s) of | in excess of: {bound: at_least}
  - well over | a minimum of | beyond | past: {bound: at_least}
  - up to | as many as | at most | no more than | fewer than | less than: {bound: at_most}
  - about | around | some | nearly | almost | roughly | approximately | close to | an estimated: {bound: about}
  - a total of | in all | altogether: {overall: true}
  - only | just | exactly | between | a reported | a confirmed

BOUND_AFTER:
  - or more | plus: {bound: at_least}
  - or so | odd: {bound: about}

VAGUE_QUANTITY:
  - (several | many) (dozens | scores | hundreds | thousands | millions) (of)
  - dozens (of) | scores (of) | hundreds (of) | thousands (of) | millions (of)
  - (tens | hundreds) of (thousands | millions) (of)
  - (several | a few) (dozen | hundred | thousand | million)
  - several | many | a couple of | some | numerous | multiple | a few | countless | various
  - (a | an unknown | an unspecified | an undetermined | a large) number of

RANGE_JOINT: [to, or, "-"]

OTHER_WORD: [other, others, more, additional, further]

PART_WORD:
  - of (them | whom | which | these | those | the)

AFTER_BARE_NUMBER:
  - "."
  - ","
  - ;
  - ":"
  - )
  - \"
  - "'"
  - "|"
  - in | at | on | near | by | during | after | as | when | while | with | across | outside | inside | from
  - including | since | before | amid | over | so far | overnight | but | who | along | throughout | for
  - aboard | instantly | according | overall | there | here | nationwide | worldwide | to | that

LIST_JOINT:
  - and | as well as | along with | together with | plus | & | and also

INCLUDING:
  - including | among them | among (whom | which) | of (whom | which) | mostly | mainly | most of them
  - included | all of them | many of them

GROUP_MODIFIER:
  - suspected | alleged | presumed | purported | accused: {status: suspected}
  - armed | masked | hooded | unidentified | unknown: {side: attacker}
  - new | fresh: {increase: true}
  - uniformed | unnamed | unarmed | disguised | heavily
  - retired | contracted | affiliated | unaffiliated | seconded | employed | hired | married | disabled | aged
  - young | old | elderly | pregnant | innocent | former | foreign | international | local | national | senior
  - off-duty | teenage(d) | government | security | aid | drug | opposition | federal | urban | top | first
  - leftist | rightist | right-wing | left-wing | black | white | indigenous | homeless | suicide | united
  - residential | private | public | commercial | civilian | mobile | electric | electrical | nearby | rival | special | military
  - red | sales | arms | sports | customs | rights | operations | logistics | communications | humanitarian

NOT_MODIFIER:
  - left | leave | leaving | hit | struck | took | sent | met | saw | told | gave | made | held | found | kept | led
  - caught | swept | fell | ran | drove | threw | brought | became | began | came | went | lost | put | cut | got
  - percent | per | million | billion | year | month | week | day | hour | minute | time | mile | km
  - near | like | despite | amid | inside | outside | aboard | involving | carrying | targeting | following
  - including | according | versus | vs | fire | blast | crash | attack

NOT_BEFORE_COUNT: [at | aged | age | ages | age of | No. | number, "#"]
AGED: [(aged | ages) ( | between | from)]
