NAME_LEAD:
  - with: {suggests: place}
    words:
      - in | near | outside | across | around | throughout | downtown | neighbo(u)ring | nearby | rural
      - (north|south|east|west)(ern) | (north|south)(east|west|(-) east|(-) west)(ern) | central
      - (north|south|east|west) of | (north|south)(east|west|(-) east|(-) west) of
      - (resident(s) | outskirts | coast | streets | island | port | capital | mayor | governor | part(s) | area(s) | native) of
      - capital (,) | (km | miles | kilomet(er|re)s) from | (travel(l)ed | fled | moved | trip | flight | way | road) to
  - with: {suggests: organisation}
    words:
      - company | firm | group | giant | maker | operator | startup | agency | party | newspaper | broadcaster | channel | club
      - (CEO | chair(man) | director | founder | head | member(s) | president | spokes(man|woman|person) | analyst) (of | at | for)
  - the: {suggests: other}
  - with: {suggests: person}
    words:
      - said | says | added | named | identified as | killing of | murder of | death of | arrest of | friend | mother | father

NAME_TRAIL:
  - with: {suggests: person}
    words:
      - (also) (said | says | told | tells | added | adds | explained | explains | noted | wrote | stressed | asked | recalled | believes)
      - (,) who | was born | died | and (his | her) | himself | herself | administration | family
      - "'s (wife | husband | son | daughter | mother | father | brother | sister | family | lawyer | death | body | remarks | comments)"
  - with: {suggests: place}
    words:
      - -based | area(s) | residents | police | airport | border | river | valley | coast | island | village | town
      - ", (located | situated) (in | near | on) | , a (small | remote | coastal) (village | town) | , a (village | town)"
  - with: {suggests: organisation}
    words:
      - ", which | reported | reports | news agency | newspaper | party | group | rebels | fighters | militants | members | shares"
      - ", (a | an | the) (company | firm | group | charity | organi(s|z)ation | think tank) | employees | customers | users"

COMPASS_WORD:
  - (north|south|east|west)(ern) | (north|south)(east|west|(-) east|(-) west)(ern) | central

# In a sentence set in capitals, these endings show that a rare word is no name.
ORDINARY_ENDING:
  - "*(ted | ded | ged | ced | sed | zed | ned | ked | ped | bed | ored | ured | ered | lled | ating | izing | ations | ously | ally | ists)": {case: lower}
