NAME_CLOSER:
  - with: {entity: organisation}
    words:
      - Inc(.) | Ltd(.) | Corp(.) | Co(.) | Plc | LLC | AG | GmbH | Bhd | Limited | Corporation | Company | Group | Holding(s)
      - Bank | Airlines | Airways | Railway(s) | Motor(s) | Industries | Technologies | Systems | Partners | Associates | Capital
      - Energy | Petroleum | Telecom | Electric | Electronics | Insurance | Securities | Pharmaceuticals | Mining | Resources | Ventures
      - Media | Studios | Entertainment | Communications | Solutions | Enterprises | Consulting | Research | International | Exchange
      - Ministry | Department | Agency | Authority | Administration | Office | Bureau | Commission | Committee | Subcommittee | Council
      - Board | Service(s) | Directorate | Secretariat | Division | Unit | Branch | Mission | Embassy | Consulate | Government | Cabinet
      - Parliament | Assembly | Congress | Senate | Legislature | Chamber(s) | Court | Tribunal | Reserve | Treasury | Municipality
      - Police | Army | Navy | Force(s) | Guard(s) | Corps | Brigade(s) | Battalion | Regiment | Command | Patrol | Militia | Cartel
      - Party | Front | Movement | Alliance | Coalition | Union | Brotherhood | Caucus | Federation | Confederation | Community
      - Association | Organi(s|z)ation | Society | Foundation | Fund | Trust | Institute | Institution | Cent(re|er)(s) | Network | Forum
      - University | College | School | Academy | Laborator(y|ies) | Lab(s) | Observatory | Survey | Watch | Team | Club | FC | United
      - Times | Post | News | Journal | Herald | Tribune | Gazette | Press | Magazine | Radio | Television | Daily | Orchestra
  - with: {entity: place, level: site}
    words:
      - Street | Road | Avenue | Boulevard | Highway | Expressway | Lane | Drive | Square | Bridge | Tunnel | Dam | Park | Garden(s)
      - Airport | Station | Port | Harbo(u)r | Terminal | Base | Camp | Stadium | Arena | Hall | Palace | Castle | Tower(s) | Building
      - Hospital | Hotel | Mall | Market | Museum | Theat(re|er) | Church | Cathedral | Mosque | Temple | Prison | Jail | Cemetery
      - Plant | Mine | Estate | Resort | Zoo | Plaza | Complex | Gallery | Library | Medical Cent(re|er) | Nature Reserve
  - with: {entity: place, level: expanse}
    words:
      - River | Sea | Ocean | Gulf | Bay | Strait(s) | Canal | Lake(s) | Creek | Delta | Basin | Valley | Desert | Forest | Coast
      - Island(s) | Isles | Peninsula | Mountain(s) | Hill(s) | Heights | Highlands | Plateau | Falls | Beach | Reef | Strip | Republic
  - City | Town | Township | Village | Springs: {entity: place, level: town}
  - County | District | Parish | Regency: {entity: place, level: district}
  - Province | State | Region | Governorate | Prefecture | Territory | Oblast: {entity: place, level: region}
  - with: {entity: other}
    words:
      - Act | Bill | Law | Code | Amendment | Agreement | Accord(s) | Treaty | Convention | Protocol | Declaration | Charter | Constitution
      - Plan | Program(me) | Project | Initiative | Scheme | Policy | Strategy | Report | Index | Goals | Summit | Conference | Expo
      - Cup | Games | Olympics | League | Championship(s) | Open | Series | Prix | Award(s) | Prize | Festival | Show | Tour | Bowl
      - Day | Week | Month | Year | War | Revolution | Spring

NAME_OPENER:
  - Lake | Mount | Mt(.) | River | Cape | Gulf of | Bay of | Strait of | Sea of | Isle of: {entity: place, level: expanse}
  - Fort | Port | Camp: {entity: place, level: town}
  - Hurricane | Typhoon | Cyclone | (Tropical) Storm | Superstorm | Operation | Project | USS | HMS | INS: {entity: other}
  - Bank | Banco | Radio | Air | FC | PT | Real: {entity: organisation}

NAME_LINK:
  - of (the) | for (the): {case: lower}
  - on: {case: exact}

NAME_AND:
  - and

NAME_PREFIX:
  - Al | El | La | Le | De | Los | Las | St. | Saint

NAME_PIECE:
  - "'a | 'an | 'i | 'e | 'o | 'u | 'ab | 'ad | 'ir | 'ath"

NAME_MODIFIER:
  - (People | Women | Children | Men | Sheriff | Attorney | Prosecutor | President | Minister | Governor | Lord | King | Queen)'s
  - (Workers | Teachers | Farmers | Peoples | Students | Citizens)'
  - St(.) | General | First | Third | All | Front: {case: exact}

INSTITUTION:
  - Congress | Senate | Parliament | Cabinet | Treasury | Army | Navy | Marines | Assembly | House | Fed

NAME_ADJECTIVE:
  - national | federal | central | international | supreme | high | royal | united | general | civil | public | state
  - liberation | revolutionary | popular | patriotic | democratic | republican | communist | socialist | liberal | armed | air
  - defen(c|s)e | foreign | interior | justice | health | security | infantry | human rights | red | world

PLACE_KIND:
  - village(s) | hamlet | settlement | locality: {level: village}
  - town(s) | city | township | suburb | neighbo(u)rhood | municipality: {level: town}
  - district | county | regency | upazila | sub-county: {level: district}
  - province(s) | state | region | governorate | prefecture | oblast: {level: region}
