# Finite verbs. `transitive` ones have their victims as object; `like_adjective` ones also stand before nouns.
HARM_VERB:
  - with: {slot: dead, case: lower}
    words:
      - starb(en) | stirbt | sterben | verstarb(en) | ertrank(en) | ertrinkt | ertrinken | erfror(en)
      - (verblutete | verhungerte | verdurstete)(n)
      - with: {transitive: true}
        words:
          - tötet(|e|en) | töten: {event: attack, guess: true}
          - (ermordet | massakriert)(|e|en): {event: attack, like_adjective: true}
          - erschoss(en) | erschießt | erschießen: {event: shooting}
          - erstach(en) | ersticht: {event: stabbing}
          - erschlug(en) | erschlägt: {event: assault, guess: true}
          - (erwürgt | erdrosselt)(|e|en): {event: assault}
          - (enthauptet | köpft | exekutiert)(e | en): {event: execution, like_adjective: true}
          - lyncht(|e|en): {event: mob_violence}
  - with: {transitive: true, like_adjective: true, case: lower}
    words:
      - (verletzt | verwundet)(|e|en) | verletzen: {slot: injured}
      - vergewaltigt(e | en): {slot: injured, event: sexual_violence, provisional: true}
      - (verprügelt | misshandelt | foltert)(e | en): {slot: injured, event: assault, provisional: true}
      - (entführt | verschleppt)(|e|en): {slot: kidnapped, event: kidnapping}
      - (verhaftet | inhaftiert)(|e|en): {slot: arrested, event: arrest}
      - rettet(|e|en) | retten: {slot: rescued}
      - fasst(e | en) | fasst | schnappt(|e|en): {slot: arrested, event: arrest, weak: true}
      - befreit(e | en): {slot: released}
      - evakuiert(e | en): {slot: displaced, weak: true}
  - erkrankt(e | en) | infizierten sich: {slot: affected, like_adjective: true, case: lower}

# A genitive or "von" follows.
HARM_NOUN:
  - Tod(es) | Leiche(n) | Leichnam | sterblichen Überreste: {slot: dead}
  - Tötung: {slot: dead, event: attack, guess: true}
  - Ermordung | Mord(|es|s|e) an: {slot: dead, event: attack}
  - Erschießung: {slot: dead, event: shooting}
  - Hinrichtung | Enthauptung | Exekution: {slot: dead, event: execution}
  - Entführung | Verschleppung: {slot: kidnapped, event: kidnapping}
  - Festnahme | Verhaftung: {slot: arrested, event: arrest}
  - Freilassung: {slot: released}

HARMED:
  - with: {slot: dead}
    words:
      - starb(en) | stirbt | sterben | verstarb(en) | gestorben | verstorben | umgekommen | umkam(en) | ums Leben | zu Tode
      - ertrank(en) | ertrinkt | ertrinken | ertrunken | erfror(en)
      - (verblutet | verhungert | verdurstet)(|e|en) | tödlich (verunglückt | verunglückte | verunglückten | verletzt | getroffen | abgestürzt)
      - tot | leblos: {case: lower}
      - (verlor | verloren | ließ | ließen) (sein | ihr | das) Leben | (sein | ihr | das) Leben (verloren | verlor | gelassen)
      - (fand | fanden) den Tod | den Tod (gefunden | fand | fanden) | (sich) das Leben genommen | (Selbstmord | Suizid) (begangen | beging) | beging(en) (Selbstmord | Suizid)
      - (mit) (sich) in den Tod (gerissen | riss | rissen) | nicht überlebt | in den Tod (gestürzt | stürzte | stürzten) | (stürzte | stürzten) in den Tod
      - with: {transitive: true}
        words:
          - getötet | neutralisiert: {event: attack, guess: true}
          - ermordet | umgebracht | massakriert | niedergemetzelt | abgeschlachtet: {event: attack}
          - erschossen | totgeschossen: {event: shooting}
          - erstochen: {event: stabbing}
          - erwürgt | erdrosselt | totgeschlagen | totgeprügelt | zu Tode (geprügelt | gefoltert) | gesteinigt: {event: assault}
          - hingerichtet | enthauptet | geköpft | exekutiert | gehängt | hinrichten lassen: {event: execution}
          - gelyncht: {event: mob_violence}
          - totgetrampelt | zu Tode getrampelt: {event: stampede}
          - erschlagen | erdrückt | erstickt | verbrannt | totgebissen | totgefahren | dahingerafft | hinweggerafft
  - with: {transitive: true}
    words:
      - verletzt | verwundet | schwerverletzt | leichtverletzt | verstümmelt: {slot: injured}
      - with: {slot: injured, provisional: true}
        words:
          - angeschossen | niedergeschossen | von (einer Kugel | Kugeln | Schüssen) getroffen: {event: shooting}
          - niedergestochen: {event: stabbing}
          - verprügelt | zusammengeschlagen | niedergeschlagen | misshandelt | gefoltert: {event: assault}
          - vergewaltigt | sexuell missbraucht: {event: sexual_violence}
          - in Lebensgefahr: {weak: true}
      # People go to hospital for illness too, so these need an incident.
      - with: {slot: injured, weak: true}
        words:
          - <to_hospital> ( | gebracht | eingeliefert | geflogen | transportiert | gefahren)
          - (liegt | liegen | befindet sich | befinden sich) (noch) (im Krankenhaus | im Spital | in Krankenhäusern | auf der Intensivstation)
          - (im Krankenhaus | im Spital | in Krankenhäusern | in Kliniken | ärztlich | medizinisch | ambulant | stationär) (behandelt | versorgt)
      - entführt | verschleppt | gekidnappt | als Geisel(n) (genommen | gehalten | festgehalten) | in (ihre | seine) Gewalt gebracht: {slot: kidnapped, event: kidnapping}
      - gefangen genommen | gefangengenommen: {slot: kidnapped, event: kidnapping, weak: true}
      - with: {slot: arrested, event: arrest}
        words: [festgenommen | festnehmen | verhaftet | inhaftiert | in (Polizei)gewahrsam genommen | gefasst | geschnappt | abgeführt | in (Untersuchungshaft | U-Haft | Haft) genommen]
      - vermisst | unter den Trümmern vermutet: {slot: missing}
      - freigelassen | freigekommen | befreit | auf freien Fuß gesetzt: {slot: released}
      - gerettet | retten | lebend (geborgen | bergen): {slot: rescued}
      - evakuiert | evakuieren | vertrieben | in Sicherheit (gebracht | bringen): {slot: displaced, weak: true}
      - betroffen | infiziert | erkrankt | angesteckt: {slot: affected}
  - with: {transitive: true, finite: true, case: lower}
    words:
      - tötete(n): {slot: dead, event: attack, guess: true}
      - ermordete(n) | umbrachte(n): {slot: dead, event: attack}
      - erschoss: {slot: dead, event: shooting}
      - erstach(en): {slot: dead, event: stabbing}
      - (verletzt | verwundet)(e | en): {slot: injured}
      - entführte(n): {slot: kidnapped, event: kidnapping}
      - festnahm(en) | verhaftete(n): {slot: arrested, event: arrest}
  - zu Schaden: {slot: injured, weak: true}
  - verschollen | abgängig: {slot: missing}
  - (sitzt | sitzen | befindet sich | befinden sich | kam | kamen) in (Untersuchungshaft | U-Haft | Polizeigewahrsam): {slot: arrested, event: arrest}
  - überlebten: {slot: rescued, weak: true}
  - obdachlos | ohne (Obdach | Bleibe | Dach über dem Kopf) | ihr (Obdach | Zuhause) verloren | verloren ihr (Obdach | Zuhause): {slot: homeless}
  - ihre (Häuser | Wohnungen | Dörfer | Heimat) (verlassen | räumen) | aus ihren (Häusern | Dörfern) (fliehen | geflohen): {slot: displaced}
  - ohne Strom | positiv getestet | erkrankte(n): {slot: affected}

NOT_HARM:
  - eine schöne Leiche | entführt(|e|en) (die | den | das | seine | ihre) (Zuschauer | Leser | Besucher | Publikum | Gäste | Zuhörer) | Leiche(n) im Keller | (ein | eine | einen) Menschenleben lang
  - verletzt (aus | ausgewechselt | ausgefallen | aufgeben | passen | vom Platz) | schmerzlich vermisst | tot (geglaubt | gesagt | zu sein)
  - zu Tode (erschrocken | gelangweilt | betrübt | verurteilt)
  - (zutiefst | tief | sichtlich) (betroffen | verletzt | gefasst) | sterben aus | stirbt aus | starb(en) aus

HARM_ADJECTIVE:
  - with: {case: lower}
    words:
      - (verletzt | verwundet | schwerverletzt)(e | en): {slot: injured}
      - (tot | getötet | ermordet | erschossen | ertrunken)(e | en): {slot: dead}
      - vermisst(e | en): {slot: missing}
      - (entführt | verschleppt)(e | en): {slot: kidnapped, event: kidnapping}
      - (festgenommen | verhaftet)(e | en): {slot: arrested, event: arrest}

CASUALTY_NOUN:
  - Tote(|n|r) | Todesopfer(n) | Todesfall | Todesfälle(n) | Menschenleben | Leiche(n) | Getötete(n) | Ertrunkene(n): {slot: dead}
  - (Verkehrs | Drogen | Lawinen | Hitze | Kälte | Unfall)tote(|n|r): {slot: dead}
  - (Verletzt | Schwerverletzt | Leichtverletzt | Verwundet)(e | en | er): {slot: injured}
  - Vermisste(|n|r): {slot: missing}
  - Festnahme(n) | Verhaftung(en) | Festgenommene(n): {slot: arrested, event: arrest}
  - Vertriebene(n) | Binnenflüchtlinge(n) | Evakuierte(n): {slot: displaced}
  - Infizierte(n) | Erkrankte(n) | Infektionen | Neuinfektionen | Erkrankungen | Fälle | Krankheitsfälle(n): {slot: affected, only_in: health}

INJURY_NOUN:
  - "*verletzung(en) | *wunde(n) | Verbrennungen | Prellungen | *brüche | *vergiftung(en) | Gehirnerschütterung"
  - "*fraktur(en) | *trauma | (Bein | Arm | Knochen | Schädel | Rippen | Becken | Nasenbein | Kiefer)bruch | Blessuren | Quetschungen"
  - Abschürfungen | Verätzungen | Erfrierungen | Unterkühlung(en) | Atemwegsreizungen | Atembeschwerden
FATAL_CONDITION: ["*leiden | *krankheit | *erkrankung | *infarkt | *krebs | *anfall | *versagen | *infektion | *virus | Folgen"]
SUFFER_VERB: [erlitt(en) | erleidet | erleiden | zog(en) sich | zugezogen | davongetragen]

COUNTED_CASUALTY:
  - (tötete | erschoss | richtete) sich (| anschließend | danach | dann) selbst | sich selbst (getötet | erschossen | tötete | erschoss): {slot: dead, count: 1, additional: true, generic: true}
  - Doppelmord(|es|s): {slot: dead, event: attack, guess: true, count: 2}
  - Dreifachmord(|es|s): {slot: dead, event: attack, guess: true, count: 3}

TOLL_NOUN:
  - (Zahl | Anzahl | Gesamtzahl) der (bestätigten) (Toten | Todesopfer | Getöteten | Todesfälle | Verstorbenen | geborgenen Leichen) | Totenzahl | Todeszahl(en): {slot: dead}
  - (Zahl | Anzahl | Gesamtzahl) der Opfer | Opferzahl(en) | Opferbilanz: {slot: dead, weak: true}
  - (Zahl | Anzahl | Gesamtzahl) der (Verletzten | Verwundeten): {slot: injured}
  - (Zahl | Anzahl | Gesamtzahl) der Vermissten: {slot: missing}
  - (Zahl | Anzahl | Gesamtzahl) der (Vertriebenen | Evakuierten): {slot: displaced}
  - (Zahl | Anzahl | Gesamtzahl) der (Infizierten | Erkrankten | Infektionen): {slot: affected}
TOLL_LINK:
  - auf | bei | mit | beträgt | betrug | betrage | erreicht(e)
  - übersteigt | überstieg: {bound: at_least}
TOLL_FROM: [von (| zunächst | zuvor | bisher)]

HARM_LINK:
  - wurde(n) | wird | werden | werde | worden: {passive: true}
  - ist | sind | war(en) | sei(en) | wäre(n) | gewesen | kam(en) | kommt | kommen | gilt | galt(en) | gelten | blieb(en) | bleiben
  - soll(en) | sollte(n) | musste(n) | müssen | konnte(n) | könnte(n) | dürfte(n) | würde(n)
  - with: {adverb: true}
    words:
      - schwer | leicht | schwerst | lebensgefährlich | lebensbedrohlich | erheblich | teils | teilweise | nicht
      - noch | auch | dabei | unbestimmten Grades | auf der Stelle | bereits | später | sofort | weiterhin | vorläufig | vorübergehend | offenbar | demnach | zudem
SEVERITY: [schwer | leicht | schwerst | lebensgefährlich | erheblich]
HAVE_WORD: [hat | haben | hatte(n) | habe | hätte(n)]
DETAIN_VERB: [festgehalten | festgenommen | gefangen genommen]

# What victims lose or find: "verloren ihr Leben"
LOSS:
  - (sein | ihr | das) Leben | den Tod: {slot: dead}
  - (sein | ihr) (Obdach | Zuhause | Heim) | ihre (Häuser | Wohnungen | Bleibe) | das Dach über dem Kopf: {slot: homeless}

paradigms:
  to_hospital:
    - (ins | in ein | in das) (Krankenhaus | Spital | Klinikum | Landeskrankenhaus | Unfallkrankenhaus | LKH) | in (eine | die) (Klinik | Spezialklinik | Uniklinik)
    - in ( | die | umliegende | verschiedene) (Krankenhäuser | Spitäler | Kliniken)
