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
  # Opinions and promises
  - should | must | ought | would | will | need(s) to | wrong | unfair | unacceptable | safe
  # Words that may point to the speaker
  - he | she | his | her | him | they | their | its | we | our | I | my | and that | but that

NEEDLESS_WORD:
  - with: {case: lower}
    words: [also | currently | already | really | actually | basically | simply | indeed | recently | eventually | finally]

SAYING:
  - said | says | say | reported | reports | announced | confirmed | stated | showed | shows | found | told (reporters | journalists)

# Sources that report facts, and have no side in them.
NEUTRAL_SOURCE:
  - official(s) | authorities | police | sources | witnesses | rescuers | firefighters | coastguard | coast guard | doctors | hospital(s)
  - spokes(man|woman|person) | ministry | department | agency | office | bureau | cent(re|er) | service | survey | institute
  - report(s) | stud(y|ies) | statistics | figures | data | statement | researchers | scientists | experts | investigators
  - media | newspaper(s) | radio | television | TV | press | news | daily

DAY_NAME: [Monday | Tuesday | Wednesday | Thursday | Friday | Saturday | Sunday]

# Verbs that show where a sentence goes on after an aside.
RESUMING_VERB:
  - is | are | was | were | has | have | had | will | would | can | could | may | must | did | does | said | says | told
  - took | made | came | went | left | began | became | won | lost | led | held | found | gave | met | fell | rose | sank | struck | hit
  - "*ed": {case: lower}
