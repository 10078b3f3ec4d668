EVENT_WORD:
  - with: {event: attack}
    words:
      - Terror(|-)(anschlag | anschlags | anschläge | anschlägen | angriff | angriffe | angriffen | attacke | attacken | akt)
      - Anschlag(|s|es) | Anschläge(n) | Anschlagsserie | Attentat(|e|en|s) | Massaker(|n|s) | Blutbad | Hinterhalt | Amoklauf(s) | Amokfahrt
      - Mord(|e|en|es|s) | (Doppel | Dreifach | Raub | Auftrags | Massen | Frauen)mord(|e|es|s) | Mordfall | Mordserie | Ermordung
      - ermordet(|e|en): {case: lower}
      - Bluttat | Tötungsdelikt(e) | Totschlag(s) | Sabotage
      - "*angriff(|e|en|s) | *anschlag | *anschläge(n) | Attacke(n) | angegriffen | attackiert(|e|en) | Angreifer(n) | *attentäter(n)": {weak: true}
      - Tötung(en) | Überfall | überfallen | überfiel(en): {weak: true}
  # No type, but a clause worth reading
  - zerstört(|e|en) | beschädigt(|e|en) | verwüstet(|e|en) | bekannte(n) sich | reklamierte(n) | verantwortlich | eingestürzt: {weak: true}
  - with: {event: shooting}
    words:
      - "*schießerei(en) | Schusswechsel(s) | erschoss(en) | erschießt | angeschossen | niedergeschossen | Schussverletzung(en) | Schusswunde(n)"
      - eröffnete(n) das Feuer | das Feuer eröffnet(|e|en) | tödliche(n) Schüsse(n) | Schüsse (fielen | gefallen | abgegeben | abgefeuert) | fielen Schüsse
      - Schütze(n) | (Hecken | Todes | Scharf)schütze(n) | geschossen | schoss(en) | feuerte(n) | Kugel(n) | Kugelhagel: {weak: true}
      - Schuss | Schüsse(n): {weak: true, guess: true}
  - Messer(|-)(attacke | attacken | angriff | angriffe | stecherei | stich | stiche | stichen) | erstochen | erstach(en) | niedergestochen | eingestochen | zugestochen | Stichwunde(n) | Stichverletzung(en): {event: stabbing}
  - with: {event: assault}
    words:
      - Körperverletzung | verprügelt(|e|en) | zusammengeschlagen | Prügelattacke | tätlich angegriffen | tätliche(|n|r) Angriff
      - Übergriff(|e|en) | misshandelt(|e|en) | Misshandlung(en) | Folter | gefoltert | Schläge(n) | Faustschlag | gewürgt: {weak: true}
  - Mordanschlag(s) | Mordanschläge(n) | politische(|n|r) Mord: {event: assassination}
  - (Massen)hinrichtung(en) | hingerichtet | Enthauptung(en) | enthauptet | Erschießungskommando | Giftspritze: {event: execution}
  - Exekution(en) | exekutiert | gehängt: {event: execution, weak: true}
  - with: {event: sexual_violence}
    words:
      - "*vergewaltigung(en) | vergewaltigt(|e|en) | vergewaltigen | sexuell (missbraucht | genötigt | angegriffen | belästigt) | Kindesmissbrauch(s)"
      - sexuell<inflected> (Übergriff(|e|en|s|es) | Missbrauch(s) | Gewalt | Nötigung | Belästigung(en) | Angriff(|e|s))
  - Brandstiftung(en) | Brandanschlag(s) | Brandanschläge(n) | Brandstifter(n) | in Brand (gesetzt | gesteckt) | Feuer gelegt | legte(n) Feuer: {event: arson}
  - angezündet: {event: arson, weak: true}

  - with: {event: bombing}
    words:
      - (Bomben | Sprengstoff | Autobomben)(anschlag | anschlags | anschläge | anschlägen | attentat | attentate | explosion | explosionen)
      - Autobombe(n) | Sprengfalle(n) | Landmine(n)
      - (in die Luft) gesprengt | Bombenleger: {weak: true}
  - with: {event: suicide_bombing}
    words:
      - Selbstmord(anschlag | anschlags | anschläge | anschlägen | attentat | attentate | attentaten | attentäter | attentätern | attentäters | attentäterin | attentäterinnen | angriff)
      - Sprengstoff(gürtel | weste | westen)
  - Granatenanschlag | Handgranatenanschlag: {event: grenade_attack}

  - with: {event: air_attack}
    words:
      - (Luft | Drohnen | Bomben)(angriff | angriffs | angriffe | angriffen) | Luft(schlag | schläge | schlägen) | Fassbombe(n)
      - Bombardement(s) | Bombardierung(en) | bombardiert(|e|en)
      - Kampf(jet | jets | flugzeug | flugzeuge | flugzeugen | hubschrauber) | Drohne(n) | Luftwaffe: {weak: true}
  - with: {event: shelling}
    words:
      - (Raketen | Artillerie | Granat | Granaten | Mörser)(angriff | angriffs | angriffe | angriffen | beschuss | feuer | einschlag)
      - Beschuss | beschossen | beschoss | Artillerie: {weak: true}
  - with: {event: armed_clash}
    words:
      - Gefechte(n) | Feuergefecht(|e|en) | Kampfhandlungen | (heftig | schwer | blutig | erbittert)(e | en) Kämpfe(n) | bei (den) Kämpfen | vor den Kämpfen
      - bewaffnete(n) (Auseinandersetzung(en) | Zusammenstöße(n)) | (Militär | Boden | Groß)offensive
      - Gefecht | Zusammenstöße(n) | Scharmützel: {weak: true}
      - Kämpfe(n) | Schlacht | Offensive | Auseinandersetzung(en): {weak: true, guess: true}
  - (Giftgas | Chemiewaffen | Chlorgas | Gas | Nervengift | Gift)(angriff | angriffe | angriffen | angriffs | anschlag | attacke | einsatz) | Sarin | Senfgas: {event: chemical_attack}
  - (zurück)erobert(|e|en) | (Rück)eroberung | eingenommen | unter (ihre | seine) Kontrolle gebracht: {event: territory_capture, weak: true}

  - "*entführung(en) | Entführer(n) | gekidnappt | Geiselnahme(n) | Geiselnehmer(n) | Geiseldrama": {event: kidnapping}
  - Geisel(n) | Lösegeld | entführt(|e|en) | verschleppt: {event: kidnapping, weak: true}
  - (Flugzeug | Schiffs)entführung(en) | Flugzeugentführer | Luftpirat(en): {event: hijacking}
  - gekapert: {event: hijacking, weak: true}
  - Geiselbefreiung | Geisel(n) (freigelassen | befreit) | Freilassung der Geisel(n): {event: hostage_release}

  # Unrest
  - with: {event: protest}
    words:
      - Proteste(n) | (einem | dem | beim | eines) Protest(s) | (Massen | Straßen | Studenten | Bürger)protest(|e|en) | protestiert(en) | protestieren | *demonstranten
      - Protest(aktion | aktionen | marsch | märsche | welle | zug | camp) | (Protest | Gegen | Massen | Groß)kundgebung(en) | Protestierende(n) | Demonstrationen | (Groß | Gegen | Massen)demonstration(en)
      - (einer | der) Demo (gegen | für) | Demos | Sitzblockade(n) | Mahnwache(n) | Hungerstreik(s) | Menschenkette | auf die Straße gegangen
      - (bei einer | bei der | während einer | während der | zu einer | friedliche | friedlichen) Demonstration | Demonstration (gegen | für)
      - Protest(s) | protestierte | Kundgebung(en) | Demonstration | demonstriert(|e|en) | demonstrieren | Aufmarsch: {weak: true}
  - "*streik(s) | streikt(|e|en) | streiken | gestreikt | bestreikt | Arbeitsniederlegung(en) | Arbeitskampf | die Arbeit niedergelegt": {event: strike}
  - Tränengas | Pfefferspray | Wasserwerfer(n) | gewaltsam aufgelöst: {event: crackdown}
  - Niederschlagung | Bereitschaftspolizei | geräumt: {event: crackdown, weak: true}
  - Ausschreitungen | Krawalle(n) | Straßenschlacht(en) | gewaltsame(n) Proteste(n) | Randale: {event: riot}
  - Unruhen | Barrikaden | Tumult(|e|en) | randaliert(|e|en): {event: riot, weak: true}
  - Lynch(mord | justiz | mob) | gelyncht | *schlägerei(en) | Pogrom(e) | wütende(|r|n) Mob: {event: mob_violence}
  - Mob | Handgemenge | Rauferei | Steinwürfe(n): {event: mob_violence, weak: true}
  - Plünderung(en) | geplündert | plünderte(n) | Plünderer | Vandalismus: {event: looting}
  - (Militär)putsch(es) | Putschversuch(|s|es) | Staatsstreich(s) | Meuterei | geputscht: {event: coup}
  - Umsturz | Putschisten: {event: coup, weak: true}

NOT_EVENT:
  - (Hacker | Cyber | Lausch | Frontal | Gegen | General)(|-)(angriff | angriffe | angriffen | attacke | attacken) | in Angriff
  - verbale(n) (Angriff | Angriffe | Attacke | Attacken) | (bis zum | am | im | in) Anschlag | Anschlag auf die (Demokratie | Freiheit | Pressefreiheit)
  - unter Beschuss | außer Gefecht | Eifer des Gefechts | Mord und Totschlag | Demonstration (der | von | seiner | ihrer) (Stärke | Macht) | Protest (eingelegt | einlegen)

DEMAND_PHRASE: [gegen | zu fordern | forderten | zu protestieren | zu demonstrieren]
GATHERING_VERB: [versammelten sich | blockierten | marschierten]
MARCHING_VERB: [demonstriert(|e|en) | demonstrieren | protestiert(|e|en) | protestieren | auf die Straße]
