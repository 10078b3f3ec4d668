ROLE:
  - Mr(.) | Mrs(.) | Ms(.) | Herr(n) | Frau | Dr. | Prof. | Professor(in) | Papst | König(in) | Prinz(essin) | Kardinal | Scheich | General | Oberst | Sir
  - "*präsident | *präsidentin | *präsidenten | *minister | *ministerin | *kanzler | *kanzlerin | *sekretär | *sekretärin | Premier"
  - "*sprecher | *sprecherin | *chef | *chefin | *meister | *meisterin | *direktor | *direktorin | *leiter | *leiterin | *führer"
  - "*vorsitzende | *vorsitzender | *abgeordnete | *abgeordneter | *anwalt | *anwältin | *trainer | *obmann | *hauptmann | *experte"
  - "*produzent | *schauspieler | *schauspielerin | *sänger | *sängerin | *musiker | *kommandant | *aktivist | *aktivistin"
  - Gouverneur(in) | Senator(in) | Botschafter(in) | Richter(in) | Autor(in) | Regisseur(in) | Journalist(in) | *kandidat(in)

# All nouns have capitals, so the endings of common nouns stand in for the many that no list has.
COMMON_WORD:
  - "*ung | *ungen | *heit | *heiten | *keit | *keiten | *schaft | *schaften | *tion | *tionen | *sion | *sionen | *tät | *täten"
  - "*ismus | *isten | *innen | *nis | *nisse | *nissen | *ment | *mente | *ierer | *linge | *lingen | *ische | *ischen | *liche | *lichen"
  - "*angriff | *angriffe | *anschlag | *gruppe | *gruppen | *kräfte | *system | *programm | *projekt | *politik | *krise | *verfahren"
  - "*gesetz | *bericht | *zeit | *jahr | *jahre | *preis | *preise | *zahl | *zahlen | *kampf | *wahl | *wahlen | *spiel | *spieler"
  - "*arbeit | *arbeiter | *stelle | *gebiet | *grenze | *kosten | *daten | *frage | *fragen | *werk | *zeug | *zeuge | *mittel | *opfer"
  - "*unternehmen | *konzern | *behörde | *behörden | *dienst | *markt | *schutz | *plan | *pläne | *recht | *rechte | *fall | *fälle | *haft"
  - "*fällen | *kreisen | *kreise | *angaben | *hochburg | *unterkunft | *gewahrsam | *gefahr | *produzent"

NEVER_NAME:
  - (Mon|Diens|Donners|Frei|Sams|Sonn)tag | Mittwoch | Januar | Jänner | Februar | März | April | Mai | Juni | Juli | August
  - September | Oktober | November | Dezember | Weihnachten | Ostern | Euro | Dollar | Pfund | Uhr | BIP | TV | DNA | WM | EM | Pkw | Lkw
  - Brand | Flammen | Sicht | Anspruch | Betracht | Empfang | Kauf | Panik | Seenot | Umlauf | Verruf | Vergessenheit | Ordnung   # in idioms after "in"

NAME_CLOSER:
  - with: {entity: organisation}
    words:
      - AG | GmbH | SE | Inc | Group | Holding | Bank | Partei | Union | Universität | University | Institut | Stiftung | Zeitung
      - Times | Post | News | Airlines | Gerichtshof | Kommission | Zentralbank | Parlament | Armee | Front | United
  - Straße | Platz | Brücke | Street | Square | Park: {entity: place, level: site}
  - Meer | Ozean | Alpen | Inseln | Valley | Island: {entity: place, level: expanse}

NAME_OPENER:
  - Universität | Uni | FC | SV | SC | Borussia | Bank of | Radio: {entity: organisation}
  - Hurrikan | Taifun | Zyklon | Orkan | Sturmtief: {entity: other}

NAME_PREFIX: [Al | El | Los | New | St. | Sankt | Bad]

INSTITUTION:
  - Bundestag(s) | Bundesrat(s) | Nationalrat(s) | Bundeswehr | Bundesheer | Senat(s) | Kongress(es) | Pentagon | Kreml
  - Liberaldemokraten | Sozialdemokraten | Kassationshof | Bundesverfassungsgericht(s) | Bundesregierung
  - Grüne(n) | Demokraten | Republikaner(n) | (Außen | Innen | Finanz | Verteidigungs | Justiz | Gesundheits)ministerium(s)

ORGANISATION_KIND:
  - "*zeitung | *magazin | *sender | *verein | *organisation | *partei | Firma"

PLACE_KIND:
  - Dorf(es) | Ortschaft | Ort: {level: village}
  - "*stadt | *hochburg | Gemeinde | Stadtteil | Vorort": {level: town}
  - Bezirk | Distrikt | (Land)kreis: {level: district}
  - Provinz | Region | Bundesstaat | Bundesland | Kanton: {level: region}

NAME_LEAD:
  - nahe | unweit (von) | (nördlich | südlich | östlich | westlich | Nähe | Norden | Süden | Osten | Westen) von: {suggests: place}
  - "*konzern | *unternehmen | *agentur | *sender | *hersteller | Firma | *partei | *miliz": {suggests: organisation}
  - sagte | sagt | erklärte | betonte | meinte | so | schrieb: {suggests: person}
  - der | die | das | den | dem | des | ein | eine | einen | einem | einer | im | am | zum | zur | vom: {suggests: other}
  - in: {suggests: place}
  - laut | dass | gegen | zwischen: {suggests: person, faint: true}

NAME_TRAIL:
  - sagte | sagt | erklärte | betonte | meinte | selbst: {suggests: person}

KNOWN_NAME:
  - with: {entity: organisation}
    words:
      - Vereinte(n) Nationen | UN | Uno: {refers_to: Vereinte Nationen}
      - Europäische(n) Union | EU: {refers_to: Europäische Union}
      - Islamische(r|n) Staat(es) | IS: {refers_to: Islamischer Staat}
      - Al(-) (Kaida | Qaida) | Hisbollah | Taliban | Rote(s|n) Kreuz(es) | Ärzte ohne Grenzen | Weiße(s|n) Haus(es) | Weiße Haus
      - Deutsche(n) (Bahn | Bank | Telekom) | Lufthansa | Daimler | dpa
  - with: {entity: place, level: expanse}
    words: [Nahe(r|n) Osten | Nahost | Lateinamerika | Balkan | Kaukasus | Mittelmeer | Nordsee | Ostsee | Atlantik | Pazifik | Alpen | Krim]
  - with: {entity: place}
    words:
      - Westjordanland: {refers_to: West Bank}
      - Gazastreifen: {refers_to: Gaza Strip}
      - Den Haag

COUNTRY:
  - USA | Vereinigte(n) Staaten (von Amerika): {country: US}
  - Großbritannien(s): {country: GB}
  - Niederlanden | Holland: {country: NL}
  - Weißrussland: {country: BY}
  - Myanmar | Burma: {country: MM}
  - Palästina: {country: PS}
  - Hongkong: {country: HK}
  - Vatikan: {country: VA}
