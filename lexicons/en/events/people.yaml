PERSON_NOUN:
  - with: {generic: true}
    words:
      - person<one_many> | individual<one_many> | victim<one_many> | soul<one_many> | human being<one_many>
      - people | folks: {plural: true}

  # Age, sex and family
  - <man_men> | wo<man_men> | gentle<man_men> | lad<y_ies> | boy<one_many> | girl<one_many> | bab<y_ies>
  - (male | female | adult | minor | youngster | teen | teenager | adolescent | juvenile | kid)<one_many>
  - (infant | toddler | newborn | senior | elder | pensioner | retiree | twin | orphan | widow | guy)<one_many>
  - (father | mother | dad | mom | mum | parent | son | daughter | brother | sister | sibling | husband)<one_many>
  - (grand | step)(father | mother | parent | son | daughter | ma | pa)<one_many>
  - (uncle | aunt | cousin | nephew | niece | relative | spouse | partner | boyfriend | girlfriend)<one_many>
  - (friend | companion | colleague | coworker | roommate | classmate | bride)<one_many>
  - (school)(boy | girl | teacher)<one_many> | (year-old | year old)<one_many>
  - (grand | school | step)child | child | wife | housewife | fiancee | fiance: {plural: false}
  - (grand | school | step)children | children | wives | housewives | families | households: {plural: true}
  - couple | pair: {plural: true, count: 2}
  - (Democrat | Republican | Yazidi | Rohingya | Uighur | Tamil | Hazara | Copt | Arab | Westerner)<one_many>

  # Where they were
  - (civilian | citizen | inhabitant | national | native | foreigner)<one_many>
  - (passenger | commuter | traveller | traveler | tourist | visitor | guest | occupant | pedestrian)<one_many>
  - (bystander | onlooker | spectator | customer | shopper | patron | client | diner | attendee)<one_many>
  - (motorist | motorcyclist | cyclist | biker | rider | swimmer | surfer | skier | snowboarder | diver)<one_many>
  - (climber | hiker | trekker | mountaineer | camper | hunter | runner | boater | holidaymaker)<one_many>
  - (pupil | patient | inmate | prisoner | detainee | hostage | captive | survivor | evacuee)<one_many>
  - (refugee | migrant | immigrant | asylum seeker | IDP | expatriate | expat | nomad)<one_many>
  - (pilgrim | worshipper | worshiper | parishioner | mourner | devotee | reveller | reveler | *goer)<one_many>
  - (marcher | striker | dissident)<one_many>
  - (campaigner | defender | participant | follower | sympathizer | sympathiser | informant | informer)<one_many>
  - (Muslim | Christian | Jew | Hindu | Sikh | Buddhist | Catholic | Shiite | Sunni | Kurd | Jesuit)<one_many>
  - passerby | passer-by | witness | eyewitness: {plural: false}
  - passersby | passers-by | witnesses | eyewitnesses: {plural: true}

  # Work
  - (worker | employee | staffer | member | volunteer | contractor | labourer | laborer | operator)<one_many>
  - (driver | pilot | sailor | miner | farmer | peasant | herder | shepherd | rancher | breeder | logger)<one_many>
  - (mineworker | harvester | comrade | subordinate | announcer | hopeful)<one_many>
  - (doctor | nurse | medic | paramedic | physician | surgeon | midwife | pharmacist | vaccinator | dentist)<one_many>
  - (firefighter | rescuer | responder | lifeguard | deminer | humanitarian | expert | specialist)<one_many>
  - (teacher | professor | lecturer | principal | scientist | researcher | engineer | technician)<one_many>
  - (journalist | reporter | photographer | correspondent | editor | broadcaster | blogger | writer)<one_many>
  - (trader | merchant | vendor | seller | shopkeeper | owner | banker | industrialist | executive)<one_many>
  - (manager | director | supervisor | coordinator | administrator | assistant | aide | clerk | cashier)<one_many>
  - (mechanic | cook | cleaner | waiter | maid | builder | guide | interpreter | translator | porter)<one_many>
  - (consultant | adviser | advisor | monitor | observer | attendant | courier | trucker | logistician)<one_many>
  - (priest | nun | monk | bishop | archbishop | pastor | cleric | imam | rabbi | preacher)<one_many>
  - (lawyer | attorney | judge | magistrate | prosecutor | juror | inspector | investigator | detective)<one_many>
  - (president | minister | governor | mayor | senator | lawmaker | legislator | politician | MP)<one_many>
  - (leader | chief | candidate | official | diplomat | ambassador | envoy | consul | councillor)<one_many>
  - (councilor | delegate | representative | unionist | servant | rector | singer | musician | artist)<one_many>
  - (actor | player | athlete | coach | veteran | recruit | cadet | bodyguard | escort | guard | ranger)<one_many>
  - (general | colonel | major | captain | lieutenant | sergeant | corporal | commander | coroner)<one_many>
  - (business | fisher | fire | crew | sea | herds | tribes | cattle | camera | news | watch)<man_men>
  - (spokes | chair | congress | council | clergy | sales | work | service | air | guards)(wo)<man_men>
  - (intellectual | baker | landowner | chauffeur | housekeeper | gardener | attache | comptroller)<one_many>
  - secretar<y_ies> | missionar<y_ies> | functionar<y_ies>
  - staff | personnel | crew | clergy: {plural: true}
  - staff | crew member | boss | actress | waitress: {plural: false}
  - staffs | crews: {plural: true}
  - authorities: {plural: true, side: police}

  # Those who may use force
  - with: {side: military}
    words:
      - (soldier | SEAL | Green Beret | marine | peacekeeper | paratrooper | conscript)<one_many>
      - troops | force(s) | army | military | air force | navy | battalion(s) | garrison: {plural: true}
  - with: {side: police}
    words:
      - (officer | trooper | agent | cop | constable | gendarme | sheriff)<one_many> | deput<y_ies>
      - (police | patrol)(wo)<man_men>
      - police | police force(s): {plural: true}
  - with: {side: attacker}
    words:
      - (attacker | assailant | killer | murderer | perpetrator | aggressor)<one_many>: {generic: true}
      - (shooter | sniper | sharpshooter | assassin | bomber)<one_many>
      - (rebel | guerrilla | guerilla | insurgent | militant | terrorist | extremist | jihadist | jihadi)<one_many>
      - (fighter | combatant | separatist | subversive | commando | islamist)<one_many>
      - (kidnapper | abductor | captor | hijacker | pirate | bandit | robber | burglar | raider | intruder)<one_many>
      - (criminal | gangster | thug | trafficker | smuggler | poacher | arsonist)<one_many>
      - (vandal | rapist | rustler | saboteur | narcoterrorist)<one_many>
      - (gun | hit | militia | hench | rifle)<man_men> | mercenar<y_ies> | paramilitar<y_ies>
      - armed element<one_many> | thief
      - armed (men | individuals | persons | subjects): {plural: true}
      - drug (lord | baron)<one_many> | mafia<one_many> | accomplice<one_many> | mastermind<one_many>
      - thieves | armed group(s) | militia(s) | gang(s) | cartel(s): {plural: true}
      - (death | hit) squad(s) | (terrorist | guerrilla | rebel | militant) (group | unit | column | cell)(s): {plural: true}
  - with: {side: crowd}
    words:
      - (rioter | looter | hooligan | vigilante | villager | resident | local | settler | supporter | fan)<one_many>
      - (protester | protestor | demonstrator | activist | youth | student | neighbour | neighbor)<one_many>
      - mob(s) | crowd(s) | cadres | vigilante group(s) | pastoralists | tribesmen | community members | party (workers | members) | townspeople: {plural: true}
  - (suspect | defendant)<one_many>: {status: suspected}
  - delivery<man_men> | (martyr | subject | operative)<one_many>
  - (homeowner | landlord | tenant | bouncer | barber | rapper | comedian | star)<one_many>
  - (mother | father | sister | brother | son | daughter)-in-law: {plural: false}

PERSON_PRONOUN:
  - he | she | him: {count: 1, known: true}
  - they | them: {known: true}
  - someone | somebody: {count: 1}
  - nobody | no one | no-one | none: {count: 0}
  - others: {additional: true}
  - another: {additional: true, count: 1}

COLLECTIVE_NOUN:
  - group | team | band | gang | crowd | party | family | pair | number | handful | convoy | unit

# Plurals that no lexicon has, but that end as words for people do. They count only after a number.
LIKELY_PEOPLE:
  - "*(ers | ors | ists | ians | ants | ees | men | ives | ites | aries)"
NOT_PEOPLE:
  - (meter | kilometer | centimeter | liter | letter | paper | number | computer | river | tiger | order | other)s
  - (matter | quarter | chapter | border | answer | poster | trailer | container | disaster | murder | cancer)s
  - (factor | sector | floor | motor | reactor | error | warrant | grant | percent | tree | fee | degree | site)s
  - lives | drives | initiatives | salaries

ARMED_GROUP:
  - with: {side: attacker}
    words:
      - Islamic (State | Jihad) | Shining Path | Tamil Tigers | Lord's Resistance Army | Khmer Rouge | Contras
      - (Farabundo Marti) National Liberation (Front | Army) | Army of National Liberation | Extraditables
      - Revolutionary Armed Forces of Colombia | Tupac Amaru (Revolutionary Movement) | (Medellin | Cali | Sinaloa) Cartel
      - (Manuel Rodriguez) Patriotic Front | (Liberation | Resistance | Revolutionary) (Front | Army | Movement)

# "a rebel column", "right-wing squads"
UNIT_NOUN: [(column | unit | squad | cell | command | group | band | organization | organisation | element)(s)]
UNIT_KIND: [armed | hooded | masked | clandestine | drug trafficking | (extreme | ultra | far) (-) (rightist | right-wing | leftist)]
