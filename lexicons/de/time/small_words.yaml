TIME_ARTICLE: [der | die | das | dem | den | des]
DATE_ARTICLE: [dem | den | der]
TIME_OF: [des | vom]
MONTH_LABEL: [Monat]
YEAR_LABEL: [Jahr | Jahre(n) | Jahres | (Geschäfts | Gesamt | Schul)jahr(es) | anno]
TIME_PREPOSITION:
  - seit | im | anno: {firm_cue: true}
  - bis | ab | von | vor | nach | für | zwischen | um
AFTER_YEAR: [wurde(n) | war(en) | hatte(n) | hat | ist | als | in | im | bei | mit | und | der | die | das | ein | eine]
RANGE_WORD: [bis | bis (zum | zur | einschließlich)]
LIST_WORD: [und | oder | sowie]
ALTERNATIVE_WORD: [oder]
BETWEEN: [zwischen]
CLOCK_PREPOSITION: [um | gegen | ab]
CLOCK_APPROXIMATION:
  - gegen | etwa | circa | ca.: {time_mod: APPROX}
CLOCK_PART_LINK: [am | in der]
DAY_PART_LINK: [am | in der | zu, "-"]
DAY_PART_LEAD: [am | in | um | während | im Lauf(e) | zur | über | gegen | zu | bis zum | seit]

MEASURE:
  - Prozent | Euro | Dollar | US-Dollar | Franken | Pfund | Mark | Schilling | Yen | Punkte(n) | Grad | Megawatt
  - (Kilo | Quadrat | Kubik | Quadratkilo | Höhen)meter(n) | Meter(n) | Hektar | Tonnen | Liter(n) | Kilo(gramm) | Gramm
COUNTED:
  - Menschen | Personen | Männer(n) | Frauen | Kinder(n) | Einwohner(n) | Bewohner(n) | Familien | Haushalte(n) | Zivilisten
  - Soldaten | Polizisten | Beamte(n) | Kämpfer(n) | Einsatzkräfte(n) | Feuerwehrleute(n) | Helfer(n) | Häftlinge(n) | Mann
  - Mitarbeiter(n) | Beschäftigte(n) | Arbeitsplätze(n) | Stellen | Jobs | Schüler(n) | Studenten | Mitglieder(n) | Kunden
  - Flüchtlinge(n) | Migranten | Asylwerber(n) | Asylbewerber(n) | Demonstranten | Teilnehmer(n) | Besucher(n) | Zuschauer(n)
  - Tote(n) | Todesopfer(n) | Verletzte(n) | Opfer(n) | Fälle(n) | Patienten | Passagiere(n) | Fans | Gäste(n)
  - Häuser(n) | Wohnungen | Gebäude(n) | Fahrzeuge(n) | Autos | Betten | Plätze(n) | Stimmen | Seiten | Stück | Exemplare(n)
NUMBER_LABEL: [Nr | Nummer | Flug | Resolution | Paragraf | Paragraph | Artikel | Zimmer | Tel | Postfach | rund | knapp]
NOT_A_TIME:
  - (Welt | Bild | NZZ | Presse | Kurier) am Sonntag | heute(-)journal | heute-show | Arabische(|n|r) Frühling(s) | Prager Frühling(s)
  - Schwarze(|n|r) (Montag | Freitag) | guten (Morgen | Tag | Abend) | gute Nacht | eines Tages | Tag der offenen Tür
  - zu Tage | in die Jahre
  - früher oder später | früher als | April, April
