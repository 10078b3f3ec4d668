CAUSE_CUE:
  - wegen | aufgrund | auf Grund | infolge | weil | als Folge | als Reaktion auf | (als | zur) Vergeltung | aus (Rache | Protest | Wut | Eifersucht)
  - (verursacht | ausgelöst | bedingt | hervorgerufen) (durch | von) | (Grund | Auslöser | Motiv | Hintergrund) (dafür) (ist | war | sei | waren | sind | dürfte)
  - "*ursache (ist | war | sei | dürfte | könnte) | als (Ursache | Grund | Motiv) | Ursache für | Grund für"

MEANS_CUE:
  - übertragen | überträgt | Übertragung | Kontakt mit | Verzehr | eingeatmet | einatmen | verschluckt | verunreinigt(|e|en) | angesteckt
  - Nebenwirkung(en) | Symptom(|e|en) | (führt | führen) zu | verursacht | verursachen | (erhöht | steigert | verdoppelt) das Risiko | (leidet | leiden) (an | unter)

DAMAGE_CUE:
  - "*schaden | *schäden | (zerstört | beschädigt | verwüstet | vernichtet | demoliert | überflutet | überschwemmt | entwurzelt)(|e|en)"
  - Zerstörung(en) | Verwüstung(en) | Trümmer(n) | Schutt | eingestürzt(|e|en) | (aus | ab | nieder)gebrannt | weggerissen | weggespült
  - abgedeckt | unter Wasser | Stromausfall | Stromausfälle(n) | ohne Strom | unbewohnbar | unpassierbar | dem Erdboden gleichgemacht

COUNTERMEASURE_CUE:
  - Rettungs* | Hilfs(güter | lieferungen | kräfte | organisationen | aktion | gelder) | Helfer(n) | Einsatzkräfte(n) | Soforthilfe | Nothilfe
  - gerettet | geborgen | Bergung* | evakuiert | Evakuierung(en) | Notunterkunft | Notunterkünfte(n) | in Sicherheit gebracht | gelöscht | Löscharbeiten
  - Such(aktion | mannschaften | trupps) | *fahndung | abgeriegelt | gesperrt | Ausgangssperre | Ausnahmezustand | Notstand | Katastrophenalarm
  - "*maßnahme(n) | *vorkehrungen | Aufräumarbeiten | Wiederaufbau | Spende(n) | Entschädigung(en) | Krisenstab | verschärft(|e|en)"
  - Impfung(en) | Impfstoff(e) | geimpft | Therapie(n) | Behandlung | Quarantäne | Vorbeugung | Prävention | Rückruf
  - "*verbot(e) | verboten | verbieten | Grenzwert(e) | *quote(n) | Moratorium | Abkommen | Schutz(gebiet | gebiete | programm | zone) | schützen"

AFFECTED_CUE:
  - "*patienten | Betroffene(n) | Erkrankte(n) | Opfer(n) | Verbraucher(n) | Konsumenten | Raucher(n) | Süchtige(n) | Säuglinge(n)"
  - Babys | (Klein)kinder(n) | Jugendliche(n) | Schüler(n) | Schwangere(n) | Senioren | ältere(n) Menschen | Sportler(n) | Arbeiter(n)

AILMENT_CUE:
  - "*krankheit(en) | *erkrankung(en) | *infektion(en) | *virus | *viren | Bakterien | Keime(n) | Erreger(n) | *epidemie(n) | Seuche(n)"
  - "*krebs | Tumor(|e|en) | Diabetes | Asthma | Übergewicht | Demenz | Alzheimer | Parkinson | Autismus | Depression(en) | Allergie(n)"
  - Herzinfarkt(e) | Schlaganfall | Bluthochdruck | *entzündung(en) | *vergiftung(en) | *grippe | Aids | HIV | Ebola | Cholera | Masern | Malaria | Überdosis

RESOURCE_CUE:
  - (Trink | Grund | Süß)wasser | Wasser | *wald(es) | *wälder(n) | (Tier | Pflanzen | Vogel | Fisch)arten | Arten | Lebensraum(s) | Lebensräume(n) | Ökosystem(|e|s) | Artenvielfalt
  - "(Korallen)riff(|e|en|s) | Korallen | Gletscher(n) | Feuchtgebiete(n) | Moore(n) | Fischbestände | Wildtiere(n) | Ackerland | Böden | Rohstoffe(n) | Ressourcen"

IMPORTANCE_CUE:
  - (lebens)wichtig(|<inflected>) | (unverzichtbar | unersetzlich | einzigartig | wertvoll | bedeutend)(|<inflected>) | Bedeutung
  - angewiesen | abhängig | Lebensgrundlage(n) | beherbergt | versorgt | ernährt | Heimat (von | für)

THREAT_CUE:
  - (bedroht | gefährdet)(|e|en) | bedrohen | gefährden | Bedrohung(en) | Aussterben | ausgestorben | ausgerottet | Rückgang | schrumpft | schrumpfen
  - Wilderei | Wilderer(n) | Überfischung | Abholzung | Rodung(en) | *verschmutzung | Klimawandel(s) | *erwärmung | Dürre(n) | *knappheit | Raubbau | Pestizide(n)

INVESTIGATOR_CUE:
  - "*staatsanwalt | *staatsanwältin | *staatsanwälte | *anwaltschaft | *polizei | *ermittler(n) | *fahnder(n) | *kriminalamt(s) | Kripo"
  - FBI | Interpol | Europol | Ankläger(in) | Anklagebehörde | Untersuchungs(ausschuss | richter | kommission) | Verfassungsschutz | *aufsicht

ACCUSATION_CUE:
  - vorgeworfen | (wirft | werfen | warf | warfen) (ihm | ihr | ihnen | dem | der | den) | zur Last | beschuldigt(|e|en) | verdächtigt(|e|en)
  - (im | unter | wegen des) Verdacht(s) | Vorwurf(s) | Vorwürfe(n) | laut Anklage | (angeklagt | Prozess | Ermittlungen | vor Gericht) wegen

CHARGE_CUE:
  - "*mord(|es|s) | Totschlag(s) | Körperverletzung | Vergewaltigung | Entführung | Brandstiftung | Raub(es) | *diebstahl(s) | *betrug(|s|es)"
  - Untreue | Bestechung | Bestechlichkeit | Korruption | Geldwäsche | Steuerhinterziehung | Meineid(s) | Erpressung | Nötigung | Spionage
  - "*verrat(s) | Kriegsverbrechen | Verbrechen gegen die Menschlichkeit | *missbrauch(s) | *verhetzung | *fälschung | Anklagepunkt(|e|en)"

PLEA_CUE:
  - (nicht) schuldig bekannt | (bekannte | bekennt) sich (nicht) schuldig | Geständnis(se) | geständig | gestand(en) | gesteht | Unschuld | unschuldig
  - bestreitet | bestritt(en) | bestreiten | (weist | wies | wiesen) (die | alle) (Vorwürfe | Anschuldigungen) | plädiert(e) auf

PENALTY_CUE:
  - verurteilt(e) | freigesprochen | Freispruch | schuldig gesprochen | Schuldspruch | (Haft | Geld | Freiheits | Gefängnis | Todes | Bewährungs)strafe(n)
  - lebenslang(e | er) Haft | lebenslänglich | (Jahre | Jahren | Monate | Monaten) (Haft | Gefängnis) | auf Bewährung | Bußgeld(er) | Strafmaß
