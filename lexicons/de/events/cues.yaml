# The verb is often last, so few cues have a reach. Commas end clauses.
CUE_WORD:
  - ", | aber | doch | nachdem | weil | obwohl": {clause_edge: true}

  - with: {status: negated}
    words:
      - nicht | nie | niemals | niemand: {reach: 2}
      - ohne | weder: {reach: 1}
      - kein | kein<inflected> | keinerlei: {reach: 2}
      - keineswegs | in keiner (Form | Weise): {scope: clause}
      - (kein | keine | keinen | keinerlei) (Anlass | Grund | Hinweis | Hinweise | Anzeichen | Berichte | Beweise | Gefahr | Angaben | Informationen): {scope: onward}
      - ohne dass
  - nicht (nur | weit | zuletzt | weniger | mehr als | lebensgefährlich | lebensbedrohlich | schwer | ernsthaft | überlebt) | kein Zweifel | würde(n) ( | noch | weiter | weiterhin | noch immer) vermisst | ohne (Strom | Obdach | Bleibe | Dach)

  - with: {status: denied}
    words:
      - (dementiert | bestritt | bestreitet | widersprach)(|e|en) | wies(en) (Berichte | Meldungen | Gerüchte | Angaben): {scope: onward}
      - Falschmeldung(en) | (falsche | falschen) (Berichte | Meldung | Meldungen) | Gerücht(e): {scope: onward}
      - fälschlich(erweise) | irrtümlich (gemeldet | berichtet): {scope: onward}
      - als (falsch | Falschmeldung | unwahr | erfunden): {scope: sentence}

  - with: {status: forecast}
    words:
      - (befürchtet | befürchten | befürchtete | befürchteten | fürchtet | fürchten | prognostiziert): {scope: onward}
      - (befürchtet | erwartet | vorhergesagt) (werden | wird | wurde): {scope: clause}
      - droht(|e|en) (mit) | drohen (mit): {reach: 3}
      - voraussichtlich

  - with: {status: hypothetical}
    words:
      - sollte(n) es | wenn | falls | ob | sofern | in Fällen von | (im Fall | im Falle | für den Fall) (eines | einer | von | seiner | ihrer)
      - (Katastrophen | Naturkatastrophen | Ereignisse | Ereignissen | Delikte | Delikten | Straftaten | Themen | Probleme | Risiken)(,) wie: {scope: onward}
      - strafbar | Straftatbestand | Tatbestand | Strafrahmen | Strafdrohung | darunter (fällt | fallen): {scope: sentence}
      - (darf | dürfen) (nicht | nur): {scope: onward}
      - wäre(n) | würde(n) | könnte(n) | hätte | beinahe
      - (im | in dem | in seinem | in ihrem) (Film | Roman | Stück | Szenario | Videospiel) | (in der | in seiner | in ihrer) (Serie | Oper | Erzählung): {scope: sentence}
      - "*krimi(s) | *thriller(s) | *komödie | Western | Pilotepisode | Spielfilm(s) | Romanfigur | Hauptfigur | Titelheld(in) | Drehbuch | Inszenierung | Tatort-Folge": {scope: sentence}
      - Übungsannahme | (bei der | bei einer | während der) Übung | (Katastrophen | Groß | Einsatz | Feuerwehr)übung | geübt | geprobt: {scope: sentence}
      - (vorzugehen | vorgehen | zu bekämpfen | bekämpfen | einzuleiten | zu verhindern | verhindern | verhindert | vereitelt | zu vermeiden | angedroht): {scope: backward, reach: 3}

  - with: {status: superseded}
    words:
      - (zunächst | anfangs | ursprünglich | zuvor | zuerst) (war | waren) (noch) von | (zunächst | anfangs | ursprünglich) hieß es: {scope: onward}
      - (früher | ursprünglich)(e | en) (Berichte | Angaben | Meldungen | Bilanz)(n)
      - (zunächst | anfangs | ursprünglich | zuvor) (gemeldet | genannt | angenommen | vermutet)(e | en): {reach: 2}

  - with: {status: cumulative, scope: clause}
    words:
      - jährlich | alljährlich | täglich | jede(s | n) (Jahr | Tag | Monat) | pro (Jahr | Tag | Monat) | im (Schnitt | Durchschnitt) | durchschnittlich
      - seit (dem) (Beginn | Ausbruch | Anfang) (des | der) | seit Jahresbeginn | seither | seitdem | (in dem | im | dem) Konflikt
      - in den (vergangenen | letzten) (Jahren | Jahrzehnten | Monaten) | *weltkrieg(|s|es) | Bürgerkrieg(|s|es) | Holocaust

  - with: {status: earlier}
    words:
      - Jahrestag | Gedenken an | Erinnerung(en) an | erinnert an | (Vergeltung | Rache) für | im Vergleich (zu | zum | zur)
      - (früher | vorherig | damalig | vorangegangen)<inflected>: {reach: 1}
      - (Jahr | Jahre | Monate | Wochen | Jahrzehnte) nach (dem | der | den): {reach: 2}
      - Damals | Seinerzeit: {scope: onward}
      - damals | seinerzeit: {scope: clause, case: lower}
      - im Vorjahr | (im) (vergangenen | letzten | vorigen | vergangenes | letztes | voriges) Jahr: {scope: clause}
      - (Jahre | Monate | Wochen) zuvor | (erst | bereits | schon) (im | vor | Anfang | Ende | Mitte): {scope: clause}

  - with: {status: separate}
    words:
      - bei (einem | einer) (weiteren | anderen | zweiten | separaten) | in einem (anderen | weiteren) Fall | unabhängig davon: {scope: sentence}

  - "(lesen Sie (auch | mehr) | mehr (dazu | zum Thema) | siehe auch | auch interessant)(:)": {status: teaser, scope: onward}
  - unbestätigt<inflected> | nicht (| unabhängig | offiziell) (bestätigt | bestätigen | überprüfen) | nach eigenen Angaben | (behauptet | behauptete | behaupteten): {status: claimed, scope: sentence}
  - angeblich: {status: claimed, scope: clause}
  - mutmaßlich | vermutlich | im Verdacht | verdächtigt | vorgeworfen | beschuldigt | wirft | werfen: {status: suspected, scope: onward}
  - insgesamt: {status: summed, scope: clause}

# These govern one noun phrase, and not the verb after it.
NOUN_CUE:
  - with: {status: forecast}
    words:
      - (Warnung | Warnungen | warnt | warnen | warnte | warnten | Angst | Furcht | Sorge | Schutz) vor | (Gefahr | Risiko) ( | von | für)
      - (geplant | angekündigt | erwartet | drohend | bevorstehend)<inflected> | mobilisier(t | en) (zu | für)
  - with: {status: hypothetical}
    words:
      - (Kampf | Kampfes | Gesetz | Gesetze | Maßnahmen | Vorgehen | Schutz | Mittel | Impfung | Versicherung) gegen
      - (Bekämpfung | Verhinderung | Vermeidung | Prävention | Simulation | Vorbereitung | Planung | Androhung) (von)
      - (Idee | Motiv | Vorstellung | Begriff | Definition) ( | vom | von)
      - (möglich | etwaig | potenziell | künftig | vereitelt | verhindert | simuliert | fiktiv | vermeintlich | vorgetäuscht)<inflected>

MODAL_VERB: [soll(|en|e|te|ten) | will | wollen | wolle | wollte(n) | kann | können | könne | muss | müssen | müsse | darf | dürfen | drohte(n)]
GRIEVANCE_LINK: [gegen | wegen]
# These end a clause about what has not happened yet.
PLANNING_VERB:
  - zu (verüben | fliegen | führen | begehen | planen | starten | organisieren | riskieren | provozieren | erkennen) | (durchzuführen | auszulösen | vorzubereiten | vorzubeugen)
  - (geplant | vorbereitet) (haben | zu haben) | geplant | vorbereitet | angekündigt | bekämpft | befürchtet
