EVENT_WORD:
  - Naturkatastrophe(n): {event: natural_disaster, weak: true}
  - (Erd | See | Nach)beben(s) | Erdstoß(es) | Erdstöße(n) | Erdbeben(katastrophe | opfer | gebiet) | (nach | bei) dem Beben: {event: earthquake}
  - Beben(s) | Epizentrum: {event: earthquake, weak: true}
  - Tsunami(s): {event: tsunami}
  - Flutwelle(n): {event: tsunami, weak: true}
  - Vulkanausbruch(s) | Vulkanausbrüche(n) | Ausbruch des Vulkans | Lavastrom | Lavaströme | Aschewolke | Vulkanasche: {event: volcanic_eruption}
  - Vulkan(s) | Lava | Eruption(en): {event: volcanic_eruption, weak: true}
  - (Erd | Hang)rutsch(|e|en|es) | (Schlamm | Geröll)lawine(n) | Mure(n) | Muren(abgang | abgänge | abgängen) | (Fels | Berg)sturz | Steinschlag: {event: landslide}
  - Lawine(n) | Lawinen(abgang | abgänge | unglück) | Schneebrett | Schneelawine(n): {event: avalanche}
  - with: {event: flood}
    words:
      - Hochwasser(s) | Überschwemmung(en) | Überflutungen | (Sturz | Sturm | Jahrhundert)flut(en) | (Flut | Hochwasser)katastrophe | über die Ufer
      - Flut | Überflutung | überflutet(|e|en) | überschwemmt(|e|en) | Wassermassen | Starkregen | Regenfälle(n) | Monsun(regen): {weak: true}
  - with: {event: storm}
    words:
      - (Hurrikan | Taifun | Zyklon | Orkan | Tornado | Blizzard)(s) | Unwetter(|n|s) | Sturmtief(s) | Sturmschäden | Sturmböen | Windhose
      - (Wirbel | Tropen | Schnee | Sand | Hagel | Winter | Herbst | Gewitter)(sturm | sturms | stürme | stürmen)
      - (schwer | heftig | tropisch)<inflected> (Sturm | Stürme | Stürmen | Gewitter | Gewittern)
      - Sturm(|s|es) | Stürme(n) | Gewitter(n) | Blitz | Blitzschlag | Hagel | *böen: {weak: true}
  - (Wald | Busch | Flächen | Steppen)(brand | brandes | brands | brände | bränden) | Buschfeuer(n): {event: wildfire}
  - Dürre(n) | Dürre(periode | katastrophe): {event: drought}
  - Trockenheit: {event: drought, weak: true}
  - (Hitze | Kälte)welle(n) | Rekord(hitze | kälte) | extreme(|n|r) (Hitze | Kälte): {event: extreme_temperature}
  - Hitze | Kälte | Hitzschlag | Unterkühlung: {event: extreme_temperature, weak: true}

  - with: {event: fire}
    words:
      - (Groß | Wohnungs | Haus | Zimmer | Keller | Dachstuhl | Schwel | Hotel | Fahrzeug | Küchen | Voll | Hochhaus)(brand | brandes | brands | brände)
      - (ein | einem | dem | der | den | beim) Brand | (des | eines) Brand(es | s) | Brand (in | im) | in Brand (geraten | geriet) | Brand(katastrophe | ursache | serie)
      - Großfeuer | (bei einem | bei dem) Feuer | Feuer (ausgebrochen | gefangen) | fing Feuer | in Flammen (auf | aufgegangen) | brennende(|n|s) (Haus | Gebäude | Wohnung | Auto) | Feuersbrunst
      - Brand(es) | Brände(n) | Feuer(s) | Flammen | brannte(n) | (aus | ab | nieder)gebrannt | Rauch(gas)vergiftung: {weak: true}
  - Explosion(en) | (Gas | Staub | Kessel)explosion(en) | Detonation(en) | Verpuffung: {event: explosion}
  - explodiert(|e|en) | detoniert(|e|en): {event: explosion, weak: true}
  - (Haus | Gebäude | Brücken | Dach | Hallen | Fabrik)einsturz(es) | (Damm | Deich)bruch(s) | Kran(unglück | unfall | einsturz): {event: structure_collapse}
  - Einsturz(es) | eingestürzt(|e|en) | Trümmer(n) | verschüttet: {event: structure_collapse, weak: true}
  - with: {event: industrial_accident}
    words:
      - (Gruben | Bergwerks | Minen | Chemie | Atom | Reaktor | Arbeits | Industrie | Nuklear)(unglück | unglücks | unfall | unfalls | unfälle | unfällen | katastrophe)
      - Kernschmelze | Super-GAU | Gasleck | *gasaustritt | (Ammoniak | Chlor | Chemikalien)austritt
  - Flüchtlingskrise | Flüchtlingswelle: {event: displacement, weak: true}
  - Massenflucht | Binnenvertriebene(n) | Massenevakuierung: {event: displacement}
  - Hungersnot | Hunger(krise | katastrophe) | Nahrungsmittel(krise | knappheit): {event: famine}
  - Hunger | Unterernährung | verhungert: {event: famine, weak: true}

  - "*unfall(s) | *unfälle(n) | Unglück(s) | Zusammenstoß | Unfall(stelle | ort | ursache | hergang) | Unglücks(stelle | ort | ursache) | Zusammenprall | Kollision | Absturz(es) | verunglückt(|e|en) | Wrack": {event: transport_accident, weak: true, guess: true}
  - (Bade | Ski | Sport | Jagd | Kletter | Berg | Alpin | Tauch | Reit | Haushalts | Strom | Rodel)(unfall | unfalls | unfälle | unfällen): {weak: true}   # no transport
  - with: {event: road_accident}
    words:
      - (Verkehrs | Auto | Bus | Motorrad | Auffahr | Fahrrad | Rad | Moped | Traktor | Straßen)(unfall | unfalls | unfälle | unfällen | unglück | unglücks)
      - (Lkw | Pkw)-Unfall | (Massen)karambolage | Frontal(zusammenstoß | kollision) | Fahrerflucht | Unfallflucht
      - überfahren | angefahren | überrollt | Gegenverkehr | Gegenfahrbahn | Stauende | Leitplanke | Straßengraben: {weak: true}
  - (Zug | Zugs | Bahn | Eisenbahn)(unglück | unglücks | unfall | unfalls | kollision | katastrophe): {event: rail_accident}
  - entgleist(|e|en) | Entgleisung: {event: rail_accident, weak: true}
  - (Flugzeug | Hubschrauber | Helikopter | Flug)(absturz | absturzes | abstürze | unglück | unglücks | unfall | katastrophe) | Bruchlandung: {event: air_crash}
  - Absturz(stelle | ursache | ort) | Flugschreiber | Notlandung | Unglücksmaschine: {event: air_crash, weak: true}
  - (Schiffs | Boots | Fähr)(unglück | unglücks | unglücke | unglücken | unfall | katastrophe) | Havarie | gekentert(|e|en) | kenterte(n) | auf Grund gelaufen: {event: shipwreck}
  - Schiffbruch | Seenot | Schiffbrüchige(n): {event: shipwreck, weak: true}
  - Massenpanik | Massengedränge: {event: stampede}
  - Gedränge | niedergetrampelt: {event: stampede, weak: true}

  # Health
  - "*epidemie(n) | *pandemie(n) | Seuche(n) | Tierseuche(n) | Grippewelle | Krankheitsausbruch | Ausbruch (der Krankheit | des Virus)": {event: outbreak}
  - Ausbruch | *virus | Viren | Erreger(s) | Krankheit | Infektion(en) | Quarantäne: {event: outbreak, weak: true}
  - Vergiftung(en) | (Lebensmittel | Alkohol | Kohlenmonoxid | Pilz | Blei | Methanol)vergiftung(en) | gepanschte(|m|n|r) Alkohol | gepanschte(|m|n|r) Schnaps: {event: poisoning}
  - vergiftet | Überdosis | Kohlenmonoxid: {event: poisoning, weak: true}
  - Rückruf(|e|s) | Rückrufaktion(en) | Produktrückruf(e) | in die Werkstätten (zurück)(gerufen) | vom Markt genommen: {event: product_recall}

  # Environment
  - with: {event: pollution}
    words:
      - "*verschmutzung | Ölpest | Ölteppich | Ölkatastrophe | Umweltkatastrophe | Smog | Giftmüll | Giftschlamm | saure(|r|n) Regen"
      - verseucht(|e|en) | verschmutzt(|e|en) | kontaminiert | Schadstoffe(n) | Feinstaub: {weak: true}
  - with: {event: resource_threat}
    words:
      - Wilderei | Wilderer(n) | Überfischung | Abholzung | Entwaldung | Wüstenbildung | Korallenbleiche | Artensterben | (Verlust | Zerstörung) (des | ihres | von) (Lebensraum(s) | Lebensräumen)
      - Wasser(mangel | knappheit | krise) | vom Aussterben bedroht(|e|en) | (bedroht | gefährdet)(e | en) (Arten | Tierarten)
      - Aussterben | ausgestorben | Ausrottung: {weak: true}

DISEASE:
  - Ebola | Cholera | Masern | Malaria | Dengue | Polio | Zika | Sars | Mers | Covid(-19) | Coronavirus | Meningitis | Typhus
  - (Vogel | Schweine)grippe | H5N1 | H1N1 | Gelbfieber | Salmonellen | Ehec | Listerien | Norovirus | Schweinepest

STRIKING_VERB: [erschüttert(e) | verwüstete | traf]
SPREAD_WORD: ["- (Fälle | Fall | Ausbruch | Infektionen | Tote) | erkrankt | infiziert | gestorben | breitet sich"]

STORM_KIND: [Hurrikan | Taifun | Zyklon | Orkan | Tropensturm | Wirbelsturm | Sturmtief | Orkantief]

NOT_EVENT:
  - (langer | kurzer | schwerer | längerer | seiner | ihrer) Krankheit
  - (eine | einer | die | der) (Flut | Lawine | Explosion) (von | an) | Explosion der (Kosten | Preise) | Sturm der Entrüstung
  - (politisch | finanziell)<inflected> (Erdbeben | Beben | Tsunami | Erdrutsch) | Lawine (losgetreten | ins Rollen) | Sturm Graz
  - Feuer und Flamme | Tsunami-(Warnung | Warnsystem | Alarm) | Tornado-(Jets | Kampfjets | Aufklärer)

MISHAP_VERB:
  - abgestürzt | abstürzte | zerschellt(e) | verunglückt(|e|en) | kollidiert(|e|en) | zusammengestoßen | zusammengeprallt | geprallt | prallte
  - entgleist(|e|en) | gesunken | sank(en) | untergegangen | gekentert | kenterte | überschlagen | überschlug | gerammt | rammte
  - stürzte | gestürzt | erfasste | gekracht | krachte | gerast | raste | aufgefahren | geschleudert | umgekippt | ins Schleudern | von der (Straße | Fahrbahn) (ab | abgekommen)
MISHAP_OF: [Absturz | Untergang | Zusammenstoß | Kollision | Entgleisung | Abschuss | Kentern | Unfall (mit | eines) | verunglückte | sank | kenterte | entgleiste | kollidierte(n) | prallte]
COLLAPSE_VERB: [eingestürzt | einstürzte(n) | zusammengestürzt | in sich zusammen]
