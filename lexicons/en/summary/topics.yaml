HEALTH_TOPIC:
  - health | medical | medicine(s) | medication(s) | doctor(s) | physician(s) | patients | clinical | symptom(s) | diagnos(is|ed)
  - prescription(s) | dose(s) | pill(s) | painkiller(s) | vaccine(s) | therapy | diet | nutrition | FDA | CDC | side effects
  - food safety | unsafe | toxic | hazard(|s|ous) | recalls | helmet(s) | seat( )belt(s) | smoking | tobacco | public safety

RESOURCE_TOPIC:
  - species | wildlife | habitat(s) | ecosystem(s) | ecolog(y|ical|ist|ists) | biodiversity | biologist(s) | extinct(ion)
  - conservation(|ist|ists) | environmental(|ist|ists) | endangered | nature reserve(s) | poach(ing|ers)
  - (rain)forest(s) | deforestation | logging | wetland(s) | reef(s) | coral(s) | glacier(s) | fisher(y|ies) | overfishing
  - pollution | groundwater | aquifer(s) | irrigation | water (shortage(s) | suppl(y|ies) | resources) | natural resources

TRIAL_TOPIC:
  - trial | court(room) | judge | jury | juror(s) | prosecut(or|ors|ion) | defendant(s) | lawyer(s) | attorney(s) | lawsuit(s)
  - indict(ed|ment|ments) | charges | plead(ed) | verdict | convict(ed|ion) | acquitted | sentenc(ed|ing) | bail | testi(fy|fied|mony)
  - extradit(ed|ion) | subpoena(|s|ed) | arraign(ed|ment) | allegations
