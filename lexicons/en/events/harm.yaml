HARM_VERB:
  - with: {slot: dead}
    words:
      - kill<ed_verb> | slay( | s | ing) | slew: {event: attack, guess: true}
      - slain: {event: attack, guess: true, participle: true}
      - (murder | slaughter)<ed_verb> | massacr<e_verb>: {event: attack}
      - (killing | slaying | slaughter | homicide)(s) of: {event: attack, guess: true, nominal: true}
      - (murder | massacre)(s) of: {event: attack, nominal: true}
      - (neutraliz | neutralis | eliminat)ed: {event: attack, guess: true, participle: true, weak: true}
      - assassinat<e_verb>: {event: assassination}
      - assassination(s) of: {event: assassination, nominal: true}
      - execut<e_verb> | behead<ed_verb> | decapitat<e_verb> | (execution | beheading)(s) of: {event: execution}
      - lynch( | es | ing) | lynching of: {event: mob_violence}
      - lynched: {event: mob_violence, participle: true}
      - strangl<e_verb>: {event: assault}
      - (shot | shoot( | s | ing)) (dead | to death) | fatally shoot( | s | ing) | gun( | s | ning) down: {event: shooting}
      - shot (dead | to death | and killed) | fatally shot | gunned down | riddled with bullets: {event: shooting, participle: true}
      - (fatal shooting | shooting death)(s) of: {event: shooting, nominal: true}
      - (stabbed | hacked | knifed) to death | fatally stabbed: {event: stabbing, participle: true}
      - fatally stab( | s | bing) | stab( | s | bing) to death: {event: stabbing}
      - (fatal stabbing | stabbing death)(s) of: {event: stabbing, nominal: true}
      - (beaten | tortured | stoned | bludgeoned | clubbed) to death: {event: assault, participle: true}
      - (burned | burnt | crushed | trampled | frozen | put) to death | (burned | burnt) alive: {participle: true}
      - (fatally | mortally) (wounded | injured | struck) | electrocuted: {participle: true}
      - (death | drowning | loss of the life | loss of the lives)(s) of: {nominal: true}
      - (claim( | s | ed | ing) | took | take( | s | n) | taking | cost( | s | ing) | ended) the (life | lives) of
      - (body | bodies | corpse | corpses | remains | funeral | burial) of: {nominal: true}
      - mow( | s | ed | ing) down | drowning | drowns | burying alive | crushing to death
  - with: {slot: injured}
    words:
      - injur<e_verb> | maim<ed_verb> | injuring of | injur(y | ies) (to | of)
      - wound<ed_verb> | wounding of: {event: attack, guess: true}
      - (badly | severely | seriously) (burned | burnt) | scalded: {participle: true}
      - hurt: {participle: true, passive_only: true}
      - hospitalised | hospitalized | shot and (wounded | injured): {participle: true}
      - shot: {event: shooting, provisional: true, participle: true}
      - shoot(s): {event: shooting, provisional: true}
      - shooting of: {event: shooting, provisional: true, weak: true}
      - machinegunned | machine-gunned: {event: shooting, provisional: true, participle: true}
      - stabbed | knifed | slashed: {event: stabbing, provisional: true, participle: true}
      - stab( | s | bing) | stabbing of: {event: stabbing, provisional: true}
      - assaulted | beaten up | tortured: {event: assault, provisional: true, participle: true}
      - beaten: {event: assault, provisional: true, participle: true, weak: true}
      - raped | gang-raped | sexually assaulted: {event: sexual_violence, provisional: true, participle: true}
  - with: {slot: kidnapped, event: kidnapping}
    words:
      - abduct<ed_verb> | kidnap( | s | ping)
      - (kidnapping | abduction)(s) of: {nominal: true}
      - (took | taking | holding) as hostage(s)
      - kidnapped | kidnaped | (taken | held) (as) (hostage(s) | captive): {participle: true}
      - snatched | captured | seized: {participle: true, weak: true}
      - capture of: {nominal: true, weak: true}
  - with: {slot: arrested, event: arrest}
    words:
      - (arrest | detain | apprehend)<ed_verb> | (arrest | detention)(s) of
      - taken into (police) custody | rounded up | nabbed: {participle: true}
  - disappearance of: {slot: missing}
  - with: {slot: released}
    words:
      - releas<e_verb> | free(s | ing) | (release | liberation) of
      - freed | set free | liberated: {participle: true}
  - with: {slot: rescued}
    words:
      - rescu<e_verb> | rescue of
      - pulled (out) alive | found alive | brought to the surface alive | winched to safety | plucked to safety | airlifted to safety: {participle: true}
  - displac<e_verb> | evacuat<e_verb> | uproot<ed_verb> | (evacuation | displacement) of: {slot: displaced, weak: true}
  - (affect | infect | sicken | strand)<ed_verb>: {slot: affected}

HARMED:
  - with: {slot: dead}
    words:
      - die( | s | d) | dead | perish( | es | ed) | drown( | s | ed) | passed away | lifeless | deceased
      - los(e | es | t | ing) (their lives | his life | her life)
      - succumb( | s | ed) | (burned | burnt | froze | bled | starved | fell | plunged) to (death | their deaths | his death)
      - committed suicide | took (his | her) own life | did not survive
      - (suffered | sustained) (a) fatal (injury | injuries | wound | wounds | gunshot wound(s))
  - with: {slot: injured}
    words:
      - (suffer | sustain)( | s | ed | ing) (from) (minor | serious | severe | critical | slight | light | multiple) (injuries | wounds | burns)
      - (suffer | sustain)( | s | ed | ing) (from) (an injury | injuries | wounds | burns)
      - (suffered | sustained | received) (a) (minor | serious | gunshot | bullet | shrapnel | stab | head) (wound | injury | wounds | injuries)
      - (suffer | sustain)( | s | ed) (non-)life-threatening (injuries | wounds) | received injuries
      - (suffer | sustain)( | s | ed | ing) (from) (a | a single | multiple) gunshot wound(s): {event: shooting, provisional: true}
      - with (a | multiple) gunshot wound(s) | with gunshot wounds: {event: shooting, provisional: true}
      - (fatally | mortally) struck by (a) (stray) (bullet(s) | gunfire): {slot: dead, event: shooting}
      - (struck | hit | grazed) by (a) (stray) (bullet(s) | round | gunfire): {event: shooting, provisional: true}
      - (taken | rushed | transported | airlifted) to (a | the | a local | an area | a nearby) hospital(s): {provisional: true, weak: true}
      - (taken | rushed | transported | airlifted | flown | admitted) to hospital(s) | fighting for (life | his life | her life | their lives) | (is | are | remain | remains | remained | still) in (the) hospital: {provisional: true, weak: true}
      - (needing | needed | requiring | required | received) (hospital | medical) treatment
      - in (a) (critical | serious | stable) condition: {provisional: true}
      - treated for (minor) (injuries | burns | wounds | smoke inhalation)
  - held by (the) (rebels | militants | guerrillas | insurgents | pirates | kidnappers | gunmen | Taliban | ISIS): {slot: kidnapped, event: kidnapping}
  - under arrest: {slot: arrested, event: arrest}
  - missing | unaccounted for | lost at sea: {slot: missing}
  - disappeared | vanished: {slot: missing, weak: true}
  - homeless | without (shelter | homes) | lost their homes: {slot: homeless}
  - fle(e | es | d) (from) their (homes | villages) | (left | abandoned) their homes: {slot: displaced}
  - forced (from | out of) their homes | forced to (flee | evacuate | leave their homes): {slot: displaced}
  - (fell | fallen | taken | became | are | were) (ill | sick) | tested positive | without (power | electricity): {slot: affected}

FLEE_PHRASE:
  - to (flee | evacuate) | to (leave | abandon) their homes | (from | out of) their homes

HARM_ADJECTIVE:
  - injured | wounded: {slot: injured}
  - dead | killed | slain | murdered | executed | beheaded: {slot: dead}
  - missing: {slot: missing}
  - kidnapped | abducted: {slot: kidnapped, event: kidnapping}
  - displaced: {slot: displaced}

CASUALTY_NOUN:
  - deaths | fatalities | (dead | lifeless | dismembered | decapitated | beheaded | charred) bodies: {slot: dead}
  - bodies | corpses | drownings | mortal victims | fatal victims: {slot: dead}
  - murders | homicides | slayings | executions: {slot: dead, event: attack, guess: true}
  - casualties: {slot: dead, or_slot: injured}
  - injuries: {slot: injured}
  - arrests | detentions: {slot: arrested, event: arrest}
  - (confirmed) cases | infections: {slot: affected, only_in: health}

COUNTED_CASUALTY:
  - (before | then) (taking | took) (his | her) own life: {slot: dead, count: 1, additional: true, generic: true}
  - with: {count: 1, generic: true}
    words:
      - (a single | one | 1 | caused a | causing a) ( | direct | indirect | confirmed | reported | known) (death | fatality): {slot: dead}
      - (a single | one | 1) ( | confirmed | reported | minor | serious) injury: {slot: injured}
  - (kill( | s | ed | ing) | fatally shot | shot and killed) (only) (himself | herself): {slot: dead, count: 1, additional: true, generic: true}
  - with: {slot: dead, event: attack, guess: true}
    words:
      - double (murder | homicide | killing | execution): {count: 2}
      - triple (murder | homicide | killing | execution): {count: 3}
      - quadruple (murder | homicide | killing | execution): {count: 4}

TOLL_NOUN:
  - with: {slot: dead}
    words:
      - death (toll | count) | toll | body count | (number | total) of (the) (dead | deaths | fatalities | victims)
      - number of (people | those | persons) (killed | dead | who died | confirmed dead) | number killed
      - confirmed deaths
  - injury toll | number of (the | people | those) (injured | wounded) | number (of) (injured | wounded | injuries): {slot: injured}
  - number of (the | people | those) missing | number (of) missing: {slot: missing}
  - number of (the | people | those) displaced | number of displaced (people): {slot: displaced}
  - number of (confirmed) (cases | infections): {slot: affected, only_in: health}

TOLL_LINK:
  - climb( | s | ed) | rise(s) | rose | risen | jump(s | ed) | soar(s | ed) | grew | grows | stood | stands | remain(s | ed)
  - to | at | of | is | was | now | hit(s) | reach( | es | ed) | totals | total(l)ed
  - top( | s | ped) | pass( | es | ed) | surpass( | es | ed) | exceed( | s | ed): {bound: at_least}
  - near( | s | ed) | approach( | es | ed): {bound: about}

TOLL_FROM:
  - (up | down) from | from | from an earlier

BE_WORD:
  - is | are | was | were | be | been | being | got | get(s)

HARM_LINK:
  - is | are | was | were | be | been | being | got | get(s): {passive: true}
  - has | have | had | having | did | do | does | will | would | could | may | might | can | must | should | not | n't
  - (reported | confirmed | found | pronounced | declared | presumed | believed | feared | known | said | thought) (to)
  - (left | listed as | reported as | remain( | s | ed) | went | gone | go(es) | made | rendered | lay | lie(s) | discovered)
  - '"'
  - (expected | estimated | likely) to
  - with: {adverb: true}
    words:
      - also | all | both | still | now | already | later | then | since | so far | never | just | once | each
      - (reported | alleged | apparent | brutal | serious | critical | severe | slight | light | grave | bad)ly
      - (accidental | subsequent | eventual | instant | immediate | violent | savage | summari | official)ly
      - (direct | indirect | forcib | arbitrari | brief | temporari | tragic | tragical | recent | initial)ly
      - (coldblooded | cold-blooded | presumab | merciless | most | main)ly | again | even | thus far
      - (physical | repeated | deliberate | indiscriminate | partial | complete | total | heavi | final | safe)ly

CLAUSE_WORD:
  - when | while | after | before | because | although | though | but | if | unless | whether | whereas | until
  - that | which | who | whom | whose | where | why | how | what | and | or | as | so

HARM_NOUN:
  - death(s) | killing(s) | slaying(s): {slot: dead}
  - murder(s) | massacre: {slot: dead, event: attack}
  - assassination(s): {slot: dead, event: assassination}
  - kidnapping | abduction: {slot: kidnapped, event: kidnapping}

DETAIN_VERB: [detained | arrested | captured | seized | taken away | took away]

NOT_HARM:
  - dead (end | ends | heat | set | wrong | last | serious | on arrival in | letter | weight | zone | zones | ball)
  - (governing | ruling | sports | sporting | public | regulatory | legislative | professional | official | government) bodies
  - (international | industry | trade | elected | independent | such | their | our | your | celestial | Olympic) bodies
  - bodies (met | meet | agree(d) | disagree(d) | said | say | signed | announced | merged | voted | (will | to) (meet | merge | work | vote))
  - bodies (such as | like) | bod(y | ies) of (work | water | evidence | law | research | knowledge)
  - shot to (the top | fame | prominence | stardom | number) | shot (wide | over | past | home | high | straight)
  - missing (out | from the (squad | team | list) | the (point | game | match | rest)) | die (for | hard) | die-hard
  - released (a | an | the | its | his | her | their) (statement | report | video | letter | album | film | photo)(s)
  - death (penalty | row | sentence | threat | squad)(s) | (take | takes | took | taking | taken) (a | its | their) (heavy) toll
  - toll (road | booth | bridge | plaza | charge)(s) | toll-free | (economic | financial | emotional | psychological) toll
  - (killed | dead | died | drowned | killing | deaths) or (wounded | injured | missing | disappeared | maimed | wounding | injuring | captured)
  - missing (person | persons | people) (case | report | unit | poster)(s)

# A HARM_NOUN is common. These rarer phrases say when one is worth a closer look.
OWNED_HARM: ["('s | ') (death | killing | slaying | murder | assassination | kidnapping | abduction)(s)"]
DISTANT_HARM:
  - (killing | slaying | murder | massacre | assassination | kidnapping | abduction)(s) (on | in | last | yesterday | today | ")
  - death(s) (on | last | yesterday)
