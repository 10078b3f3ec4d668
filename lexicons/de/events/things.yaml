THING_NOUN:
  - "*haus | *häuser(n) | *gebäude(n) | *wohnung(en) | *heim(e) | *unterkunft | *unterkünfte | *lager | *halle(n) | *hütte(n)"
  - "*schule(n) | *kirche(n) | *moschee(n) | Synagoge(n) | Tempel | *klinik(en) | *spital | *spitäler | *hotel(s) | *restaurant(s)"
  - "*botschaft(en) | Konsulat(e) | *kaserne(n) | *stützpunkt(e) | *posten | *station(en) | *wache | *zentrum | *zentren | *büro(s)"
  - "*markt | *märkte | *geschäft(e) | Lokal(e) | Café(s) | Bar | *klub | *club | *filiale(n) | *fabrik(en) | *kraftwerk(e) | Universität"
  - "*brücke(n) | Straße(n) | *leitung(en) | *pipeline(s) | *flughafen | *bahnhof | Bauernhof | Dach | Dächer | Keller | Scheune(n)"
  - "*auto(s) | *fahrzeug(|e|en) | *wagen | *bus | *busse | Pkw(s) | Lkw(s) | *konvoi(s) | Zug | Züge | Panzer | Patrouille(n)"
  - "*flugzeug(e) | *hubschrauber | *schiff(e) | *boot(e) | Dorf | Dörfer | *stellung(en) | *anlage(n) | Ernte(n) | Felder | Bäume"
  - "*scheibe(n) | Fenster | Infrastruktur | Stall | Ställe | Checkpoint(s) | Tankstelle(n) | Gefängnis | Parlament | Museum | Stadion"
  - "*tiere(n) | Tier | Rind(er) | Kuh | Kühe | Schaf(e) | Schwein(e) | Pferd(e) | Hund(e) | Katze(n) | Hühner | *vögel | *fische | Wal(e)"

WEAPON:
  - "*gewehr(|e|en) | *pistole(n) | Revolver | Schusswaffe(n) | Kalaschnikow(s) | *flinte(n)": {event: shooting}
  - Messer(n) | (Küchen | Klapp | Taschen | Fleischer | Jagd)messer | Machete(n) | Axt | Beil | Schwert | Stichwaffe(n): {event: stabbing}
  - with: {event: bombing}
    words:
      - Bombe(n) | (Auto | Rohr | Brief | Paket | Nagel | Koffer)bombe(n) | Sprengsatz(es) | Sprengsätze(n) | Sprengstoff
      - Sprengkörper(n) | Sprengfalle(n) | Landmine(n) | Dynamit
  - Handgranate(n): {event: grenade_attack}
  - "*rakete(n) | Granate(n) | (Mörser | Artillerie | Panzer)granate(n) | Mörser | Artillerie | Marschflugkörper": {event: shelling}
  - Molotow(|-)cocktail(s) | Brandsatz | Brandsätze(n) | Brandbombe(n): {event: arson}
  - Schlagstock | Schlagstöcke(n) | Baseballschläger(n) | Eisenstange(n) | Knüppel(n): {event: assault}
  - Gummigeschoss(|e|en) | Wasserwerfer(n) | Blendgranate(n): {event: crackdown}

SEIZED_GOODS:
  - "*waffen | Munition | *gewehre | Kokain | Heroin | Cannabis | Marihuana | Haschisch | Drogen | Rauschgift | Suchtgift | Elfenbein"

VEHICLE:
  - "*auto(s) | Wagen | (Last | Liefer | Klein | Gelände | Kasten)wagen | *bus | Busse(s) | Pkw | Lkw | Laster | *fahrzeug(e) | Motorrad | Moped | Traktor | Taxi": {event: road_accident}
  - (Auto | Motorrad | Rad | Moped | Roller | Bus)(fahrer | fahrerin | lenker | lenkerin) | Lenker(in) | Biker | Sattelzug | Transporter: {event: road_accident}
  - Zug(es) | Züge | (Güter | Personen | Regional | Schnell | Passagier | Nacht)(zug | züge) | Straßenbahn(en) | Lok | Waggon(s) | ICE: {event: rail_accident}
  - "*flugzeug(|e|s|es) | *hubschrauber(s) | Helikopter(s) | Maschine | (Passagier | Militär | Fracht)maschine | *jet(s) | Boeing | Airbus | Cessna": {event: air_crash}
  - "*schiff(|e|s|es) | *boot(|e|s|es) | Fähre(n) | *frachter(s) | *tanker(s) | *kutter(s) | Jacht | Yacht": {event: shipwreck}

STRUCTURE:
  - "*haus(es) | *häuser | *gebäude(s) | *brücke(n) | *dach(s) | *halle | *mauer | *damm(s) | *tunnel(s) | *kran(s) | *turm(s)"
  - Decke | Tribüne | Balkon(s) | *gerüst(s) | Stollen | Mine | Fabrik | Bühne

CURRENCY: [Euro | Dollar | US-Dollar | Franken | Pfund | Yen]
DAMAGE_NOUN: ["*schaden(s) | *schäden | Schadenssumme | Schadenshöhe"]
