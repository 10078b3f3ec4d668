NEVER_CUT:
  # Negations
  - not | n't | no | never | none | nobody | nothing | nowhere | neither | nor | cannot | without | hardly | barely | scarcely
  - den(y|ies|ied|ying) | refus(e|es|ed|ing) | fail(|s|ed|ing) to | unable | unless | except | false(ly) | wrongly | ruled out
  # Hedges
  - alleg(e|es|ed|edly|ing|ation|ations) | reportedly | apparent(ly) | suspected | purported(ly) | supposed(ly) | so-called
  - claim(|s|ed|ing) | believ(e|es|ed) | thought | fear(|s|ed) | presumed | accused | unconfirmed | unverified | rumo(u)red
  - possibl(e|y) | probabl(e|y) | perhaps | maybe | likely | unlikely | seem(|s|ed) | appear(|s|ed) to | suggest(|s|ed|ing) | if
  - may | might | could | estimate(|s|d) | preliminary | approximately | roughly | nearly | almost | at least | up to

NEEDS_SOURCE:
  # Blame
  - accus(e|es|ed|ing|ation|ations) | alleg(e|es|ed|edly|ing|ation|ations) | blam(e|es|ed|ing) | suspect(|s|ed)
  - responsib(le|ility) | guilty | illegal(ly) | lied | lying | stole(n) | cheated | corrupt | violat(e|ed|ing|ion|ions) | negligen(t|ce)
  - murdered | raped | tortured | abused | plott(ed|ing) | conspired | terrorist(s) | deliberately | behind the | cover(ed) up
  - (link(|s|ed) | ties | tied | connected) (to | with) | involve(d|ment) | fault | failed to | ignored | misle(d|ading) | knew | concealed
  - dumped | smuggl(ed|ing) | bribe(|s|d) | drunk | speeding | reckless(ly) | careless(ly) | error | weapons | fake | forged | hid
  # Opinions and promises
  - should | must | ought | would | need(s) to | wrong | unfair | unacceptable | safe
  # Words that may point to the speaker
  - he | she | his | her | him | they | their | its | we | our | I | my | and that | but that

NEEDLESS_WORD:
  - with: {case: lower}
    words: [also | currently | already | really | actually | basically | simply | indeed | recently | eventually | finally | very]
  - with: {case: lower}
    words: [quickly | swiftly | rapidly | promptly | successfully | overwhelmingly | extremely | formally | publicly | literally]
EMPHATIC_WORD: [massive | huge | devastating | powerful | spectacular | dramatic | tragic | horrific | sprawling | prestigious]

SAYING:
  - said | says | say | reported | reports | announced | confirmed | stated | showed | shows | found | told (reporters | journalists)

# Sources that report facts, and have no side in them.
NEUTRAL_SOURCE:
  - official(s) | authorities | police | sources | witnesses | rescuers | firefighters | coastguard | coast guard | doctors | hospital(s)
  - spokes(man|woman|person) | ministry | department | agency | office | cent(re|er) | service | survey | institute
  - report(s) | stud(y|ies) | statistics | figures | data | statement | investigators
  - researcher(s) | scientist(s) | expert(s) | meteorologist(s) | forecaster(s) | seismologist(s) | biologist(s) | professor
  - administration | bureau | observatory | commission | organi(s|z)ation | research | analysts | (conservation | environmental | aid | relief | health) group(s) | analysis | poll
  - media | newspaper(s) | radio | television | TV | press | news | daily

DAY_NAME: [Monday | Tuesday | Wednesday | Thursday | Friday | Saturday | Sunday]

AUXILIARY_VERB: [is | are | was | were | has | have | had | will | would | can | could | may | must | did | does]

PAST_VERB:
  - took | made | came | went | left | began | became | won | lost | led | held | found | gave | met | fell | rose | sank | struck | hit
  - broke | shot | sent | brought | caught | drove | fled | flew | ran | sold | swept | threw | tore | blew | spent | said | told
  - "*ed": {case: lower}

# Verbs that show where a sentence goes on after an aside.
RESUMING_VERB:
  - is | are | was | were | has | have | had | will | would | can | could | may | must | did | does | said | says | told
  - took | made | came | went | left | began | became | won | lost | led | held | found | gave | met | fell | rose | sank | struck | hit
  - broke | shot | sent | brought | caught | drove | fled | flew | ran | sold | swept | threw | tore | blew | spent
  - heard | confirms | reports | shows | remains | causes | affects | makes | includes | covers | provides | faces | lies | lives | holds
  - "*ed": {case: lower}

# After a comma, these start a phrase that only describes.
PARTICIPLE:
  - (packed | armed | loaded | filled) with | (accompanied | backed | caused | followed | led | owned | run | surrounded | used) by
  - (born | built | founded | located | situated | published) (in | on | near) | called | dubbed | nicknamed | packing | carrying
ONGOING_VERB: [{"*ing": {case: lower}}]
NOT_A_VERB:
  - according | during | (some | any | no | every)thing | morning | evening | spring | building | housing | clothing | shipping
  - assuming | providing | depending | pending | barring | excluding | excepting

CLAUSE_OPENER: [that | who | whom | whose | which | what | where | whether | how | why | if | although | though | but | than | until | since]
CIRCUMSTANCE_OPENER:
  - after | when | while | because | amid | despite | following | in (an | a) (effort | attempt | bid) to | in order to
  - to (help | protect | protest | prevent | avoid | ensure | assess | discuss | mark | allow) | in (response | retaliation)
# What follows these is needed.
INCOMPLETE_VERB:
  - named | came | happened | occurred | began | became | ordered | asked | urged | forced | allowed | expected | scheduled | required
  - wanted | needed | agreed | decided | planned | promised | vowed | tried | failed | used | designed | meant | called | accused | described

# A sentence that starts so has not yet come to its subject.
ADVERBIAL_OPENER:
  - in | on | at | with | for | by | from | under | during | despite | according | like | unlike | among | since | until | to
  - but | and | however | meanwhile | yesterday | today | now | last | earlier | later | once | even | although | though | still

# Before "after", these measure the time between two things.
TIME_GAP: [shortly | soon | immediately | long | minute(s) | hour(s) | day(s) | week(s) | month(s) | year(s) | moments | seconds]
