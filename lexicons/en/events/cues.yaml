CUE_WORD:
  - but | when | while | after | although | though | because | whereas | who | which | where: {clause_edge: true}
  - ", (and | saying | adding | insisting)": {clause_edge: true}
  - that (had | has | was | lost): {clause_edge: true}

  - with: {status: negated}
    words:
      - not | n't | never: {reach: 2}
      - nor | neither: {reach: 6}
      - no | without | no longer: {reach: 1}
      - no (immediate) (report(s) | sign(s) | evidence | indication(s) | word | threat | danger | risk) (of | that | on)
      - (not | n't) (believe | think | appear | believed | thought)
  - not forget | not only | not just | no doubt | no fewer | no less | no more than | not far | not before | not until

  - with: {status: denied}
    words:
      - den(y | ies | ied | ying) (that | reports | claims | rumours | rumors | allegations)
      - (dismissed | rejected | refuted | disputed | contradicted) (the | a) (report | claim | rumour | rumor)(s)
      - (dismissed | rejected | refuted | disputed | contradicted) (reports | claims | rumours | rumors)
      - den(y | ies | ied | ying) (having): {reach: 0}
      - (false | fake | erroneous | unfounded) (report | claim | rumour | rumor | story)(s) | hoax
      - (falsely | wrongly | erroneously | mistakenly | incorrectly) (said | reported | claimed | stated)
      - (was | were | proved | proven | turned out to be) (false | untrue | unfounded | a hoax): {scope: backward}
  - den(y | ies | ied | ying) (any) (responsibility | involvement)

  - with: {status: forecast}
    words:
      - feared | expected to | likely to | set to | due to be | going to | scheduled to | poised to: {reach: 3}
      - will | 'll | shall: {reach: 4}
      - (fear | predict | forecast | expect)( | s | ed | ing) that | fears | predict( | s | ed) | projected
      - (warn | warns | warned | warning | warnings | risk | risks | threat | fear | fears | danger | chance) of: {reach: 3}
      - (brac | prepar)(e | es | ed | ing) for | call( | s | ed | ing) for | planned | upcoming: {reach: 3}
  - due to | set to fire

  - with: {status: hypothetical}
    words:
      - could | would | might | may | should | can | must | cannot | 'd: {reach: 4}
      - if | whether | suggest( | s | ed | ing) | musings about: {reach: 7}
      - unless | in case (of) | in the event of | imagine | suppose
      - (tr(y | ies | ied | ying) | attempt( | s | ed | ing) | plot( | s | ted | ting) | plan( | s | ned | ning)) to: {reach: 4}
      - (threat( | s | en | ens | ened | ening) | want( | s | ed | ing) | intend( | s | ed | ing) | intent | vow( | s | ed)) to: {reach: 4}
      - (conspir(acy | ed | ing) | sought | seek( | s | ing) | enough | able | designed | ready | order( | s | ed)) to: {reach: 4}
      - to (kill | murder | injure | wound | shoot | stab | kidnap | abduct | execute | assassinate | behead | massacre | slaughter | die): {reach: 0}
      - to (arrest | detain | release | free | rescue | attack | bomb | destroy | be): {reach: 1}
      - (prevent | avert | avoid | deter)( | s | ed | ing) | potential | future | mock | simulated | capable of: {reach: 3}
      - (nearly | almost) (killed | died | drowned): {reach: 0}
      - (in | for) the (film | movie | novel | episode | game | drill | scenario) | the (film | movie | novel | show)'s (hero | heroine | villain | plot): {scope: sentence}
  - (went | going | goes) on to (kill | murder | shoot) | (believed | thought | known | said | reported | found | confirmed) to be

  - (call( | s | ed | ing) | plead( | s | ed | ing) | appeal( | s | ed | ing) | press( | es | ed | ing)) for the: {status: hypothetical, reach: 1}
  - warrant(s) for (the | his | her | their): {status: hypothetical, reach: 1}
  - (secure | securing | demand( | s | ed | ing) | urge( | s | d) | seek( | s | ing) | negotiate | order( | s | ed)) (the): {status: hypothetical, reach: 1}
  - (think( | s | ing) | thought | assum(e | es | ed | ing)) (that) (he | she | they): {status: hypothetical, reach: 3}

  - with: {status: superseded}
    words:
      - (earlier | initial | early | previous | first) (report | estimate | figure | toll | count | account)(s)
      - (initially | previously | originally | earlier | at first) (said | reported | put | given | gave | estimated | tweeted | announced | believed)
      - had (initially | previously | originally | earlier) (said | reported | put | given | estimated)

  - with: {status: cumulative, scope: clause}
    words:
      - (each | every | per) (year | day | month | week | hour) | annually | on average | an average of
      - so far this (year | month | decade) | (over | in) the (past | last) (decade | century) | in recent (years | decades)
      - (under | during) (his | her | their | military) (rule | regime | dictatorship | reign)
      - (two | three | four | five) or more (people | victims | fatalities | deaths)
      - since the (war | conflict | insurgency | uprising | invasion | start | beginning)
      - since (the) (offensive | fighting | hostilities | intifada | rebellion | civil war) (began | started | erupted | broke out)
      - (in | during | over) (the) (years | decades) of (war | civil war | conflict | fighting | violence)
      - (in | during) (the | a | its) (civil | world) war | (civil | world) war (has | had | that | which) | World War | the Holocaust | per capita

  - with: {status: earlier}
    words:
      - (comes | came | come | coming) (just) (after | on the heels of | in the wake of) | follow( | s | ed) a: {scope: onward}
      - anniversary of | reminiscent of | echoes of | memories of | similar to | compared (to | with): {scope: onward}
      - (previous | earlier | prior | past): {reach: 2}
      - (file | archive) (photo | photograph | picture | image): {scope: sentence}
      - denounc(e | ed | ing) | (to demand | demanding | demanded) (justice | the release): {scope: onward}
      - in (support of | solidarity with | memory of | retaliation for | revenge for) | to commemorate: {scope: onward}
      - last (year | month | summer | winter | spring | autumn | fall) | (years | months | decades) (ago | earlier) | (days | weeks) earlier: {scope: clause}
      - a (year | month | decade) (ago | earlier) | earlier this (year | month) | previously: {scope: clause}

  - with: {status: separate}
    words:
      - in (a separate | an unrelated | another | a second | a different | a similar) (incident | attack | shooting | accident | case | development): {scope: sentence}
      - separately | unrelated | a separate: {scope: clause}

  - with: {status: teaser, scope: onward}
    words:
      - "(read (more | also | next) | see also | related (story | stories | coverage | content | video) | also read)(:)"
      - "(related | watch | more | previous | previously | also | recommended | video | photo | photos | caption):"

  - claim( | s | ed | ing) (that | to have | it | they | its | he) | unconfirmed | unverified | (some | other) (reports | accounts | estimates): {status: claimed}
  - allegedly | alleged | accus(e | es | ed | ing) | suspected | suspicion of | believed to: {status: suspected, scope: onward}
  - (it is | police) (suspected | believed | suspect | believe) (that): {status: suspected, scope: onward}

  - "(overall | in all | altogether | collectively | all told), | in total": {status: summed, scope: clause}

IMAGINED_SCENE:
  - (film | movie | novel | thriller | sequel | episode) (tells the story | is set in | opens with | opens in | begins with | imagines)
  - (In the | In the new) (film | movie | novel | thriller | sequel),
  - (film | movie | novel | thriller)'s (plot | storyline)
  - (drill | exercise | scenario | simulation | war game) (simulate | imagine | envisage | envision)(s | d)
  - (in | under) (the | this | one) (drill's | exercise's | fictional | fictitious | hypothetical | worst-case) scenario
  - (in | under) (the | this) scenario,
