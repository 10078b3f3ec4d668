HEALTH_TOPIC:
  - Gesundheit* | gesundheitlich* | Medizin* | Medikament(|e|en|s) | Arznei* | Arzt | Ärzte(n) | Patienten | klinisch<inflected> | Symptome(n)
  - Diagnose | Dosis | Tablette(n) | Impf* | Therapie(n) | Ernährung | Nebenwirkungen | giftig(|<inflected>) | Rauchen | Tabak | WHO

RESOURCE_TOPIC:
  - Arten(schutz | vielfalt | sterben) | (Tier | Pflanzen)arten | Wildtiere(n) | Lebensraum(s) | Ökosystem(|e|s) | ökologisch<inflected> | Biologe(n)
  - (Natur | Umwelt | Tier)(schutz | schützer | schützern) | Nationalpark(s) | Wilderei | Regenwald(es) | Abholzung | Korallen* | Gletscher(n)
  - Fischerei | Überfischung | Grundwasser | Bewässerung | Wasser(mangel | knappheit) | Aussterben | WWF

TRIAL_TOPIC:
  - Prozess(es) | *gericht(s) | *gerichtshof(s) | Richter(in) | Geschworene(n) | Schöffen* | Staatsanwalt* | Angeklagte(|n|r) | angeklagt
  - Anklage* | Anwalt | Anwältin | Anwälte | Klage | Kläger(in) | Urteil(s) | verurteilt | freigesprochen | Untersuchungshaft | Kaution | Auslieferung
