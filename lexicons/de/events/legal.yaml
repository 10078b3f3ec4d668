EVENT_WORD:
  - with: {event: robbery}
    words:
      - Raub(es) | (Raub | Bank)(überfall | überfalls | überfälle | überfällen) | (Bank | Straßen | Juwelen)raub | *diebstahl(s) | *diebstähle(n)
      - ausgeraubt | Wohnungseinbruch | Einbruchsserie | Einbrecher(n)
      - Einbruch | Einbrüche(n) | gestohlen | stahl(en) | geraubt | beraubt(e) | erbeutet(|e|en) | *räuber | Dieb(e): {weak: true}
  - "*schmuggel(s) | (Menschen | Drogen | Rauschgift | Waffen | Organ | Kokain | Suchtgift)handel(s) | geschmuggelt | Schlepperei | Drogenring": {event: trafficking}
  - "*schmuggler(n) | Schlepper(n) | Schleuser(n) | *dealer(n)": {event: trafficking, weak: true}
  - with: {event: fraud}
    words:
      - Betrug(|s|es) | (Steuer | Wahl | Anlage | Versicherungs | Sozial | Millionen | Abgas)betrug(|s|es) | Untreue | Veruntreuung | veruntreut
      - Geldwäsche | Bestechung | Bestechlichkeit | Steuerhinterziehung | Unterschlagung | Insiderhandel(s) | Schneeballsystem
      - (Korruptions | Betrugs | Schmiergeld | Bestechungs)(skandal | skandals | affäre | fall | vorwürfe | vorwürfen | verdacht)
      - Korruption | Schmiergeld(er) | Betrüger(n) | betrogen: {weak: true}
  - festgenommen(|e|en) | Festnahme(n) | verhaftet(|e|en) | Verhaftung(en) | in (Polizei)gewahrsam genommen: {event: arrest}
  - Untersuchungshaft | U-Haft | Haftbefehl | Gewahrsam | inhaftiert: {event: arrest, weak: true}
  - beschlagnahmt(e) | Beschlagnahm(e | ung) | konfisziert | Waffen(lager | versteck | fund) | Drogenfund: {event: seizure}
  - beschlagnahmten | sichergestellt | entschärft | Razzia | Razzien: {event: seizure, weak: true}
  - with: {event: investigation}
    words:
      - Ermittlungen | Ermittlungsverfahren | (Mord | Korruptions)ermittlung(en) | Großfahndung
      - (Polizei | Staatsanwaltschaft | Justiz | FBI | Behörden) (ermittelt | ermitteln | ermittle | ermittelte | untersucht)
      - ermittelt (die Polizei | die Staatsanwaltschaft | gegen | wegen) | Untersuchung (eingeleitet | angeordnet | einleiten)
      - (polizeilich | strafrechtlich | unabhängig | offiziell)<inflected> Untersuchung(en) | FBI-(Untersuchung | Ermittlung)(en)
      - Ermittlung | Ermittler(n) | Untersuchungsausschuss(es) | ermittelt | Untersuchung(en) | Fahndung: {weak: true}
  - with: {event: charge}
    words:
      - angeklagt | Anklage (erhoben | wegen | gegen) | Anklageschrift | Anklageerhebung | verklagt(|e|en) | Strafanzeige
      - Klage (eingereicht | eingebracht | gegen) | (Sammel | Zivil | Schadenersatz | Schadensersatz)klage(n)
      - Anklage | Klage(n) | Staatsanwaltschaft | geklagt | angezeigt: {weak: true}
  - with: {event: trial}
    words:
      - (Mord | Straf | Gerichts | Berufungs | Terror | Betrugs | Korruptions | Zivil)prozess(es) | Prozess (gegen | wegen) | Prozess(auftakt | beginn | tag)
      - (steht | stehen | stand | standen) vor Gericht | vor Gericht (steht | stehen | stand | standen | verantworten | erschienen | gestanden)
      - Gerichts(verfahren | verhandlung) | Hauptverhandlung | Neuverhandlung | (Schluss)plädoyer(s) der | Schlussplädoyer(s) | Strafverfahren | (nicht) schuldig bekannt | bekannte sich (nicht) schuldig
      - vor Gericht | Prozess(es) | Geschworene(n) | Angeklagte(|n|r) | Verfahren: {weak: true}
  - with: {event: verdict}
    words:
      - freigesprochen | Freispruch | Schuldspruch | schuldig (gesprochen | befunden) | Todesurteil(e) | rechtskräftig verurteilt | Verurteilung wegen
      - Urteil(|e|s) | Verurteilung | verurteilt(|e|en) | Haftstrafe(n): {weak: true}

OFFENCE:
  - "*mord(|es|s) | Totschlag(s) | Tötung | *verletzung | *vergewaltigung | Entführung | Brandstiftung | Raub(|es|s) | *diebstahl(s) | Einbruch(s)"
  - "*betrug(|s|es) | Untreue | Bestechung | Bestechlichkeit | Korruption | Meineid(s) | Verschwörung | Terrorismus | *verrat(s) | Spionage"
  - "*handel(s) | *schmuggel(s) | Erpressung | Nötigung | *verbrechen(s) | Geldwäsche | *hinterziehung | *missbrauch(s) | *verhetzung"
  - Wiederbetätigung | *beleidigung | Verleumdung | *fälschung | Drohung | *beschädigung | *quälerei | Schlepperei | Mordversuch(s) | Beihilfe

PENALTY: ["*strafe(n) | Haft | Gefängnis | Tod(e) | Bewährung | Sozialstunden | Zwangsarbeit | Lagerhaft | lebenslang | lebenslänglich"]
SENTENCING_VERB: [verurteilt(|e|en)]
COURT_OUTCOME:
  - angeklagt: {event: charge}
  - verurteilt | schuldig (gesprochen | befunden) | freigesprochen: {event: verdict}
  - vor Gericht | verantworten: {event: trial}

NOT_EVENT: [verhaftet (ist | bleibt | bleiben | geblieben) | zum Scheitern verurteilt]
