TIME_ARTICLE: [the]
TIME_OF: [of]
MONTH_LABEL: [(the) month of]
YEAR_LABEL: [year | fiscal (year) | financial year | FY]
TIME_PREPOSITION:
  - in | since | until | till | during | throughout | circa | as of: {firm_cue: true}
  - from | to | by | before | after | through | of | for | between | around | into | the
AFTER_YEAR: [when | the | he | she | it | they | we | there | and | but | as | with | after | by | was]
RANGE_WORD: [to | through | until | till]
LIST_WORD: [and | or, "&"]
ALTERNATIVE_WORD: [or]
BETWEEN: [between]
CLOCK_PREPOSITION: [at | until | till | around]
CLOCK_APPROXIMATION:
  - about | around | approximately | roughly: {time_mod: APPROX}
CLOCK_PART_LINK: [in the | at]
DAY_PART_LINK: [in the | at]
DAY_PART_LEAD: [in | during | by | until | at]

MEASURE:
  - percent | per cent | dollars | euros | pounds | yen | yuan | francs | rupees | cents | points
  - (metre | meter | kilometre | kilometer | mile | yard | acre | hectare | ton | tonne | litre | liter | gallon | barrel)(s)
  - feet | foot | ft | square | cubic | degrees | megawatts
COUNTED:
  - people | persons | men | women | children | adults | others | more | civilians | residents | families | households
  - soldiers | troops | police | officers | fighters | militants | rebels | prisoners | inmates | personnel | guards
  - workers | employees | staff | jobs | students | pupils | members | passengers | patients | refugees | migrants | voters
  - protesters | demonstrators | supporters | fans | visitors | volunteers | firefighters | victims | survivors
  - deaths | casualties | cases | injured | wounded | dead | killed | lives
  - homes | houses | buildings | schools | villages | cars | vehicles | tanks | aircraft | ships | guns | units | rooms | beds
  - shares | votes | seats | pages | words | times | copies | calls | items | pieces | species | rounds | flights
  - days | hours | minutes | years
NUMBER_LABEL:
  - flight | resolution | room | route | highway | no | number | bill | act no | section | article | page | box | suite | model
  - HR | H.R | SB | HB | AB | Rs | USD | Russell | Fortune | S&P | Form | Order | Title | Rule | Proposition | Formula
NOT_A_TIME:
  - Sunday (Times | Telegraph | Mirror | Express | Herald | Independent | Mail | People) | Mail on Sunday
  - USA Today | Russia Today | India Today | Today (show | programme | program) | Tonight Show | Business Week | 60 Minutes
  - Saturday Night Live | Fox News Sunday | Morning Joe | Good Friday (Agreement | accord(s) | peace)
  - Black (Monday | Friday | September) | Bloody Sunday | Super Tuesday | Cyber Monday | Arab Spring | Prague Spring
  - (20th | 21st | Twentieth) Century Fox | Christmas (tree(s) | card(s) | Island | lights) | Easter (Island | egg(s))
  - (Summer | Winter) (Olympic(s) | Games | Palace) | light(-)year(s) | (good) morning America | good (morning | afternoon | evening | night)
  - the future of | the past of | quarterly (loss | profit | results | earnings | report | dividend) | annual (rate | pace)
  - (Long | Women's | Million Man) March | March (for | to | on) (Life | Our Lives | Washington | the Sea) | VOA Today
  - first full year | at the end of the day, | (special | earliest | good old | glory | dark) days
  - a weekend of | to this day
  - as soon as | now that | every now and then | now and (then | again) | (electric | ocean | strong | alternating) current
  - (close | living | all | some) quarters | three(-)quarters | three quarters of | one(-)quarter | two(-)quarters of | (the | meeting) minutes of
  - (working | office | opening | business | rush) hours | Seventh-day
