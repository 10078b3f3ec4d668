PHRASE_LINK:
  - of | in | at | on | from | for | with | near | aboard | inside | outside | to | by | under | during | across
  - along | around | among | between | within | without | against | into | onboard | on board | amid | over

APPOSITIVE_WORD:
  - a | an | the | who | whose | which | all | both | most | many | some | one | also | each | aged | ages | age
  - another | presumably | reportedly | apparently | former | head | later | identified | alias | near
  - of | from | in | with | known | mostly | mainly | including | among | his | her | their | director | leader

LOCATIVE:
  - in | near | at | outside | across | throughout | off | on the outskirts of | (north | south | east | west) of

OF_WORD: [of, from]
NOR_WORD: [or, nor]
BUT_WORD: [but]
ALSO_WORD: [also]
RELATIVE_PRONOUN: [who, that, which]

RECORD_WORD: [worst | deadliest | biggest | largest | strongest | bloodiest | most | first]
SINCE_WORD: [since]
BEGAN_WORD: [(began | started | erupted | broke out) (on | in), beginning (on | in)]
UNTIL_WORD: [until, till, (ended | stopped) (on | in)]

SAY_VERB:
  - said | say(s) | told | tell(s) | reported | reports | announced | confirmed | stated | added | noted
  - claimed | claims | estimated | warned | wrote | believe(s) | disclosed | revealed | acknowledged

ACCORDING_TO: [according to, citing]

SOURCE_NOUN:
  - (source | report | statement | document | record | figure | newspaper | hospital | department | office)(s)
  - (ministr | agenc | charit | compan | embass)(y | ies) | government | media | radio | television | coast guard

MAGNITUDE_WORD:
  - magnitude | magnitude of | on the Richter scale

# Between a preposition and a place's name: "in the northern town of"
PLACE_LEAD_WORD:
  - (north | south | east | west)(ern) | (north | south)(east | west)(ern) | central | downtown | rural | suburban
  - town | city | village | capital | province | state | region | district | island | port | coast | area | suburb
  - neighbo(u)rhood | county | department | municipality | border | coastal | remote | small | resort | township

# Forms told by their endings
PAST_FORM: [{"*ed": {case: lower}}]
ING_FORM: [{"*ing": {case: lower}}]
PLURAL_FORM: [{"*(a | b | c | d | e | f | g | h | k | l | m | n | o | p | r | t | w | y)s": {case: lower}}]

INDEFINITE_ARTICLE: [a, an, another]
NAMED_AS: [(later) identified (only) as, named, called, known as]
GRIEVANCE_LINK: [(over | against | after | following) (the | a | an), (sparked | prompted | triggered | set off) by]
ALONG_WITH: [along with, together with]

# What is done after an event, so that a date beside one is not the event's.
REACTION_VERB:
  - appeared | identified | named | emerged | vowed | condemned | urged | called | visited | mourned | promised | pledged
  - denied | blamed | ordered | met | spoke | tweeted | praised | defended
