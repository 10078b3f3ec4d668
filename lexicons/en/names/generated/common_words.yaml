# Generated from word counts in news by tools/count_common_words.py --size 14000. Make changes in another file.
COMMON_WORD:
  - >-
    abandon | abandoned | abandoning | abandonment | abandons | abating | abdication | abdomen | abducted |
    abduction | abductions | abetting | abhorrent | abide | abiding | abilities | ability | ablaze | able | abnormal
    | aboard | abolish | abolished | abolishing | abolition | abortion | about | above | abroad | abrupt | abruptly
    | absence | absent | absolute | absolutely | absolve | absorb | absorbed | absorbing | abstain | abstained |
    abstract | absurd | absurdity | abundance | abundant | abundantly | abuse | abused | abusers | abuses | abusing
    | abusive | abysmal | academic | academics | accede | accelerate | accelerated | accelerating | accent | accept
    | acceptable | acceptance | accepted | accepting | accepts | access | accessed | accessibility | accessible |
    accessing | accession | accessories | accessory | accident | accidental | accidentally | accidents | acclaim |
    acclaimed | accolades | accommodate | accommodation | accommodations | accompanied | accompany | accompanying |
    accomplice | accomplices | accomplish | accomplished | accomplishment | accomplishments | accord | accordance |
    according | accordingly | accords | account | accountability | accountable | accountant | accounted | accounting
    | accounts | accumulate | accumulated | accuracy | accurate | accurately | accusation | accusations | accuse |
    accused | accuses | accusing | accustomed | achievable | achieve | achieved | achievement | achievements |
    achieving | acknowledge | acknowledged | acknowledgement | acknowledges | acknowledging | acknowledgment |
    acquaintance | acquaintances | acquainted | acquire | acquired | acquiring | acquisition | acquisitions |
    acquittal | acquitted | acre | acres | acrimony | acronym | acronyms | across | act | acted | acting | action |
    actions | activate | activated | activating | active | actively | activism | activist | activists | activities |
    activity | actor | actors | actress | acts | actual | actually | acute | acutely | ad | adamant | adamantly |
    adapt | adaptation | adapted | adapting | add | added | addicted | addiction | adding | addition | additional |
    address | addressed | addresses | addressing | adds | adept | adequate | adequately | adhere | adherence |
    adherents | adheres | adhering | adjacent | adjudicated | adjudication | adjust | adjusted | adjusting |
    adjustment | adjustments | adjusts | administer | administered | administration | administrations |
    administrative | administrator | administrators | admirable | admiral | admiration | admire | admired |
    admission | admissions | admit | admits | admitted | admittedly | admitting | admonished | adolescent | adopt |
    adopted | adopting | adoption | ads | adult | adults | advance | advanced | advancement | advances | advancing |
    advantage | advantages | adventure | adventurism | adversarial | adversaries | adversary | adverse | adversity |
    advert | advertise | advertised | advertisements | advertising | adverts | advice | advise | advised | adviser |
    advisers | advises | advising | advisor | advisors | advisory | advocacy | advocate | advocated | advocates |
    advocating | aerial | aerospace | afar | affair | affairs | affect | affected | affecting | affection | affects
    | affidavit | affiliate | affiliated | affiliates | affiliation | affinity | affirm | affirmative | affirmed |
    affirming | afflicted | affluent | afford | affordable | afforded | affront | afield | afloat | afraid | after |
    aftermath | afternoon | aftershocks | afterward | afterwards | again | against | age | aged | ageing | agencies
    | agency | agenda | agendas | agent | agents | ages | aggravated | aggravating | aggression | aggressive |
    aggressively | aggressors | aggrieved | agile | aging | agitated | agitators | ago | agonizing | agony | agree |
    agreed | agreeing | agreement | agreements | agrees | agricultural | agriculture | ahead | aid | aide | aided |
    aides | aiding | ailing | aim | aimed | aiming | aims | ain | air | airbase | airborne | aircraft | airdrops |
    aired | airfield | airing | airlifted | airline | airliner | airliners | airlines | airman | airmen | airplane |
    airplanes | airport | airports | airpower | airspace | airstrike | airstrikes | airwaves | aisle | aka | akin |
    al | alarm | alarmed | alarming | alarms | albeit | album | albums | alcohol | alert | alerted | alerts | alias
    | alien | alienate | alienated | alienating | alienation | aliens | alight | align | aligned | aligning |
    alignment | alike | alive | all | allay | allegation | allegations | allege | alleged | allegedly | alleges |
    allegiance | allegiances | alleging | alleviate | alley | alliance | alliances | allied | allies | allocated |
    allow | allowable | allowance | allowances | allowed | allowing | allows | alluded | alluding | allusion | ally
    | almost | alone | along | alongside | aloud | already | also | alt | alter | altercation | altered | altering |
    alternate | alternative | alternatives | although | altitude | altogether | aluminum | alumni | always | am |
    amassed | amassing | amateur | amazed | amazing | ambassador | ambassadors | ambiguity | ambiguous | ambition |
    ambitions | ambitious | ambivalent | ambulance | ambulances | ambush | ambushed | amend | amended | amending |
    amendments | amid | amidst | ammo | ammunition | amnesty | among | amongst | amount | amounted | amounting |
    amounts | amphibious | ample | amplified | amplify | an | analogue | analogy | analysed | analyses | analysis |
    analyst | analysts | analyze | analyzed | analyzing | anarchist | anarchists | anarchy | anathema | ancestors |
    ancestral | anchor | anchored | anchors | ancient | and | anew | angels | anger | angered | angering | angle |
    angled | angrily | angry | angst | anguish | animal | animals | animated | animation | animosity | animus |
    ankle | ankles | annex | annexation | annexed | annexing | annihilation | anniversaries | anniversary | announce
    | announced | announcement | announcements | announces | announcing | annual | annually | anomalies | anomaly |
    anonymity | anonymous | anonymously | another | answer | answered | answering | answers | antagonism |
    antagonistic | ante | anthem | anti | antibiotics | anticipate | anticipated | anticipating | anticipation |
    antifa | antipathy | antique | antithesis | anxieties | anxiety | anxious | any | anybody | anymore | anyone |
    anything | anytime | anyway | anywhere | apart | apartheid | apartment | apartments | apathy | apiece |
    apocalyptic | apolitical | apologies | apologise | apologised | apologize | apologized | apologizing | apology |
    apostate | app | appalled | appalling | apparatus | apparent | apparently | appeal | appealed | appealing |
    appeals | appear | appearance | appearances | appeared | appearing | appears | appease | appeasement | appellate
    | appetite | applaud | applauded | applauds | applause | apples | applicable | applicant | applicants |
    application | applications | applied | applies | apply | applying | appoint | appointed | appointee | appointees
    | appointing | appointment | appointments | appreciate | appreciated | appreciates | appreciation | apprehend |
    apprehended | apprehending | apprehension | apprehensions | approach | approached | approaches | approaching |
    appropriate | appropriately | approval | approvals | approve | approved | approves | approving | approximately |
    apps | arbitrary | arbitration | arc | arch | archbishop | architect | architects | architecture | archive |
    ardent | arduous | are | area | areas | aren | arena | arguably | argue | argued | argues | arguing | argument |
    arguments | arise | arisen | arises | arising | arm | armada | armed | armies | arming | armistice | armor |
    armored | arms | army | arose | around | arraignment | arrange | arranged | arrangement | arrangements | array |
    arrest | arrested | arresting | arrests | arrival | arrivals | arrive | arrived | arrives | arriving | arrogance
    | arrogant | arsenal | arsenals | arson | art | article | articles | articulate | articulated | artificial |
    artificially | artillery | artist | artistic | artists | arts | as | ash | ashamed | ashes | ashore | aside |
    ask | asked | asking | asks | asleep | aspect | aspects | aspiration | aspirations | aspire | aspiring | ass |
    assailant | assailants | assassinate | assassinated | assassinating | assassination | assassinations | assault |
    assaulted | assaulting | assaults | assemble | assembled | assembly | assert | asserted | asserting | assertion
    | assertions | assertive | asserts | assess | assessed | assessing | assessment | assessments | asset | assets |
    assign | assigned | assigning | assignment | assimilation | assist | assistance | assistant | assisted |
    assisting | associate | associates | associations | assorted | assuage | assume | assumed | assumes | assuming |
    assumption | assumptions | assurance | assurances | assure | assured | assures | assuring | astonishing |
    astonishingly | astounding | astronaut | asylum | asymptomatic | at | ate | athlete | athletes | athletic |
    athletics | atmosphere | atmospheric | atomic | atop | atrocities | atrocity | attach | attached | attachment |
    attachments | attack | attacked | attacker | attackers | attacking | attacks | attain | attempt | attempted |
    attempting | attempts | attend | attendance | attendant | attendants | attended | attendees | attending |
    attends | attention | attitude | attitudes | attorney | attorneys | attract | attracted | attracting |
    attraction | attractions | attractive | attracts | attributable | attribute | attributed | attributes |
    attrition | auction | auctioned | audacity | audience | audiences | audio | audit | auditor | auditorium |
    auditors | augment | augmented | aunt | auspices | austerity | authentic | authenticity | author | authored |
    authorised | authoritarian | authoritarianism | authoritative | authorities | authority | authorization |
    authorize | authorized | authorizes | authorizing | authors | auto | autobiography | autocratic | automated |
    automatic | automatically | automobile | autonomous | autonomy | autopsy | autumn | avail | availability |
    available | avenge | avenues | average | averaged | avert | averted | averting | aviation | avid | avoid |
    avoided | avoiding | avoids | avowed | await | awaited | awaiting | awaits | awake | awakening | award | awarded
    | awarding | awards | aware | awareness | away | awe | awesome | awful | awkward | awry | axed | axis | babies |
    baby | back | backbench | backbencher | backbenchers | backbone | backdoor | backdrop | backed | backer |
    backers | backfire | backfired | background | backgrounds | backing | backlash | backlog | backpack | backpacks
    | backs | backtrack | backup | backward | backwards | backyard | bad | badge | badly | baffled | bag | baggage |
    bags | bail | bailout | bait | bakery | balance | balanced | balances | balancing | balcony | balk | balked |
    ball | ballistic | balloon | balloons | ballot | ballots | balls | ban | band | bands | bandwidth | bang |
    banged | banging | bangs | bank | banker | bankers | banking | bankrupt | bankruptcy | banks | banned | banner |
    banners | banning | bans | bar | barbaric | barbarism | barbed | barbs | bare | barely | bargain | bargaining |
    barracks | barrage | barred | barrel | barreled | barrels | barricade | barricaded | barricades | barrier |
    barriers | barring | bars | base | baseball | based | baseless | baseline | basement | bases | bash | basic |
    basically | basics | basing | basis | basketball | bass | bastion | bat | batch | bathroom | baton | batons |
    bats | battalion | battered | batteries | battering | battery | battle | battled | battlefield | battlefields |
    battleground | battles | battling | bayonet | be | beach | beaches | beacon | bear | beard | bearded | bearing |
    bearings | bears | beat | beaten | beating | beats | beautiful | beauty | became | because | become | becomes |
    becoming | bed | bedrock | bedroom | beds | beef | beefed | beefing | been | beer | before | beforehand | beg |
    began | begged | begging | begin | beginning | beginnings | begins | begun | behalf | behave | behaved |
    behaving | behavior | behavioral | behaviors | behaviour | behead | beheaded | beheading | beheadings | behind |
    beholden | being | beings | belatedly | beleaguered | belief | beliefs | belies | believe | believed | believer
    | believers | believes | believing | bell | bellicose | belligerence | belligerent | bells | belong | belonged |
    belonging | belongings | belongs | beloved | below | belt | belts | bemoaned | bench | benches | benchmark |
    bend | bending | beneath | beneficial | beneficiaries | beneficiary | benefit | benefited | benefiting |
    benefits | benign | bent | bereaved | beset | beside | besides | besieged | best | bestseller | bet | beta |
    betray | betrayal | betrayed | betraying | bets | better | betting | between | beyond | bias | biased | biases |
    biblical | bicycle | bicycles | bid | bidder | bidding | bids | big | bigger | biggest | bigoted | bigotry |
    bike | bikes | bilateral | bill | billboard | billboards | billed | billion | billionaire | billions | billowing
    | billows | bills | bin | binary | bind | binding | bio | biographer | biography | biological | biopic |
    bipartisan | bird | birds | birth | birthday | birthdays | birthplace | bit | bite | biting | bits | bitter |
    bitterly | bizarre | black | blackened | blacklist | blacklisted | blackmail | blackout | blacks | blame |
    blamed | blames | blaming | blank | blanket | blankets | blaring | blasphemous | blast | blasted | blasting |
    blasts | blatant | blatantly | blaze | blazes | blazing | bleak | bleed | bleeding | blend | bless | blessed |
    blessing | blessings | blew | blighted | blind | blinded | blinding | blindly | blink | blistering | blitz |
    bloc | block | blockade | blockaded | blockbuster | blocked | blocking | blocks | blocs | blog | blogged |
    blogger | bloggers | blogging | blogosphere | blogs | blood | bloodbath | blooded | bloodied | bloodiest |
    bloodshed | bloodthirsty | bloody | blow | blowback | blower | blowers | blowing | blown | blows | blue |
    blueprint | blueprints | bluff | blunt | bluntly | blur | blurred | bluster | board | boarded | boarding |
    boards | boast | boasted | boasting | boasts | boat | boats | bode | bodies | bodily | body | bodyguard |
    bodyguards | bogged | bogus | boil | boiled | boiling | boils | bold | bolder | boldly | bolster | bolstered |
    bolstering | bolsters | bolt | bolts | bomb | bombarded | bombardment | bombast | bombed | bomber | bombers |
    bombing | bombings | bombs | bombshell | bona | bond | bonds | bone | bones | bonfire | bonus | bonuses | booby
    | booed | book | booked | books | boom | booming | boon | boos | boost | boosted | boosting | boot | booted |
    booth | booths | boots | border | bordering | borders | bore | bored | boring | born | borne | borrow | borrowed
    | borrowing | boss | bosses | botched | both | bother | bothered | bottle | bottled | bottles | bottom | bought
    | bounce | bounced | bouncing | bound | boundaries | boundary | bounds | bounty | bow | bowed | bowing | bows |
    box | boxer | boxes | boxing | boy | boycott | boycotted | boycotts | boyfriend | boys | brace | braced |
    bracing | bragged | bragging | brain | brains | brainwashed | brake | brakes | branch | branches | brand |
    branded | branding | brandished | brandishing | brands | brash | brass | brave | bravely | bravery | brazen |
    breach | breached | breaches | breaching | bread | breadth | break | breakaway | breakdown | breakfast |
    breaking | breakout | breaks | breakthrough | breakthroughs | breakup | breast | breath | breathe | breathed |
    breathing | breed | breeding | brethren | brewing | bribe | bribery | bribes | brick | bricks | bride | bridge |
    bridges | brief | briefed | briefing | briefings | briefly | briefs | brigade | brigades | bright | brighter |
    brightest | brilliant | brilliantly | bring | bringing | brings | brink | brinkmanship | brisk | bristled |
    broad | broadband | broadcast | broadcaster | broadcasters | broadcasting | broadcasts | broaden | broadening |
    broader | broadest | broadly | broke | broken | broker | brokerage | brokered | brokering | brokers | bronze |
    brother | brothers | brought | browse | browser | browsers | browsing | bruises | bruising | brunt | brush |
    brushed | brutal | brutality | brutalized | brutally | brute | bubble | buck | budding | buddy | budge | budget
    | budgets | buffer | buffeted | bug | build | builder | building | buildings | builds | buildup | built | bulk |
    bull | bulldozers | bullet | bulletin | bulletproof | bullets | bullied | bullies | bullish | bully | bullying |
    bulwark | bump | bumper | bunch | bundle | bundled | bungled | bunker | bunkers | buoyant | buoyed | burden |
    burdened | burdens | burdensome | bureaucracy | bureaucratic | bureaucrats | burgeoning | burglar | burglary |
    burial | buried | burn | burned | burner | burning | burns | burnt | burst | bursting | bursts | bury | burying
    | bus | bused | buses | busiest | business | businesses | businessman | businessmen | bust | busted | busting |
    bustling | busy | but | butcher | button | buttons | buy | buyback | buybacks | buyer | buyers | buying | buyout
    | buys | buzz | buzzed | buzzing | by | bypass | bypassed | bystander | bystanders | cab | cabin | cabinet |
    cable | cables | cache | caches | cadets | cadre | cafe | cafes | cafeteria | café | cage | cake | calamity |
    calculate | calculated | calculating | calculation | calculations | calculus | calendar | caliber | calibrated |
    caliphate | call | called | caller | calling | callous | calls | calm | calmed | calmer | calming | calmly | cam
    | came | camera | cameraman | cameras | camouflage | camp | campaign | campaigned | campaigner | campaigners |
    campaigning | campaigns | camped | camps | campus | campuses | can | cancel | canceled | canceling |
    cancellation | cancellations | cancelled | cancelling | cancels | cancer | candid | candidacy | candidate |
    candidates | candidly | candle | candlelight | candles | cane | canister | canisters | cannon | cannons | cannot
    | canny | cans | cap | capabilities | capability | capable | capacities | capacity | capita | capital |
    capitalism | capitalist | capitalize | capitals | capitulation | capped | capping | caps | capt | captain |
    captaincy | caption | captive | captives | captivity | captors | capture | captured | captures | capturing | car
    | caravan | carbon | card | cards | care | cared | career | careers | careful | carefully | caregivers | cares |
    caretaker | cargo | caricatures | caring | carjacked | carjacking | carmaker | carmakers | carnage | carpet |
    carried | carrier | carriers | carries | carry | carrying | cars | cart | cartel | cartels | cartoon |
    cartoonist | cartoonists | cartoons | cartridge | cartridges | carts | carve | carved | carving | case | cases |
    cash | casings | casino | casinos | casket | cast | castigated | casting | casts | casual | casually |
    casualties | casualty | cat | catalogue | catalyst | catastrophe | catastrophic | catch | catching |
    categorically | categories | category | catering | cattle | caucus | caucuses | caught | causal | cause | caused
    | causes | causing | caution | cautionary | cautioned | cautioning | cautions | cautious | cautiously | cave |
    caveat | caveats | caves | cease | ceased | ceasefire | ceded | ceding | ceiling | celebrate | celebrated |
    celebrates | celebrating | celebration | celebrations | celebratory | celebrities | celebrity | cell | cellphone
    | cellphones | cells | cement | cemented | cemetery | censor | censoring | censorship | cent | center | centered
    | centerpiece | centers | central | centralized | centre | centred | centres | centrifuge | centrifuges |
    centrist | cents | centuries | century | ceremonial | ceremonies | ceremony | certain | certainly | certainty |
    certificate | certificates | certification | certified | certify | cessation | chain | chains | chair | chaired
    | chairing | chairman | chairs | chairwoman | chalk | challenge | challenged | challenger | challenges |
    challenging | chamber | chambers | champagne | champion | championed | championing | champions | championship |
    chance | chancellor | chances | change | changed | changer | changes | changing | channel | channels | chant |
    chanted | chanting | chants | chaos | chaotic | chaplain | chapter | chapters | character | characteristic |
    characteristics | characterization | characterize | characterized | characters | charade | charge | charged |
    charges | charging | charismatic | charities | charity | charm | charred | chart | charter | chartered | charts
    | chase | chased | chasing | chastised | chat | chats | chatted | chatter | chatting | cheap | cheaper | cheaply
    | cheat | cheated | cheating | cheats | check | checked | checking | checkpoint | checkpoints | checks | cheek |
    cheer | cheered | cheering | cheerleader | cheerleaders | cheers | cheese | chemical | chemicals | chemistry |
    cheque | cherish | cherished | cherry | chess | chest | chicken | chided | chief | chiefly | child | childcare |
    childhood | children
  - >-
    chill | chilling | chip | chipping | chips | chlorine | chocolate | choice | choices | choir | choke | choked |
    chokehold | chokeholds | choking | choose | chooses | choosing | chopping | choreographed | chorus | chose |
    chosen | chronic | chunk | chunks | church | churches | churchgoers | cigarette | cigarettes | cigars | cinema |
    cinemas | circle | circled | circles | circling | circuit | circuits | circulated | circulating | circulation |
    circumspect | circumstance | circumstances | circumstantial | circumvent | circus | citations | cite | cited |
    cites | cities | citing | citizen | citizenry | citizens | citizenship | city | citywide | civic | civil |
    civilian | civilians | civility | civilization | civilizations | civilized | clad | claim | claimed | claiming |
    claims | clamp | clampdown | clamping | clan | clandestine | clarification | clarified | clarify | clarifying |
    clarity | clash | clashed | clashes | clashing | class | classes | classic | classical | classics |
    classification | classified | classify | classmate | classmates | classroom | classrooms | clause | clay | clean
    | cleaned | cleaner | cleaning | cleans | cleansing | cleanup | clear | clearance | cleared | clearer | clearest
    | clearing | clearly | clears | clergy | cleric | clerical | clerics | clerk | clever | cleverly | click |
    clicking | client | clients | cliff | climate | climax | climb | climbed | climbing | clinch | clinched | cling
    | clinging | clinic | clinical | clinics | clip | clips | clock | clocked | clogged | close | closed | closely |
    closeness | closer | closes | closest | closet | closing | closure | closures | clothes | clothing | cloture |
    cloud | clouded | clouds | clout | club | clubs | clue | clues | cluster | clutch | co | coach | coached |
    coaches | coaching | coal | coalition | coalitions | coast | coastal | coastline | coasts | coat | cocaine |
    cockpit | cocktail | cocktails | code | coded | codenamed | codes | coercion | coercive | coffee | coffers |
    coffin | cognitive | coherent | cohesion | cohesive | coin | coincide | coincided | coincidence | coincidentally
    | coined | coins | cold | collaborate | collaborated | collaborating | collaboration | collapse | collapsed |
    collapses | collapsing | collar | collateral | colleague | colleagues | collect | collected | collecting |
    collection | collections | collective | collectively | collector | collects | college | colleges | collided |
    collision | colluded | collusion | colonel | colonial | colonialism | colony | color | colored | colorful |
    colors | colossal | colour | coloured | colourful | colours | column | columnist | columnists | columns | coma |
    combat | combatant | combatants | combating | combative | combed | combination | combine | combined | combines |
    combing | combining | combustible | come | comeback | comedian | comedy | comes | comfort | comfortable |
    comfortably | comforted | comforting | comforts | comic | coming | command | commanded | commander | commanders
    | commanding | commandos | commands | commemorate | commemorating | commemoration | commence | commencement |
    commended | commensurate | comment | commentary | commentator | commentators | commented | commenting | comments
    | commerce | commercial | commercially | commissioned | commissioner | commissions | commit | commitment |
    commitments | commits | committed | committee | committees | committing | commodities | commodity | common |
    commonly | commonplace | commonsense | commotion | communal | communicate | communicated | communicating |
    communication | communications | communique | communism | communist | communities | community | commuter |
    commuters | compact | companies | companion | company | comparable | comparatively | compare | compared |
    compares | comparing | comparison | comparisons | compartment | compass | compassion | compassionate |
    compatible | compatriot | compel | compelled | compelling | compensate | compensated | compensation | compete |
    competed | competence | competent | competing | competition | competitions | competitive | competitiveness |
    competitor | competitors | compile | compiled | compiling | complacency | complacent | complain | complained |
    complaining | complains | complaint | complaints | complement | complete | completed | completely | completing |
    completion | complex | complexities | complexity | compliance | compliant | complicate | complicated |
    complicates | complicating | complications | complicit | complicity | complied | comply | complying | component
    | components | composed | composer | composure | compound | compounded | compounds | comprehend | comprehensive
    | compressed | comprise | comprised | comprising | compromise | compromised | compromises | compromising |
    compulsory | computer | computers | computing | comrades | con | conceal | concealed | concealing | concede |
    conceded | concedes | conceding | conceivable | conceivably | conceived | concentrate | concentrated |
    concentrating | concentration | concept | concepts | concern | concerned | concerning | concerns | concert |
    concerted | concertgoers | concerts | concession | concessions | conciliatory | conclude | concluded | concludes
    | concluding | conclusion | conclusions | conclusive | concrete | concussion | condemn | condemnation |
    condemned | condemning | condemns | condition | conditioning | conditions | condolence | condolences | condone |
    conducive | conduct | conducted | conducting | conducts | conduit | confer | conference | conferences |
    confessed | confession | confidant | confidence | confident | confidential | confidentiality | confidently |
    confined | confinement | confirm | confirmation | confirmed | confirming | confirms | confiscate | confiscated |
    confiscating | confiscation | conflagration | conflate | conflict | conflicted | conflicting | conflicts |
    conform | confounded | confront | confrontation | confrontational | confrontations | confronted | confronting |
    confronts | confuse | confused | confusing | confusion | conglomerate | congratulate | congratulated |
    congratulating | congratulations | congregants | congregate | congregation | congregations | congressional |
    congressman | congressmen | congresswoman | congresswomen | conjunction | connect | connected | connecting |
    connection | connections | connectivity | connects | conquer | conquered | conquering | conscience | conscious |
    consciousness | consecutive | consensus | consent | consequence | consequences | consequential | conservative |
    conservatives | consider | considerable | considerably | consideration | considerations | considered |
    considering | considers | consisted | consistency | consistent | consistently | consisting | consists |
    consolation | console | consoled | consoles | consolidate | consolidated | consolidating | consolidation |
    consortium | conspicuously | conspiracy | conspired | conspiring | constable | constant | constantly |
    constituencies | constituency | constituent | constituents | constitute | constituted | constitutes |
    constitution | constitutional | constitutionally | constrain | constrained | constraints | construct |
    constructed | constructing | construction | constructive | construed | consul | consular | consulate |
    consulates | consult | consultancy | consultant | consultants | consultation | consultations | consulted |
    consulting | consume | consumed | consumer | consumers | consuming | consumption | contact | contacted |
    contacts | contagion | contagious | contain | contained | container | containers | containing | containment |
    contains | contaminated | contamination | contemplate | contemplating | contemporary | contempt | contend |
    contended | contender | contenders | contending | contends | content | contention | contentious | contents |
    contest | contestant | contestants | contested | contests | context | contexts | contiguous | continent |
    continental | continents | contingency | contingent | continually | continuation | continue | continued |
    continues | continuing | continuity | continuous | continuously | contraband | contraception | contract |
    contracted | contracting | contraction | contractor | contractors | contracts | contradict | contradicted |
    contradicting | contradiction | contradictions | contradictory | contradicts | contrary | contrast | contrasted
    | contrasts | contribute | contributed | contributes | contributing | contribution | contributions | contributor
    | contributors | control | controlled | controller | controllers | controlling | controls | controversial |
    controversially | controversies | controversy | conundrum | convene | convened | convenes | convenience |
    convenient | conveniently | convening | convention | conventional | conventions | converged | convergence |
    conversation | conversations | conversion | convert | converted | converting | converts | convey | conveyed |
    convict | convicted | conviction | convictions | convince | convinced | convincing | convincingly | convoluted |
    convoy | convoys | cooked | cooker | cookers | cookies | cooking | cool | cooled | cooling | cooperate |
    cooperated | cooperates | cooperating | cooperation | cooperative | coordinate | coordinated | coordinates |
    coordinating | coordination | coordinator | cop | cope | copied | copies | coping | copper | cops | copy |
    copycat | copying | copyright | copyrighted | cord | cordial | cordon | cordoned | core | corn | corner |
    cornered | corners | cornerstone | coronavirus | coroner | corporate | corporations | corpse | corpses | corpus
    | correct | corrected | correction | correctly | correctness | correlated | correlation | correspondence |
    correspondent | correspondents | corresponding | corridor | corridors | corroborate | corroborated | corrosive |
    corrupt | corrupting | corruption | cosmetic | cost | costing | costly | costs | costume | couch | could |
    couldn | councillors | councils | counsel | counseling | counselor | counselors | count | counted | counter |
    counteract | counterbalance | countered | counterfeit | countering | counterinsurgency | counteroffensive |
    counterpart | counterparts | counterproductive | counterprotesters | counters | counterterrorism | counterweight
    | counties | counting | countless | countries | country | countrymen | countryside | counts | coup | couple |
    coupled | couples | courage | courageous | courageously | course | courses | court | courted | courtesy |
    courthouse | courting | courtroom | courts | courtyard | cousin | cousins | cover | coverage | covered |
    covering | covers | covert | covertly | coveted | cow | coward | cowardice | cowardly | cowards | cowed | crack
    | crackdown | crackdowns | cracked | cracking | cracks | craft | crafted | crafting | crammed | crash | crashed
    | crashes | crashing | crass | craven | crawl | crawled | crawling | crazed | crazy | cream | create | created |
    creates | creating | creation | creative | creativity | creator | credence | credentials | credibility |
    credible | credit | credited | creditor | creditors | credits | creed | creep | creeping | crew | crews | cried
    | cries | crime | crimes | criminal | criminality | criminally | criminals | criminologist | criminology |
    cringe | cripple | crippled | crippling | crises | crisis | crisp | criteria | critic | critical | critically |
    criticise | criticised | criticising | criticism | criticisms | criticize | criticized | criticizes |
    criticizing | critics | critique | cronies | crop | crops | cross | crossed | crosses | crossfire | crosshairs |
    crossing | crossings | crossroads | crowd | crowded | crowds | crown | crowned | crucial | crucially | crude |
    crudely | cruel | cruelty | cruise | cruiser | crumble | crumbling | crunch | crusade | crusader | crusaders |
    crush | crushed | crushing | cry | crying | crystal | cue | cues | cuff | cuffs | culminated | culmination |
    culpability | culprit | culprits | cult | cultivate | cultivated | cultural | culturally | culture | cultures |
    cumbersome | cumulative | cups | curb | curbed | curbing | curbs | cure | curfew | curfews | curiosity | curious
    | currencies | currency | current | currently | curriculum | cursed | curtail | curtailed | curtailing | curtain
    | curve | cusp | custody | custom | customary | customer | customers | customs | cut | cuts | cutting | cyber |
    cyberattack | cyberattacks | cybersecurity | cyberspace | cycle | cycles | cyclical | cylinder | cynical |
    cynically | cynicism | czar | da | dad | daddy | dads | daily | dairy | dam | damage | damaged | damages |
    damaging | damn | damning | dampened | dams | dance | danced | dancer | dancing | danger | dangerous |
    dangerously | dangers | dangling | dare | dared | daring | dark | darker | darkest | darkness | darling | dash |
    dashboard | dashcam | dashed | data | database | databases | date | dated | dates | dating | daughter |
    daughters | daunting | dawn | day | daylight | days | dazed | de | dead | deadlier | deadliest | deadline |
    deadlines | deadlock | deadlocked | deadly | deaf | deafening | deal | dealer | dealers | dealing | dealings |
    deals | dealt | dear | dearly | death | deaths | debacle | debatable | debate | debated | debates | debating |
    debris | debt | debts | debunked | debut | debuted | decade | decades | deceased | deceit | deceive | decency |
    decent | decentralized | deception | deceptive | decide | decided | decidedly | decider | decides | deciding |
    decimated | decision | decisions | decisive | decisively | deck | declaration | declarations | declare |
    declared | declares | declaring | declassified | decline | declined | declines | declining | decorated |
    decrease | decreased | decreasing | decree | decrees | decried | decrying | dedicated | dedication | deeds |
    deem | deemed | deems | deep | deepen | deepened | deepening | deepens | deeper | deepest | deeply | deer |
    defamation | default | defeat | defeated | defeating | defeats | defect | defected | defection | defections |
    defective | defector | defence | defences | defend | defendant | defendants | defended | defender | defenders |
    defending | defends | defense | defenseless | defenses | defensive | defer | deference | deferred | defiance |
    defiant | defiantly | deficiencies | deficit | deficits | defied | defies | define | defined | defines |
    defining | definite | definitely | definition | definitions | definitive | definitively | deflect | deflected |
    defraud | defunct | defund | defunding | defuse | defused | defy | defying | degrade | degraded | degrading |
    degree | degrees | del | delay | delayed | delaying | delays | delegate | delegates | delegation | delegations |
    delegitimize | delete | deleted | deliberate | deliberately | deliberation | deliberations | deliberative |
    delicate | delight | delighted | deliver | delivered | deliveries | delivering | delivers | delivery | delusion
    | delusional | delusions | demand | demanded | demanding | demands | demented | demilitarised | demilitarized |
    demise | democracies | democracy | democratically | demographic | demographics | demolished | demon |
    demonization | demonize | demonized | demonizing | demonstrate | demonstrated | demonstrates | demonstrating |
    demonstration | demonstrations | demonstrator | demonstrators | demoted | den | denial | denials | denied |
    denies | denigrate | denounce | denounced | denouncing | densely | dent | denuclearisation | denuclearization |
    denuclearize | denuclearizing | deny | denying | depart | departed | departing | departments | departs |
    departure | departures | depend | depended | dependence | dependent | depending | depends | depict | depicted |
    depicting | depiction | depictions | depicts | depleted | deplorable | deploy | deployed | deploying |
    deployment | deployments | deport | deportation | deportations | deported | deporting | depose | deposed |
    deposit | deposits | depots | depraved | depravity | depressed | depressing | depression | deprivation | deprive
    | deprived | depriving | depth | depths | deputies | deputy | der | derail | derailed | deranged | dereliction |
    derided | derived | derogatory | des | descend | descendants | descended | descending | descent | describe |
    described | describes | describing | description | descriptions | desegregation | desert | deserted | deserter |
    desertion | deserve | deserved | deserves | deserving | design | designate | designated | designating |
    designation | designed | designer | designers | designs | desirable | desire | desired | desires | desk | desks
    | desktop | despair | desperate | desperately | desperation | despicable | despised | despite | despot |
    destabilise | destabilising | destabilization | destabilize | destabilized | destabilizing | destination |
    destinations | destined | destiny | destroy | destroyed | destroyer | destroyers | destroying | destroys |
    destruction | destructive | detachable | detached | detail | detailed | detailing | details | detain | detained
    | detainee | detainees | detaining | detect | detected | detection | detective | detectives | detectors |
    detention | detentions | deter | deteriorate | deteriorated | deteriorating | deterioration | determination |
    determinations | determine | determined | determines | determining | deterred | deterrence | deterrent |
    deterring | detonate | detonated | detonating | detonation | detractors | detrimental | devastate | devastated |
    devastating | devastation | develop | developed | developer | developers | developing | development |
    developmental | developments | develops | device | devices | devil | devise | devised | devolved | devote |
    devoted | devotion | devout | diabetes | diagnose | diagnosed | diagnosis | dial | dialogue | diamond | diaries
    | diarrhea | diary | diaspora | diatribe | dictate | dictated | dictates | dictator | dictatorial | dictators |
    dictatorship | dictatorships | did | didn | die | died | dies | diesel | diet | differ | differed | difference |
    differences | different | differently | differing | difficult | difficulties | difficulty | diffuse | dig |
    digging | digit | digital | digits | dignified | dignitaries | dignity | dilemma | diligence | diligently |
    diluted | dimension | dimensions | diminish | diminished | diminishes | diminishing | dining | dinner | dip |
    diploma | diplomacy | diplomat | diplomatic | diplomatically | diplomats | dipped | dipping | dire | direct |
    directed | directing | direction | directions | directive | directives | directly | director | directors |
    directs | dirt | dirty | disabilities | disability | disable | disabled | disadvantage | disadvantaged |
    disaffected | disaffection | disagree | disagreed | disagreement | disagreements | disagrees | disappear |
    disappearance | disappeared | disappearing | disappointed | disappointing | disappointment | disapproval |
    disapprove | disapproved | disapproving | disarm | disarmament | disarmed | disarming | disarray | disaster |
    disasters | disastrous | disband | disbanded | disbelief | disc | discarded | discern | discharge | discharged |
    discharging | disciplinary | discipline | disciplined | disclose | disclosed | disclosing | disclosure |
    disclosures | discomfort | disconcerting | disconnect | disconnected | discontent | discord | discount |
    discounted | discounts | discourage | discouraged | discouraging | discourse | discover | discovered |
    discoveries | discovering | discovery | discredit | discredited | discrepancy | discretion | discriminate |
    discriminated | discriminates | discrimination | discriminatory | discuss | discussed | discusses | discussing |
    discussion | discussions | disdain | disease | diseases | disenchanted | disenfranchised | disengagement |
    disgrace | disgraceful | disgruntled | disguise | disguised | disgust | disgusted | disgusting | disheartening |
    dishes | dishonest | dishonorable | disillusioned | disinformation | disingenuous | dislike | disliked |
    dislodge | dismal | dismantle | dismantled | dismantling | dismay | dismayed | dismembered | dismiss | dismissal
    | dismissed | dismisses | dismissing | dismissive | disobedience | disorder | disorderly | disparaging |
    disparate | disparities | disparity | dispatch | dispatched | dispatcher | dispatching | dispel | dispersal |
    disperse | dispersed | dispersing | displaced | displacement | display | displayed | displaying | displays |
    displeasure | disposal | dispose | disposed | disposing | disposition | disproportionate | disproportionately |
    dispute | disputed | disputes | disputing | disqualified | disregard | disregarded | disrespect | disrespectful
    | disrupt | disrupted | disrupting | disruption | disruptions | disruptive | dissatisfaction | dissatisfied |
    disseminated | dissent | dissenting | disservice | dissident | dissidents | dissipated | dissolution | dissolve
    | dissolved | dissolving | dissuade | distance | distanced | distances | distancing | distant | distinct |
    distinction | distinctive | distinguish | distinguished | distort | distorted | distorting | distract |
    distracted | distracting | distraction | distractions | distraught | distress | distressed | distressing |
    distribute | distributed | distributing | distribution | distributor | distributors | district | districts |
    distrust | disturb | disturbance | disturbances | disturbed | disturbing | ditch | dive | dived | divers |
    diverse | diversify | diversion | diversity | divert | diverted | diverting | divestment | divide | divided |
    dividend | dividends | divides | dividing | divine | diving | division | divisions | divisive | divorce |
    divorced | divulge | divulged | do | doable | docked | doctor | doctoral | doctored | doctors | doctrine |
    document | documentaries | documentary | documentation | documented | documenting | documents | dodge | dodged |
    dodging | does | doesn | dog | dogged | dogs | doing | dollar | dollars | domain | domestic | domestically |
    dominance | dominant | dominate | dominated | dominates | dominating | domination | don | donate | donated |
    donating | donation | donations | done | donned | donor | donors | doom | doomed | door | doors | doorstep |
    doorway | doping | dorm | dormant | dormitory | dose | dossier | dot | dotard | dots | dotted | double | doubled
    | doubles | doubling | doubt | doubted | doubtful | doubts | dove | dovish | down | downed | downfall |
    downgraded | downing | download | downloadable | downloaded | downloading | downloads | downplay | downplayed |
    downplaying | downright | downs | downside | downsides | downtown | downturn | downward | dozen | dozens |
    draconian | draft | drafted | drafting | drafts | drag | dragged | dragging | dragnet | drain | drama | dramas |
    dramatic | dramatically | draped | drastic | drastically | draw | drawbacks | drawdown | drawing | drawings |
    drawn | draws | dread | dreadful | dream | dreaming | dreams | dress | dressed | dressing | drew | dried | drift
    | drifted | drifting | drill | drilling | drills | drink | drinking | drinks | drive | driven | driver | drivers
    | drives | driving | drone | drones | drop | dropped | dropping | drops | drought | drove | droves | drown |
    drowned | drowning | drug | drugs | drum | drumbeat | drummer
  - >-
    drums | drunk | drunken | dry | du | dual | dubbed | dubious | duck | ducking | ducks | dude | due | duet |
    duffel | dug | dull | duly | dumb | dump | dumped | dumping | duo | durable | duration | duress | during | dusk
    | dust | dusty | duties | duty | dwarfed | dwellers | dwindled | dwindling | dying | dynamic | dynamics |
    dynasty | dysfunction | dysfunctional | each | eager | eagerly | eagerness | ear | earlier | earliest | early |
    earmarked | earn | earned | earning | earnings | earns | ears | earth | earthquake | earthquakes | ease | eased
    | eases | easier | easiest | easily | easing | eastern | easy | eat | eating | echo | echoed | echoes | echoing
    | eclipsed | economic | economically | economics | economies | economist | economists | economy | ecstatic | ed
    | edge | edged | edges | edging | edict | edit | edited | editing | edition | editor | editorial | editors |
    edits | educate | educated | educating | education | educational | educators | eerily | effect | effective |
    effectively | effectiveness | effects | efficacy | efficiency | efficient | efficiently | effort | efforts | egg
    | eggs | ego | egregious | eight | eighth | either | elaborate | elaborating | elder | elderly | elders | eldest
    | elect | elected | electing | election | elections | electoral | electorate | electric | electrical |
    electrician | electricity | electronic | electronics | element | elementary | elements | elevate | elevated |
    elevator | eleven | elicit | elicited | eligibility | eligible | eliminate | eliminated | eliminating |
    elimination | elite | elites | eloquently | else | elsewhere | eluded | elusive | em | email | emailed | emails
    | emanating | embargo | embargoes | embark | embarked | embarking | embarrass | embarrassed | embarrassing |
    embarrassment | embassies | embassy | embattled | embed | embedded | emblazoned | emblematic | embodied |
    embolden | emboldened | emboldening | embrace | embraced | embraces | embracing | embroiled | emerge | emerged |
    emergence | emergencies | emergency | emerges | emerging | emeritus | emigrated | emissions | emotion |
    emotional | emotionally | emotions | empathy | emphasis | emphasised | emphasize | emphasized | emphasizes |
    emphasizing | emphatic | empire | employ | employed | employee | employees | employer | employers | employing |
    employment | employs | empower | empowered | empowering | emptied | emptive | emptively | empty | emulate | en |
    enable | enabled | enables | enabling | enact | enacted | enacting | enactment | encampment | enclave | enclaves
    | encompasses | encompassing | encounter | encountered | encounters | encourage | encouraged | encouragement |
    encourages | encouraging | encroaching | encryption | end | endanger | endangered | endangering | endangers |
    endeavor | ended | endemic | endgame | ending | endless | endlessly | endorse | endorsed | endorsement |
    endorsements | endorsing | ends | endure | endured | enduring | enemies | enemy | energetic | energized | energy
    | enforce | enforceable | enforced | enforcement | enforces | enforcing | engage | engaged | engagement |
    engagements | engages | engaging | engine | engineer | engineered | engineering | engineers | engines | engulfed
    | enhance | enhanced | enhancing | enjoy | enjoyed | enjoying | enjoys | enlarged | enlightened | enlist |
    enlisted | enmity | enormity | enormous | enormously | enough | enraged | enrich | enriched | enriching |
    enrichment | enrolled | enshrined | ensue | ensued | ensuing | ensure | ensured | ensures | ensuring | entail |
    entails | enter | entered | entering | enterprise | enterprises | enters | entertain | entertained |
    entertaining | entertainment | enthusiasm | enthusiast | enthusiastic | enthusiastically | enthusiasts | entire
    | entirely | entirety | entities | entitled | entitlement | entity | entourage | entrance | entrances | entrants
    | entrenched | entrepreneur | entrepreneurs | entries | entrusted | entry | envelope | enveloping | environment
    | environmental | environments | envision | envisioned | envisions | envoy | envoys | envy | epic | epicenter |
    epidemic | episode | episodes | eponymous | equal | equality | equally | equals | equate | equation | equip |
    equipment | equipped | equipping | equities | equity | equivalent | era | eradicate | eradicating | erase |
    erased | erasing | erected | erecting | erode | eroded | eroding | erosion | errant | erratic | erroneous |
    erroneously | error | errors | erupt | erupted | erupting | eruption | erupts | escalate | escalated | escalates
    | escalating | escalation | escape | escaped | escaping | escort | escorted | especially | espionage | espoused
    | essay | essays | essence | essential | essentially | establish | established | establishes | establishing |
    establishment | establishments | estate | esteem | estimate | estimated | estimates | estimating | estimation |
    estranged | et | etc | eternal | ethical | ethics | ethnic | ethnically | ethnicity | ethos | eulogy | euro |
    euros | eurozone | evacuate | evacuated | evacuating | evacuation | evacuations | evacuees | evade | evaded |
    evaluate | evaluated | evaluating | evaluation | evaluations | evangelical | evangelicals | evaporated | evasion
    | eve | even | evening | evenly | event | events | eventual | eventually | ever | every | everybody | everyday |
    everyone | everything | everywhere | evict | evicted | eviction | evidence | evidenced | evident | evidently |
    evil | evils | evoked | evolution | evolve | evolved | evolving | ex | exacerbate | exacerbated | exacerbating |
    exact | exactly | exaggerated | exam | examination | examine | examined | examiner | examines | examining |
    example | examples | exams | exceed | exceeded | exceeding | exceedingly | exceeds | excelled | excellent |
    except | exception | exceptional | exceptionally | exceptions | excerpt | excerpts | excess | excesses |
    excessive | exchange | exchanged | exchanges | exchanging | excite | excited | excitedly | excitement | exciting
    | exclude | excluded | excludes | excluding | exclusion | exclusive | exclusively | excuse | excused | excuses |
    execute | executed | executing | execution | executioner | executions | executive | executives | exemplary |
    exemplified | exempt | exempted | exempting | exemption | exemptions | exempts | exercise | exercised |
    exercises | exercising | exert | exerted | exhaust | exhausted | exhausting | exhibit | exhibited | exhibiting |
    exhibition | exhibits | exhorted | exile | exiled | exist | existed | existence | existential | existing |
    exists | exit | exited | exiting | exits | exodus | exorbitant | exotic | expand | expanded | expanding |
    expands | expansion | expansionist | expansive | expect | expectancy | expectation | expectations | expected |
    expecting | expects | expedited | expeditiously | expel | expelled | expenditure | expenditures | expense |
    expenses | expensive | experience | experienced | experiences | experiencing | experiment | experimental |
    experimenting | experiments | expert | expertise | experts | expiration | expire | expired | expires | explain |
    explained | explainer | explaining | explains | explanation | explanations | expletive | explicit | explicitly |
    explode | exploded | exploding | exploit | exploitation | exploited | exploiting | exploits | exploration |
    explore | explored | explores | exploring | explosion | explosions | explosive | explosives | exponentially |
    export | exported | exporter | exporters | exporting | exports | expose | exposed | exposes | exposing |
    exposure | express | expressed | expresses | expressing | expression | expressions | expressly | expulsion |
    extend | extended | extending | extends | extension | extensions | extensive | extensively | extent | external |
    extortion | extra | extract | extracted | extracting | extradition | extrajudicial | extraordinarily |
    extraordinary | extras | extreme | extremely | extremes | extremism | extremist | extremists | extricate | eye |
    eyebrows | eyed | eyeing | eyes | eyewitness | eyewitnesses | fabric | fabricated | face | faced | faces |
    facial | facilitate | facilitated | facilitating | facilities | facility | facing | fact | faction | factions |
    facto | factor | factored | factories | factors | factory | facts | factual | faculty | fade | faded | fades |
    fading | fail | failed | failing | failings | fails | failure | failures | faint | fair | fairer | fairly |
    fairness | faith | faithful | faithfully | faiths | fake | faking | fall | fallen | falling | fallout | falls |
    false | falsehood | falsehoods | falsely | falter | faltered | faltering | fame | famed | familiar | familiarity
    | families | family | famine | famous | famously | fan | fanatical | fanaticism | fanatics | fancy | fanfare |
    fanned | fanning | fans | fantastic | fantasy | far | farce | fare | fared | farewell | farm | farmer | farmers
    | farming | farmland | farms | farther | fascinated | fascinating | fascination | fascism | fascist | fascists |
    fashion | fashioned | fast | faster | fastest | fat | fatal | fatalities | fatality | fatally | fate | fated |
    fateful | father | fathers | fathom | fatigue | fatigues | fault | faulted | faults | faulty | favor | favorable
    | favorably | favored | favoring | favorite | favors | favour | favourable | favoured | favourite | favourites |
    favours | fax | fear | feared | fearful | fearing | fears | fearsome | feasible | feat | feature | featured |
    features | featuring | feckless | fed | federal | federally | feds | fee | feed | feedback | feeding | feeds |
    feel | feeling | feelings | feels | fees | feet | fell | felled | fellow | felon | felonies | felons | felony |
    felt | female | feminist | fence | fences | fend | ferocious | ferocity | ferry | fertile | fertilizer | fervent
    | fervently | fervor | fester | festival | festive | festivities | fetched | feud | feuding | fever | few |
    fewer | fi | fiancee | fiancée | fiasco | fiat | fiction | fictional | fide | fidelity | field | fielded |
    fielding | fields | fierce | fiercely | fiercest | fiery | fifth | fight | fighter | fighters | fighting |
    fights | figure | figured | figures | figuring | file | filed | files | filibuster | filing | filings | fill |
    filled | filling | fills | film | filmed | filming | filmmaker | films | filter | filtered | filters | final |
    finale | finalised | finalist | finalists | finalize | finalized | finalizing | finally | finals | finance |
    financed | finances | financial | financially | financier | financing | find | finding | findings | finds | fine
    | fined | fines | finest | finger | fingerprint | fingerprinting | fingerprints | fingers | finish | finished |
    finishes | finishing | fire | firearm | firearms | fireball | firebombed | firebrand | firecrackers | fired |
    firefight | firefighter | firefighters | firepower | fires | firestorm | firewall | fireworks | firing | firings
    | firm | firmly | firms | first | firsthand | fiscal | fish | fishing | fissile | fist | fists | fit | fitness |
    fits | fitted | fitting | five | fix | fixated | fixed | fixes | fixing | fixture | fixtures | fizzled | flag |
    flagged | flagging | flagrant | flags | flagship | flailing | flair | flak | flame | flames | flank | flanked |
    flanker | flare | flared | flares | flash | flashed | flashes | flashing | flashpoint | flat | flatly |
    flattened | flattering | flaw | flawed | flaws | fled | fledged | fledgling | flee | fleeing | fleet | fleeting
    | flew | flexibility | flexible | flexing | fliers | flies | flight | flights | flimsy | flip | flipped |
    flipping | float | floated | floating | flock | flocking | flood | flooded | flooding | floods | floodwaters |
    floor | floors | flop | flourish | flow | flowed | flower | flowers | flowing | flown | flows | flu | fluent |
    fluid | fluids | flung | flurry | flush | flux | fly | flying | focal | focus | focused | focuses | focusing |
    fodder | foe | foes | fog | foiled | fold | folding | folk | folks | follow | followed | follower | followers |
    following | follows | folly | foment | fomenting | fond | food | foods | fool | fooled | foolish | foolishly |
    fools | foot | footage | football | footed | foothold | footing | footnote | footprint | footsteps | for | foray
    | forbid | forbidden | forbidding | forbids | force | forced | forceful | forcefully | forces | forcibly |
    forcing | fore | forecast | forecasters | forecasting | forecasts | forefront | forehead | foreign | foreigners
    | foremost | forensic | forensics | foresee | foreseeable | forest | forever | forfeit | forge | forged | forget
    | forgetting | forging | forgive | forgiven | forgiveness | forgot | forgotten | form | formal | formally |
    format | formation | formats | formed | former | formerly | formidable | forming | forms | formula | formulated
    | forth | forthcoming | forthright | fortified | fortify | fortnight | fortress | fortunate | fortune | fortunes
    | forty | forum | forums | forward | forwarded | forwards | foster | fostered | fostering | fought | foul |
    found | foundational | foundations | founded | founder | founders | founding | four | fourth | foyer | fraction
    | fractious | fractured | fracturing | fragile | fragmented | fragments | frame | framed | frames | framework |
    framing | franchise | franchises | francs | frankly | frantic | frantically | fraternity | fraud | fraudulent |
    fraught | fray | frayed | free | freed | freedom | freedoms | freeing | freelance | freely | freeway | freeze |
    freezes | freezing | freight | frenetic | frenzy | frequency | frequent | frequented | frequently | fresh |
    freshly | freshman | fretted | friction | friend | friendly | friends | friendship | frighten | frightened |
    frightening | fringe | frisk | frivolous | from | front | frontier | frontline | frontman | frontrunner | fronts
    | frosty | froze | frozen | fruit | fruitful | fruitless | fruits | frustrated | frustrating | frustration |
    frustrations | fuck | fucking | fuel | fueled | fueling | fuelled | fuelling | fuels | fugitive | fugitives |
    fulfil | fulfill | fulfilled | fulfilling | fulfillment | full | fullest | fully | fuming | fun | function |
    functional | functionality | functioning | functions | fund | fundamental | fundamentalism | fundamentalist |
    fundamentally | fundamentals | funded | funding | fundraiser | fundraising | funds | funeral | funerals |
    funneled | funny | furious | furniture | furor | furore | further | fury | fusion | fuss | futile | futility |
    future | futures | gadget | gadgets | gaffe | gain | gained | gaining | gains | gallery | gallons | galvanize |
    galvanized | galvanizing | gambit | gamble | gambling | game | gameplay | gamer | gamers | games | gaming | gang
    | gangs | gangster | gangsters | gap | gaping | gaps | garage | garbage | garden | gardens | garner | garnered |
    garrison | gas | gases | gasoline | gasp | gassed | gate | gated | gates | gateway | gather | gathered |
    gathering | gatherings | gathers | gauge | gave | gay | gays | gaze | gear | geared | gearing | gears | gender |
    general | generally | generals | generate | generated | generates | generating | generation | generational |
    generations | generator | generators | generic | generosity | generous | genius | genocidal | genocide | genre |
    genres | gentle | gentleman | gentlemen | gently | genuine | genuinely | geographic | geographical |
    geographically | geography | geopolitical | geopolitics | gesture | gestures | get | getaway | gets | getting |
    ghost | giant | giants | gift | gifts | gig | gigabyte | gigabytes | gigantic | gigs | girl | girlfriend |
    girlfriends | girls | give | giveaway | given | gives | giving | glad | gladly | glance | glaring | glass |
    glasses | glimpse | glittering | global | globalisation | globalization | globally | globe | gloomy |
    glorification | glorifies | glorify | glorifying | glorious | glory | gloves | glowing | glued | go | goal |
    goalkeeper | goals | goers | goes | goggles | going | gold | golden | golf | gone | gonna | good | goodbye |
    goodness | goods | goodwill | gospel | gossip | got | gotta | gotten | govern | governance | governed |
    governing | government | governmental | governments | governor | governors | governs | gown | grab | grabbed |
    grabbers | grabbing | grabs | grace | gracious | grade | graded | grader | graders | grades | gradual |
    gradually | graduate | graduated | graduates | graduating | graduation | graffiti | grainy | grand |
    grandchildren | granddaughter | grandfather | grandmother | grandparents | grandson | grandstanding | grant |
    granted | granting | grants | graphic | graphical | graphics | grapple | grappled | grapples | grappling | grasp
    | grass | grassroots | grateful | gratitude | gratuitous | grave | gravely | graves | gravest | graveyard |
    gravity | gray | great | greater | greatest | greatly | greatness | greed | green | greenhouse | greet | greeted
    | greeting | greets | grenade | grenades | grew | grey | grid | gridlock | grief | grievance | grievances |
    grieve | grieving | grim | grind | grip | gripped | gripping | grips | grisly | gritty | grocery | groin | gross
    | grossly | grotesque | ground | groundbreaking | grounded | grounding | grounds | groundswell | groundwork |
    group | groups | grow | growing | grown | grows | growth | grudge | grueling | gruesome | guarantee | guaranteed
    | guaranteeing | guarantees | guarantor | guard | guarded | guarding | guards | guardsmen | guerre | guerrilla |
    guerrillas | guess | guessed | guessing | guest | guests | guidance | guide | guided | guidelines | guides |
    guiding | guilt | guilty | guise | guitar | guitarist | gun | gunbattle | gunfight | gunfire | gunman | gunmen |
    gunned | gunning | gunpoint | gunpowder | guns | gunshot | gunshots | gut | gutted | guy | guys | gym | habit |
    habits | hack | hacked | hacker | hackers | hacking | hacks | had | hadn | haggling | hail | hailed | hailing |
    hails | hair | haircut | half | halfway | hall | hallmark | hallmarks | halls | hallway | hallways | halt |
    halted | halting | halts | halve | halved | halving | hammer | hammered | hammering | hamper | hampered |
    hampering | hamstring | hand | handcuffed | handcuffs | handed | handful | handgun | handguns | handheld |
    handing | handle | handled | handles | handling | handout | handover | hands | handset | handsets | handshake |
    handshakes | handwritten | handy | hang | hangar | hanged | hanging | hangs | haphazard | happen | happened |
    happening | happens | happily | happiness | happy | harass | harassed | harassing | harassment | harbor |
    harbored | harboring | hard | hardcore | harden | hardened | harder | hardest | hardline | hardliners | hardly |
    hardship | hardships | hardware | hardworking | harm | harmed | harmful | harming | harmony | harms | harrowing
    | harsh | harsher | harshest | harshly | harvest | harvested | has | hash | hashtag | hasn | hassle | hasten |
    hastily | hasty | hat | hate | hated | hateful | hates | hating | hatred | hats | haul | hauled | haunt |
    haunted | haunting | have | haven | havens | haveyoursay | having | havoc | hawk | hawkish | hawks | hazardous |
    hazards | he | head | headache | headaches | headed | header | heading | headline | headlines | headphones |
    headquartered | headquarters | heads | headway | heal | healing | health | healthcare | healthy | heap | heaped
    | hear | heard | hearing | hearings | hears | hearse | heart | heartbreak | heartbreaking | heartbroken |
    hearted | heartfelt | heartland | hearts | heat | heated | heating | heavier | heavily | heavy | heavyweights |
    heck | hedge | heed | heeded | heeding | heel | heels | hefty | hegemony | height | heighten | heightened |
    heinous | heir | held | helicopter | helicopters | hell | hello | helm | helmet | helmets | help | helped |
    helpful | helping | helpless | helps | hemisphere | hemorrhagic | hence | heptathlon | her | heralded | here |
    heritage | hermit | hero | heroes | heroic | heroin | heroism | hers | herself | hesitant | hesitate |
    hesitation | hey | hi | hiatus | hid | hidden | hide | hideout | hiding | high | higher | highest | highlight |
    highlighted | highlighting | highlights | highly | highs | highway | highways | hijack | hijacked | hijackers |
    hijacking | hike | hikes | hilarious | hills | hillside | him | himself | hinder | hindered | hindsight | hinge
    | hinges | hint | hinted | hinting | hints | hip | hire | hired | hiring | his | historian | historians |
    historic | historical | historically | histories | history | hit | hits | hitting | ho | hoax | hobby | hoc |
    hockey | hold | holder | holders | holding | holdings | holds | hole | holed | holes | holiday | holidays |
    holiest | hollow | holster
  - >-
    holy | home | homecoming | homegrown | homeland | homeless | homemade | homeowner | homeowners | homepage |
    homes | hometown | homework | homicidal | homicide | homicides | homophobic | homosexuality | honed | honest |
    honestly | honesty | honked | honking | honor | honorable | honorably | honorary | honored | honoring | honors |
    honour | honoured | honouring | honours | hooded | hoodie | hooked | hooker | hoops | hop | hope | hoped |
    hopeful | hopefully | hopefuls | hopes | hoping | hopped | horizon | horns | horrendous | horrible | horrific |
    horrified | horrifying | horror | horrors | horse | horses | hose | hospital | hospitality | hospitalized |
    hospitals | host | hostage | hostages | hosted | hostile | hostilities | hostility | hosting | hosts | hot |
    hotbed | hotel | hotels | hotline | hotly | hotspots | hottest | hour | hourlong | hours | housed | household |
    households | houses | housing | hovered | hovering | how | however | http | https | hub | hubs | huddled | hug |
    huge | hugely | hugged | hugging | hugs | human | humane | humanitarian | humanity | humans | humble | humbled |
    humiliate | humiliating | humiliation | humility | humor | humorous | humour | hundred | hundreds | hung |
    hunger | hungry | hunt | hunted | hunter | hunters | hunting | hunts | hurdle | hurdles | hurled | hurling |
    hurricane | hurricanes | hurried | hurry | hurt | hurting | hurts | husband | husbands | hybrid | hydrogen | hye
    | hymns | hype | hyped | hyperbole | hypocrisy | hypocritical | hypothetical | hysteria | hysterical | ice |
    iceberg | icon | iconic | idea | ideal | idealism | ideally | ideals | ideas | identical | identifiable |
    identification | identified | identifies | identify | identifying | identities | identity | ideological |
    ideologically | ideologies | ideology | idiotic | idle | idly | if | ignite | ignited | igniting | ignorance |
    ignorant | ignore | ignored | ignores | ignoring | ill | illegal | illegally | illegitimate | illiberal |
    illicit | illness | illnesses | illogical | ills | illuminated | illusion | illusions | illustrate | illustrated
    | illustrates | illustration | image | imagery | images | imaginary | imagination | imaginative | imagine |
    imagined | imaging | imagining | imam | imbalance | imbalances | immediate | immediately | immense | immensely |
    immersive | immigrant | immigrants | immigrated | immigration | imminent | immoral | immune | immunity | impact
    | impacted | impacts | impartial | impasse | impassioned | impatient | impeach | impeached | impeachment |
    impeccable | impede | impeded | impending | imperative | imperfect | imperial | imperialism | imperialists |
    imperil | impetus | implement | implementation | implemented | implementing | implicated | implication |
    implications | implicit | implicitly | implied | implies | implored | imploring | imply | implying | import |
    importance | important | importantly | importation | imported | importing | imports | impose | imposed | imposes
    | imposing | imposition | impossible | impoverished | impress | impressed | impression | impressive | imprisoned
    | imprisoning | imprisonment | improbable | impromptu | improper | improperly | improve | improved | improvement
    | improvements | improves | improving | improvised | impulse | impulses | impulsive | impunity | in | inability
    | inaccessible | inaccurate | inaction | inadequate | inadvertent | inadvertently | inalienable | inappropriate
    | inaugural | inaugurated | inauguration | inbox | incapable | incapacitated | incarcerated | incarceration |
    incarnation | incendiary | incensed | incentive | incentives | incentivize | inch | inched | inches | incidence
    | incident | incidentally | incidents | incite | incited | incitement | inciting | inclination | inclined |
    include | included | includes | including | inclusion | inclusive | incoherent | income | incomes | incoming |
    incompatible | incompetence | incompetent | incomplete | incomprehensible | inconceivable | inconclusive |
    inconsistencies | inconsistent | inconvenience | inconvenient | incorporate | incorporated | incorporates |
    incorporating | incorrect | incorrectly | increase | increased | increases | increasing | increasingly |
    incredible | incredibly | incremental | incubation | incumbent | incumbents | incurred | incursion | incursions
    | indebted | indeed | indefensible | indefinite | indefinitely | independence | independent | independently |
    independents | index | indicate | indicated | indicates | indicating | indication | indications | indicative |
    indicator | indicators | indict | indicted | indictment | indictments | indifference | indifferent | indigenous
    | indignation | indirect | indirectly | indiscriminate | indiscriminately | indispensable | individual |
    individually | individuals | indoor | indoors | induce | indulging | industrial | industrialised |
    industrialized | industries | industry | ineffective | ineffectiveness | ineffectual | inefficiency |
    inefficient | ineligible | inept | inequality | inescapable | inevitability | inevitable | inevitably |
    inexcusable | inexperience | inexperienced | inexplicable | infamous | infancy | infant | infantry | infect |
    infected | infecting | infection | infections | infectious | infested | infidels | infighting | infiltrate |
    infiltrated | infiltrating | infiltration | inflame | inflamed | inflaming | inflammatory | inflated | inflation
    | inflict | inflicted | inflicting | influence | influenced | influences | influencing | influential | influx |
    info | inform | informal | informally | informant | informants | information | informed | informing |
    infractions | infrared | infrastructure | infringe | infringed | infringement | infringing | infuriated |
    infuriating | ing | ingrained | ingredients | inhabit | inhabitants | inhalation | inherent | inherently |
    inheritance | inherited | inhuman | inhumane | inhumanity | initial | initially | initials | initiate |
    initiated | initiation | initiative | initiatives | injection | injunction | injure | injured | injuries |
    injuring | injury | injustice | injustices | ink | inland | inmate | inmates | innate | inner | innocence |
    innocent | innocents | innovation | innovations | innovative | input | inquiries | inquiry | inroads | ins |
    insane | insanity | insecure | insecurity | insensitive | inseparable | insert | inserted | inserting | inside |
    insider | insiders | insidious | insight | insights | insignia | insignificant | insist | insisted | insistence
    | insistent | insisting | insists | inspect | inspected | inspection | inspections | inspector | inspectors |
    inspects | inspiration | inspirational | inspire | inspired | inspires | inspiring | instability | install |
    installation | installations | installed | installing | installment | instance | instances | instant | instantly
    | instead | instigated | instigating | instill | instinct | instinctively | instincts | instituted | institution
    | institutional | institutions | instructed | instructing | instruction | instructions | instructor |
    instructors | instructs | instrument | instrumental | instruments | insufficient | insulate | insult | insulted
    | insulting | insults | insurance | insurer | insurers | insurgency | insurgent | insurgents | insurrection |
    intact | integral | integrate | integrated | integrating | integration | integrity | intel | intellectual |
    intellectuals | intelligence | intelligent | intend | intended | intending | intends | intense | intensely |
    intensified | intensify | intensifying | intensity | intensive | intent | intention | intentional |
    intentionally | intentioned | intentions | inter | interact | interacted | interacting | interaction |
    interactions | interactive | interagency | intercept | intercepted | interceptors | intercepts |
    intercontinental | interest | interested | interesting | interests | interface | interfaith | interfere |
    interfered | interference | interfering | interim | interior | intermediary | intermediate | intern | internal |
    internally | international | internationally | internationals | internet | interpret | interpretation |
    interpretations | interpreted | interpreter | interpreting | interrogate | interrogated | interrogating |
    interrogation | interrogations | interrupt | interrupted | intersection | intersections | interstate |
    intertwined | interval | intervene | intervened | intervening | intervention | interventions | interview |
    interviewed | interviewer | interviewing | interviews | intifada | intimate | intimated | intimately |
    intimidate | intimidated | intimidating | intimidation | into | intolerable | intolerance | intolerant | intra |
    intractable | intransigence | intrigued | intriguing | introduce | introduced | introduces | introducing |
    introduction | intruder | intruders | intrusion | intrusive | intuitive | inundated | invade | invaded |
    invaders | invading | invalid | invaluable | invariably | invasion | invasions | invasive | invent | invented |
    invention | inventions | inventories | inventory | invest | invested | investigate | investigated | investigates
    | investigating | investigation | investigations | investigative | investigator | investigators | investing |
    investment | investments | investor | investors | invisible | invitation | invite | invited | invites | inviting
    | invoke | invoked | invokes | invoking | involuntary | involve | involved | involvement | involves | involving
    | inward | irate | ire | irked | iron | ironclad | ironic | ironically | irony | irrational | irregular |
    irregularities | irrelevant | irrespective | irresponsible | irreversible | irritated | irritating | irritation
    | is | island | islands | isn | isolate | isolated | isolating | isolation | issue | issued | issues | issuing |
    it | item | items | its | itself | jacket | jackets | jail | jailed | jails | jam | jammed | jarring | jaw |
    jeans | jeopardize | jeopardizes | jeopardizing | jeopardy | jerk | jet | jetliner | jets | jihad | jihadi |
    jihadis | jihadism | jihadist | jihadists | jin | jitters | jittery | job | jobless | jobs | jogging | join |
    joined | joining | joins | joint | jointly | joke | joked | jokes | joking | jokingly | jolt | jolted |
    journalism | journalist | journalistic | journalists | journals | journey | journeys | joy | jubilant |
    jubilation | judge | judged | judgement | judges | judging | judgment | judgments | judicial | jump | jumped |
    jumper | jumping | jumps | jumpsuit | juncture | jungle | junior | junk | juries | jurisdiction | jurisdictions
    | jurors | jury | just | justice | justices | justifiable | justifiably | justification | justifications |
    justified | justifies | justify | justifying | juvenile | keen | keenly | keep | keeper | keeping | keeps | kept
    | key | keyboard | keynote | keys | kick | kicked | kicking | kicks | kid | kidnap | kidnapped | kidnappers |
    kidnapping | kidnappings | kidney | kids | kill | killed | killer | killers | killing | killings | kills |
    kilograms | kilometer | kilometers | kilometres | kin | kind | kindergarten | kindly | kindness | kinds |
    kinetic | kiss | kissed | kit | kitchen | kits | km | knee | kneel | kneeling | kneels | knees | knelt | knew |
    knife | knit | knives | knock | knocked | knocking | knockout | know | knowing | knowingly | knowledge |
    knowledgeable | known | knows | kosher | kudos | la | lab | label | labeled | labeling | labelled | labelling |
    labels | labor | laboratories | laboratory | labs | laced | lack | lacked | lacking | lacks | lad | ladder |
    ladies | lads | lady | lag | lagging | laid | lambasted | lame | lamented | land | landed | landfall | landing |
    landmark | lands | landscape | landslide | lane | lanes | language | languages | lap | lapse | lapsed | lapses |
    laptop | laptops | large | largely | larger | largest | laser | lashed | lashing | last | lasted | lasting |
    lasts | latched | late | lately | later | latest | latitude | latter | lauded | laugh | laughable | laughed |
    laughing | laughs | laughter | launch | launched | launcher | launchers | launches | launching | laundering |
    laundry | laureate | lavish | law | lawful | lawfully | lawless | lawlessness | lawmaker | lawmakers | lawn |
    laws | lawsuit | lawsuits | lawyer | lawyers | lax | lay | layer | layers | laying | lays | lazy | lead | leader
    | leaderless | leaders | leadership | leading | leads | leaf | leaflets | leak | leaked | leaking | leaks | lean
    | leaned | leaning | leanings | leans | leap | leaped | leapt | learn | learned | learning | lease | least |
    leather | leave | leaves | leaving | lecture | lecturer | lectures | led | leery | leeway | left | leftist |
    leftists | leg | legacy | legal | legality | legally | legend | legendary | legions | legislate | legislation |
    legislative | legislator | legislators | legislature | legislatures | legitimacy | legitimate | legitimately |
    legitimize | legs | leisure | lend | lender | lenders | lending | lends | length | lengths | lengthy | lens |
    lent | lesbian | lesbians | less | lessen | lessened | lesser | lesson | lessons | lest | let | lethal |
    lethality | lets | letter | letters | letting | level | leveled | levelled | levels | leverage | levers | levied
    | levy | liabilities | liability | liable | liaison | liar | libel | liberal | liberalism | liberals | liberate
    | liberated | liberating | liberation | libertarian | libertarians | liberties | liberty | libraries | library |
    licence | licences | license | licensed | licenses | licensing | lid | lie | lied | lies | lieu | lieutenant |
    life | lifeline | lifelong | lifestyle | lifetime | lift | lifted | lifting | liftoff | lifts | light | lighter
    | lighting | lightly | lightning | lights | like | liked | likelihood | likely | likened | likes | likewise |
    liking | limb | limbo | limbs | limelight | limit | limitation | limitations | limited | limiting | limits |
    limousine | limp | limped | linchpin | line | lined | liner | liners | lines | linger | lingered | lingering |
    lining | link | linked | linking | links | lion | lip | lips | liquid | liquor | list | listed | listen |
    listened | listener | listeners | listening | listens | listing | listings | lists | lit | litany | literacy |
    literal | literally | literary | literature | litigation | litmus | littered | little | live | lived |
    livelihood | livelihoods | lively | lives | living | load | loaded | loading | loads | loan | loans | loath |
    loathing | lobbed | lobbied | lobbies | lobbing | lobby | lobbying | lobbyist | lobbyists | local | localities |
    localized | locally | locals | locate | located | locating | location | locations | lock | lockdown | locked |
    locking | locks | lodge | lodged | log | logged | logging | logic | logical | login | logistical | logistics |
    logo | logs | lone | lonely | long | longer | longest | longing | longstanding | longtime | look | looked |
    looking | lookout | looks | loom | loomed | looming | looms | loop | loophole | loopholes | loose | loosely |
    loosen | loosened | loosening | loot | looted | looters | looting | lopsided | lorry | lose | loser | losers |
    loses | losing | loss | losses | lost | lot | lots | lottery | loud | louder | loudest | loudly | loudspeaker |
    loudspeakers | lounge | lousy | love | loved | lovely | lover | lovers | loves | loving | low | lower | lowered
    | lowering | lowers | lowest | lows | loyal | loyalist | loyalists | loyalties | loyalty | luck | lucky |
    lucrative | ludicrous | luggage | lukewarm | lull | lump | lunatic | lunch | luncheon | lunchtime | lung | lunge
    | lure | lured | lurking | luxury | lying | lynching | lyrics | machine | machinery | machines | mad | made |
    madman | madness | mafia | magazine | magazines | magic | magical | magistrate | magnate | magnet | magnificent
    | magnitude | mail | mailed | mailing | mails | maimed | main | mainland | mainly | mainstream | maintain |
    maintained | maintaining | maintains | maintenance | major | majorities | majority | make | maker | makers |
    makes | makeshift | makeup | making | malaria | male | males | malfeasance | malfunction | malicious | malign |
    mall | malls | man | manage | manageable | managed | management | manager | managerial | managers | manages |
    managing | mandate | mandated | mandates | mandatory | maneuver | maneuvering | maneuvers | mangled | manhunt |
    manifest | manifestation | manifesto | manifestos | manipulate | manipulated | manipulation | mankind | manned |
    manner | manners | manoeuvring | manpower | mansion | manslaughter | mantle | mantra | manual | manually |
    manufacture | manufactured | manufacturer | manufacturers | manufacturing | many | map | mapping | maps |
    marathon | marched | marchers | marches | marching | margin | marginal | marginalized | marginally | margins |
    marijuana | maritime | mark | marked | markedly | marker | market | marketed | marketing | marketplace | markets
    | marking | marks | marred | marriage | married | marry | marrying | marshal | marshals | martial | martialed |
    martyr | martyrs | mask | masked | masks | mass | massacre | massacred | massacres | masse | massed | masses |
    massive | massively | mast | master | mastered | mastering | mastermind | masterminded | masterminding | masters
    | match | matched | matches | matching | mate | material | materialize | materialized | materials | maternity |
    mates | math | matter | mattered | matters | mattresses | mature | maturity | maverick | maximize | maximum |
    may | maybe | mayhem | mayor | mayors | me | meal | meals | mean | meaning | meaningful | meaningfully |
    meaningless | means | meant | meantime | meanwhile | measure | measured | measurement | measures | measuring |
    meat | mechanic | mechanical | mechanics | mechanism | mechanisms | medal | medallist | medals | meddle |
    meddling | media | median | mediating | mediation | mediator | medic | medical | medically | medication |
    medicine | medicines | medics | medieval | medium | meet | meeting | meetings | meets | mega | megabits |
    megaphone | megapixel | melee | meltdown | melted | melting | member | members | membership | meme | memo |
    memoir | memorabilia | memorable | memorandum | memorial | memorials | memories | memory | memos | men | menace
    | menacing | mend | mental | mentality | mentally | mention | mentioned | mentioning | mentions | mentor | menu
    | merchandise | merchant | merciless | mercilessly | mercurial | mercy | mere | merely | merge | merged | merger
    | merging | merit | merits | mess | message | messages | messaging | messenger | messianic | messing | messy |
    met | metal | metaphor | meters | method | methodology | methods | meticulous | meticulously | metres | metric |
    metro | metropolitan | micro | microphone | mid | midday | midfield | midfielder | midnight | midst | midterm |
    midterms | might | mighty | migrant | migrants | migrate | migration | mild | milder | mildly | mile | miles |
    milestone | militancy | militant | militants | militaries | militarily | militarization | militarized | military
    | militia | militiamen | militias | milk | mill | millennia | million | millionaire | millions | mimic | mince |
    mind | minded | mindful | mindless | minds | mindset | mine | mineral | minerals | mines | mini | miniaturized |
    minimal | minimize | minimized | minimizing | minimum | mining | minister | ministerial | ministers | ministries
    | ministry | minor | minorities | minority | minors | minted | minus | minuscule | minute | minutes | miracle |
    miraculous | mired | mirror | mirrored | mirrors | misbehavior | miscalculation | mischief | misconception |
    misconceptions | misconduct | misdeeds | misdemeanor | misdemeanors | miserable | misery | misgivings |
    misguided | mishandling | misinformation | mislead | misleading | misled | mismanagement | misogyny | misplaced
    | misrepresentation | miss | missed | misses | missile | missiles | missing | mission | missionaries |
    missionary | missions | misstated | misstep | missteps | mistake | mistaken | mistakenly | mistakes | mistook |
    mistrust | misunderstanding | misunderstandings | misunderstood | misuse | misused | misusing | mitigate |
    mitigating | mitigation | mix | mixed | mixing | mixture | mm | mob | mobile | mobiles | mobility | mobilization
    | mobilize | mobilized | mobilizing | mobs | mock | mocked | mockery | mocking | mode | model | modeled | models
    | moderate | moderated | moderately | moderates | moderation | modern | modest | modestly | modification |
    modifications | modified | modify | modifying | mogul | mom | moment | momentous | moments | momentum | moms |
    monarchy | monetary | money | mongering | monitored | monitoring | monitors | monkeys | monolithic | monologue |
    monopoly | monster | monsters | monstrous | month | monthlong | monthly | months | monument | monumental |
    monuments | mood | moon | moot | moral | morale | morality | morally | morals | moratorium | more | moreover |
    morning | mornings | morphed | mortal | mortality | mortar | mortars | mortgage | mortgages | mosque | mosques |
    most | mostly | mother | mothers | motion | motions | motivate | motivated | motivating | motivation |
    motivations | motive | motives | motor | motorcade | motorcycle | motorcycles | motorists | motto | mount |
    mountain | mountainous | mountains | mounted | mounting | mounts | mourn | mourned | mourners | mourning |
    mourns | mouse | mouth | mouths | move | moved | movement | movements | moves | movie | movies | moving | mowed
    | mph | much | mud | muddled | muddy | mullahs | multi | multicultural | multiculturalism | multilateral |
    multimedia | multinational | multiplayer | multiple | multitude | mum | mundane | municipal | municipalities |
    municipality | munitions
  - >-
    murder | murdered | murderer | murderers | murdering | murderous | murders | murky | muscle | muscles | muscular
    | museum | museums | music | musical | musician | musicians | must | mustard | muster | muted | mutiny | mutual
    | mutually | my | myriad | myself | mysterious | mystery | myth | mythology | myths | nail | nailed | nails |
    naive | naked | name | named | namely | names | naming | nanny | narcotics | narrative | narratives | narrow |
    narrowed | narrowing | narrowly | narrows | nascent | nasty | nation | national | nationalism | nationalist |
    nationalists | nationalities | nationality | nationally | nationals | nations | nationwide | native | nativist |
    natural | naturalized | naturally | nature | nautical | naval | navigate | navigating | navigation | naïve |
    near | nearby | neared | nearest | nearing | nearly | nears | neat | necessarily | necessary | necessities |
    necessity | neck | necks | need | needed | needing | needle | needless | needlessly | needs | nefarious | negate
    | negative | negatively | neglect | neglected | negligence | negligent | negligible | negotiable | negotiate |
    negotiated | negotiates | negotiating | negotiation | negotiations | negotiator | negotiators | neighbor |
    neighborhood | neighborhoods | neighboring | neighbors | neighbour | neighbourhood | neighbouring | neighbours |
    neither | neo | nephew | nerve | nerves | nervous | net | nets | netted | network | networking | networks |
    neutral | neutralize | neutralized | never | nevertheless | new | newcomer | newcomers | newer | newest |
    newfound | newly | news | newsletter | newspaper | newspapers | newsroom | next | nice | nicely | niche |
    nickname | nicknamed | niece | night | nightclub | nightfall | nightly | nightmare | nights | nighttime | nine |
    ninth | no | noble | nobody | nod | nodded | nodding | nods | noise | noises | noisy | nom | nominal | nominally
    | nominate | nominated | nominating | nomination | nominations | nominee | nominees | non | noncommittal | none
    | nonessential | nonetheless | nonexistent | nonlethal | nonpartisan | nonprofit | nonproliferation | nonsense |
    nonstop | nonviolence | nonviolent | noon | nor | norm | normal | normalcy | normalization | normalize |
    normalizing | normally | norms | northeast | northeastern | northern | northward | northwest | northwestern |
    nose | nostalgia | not | notable | notably | notch | note | noted | notes | noteworthy | nothing | notice |
    noticeable | noticeably | noticed | notices | noticing | notification | notified | notify | notifying | noting |
    notion | notions | notorious | notoriously | notwithstanding | novel | novels | novelty | novice | now |
    nowadays | nowhere | nuanced | nuclear | nude | nudging | nuisance | nuke | nukes | numb | number | numbered |
    numbers | numerical | numerous | nurse | nurses | nursing | nut | nutrition | nuts | nylon | oath | obesity |
    obey | object | objected | objecting | objection | objectionable | objections | objective | objectives | objects
    | obligated | obligation | obligations | oblige | obliged | obscene | obscure | obscured | observation | observe
    | observed | observer | observers | observes | observing | obsessed | obsession | obsessive | obstacle |
    obstacles | obstruct | obstructing | obstruction | obtain | obtained | obtaining | obvious | obviously |
    occasion | occasional | occasionally | occasions | occupants | occupation | occupied | occupiers | occupies |
    occupy | occupying | occur | occurred | occurrence | occurring | occurs | ocean | oceans | odd | odds | of | off
    | offence | offences | offend | offended | offender | offenders | offending | offense | offenses | offensive |
    offensives | offer | offered | offering | offerings | offers | offhand | office | officer | officers | offices |
    official | officially | officials | offing | offline | offs | offset | offshoot | offshoots | offshore | offside
    | oft | often | oil | ok | okay | old | older | oldest | olds | oligarchs | olive | ominous | omission | on |
    onboard | once | one | onerous | ones | oneself | onetime | ongoing | online | onlookers | only | ons | onset |
    onslaught | onto | onus | onward | op | open | opened | opener | opening | openings | openly | openness | opens
    | opera | operate | operated | operates | operating | operation | operational | operations | operative |
    operatives | operator | operators | opinion | opinions | opponent | opponents | opportunism | opportunistic |
    opportunities | opportunity | oppose | opposed | opposes | opposing | opposite | opposition | oppressed |
    oppression | oppressive | oppressor | oppressors | ops | opt | opted | optics | optimism | optimistic | opting |
    option | optional | options | or | oral | orange | orbit | orchestrate | orchestrated | orchestrating | ordeal |
    order | ordered | ordering | orderly | orders | ordinance | ordinary | ordinate | ordinated | ordinator |
    ordnance | ore | organ | organic | organisation | organisations | organise | organised | organiser | organisers
    | organising | organization | organizational | organizations | organize | organized | organizer | organizers |
    organizing | organs | orientation | oriented | origin | original | originally | originate | originated | origins
    | ostensibly | other | others | otherwise | ought | our | ours | ourselves | oust | ousted | ouster | ousting |
    out | outage | outages | outbreak | outbreaks | outburst | outbursts | outcome | outcomes | outcry | outdated |
    outdoor | outdoors | outer | outfit | outfits | outfitted | outgoing | outing | outlasted | outlaw | outlawed |
    outlawing | outlet | outlets | outlier | outline | outlined | outlines | outlining | outlook | outnumber |
    outnumbered | outpost | outposts | outpouring | output | outrage | outraged | outrageous | outreach | outright |
    outs | outset | outside | outsider | outsiders | outsized | outskirts | outsourcing | outspent | outspoken |
    outstanding | outward | outweigh | outweighed | ovation | over | overall | overarching | overblown | overcame |
    overcome | overcoming | overcrowded | overdose | overdue | overflow | overflowing | overhaul | overhead |
    overheard | overheated | overlap | overlook | overlooked | overlooking | overly | overnight | overran |
    overreach | overreaching | overreaction | override | overriding | overrule | overruling | overrun | oversaw |
    overseas | oversee | overseeing | overseen | oversees | overshadow | overshadowed | oversight | overstate |
    overt | overtake | overtaken | overthrew | overthrow | overthrowing | overthrown | overtime | overtly | overtook
    | overtures | overturn | overturned | overturning | overwhelm | overwhelmed | overwhelming | overwhelmingly |
    owe | owed | owes | owing | own | owned | owner | owners | ownership | owning | owns | oxygen | pace | paced |
    pack | package | packages | packed | packing | packs | pact | pad | page | pages | paid | pain | painful |
    painfully | pains | painstaking | painstakingly | paint | painted | painting | pair | paired | palace |
    palatable | pale | pallets | palpable | paltry | pan | pandemic | pandering | panel | panels | panic | panicked
    | panicking | panned | pants | paper | papers | paperwork | par | parachute | parade | paraded | parades |
    paradigm | paradise | paradox | paradoxically | paragraph | parallel | parallels | paralysis | paralyzed |
    paramedics | parameters | paramilitary | paramount | paranoia | paranoid | paratroopers | parcel | pardon |
    parent | parental | parenting | parents | pariah | parishioners | parked | parking | parks | parlance |
    parliament | parliamentary | parliaments | parole | part | partial | partially | participant | participants |
    participate | participated | participates | participating | participation | particular | particularly | parties
    | parting | partisan | partisans | partisanship | partition | partly | partner | partnered | partnering |
    partners | partnership | partnerships | parts | party | pass | passage | passed | passenger | passengers |
    passes | passing | passion | passionate | passionately | passions | passive | passport | passports | past |
    pastor | patch | patches | patchwork | patent | patents | path | pathetic | paths | pathway | pathways |
    patience | patient | patiently | patients | patio | patriotic | patriotism | patriots | patrol | patrolled |
    patrolling | patrols | patron | patrons | pattern | patterns | pause | paused | pauses | pausing | pave | paved
    | pavement | paves | paving | pawns | pay | payback | paying | payment | payments | payout | payouts | payroll |
    pays | peace | peaceful | peacefully | peacekeepers | peacekeeping | peak | peaked | peaks | peculiar | peddled
    | peddling | pedestrians | pedigree | peer | peers | pegged | pellet | pellets | pelted | pen | penalize |
    penalties | penalty | penchant | pencil | pending | penetrate | penetration | peninsula | penned | penny | pens
    | pension | pensioner | pensioners | pensions | people | peoples | pepper | peppered | per | perceive |
    perceived | percent | percentage | perception | perceptions | perch | perched | perennial | perfect | perfected
    | perfectly | perform | performance | performances | performed | performer | performers | performing | performs
    | perhaps | peril | perilous | perimeter | period | periodic | periodically | periods | periphery | perished |
    permanent | permanently | permissible | permission | permissive | permit | permits | permitted | permitting |
    pernicious | perpetrated | perpetrating | perpetrator | perpetrators | perpetual | perpetuate | perpetuated |
    perpetuates | perpetuating | persecuted | persecution | persist | persisted | persistence | persistent |
    persistently | persists | person | persona | personal | personalised | personalities | personality | personally
    | personnel | persons | perspective | persuade | persuaded | persuading | persuasion | persuasive | pertaining |
    pervasive | peshmerga | peso | pessimism | pessimistic | pet | petered | petition | petitions | petrochemicals |
    petrol | petroleum | petty | pews | phalanx | pharmaceutical | phase | phased | phases | phenomenal | phenomenon
    | philosopher | philosophical | philosophy | phishing | phone | phoned | phones | phony | photo | photograph |
    photographed | photographer | photographers | photographs | photography | photojournalist | photos | phrase |
    phrases | physical | physically | physician | physicians | physics | pic | pick | picked | picking | picks |
    pickup | picture | pictured | pictures | picturesque | piece | pieces | piercing | pig | pigs | pile | piled |
    piling | pill | pillar | pillars | pills | pilot | piloted | pilots | pin | ping | pink | pinned | pinning |
    pinpoint | pioneer | pioneering | pipe | pipeline | pipelines | pipes | piracy | pirated | pirates | pissed |
    pistol | pistols | pit | pitch | pitched | pitfalls | pits | pitted | pitting | pity | pivot | pivotal | pizza |
    placard | placards | placate | place | placed | placement | places | placing | plague | plagued | plain |
    plainclothes | plainly | plaintiff | plaintiffs | plan | plane | planes | planet | planned | planners | planning
    | plans | plant | planted | planting | plants | plasma | plastered | plastic | plate | plates | platform |
    platforms | platoon | plausible | plausibly | play | playback | playbook | played | player | players | playful |
    playground | playing | plays | playwright | plaza | plea | plead | pleaded | pleading | pleas | pleasant |
    please | pleased | pleasure | pledge | pledged | pledges | pledging | plenty | plight | plot | plots | plotted |
    plotters | plotting | ploughed | plowed | ploy | plug | plummeted | plummeting | plunge | plunged | plunging |
    pluralism | plurality | plus | plutonium | pm | pocket | pocketbook | pocketed | pockets | podcast | podcasts |
    podium | poem | poetry | poignant | point | pointed | pointedly | pointing | pointless | points | poised |
    poison | poisoned | poisoning | poisonous | poking | polarization | polarized | polarizing | pole | police |
    policeman | policemen | polices | policewoman | policies | policing | policy | policymakers | polished | polite
    | politely | political | politically | politician | politicians | politicization | politicize | politicized |
    politicizing | politics | poll | polled | polling | polls | pollster | pollsters | pollution | pond | pool |
    pools | poor | poorer | poorest | poorly | pop | popped | popping | pops | populace | popular | popularity |
    popularly | populated | population | populations | populism | populist | populous | porch | poring | porn |
    pornographic | pornography | porous | port | portable | portal | portals | portfolio | portion | portions |
    portrait | portraits | portray | portrayal | portrayed | portraying | portrays | ports | pose | posed | poses |
    posing | position | positioned | positioning | positions | positive | positively | positives | possess |
    possessed | possesses | possessing | possession | possessions | possibilities | possibility | possible |
    possibly | post | postal | posted | poster | posters | posting | postings | postpone | postponed | postponing |
    posts | posture | posturing | postwar | pot | potato | potatoes | potency | potent | potential | potentially |
    pounced | pound | pounded | pounding | pounds | pour | poured | pouring | poverty | powder | power | powered |
    powerful | powerhouse | powerless | powers | practical | practically | practice | practiced | practices |
    practicing | practise | pragmatic | pragmatism | praise | praised | praises | praising | pray | prayed | prayer
    | prayers | praying | prays | pre | preach | preacher | preaches | preaching | precarious | precaution |
    precautionary | precautions | preceded | precedent | preceding | precinct | precious | precipitated | precise |
    precisely | precision | preclude | precondition | preconditions | precursor | predecessor | predecessors |
    predicament | predict | predictable | predictably | predicted | predicting | prediction | predictions |
    predictor | predicts | predominantly | preemptive | preemptively | prefer | preferable | preference |
    preferences | preferred | preferring | prefers | pregnancy | pregnant | prejudice | preliminary | prelude |
    premature | prematurely | premeditated | premier | premiere | premise | premises | premium | preoccupied |
    preparation | preparations | prepare | prepared | preparedness | prepares | preparing | preponderance |
    preposterous | prerogative | prescribed | prescription | prescriptions | presence | present | presentation |
    presented | presenter | presenters | presenting | presently | presents | preservation | preserve | preserved |
    preserving | presided | presidency | president | presidential | presidents | presiding | press | pressed |
    presses | pressing | pressure | pressured | pressures | pressuring | prestige | prestigious | presumably |
    presumed | presumption | presumptive | pretend | pretended | pretending | pretext | pretty | prev | prevail |
    prevailed | prevailing | prevalence | prevalent | prevent | preventable | prevented | preventing | prevention |
    preventive | prevents | preview | previous | previously | prey | price | priced | prices | pricing | pride |
    priest | priests | primaries | primarily | primary | prime | primetime | prince | principal | principally |
    principals | principle | principled | principles | print | printed | printer | printing | prints | prior |
    priorities | prioritize | prioritizing | priority | prison | prisoner | prisoners | prisons | private |
    privately | privatisation | privilege | privileged | privileges | prize | prized | prizes | pro | proactive |
    probability | probable | probably | probation | probe | probes | probing | problem | problematic | problems |
    procedural | procedure | procedures | proceed | proceeded | proceeding | proceedings | proceeds | process |
    processed | processes | processing | procession | processor | processors | proclaim | proclaimed | proclaiming |
    proclamation | procurement | prodding | produce | produced | producer | producers | produces | producing |
    product | production | productions | productive | productivity | products | professed | profession |
    professional | professionalism | professionally | professionals | professions | professor | professors |
    proficiency | profile | profiles | profiling | profit | profitability | profitable | profited | profits |
    profound | profoundly | program | programme | programmed | programmers | programmes | programming | programs |
    progress | progressed | progresses | progressing | progressive | progressives | prohibit | prohibited |
    prohibiting | prohibition | prohibitions | prohibits | project | projected | projectile | projectiles |
    projecting | projections | projects | proliferation | prolonged | prominence | prominent | prominently | promise
    | promised | promises | promising | promote | promoted | promotes | promoting | promotion | promotional |
    promotions | prompt | prompted | prompting | promptly | prone | pronged | pronounced | pronouncement |
    pronouncements | proof | prop | propaganda | propagandist | propel | propelled | propensity | proper | properly
    | properties | property | prophet | proponent | proponents | proportion | proportional | proportionality |
    proportionate | proportionately | proportions | proposal | proposals | propose | proposed | proposes | proposing
    | proposition | propping | props | prosecute | prosecuted | prosecuting | prosecution | prosecutions |
    prosecutor | prosecutors | prospect | prospective | prospects | prosper | prosperity | prosperous | protect |
    protected | protecting | protection | protections | protective | protector | protectors | protects | protege |
    protest | protested | protester | protesters | protesting | protestors | protests | protocol | protocols |
    prototype | protracted | proud | proudly | prove | proved | proven | proverbial | proves | provide | provided |
    provider | providers | provides | providing | province | provinces | provincial | proving | provision |
    provisional | provisions | provocateurs | provocation | provocations | provocative | provoke | provoked |
    provoking | prowess | proxies | proximity | proxy | prudence | prudent | pry | psyche | psychiatric |
    psychiatrist | psychological | psychologically | psychologist | psychologists | psychology | pub | public |
    publication | publications | publicity | publicized | publicly | publish | published | publisher | publishers |
    publishes | publishing | pull | pullback | pulled | pulling | pullout | pullquote | pulls | pulpit | pummeled |
    pump | pumped | pumping | pumps | punch | punched | punches | punching | punctuated | pundit | pundits | punish
    | punishable | punished | punishing | punishment | punishments | punitive | punk | pupil | pupils | puppet |
    purchase | purchased | purchaser | purchasers | purchases | purchasing | pure | purely | purge | purity | purple
    | purported | purportedly | purporting | purports | purpose | purposes | purse | pursue | pursued | pursues |
    pursuing | pursuit | push | pushback | pushed | pushes | pushing | put | puts | putting | puzzle | puzzled |
    puzzling | quadrupled | quagmire | quake | qualification | qualifications | qualified | qualifier | qualifies |
    qualify | qualifying | qualities | quality | qualms | quantify | quantities | quantity | quarantine |
    quarantined | quarantines | quarter | quarterly | quarters | quartet | quash | quasi | quell | quelled | queries
    | query | quest | question | questionable | questioned | questioning | questions | queue | queues | quick |
    quicker | quickly | quid | quiet | quieter | quietly | quirky | quit | quite | quitting | quo | quota | quotas |
    quote | quoted | quotes | quoting | rabbi | rabid | race | raced | races | racial | racially | racing | racism |
    racist | racists | rack | racked | racketeering | radar | radars | radical | radicalism | radicalization |
    radicalize | radicalized | radically | radicals | radio | radioactive | radius | raft | rage | raged | rages |
    raging | raid | raided | raids | rail | railed | railing | railroad | rails | railway | rain | rained | rainfall
    | raining | rains | rainy | raise | raised | raises | raising | raison | rallied | rallies | rally | rallying |
    rambling | ramifications | rammed | ramming | ramp | rampage | rampaged | rampages | rampant | ramped | ramping
    | ramps | ran | ranch | random | randomly | rang | range | ranged | ranges | ranging | rank | ranked | ranking |
    rankings | ranks | ransacked | ransom | ransoms | rant | ranted | ranting | rap | rape | raped | rapid | rapidly
    | raping | rapists | rapper | rapprochement | rare | rarely | rarity | rash | ratchet | ratcheted | ratcheting |
    rate | rated | rates | rather | ratification | ratified | ratify | rating | ratings | ratio | rational |
    rationale | rationally | rations | rattle | rattled | rattling | raucous | ravaged | raw | razor | re | reach |
    reached | reaches | reaching | react | reacted | reacting | reaction | reactions | reactor | reactors | reacts |
    read | reader | readers | readily | readiness | reading | readout | reads | ready | reaffirm | reaffirmed |
    reaffirming | reaffirms | real | realise | realised | realising | realism | realistic | realistically |
    realities | reality | realization | realize | realized | realizes | realizing | really | realm | reap | rear |
    reason | reasonable | reasonably | reasoned | reasoning | reasons | reassert | reassess | reassurance |
    reassurances | reassure | reassured | reassuring | rebate | rebel | rebellion | rebellions | rebels | rebound |
    rebounded | rebuffed | rebuild | rebuilding | rebuilt | rebuke | rebuked | rebut | rebuttal | recalcitrant |
    recall | recalled | recalling | recalls | recaptcha | recapture | recaptured | receded | receipt | receipts
  - >-
    receive | received | receiver | receives | receiving | recent | recently | reception | receptive | recess |
    recession | recipe | recipient | recipients | reciprocity | recite | reciting | reckless | recklessly | reckon |
    reckoning | reclaim | reclusive | recognise | recognised | recognises | recognising | recognition | recognize |
    recognized | recognizes | recognizing | recoil | recollection | recommend | recommendation | recommendations |
    recommended | recommending | recommends | reconcile | reconciliation | reconnaissance | reconsider | reconstruct
    | reconstruction | reconvene | record | recorded | recorder | recorders | recording | recordings | records |
    recount | recounted | recounting | recounts | recoup | recourse | recover | recovered | recovering | recovers |
    recovery | recreation | recreational | recruit | recruited | recruiters | recruiting | recruitment | recruits |
    recurring | recycling | red | redacted | redistributed | redistribution | redouble | redress | reduce | reduced
    | reduces | reducing | reduction | reductions | redundancies | redundant | reel | reelection | reeling |
    reestablish | refer | referee | reference | referenced | references | referencing | referendum | referendums |
    referred | referring | refers | refine | refined | refineries | refinery | refining | reflect | reflected |
    reflecting | reflection | reflections | reflective | reflects | reform | reformed | reformer | reformers |
    reforming | reforms | refrain | refrained | refresh | refuge | refugee | refugees | refund | refusal | refuse |
    refused | refuses | refusing | refute | refuted | regain | regained | regaining | regard | regarded | regarding
    | regardless | regards | regime | regiment | regimes | region | regional | regions | register | registered |
    registering | registration | registrations | registry | regret | regrets | regrettable | regretted | regroup |
    regular | regularity | regularly | regulate | regulated | regulates | regulating | regulation | regulations |
    regulator | regulators | regulatory | rehabilitation | rehearsal | reign | reigning | reignite | reignited |
    reimpose | reimposed | reimposing | rein | reinforce | reinforced | reinforcement | reinforcements | reinforces
    | reinforcing | reins | reinstate | reinstated | reinstatement | reinstating | reintroduction | reiterate |
    reiterated | reiterating | reject | rejected | rejecting | rejection | rejects | rejoin | relate | related |
    relates | relating | relation | relations | relationship | relationships | relative | relatively | relatives |
    relax | relaxation | relaxed | relaxing | relay | relayed | release | released | releases | releasing |
    relegated | relentless | relentlessly | relevance | relevant | reliability | reliable | reliably | reliance |
    reliant | relied | relief | relies | relieve | relieved | religion | religions | religious | religiously |
    relinquish | relinquished | relinquishing | relish | reload | reloading | relocate | relocated | relocating |
    relocation | reluctance | reluctant | reluctantly | rely | relying | remain | remainder | remained | remaining |
    remains | remake | remark | remarkable | remarkably | remarked | remarks | remedy | remember | remembered |
    remembering | remembers | remembrance | remind | reminded | reminder | reminders | reminding | reminds |
    reminiscent | remnants | remorse | remote | remotely | removal | remove | removed | removes | removing | renamed
    | render | rendered | rendering | rendition | renegade | renege | reneged | reneging | renegotiate | renew |
    renewable | renewal | renewed | renewing | renowned | rent | rental | rented | renting | reopen | reopened |
    reopening | repair | repairing | repairs | reparations | repay | repayments | repeal | repealed | repealing |
    repeat | repeated | repeatedly | repeating | repeats | repel | repelled | repercussions | repetitive | replace |
    replaced | replacement | replacements | replaces | replacing | replica | replicate | replied | replies | reply |
    report | reported | reportedly | reporter | reporters | reporting | reports | reprehensible | represent |
    representation | representative | representatives | represented | representing | represents | repressed |
    repression | repressive | reprieve | reprimanded | reprint | reprisal | reprisals | reproductive | republics |
    repugnant | reputation | request | requested | requesting | requests | require | required | requirement |
    requirements | requires | requiring | requisite | rescind | rescinded | rescue | rescued | rescuers | rescues |
    research | researched | researcher | researchers | researching | resemblance | resemble | resembled | resembles
    | resembling | resent | resentment | reservations | reserve | reserved | reserves | reservist | reservists |
    reservoirs | reset | resettlement | reshape | reside | residence | residences | residency | resident |
    residential | residents | resides | residing | residual | residue | resign | resignation | resignations |
    resigned | resigning | resigns | resilience | resilient | resist | resistance | resistant | resisted | resisting
    | resolute | resolutely | resolution | resolutions | resolve | resolved | resolving | resonate | resonated |
    resonates | resort | resorted | resorting | resorts | resounding | resource | resources | respect | respectable
    | respected | respectful | respectfully | respecting | respective | respectively | respects | respiratory |
    respond | responded | respondent | respondents | responders | responding | responds | response | responses |
    responsibilities | responsibility | responsible | responsibly | responsive | rest | restart | restarted |
    restarting | restate | restated | restaurant | restaurants | rested | resting | restive | restless | restoration
    | restore | restored | restoring | restrain | restrained | restraining | restraint | restraints | restrict |
    restricted | restricting | restriction | restrictions | restrictive | restricts | restructure | restructured |
    restructuring | rests | result | resulted | resulting | results | resume | resumed | resumes | resuming |
    resumption | resupply | resurgence | resurgent | resurrected | retail | retailer | retailers | retain | retained
    | retaining | retains | retake | retaken | retaking | retaliate | retaliated | retaliating | retaliation |
    retaliatory | rethink | rethinking | retire | retired | retiree | retirement | retiring | retook | retract |
    retraining | retreat | retreated | retreating | retrial | retribution | retrieve | retrieved | retroactively |
    retrospect | return | returned | returning | returns | retweeted | reunification | reunion | reunite | reunited
    | reuniting | revamp | revamped | reveal | revealed | revealing | reveals | revelation | revelations | revelers
    | revenge | revenue | revenues | reverberated | revered | reversal | reverse | reversed | reversible | reversing
    | revert | reverted | review | reviewed | reviewing | reviews | reviled | revise | revised | revisions | revisit
    | revisiting | revival | revive | revived | reviving | revoke | revoked | revoking | revolt | revolution |
    revolutionaries | revolutionary | revolutions | revolver | reward | rewarded | rewards | rewrite | rewritten |
    rhetoric | rhetorical | rhetorically | rhythm | ri | ribbon | rich | richer | richest | rickety | rid | ridden |
    ridding | riddled | ride | rides | ridicule | ridiculed | ridiculous | riding | rife | rifle | rifles | rift |
    rig | rigged | rigging | right | righteous | rightful | rightly | rights | rigid | rigorous | rigorously | riled
    | ring | ringing | rings | riot | rioters | rioting | riots | rip | ripe | ripped | ripping | ripple | rips |
    rise | risen | rises | rising | risk | risked | risking | risks | risky | ritual | rival | rivalries | rivalry |
    rivals | rivers | road | roadblock | roadblocks | roadmap | roads | roadside | roadway | roadways | roam |
    roamed | roaming | roared | robbed | robberies | robbery | robbing | robot | robotic | robots | robust | rock |
    rocked | rocket | rockets | rocks | rocky | rode | rogue | roiled | roiling | role | roles | roll | rolled |
    rolling | rollout | rolls | romantic | roof | roofs | rooftops | room | roommate | rooms | root | rooted |
    rooting | roots | rope | rose | roses | roster | rosy | rotate | rotating | rotten | rough | roughly | round |
    rounded | rounding | roundly | rounds | roundtable | roundup | rousing | route | routed | routes | routine |
    routinely | routines | roving | row | rowdy | rows | royalties | rub | rubber | rubbish | rubble | ruck | rude |
    rudimentary | rug | rugby | ruin | ruined | ruins | rule | ruled | ruler | rulers | rules | ruling | rulings |
    rumbled | rumor | rumors | rumoured | rumours | run | runaway | rundown | rung | runner | runners | running |
    runoff | runs | runway | runways | rupees | rupture | rural | rush | rushed | rushes | rushing | ruthless |
    saber | sabotage | sack | sacked | sacking | sacred | sacrifice | sacrificed | sacrifices | sacrosanct | sad |
    saddened | sadistic | sadly | sadness | safe | safeguard | safeguarding | safeguards | safely | safer | safest |
    safety | saga | said | sail | sailing | sailor | sailors | sake | salaries | salary | sale | sales | salient |
    salt | salute | salvage | salvation | salvo | same | sample | samples | sampling | sanction | sanctioned |
    sanctioning | sanctions | sanctity | sanctuary | sand | sane | sang | sanguine | sanitation | sanity | sank |
    sarin | sat | satellite | satellites | satire | satirical | satisfaction | satisfactory | satisfied | satisfy |
    satisfying | saturated | savage | savagery | savages | save | saved | saves | saving | savings | savior | savvy
    | saw | sawed | say | saying | says | scale | scaled | scaling | scam | scams | scan | scandal | scandals |
    scanned | scanning | scant | scapegoat | scarce | scare | scared | scares | scarier | scaring | scarred | scars
    | scary | scathing | scattered | scenario | scenarios | scene | scenes | sceptical | scepticism | schedule |
    scheduled | schedules | scheduling | scheme | schemes | scholar | scholars | scholarship | school | schoolboys |
    schoolchildren | schooled | schoolgirls | schools | science | scientific | scientifically | scientist |
    scientists | scoffed | scolded | scooped | scope | scorched | score | scored | scorer | scores | scoring | scorn
    | scourge | scouring | scramble | scrambled | scrambling | scrap | scrapped | scrapping | scraps | scratching |
    scream | screamed | screaming | screams | screen | screened | screening | screenings | screenplay | screens |
    screenshot | screwed | screws | script | scripted | scrub | scrubbed | scrum | scrutinized | scrutiny | scuffle
    | scuffles | scuttle | se | sea | seal | sealed | sealing | seamless | seamlessly | search | searched |
    searchers | searches | searching | searing | seas | seaside | season | seasonal | seasoned | seasons | seat |
    seated | seating | seats | secession | seclusion | second | secondary | secondly | seconds | secrecy | secret |
    secretaries | secretary | secretive | secretly | secrets | sect | sectarian | sectarianism | section | sections
    | sector | sectors | secular | secure | secured | secures | securing | security | sedan | see | seed | seeded |
    seeds | seeing | seek | seeker | seekers | seeking | seeks | seem | seemed | seeming | seemingly | seems | seen
    | sees | segment | segments | segregated | segregation | seismic | seize | seized | seizing | seizure | seizures
    | seldom | select | selected | selecting | selection | selective | self | selfie | selfies | selfish | selfless
    | sell | seller | sellers | selling | sells | semantics | semblance | semi | semiautomatic | seminar |
    semiofficial | senator | senators | send | sending | sends | senior | seniors | sensation | sensational | sense
    | sensed | senseless | senses | sensible | sensing | sensitive | sensitivities | sensitivity | sensors | sent |
    sentence | sentenced | sentences | sentencing | sentiment | sentiments | separate | separated | separately |
    separates | separating | separation | separatist | separatists | sequel | sequence | sequestration | sergeant |
    serial | series | serious | seriously | seriousness | sermon | sermons | servant | servants | serve | served |
    server | servers | serves | service | servicemembers | servicemen | services | serving | session | sessions |
    set | setback | setbacks | sets | setting | settings | settle | settled | settlement | settlements | settler |
    settlers | settles | settling | setup | seven | seventh | several | severe | severed | severely | severing |
    severity | sex | sexism | sexual | sexuality | sexually | shackles | shade | shades | shadow | shadows | shadowy
    | shady | shake | shaken | shakes | shaking | shaky | shall | shallow | shambles | shame | shamed | shameful |
    shape | shaped | shaping | share | shared | shareholder | shareholders | shares | sharing | sharp | sharper |
    sharply | shattered | shattering | shaved | she | shed | sheds | sheep | sheer | sheet | sheets | shelf | shell
    | shelled | shelling | shells | shelter | sheltered | shelters | shelved | shelves | sheriff | sheriffs | shied
    | shield | shielded | shielding | shields | shift | shifted | shifting | shifts | shine | shining | shiny | ship
    | shipment | shipments | shipped | shipping | ships | shirt | shirts | shit | shock | shocked | shocker |
    shocking | shocks | shockwaves | shoe | shoes | shook | shoot | shooter | shooters | shooting | shootings |
    shootout | shoots | shop | shoplifting | shoppers | shopping | shops | shore | shoreline | shores | shoring |
    short | shortage | shortages | shortcomings | shorter | shortfall | shortfalls | shortlist | shortlisted |
    shortly | shot | shotgun | shotguns | shots | should | shoulder | shoulders | shouldn | shout | shouted |
    shouting | shouts | shoved | shoving | show | showcase | showcased | showcasing | showdown | showed | shower |
    showered | showing | shown | shows | shrapnel | shredded | shrewd | shrine | shrines | shrink | shrinking |
    shrug | shrugged | shunned | shut | shutdown | shutdowns | shuttered | shutting | shuttle | shy | siblings | sic
    | sick | sickened | sickening | side | sided | sidelined | sidelines | sides | sideshow | sidestep | sidestepped
    | sidewalk | sidewalks | siding | siege | sigh | sight | sights | sign | signal | signaled | signaling |
    signalled | signals | signatories | signature | signatures | signed | significance | significant | significantly
    | signify | signifying | signing | signs | silence | silenced | silencer | silencers | silencing | silent |
    silently | silly | silver | similar | similarities | similarly | simmering | simple | simpler | simplest |
    simplistic | simply | simulated | simulation | simulations | simultaneous | simultaneously | sin | since |
    sincere | sincerely | sincerity | sing | singer | singers | singing | single | singled | singles | sings |
    singular | sinister | sink | sinking | sirens | sister | sisters | sit | site | sites | sits | sitting |
    situated | situation | situations | six | sixth | sizable | size | sizeable | sized | sizes | skeptical |
    skepticism | skeptics | sketch | sketchy | skewed | ski | skies | skill | skilled | skills | skin | skip |
    skipped | skipper | skirmish | skirmishes | skirt | skull | sky | skyrocketed | slack | slain | slam | slammed |
    slamming | slams | slap | slapped | slapping | slash | slashed | slashing | slate | slated | slaughter |
    slaughtered | slaughtering | slaughters | slave | slavery | slaves | slaying | slayings | sledgehammer | sleep |
    sleeper | sleeping | slept | slew | slice | slick | slid | slide | slideshow | sliding | slight | slightest |
    slightly | slim | slip | slipped | slippery | slipping | slogan | slogans | slope | sloppy | slot | slotted |
    slow | slowdown | slowed | slower | slowest | slowing | slowly | sluggish | slum | slump | slumped | slung |
    slurs | small | smaller | smallest | smart | smarter | smartphone | smartphones | smash | smashed | smashing |
    smear | smell | smile | smiled | smiles | smiling | smoke | smoking | smoldering | smooth | smoothly | smuggle |
    smuggled | smugglers | smuggling | snacks | snake | snap | snapped | snaps | snatched | sneak | sneaking |
    sniper | snipers | snow | snub | snubbed | so | soaked | soap | soar | soared | soaring | sobbed | sobbing |
    sober | sobering | soccer | social | socialism | socialist | socially | societal | societies | society |
    socioeconomic | sociologist | sociology | soft | soften | softened | softening | softer | software | soil |
    solace | sold | soldier | soldiers | sole | solely | solemn | solicitor | solid | solidarity | solidify |
    solitary | solo | solution | solutions | solve | solved | solves | solving | somber | some | somebody | someday
    | somehow | someone | something | sometime | sometimes | somewhat | somewhere | son | song | songs | songwriter
    | sons | soon | sooner | soothe | sophisticated | sophistication | sophomore | sore | sorely | sorrow | sorry |
    sort | sorted | sorts | sought | soul | souls | sound | sounded | sounding | sounds | soundtrack | sour | source
    | sources | soured | southeast | southeastern | southern | southwest | southwestern | sovereign | sovereignty |
    sow | space | spaces | spam | spammers | span | spanned | spanning | spans | spare | spared | spark | sparked |
    sparking | sparks | sparred | spat | spate | spattered | spawned | speak | speaker | speakers | speaking |
    speaks | spearheaded | spearheading | special | specialist | specialists | specialized | specializes |
    specializing | specially | species | specific | specifically | specifications | specificity | specifics |
    specified | specifies | specify | specifying | spectacle | spectacular | spectator | spectators | specter |
    spectrum | speculate | speculated | speculating | speculation | speculative | sped | speech | speeches | speed |
    speeding | speeds | speedy | spell | spelled | spelling | spells | spend | spending | spends | spent | sphere |
    spied | spies | spike | spiked | spikes | spill | spilled | spilling | spin | spinal | spine | spinning | spiral
    | spiraled | spiraling | spirit | spirited | spirits | spiritual | spite | splash | splashed | splinter | split
    | splits | splitting | spoiled | spoke | spoken | spokesman | spokespeople | spokesperson | spokeswoman |
    sponsor | sponsored | sponsoring | sponsors | sponsorship | spontaneous | spontaneously | spoof | spooked |
    sporadic | sporadically | sport | sporting | sports | sportsmen | spot | spotlight | spots | spotted | spouse |
    spouses | sprawling | spray | sprayed | spraying | spread | spreading | spreads | spree | sprees | spring |
    sprint | sprinted | sprinter | sprinters | spun | spur | spurned | spurred | spurring | spurs | spy | spying |
    spyware | squabbling | squad | squads | squandered | square | squarely | squares | squeeze | squeezed | stab |
    stabbed | stabbing | stabbings | stability | stabilize | stabilizing | stable | stack | stacked | stadium |
    staff | staffed | staffer | staffers | staffing | stage | staged | stages | staggering | staging | stagnant |
    stagnation | stain | stained | stairs | stake | staked | stakeholders | stakes | stalemate | stalked | stalking
    | stall | stalled | stalling | stalwart | stamp | stamping | stance | stances | stand | standard | standards |
    standby | standing | standoff | standoffs | standpoint | stands | standstill | staple | star | stare | stared |
    staring | stark | starkly | starred | starring | stars | start | started | starter | starting | startled |
    startling | starts | starvation | starved | starving | state | stated | statehood | statement | statements |
    statesman | statesmen | statewide | static | stating | station | stationed | stations | statistic | statistical
    | statistically | statistics | statue | statues | stature | status | statute | statutes | statutory | staunch |
    staunchly | stave | stay | stayed | staying | stays | steadfast | steadfastly | steadily | steady | steal |
    stealing | stealth | steam | steel | steep | steer | steered | steering | stellar | stem | stemmed | stemming |
    stems | step | stepped | stepping | steps | stepson | stereotype | stereotypes | sterling | stern | steroid |
    steroids | stick | sticker | sticking | sticks | stiff | stiffen | stiffer | stifle | stifling | stigma | still
    | stimulate | stimulus | sting | stinging | stint | stir | stirred | stirring | stock | stocking | stockpile |
    stockpiled | stockpiles | stockpiling | stocks | stoke | stoked | stoking | stole | stolen | stomach | stone |
    stones | stonewalling | stood | stool | stop | stopped | stopping | stops | storage | store | stored | stores |
    storied | stories | storm | stormed | storming | storms | story | straight | straightforward | strain | strained
    | straining | strains | stranded | strange | strangely | stranger | strangers | stranglehold | strapped |
    strategic | strategically | strategies | strategist | strategists | strategy | straw | stray | streak | stream |
    streamed | streaming | streams | street | streets | strength | strengthen | strengthened | strengthening |
    strengthens | strengths | stress | stressed | stresses | stressing | stretch
  - >-
    stretched | stretcher | stretchers | stretches | stretching | strewn | stricken | strict | stricter | strictest
    | strictly | stride | strident | strides | strife | strike | striker | strikers | strikes | striking | string |
    stringent | strings | strip | stripes | stripped | stripping | strips | strive | striving | stroke | strollers |
    strong | stronger | strongest | stronghold | strongholds | strongly | strongman | struck | structural |
    structure | structured | structures | struggle | struggled | struggles | struggling | stubborn | stubbornly |
    stuck | student | students | studied | studies | studio | studios | study | studying | stuff | stuffed | stumble
    | stumbled | stumbling | stump | stun | stunned | stunning | stunt | stunts | stupid | stupidity | style |
    styled | styles | stymied | sub | subcommittee | subdue | subdued | subject | subjected | subjecting | subjects
    | submarine | submarines | submerged | submission | submissions | submit | submitted | submitting | subpoena |
    subpoenas | subscribe | subscribers | subscribing | subscription | subscriptions | subsequent | subsequently |
    subside | subsidiary | subsidies | substance | substances | substantial | substantially | substantiated |
    substantive | substitute | subtle | suburb | suburban | suburbs | subversion | subversive | subway | subways |
    succeed | succeeded | succeeding | succeeds | success | successes | successful | successfully | succession |
    successive | successor | successors | succumbed | such | suck | sucked | sucks | sudden | suddenly | sue | sued
    | suffer | suffered | suffering | suffers | sufficient | sufficiently | suffocated | sugar | suggest | suggested
    | suggesting | suggestion | suggestions | suggests | suicidal | suicide | suicides | suing | suis | suit |
    suitable | suitcase | suitcases | suite | suited | suits | sum | summarized | summary | summed | summer | summit
    | summits | summon | summoned | sums | sun | sunglasses | sunk | sunny | sunset | sunshine | super | superb |
    superficial | superhero | superintendent | superior | superiority | superiors | supermarket | supermarkets |
    superpower | supervised | supervision | supervisor | supervisors | supplied | supplier | suppliers | supplies |
    supply | supplying | support | supported | supporter | supporters | supporting | supportive | supports | suppose
    | supposed | supposedly | suppress | suppressed | suppression | suppressor | suppressors | supremacist |
    supremacists | supremacy | supremo | sur | sure | surely | surface | surfaced | surfaces | surfers | surge |
    surged | surgeon | surgeries | surgery | surges | surgical | surging | surpass | surpassed | surplus | surprise
    | surprised | surprises | surprising | surprisingly | surreal | surrender | surrendered | surrendering |
    surrogates | surround | surrounded | surrounding | surroundings | surveillance | survey | surveyed | surveying |
    surveys | survival | survive | survived | survives | surviving | survivor | survivors | susceptible | suspect |
    suspected | suspects | suspend | suspended | suspending | suspension | suspicion | suspicions | suspicious |
    suspiciously | sustain | sustainable | sustained | sustaining | swap | swapped | swapping | swaps | swarm |
    swarmed | swastika | swath | swathe | swathes | swaths | sway | swayed | swaying | swear | swearing | sweat |
    sweatshirt | sweep | sweeping | sweet | swell | swelled | swelling | swept | swift | swiftly | swim | swimming |
    swing | swinging | swings | swipe | swirl | swirled | switch | switched | switching | swollen | swoop | sword |
    swords | sworn | swung | symbol | symbolic | symbolically | symbolism | symbols | sympathetic | sympathies |
    sympathize | sympathizers | sympathy | symptom | symptomatic | symptoms | synagogue | synagogues | sync |
    syndicated | synonymous | system | systematic | systematically | systemic | systems | table | tabled | tables |
    tabloid | taboo | tabs | tacit | tacitly | tack | tackle | tackled | tackling | tactic | tactical | tactics |
    tag | tagged | tagging | tail | tailored | tainted | take | takeaway | takeaways | taken | takeoff | takeover |
    takers | takes | taking | takings | tale | talent | talented | talents | tales | talk | talked | talking | talks
    | tall | taller | tallied | tallies | tally | tame | tamp | tandem | tangible | tangled | tank | tanker |
    tankers | tanks | tantamount | tap | tape | taped | tapes | tapped | tapping | target | targeted | targeting |
    targets | tariff | tariffs | tarmac | tarnished | tarp | task | tasked | tasks | taste | tastes | tat | tatters
    | taught | taunt | taunted | taunting | taunts | tax | taxation | taxed | taxes | taxi | taxpayer | taxpayers |
    tea | teach | teacher | teachers | teaches | teaching | teachings | team | teamed | teammates | teams | tear |
    tearful | tearing | tears | tech | technical | technically | technician | technicians | technique | techniques |
    technological | technologies | technology | tedious | teeming | teen | teenage | teenager | teenagers | teens |
    teetering | teeth | telecom | telecommunications | telecoms | telephone | telephoned | telephones | televised |
    television | televisions | tell | telling | tells | temper | temperament | temperature | temperatures | tempered
    | template | tempo | temporarily | temporary | temptation | tempted | tempting | ten | tend | tended |
    tendencies | tendency | tender | tending | tends | tenets | tennis | tens | tense | tension | tensions | tent |
    tentative | tenth | tents | tenuous | tenure | tepid | term | termed | terminal | terminals | terminate |
    terminated | termination | terminology | terms | terrain | terrestrial | terrible | terribly | terrific |
    terrified | terrifying | territorial | territories | territory | terror | terrorism | terrorist | terrorists |
    terrorize | terrorized | terrorizing | test | testament | tested | testified | testifies | testify | testifying
    | testimonies | testimony | testing | tests | text | textbook | texted | textile | textiles | texting | texts |
    than | thank | thanked | thankful | thanking | thanks | that | thaw | the | theater | theaters | theatre |
    theatrical | theatrics | theft | thefts | their | theirs | them | theme | themed | themes | themselves | then |
    theocracy | theocratic | theological | theology | theoretical | theoretically | theories | theory | therapy |
    there | thereafter | thereby | therefore | thereof | thermal | thermonuclear | these | they | thick | thieves |
    thigh | thin | thing | things | think | thinkers | thinking | thinks | thinly | thinner | third | thirds |
    thirst | thirty | this | thorny | thorough | thoroughfare | thoroughly | those | though | thought | thoughtful |
    thoughts | thousand | thousands | thread | threat | threaten | threatened | threatening | threatens | threats |
    three | threshold | threw | thrill | thrilled | thriller | thrilling | thrive | thriving | throat | throes |
    throne | throngs | through | throughout | throw | throwing | thrown | throws | thrust | thug | thugs | thumb |
    thumbs | thunderous | thus | thwart | thwarted | thwarting | tick | ticked | ticket | tickets | ticking | tidal
    | tide | tidy | tie | tied | tier | ties | tiger | tight | tighten | tightened | tightening | tighter | tightly
    | till | tilt | time | timed | timeframe | timeline | timelines | timely | timers | times | timetable | timing |
    tiny | tip | tipped | tipping | tips | tirade | tire | tired | tirelessly | tires | tissue | tit | title |
    titled | titles | tmsnrt | to | toast | tobacco | today | toe | together | toggle | toilet | toilets | token |
    told | tolerance | tolerant | tolerate | tolerated | toll | tomorrow | ton | tone | tongue | tonight | tonnes |
    tons | too | took | tool | tools | tooth | top | topic | topics | topped | topper | topping | topple | toppled |
    toppling | torched | tore | torn | torpedo | torrent | torrential | torrid | torso | torture | tortured | toss |
    tossed | tossing | total | totaled | totaling | totalitarian | totalitarianism | totalled | totalling | totally
    | totals | toting | touch | touched | touches | touching | touchline | tough | toughening | tougher | toughest |
    tour | toured | touring | tourism | tourist | tourists | tournament | tournaments | tours | tout | touted |
    touting | touts | tow | toward | towards | towed | tower | towering | towers | town | townhouse | towns | toxic
    | toxicology | toy | toys | trace | traced | traces | tracing | track | tracked | tracker | tracking | tracks |
    traction | tracts | trade | traded | trademark | trader | traders | trading | tradition | traditional |
    traditionally | traditions | traffic | traffickers | trafficking | tragedies | tragedy | tragic | tragically |
    trail | trailed | trailer | trailing | trails | train | trained | trainer | trainers | training | trains |
    traitor | traitors | trajectory | trans | transaction | transactions | transatlantic | transcends | transcript |
    transcripts | transfer | transferred | transferring | transfers | transform | transformation | transformative |
    transformed | transforming | transgender | transit | transition | transitional | translate | translated |
    translates | translation | translator | transmission | transmit | transmitted | transnational | transparency |
    transparent | transparently | transpired | transport | transportation | transported | transporting | trap |
    trapped | traps | trash | trauma | traumatic | traumatized | travel | traveled | traveler | travelers |
    traveling | travelled | travellers | travelling | travels | travesty | treacherous | treason | treasure | treat
    | treated | treaties | treating | treatment | treatments | treats | treaty | tree | trees | tremendous |
    tremendously | trench | trend | trending | trends | trespassing | triage | trial | trials | tribal | tribe |
    tribes | tribunal | tribute | tributes | trick | trickle | trickled | tricks | tricky | tried | tries | trigger
    | triggered | triggering | triggers | trillion | trillions | trilogy | trim | trimmed | trio | trip | triple |
    tripled | trips | triumph | triumphed | trivial | troop | trooper | troopers | troops | tropes | trophies |
    trophy | tropical | trouble | troubled | troubles | troublesome | troubling | trove | truce | truck | trucks |
    true | truly | trumped | trumpeting | trumps | trust | trusted | trusting | trustworthy | truth | truths | try |
    trying | tsunami | tube | tucked | tuition | tumbled | tumultuous | tune | tuned | tunes | tunnel | tunnels |
    turbulence | turbulent | turf | turmoil | turn | turnaround | turned | turning | turnout | turnover | turns |
    tussle | tweaks | tweet | tweeted | tweeting | tweets | twelve | twenty | twice | twin | twins | twist | twisted
    | two | tycoon | tycoons | tying | type | types | typical | typically | tyrannical | tyranny | tyrant | tyrants
    | ubiquitous | ugly | ultimate | ultimately | ultimatum | ultra | ultraconservative | umbrage | umbrella |
    umbrellas | unabated | unable | unacceptable | unaccounted | unaffected | unambiguous | unanimous | unanimously
    | unannounced | unanswered | unarmed | unattended | unauthorised | unauthorized | unavailable | unaware |
    unbeaten | unbelievable | unbelievably | unbreakable | uncertain | uncertainties | uncertainty | unchallenged |
    unchanged | uncharacteristically | uncharted | unchecked | unclassified | uncle | unclear | uncomfortable |
    uncommon | uncompromising | unconditional | unconfirmed | unconscionable | unconscious | unconstitutional |
    uncontrolled | unconventional | uncooperative | uncover | uncovered | uncovering | undated | undecided |
    undeclared | undemocratic | undeniable | under | undercover | undercut | undercuts | undercutting |
    underestimate | underestimated | underestimating | underfunded | undergo | undergoing | undergone | underground
    | underlined | underlines | underlying | undermine | undermined | undermines | undermining | underneath |
    underpin | underscore | underscored | underscores | underscoring | undersecretary | understand | understandable
    | understandably | understanding | understands | understood | undertake | undertaken | undertaking | undervalued
    | underwater | underway | underwear | underwent | undetected | undeterred | undisclosed | undivided | undo |
    undocumented | undone | undoubtedly | undue | unduly | unease | uneasy | unemployed | unemployment |
    unenforceable | unequal | unequivocal | unequivocally | uneven | unexpected | unexpectedly | unexplained |
    unexploded | unfair | unfairly | unfamiliar | unfathomable | unfavorable | unfettered | unfinished | unfit |
    unfold | unfolded | unfolding | unfolds | unforced | unfortunate | unfortunately | unfounded | unfriendly |
    ungoverned | unhappiness | unhappy | unharmed | unhealthy | unheard | unhelpful | unidentified | unification |
    unified | uniform | uniformed | uniformly | uniforms | unify | unifying | unilateral | unilaterally |
    unimaginable | unimpressed | uninformed | unintended | unintentional | unintentionally | unions | unique |
    uniquely | unit | unite | unites | uniting | units | unity | universal | universally | universe | universities |
    unjust | unjustified | unknown | unknowns | unlawful | unlawfully | unleash | unleashed | unleashing | unless |
    unlicensed | unlike | unlikely | unlimited | unload | unloaded | unlock | unlucky | unmanned | unmarked |
    unmistakable | unnamed | unnecessarily | unnecessary | unnoticed | unofficial | unpaid | unpleasant | unpopular
    | unpopularity | unprecedented | unpredictability | unpredictable | unprepared | unprofessional | unprotected |
    unprovoked | unpunished | unquestionably | unravel | unraveling | unrealistic | unreasonable | unregistered |
    unrelated | unreleased | unrelenting | unreliable | unreported | unresolved | unrest | unruly | unsafe |
    unsatisfactory | unsatisfied | unscathed | unseat | unsecured | unseen | unsettled | unsettling | unshakable |
    unsolicited | unspeakable | unspecified | unstable | unstoppable | unsubscribe | unsubstantiated | unsuccessful
    | unsuccessfully | unsuitable | unsupported | unsure | unsurprising | unsustainable | untenable | unthinkable |
    until | untold | untouched | untrue | unused | unusual | unusually | unveil | unveiled | unveiling | unveils |
    unverified | unwanted | unwarranted | unwavering | unwelcome | unwilling | unwillingness | unwinnable | unwise |
    unwittingly | unworkable | up | upbeat | upbringing | upcoming | update | updated | updates | updating | upended
    | upending | upgrade | upgraded | upgrades | upgrading | upheaval | upheavals | upheld | uphill | uphold |
    upholding | upload | uploaded | upon | upped | upper | upping | upright | uprising | uprisings | uproar | uproot
    | uprooted | ups | upscale | upset | upsetting | upside | upstairs | upsurge | upswing | uptick | upturn |
    upward | upwards | uranium | urban | urge | urged | urgency | urgent | urgently | urges | urging | urine | us |
    usable | usage | use | used | useful | useless | user | users | uses | usher | ushered | ushering | using |
    usual | usually | utilities | utility | utilize | utilized | utmost | utopia | utter | uttered | utterly |
    vacant | vacate | vacated | vacation | vacationing | vacations | vaccine | vaccines | vacuum | vague | vaguely |
    vain | valid | validation | validity | valor | valuable | value | valued | values | van | vandalism | vandalized
    | vandals | vanished | vanity | vans | vantage | variables | variant | variation | varied | varies | variety |
    various | vary | varying | vast | vastly | vault | veered | vegetables | vegetation | vehemently | vehicle |
    vehicles | veil | veiled | vein | velocity | vendor | vendors | vengeance | venture | ventures | venturing |
    venue | venues | veracity | verbal | verbally | verdict | verge | verifiable | verifiably | verification |
    verified | verify | versa | verses | version | versions | versus | vertical | very | vessel | vessels | vest |
    vested | vests | vet | veteran | veterans | veto | vetoed | vets | vetted | vetting | via | viability | viable |
    vibrant | vice | vicinity | vicious | victim | victimization | victimized | victims | victories | victorious |
    victory | video | videos | videotape | videotaped | view | viewed | viewer | viewers | viewing | viewpoint |
    viewpoints | views | vigil | vigilance | vigilant | vigilante | vigils | vigor | vigorous | vigorously | vile |
    villa | village | villagers | villages | villain | villains | vindication | violate | violated | violates |
    violating | violation | violations | violators | violence | violent | violently | viral | virtual | virtually |
    virtue | virus | viruses | vis | visa | visas | visceral | visibility | visible | visibly | vision | visions |
    visit | visited | visiting | visitor | visitors | visits | visual | visually | vital | vivid | vocal | vocally |
    vociferous | vociferously | voice | voiced | voices | voicing | void | volatile | volatility | volley | volume |
    volumes | voluntarily | voluntary | volunteer | volunteered | volunteering | volunteers | vomiting | von | vote
    | voted | voter | voters | votes | voting | vow | vowed | vowing | vows | vs | vulnerabilities | vulnerability |
    vulnerable | vying | wade | waded | wading | wage | waged | wages | waging | wailed | waist | wait | waited |
    waiting | waits | waive | waived | waiver | waivers | waiving | wake | waking | walk | walked | walking |
    walkout | walkouts | walks | wall | walled | wallet | wallets | walls | wandered | wandering | waned | waning |
    wanna | want | wanted | wanting | wanton | wants | war | ward | wardrobe | warehouse | warehouses | warfare |
    warhead | warheads | warlike | warm | warmed | warmest | warming | warmly | warmth | warn | warned | warning |
    warnings | warns | warped | warplane | warplanes | warrant | warranted | warrants | warring | warrior | warriors
    | wars | warship | warships | wartime | wary | was | wash | washed | washing | wasn | waste | wasted | wasteful
    | wasting | watch | watchdog | watchdogs | watched | watchers | watches | watching | water | watered | waters |
    watershed | wave | waved | wavering | waves | waving | way | ways | wayward | we | weak | weaken | weakened |
    weakening | weakens | weaker | weakest | weakness | weaknesses | wealth | wealthiest | wealthy | weapon |
    weaponry | weapons | wear | wearing | wears | weary | weather | web | weblogs | website | websites | wedding |
    wedge | wee | weed | week | weekday | weekend | weekends | weeklong | weekly | weeks | weep | weeping | weigh |
    weighed | weighing | weighs | weight | weird | welcome | welcomed | welcomes | welcoming | welfare | well | went
    | wept | were | weren | whack | what | whatever | whatsoever | wheat | wheel | wheelchair | wheeled | wheels |
    when | whenever | where | whereabouts | whereas | whereby | wherever | whether | which | while | whilst | whim |
    whims | whip | whipped | whipping | whirlwind | whistle | whistleblower | whistleblowers | whites | whittled |
    who | whoever | whole | wholeheartedly | wholesale | wholly | whom | whopping | whose | why | wi | wicked | wide
    | widely | widen | widened | widening | wider | widespread | widow | wield | wielding | wields | wife | wiggle |
    wild | wildfire | wildfires | wildlife | wildly | will | willful | willfully | willing | willingly | willingness
    | win | wind | windfall | winding | window | windows | winds | windshield | wine | wing | winger | wingers |
    wings | winner | winners | winning | wins | winter | wipe | wiped | wiping | wire | wired | wireless | wires |
    wisdom | wise | wisely | wish | wished | wishes | wishful | wishing | witch | with | withdraw | withdrawal |
    withdrawing | withdrawn | withdrew | withering | withheld | withhold | withholding | within | without |
    withstand | witness | witnessed | witnesses | witnessing | wives | woefully | woes | woke | woken | wolf |
    wolves | woman | women | won | wonder | wondered | wonderful | wondering | wonders | woo | wooden | woods | word
    | worded | wording | words | wore | work | workable | worked | worker | workers | workforce | working | workings
    | workplace | works | world | worlds | worldview | worldwide | worm | worms | worn | worried | worries |
    worrisome | worry | worrying | worse | worsen | worsened | worsening | worship | worshipers | worshippers |
    worst | worth | worthwhile | worthy | would | wouldn | wound | wounded | wounding | wounds | wracked | wrangling
    | wrap | wrapped | wrapping | wrath | wreath | wreck | wreckage | wrecked | wrenching | wrestle | wrestled |
    wrestling | wrist | write | writer | writers | writes | writing | writings | written | wrong | wrongdoing |
    wrongful | wrongly | wrote | wrought | www | xenophobic | yard | yards | yeah | year | yearly | years | yell |
    yelled | yelling | yellow | yen | yes | yesterday | yet | yield | yielded | yielding | yields | yoga | you |
    young | younger | youngest | youngster | youngsters | your | yours | yourself | youth | youthful | youths | yuan
    | zeal | zealots | zero | zeroed | zone | zones
