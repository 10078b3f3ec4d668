CAUSE_CUE:
  - because (of) | due to | owing to | as a result of | result(|s|ed|ing) from | stem(|s|med|ming) from
  - (caused | triggered | sparked | set off | brought on | prompted | fuel(l)ed | motivated | driven) by
  - blam(e|es|ed|ing) (on) | attribut(e|es|ed) to | linked to | in (retaliation | revenge) for | in response to
  - to (avenge | protest) | in protest (at | against) | (cause | reason | motive)(s) (was | is | were | are | of | for)

MEANS_CUE:
  - (spread(|s|ing) | transmitted | passed | contracted | caught) (through | by | via | from)
  - exposure to | exposed to | contact with | contaminated (with | by) | tainted with | infected (with | by)
  - side effect(s) | lead(s) to | result(s) in | (can | may | could) cause | causes | symptom(s)
  - (increase(|s|d) | raise(|s|d) | double(|s|d) | higher | greater) (the) risk(s) | suffer(|s|ed|ing) from
  - inhal(e|ed|ing) | ingest(|ed|ing) | swallow(ed|ing) | inject(ed|ing)

DAMAGE_CUE:
  - damag(e|es|ed|ing) | destroy(|s|ed|ing) | destruction | devastat(ed|ing|ion) | wrecked | ruined | demolished
  - flatten(ed|ing) | level(l)ed | razed | gutted | torched | charred | burn(ed|t) (down | out) | collapsed | toppled
  - shatter(|ed|ing) | smashed | uprooted | submerged | inundated | (washed | swept) away | wiped out | blew out
  - (ripped | tore | torn | blown) (off | apart | through) | reduced to (rubble | ashes) | economic loss(es) | insured losses
  - (power | electricity) (cut(s) | outage(s) | failure(s)) | blackout(s) | (without | cut | knocked out) (power | electricity)

COUNTERMEASURE_CUE:
  - rescu(e|es|ed|ing|er|ers) | evacuat(e|es|ed|ing|ion|ions) | relief | aid | assistance | airlift(|s|ed) | shelter(s)
  - search(|ed|ing) for | (military | police | security | search) operation(s) | manhunt | curfew | cordoned off | sealed off
  - state of emergency | emergency (team | crew | worker | service | supplie | fund)s | deploy(|ed|ing) | dispatched | mobili(s|z)ed
  - (tighten(|ed|ing) | stepped up | increased | heightened | tight) security | (safety | security) (check | measure | inspection)s
  - clean(-)up | clean up | rebuild(ing) | reconstruction | repair(|s|ed|ing) | donat(e|ed|ion|ions) | compensation
  - treatment(s) | therap(y|ies) | vaccin(e|es|ate|ated|ation|ations) | quarantine(d) | screening | warning label(s)
  - prevent(|s|ed|ing|ion|ive) | ban(|s|ned|ning) | recalled the | withdr(ew|awn|awal) | crack(|ed|ing) down | crackdown
  - legislation | regulation(s) | restriction(s) | guidelines | moratorium | quota(s) | treaty | measures | campaign to
  - protect(|s|ed|ing|ion) | conserv(e|ing|ation) | preserv(e|ing|ation) | restor(e|ing|ation) | nature reserve(s)
  - sanctuar(y|ies) | (captive | artificial) breeding | (effort(s) | plan(s) | program(me)(s) | project(s) | steps) to | to (curb | combat)

AFFECTED_CUE:
  - patients | sufferers | victims | consumers | users | smokers | addicts | infants | babies | children | teenagers | teens
  - adolescents | students | pregnant women | the elderly | older (people | adults) | athletes | workers

AILMENT_CUE:
  - disease(s) | illness(es) | disorder(s) | syndrome | infection(s) | virus(es) | bacteri(a|um) | epidemic(s) | pandemic
  - cancer(s) | tumo(u)r(s) | diabetes | asthma | obesity | dementia | Alzheimer's | Parkinson's | autism | epilepsy | arthritis
  - heart (attack(s) | disease | failure) | strokes | high blood pressure | (kidney | liver) (failure | damage) | allerg(y|ies)
  - (bird | swine | avian) flu | flu | influenza | malaria | cholera | measles | tuberculosis | polio | hepatitis | dengue | Ebola
  - AIDS | HIV | SARS | covid(-19) | coronavirus | salmonella | listeria | E. coli | food poisoning | contamination
  - overdose(s) | addiction | (drug | alcohol | substance) abuse | anorexia | bulimia | insomnia | concussion(s) | (head | brain) injur(y|ies)

RESOURCE_CUE:
  - (drinking | fresh | ground) water | water (suppl(y|ies) | resources) | groundwater | freshwater | aquifer(s) | water
  - (rain)forest(s) | rain forest(s) | woodland(s) | wetland(s) | mangrove(s) | (coral) reef(s) | coral(s) | glacier(s) | grassland(s)
  - river(s) | lake(s) | bay | farmland | topsoil | habitat(s) | ecosystem(s) | biodiversity | species | wildlife
  - fish (stock(s) | population(s)) | fisher(y|ies) | salmon | tuna | cod | shark(s) | whale(s) | dolphin(s) | (sea) turtle(s)
  - elephant(s) | rhino(s) | tiger(s) | (giant) panda(s) | gorilla(s) | orangutan(s) | (polar) bears | wolves | birds | bees
  - natural gas | oil reserves | fuel | food supplies

IMPORTANCE_CUE:
  - vital | crucial | essential | important | importance | valuable | precious | unique | rare(st) | irreplaceable
  - (depend(s) | rel(y|ies|ied)) (on | upon) | dependent on | home to | source of | livelihood(s) | habitat for
  - world's (largest | biggest | richest | oldest | most) | provid(e|es) | sustain(s) | breeding ground(s) | food chain

THREAT_CUE:
  - threat(s) | threaten(|s|ed|ing) | endanger(|s|ed|ing) | extinct(ion) | at risk | in danger | vulnerable
  - poach(ing|er|ers) | over(-)fishing | overgrazing | overuse | hunting | (illegal) logging | deforestation | illegal trade
  - pollut(ion|ed|ants) | sewage | run(-)off | pesticide(s) | oil spill(s) | acid rain | erosion | bleaching | invasive
  - global warming | climate change | drought(s) | habitat (loss | destruction) | loss of | shortage(s) | scarcity
  - deplet(ed|ion|ing) | dwindl(ed|ing) | shrink(ing) | disappear(|ed|ing) | vanish(ed|ing) | degrad(ed|ation) | melting

INVESTIGATOR_CUE:
  - prosecutor(s) | prosecution | (district | state | U.S.) attorney | attorney general | special counsel | public prosecutor
  - investigators | detectives | police | FBI | Interpol | Scotland Yard | Justice Department | Department of Justice
  - grand jury | jury | judge(s) | magistrate(s) | tribunal | (supreme | high | federal | district | appeals | military) court
  - inspector general | regulators | commission of inquiry | coroner

ACCUSATION_CUE:
  - (accused | suspected | convicted | guilty) of | accus(e|es|ed|ing) (him | her | them) of | on suspicion of
  - (on trial | tried | indicted | arrested | wanted | prosecuted | investigated | sued | sentenced | jailed) (for | over)
  - in connection with | for (his | her | their) (alleged) (role | part | involvement) | alleg(e|es|ed|ing|ations) that | allegedly

CHARGE_CUE:
  - ((first | second | third)(-| )degree) murder | attempted murder | manslaughter | homicide | genocide | war crimes
  - crimes against humanity | rape | (sexual | aggravated) assault | (child) molestation | (sexual | child) abuse | kidnapping
  - (armed) robbery | burglary | theft | arson | (wire | mail | bank | securities | tax) fraud | fraud | tax evasion
  - embezzlement | bribery | corruption | extortion | racketeering | money laundering | insider trading | forgery
  - conspiracy | perjury | obstruction of justice | contempt of court | treason | espionage | sedition | libel | defamation
  - (drug | human | arms) (trafficking | smuggling) | (criminal | gross) negligence | reckless endangerment | abuse of power
  - hate crime(s) | domestic (violence | abuse | terrorism) | sexual harassment | breach of trust | dereliction of duty | desertion
  - drug possession | (drunk | drunken) driving | disorderly conduct | resisting arrest | trespassing | vandalism

PLEA_CUE:
  - (plead(|s|ed|ing) | pled) (guilty | not guilty | innocent | no contest) | (guilty | not guilty | innocent) plea(s)
  - plea (deal | bargain | agreement) | confess(ed|es|ion) | admitted (to | guilt | killing) | (his | her | their) innocence
  - den(y|ies|ied|ying) ((all) (the) | any) (charge(s) | allegation(s) | accusation(s) | wrongdoing | involvement) | self-defen(c|s)e

PENALTY_CUE:
  - sentenced | (prison | jail | life | death | suspended | maximum) (sentence | term)(s) | death penalty | life imprisonment
  - (life | years | months) in (prison | jail) | years to life | jailed for | fined | probation | community service
  - acquitted | acquittal | (found | ruled) (not) guilty | convicted | ordered to pay
