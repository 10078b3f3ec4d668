# Generated from word counts in news by tools/count_common_words.py --size 8000 --after der die das den dem des
# ein eine einen einem einer eines im am zum zur vom beim seine seiner ihre ihrer keine viele. Make changes in
# another file.
COMMON_WORD:
  - >-
    ab | abbau | abbauen | abbaugesellschaft | abbrechen | abbruch | abdecken | abend | abendessen | abendhimmel |
    abends | abendstunden | abenteuer | aber | aberkannt | aberkennung | abfahren | abfahrt | abfallwirtschaft |
    abfangen | abfragen | abfälle | abgabe | abgaben | abgabepflichtig | abgang | abgearbeitet | abgebaut | abgeben
    | abgebildet | abgebildete | abgeblitzt | abgebrochen | abgedeckt | abgefangen | abgeführt | abgegeben |
    abgegebenen | abgegolten | abgehalten | abgehört | abgekommen | abgelaufen | abgelaufenen | abgelegt | abgelehnt
    | abgelöst | abgenommen | abgeordneten | abgeordnetenkammer | abgerufen | abgesagt | abgeschafft | abgeschlagen
    | abgeschlossen | abgeschlossenen | abgeschnitten | abgeschoben | abgeschossen | abgesegnet | abgesehen |
    abgesetzt | abgesichert | abgespalten | abgespeichert | abgesperrt | abgesperrten | abgespielt | abgesprochen |
    abgestimmt | abgestraft | abgestürzt | abgewandelt | abgewickelt | abgewinnen | abgeworfen | abgezogen | abgibt
    | abgrund | abhalten | abhaltung | abheben | abholen | abhängen | abhängig | abhängigkeit | abhöranlagen |
    abhören | abkehr | abkommen | abkommens | ablaufdatum | ablaufen | ableger | ablegers | ablehnen | ablehnte |
    ablehnung | ableiten | ablenkung | ablesen | abliefern | ablöse | ablösen | ablösesumme | ablösung | abmachung |
    abnahme | abnehmen | abnehmer | abnehmern | abneigung | abo | abonnenten | abonniert | abpfiff | abrechnung |
    abrufbar | abrupt | absage | absatz | absatzzahlen | abschaffen | abschaffung | abschiebung | abschied |
    abschließen | abschließend | abschluss | abschlussbericht | abschlussberichts | abschlussbewerb | abschläge |
    abschneiden | abschnitt | abschottung | abschrecken | abschuss | absehbar | abseits | absetzen | absicherung |
    absicht | absichten | absichtlich | absitzen | absolut | absolute | absoluten | absolutes | absolvieren |
    absolviert | abspaltung | abspielen | abspielt | absprechen | abstand | abstieg | abstiegskampf | abstiegszone |
    abstimmen | abstimmung | absturz | absurd | abteilung | abtransport | abwahl | abwarten | abwechselnd | abwehr |
    abwehren | abwehrzentrum | abweichen | abwesenheit | abwicklung | abwärts | abwärtsspirale | abwärtstrend |
    abzudecken | abzufedern | abzug | abzuhalten | abzuholen | abzulegen | abzunehmen | abzuschaffen | abzuschließen
    | abzuschrecken | abzuschätzen | abzusehen | abzusperren | abzuwarten | abzuwehren | abzuzeichnen | academy |
    account | accounts | acer | acht | achte | achtelfinale | achten | achtfache | achtjährigen | achtmal |
    achtstundentag | achtstundentags | achtteilige | actionspektakel | ad | adaptiert | addon | adel | aden | adler
    | administrativen | admira | adoptieren | adresse | adressen | adrett | adria | affen | affäre | afghanen |
    afghanische | afrikanischen | afroamerikaner | after | agenden | agenten | agentur | aggression | aggressiv |
    aggressive | aggressiver | agieren | agierenden | agiert | agierten | ahnung | airline | airlines | akademie |
    akademische | akademischen | akkordeonist | akku | akkuhülle | akkulaufzeit | akkus | akquisition | akronym |
    akt | akten | aktenstudium | akteuren | aktien | aktion | aktionsplan | aktionsplans | aktionäre | aktiv |
    aktiva | aktive | aktiven | aktivieren | aktiviert | aktivisten | aktivität | aktivitäten | aktualisiert |
    aktualisierung | aktuell | aktuelle | aktuellen | aktueller | aktuellste | akustischen | akustischer | akute |
    akuten | akzent | akzeptabel | akzeptieren | akzeptiert | al | alarmglocken | alarmiert | alarmsignal |
    albertina | album | albums | alessandro | algerier | algorithmus | alias | aliens | alii | all | alldem | alle |
    allein | alleine | alleinerziehende | alleingang | alleinstellungsmerkmal | allem | allemal | allen | allenfalls
    | aller | allerdings | allerlei | allerletzte | alles | allesamt | allfällige | allgemein | allgemeine |
    allgemeinen | allianz | allianzen | alliierten | alljährlich | alltag | alltags | allzeithoch | allzu | alpen |
    alpenrepublik | alpenstraße | alpha | alpinisten | alpinpolizei | als | also | alt | altar | altausseer |
    altbacken | altbekannte | alte | alten | alter | altern | alternative | alternativen | alternativstandort |
    alternden | alters | altes | altkanzler | altmeister | altmodisch | altstadt | am | amateure | ambient |
    ambitionen | ambitionierten | ambitionierteste | ambivalenz | amerika | amerikaner | amerikanische |
    amerikanischen | amerikanischer | amokfahrt | amoklauf | amt | amtierende | amtierenden | amtierender | amtliche
    | amtlichen | amtsantritt | amtshandlung | amtshilfeansuchen | amtsperiode | amtsunterschlagung |
    amtsverständnis | amtszeit | amtszeiten | an | analog | analyse | analysen | analysieren | analysiert |
    analysierte | analysten | anatolien | anbelangt | anbieten | anbieter | anbietern | anbietet | anbindung |
    anbringen | and | andauernde | andauernden | andere | anderem | anderen | anderer | andererseits | anderes |
    anders | anderswo | anderweitig | andrang | andritz | aneinander | anekdoten | anerkannt | anerkannte |
    anerkannten | anerkennen | anerkennung | anfang | anfangen | anfangs | anfangsbuchstaben | anfangsphase |
    anfangszeit | anfassen | anfertigt | anforderungen | anfrage | anfragebeantwortungen | anfreunden | anfällig |
    anfängen | anführen | anführer | anführt | angeben | angeblich | angebliche | angeblichen | angeblicher |
    angeboren | angebot | angeboten | angebotenen | angebots | angebracht | angebunden | angedeihen | angedeutet |
    angedrohte | angefangen | angefertigt | angefragt | angeführt | angegeben | angegebenen | angegriffen |
    angegriffene | angegriffenen | angehalten | angehen | angehoben | angeht | angehängt | angehören | angehörigen |
    angehört | angeklagt | angeklagte | angeklagten | angekommen | angekündigt | angekündigten | angelangt |
    angelegenheit | angelegt | angelegten | angelobung | angels | angemeldet | angemessen | angemessenen |
    angemessener | angemessenes | angenommen | angeordnet | angepackt | angepasst | angepassten | angereichert |
    angerichtet | angerufen | angeschlagen | angeschlagene | angeschlossen | angeschossen | angesehen | angesetzt |
    angesichts | angesiedelt | angesiedelten | angespannt | angespannten | angesprochen | angestammten | angestellt
    | angestellten | angestiegen | angestoßen | angestrebt | angestrebte | angestrebtes | angestrengt | angetreten |
    angewandt | angewendet | angewiesen | angeworfen | angezeigt | angezogen | angezündet | angreifen | angreifer |
    angrenzenden | angriff | angriffe | angriffen | angriffs | angst | angstgegner | anhalten | anhaltende |
    anhaltspunkte | anhand | anheben | anhebung | anheften | anhänger | anhängig | anhören | anhörung | animation |
    animationsfilm | animierte | animierten | animiertes | ankamen | anklage | anklageschrift | ankläger | ankommen
    | ankommenden | ankunft | ankurbeln | ankämpfen | ankündigen | ankündigte | ankündigten | ankündigung | ankünfte
    | anlage | anlass | anlassbezogene | anlauf | anlaufstelle | anlegen | anleger | anleihe | anleihen | anleitung
    | anliefern | anliegen | anlässlich | anmelden | anmeldepflicht | anmeldung | annahme | annahmen | annehmen |
    annexion | annimmt | annähernd | annäherung | anonyme | anonymität | anordnung | anpassen | anpassung |
    anpassungen | anpfiff | anrainer | anreiz | anreize | anrichten | anruf | anrufen | ans | ansatz | ansatzweise |
    anschaffung | anschauen | anschein | anscheinend | anschlag | anschließend | anschließenden | anschluss |
    anschlusstreffer | anschläge | anschlägen | anschlägt | anschuldigungen | ansehen | ansetzen | ansicht |
    ansichten | ansiedeln | ansieht | ansinnen | ansonsten | anspannung | anspielung | ansprache | ansprechbar |
    ansprechen | ansprechpartner | ansprüche | ansprüchen | anstatt | anstehende | anstehenden | ansteigen |
    anstelle | anstieg | anstoß | anstrengungen | ansuchen | ansässige | ansätzen | antalya | antanzen | anteil |
    anteile | antenne | antennen | antike | antiken | antipirateriegruppe | antisemiten | antisemitische |
    antisemitismus | antisemitismusbericht | antrag | antrat | antreten | antritt | antrittspressekonferenz |
    anträge | antwort | antworten | antwortet | antwortete | antworteten | anvisierten | anwachsen | anwalt |
    anwalts | anwaltskanzlei | anweisung | anwenden | anwendung | anwesend | anwesenden | anwesenheit | anwälte |
    anwältin | anwärter | anzahl | anzeige | anzeigen | anzeiger | anzubieten | anzubringen | anzuführen | anzug |
    anzugehen | anzugreifen | anzulegen | anzumerken | anzunehmen | anzunähern | anzuschaffen | anzuschließen |
    anzusehen | anzusiedeln | anzusprechen | anzutreten | anzuzünden | apartment | apokalyptischen | apostolische |
    app | appell | appelliert | appellierte | april | aquarell | arabische | arabischen | arabischer | arbeit |
    arbeite | arbeiten | arbeitenden | arbeiter | arbeiterbewegung | arbeiterfamilie | arbeiterkammer |
    arbeiterpartei | arbeitet | arbeitete | arbeiteten | arbeitgeber | arbeitnehmer | arbeitnehmern |
    arbeitnehmervertreter | arbeitsbedingungen | arbeitsgericht | arbeitskräfte | arbeitskräfteangebot | arbeitslos
    | arbeitslosen | arbeitslosengeld | arbeitslosenquote | arbeitslosenrate | arbeitslosenzahlen | arbeitslosigkeit
    | arbeitsmarkt | arbeitsmarktpaket | arbeitsmarktpolitik | arbeitsmarkts | arbeitsmarktservice |
    arbeitsmarktzugang | arbeitsmarktzugangs | arbeitsmarktöffnung | arbeitsplatz | arbeitsrechts | arbeitsreform |
    arbeitsspeicher | arbeitsweise | arbeitswelt | arbeitszeit | arbeitszeiten | arbeitszeitverkürzung | architekten
    | architektur | archiv | archäologe | archäologen | archäologischen | are | areal | arena | arg | argentinier |
    argentinierstraße | argentinische | argument | argumentation | argumente | argumentieren | argumentiert |
    argumentierte | arm | arme | armee | armeeangehörige | armen | armut | armutsgefährdung | armutsgefährdungsquote
    | armutsgrenze | armutskonferenz | ars | art | arten | artigen | artikel | artikulieren | artilleriebeschuss |
    arzt | arztes | aspekt | asphalt | aspire | assets | assist | assistenten | assistenzeinsatz | assistiert |
    astronautin | astronomen | asylantenheim | asylantrag | asylbewerber | asyldebatte | asylfrage | asylgipfel |
    asylpolitik | asylpraxis | asylquartier | asylrecht | asylsuchenden | asylthema | asylverfahren | asylverfahrens
    | asylwerber | at | atem | atlanta | atlantic | atlantik | atmen | atmosphäre | atmosphärische | atom |
    atomabkommen | atomangriff | atome | attacke | attacken | attackiert | attackierte | attackierten | attentat |
    attentate | attentaten | attentäter | attentätern | attentäters | attergau | attestieren | attestiert |
    attraktiv | attraktiven | attraktiver | attraktives | attraktivität | attraktivsten | auch | audioklinke |
    auditorium | auf | aufarbeitung | aufatmen | aufbau | aufbauen | aufbautraining | aufbereitet | aufbringen |
    aufbruch | aufdeckung | aufdringlichkeit | aufeinander | aufeinandertreffen | aufenthalt | auferstehung |
    auffallen | auffassung | auffordern | aufforderung | auffällig | auffällige | auffälliger | auffällt |
    aufführung | auffüllen | aufgabe | aufgaben | aufgabenbereich | aufgabenstellungen | aufgebaut | aufgeben |
    aufgebot | aufgebrachte | aufgebrachten | aufgefallen | aufgefordert | aufgeführt | aufgefüllt | aufgegeben |
    aufgegriffen | aufgehalten | aufgehen | aufgehoben | aufgeklärt | aufgeladen | aufgelegt | aufgelistet |
    aufgelöst | aufgemacht | aufgenommen | aufgenommenen | aufgerufen | aufgerüstet | aufgeschoben | aufgesetzt |
    aufgespürt | aufgestellt | aufgestellte | aufgestiegen | aufgestoßen | aufgetaucht | aufgeteilt | aufgewachsen |
    aufgewacht | aufgezeichnet | aufgezogen | aufgrund | aufhalte | aufhalten | aufhebung | aufholen | aufholjagd |
    aufhorchen | aufhören | aufklären | aufklärung | aufkommen | aufladung | auflage | auflagen | auflösung |
    aufmachen | aufmerksam | aufmerksamkeit | aufnahme | aufnahmelager | aufnahmen | aufnahmezentrum | aufnehmen |
    aufnimmt | aufpassen | aufrecht | aufrechterhalten | aufrechterhaltung | aufrechtzuerhalten | aufregendsten |
    aufruf | aufrufen | aufruft | aufräumarbeiten | aufrüstung | aufs | aufsatz | aufscheint | aufschluss |
    aufschläge | aufschrift | aufschwung | aufsicht | aufsichtsrat | aufsichtsräte | aufstand | aufsteigen |
    aufsteiger | aufstellen | aufstellte | aufstellung | aufstieg | aufständischen | auftakt | auftaktsendung |
    auftauchen | aufteilung | auftrag | auftraggeber | auftraten | auftreiben | auftreten | auftretenden | auftritt
    | auftritte | aufwand | aufwarten | aufweisen | aufweist | aufwendigen | aufwertung | aufwies | aufwiesen |
    aufwärts | aufzeichnen | aufzeichnungen | aufzubauen | aufzudecken | aufzuhalten | aufzuheben | aufzulösen |
    aufzunehmen | aufzurütteln | aufzusteigen | aufzustellen | aufzustocken | aufzuzeigen | aufzwingen | aug | auge
    | augen | augenhöhle | augsburger | august | augustsammlung | auktion | aus | ausarbeiten | ausarbeitung |
    ausbau | ausbauen | ausbeute | ausbezahlt | ausbildung | ausbildungsabbrecher | ausbildungsverein | ausblick |
    ausbrach | ausbrechen | ausbreitung | ausbringung | ausbruch | ausdruck | ausdrücken | ausdrücklich |
    ausdrückliche | auseinander | auseinandersetzen | auseinandersetzt | auseinandersetzung | auserzählt | ausfall |
    ausfallen | ausfallshaftungen | ausfindig | ausflug | ausfällt | ausführlich | ausführliche | ausführlichen |
    ausführte | ausführung | ausführungen | ausgabe | ausgaben | ausgabengruppe | ausgang | ausgangslage |
    ausgangsposition | ausgangspunkt | ausgangssituation | ausgangssperre | ausgearbeitet | ausgebaut | ausgeben |
    ausgebildet | ausgeblieben | ausgebreitet | ausgebrochen | ausgedrückt | ausgefallen | ausgefochten | ausgeführt
    | ausgegangen | ausgegeben | ausgeglichen | ausgegraben | ausgehe | ausgehebelt | ausgehen | ausgehend | ausgeht
    | ausgehungert | ausgehändigt | ausgeklammert | ausgelaufen | ausgelegt | ausgeliefert | ausgelöst | ausgemacht
    | ausgenommen | ausgenutzt | ausgerechnet | ausgerichtet | ausgerichtete | ausgerichteten | ausgesagt |
    ausgeschaltet | ausgeschieden | ausgeschlossen | ausgeschrieben | ausgesehen | ausgesetzt | ausgespielt |
    ausgesprochen | ausgestaltet | ausgestaltung | ausgestattet | ausgestattete | ausgestellt | ausgestoßen |
    ausgestrahlt | ausgestrahlten | ausgesucht | ausgetauscht | ausgetragen | ausgetrickst | ausgewiesen |
    ausgewiesenen | ausgewirkt | ausgewählt | ausgewählte | ausgezahlt | ausgezeichnet | ausgeübt | ausgleich |
    ausgrenzen | aushandeln | ausharren | aushebeln | aushängeschild | auskommen | auskommt | auskunft |
    auskunftspersonen | auslagerung | ausland | auslandsaufenthalt | auslandsreise | auslese | auslieferung |
    auslosung | ausländerfeindlichen | ausländische | ausländischen | ausländischer | auslösen | auslöser |
    auslösten | auslösung | ausmachen | ausmacht | ausmaß | ausnahme | ausnahmezustand | ausnahmslos | ausnutzen |
    auspeitschungen | ausprobieren | ausprägung | auspuff | ausreichen | ausreichend | ausreise | ausrichten |
    ausrichtung | ausrufen | aussage | aussagekraft | aussagen | aussah | ausscheiden | ausschlag | ausschlaggebend
    | ausschließen | ausschließlich | ausschließungsgrund | ausschnitt | ausschreibung | ausschreitungen | ausschuss
    | ausschusses | ausschöpfen | ausschüttungen | aussehen | aussendung | aussetzen | aussetzer | aussichtslos |
    aussichtsreichen | aussieht | ausspielen | aussprechen | ausstand | ausstatten | ausstattung | ausstehenden |
    aussteigen | ausstellung | ausstellungen | aussterben | ausstieg | ausstoß | aussuchen | austausch |
    austauschbar | austauschbare | austauschen | austragungsort | australian | australier | australische |
    australischen | australischer | austria | austrian | austrianer | austritt | austritts | austrittsbefürworter |
    ausverkauft | ausverkauften | auswahl | ausweg | ausweichroute | ausweis | ausweitung | auswertung | auswirken |
    auswirkung | auswirkungen | auswärts | auswärtsniederlage | auswärtssieg | auswärtsspiel | auszahlen |
    auszahlung | auszeichnung | auszubauen | auszubrechen | auszubreiten | auszug | auszugehen | auszugleichen |
    auszuloten | auszumachen | auszurichten | auszuschließen | auszuschöpfen | auszusetzen | auszustatten |
    auszustellen | auszutauschen | auszuweichen | auszuweiten | auszuüben | auszählung | ausüben | ausübung |
    authentisch | authentische | auto | autobahn | autobahnmeisterei | autobauer | autobauers | autobiografie |
    autobranche | autofahren | autofahrer | autohersteller | autoherstellern | autoindustrie | automatisch |
    automatische | automatischen | automatisiert | automatisierung | automatismus | automesse | automobilindustrie |
    automobilwirtschaft | autonom | autonome | autonomen | autonomes | autonomie | autor | autoren | autorin |
    autorinnen | autorisierung | autors | autos | autounfall | außen | außenamt | außengrenze | außengrenzen |
    außenhandel | außenminister | außenministerium | außenministeriums | außenministern | außenministers |
    außenpolitik | außenseiter | außenwelt | außer | außerdem | außergerichtlichen | außergewöhnlich |
    außergewöhnliche | außerhalb | außerordentlich | außerordentlichen | aval | award | awards | bach | backdoor |
    badegewässer | badewanne | bagatellgrenze | bahamas | bahn | bahnhof | bahnhofsgarage | bahnhöfen | bahnstrecke
    | bahnübergang | baikalsee | balance | bald | balkan | balkankonferenz | balkanländer | balkanroute |
    balkanstaaten | balken | balkon | ball | ballon | ballverlust | banalen | banat | banater | band | bandbreite |
    bande | banden | bangen | bank | bankchef | banken | bankenaufsicht | banker | bankguthaben | bankkunden |
    banknoten | bankrott | bann | bar | barbarischen | barbie | barcodes | barcodescanner | bargelds | barometer |
    barrikaden | basieren | basierend | basierende | basierenden | basiert | basierten | basilika | basis | bass |
    bassist | basteln | bat | bataclan | baten | batterie | batteriesammelbox | bau | baucis | baue | bauen | bauer
    | bauern | bauinvestitionen | baukosten | bauliche | baulichen | baum | baumarkt | baumeister | baut | baute |
    bauteile | bauwirtschaft | bawm | bayerische | bayerischen | be | beachten | beachteten | beachtlichen | beamte
    | beamten | beamter | beanstandet | beantragen | beantragt | beantragten | beantworten | beantwortet |
    beantwortung | bearbeitet | beats | beauftragt | bedacht | bedankte | bedarf | bedauern | bedauerte | bedeckt |
    bedeckung | bedenken | bedenklich | bedeute | bedeuten | bedeutend | bedeutende | bedeutenden | bedeutet |
    bedeutete | bedeutung | bedienen | bedient | bedienung | bedingen | bedingt | bedingung | bedingungen | bedrohen
    | bedroht | bedrohung | bedrohungen | bedürfnisse | bedürfnissen | bee | beeindrucken | beeindruckende |
    beeindruckt | beeinflussen | beeinflusst | beeinträchtigen | beeinträchtigt | beeinträchtigte | beenden |
    beendet | beendete | beerben | befallen | befand | befanden | befassen | befasst | befinde | befinden | befindet
    | befindliche | befindlichen | befragen | befragt | befragte | befragten | befragung | befreien | befreit |
    befreiten | befreiung | befreiungstiger | befreundet | befreundeten | befriedigt | befristete | befristeten |
    befund | befunden | befänden | befördert | beförderte | befürchten | befürchtet | befürchtete | befürchtung |
    befürworter | befürwortern | begab | begangen | begann | begannen | begeben | begegnen | begegnet | begegnung |
    begegnungen | begehen | begehrt | begehrten | begeistern | begeistert | beging | beginn | beginne | beginnen |
    beginnende | beginnenden | beginnt | begleichen | begleichung | begleiter | begleitet | begleitschutz |
    begleitung | beglichen | begnadigung | begnügen | begonnen | begonnene | begonnenen | begraben | begreifen |
    begrenzen | begrenzt | begrenzten | begrenzung | begriff | begriffen | begriffs | begriffsdebatte | begründet |
    begründete | begründung | begrüßen | begrüßt | begrüßte | begutachtung | begünstigt | begünstigung | behalten |
    behandeln | behandelt | behandlung | beharrt | behaupte | behaupten | behauptet | behauptete | behauptung |
    beheben | behebung | beheimatet | beheizten | beheizung | beherbergt | beherrscht | behielt | behindern |
    behindert | behinderten | behinderung | behoben | behält | behörde | behörden | behördliche | bei | beibehalten
    | beibehaltung | beide | beiden | beider | beides | beieinander | beifahrer | beigebracht | beigelegt |
    beigetragen | beihilfe | beijing | beilage | beilegung | beiläufig | beim | bein | beinahe | beine | beinhalten
    | beinhaltet | beirat | beiseite | beispiel | beispielhafte | beispiellos | beispielsweise | beitrag | beitragen
    | beitragssenkung | beitritt | beitritts | beitrittsverhandlungen | bekam | bekamen | bekannt | bekannte |
    bekannten | bekannter | bekanntesten | bekanntgab | bekanntgeben | bekanntgegeben | bekanntheit | bekanntlich |
    bekanntwerden | bekennen | bekennt | bekenntnis | beklagen | beklagt | beklagte | bekommen | bekommt |
    bekräftigt | bekräftigte | bekundet | bekämpfen | bekämpft | bekämpfung | belangt | belassen | belaste |
    belasten | belastet | belastung | belastungen | belaufen | belauscht | belebung | beleg | belegen | belegschaft
    | belegschaftsvertreter | belegt | belegte | beleidigt | beleidigung | beleuchtet | belgier | belgische |
    belgischen | belgrader | beliebt | beliebte | beliebten | beliebter | beliefen | bellen | bellens | belohnt |
    belohnung | belästigung | beläuft | bemerkbar | bemerken | bemerkenswert | bemerkenswerte | bemerkenswerter |
    bemerkenswertes | bemerkt | bemerkte | bemängeln | bemühen | bemüht | bemühte | bemühungen | benachbarten |
    benachrichtigung | benachrichtigungen | benachteiligen | benachteiligt | benannt | benchmark | benehmen |
    benennung | benutzen | benutzt | benutzten | benutzung | benötigen | benötigt | benötigte | benötigten |
    benützen | beobachte | beobachten | beobachtet | beobachteten | beobachtung | beobachtungsstelle | berappen |
    beraten | beratend | beratung | beratungen | beratungsgremium | beraubt | berechnung | berechtigt | berechtigte
    | bereich | bereiche | bereichen | bereichern | bereichert | bereicherung | bereinigt | bereit | bereite |
    bereiten | bereiterklärt | bereitet | bereitete | bereitgestellt | bereits | bereitschaft | bereut | berg |
    bergauf | bergen | bergrettung | bergrettungen | bergung | bergwerk | bericht | berichte | berichten |
    berichterstattung | berichtet | berichtete | berichteten | berichts | berief | berliner | bernie | beruf |
    berufe | berufen | beruflich | berufliche | beruflichen | berufsausbildung | beruft | berufung |
    berufungsgericht | berufungsverfahren | beruhen | beruhigen | beruht | berät | berücksichtigen | berücksichtigt
    | berücksichtigung | berühmten | berühmter | berührenden | berührt | besagt | besagten | besatzung | beschaffen
    | beschaffung | beschauliches | bescheid | bescheide | bescheidenen | bescheinigt | beschert | beschlagnahme |
    beschlagnahmt | beschlagnahmten | beschleunigt | beschleunigte | beschließen | beschloss | beschlossen |
    beschlossene | beschlossenen | beschluss | beschlüsse | beschneiden | beschnitten | beschossen | beschreiben |
    beschreibt | beschreibung | beschreiten | beschrieb | beschrieben | beschränken | beschränkt | beschränkte |
    beschränkung | beschuldigt | beschuldigte | beschuldigten | beschuss | beschwerde | beschwerden | beschweren |
    beschwert | beschwor | beschädigen | beschädigt | beschädigte | beschäftige | beschäftigen | beschäftigt |
    beschäftigte | beschäftigten | beschäftigung | beschämend | beschützt | beseitigen | beseitigt | besetzen |
    besetzt | besetzten | besetzung | besiegen | besiegt | besiegte | besitz | besitzen | besitzer | besitzerin |
    besitzern | besitzt | besondere | besonderen | besonderes | besonderheit | besonderheiten | besonders | besorgen
    | besorgniserregend | besorgt | besorgte | bespielen | bespielt | besprechen | bespricht | besprochen | besser |
    bessere | besseren | besseres | best | bestand | bestanden | bestandsaufnahme | bestaunt | beste | bestechung |
    bestehe | bestehen | bestehende | bestehenden | bestehendes | besteht | bestellen | bestellt | bestellte |
    bestellung | bestellungen | besten | bestenfalls | bestens | bester | bestes | besteuerung | bestimmen |
    bestimmt | bestimmte | bestimmten | bestimmter | bestimmtes | bestimmung | bestimmungen | bestmarke | bestraft |
    bestrafung | bestreben | bestreiten | bestreitet | bestritt | bestritten | bestände | bestätigen | bestätigt |
    bestätigte | bestätigten | bestätigung | besuch | besuche | besuchen | besucher | besuchs | besucht | besuchte |
    besuchten | beteiligen | beteiligt | beteiligten | beteiligung | beteuert | beteuerte | betonen | betonplatte |
    betont | betonte | betrachte | betrachten | betrachtet | betraf | betrafen | betrag | betragen | betraut |
    betreffe | betreffen | betreffend | betreffenden | betreiben | betreiber | betreibt | betreuen | betreuer |
    betreut | betreute | betreuung | betreuungseinrichtungen | betrieb | betriebe | betrieben | betriebene |
    betriebenes | betriebs | betriebsergebnis | betriebskindergarten | betriebsrat | betriebssystem |
    betriebssystemen | betriebstemperatur | betriebsunterbrechung | betriebsvereinbarung | betriebswirt | betrifft |
    betroffen | betroffene | betroffenen | betrug | betrunken | beträchtlich | beträchtliche | beträchtlichen |
    beträfen | beträge | beträgt | betrüger | betrügerische | bett | beugen | beunruhigend | beunruhigt | beurteilen
    | beurteilung | beute | bevor | bevorstehende | bevorstehenden | bevorzugt | bevorzugten | bevorzugung |
    bevölkerung
  - >-
    bevölkerungsgruppe | bevölkerungswachstum | bevölkerungszahl | bewachen | bewaffnet | bewaffnete | bewaffneten |
    bewaffneter | bewahren | bewahrt | bewegen | bewegt | bewegung | beweisen | beweismittelfälschung | beweist |
    bewerb | bewerbe | bewerben | bewerber | bewerbern | bewerbungen | bewerbungsunterlagen | bewerkstelligen |
    bewerten | bewertet | bewerteten | bewertung | bewies | bewiesen | bewilligung | bewirbt | bewirkt | bewohnen |
    bewohner | bewohnern | bewohnten | beworben | beworfen | bewusst | bewusste | bewusstsein | bewährten |
    bewährungsprobe | bewältigen | bewältigt | bewältigung | bezahlen | bezahlt | bezahlten | bezahlung | bezeichnen
    | bezeichnet | bezeichnete | bezeichneten | bezel | beziehen | bezieher | bezieht | beziehung | beziehungen |
    beziehungsweise | beziffern | beziffert | bezifferte | bezirk | bezirke | bezirken | bezirks | bezirksgericht |
    bezirkshauptmannschaft | bezirkskrankenhaus | bezirksquoten | bezirksrat | bezirksrichter |
    bezirksvertretungswahl | bezirksvorsteher | bezirksvorsteherin | bezog | bezogen | bezug | bezwang | bezweifelt
    | bezüglich | bibliothek | bienen | bienenwachs | biermarke | biete | bieten | bietet | bifie | bilanz |
    bilanzsumme | bilaterale | bilateralen | bild | bildagentur | bilden | bilder | bildern | bildes | bildet |
    bildete | bildfläche | bildmanipulation | bildschirm | bildschirmhersteller | bildschirmrand | bildschirms |
    bildung | bildungsabschlüsse | bildungsdirektionen | bildungsministerium | bildungsministeriums | bildungsniveau
    | bildungspolitik | bildungsreform | bildungssprecher | bildungssystem | bildungssysteme | bildungssystems |
    bildungswesen | bildungsökonom | bill | billboards | billigairline | billige | billiger | bin | binden | bindet
    | bindung | binnen | binnenmarktproblem | biogasanlage | biografie | biologen | biologie | biologische | biomüll
    | birds | birgt | bis | bischof | bischofskonferenz | bischofssynode | bischöfe | bisher | bisherige |
    bisherigen | bisheriger | bislang | bisschen | bisserl | bist | bisweilen | bitte | bitten | bittere | bitterer
    | bitterlich | bittet | black | blaskapelle | blass | blatt | blau | blaue | blauen | blauer | blechern | bleibe
    | bleiben | bleibt | bleikontamination | blick | blickfeld | blickt | blickte | blieb | blieben | blind |
    blindwütige | blitz | blitzschnell | bloatware | blockade | blockadehaltung | blockieren | blockiert |
    blockierten | blogeintrag | blogger | blogs | bloß | bloße | bloßen | bloßes | blues | blumen | blutdruck |
    blutig | blutigen | bluttat | blutwiese | blätter | blättert | blödsinn | blütenpflanzen | boas | boca |
    bocusini | boden | boku | boliden | bombardements | bombardierten | bombe | bomben | bombenanschlag | bonner |
    bonus | boomt | boot | booten | bootes | borussia | bosnier | bosniern | bosnisch | bot | botaniker | botschaft
    | botschaften | botschafter | botschafterin | boulevard | boulevardblatt | boxen | brach | brachen | brachte |
    brachten | branche | branchenportal | brandanschläge | brandermittler | brandung | brasilianer | brauche |
    brauchen | braucht | brauchte | brauchten | braunbären | brav | break | brechen | brei | breit |
    breitbandendgerät | breite | breiten | breiter | breitere | bremer | bremse | brennen | brenner | brennpunkt |
    brennweite | brett | brexit | brexits | bricht | brief | briefwahlstimmen | brigittenau | brille | bringe |
    bringen | bringt | brisbane | brite | briten | britische | britischen | britischer | broncos | brown | browser |
    bruch | bruchteil | brust | brutal | brutaler | brutalität | brutto | bruttoinlandsprodukt | bräuchte |
    bräuchten | bröckelt | brücke | brücken | brüder | brüsseler | bub | buben | buch | buchen | buches |
    buchführung | buchhaltung | buchstäblich | bucht | buchtrilogie | buchwert | buckel | budapester | budget |
    budgetdefizit | budgetiert | budgetplanung | budgets | budgetären | bug | build | bulgaren | bulgariens |
    bulgarische | bulgarischen | bullen | bund | bundes | bundesamt | bundesamts | bundesbank | bundesgebiet |
    bundeshauptstadt | bundesheer | bundesheeres | bundesimmobiliengesellschaft | bundesinstitut | bundeskanzler |
    bundeskanzleramt | bundeskanzleramtes | bundeskanzlerin | bundeskriminalamt | bundesland | bundeslandes |
    bundesliga | bundesländer | bundesländern | bundesmittel | bundesnachrichtendienst | bundesparteitag |
    bundesparteivorstand | bundespolitik | bundespolizei | bundespolizist | bundespolizisten | bundespräsident |
    bundespräsidenten | bundespräsidentenwahl | bundespräsidentin | bundespräsidentschaftskandidaten |
    bundespräsidentschaftswahl | bundesrat | bundesregierung | bundessprecher | bundesstaat | bundesstaates |
    bundestag | bundestags | bundesverband | bundesverwaltungsgericht | bundesweit | bundeswettbewerbsbehörde |
    buntbarschen | bunte | bunten | bunter | burgenland | burgenländer | burgenländische | burgenländischen | burst
    | bus | bzw | bächlein | bärenjäger | bärentalkopf | bärin | bärte | bäume | böhler | börse | börsengang |
    börsennotierte | böse | bösen | böses | bücher | büchern | bühne | bündnis | bürger | bürgerin |
    bürgerinitiative | bürgerkrieg | bürgerkriegs | bürgerkriegsflüchtlinge | bürgerkriegsland | bürgerlich |
    bürgerlichen | bürgerlicher | bürgermeister | bürgermeisterin | bürgermeistern | bürgermeisters | bürgern |
    bürgers | bürgerwehr | büro | bürokratie | büroleiter | büßte | ca | café | cafés | callcenter | camera |
    camerons | camorra | camp | campus | cannes | cardboard | caritas | carolina | carta | casag | casinos |
    castingshow | causa | cecilia | celmins | cern | cetera | champion | champions | chan | chance | chancen |
    chancenindex | chaos | chaotischen | charakter | charakterisierung | charger | chat | chatbot | chatten |
    chauffeure | chefdiplomat | chefin | chefprinzip | chefredakteur | chefredakteurs | chefredaktion | chefs |
    chemikalie | chemiker | chemikers | chemtrails | chicago | chilenen | chinakracher | chinesische | chinesischen
    | chinesischer | chip | chips | chorgesang | christandl | chromebook | circa | claire | clasico | cleveland |
    clever | clinch | clips | club | clubrekord | clubs | code | comeback | community | complexity | computer |
    computernetzwerk | condor | containerdorf | controller | cool | coolness | copa | copiloten | costa | coup |
    court | cover | crew | cupfinale | cyberattacken | cyberkriminalität | da | dabei | dach | dachte | dadurch |
    dafür | dagegen | dagegenhalten | daheim | daher | dahin | dahingehend | dahinter | daily | damalige | damaligen
    | damals | dame | damen | damit | damm | danach | dancing | daneben | dank | dankbar | dankte | dann | dar |
    daran | darauf | daraufhin | daraus | darbietung | darf | dargestellt | dargestellten | darin | dark |
    darstellbar | darstellen | darstellern | darstellt | darstellung | darts | darum | darunter | darzustellen |
    darüber | das | dass | dasselbe | datei | dateien | daten | datenaustausch | datenbank | datenerfassung |
    datenlage | datenleck | datenmengen | datenschutz | datenschutzes | datenverkehr | datenvolumen |
    datenübertragung | dato | datum | dauer | dauere | dauereinsatz | dauerhaft | dauerhafte | dauern | dauernde |
    dauernden | dauert | dauerte | daumen | davis | davon | davongetragen | davor | dazu | dazubekommen |
    dazugehörigen | dazugewonnen | dazukommen | dazwischen | de | deadline | deaktivieren | deaktiviert | deal |
    deals | debakel | debatte | debütalbum | decke | deckmantel | deckt | deckung | deckungsgleich | defekt |
    defense | defensiv | defensive | definieren | definiert | definierten | definition | definitiv | defizit |
    defizite | dein | deine | deines | del | delegation | delegierten | delikte | dell | dello | dem | dementi |
    dementieren | dementiert | dementierte | dementierten | dementsprechend | demnach | demnächst | demo |
    demografische | demokraten | demokratie | demokratiewerkstatt | demokratin | demokratisch | demokratische |
    demokratischen | demokratischer | demonstranten | demonstration | demonstrationen | demonstrieren | demonstriert
    | demonstrierten | demos | demselben | den | denen | denkbar | denke | denken | denkmal | denkmalschutzbehörde |
    denkmäler | denkt | denn | dennoch | denselben | departements | deponien | deponiert | der | derart | derartig |
    derartige | derartigen | derartiger | derby | deren | derer | derlei | dermaßen | derselbe | derselben | derweil
    | derzeit | derzeitige | derzeitigen | derzufolge | des | desaster | deshalb | designer | designierte |
    designierten | designierter | desktop | dessen | desto | deswegen | detail | detaillierte | details |
    detailverhandlungen | detektoren | detroit | deute | deuten | deutet | deutlich | deutliche | deutlichen |
    deutlicher | deutsche | deutschem | deutschen | deutscher | deutschlandweit | deutschsprachigen | deutung |
    dezember | di | diagnose | diagnostiziert | diagonale | diakonie | dialekt | dialog | diaspora | dich | dicht |
    dichter | dichtgemacht | dichtmachen | dicke | dicker | die | diebstahl | diebstahls | diejenigen | dienen |
    dienst | dienstag | dienstagabend | dienstagnachmittag | dienstagvormittag | dienste | dienstleisters | dient |
    dies | diesbezüglich | diesbezügliche | diesbezüglichen | diese | dieselautos | dieselbe | dieselben |
    dieselfahrzeuge | diesem | diesen | dieser | dieses | diesjährige | diesjährigen | diesmal | differenz |
    differenzen | differenzierung | digitale | digitalen | digitalisierung | digitalkommissar | digitalwirtschaft |
    digitizer | diktator | diktatur | dilemma | dimension | dimensionen | dimensioniert | dimitri | ding | dinge |
    dingen | diplomat | diplomaten | diplomatie | diplomatische | diplomatischen | dir | direkt | direkte | direktem
    | direkten | direktorin | dirigenten | dirigieren | diskreditieren | diskrepanz | diskriminierende |
    diskriminiert | diskriminierung | diskurs | diskussion | diskussionen | diskutieren | diskutiert | diskutierte |
    displays | dissertation | distanz | distanziert | disteln | disziplin | diverse | diversen | diverser |
    diversifizierung | diversität | dividende | division | djp | doch | doku | dokument | dokumentarfilm |
    dokumentarfilmer | dokumentation | dokumentationen | dokumentieren | dokumentiert | dokumentierte |
    dokumentierten | domain | dominanz | dominieren | dominierende | dominiert | dominierte | dominierten | domizil
    | domäne | donau | donauschwaben | donaustadt | donbass | donnerstag | donnerstagabend | donnerstagmittag |
    donnerstagnachmittag | donnerstagvormittag | doppel | doppelerfolg | doppelklick | doppelpack | doppelt |
    doppelte | doppelter | dorf | dorm | dorn | dornen | dort | dorthin | dortige | dortigen | dosierten | dosko |
    dotiert | dotierten | double | download | downstream | dpa | drachme | drahtlosen | drahtzieher | drama |
    dramaserie | dramatik | dramatisch | dramatische | dramatischen | dran | drangen | drastisch | drastischen |
    drauf | draußen | dreck | dreckigen | dreh | dreharbeiten | drehbuch | drehbuchautor | drehen | dreht | drehte |
    drehten | drei | dreieinhalb | dreier | dreifachen | dreijährige | dreimal | drein | dreistelligen | dreitägigen
    | dreißig | drift | drin | dringend | dringenden | dringlichkeitssitzung | dringt | drinnen | dritte | drittel |
    dritten | dritter | drittes | drittligisten | drittstaatsbürger | drogenboss | drogeriemarktkette | drohe |
    drohen | drohenden | drohne | drohnen | drohnenrennen | droht | drohte | drohten | drohung | drosch | druck |
    drucken | drucker | drum | drumherum | drunter | drängen | drängende | drängt | drängte | drüber | drücke |
    drücken | drücker | drückt | drückte | dschungel | du | dubiosen | duell | duellen | dumping | dunkel | dunkeln
    | dunkelsten | dunkelziffer | dunkle | dunklen | duo | duos | dupliziert | duras | durch | durchaus |
    durchblicken | durchbrechen | durchbrochen | durchbruch | durchdacht | durchforsten | durchforstet | durchführen
    | durchführung | durchgang | durchgangs | durchgeführt | durchgeführte | durchgeführten | durchgehend |
    durchgelassen | durchgeschlagen | durchgesetzt | durchgesickert | durchgespielt | durchgriffsrecht | durchhalten
    | durchmesser | durchreisenden | durchs | durchschnitt | durchschnittlich | durchschnittliche |
    durchschnittlichen | durchschnittlicher | durchschnittliches | durchschnittspreis | durchsetzen | durchsetzung |
    durchspielten | durchsuchung | durchsuchungen | durchwegs | durchwinkens | durchwurschteln | durchziehen |
    durchzudrücken | durchzuführen | durchzusetzen | durfte | durften | durststrecke | dutzend | dutzende |
    dutzenden | dynamik | däne | dänische | dänischen | dünn | dünner | dürfe | dürfen | dürfte | dürften | düstere
    | düsteren | eagle | early | eastern | eben | ebene | ebenfalls | ebenso | echo | echt | echte | echten | echter
    | eckball | ecke | ecken | edle | effekt | effektiv | effektiver | effektivität | effizient | effizienten |
    effizienter | effizientere | effizienteres | effizienz | egal | eh | ehe | ehefrau | ehemalige | ehemaligen |
    ehemaliger | ehemals | ehemann | ehepaar | eher | ehesten | ehre | ehrlich | eiche | eier | eifrig | eigene |
    eigenem | eigenen | eigener | eigenes | eigenkapital | eigens | eigenschaften | eigenständig | eigenständige |
    eigenständigen | eigentlich | eigentliche | eigentlichen | eigentor | eigentum | eigentümer | eigentümern |
    eigentümerstruktur | eigenverwaltung | eignet | eimer | ein | einander | einberufen | einberufung | einbestellt
    | einbezieht | einbinden | einbindung | einblick | einbrachte | einbringen | einbringt | einbruch | eindeutig |
    eindeutige | eindeutigen | eindringlich | eindruck | eindrucksvoll | eindrücke | eindämmen | eine | eineinhalb |
    einem | einen | einer | einerseits | eines | einfach | einfache | einfachen | einfacher | einfaches | einfachste
    | einfachsten | einfangen | einfließen | einfluss | einflussreichen | einführen | einführt | einführung |
    eingabe | eingang | eingebaut | eingebettet | eingebracht | eingebrochen | eingebunden | eingebürgert |
    eingebüßt | eingefahren | eingefallen | eingefordert | eingefroren | eingeführt | eingegangen | eingegriffen |
    eingehalten | eingehen | eingeholt | eingeladen | eingelangt | eingelegt | eingeleitet | eingeleiteten |
    eingeliefert | eingelöst | eingemischt | eingerechnet | eingereicht | eingereichten | eingereist | eingerichtet
    | eingerichteten | eingeräumten | eingeschaltet | eingeschlagen | eingeschlossen | eingeschränkt |
    eingeschränkten | eingeschätzt | eingeschüchtert | eingesetzt | eingesetzte | eingespart | eingestellt |
    eingestellten | eingestuft | eingestuften | eingetragen | eingetroffen | eingewechselt | eingewechselte |
    eingewechselten | eingeweiht | eingezahlt | eingezogen | eingreifen | eingreift | eingriff | einhalten |
    einhaltung | einheit | einheitliche | einheitlichen | einheitliches | einholen | einig | einige | einigen |
    einiger | einigermaßen | einiges | einigkeit | einigte | einigten | einigung | einjährige | einkauf | einkaufen
    | einkaufsstraße | einkaufszentren | einkaufszentrum | einklang | einkommen | einkünfte | einladen | einladung |
    einlagen | einlass | einlaufen | einlegen | einleiten | einleitung | einlädt | einmal | einmalig | einmalige |
    einmaligen | einmaliger | einmischung | einnahme | einnahmen | einnehmen | einnimmt | einpacken | einparken |
    einprägsame | einquartiert | einreise | einreisen | einreisende | einrichten | einrichtung | einrücken | eins |
    einsam | einsame | einsamen | einsamkeit | einsatz | einsatzbereit | einsatzes | einsatzkräfte | einsatzkräften
    | einschleppen | einschleppung | einschließlich | einschlugen | einschlägig | einschlägigen | einschränkung |
    einschätzen | einschätzung | einschätzungen | einseitig | einseitige | einsetzbar | einsetzen | einsparungen |
    einspruch | einst | einstecken | einsteigen | einstellen | einstelligen | einstellt | einstellung |
    einstellungen | einstieg | einstiegsluke | einstige | einstigen | einstimmig | einstweilige | einstündiges |
    einsätze | eint | einteilen | eintrag | eintragen | eintreffen | eintreten | eintritt | einträgliches |
    einvernommen | einverstanden | einverständnis | einwandererviertel | einwanderung | einwanderungsreform |
    einwilligung | einwohner | einwohnerzahl | einzelbewerb | einzelfall | einzeln | einzelne | einzelnen |
    einzelner | einzelnes | einziehen | einzig | einzigartig | einzigartige | einzigartigen | einzige | einzigen |
    einziger | einziges | einzubinden | einzubringen | einzudämmen | einzufangen | einzuführen | einzug | einzugehen
    | einzuhalten | einzukaufen | einzuladen | einzulegen | einzuleiten | einzuräumen | einzuschränken | einzusetzen
    | einzuspielen | einzustellen | einzutreiben | eis | eisenbahn | eisenbahngesetzes | eiszeit | eklat | eklatante
    | elefantenrunde | elektrischen | elektroauto | elektromobilität | elektronisch | elektronischem |
    elektronischen | elektronischer | element | elementare | elemente | elf | elfenbeinküste | elfer | elfjährige |
    elfmeter | elfmeterpunkt | elfmeterschießen | elfte | elften | eliminiert | elite | ellenbogen | elsass |
    elsässischen | eltern | elternvereine | emanzipieren | emirate | emissionshandel | emissionshandels | emmy |
    emotional | emotionalen | empfahl | empfang | empfangen | empfehlen | empfehlung | empfehlungen | empfiehlt |
    empfindet | empfindlich | empfing | empfohlen | empfohlene | empfunden | empfängt | empirische | empört |
    empörung | en | ende | endeffekt | enden | endergebnis | endes | endet | endete | endeten | endgültig |
    endgültige | endgültigen | endlich | endrunde | endspiel | endstand | endstation | energie | energiegewinnung |
    energieintensive | energiekonzern | energieregulator | energiesystem | energiewende | energisch | eng |
    engagement | engagieren | engagiert | engagierte | engagierten | enge | engen | enger | engere | engeren |
    englische | englischen | englischsprachigen | engländer | engsten | enorm | enorme | enormen | enquete |
    ensemble | entbrannte | entdecken | entdeckt | entdeckte | entdeckten | entdeckung | entfallen | entfalten |
    entfernen | entfernt | entfernte | entfernten | entfernung | entfielen | entfällt | entführt | entführte |
    entführungsdrama | entgegen | entgegennehmen | entgegenzusetzen | entgegenzuwirken | entgehen | entgleisung |
    enthalte | enthalten | enthaltenen | enthauptet | enthauptung | enthielt | enthält | enthüllt | enthüllte |
    enthüllungen | enthüllungsdrama | entkam | entlang | entlarvt | entlassen | entlassung | entlasten | entlastung
    | entlocken | entlohnung | entmachtet | entmachtung | entmutigen | entnehmen | entpolitisierung | entriss |
    entscheiden | entscheidend | entscheidende | entscheidenden | entscheidender | entscheidet | entscheidung |
    entscheidungen | entschied | entschieden | entschiedene | entschließung | entschlossen | entschlüsselt |
    entschulden | entschuldige | entschuldigen | entschuldigt | entschuldigte | entschuldigung | entschädigt |
    entschädigung | entschädigungen | entsenden | entsenderichtlinie | entsendet | entsendung | entsetzt | entsorgt
    | entspannen | entspannt | entspannung | entsperren | entsperrung | entsprach | entspreche | entsprechen |
    entsprechend | entsprechende | entsprechenden | entsprechender | entsprechendes | entspricht | entstammt |
    entstand | entstanden | entstandene | entstehe | entstehen | entsteht | entstehung | enttäuschen | enttäuscht |
    enttäuschung | entweder | entwenden | entwendet | entwickeln | entwickelt | entwickelte | entwickelten |
    entwickler | entwicklerkonferenz | entwicklern | entwicklung | entwicklungen | entwicklungsabteilung |
    entwicklungshilfe | entwicklungsländer | entwicklungsorganisation | entwirft | entwurf | entwürfe | entwürfen |
    entziehen | entzogen | epoche | epos | er | erachten | erarbeiten | erarbeitet | erbarmen | erbe | erben |
    erbeutet | erblicken | erde | erderwärmung | erdähnlichen | ereignet | ereignete | erfahren | erfahrenen |
    erfahrung | erfahrungsgemäß | erfassen | erfasst | erfasste | erfinder | erfindungen | erfolg | erfolgen |
    erfolglos | erfolgreich | erfolgreiche | erfolgreichen | erfolgreicher | erfolgreichste | erfolgreichsten |
    erfolgs | erfolgsaussichten | erfolgt | erfolgte | erfolgten | erforderlich | erforderlichen | erfordern |
    erfordert | erforderten | erforschen | erforscht | erforschung | erfreuen | erfreulich | erfreulicher | erfreut
    | erfrischend | erfuhr | erfunden | erfährt | erfülle | erfüllen | erfüllt | erfüllte | erfüllung | ergab |
    ergaben | ergebe | ergeben | ergebnis | ergebnisse | ergebnissen | ergehen | ergeht | ergibt | ergreifen |
    ergreift | ergriffen | ergänzen | ergänzt | ergänzte | ergänzung | erhalt | erhalten | erhaltenen | erhaltung |
    erheben | erheblich | erhebliche | erheblichem | erheblichen | erhebt | erhebung | erhebungen | erhielt |
    erhielten | erhob | erhoben | erhobenen | erhofft | erhofften | erhält | erhältlich | erhöhe | erhöhen | erhöht
    | erhöhte | erhöhten | erhöhter | erhöhtes | erhöhung | erinnere | erinnern | erinnert | erinnerte | erinnerung
    | erinnerungen | erkannt | erkannte | erkennbar | erkennen | erkennt | erkenntnis | erkenntnisse | erkenntnissen
    | erkennung | erklären | erklärt | erklärte | erklärten | erklärung | erkrankt | erkrankten | erlag | erlagen |
    erlangen | erlass | erlassen | erlauben | erlaubnis | erlaubnispflicht | erlaubt | erlaubte | erlebe | erleben |
    erlebnis | erlebnisse | erlebt | erlebte | erledigen | erledigt | erledigte | erlegen | erleichtern |
    erleichtert | erleichterung | erleiden | erlernen | erlitt | erlitten | erläutern | erläutert | erläuterte |
    erlös | erlöse | ermitteln | ermittelt | ermittelte | ermittelten | ermittler | ermittlern | ermittlungen |
    ermittlungsverfahren | ermordet | ermutigen | ermächtigt | ermöglichen | ermöglicht | ermöglichte | erna |
    erneuerbare | erneuerbarer | erneuert | erneut | erneute | erneuten | ernst | ernsten | ernsthaft | ernsthafte |
    ernsthaften | ernsthaftes | ernstzunehmenden | erntete | ernähren | ernährung | erobern | erobert | erpressen |
    erpresser | erprobt | errechnet | errechnete | errechneten | erregen | erreichbar | erreichbarkeit | erreichen |
    erreicht | erreichte | erreichten | errichten | errichtet | errichtung | errungenschaft | errungenschaften |
    ersatz | erschaffen | erscheinen | erscheinende | erscheint | erscheinung | erschien | erschienen | erschienenen
    | erschließen | erschließt | erschoss | erschossen | erschreckt | erschwert | erschöpft | erschöpfung |
    erschüttern | erschüttert | ersehnte | ersetzen | ersetzt | ersetzte | ersichtlich | ersparen | ersparnis |
    ersparnisse | erspart | erst | erstarken | erstattet | erstaufnahmezentren | erstaufnahmezentrum |
    erstaufnahmezentrums | erstaunlich | erstaunliche | erstaunt | erste | erstellen | erstellt | erstellung |
    erstem | ersten | erster | erstes | ersticken | erstickt | erstinstanzlichen | erstling | erstmaligen | erstmals
    | erstochen | erstreckt | erstversorgung | erteilt | erteilte | ertrunken | eruieren | erwachen | erwachsene |
    erwarte | erwarten | erwartende | erwartet | erwartete | erwarteten | erwartung | erwartungen | erwartungsgemäß
    | erwecken | erweckt | erwehren | erweisen | erweist | erweitern | erweitert | erweiterte | erweiterung | erwerb
    | erwerben | erwerbsfreiheit | erwerbstätigkeit | erwiderte | erwies | erwiesen | erwiesene | erwirken | erwirkt
    | erwirtschaften | erwirtschaftet | erwischt | erwischte | erwischten | erwogen | erworben | erworbenen |
    erwägen | erwägt | erwähnt | erwähnte | erwähnten | erwärmung | erzeugen | erzeugt | erzeugung | erzielen |
    erzielt | erzielte | erzielten | erzrivalen | erzwingen | erzwungenen | erzählen | erzähler | erzählt | erzählte
    | erzählten | erzählung | erzählungen | eröffne | eröffnen | eröffnet | eröffnete | eröffneten | eröffnung |
    eröffnungsrede | es | eskalation | essen | essensausgabe | essenziell | establishment | estadio | estnischer |
    et | etablierte | etablierten | etappe | etc | ethikunterricht | ethisch | ethische | ethnisch | etiketten |
    etliche | etwa | etwaige | etwaigen | etwas | euch | eure | eurobest | eurogruppe | europacup | europameister |
    europameisterschaft | europaparlament | europaparlaments | europarat | europaweit | europaweite | europaweiten |
    europäer | europäische | europäischen | europäischer | euroraum | eurozone | evaluieren | evaluierung | event |
    events | eventuell | evolution | evolutionsbiologen | evolutionäre | evolutionären | ewig | ewige | ewigen |
    exakt | exekutive | exemplar | existenz | existiere | existieren | existiert | existierten | exklusive |
    exklusiven | exotische | expandieren | experiment | experimente | experimentelle | experimenten |
    experimentierfeld | experimentiert | experiments | experte | expertenbefragung | expertengruppe
  - >-
    expertise | explizit | explodiert | explosion | explosionen | explosive | export | exporte | exportiert |
    exportquote | expräsident | externe | externen | extra | extrem | extreme | extremes | extremisten |
    extremistenmiliz | extremitäten | exzellente | exzellenten | fabrik | fach | fachblatt | fache | fachhochschule
    | fachjournal | fachkräftemangel | fachleuten | fachlich | fachmagazin | fachmann | fachmedien | fachschaftsrat
    | fachzeitschrift | fachzeitschriften | facto | fad | faden | fadesse | fahne | fahnen | fahre | fahren |
    fahrenden | fahrens | fahrer | fahrern | fahrersitz | fahrlässige | fahrlässiger | fahrplan | fahrrad | fahrt |
    fahrten | fahrwegkapazität | fahrzeug | fahrzeugen | fahrzeugindustrie | fahrzeugs | fair | faire | fairen |
    fairer | fairness | fairnessabkommen | faktisch | faktor | faktum | fall | falle | fallen | falles | falls |
    fallstricken | falsch | falsche | falschen | falscher | falschgeld | falter | familie | familien |
    familienbeihilfe | familienmitglieder | familienstiftung | familienvater | familiären | famose | fan | fand |
    fanden | fangen | fangquoten | fans | fantasie | fantastische | fantastischen | farben | farbsystem | farce |
    fasane | fasanerien | faschismus | fassade | fassen | fasst | fassung | fast | fastenmonats | faszinierenden |
    fauna | favorisierte | favorisierten | favoriten | favoritenrolle | favoritin | favoritner | feature | februar |
    fed | federal | fee | feedback | fehle | fehlen | fehlende | fehlenden | fehler | fehleranfällig | fehlerhafte |
    fehlermeldung | fehlt | fehlte | fehlten | fehlurteil | feier | feiern | feiert | feiertag | feierte | feierten
    | fein | feind | feinde | feindliche | feindseligkeiten | feinen | feinschliff | feinstaubbelastung | feld |
    fell | fels | felsen | fenster | fenstern | ferien | fern | fernduell | ferne | fernen | ferner | fernsehchef |
    fernsehen | fernseher | fernsehmarkt | fernsehsender | fernsehsenders | fernverkehr | fertig | fertige |
    fertigen | fertiggestellt | fertigstellung | fest | festen | fester | festgefahrenen | festgehalten | festgelegt
    | festgenommen | festgenommene | festgenommenen | festgenommener | festgestellt | festgestellten | festhalten |
    festival | festivals | festland | festlegen | festnahme | festplatte | festsitzen | feststeht | feststellen |
    festung | festzuhalten | festzulegen | feuchten | feuer | feuers | feuerte | feuerten | feuerwehr | feuerwehren
    | feuerwehrmann | fichten | fidel | fidelio | fidesz | fiel | field | fielen | figur | figuren | fiktion |
    fiktive | fiktiven | file | filiale | filialen | filialgeschäft | filialnetz | film | filmbranche | filmcasino |
    filmemacher | filmemachers | filmindustrie | filmische | filmmusik | films | filmumsetzung | finale | finali |
    finalist | finalniederlage | financial | finanz | finanzaffäre | finanzausgleich | finanzausgleichs |
    finanzbedarf | finanzbehörden | finanzen | finanziell | finanzielle | finanziellen | finanzieller | finanzierbar
    | finanzieren | finanziert | finanzierte | finanzierten | finanzierung | finanzinstitutionen | finanzkrise |
    finanzlage | finanzlandesrat | finanzminister | finanzministerium | finanzministeriums | finanzministerrat |
    finanzministers | finanzrahmen | finanzsektor | finanzsystem | finanzverfassung | finde | finden | findest |
    findet | findling | fing | finger | fingerabdruck | fingerabdrucks | fingerabdruckscanner | fingerabdrucksensor
    | fingerprint | finish | finnen | finnischen | finsternis | fire | firma | firmen | firmware | first |
    fischbestände | fische | fischen | fischereiminister | fiskalrat | fit | fitness | fix | fixe | fixen | fixieren
    | fixiert | fixierte | fixpunkt | flach | flaf | flaggschiff | flamingos | flammen | flammenwerfer | fleck |
    fledertieren | fleisch | fleiß | fleißig | flexibel | flexibilisierung | flexiblen | fliegen | fliegenden |
    fliegt | fliehen | fließband | fließen | fließt | flog | flohen | flora | florestan | flossen | flott | flow |
    flucht | fluchtbewegung | flug | flugblätter | fluggesellschaft | flughafen | flughäfen | flugkörper | flugplan
    | flugplatz | flugs | flugverkehr | flugzeug | flugzeuge | fluss | flut | fluten | flyers | fläche | flächen |
    flächendeckende | flüchteten | flüchtling | flüchtlinge | flüchtlingsandrang | flüchtlingsbetreuung |
    flüchtlingscamp | flüchtlingsdebatte | flüchtlingsfrage | flüchtlingsgipfel | flüchtlingshilfe | flüchtlingskind
    | flüchtlingskinder | flüchtlingskosten | flüchtlingskrise | flüchtlingslager | flüchtlingslagers |
    flüchtlingspolitik | flüchtlingsprojekt | flüchtlingsquartier | flüchtlingssituation | flüchtlingsstrom |
    flüchtlingsstroms | flüchtlingsströme | flüchtlingsthema | flüchtlingsunglück | flüchtlingsunterkunft |
    flüchtlingswelle | flüchtlingszustrom | flüge | flügel | flügeltüren | flüssige | focus | fokus | fokussieren |
    fokussiert | folge | folgen | folgende | folgenden | folgerichtig | folgeschäden | folglich | folgt | folgte |
    folgten | football | for | forcieren | forcierte | ford | fordern | fordert | forderte | forderten | forderung |
    forderungen | forensiker | form | formal | formale | formaler | formalität | format | formel | formell | formen
    | formieren | formlos | formulieren | formuliert | formulierte | formulierung | forschen | forscher | forscherin
    | forscherinnen | forschern | forscherteam | forscht | forschung | forschungsarbeit | forschungsinstitut |
    forschungsprojekt | forschungsquote | fort | fortan | fortführen | fortführung | fortgeführt | fortgeschrittene
    | fortgesetzt | fortschritt | fortschrittlichen | fortsetzen | fortsetzung | forum | forums | fossile | fossilen
    | fossilfund | foto | fotograf | fotografen | fotografie | fotografieren | fotografiert | fotos | foul |
    foulelfmeter | foxtown | frachter | frage | fragestellungen | fragestunde | fragezeichen | fragile | fraglich |
    fragt | fragte | fragten | fragwürdig | fragwürdige | fraktion | fraktionen | fraktionschef | francis | franken
    | frankfurter | franzose | franzosen | französische | französischen | französischer | frau | frauen |
    frauenpensionsalters | frei | freibetrag | freie | freiem | freien | freier | freigabe | freigeben | freigegeben
    | freigelassen | freigeschaltet | freigespielt | freihandelsabkommen | freiheit | freiheitliche | freiheitlichen
    | freiland | freilassung | freilich | freispruch | freistaat | freistoß | freitag | freitagabend |
    freitagnachmittag | freitagvormittag | freiwillig | freiwillige | freiwilligen | freizeit | freizeitoption |
    freizulassen | freizuschalten | fremd | fremde | fremden | fremdenfeindliche | fremdenfeindlichen |
    fremdenfeindlichkeit | fremdenpolizeigesetz | fremder | french | frequenz | frequenzen | freude | freue | freuen
    | freund | freunde | freundes | freundet | freundin | freundlich | freundliche | freundlichen | freundschaft |
    freundschaften | freundschaftlichen | freut | freute | frieden | friedens | friedensgespräche | friedensmission
    | friedensnobelpreis | friedensprozess | friedensverhandlungen | friedensvertrag | friedhof | friedl | friedlich
    | friedlichen | frisch | frischen | frischer | frisches | frist | fritzbox | froh | frohlocken | fronleichnam |
    front | fronten | frontkamera | frost | frust | frustrierend | früh | frühe | frühen | früher | frühere |
    früheren | früherer | frühestens | frühjahr | frühling | frühlingsbeginn | frühpension | frühphase | frühstart |
    frühstück | frühwarnsystem | frühzeit | frühzeitig | fuhr | fuhren | fund | fundament | fundamentalen |
    fundamente | funde | fundstelle | fungieren | fungiert | funk | funke | funkhaus | funktion | funktional |
    funktioniere | funktionieren | funktionierenden | funktionierender | funktioniert | funktionierte | furcht |
    fusion | futter | future | fuß | fußballer | fußballspiel | fußgänger | fußgängern | fußgängerzone |
    fußwurzelknochens | fäden | fähigkeit | fähigkeiten | fähre | fähren | fährenstreik | fährt | fälle | fällig |
    fällt | fälschung | fänden | fängt | fördere | förderlich | fördern | fördert | förderten | förderung | füglich
    | fügt | fügte | fühle | fühlen | fühlt | fühlte | fühlten | führe | führen | führende | führenden |
    führerschein | führt | führte | führten | führung | führungsebene | führungskraft | führungskräfte |
    führungsspitze | fülle | füllen | fünf | fünfer | fünffach | fünfjährige | fünfjährigen | fünfmal | fünfte |
    fünftel | fünften | fünfter | für | fürchte | fürchten | fürchtet | fürs | füße | füßen | gab | gaben | gala |
    galaxy | galt | galten | game | gameplay | gaming | gang | gangart | gange | ganz | ganze | ganzen | ganzes |
    gar | garage | garant | garantie | garantiere | garantieren | garantierten | garten | gaslieferungen | gaspedal
    | gasriesen | gastgeber | gastieren | gastronomiemesse | gattung | gazastreifen | gazprom | gazzetta | ge |
    geachtet | geahndet | geantwortet | gearbeitet | geb | gebaut | gebe | geben | gebeten | gebetshaus | gebiet |
    gebiete | gebiets | gebietsabfrage | gebildet | gebilligt | geblieben | gebliebene | geboren | geborene |
    geborenen | geborgen | geboten | gebotenen | gebracht | gebrauch | gebraucht | gebrochen | gebunden | geburt |
    gebäude | gebäudekomplex | gebäuden | gebäudes | gebühr | gebürtige | gebürtiger | gedacht | gedachte | gedanke
    | gedanken | gedankenspiel | gedauert | gedeckt | gedenkfeier | gedenkgottesdienst | gedenktafel | gedeutet |
    gedicht | gedient | gedreht | gedroht | gedrosselt | gedrängt | geduld | gedulden | geduldig | geehrt | geehrter
    | geeignet | geeinigt | gefahr | gefahren | gefallen | gefallsüchtigen | gefangen | gefangenen | gefasst |
    gefassten | gefechte | gefehlt | gefeiert | gefesselt | gefiel | gefilmt | gefiltert | geflogen | geflohen |
    geflossen | geflüchtet | geflüchtete | gefolge | gefolgt | gefoltert | geforce | gefordert | geforderte |
    geforderten | gefragt | gefunden | gefährden | gefährdet | gefährdete | gefährdeten | gefährdung |
    gefährdungslage | gefährlich | gefährliche | gefährlichen | gefährlicher | gefährlichsten | gefährts | gefällt |
    gefälschte | gefälschten | gefängnis | gefängnisstrafe | gefördert | gefühl | gefühle | gefühlsausbrüche |
    gefühlt | geführt | geführte | geführten | gefüllt | gefürchteten | gegangen | gegeben | gegebenen |
    gegebenenfalls | gegebenheiten | gegeißelt | gegen | gegend | gegeneinander | gegenfinanzierung | gegensatz |
    gegenseite | gegenseitig | gegenseitigen | gegenseitigkeit | gegenspieler | gegenständen | gegenstück |
    gegensätzliche | gegenteil | gegentreffer | gegenwart | gegenwind | gegenwärtig | gegenwärtigen | gegenzug |
    gegenüber | gegessen | geglaubt | gegner | gegnerische | gegnerischen | gegners | gegossen | gegriffen |
    gegründet | gegründete | gehabt | gehackt | gehalten | gehaltene | gehaltenen | gehandelt | gehe | gehege |
    geheim | geheimdienst | geheimdienste | geheime | geheimes | geheimnis | geheimnisse | geheimoperation |
    geheißen | gehen | geherrscht | gehirns | gehoben | gehobenen | gehofft | geholfen | geholt | gehsteig |
    gehsteigkante | geht | gehälter | gehältern | gehäuse | gehöre | gehören | gehörenden | gehörig | gehört |
    gehörte | gehörten | geier | geierbestände | geige | geilheit | geisel | geiseln | geist | geisterspiel |
    geistig | geistigen | gejagt | gekannt | gekauft | gekennzeichnet | gekentert | gekippt | geklagt | gekleidet |
    geklungen | geklärt | geknackt | gekommen | gekonnt | gekostet | gekämpft | gekühlt | gekündigt | gekürt |
    gekürzt | gelacht | geladen | geladenen | gelagert | gelandet | gelang | gelangen | gelangt | gelangte |
    gelassen | gelassenheit | gelaufen | gelb | gelbe | gelben | geld | geldbeträge | geldbuße | gelder | geldes |
    geldgeber | geldgebern | geldhäuser | geldinstitut | geldinstituts | geldnot | geldstrafe | gelebt | geleert |
    gelegen | gelegene | gelegenen | gelegenheit | gelegentlich | gelegt | geleistet | geleitet | geleitete |
    gelenkt | gelernt | gelesen | geliebten | geliefert | gelinge | gelingen | gelingt | gelistet | gelitten |
    gelobt | gelte | gelten | geltend | geltende | geltenden | gelungen | gelungene | gelungenen | gelungenes |
    gelände | geländes | geländewagen | gelöscht | gelöst | gemacht | gemachten | gemeinde | gemeindegebiet |
    gemeinden | gemeinderat | gemeinderatswahl | gemeinderäte | gemeine | gemeinhin | gemeinnützige | gemeinnützigen
    | gemeinsam | gemeinsame | gemeinsamen | gemeinsamer | gemeinsames | gemeinschaft | gemeint | gemeldet |
    gemeldeten | gemessen | gemischte | gemischten | gemälde | gemäß | gemüse | gemütlich | gen | genannt | genannte
    | genannten | genau | genaue | genauen | genauer | genauigkeit | genauso | gene | genehmigt | genehmigte |
    genehmigung | general | generaldirektion | generaldirektor | generali | generalprobe | generalprokuratur |
    generalsekretärs | generalstabschef | generalverdacht | generation | generationen | generell | generelle |
    generellen | generiert | genetische | genfer | genieße | genießen | genießt | genommen | genommene | genossen |
    genre | genres | genug | genuss | genutzt | genutzte | genutzten | genügend | genützt | geografische |
    geografischen | geordnet | geordnete | gepatzt | gepflegt | geplagten | geplant | geplante | geplanten |
    geplanter | geplantes | geplündert | gepostet | geprägt | geprägten | geprüft | gepusht | gepäck | gepäckwagen |
    gerade | geradezu | gerammt | gerangel | geraten | geraucht | geraumer | gerechnet | gerecht | gerechten |
    gerechter | gerechtfertigt | geregelt | gereicht | gereist | gerettet | gerettete | gericht | gerichte |
    gerichtet | gerichtlich | gerichtlichen | gerichts | gerichtsgebühren | gerichtssaal | gerichtsvollzieher |
    geriet | gerieten | gering | geringe | geringem | geringen | geringer | geringere | geringes | geringsten |
    germanist | gern | gerne | gerufen | gerufene | gerät | gerätehersteller | gerätes | geräts | geräumt | geräusch
    | gerücht | gerückt | gerügt | gerühmt | gerüstet | gesagt | gesagte | gesammelt | gesammelten | gesamtausgaben
    | gesamtbild | gesamte | gesamten | gesamtes | gesamtkosten | gesamtleistung | gesamtpaket | gesamtschule |
    gesamtscore | gesamtunterrichts | gesamtwert | gesamtwertung | gesamtzahl | geschaffen | geschaffenen |
    geschafft | geschah | geschaut | geschehe | geschehen | geschehnisse | gescheitert | gescheiterte |
    gescheiterten | geschenk | geschenkt | gescheut | geschichte | geschichten | geschichtsdoku |
    geschichtsfälschung | geschickt | geschieden | geschieht | geschlagen | geschlecht | geschlechtermodelle |
    geschlechterrollen | geschlossen | geschlossene | geschlossenen | geschlossenheit | geschmack | geschmacklos |
    geschmackssache | geschmiert | geschnürt | geschoben | geschossen | geschrieben | geschrumpft | geschuldet |
    geschwindigkeit | geschworenen | geschwächt | geschädigt | geschäft | geschäfte | geschäfts |
    geschäftsaktivitäten | geschäftsfelder | geschäftsführer | geschäftsführerin | geschäftsführung | geschäftsjahr
    | geschäftsmann | geschäftsmodell | geschäftsordnung | geschäftspraktiken | geschätzt | geschätzte | geschöpfe |
    geschützt | geschützte | geschützten | gesehen | gesellige | gesellschaft | gesellschafter | gesellschaftliche |
    gesellschaftlichen | gesellschaftlicher | gesellschaftspolitisch | gesellschaftspolitischen | gesellt | gesenkt
    | gesessen | gesetz | gesetze | gesetzen | gesetzentwurf | gesetzes | gesetzesentwurf | gesetzesnovelle |
    gesetzesverletzungen | gesetzesvorschlag | gesetzesänderung | gesetzgeber | gesetzgebung | gesetzlich |
    gesetzlichen | gesetzliches | gesetzt | gesetzte | gesetzten | gesichert | gesicht | gesichtsoperation |
    gesinnung | gesondert | gesonderte | gesorgt | gespalten | gespannt | gespeichert | gespeicherte | gespeicherten
    | gespeist | gesperrt | gespielt | gesprengt | gesprochen | gespräch | gespräche | gesprächen | gesprächsklima |
    gesprächskultur | gesprächspartner | gesprächsprotokolle | gesprächsrunde | gespür | gespürt | gestalten |
    gestaltet | gestaltete | gestalteten | gestaltung | gestand | gestanden | gestartet | gestartete | gestattet |
    geste | gesteckt | gesteigert | gesteinsplaneten | gestellt | gestellte | gestellten | gesten | gestern |
    gesteuert | gestiegen | gestimmt | gestohlen | gestohlenen | gestolpert | gestoppt | gestorben | gestoßen |
    gestrandet | gestreikt | gestrichen | gestrige | gestrigen | gestritten | geständig | geständnis | gestärkt |
    gestört | gestürmt | gestürzt | gestützt | gesucht | gesuchte | gesuchten | gesund | gesunden | gesundheitlich |
    gesundheitsministerium | gesundheitsministeriums | gesundheitsreform | gesundheitssystem | gesundheitswesen |
    gesundheitszustand | gesunken | gesunkenen | getan | getarnte | geteilt | geteilte | getestet | getragen |
    getragenen | getreide | getrennt | getreten | getriebe | getrieben | getrimmt | getroffen | getroffenen |
    getrunken | geträumt | getätigt | getätigten | getötet | getöteten | gewachsen | gewalt | gewaltig | gewaltige |
    gewaltigen | gewaltsam | gewaltsamen | gewalttaten | gewalttätig | gewalttätigen | gewalttätigkeit | gewaltwelle
    | gewandelt | gewandt | gewann | gewannen | gewarnt | gewartet | gewechselt | geweigert | gewerbe |
    gewerbetreibenden | gewerblich | gewerkschaft | gewerkschaften | gewerkschafter | gewerkschaftschef |
    gewerkschaftsverband | gewertet | gewesen | gewicht | gewidmet | gewidmeten | gewinn | gewinne | gewinneinbruch
    | gewinnen | gewinner | gewinnscheinvereinbarung | gewinnt | gewinnung | gewirtschaftet | gewiss | gewisse |
    gewissen | gewisser | gewissermaßen | gewisses | gewissheit | gewohnt | gewohnten | gewollt | gewonnen |
    gewonnenes | geworben | geworden | gewordene | gewordenen | geworfen | gewusst | gewählt | gewählte | gewählten
    | gewählter | gewähren | gewährleisten | gewährleistet | gewährt | gewässer | gewässergüte | gewässern |
    gewöhnlich | gewöhnlichen | gewöhnt | gewöhnungsbedürftig | gewünscht | gewünschten | gewürdigt | gezahlt |
    gezeichnet | gezeigt | gezeigte | gezerre | gezielt | gezielte | geziert | gezogen | gezwungen | gezählt |
    geändert | geänderten | geäußert | geöffnet | geübt | gibt | gier | gift | giftigen | giftmischung | gigantische
    | gigaset | gilt | ging | ginge | gingen | gipfel | gipfels | gipfeltreffen | gitarre | gitarrist | gitterzaun |
    glas | glasfasersteckdose | glatt | glatte | glaube | glauben | glaubhaft | glaubhafter | glaubt | glaubte |
    glaubwürdig | glaubwürdigkeit | gleich | gleichberechtigung | gleiche | gleichen | gleicher | gleichnamigen |
    gleichsam | gleichschritt | gleichwohl | gleichzeitig | gleisbereich | gleise | gleitzeitmodell | glich | global
    | globale | globalen | globaler | globalisierung | glänzt | gläsernen | gläubiger | gläubigern | glück |
    glücklich | glücklichen | glücklosen | gnädig | go | goalgetter | goalie | golden | goldene | goldenes | golf |
    golfstaaten | gornja | gouverneur | gouverneurin | grab | grabkammer | grafik | grafschaft | granate | grat |
    gratis | grausamkeit | gravierenden | grazer | grazers | great | greifarmen | greifbare | greifen | greift |
    greifvögel | gremium | gremiums | grenzbereich | grenze | grenzeinsatz | grenzen | grenzender | grenzgemeinde |
    grenzlinie | grenzmanagement | grenzort | grenzposten | grenzschließung | grenzschließungen | grenzschutz |
    grenzschutzagentur | grenzsicherung | grenzstadt | grenzt | grenzzaun | grenzzauns | grenzübergang |
    grenzübergänge | grenzüberschreitenden | grenzübertritt | grenzübertritte | grete | grexit | griechen |
    griechisch | griechische | griechischen | griechischer | griff | griffen | grindcore | grippe | grob | grobe |
    groß | großangelegten | großartig | großartige | großartigen | großartiger | großbank | großbanken | großbrand |
    große | großem | großen | großer | großes | großfahndung | großmutti | großparteien | großquartier | großraum |
    großsiedlung | großstadt | großteil | großteils | grund | grunde | grundgebühr | grundgehalt | grundgesetz |
    grundlage | grundlagen | grundlagenforschung | grundlegend | grundlegende | grundlegenden | grundlsee |
    grundmandat | grundprinzip | grundproblem | grundrecht | grundrechte | grundsatz | grundstein | grundstück |
    grundsätzlich | grundsätzliche | grundsätzlichen | grundversorgung | grundvoraussetzung | grundzügen | gruppe |
    gruppenphase | gruppensieg | gruppensieger | gruppenspiel | gruppierung | grödiger | größe | größen |
    größenordnung | größer | größere | größeren | größerer | größeres | größte | größten | größtenteils | größter |
    größtes | gründe | gründer | gründete | gründeten | gründlich | gründung | grüne | grünen | grünes | grüßen |
    guardian | guerilla | gunners | gunst | gut | gutachten | gutachter | gute | gutem | guten | guter | gutes |
    gutscheine | gutteil | gymnasium | gäbe | gänge | gängige | gänze | gänzlich | gäste | gästen | gönnen | götter
    | göttliche | gültig | gültige | gültigen | gültiges | günstig | günstige | günstigen | günstiger | günstigste |
    günstigsten | güterzugs | haag | haan | hab | habe | haben | habsburgermonarchie | habt | hacken | hacker |
    hackerangriff | hackerangriffs | hacklerregelung | hadsch | hafen | hafenstadt | haftbefehl | haftbefehle |
    haftstrafe | haftungsobergrenzen | haftzeit | hagelte | hagelversicherung | haken | hakenkreuzes | hakoah | halb
    | halbe | halben | halber | halbes | halbfinale | halbiert | halbinsel | halbjahr | halbwegs | halbzeit |
    halbzeitpfiff | half | halfen | halle | hallo | hals | halt | halte | halten | haltung | hamas | hamburger |
    hand | handalm | handel | handele | handeln | handels | handelsblatt | handelsgericht | handelt | handelte |
    handgranate | handle | handlung | handlungen | handschrift | handspiel | handwerk | handy | handynummer | handys
    | hang | hannu | happen | happy | haptisches | hardliner | hardware | hardwareausstattung | harren | harrten |
    hart | harte | harten | harter | hartes | hartz | hasan | hasspostings | hast | hat | hatte | hatten | hattrick
    | haufen | hauptaufgabe | hauptbahnhof | haupteingang | hauptfokus | hauptgrund | hauptplatz | hauptpreis |
    hauptquartier | hauptrolle | hauptstadt | hauptstädten | hauptsächlich | hauptsächliche | hauptverantwortlich |
    hauptverband | haus | hausaufgaben | hausdurchsuchung | hauses | haushalt | haushalte | haushalts |
    haushaltsrecht | hausherr | hausherren | hausärzte | haut | havarie | have | headset | hearing | heben | hebt |
    hedgefonds | heer | heeressprecher | heft | heftig | heftige | heftigem | heftigen | heftiger | hehre | heikel |
    heikle | heiklen | heilen | heilig | heilige | heiligen | heim | heimat | heimatort | heimatstadt | heimisch |
    heimische | heimischen | heimisches | heimlich | heimlichen | heimlicher | heimniederlage | heimsieg | heimspiel
    | heimspiele | heimweg | heiratete | heiß | heiße | heißen | heißer | heißt | helden | heldin | helfe | helfen |
    helfer | helikopter | heliumplasma | helle | heller | helligkeit | hello | helm | henry | her | heran |
    herangehensweise | herangezogen | heranzieht | heranzukommen | heraufbeschworen | heraus | herausfanden |
    herausfinden | herausforderung | herausforderungen | herausgefunden | herausgestellt | herauskommen |
    herauskommt | herausragende | herausragenden | herausragender | herausstellen | herauszufinden | herbes | herbst
    | herbstmeister | hereingabe | hergestellt | herkunft | herkunftsland | herkunftsländern | herkömmliche |
    herkömmlichen | herr | herren | herrengasse | herrgott | herrn | herrschaften | herrschen | herrscher | herrscht
    | herrschte | herstellen | hersteller | herstellern | herstellers | herstellung | herum | herumschlagen |
    herunter | heruntergeladen | hervor | hervorgegangen | hervorgehen | hervorgeht | hervorragend | hervorragende |
    hervorragenden | hervorragender | hervorrufen | herz | herzen | herzgebreche | herzinfarkt | herzlich |
    herzschlag | herzustellen | heta | hetze | hetzerischen | heuer | heurigen | heute | heutige | heutigen |
    heutzutage | hiebe | hielt | hielten | hier | hierbei | hierfür | hierzulande | hiesige | hiesigen | hieß |
    highlights | highschool | hilfe | hilfestellung | hilflos | hilfreich | hilfsbereitschaft | hilfsgelder |
    hilfslok | hilfsorganisation | hilfspaket | hilfsprogramm | hilfsprogramms | hilfswerk | hilft | himmel | hin |
    hinauf | hinaus | hinausgehen | hinausgeht | hinausgelaufen | hinausgezögert | hinauskam | hinblick | hindern |
    hindernis | hinderte | hindurch | hindus | hinein | hinfällig | hingegen | hingelegt | hingewiesen | hinke |
    hinnehmen | hinrichten | hinrichtung | hinrichtungen
  - >-
    hinsichtlich | hinspiel | hinten | hinter | hintereinander | hinteren | hinterfragen | hintergrund |
    hintergrundrauschen | hintergründe | hinterher | hinterlassen | hinterlässt | hintertür | hinunter | hinweg |
    hinweis | hinweise | hinweisen | hinzu | hinzugekommen | hinzunehmen | hinzuweisen | hipster | hirn | hirnhälfte
    | historisch | historische | historischem | historischen | historischer | hit | hitze | hitzetag | hob | hobbit
    | hoc | hoch | hochburg | hochgradig | hochklassigen | hochladen | hochmodernen | hochrangigen | hochschule |
    hochschulen | hochseeregatta | hochspezielle | hochwasser | hochwasserzentrale | hochwertig | hochwertigen |
    hochzuhalten | hochzuziehen | hof | hofburg | hoffe | hoffen | hoffentlich | hoffnung | hoffnungen |
    hoffnungslos | hofft | hofften | hohe | hohem | hohen | hoher | hohes | holen | holt | holte | holten |
    holzhäuser | homepage | homosexualität | honig | honigbiene | honorare | horizont | horn | horst | hot | hotel |
    hotelbetrieb | hoteliers | hotels | hotelzimmer | hotspots | how | https | huawei | hubschrauber |
    hubschrauberstützpunkt | hugvie | humanitäre | humanitären | humor | hund | hunde | hundert | hunderte |
    hunderten | hundertprozentig | hunderttausende | hunger | hungerstreik | hungrig | hurrikan | husam | hut | hutu
    | hype | hypo | hypothese | häfen | hälfte | hält | hämmern | hämmerte | hände | händen | händler | hänge |
    hängen | hänger | hängt | härten | härtere | härteren | härtesten | hätte | hätten | häufig | häufiger |
    häufigsten | häuschen | häuser | häuslicher | höchst | höchste | höchsten | höchster | höchstgericht |
    höchstrichter | höflich | höhe | höhen | höhepunkt | höher | höhere | höherem | höheren | höherer | höheres |
    hölle | hör | höre | hören | hört | hörte | hügel | hülle | hürde | hütteldorfer | ibser | ich | ideale |
    idealfall | idee | ideenlosigkeit | identifikation | identifizieren | identifiziert | identifizierten |
    identitären | identität | identitätsfrage | ideologie | ideologisch | ideologische | idiot | igel | ignorieren |
    ignoriert | ihm | ihn | ihnen | ihr | ihre | ihrem | ihren | ihrer | ihrerseits | ihres | illegal | illegale |
    illegalen | illegaler | illustriert | im | image | imitieren | imitiert | immens | immensen | immer | immerhin |
    immigon | immobilie | immunität | implementation | imponiert | import | importe | importieren | importiert |
    improvisierten | imstande | in | inakzeptabel | indem | inder | indes | indessen | index | indie | indikator |
    indikatoren | indirekt | indische | indischen | individuell | individuelle | individueller | individuen | indiz
    | indonesier | indonesischen | industrial | industrie | industrielandschaft | industriellen |
    industriellenvereinigung | industrieländern | industrien | industriestaaten | industriestaatenorganisation |
    infektion | infizieren | infiziert | inflation | inflationsabgeltung | inflationsrate | infolge | informanten |
    informatik | information | informationsveranstaltung | informieren | informiert | informierte | infrage |
    infrastruktur | infrastrukturminister | infrastrukturministerium | ingenieur | ingenieure | ingolstädter |
    inhaftierte | inhaftierung | inhalt | inhalte | inhalten | inhaltlich | inhaltlichen | inhaltsmoderation |
    initiative | initiator | initiatoren | initiiert | initiierte | initiierten | inklusive | inkrafttreten | inland
    | inne | innen | innenminister | innenministerin | innenministerium | innenministeriums | innenministers |
    innenpolitik | innenressort | innenstadt | innenstange | innenverteidiger | innenverteidigung | innere | inneren
    | innerhalb | innewohnt | innovative | innovativen | innsbrucker | innviertel | inoffizielle | ins | insassen |
    insbesondere | insel | inseln | inserate | inseraten | insgeheim | insgesamt | insider | insofern | insolvenz |
    insolvenzantrag | insolvenzentgeltfonds | insolvenzverfahren | inspiriert | inspirierte | instabil |
    installation | installieren | installiert | installierten | instanz | instanzen | instinkt | institut |
    institute | instituten | institutional | institutionen | instituts | instrument | instrumente | inszeniert |
    inszenierter | inszenierung | integration | integrationschancen | integrationsminister | integrationsministers |
    integrieren | integriert | integrierte | integrierten | intel | intelligenten | intensität | intensiv |
    intensive | intensiven | intensiver | intensives | intensivieren | interagieren | interaktion | interaktiv |
    interaktive | interalpenhotel | interessant | interessante | interessanter | interessantes | interesse |
    interessen | interessenten | interessenvertretung | interessieren | interessiert | interessierte | interface |
    interimistischer | intern | internat | international | internationale | internationalem | internationalen |
    internationaler | internationales | interne | internen | interner | internet | internetdienstleister |
    internetnutzung | internetprovider | internets | internetseite | interpretation | interpretieren | interpretiert
    | intervalle | interview | interviewpartner | interviewt | intime | intimen | intransparent | invasion |
    inventar | inventur | investieren | investiert | investierte | investierten | investition |
    investitionsförderung | investitionsklima | investment | investor | investorengruppe | involviert | inwieweit |
    inzwischen | irak | iraker | iran | iranische | iranischen | irgendein | irgendeinen | irgendeiner | irgendetwas
    | irgendjemand | irgendwann | irgendwelche | irgendwie | irgendwo | irische | ironie | ironisch | ironman |
    irreführende | irreführung | irrelevant | irritiert | irrsinnig | irrtum | irrtümlich | is | islam | islamisch |
    islamischen | islamismus | islamist | islamisten | islamistische | islamistischen | islamistischer | islams |
    isländer | isolation | isoliert | israeli | israelische | israelischen | ist | it | italiener | italienern |
    italienische | italienischen | italienischer | its | ja | jacke | jade | jagd | jagdleiter | jagdverband | jagen
    | jagst | jahr | jahrelang | jahrelangem | jahrelangen | jahrelanger | jahrelanges | jahres | jahresabstand |
    jahresbericht | jahresmitte | jahresprogramm | jahrestag | jahresumsatz | jahresvergleich | jahreswechsel |
    jahreszeit | jahrhundert | jahrhunderte | jahrhunderts | jahrtausend | jahrtausendwende | jahrzehnt |
    jahrzehntelang | jahrzehntelangen | jailbreak | jamaikaner | jammern | januar | japaner | japanische |
    japanischen | japanischer | japanisches | jazz | jdo | je | jede | jedem | jeden | jedenfalls | jeder |
    jederzeit | jedes | jedoch | jegliche | jeglichen | jeglicher | jeher | jemals | jemand | jemandem | jemanden |
    jemen | jemenitischen | jene | jenem | jenen | jener | jenes | jenseits | jetzige | jetzigen | jetzt | jeweilige
    | jeweiligen | jeweils | jihad | jihadist | jihadisten | jihadistengruppe | jihadistenmiliz | jihadistin |
    jihadistische | jmy | job | jogger | jordan | josefstadt | journal | journalismus | journalist | journalisten |
    journalistin | journalistische | journalistischen | jubel | jubelnden | jubelten | jubiläum | jubiläums | jude |
    juden | judo | jugend | jugendarbeitslosigkeit | jugendliche | jugendlichen | jugendlicher | jugendtreff | juli
    | jung | junge | jungen | junger | junges | jungstar | jungtiere | juni | junior | jurist | juristisch |
    juristische | juristischen | juristischer | jury | just | justiz | justizanstalt | justizministerium |
    justizministeriums | justizpalast | jäger | jägerschaft | jährig | jährige | jährigen | jähriger | jährlich |
    jährliche | jährlichen | jänner | jüdische | jüdischen | jüdischer | jünger | jüngere | jüngeren | jüngst |
    jüngste | jüngsten | jüngster | kabel | kabelsalat | kabinett | kabinetts | kadaver | kader | kaisers | kalifats
    | kalifornischen | kalkulieren | kalt | kalte | kalten | kam | kamen | kamera | kameramann | kammer | kampagne |
    kampf | kampfauftrag | kampfentscheidungen | kampfes | kampfflugzeuge | kampfhandlungen | kampfjets | kanadier |
    kanadische | kanadischen | kanadischer | kanal | kanalisieren | kanalisiert | kandidat | kandidaten | kandidatin
    | kandidatur | kandidieren | kandidiert | kann | kannst | kannte | kannten | kanzlei | kanzleramt | kanzleramts
    | kanzlerin | kanzlers | kapazität | kapazitäten | kapitalerhöhung | kapitalpuffer | kapitals | kapitulation |
    kapitän | kapitäns | kappen | kaputt | karibik | karlskirche | karriere | karte | kartendienst | karussell |
    kasachen | kaserne | kasperl | kasse | kassen | kassiert | kassierte | kassierten | kastenwagen | katalanen |
    katarischen | katastrophalen | katastrophe | kategorie | kategorien | kategorisch | kathedrale | katholisch |
    katholische | katholischen | katze | kauf | kaufe | kaufen | kaufkraft | kaufmännische | kaufpreis | kaufte |
    kaum | keeper | kehrt | keim | keime | kein | keine | keinem | keinen | keiner | keinerlei | keines |
    keinesfalls | keineswegs | keller | kenne | kennen | kenner | kennt | kenntnis | kenntnisse | kennzeichen | kern
    | kernel | kernfusion | kernpunkte | kerze | kerzen | kessel | kette | key | keyboard | kg | kicken | kicker |
    kiel | kiewer | kilowattstunde | kind | kinder | kindergarten | kindergärten | kinderlähmung | kinderpornografie
    | kindes | kindheit | kino | kinos | kippen | kirche | kirchenjahr | kirchliche | kirchlichen | kirk | kisten |
    klage | klagenfurter | klagsandrohung | klagt | klagte | klagten | klang | klappen | klappt | klappte | klar |
    klare | klaren | klarer | klares | klargemacht | klargestellt | klasse | klassen | klassenerhalt | klassiker |
    klassisch | klassische | klassischen | klassischer | klein | kleinanleger | kleine | kleinen | kleiner |
    kleinere | kleineren | kleines | kleingeld | kleinstadt | kleinstem | kletterpflanzen | kletterte | klicken |
    klientel | klientelpolitik | klima | klimakonferenz | klimapolitik | klimaschutzabkommen | klimawandel |
    klimawandels | klimaziel | klingen | klingt | klinik | kliniken | klischees | klopfen | klosterneuburger | klub
    | klubführung | klubobleute | kluft | klug | klugen | kläger | klären | klärung | km | knacken | knapp | knappe
    | knappen | knappheit | knast | knie | knights | knochen | knopf | knoten | knöchel | knöchelverletzung | knünz
    | koalition | koalitionspartner | koalitionspartners | koalitionsregierung | koalitionären | koalitionärer |
    kocht | kodex | koffer | kokettiert | kollaps | kollege | kollegen | kollegin | kolleginnen | kollektiv |
    kollektive | kollektiven | kollision | kolossalen | kolumbianer | kombination | kombinationen | kombiniert |
    kometen | komfortabel | komfortable | komfortzone | komiker | komisch | komitee | kommandanten | kommando |
    komme | kommen | kommend | kommende | kommenden | kommender | kommentaren | kommentarlos | kommentiert |
    kommentierte | kommerziellen | kommissar | kommissarin | kommission | kommissionen | kommt | kommunaler |
    kommunikation | kommunisten | kommunistische | kommunistischen | kommunizieren | kommuniziert | kompatibel |
    kompatibilität | kompensation | kompensationsprüfungen | kompetenz | komplett | komplette | kompletter |
    komplettes | komplettiert | komplex | komplexe | komplexen | komplexer | komplexes | komplexität |
    komplexitätsforscher | komplexitätsforschung | komplize | komplizenschaft | kompliziert | komplizierten |
    komplizierter | komponist | komponisten | komposition | kompromiss | kompromittiert | komödie | kondensstreifen
    | konferenz | konfiguriert | konflikt | konflikte | konfliktparteien | konflikts | konfrontation | konfrontiert
    | kongo | kongress | konjunktur | konkret | konkrete | konkreten | konkreter | konkurrenten | konkurrenz |
    konkurrierenden | konkurs | konkursmasse | konnte | konnten | konsens | konsequent | konsequenterweise |
    konsequenz | konservativ | konservative | konservativen | konservativer | konsistent | konsole | konsolidierung
    | konsortium | konstant | konstatierte | konstellation | konstituierenden | konstruiert | konstruktion |
    konstruktionen | konstruktiv | konstruktive | konsulat | konsum | konsument | konsumenten | konsumentenschützer
    | konsumgüter | konsumiert | konsums | kontakt | kontaktaufnahme | kontakte | kontaktiert | konter | konterte |
    kontext | kontinent | kontinente | kontinuierlich | konto | kontrahenten | kontrolle | kontrollen |
    kontrollieren | kontrolliert | kontrollierte | kontrollierten | kontroverse | konventionellen | konvertierung |
    konzentration | konzentrieren | konzentriert | konzentrierte | konzept | konzepte | konzeption | konzeptkunst |
    konzepts | konzern | konzernführung | konzerngewinn | konzerns | konzernzentrale | konzert | konzerte | konzerts
    | kooperation | kooperationspartner | kooperieren | koordination | koordinieren | koordiniert | kopf | kopfball
    | kopfhörer | kopfverbot | kopie | kopieren | korallen | korrekt | korrektur | korrespondentenbüros | korridor |
    korridorpension | korrigieren | korrigiert | korruption | korruptions | korruptionsaffäre | korruptionsskandal |
    kosmos | kosovo | kosten | kostenfaktor | kostenlos | kostenlose | kostenlosen | kostenpflichtige |
    kostensenkung | kostet | kostete | kostspielige | kostüm | koza | krachte | kraftakt | krainer | krallen | krank
    | kranken | krankenhaus | krankenstand | krankheit | kraut | kreativ | kreativen | kreativität | kreaturen |
    krebsforschung | kredit | kreditgeber | kreditkarte | kreditnehmer | kreditvergaben | kreidezeit | kreis |
    kreise | kreislauf | kreisverkehr | kreml | kreuzung | krieg | kriegen | krieges | kriegsflüchtlinge |
    kriegsflüchtlingen | kriegsführung | kriegsmaterialgesetz | kriegsparteien | kriegt | krim | krimi |
    kriminalisten | kriminalität | kriminalitätsbekämpfung | kriminalpolizei | kriminelle | kriminellen | krimis |
    krise | krisenjahr | krisenjahren | krisenregionen | krisenstabes | krisentreffen | kriterien | kriterium |
    kritik | kritiker | kritikern | kritikpunkt | kritisch | kritische | kritischen | kritischer | kritisieren |
    kritisiert | kritisierte | kritisierten | kroaten | kroatische | kroatischen | krone | kronen | krumpendorfer |
    kräfte | kräftig | kräftigen | kubanischen | kugel | kulisse | kulissen | kultserie | kultur | kulturelle |
    kulturellen | kultureller | kulturgüter | kulturminister | kulturstätten | kulturzentrum | kultusgemeinde |
    kunde | kunden | kundenservice | kundgebung | kundin | kunst | kunstbetrieb | kunstbetriebs | kunstfestival |
    kunsthalle | kunsthaus | kunsthistorischen | kunstrückgabebeirat | kunstschätze | kunststoff | kunststoffabfälle
    | kunstwerke | kuratoren | kurden | kurdenmiliz | kurdenpartei | kurdische | kurdischen | kurier | kurierdienste
    | kuriosen | kurs | kurse | kursieren | kurswechsel | kursänderung | kurz | kurzbotschaftendienst | kurze |
    kurzem | kurzen | kurzer | kurzfilm | kurzfristig | kurzfristigen | kurzlebig | kurznachrichtendienst |
    kurzzeitig | kuss | kvarner | käme | kämen | kämpfe | kämpfen | kämpfenden | kämpferisch | kämpft | kämpfte |
    kärntner | käufer | kölner | könig | könige | königreich | königreichs | königs | königsklasse | könne | können
    | könnens | könnte | könnten | köpfe | köpfelt | körper | körpergröße | körperlich | körperlichen | körperlicher
    | körperverletzung | küche | kühl | kühlt | küken | kümmern | kümmert | kündigen | kündigt | kündigte |
    kündigten | kündigung | kündigungsschutz | kündigungsschutzes | künftig | künftige | künftigen | küniglberg |
    künstler | künstlerin | künstlerinnen | künstlerisch | künstlerische | künstlerischen | künstlerkollektiv |
    künstlers | künstlich | künstliche | künstlichen | künstlicher | kürte | kürzen | kürzer | kürzeren | kürzester
    | kürzlich | kürzung | küste | küstenwache | la | labor | labors | lachen | lachend | lacht | ladegerät |
    ladegeschwindigkeiten | laden | laderaum | ladung | lady | lag | lage | lagen | lager | lagers | lake | lanciert
    | land | landab | landauf | landen | lander | landeroboter | landes | landesarbeitsgericht | landesbeteiligungen
    | landeschef | landesfürst | landesgericht | landesgeschäftsführerin | landesgrenzen | landeshauptleuten |
    landeshauptmann | landeshauptmanns | landeshauptstadt | landesjagdverband | landeskriminalamt |
    landeskriminalamtes | landeskriminalamts | landesliste | landesmedienanstalten | landesmeister | landespartei |
    landesparteitag | landesparteivorstand | landespolitik | landespolizeidirektion | landespolizeidirektor |
    landesrat | landesregierung | landesrätin | landesschulräte | landesstudio | landesverfassung |
    landesverteidigers | landesweit | landet | landete | landeten | landgericht | landkreis | landschaft |
    landsleuten | landtag | landtags | landtagsabgeordnete | landtagsfraktion | landtagsklubs | landtagspräsidenten
    | landtagssitzung | landtagswahl | landtagswahlen | landung | landwirte | landwirtschaft | landwirtschaftliche |
    landwirtschaftlichen | landwirtschaftskammer | landwirtschaftsminister | lang | lange | langem | langen | langer
    | langfristig | langfristige | langfristigen | langjährige | langjährigen | langjähriger | langlauf | langsam |
    langsame | langsamen | langsamer | langweilig | langwierig | langzeitantwort | lanze | lapidar | laptop |
    laptops | large | las | laserpointer | lass | lasse | lassen | last | laster | lastwagen | laterne | latte |
    lauf | laufbahn | laufe | laufen | laufend | laufende | laufenden | laufspiel | laufzeit | laune | laut | laute
    | lauten | lauter | lautet | lautete | lautsprecher | lautsprechern | lautstark | lautstarken | lautstärke |
    lawine | lawinenkegel | lebe | leben | lebende | lebenden | lebender | lebens | lebensgefahr | lebensgefährtin |
    lebensgeschichte | lebenslange | lebensmittel | lebensmittelabfälle | lebensmittelbereich | lebensmittelhandel |
    lebensmittelkette | lebensmittelverkauf | lebensumständen | lebenswelt | lebenswert | leber | leblosen | lebt |
    lebte | lebten | lederhose | lediglich | leer | leere | leeren | leerstehenden | legal | legale | legalen |
    legalisierung | lege | legen | legende | legendäre | legendären | legislaturperiode | legitimität | legt | legte
    | legten | lehmanns | lehnen | lehnt | lehnte | lehnten | lehre | lehrenden | lehrer | lehrling | lehrplan |
    leib | leiche | leichen | leicht | leichtathletik | leichte | leichten | leichter | leichtes | leid | leiden |
    leider | leidet | leihgabe | leinwand | leipziger | leise | leiste | leisten | leistet | leistete | leisteten |
    leistung | leistungen | leistungsfähigkeit | leistungsschutzrecht | leistungsstark | leistungsstarken | leiten |
    leitenden | leiter | leiterin | leitet | leitete | leitfaden | leitha | leitindex | leitspruch | leitsystem |
    leitung | leitwolf | leitzinsen | lenken | lenker | lenkrad | lenkt | lenkte | leo | leopoldstadt | lernen |
    lernens | lernt | lesegerät | lesen | leser | leseverständnis | lesung | let | letzte | letzten | letzter |
    letzterer | letzteres | letztes | letztlich | leuchten | leute | leuten | levels | li | liaoning | libanon |
    liberal | liberale | liberalen | liberalisieren | liberalisierung | libysche | libyschen | lichtenwörther |
    lichtgestalt | lichts | liebe | lieben | lieber | liebesgeschichte | liebhaber | liebsten | liebäugelt | lied |
    liedes | lief | liefen | liefern | liefert | lieferte | lieferten | lieferung | liege | liegen | liegende |
    liegt | liest | ließ | ließe | ließen | liga | ligaspiel | ligue | like | likud | limit | lineare | linie | link
    | linke | linken | linker | links | linksfraktion | linksliberalen | linkspartei | linksregierung |
    linksverteidiger | linse | linzer | lippen | liste | listet | literarische | literarischen | literatur | live |
    livestream | lizenz | lizenzentzug | lkw | lobby | lobbyist | lobbyisten | loben | lobend | lobeshymnen | lobt |
    lobte | location | loch | locken | locker | lockerheit | lockern | lockerung | lockt | logik | logisch |
    logische | logischen | logistik | logo | lohn | lohnnebenkosten | lohnniveau | lohnt | loipe | lokal | lokale |
    lokalen | lokaler | lokalzeitung | lombardei | londoner | londonern | look | los | loszuwerden | lothringer |
    louise | love | lower | loyalität | lud | luft | luftangriffe | luftangriffen | lufthansa | luftwaffe |
    luftwaffenstützpunkt | luke | lukrative | lukrieren | lumia | lupe | lupfer | lust | lustenauer | lustig |
    lustige | lustiges | luxemburger | luxemburgische | luxleaks | luxus | lächeln | lächelt | lädt | läge | lägen |
    länder | länderchefs | ländern | länderspiel | länderspiele | ländlichen | länge | länger | längere | längerem |
    längeren | längerer | längerfristig | längst | längste | längsten | lärm | lässt | läuft | löhne | löschen |
    löschte | löschung | löse | lösegeld | lösen | löst | löste | lösung | lücke | lückenhaft | lückenlose | lüge |
    lügen | lügt | ma | mach | machbar | machbarkeitsstudie | mache | machen | machenden | macher | macht | machte |
    machten | machtgefüge | machtvakuum | machtübernahme | mafia | mag | magazin | magazins | magen | mager |
    mageren | magistrat | magna | magnetfeld | magnetische | mahnt | mahnte | mahr | mahrers | mai | mails |
    mailänder | main | mainstreams | makellosen | mal | maler | malerei | malt | malus | man | management |
    managements | managerin | manch | manche | manchen | mancher | manchmal | mandantin | mandat | mandatare |
    mandaten | mandats | mangel | mangelhaft | mangelhafte | mangelnde | mangels | mangelt | manifest | manipulation
    | manipulationen | manipulierte | manipulierten | mann | mannes | mannschaft | mannschaften | mantra | manuell |
    manuellen | marathon | marel | marginalisierung | mariahilfer | marie | mariedl | marine | markantesten | marke
    | marken | markenauftritt | marketing | markieren | markt | marktanteil | marktbeherrschenden | markteinführung
    | markteinschätzung | marktes | marktforschungsinstitut | marktführer | marktreife | marktstart | marokkaner |
    marsch | marschieren | marschierte | marschierten | martialischen | masche | maschine | maschinen | maske |
    masken | massaker | masse | massen | massenhaft | massenmörder | massenpanik | massenschlägerei | massensterben
    | massereiche | masseverwalter | massiv | massive | massiven | massiver | match | matchball | matchen | matches
    | matchwinner | material | materiezustand | mattersburger | matura | mauer | mauern | maus | mausklick |
    mautanbieters | mauteinnahmen | maximal | maximale | maximilian | maximum | mazedonier | mazedonische |
    mazedonischen | maß | maßgeblich | maßgebliche | maßgeblichen | maßnahme | maßnahmen | maßstab | me |
    mechanischer | mechanismen | mechanismus | medaille | mediaagentur | medial | mediale | medical | medien |
    medienbehörde | medienbericht | mediengruppe | medienkulturhaus | medienmoguls | medientransparenzgesetz |
    medium | mediziner | medizinische | medizinischen | meedia | meer | meere | meeresoberfläche | mehr |
    mehrausgaben | mehrere | mehreren | mehrerer | mehrfach | mehrfache | mehrfacher | mehrheit | mehrheitlich |
    mehrkosten | mehrmals | mehrstündige | mehrtägigen | mehrwertsteuer | mehrzahl | meiden | meilenstein | mein |
    meine | meinem | meinen | meiner | meines | meinl | meint | meinte | meinung | meinungen | meinungsforscher |
    meinungsfreiheit | meinungsumfragen | meinungsäußerung | meist | meistbesuchten | meiste | meisten | meistens |
    meister | meistern | meisterschaft | meistertitel | meizu | mekul | melden | meldet | meldete | meldeten |
    meldung | memo | mendoza | menge | mensch | menschen | menschenmassen | menschenrechten | menschenrechtler |
    menschenrechtskonvention | menschenrechtslage | menschenrechtsorganisation | menschenrechtsrat |
    menschenrechtsverletzungen | menschenverachtend | menschenwürde | menschheit | menschliche | menschlichen |
    menschlicher | menschliches | menschlichkeit | mental | mentale | mentalität | mentor | merken | merklich |
    merkmal | merkt | messe | messen | messer | metalab | metallbranche | metallisches | metapher | methode |
    methoden | metropole | mexikaner | mexikanischen | mich | miene | mieten | migrantenliste | migrantinnen |
    migrantische | migrationsbewegungen | migrationsströme | mikro | mikrofone | mikrofonen | mikrophon |
    milchstraße | militanten | militarisierung | militär | militäraktion | militäreinsatz | militärintervention |
    militärische | militärischen | militärischer | militärisches | militärkapelle | militärkonvoi | militärmacht |
    militäroffensive | militärs | militärstützpunkt | militärwesen | militärwissenschaft | millennium | milliarde |
    milliardenloch | milliardenschwere | million | millionenfach | millionenmetropole | millionenstadt |
    millisekunde | minderheit | minderjährige
  - >-
    minderjährigen | mindestens | mindestlohn | mindestsicherung | mine | minen | minilabor | minimal | minimalismus
    | minimieren | minimum | miniserie | minister | ministerin | ministerium | ministeriums | ministeriumssprecher |
    ministern | ministerpräsident | ministerpräsidenten | ministerrat | minnesota | minus | minütige | mir |
    mischung | missachtung | missbrauchen | missbraucht | missbräuchliche | missglückten | mission | missstände |
    misst | misstrauen | misstrauensantrag | misstrauensvotum | mit | mitarbeit | mitarbeiter |
    mitarbeiterbeteiligung | mitarbeiterin | mitbegründer | mitbewerb | mitbewerber | mitbewerbern | mitbringen |
    miteinander | miterlebt | mitfavorit | mitgearbeitet | mitgebracht | mitgefühl | mitgeliefert | mitgenommen |
    mitgerissen | mitgeteilt | mitgetragen | mitglied | mitgliedschaft | mitgliedsfirmen | mitgliedsländer |
    mitgliedstaaten | mitgründer | mithilfe | mitmachen | mitmacht | mitmenschen | mitnehmen | mitreden | mitsamt |
    mitschnitt | mitspieler | mitsprache | mitspracherecht | mitstreiter | mitstreitern | mittagessen | mittagszeit
    | mitte | mitteilen | mitteilte | mitteilten | mitteilung | mitteilungshefte | mittel | mittelalter | mittelfeld
    | mittelfeldspieler | mittelfristig | mittelfristigen | mittelklasse | mittelmeer | mittelmeerinsel | mitteln |
    mittelpunkt | mittels | mitten | mittendrin | mittlere | mittleren | mittlerweile | mittragen | mittwoch |
    mittwochabend | mittwochmorgen | mittwochnachmittag | mittwochvormittag | mitunter | mitverantwortlich |
    mitverschulden | mitwirken | mitzumachen | mitzuwirken | mixed | mobil | mobile | mobilen | mobiler |
    mobilfunknetz | mobilisieren | mobilisiert | mobilität | mobilitätsstudie | mobiltelefon | mobiltelefone |
    mochte | modalitäten | model | modell | modellen | modellregionen | modells | moderat | moderate | moderation |
    moderator | moderatorenteam | moderatorin | moderne | modernen | moderner | modernisierung | modernität | modus
    | moldauer | moldauische | molekularen | moment | momentan | monat | monatelang | monaten | monatlich |
    monatliche | monatlichen | monats | mond | monde | monierte | montag | montagabend | montagmittag | montagmorgen
    | montagnachmittag | montagvormittag | monte | moon | moped | moral | moralisch | moralische | moralischen |
    mord | mordes | morgen | morgengrauen | morgenröte | morgenstunden | morgigen | moschee | moser | moskauer |
    moslems | motiv | motivation | motivationsschreiben | motivationsschub | motive | motivieren | motiviert |
    motivierten | moto | motocrossmaschine | motor | motorradfahrer | motto | much | multipliziert | mund | mur |
    muschel | museum | museumsexperte | musical | musicals | musik | musikalisch | musikalische | musikalischen |
    musiker | musikers | musiksaal | musikschule | musikstücke | muskelfaserriss | muskeln | muslim | muslimbrüder |
    muslimen | muslimische | muslimischen | muslimischer | muss | musste | mussten | muster | mut | mutet | mutig |
    mutmaßlich | mutmaßliche | mutmaßlichen | mutmaßlicher | mutter | muttersprache | my | mystischen | mythos |
    mächtig | mächtige | mächtigen | mächtigste | mädchen | mädchens | mägen | mängel | männchen | männer | männlich
    | männliche | männlichen | männlicher | märchen | märchenhaft | märkte | märkten | märz | mäßig | möchte |
    möchten | möge | mögen | möglich | mögliche | möglichen | möglicher | möglicherweise | möglichkeit |
    möglichkeiten | möglichst | mörder | möwen | müde | mühe | mühsam | müht | müll | münchner | münden | mündigkeit
    | mürzzuschlager | müsse | müssen | müsste | müssten | mütter | na | nach | nachbar | nachbarland |
    nachbarländer | nachbarn | nachbarschaft | nachbarschaftshilfe | nachbarstaaten | nachbauten | nachdem |
    nachdenken | nacheinander | nachempfunden | nachfolge | nachfolgerin | nachfolgers | nachforschungen | nachfrage
    | nachgedacht | nachgefragt | nachgegangen | nachgehen | nachgeholt | nachgekommen | nachgelegt | nachgesagt |
    nachgewiesen | nachhaltig | nachhaltige | nachhaltigen | nachhaltiger | nachhinein | nachkommen | nachkriegszeit
    | nachlassen | nachlesen | nachliefern | nachmittag | nachnutzung | nachrede | nachricht | nachrichtenagentur |
    nachrichtendienst | nachrichtendienste | nachrichtenmagazin | nachrichtenportal | nachrichtensender | nachschuss
    | nachschärfung | nachspielzeit | nacht | nachteil | nachträglich | nachts | nachvollziehbar |
    nachvollziehbarkeit | nachvollziehen | nachweis | nachweise | nachweisen | nachweislich | nachwuchs | nachziehen
    | nachzudenken | nachzugehen | nachzuweisen | nah | nahe | nahegelegenen | nahen | nahestehenden | nahezu | nahm
    | nahmen | nahverkehr | naiv | naive | name | namen | namens | namhaften | nannte | nannten | nano | narrte |
    nasa | nase | nashville | nation | national | nationalbank | nationale | nationalelf | nationalen | nationaler |
    nationalfeiertag | nationalgarde | nationalisten | nationalistischen | nationalität | nationalkonservativen |
    nationalmannschaft | nationalmuseum | nationalrat | nationalrats | nationalratsabgeordnete |
    nationalratsabgeordneten | nationalratswahl | nationalratswahlkampf | nationalsozialismus | nationalspieler |
    nationalversammlung | nationencup | nato | natur | naturgemäß | naturschutzbund | natürlich | natürliche |
    natürlichen | natürlicher | nazigold | nazis | neben | nebenbei | nebenwirkungen | nebst | neckar | neddy | need
    | negativ | negative | negativen | negativer | negatives | negativrekord | neger | nehme | nehmen | nehmende |
    neigt | nein | nennen | nennt | nennwert | neos | nerven | nervig | nervös | nervöse | nest | netanjahu | nett |
    netz | netzausbau | netze | netzwerk | netzwerke | netzwerken | neu | neuankömmlinge | neuauflage |
    neuaufstellung | neuausschreibung | neubau | neudau | neue | neuem | neuen | neuer | neuerdings | neuere |
    neueren | neuerfindung | neuerlich | neuerliche | neuerlichen | neuerung | neues | neueste | neuesten |
    neujahrskonzert | neulich | neun | neunte | neunten | neunzigerjahren | neuorganisation | neuregelung |
    neurowissenschafter | neustart | neustädter | neutraler | neuwahl | neuwahlen | neuzugang | new | newsgame |
    nexus | nicht | nichts | nickt | nie | nieder | niedergeschlagen | niederlage | niederlande | niederlanden |
    niederländer | niederländische | niedersachsen | niederschlagen | niederschlagung | niederösterreicher |
    niederösterreichische | niederösterreichischen | niederösterreichs | niedrig | niedrige | niedrigem | niedrigen
    | niedriger | niedrigere | niedrigeren | niedriglohnsektor | niedrigsten | nielsen | niemals | niemand |
    niemandem | niemanden | niemandsland | nigerianer | nimmt | nische | niveau | nix | nobel | nobelpreis | noch |
    nochmals | nominieren | nominiert | nominierte | nominierten | nominierter | nominierung | nonchalance |
    nordamerikanischen | norden | nordeuropäische | nordgriechischen | nordic | nordirak | nordischen |
    nordkoreanische | nordkoreanischen | nordosten | nordsee | nordwesten | norm | normal | normalarbeitszeit |
    normale | normalen | normaler | normalerweise | normalfall | normalschanze | normenflut | normungsbeirat |
    normungsprozess | norweger | norwegern | norwegische | norwegischen | notarzt | notbremse | note | notenbank |
    notenpressen | notfalls | notierte | notification | notstand | notunterkünfte | notwendig | notwendige |
    notwendigen | notwendigkeit | nova | novelle | november | novomatic | now | nr | null | nullnummer | nullpunkt |
    nummer | nun | nunmehr | nuntiatur | nur | nutze | nutzen | nutzer | nutzerdaten | nutzern | nutzers | nutzt |
    nutzte | nutzten | nutzung | nutzungsverhalten | nächste | nächsten | nächster | nächstes | nächte |
    nächtigungen | nächtigungsumsätze | nächtliche | nächtlichen | nähe | näher | näheren | nähergebracht | nämlich
    | nördlich | nördlichen | nötig | nötige | nötigen | nötigung | nüchtern | nützen | nützlich | nützliche | nützt
    | nützte | oase | ob | obdach | obdachlosigkeit | obduktion | oben | obendrein | oberbayerischen | oberen |
    oberfläche | oberflächlich | obergrenze | obergrenzen | oberhalb | oberlandesgericht | oberlandesgerichts |
    oberschenkel | oberste | obersteiermark | obersten | oberster | oberösterreicher | oberösterreicherin |
    oberösterreichische | oberösterreichischen | objekt | objekte | objektiv | obliege | obliegt | obmann | obwohl |
    oder | odyssee | of | off | offen | offenbar | offenbart | offene | offenen | offener | offengelegt |
    offenlegung | offensichtlich | offensichtliche | offensiv | offensive | offensivspiel | offiziell | offizielle |
    offiziellen | offizieller | offiziere | offline | oft | oftmals | ohne | ohnedies | ohnehin | ohr | ohren | okay
    | oktave | oktober | oligarch | oligarchen | oligarchenbank | olympiasieger | olympiastadion | olympische |
    olympischen | oman | omaner | ominösen | omnibus | omnium | on | onboardspeicher | online | onlinemedien |
    onliner | onlineumfrage | opa | opec | oper | operation | operativ | operative | operieren | operiert | opfer |
    opfern | opfers | opferzahl | opposition | oppositionelle | oppositionsarbeit | oppositionsführer |
    oppositionsnahen | oppositionspartei | oppositionsparteien | optik | optimal | optimale | optimieren | optimiert
    | optimierung | optimismus | optimistisch | optimistischer | option | optisch | optische | optischen | or |
    orchester | orchesters | orden | ordentlich | ordentlicher | ordnete | ordnung | ordnungsgemäß | organe |
    organisation | organisatoren | organisatorisch | organisieren | organisiert | organisierte | organisierten |
    orientieren | orientiert | orientierten | orientierung | orientierungshilfe | original | originaldrehbuch |
    originärer | ort | orten | ortet | orthodoxer | ortschaft | ortstafellösung | ortstafeln | ortsteil | oscar |
    ostautobahn | osten | ostens | osteuropäischen | ostgrenze | ostküste | ostsee | oststeirischen | ostukraine |
    ostägäis | ottawa | out | owetschkin | ozeane | paar | paares | paars | packen | packt | packungen | paket |
    pakete | pakistanische | pakt | palais | palast | palazzo | palette | palästinenser | palästinensergebiete |
    palästinenserin | palästinensische | palästinensischen | palästinensischer | panama | panamaischen | panels |
    panik | papageien | papier | papst | paradies | paradoxon | parallel | parallelwährung | paranoide | parat |
    pariert | parierte | pariser | parkplatz | parlament | parlamentarier | parlamentariern | parlamentarische |
    parlamentarischen | parlamentarischer | parlaments | parlamentsklub | parlamentsparteien | parlamentswahl |
    partei | parteiausschluss | parteichefin | parteichefs | parteien | parteienbündnis | parteiflügel |
    parteikollegen | parteiobmann | parteispitze | parteitag | parteiunabhängige | parteivorstand | parterre |
    partie | partizipation | partner | partnerin | partnern | partnerschaft | party | pasok | pass | passagier |
    passauer | passen | passende | passendes | passieren | passiert | passierte | passierten | passiva | passt |
    passwort | passworts | passwörter | patch | pate | patienten | patientenverfügung | patientenverfügungen |
    patriarchen | patrouillen | patrouillieren | pauschal | pauschale | pause | pausenfilm | pausenpfiff | pausieren
    | pazifik | pedale | pegida | peilt | pekinger | pendel | pendeln | pendelte | pendler | pendlerpauschale |
    penibel | penny | pension | pensionen | pensionist | pensionisten | pensionsalter | pensionskommission |
    pensionsreform | pensionssystem | pentagon | per | perfekt | perfekte | perfekten | perfektioniert | performance
    | periode | perle | permanent | person | personaldebatte | personalpolitische | personalrochade | personellen |
    personenfreizügigkeit | perspektive | persönlich | persönliche | persönlichen | persönlicher | persönlichkeit |
    persönlichkeitswahl | perversion | pessimismus | pessimistisch | pessimistische | pestizid | pfarrer | pfauen |
    pfauenbühne | pfeiffer | pferd | pflege | pflegt | pflegte | pflicht | pflichten | pflichtfachs |
    pflichtschulabschluss | pflichtschule | pflichtschulen | pflichtschüler | pharma | phase | philharmonic |
    philosoph | philosophen | philosophie | philosophieunterricht | physiker | physis | physisch | physische |
    physischen | phänomen | phänomene | pianist | pic | pickerl | pilgerfahrt | piloten | pilotprojekt | pionier |
    pionieren | pipeline | piraten | piraterie | pistole | pixel | pixelgröße | pkw | plage | plagt | plakatiert |
    plan | planen | planer | planeten | plans | plant | plante | planung | planungen | planungsstufe | plasma |
    plastikmüll | plastiksackerl | platten | plattenvertrag | plattform | platz | platzen | platziert | platzierung
    | plausibel | playoff | playoffs | playstation | pleite | plenarsitzungen | plenum | plus | pluto | plädieren |
    plädiert | plädierte | plädoyer | pläne | plänen | plötzlich | plünderungen | podcast | podest | podestplatz |
    podiumsdiskussion | pokal | polaren | polarisiert | polarkreis | pole | poliert | politik | politiker |
    politikerin | politikers | politikwissenschaft | politikwissenschafter | politisch | politische | politischem |
    politischen | politischer | politisches | politologe | polizei | polizeiaktion | polizeibasis | polizeibehörden
    | polizeiboot | polizeichef | polizeichefin | polizeidirektor | polizeieinsatz | polizeiführung |
    polizeigewerkschaft | polizeiinspektion | polizeilich | polizeiliche | polizeilichen | polizeipräsenz |
    polizeisprecher | polizeistatistik | polizeiwissenschafter | polizist | polizisten | polnische | polnischen |
    polster | pontas | pontifex | popstars | popularität | population | populismus | populistische | populär |
    populären | porsche | portal | portale | portfolio | portugiese | portugiesische | position | positionen |
    positionieren | positioniert | positionierung | positiv | positive | positiven | positiver | post | posten |
    postete | postillon | posting | postwurfsendungen | potenzial | potenziell | potenzielle | potenziellen |
    potenzieller | prager | pragmatisch | praktiken | praktisch | praktiziert | prallen | pranger | prangt | praxis
    | predator | predators | prediger | predigt | preis | preise | preises | preisgeld | preismodell | prekäre |
    premier | premiere | premierminister | premierministers | presse | presseaussendung | pressefreiheit |
    pressegespräch | pressekonferenz | pressekonferenzen | pressemitteilung | presserat | presserats |
    pressesprecher | pressestunde | priester | priesters | primarärzte | primera | primär | primärversorgung |
    primärwahl | printmedien | prinzip | prinzipiell | prinzipien | priorität | privat | privatangestellten |
    private | privatem | privaten | privater | privates | privathaushalte | privatisierung | privatklage |
    privatkonsum | privatkunden | privatleben | privatrundfunkfonds | privatsender | privatsendern | privatsphäre |
    pro | probanden | probe | probefahrt | proben | problem | problematik | problematisch | probleme |
    problemkredite | problemlos | problems | produkt | produkte | produktion | produktionen | produktionskosten |
    produkts | produzenten | produzieren | produziert | produzierte | produzierten | proeuropäischen |
    professionalität | professionell | professionelle | professionellen | professor | professorin | professur |
    profil | profis | profite | profitieren | profitiert | profitierte | prognose | prognosen | programm |
    programmatisch | programmierer | programmierers | programmiert | programms | projekt | projekts | prokurdische |
    prominente | prominenten | promotion | prompt | propaganda | propheten | prostituierten | prostitution |
    prostitutionsgesetz | protagonisten | protest | protestaktion | proteste | protestieren | protestiert |
    protestierten | protestkundgebung | protokoll | protokollieren | prototypen | provider | providern | provinz |
    provinzen | provinzhauptstadt | provisorischen | provokante | provokation | provozieren | prozedere | prozentige
    | prozess | prozessen | prozesses | prozessor | prozessors | prächtigen | prädikat | präfektur | präferenzen |
    prägen | prähistorischen | prämie | prämien | präsent | präsentation | präsentieren | präsentiert | präsentierte
    | präsentierten | präsenz | präsident | präsidenten | präsidentenamt | präsidentenpalast | präsidentenwahl |
    präsidentin | präsidentschaft | präsidentschaftsbewerber | präsidentschaftskandidat | präsidentschaftskandidaten
    | präsidentschaftskandidatin | präsidentschaftskandidatur | präsidentschaftswahl | präsidentschaftswahlen |
    präsidentschaftswahlkampf | präsidiale | präsidium | präsidiums | prävention | präventiven | präzedenzfall |
    präzise | präzisen | präziser | präzisierte | prüfen | prüfer | prüfstand | prüft | prüfte | prüfung | prüfungen
    | prüfverfahren | pseudonym | psychiatrische | psychisch | psychische | psychischer | psychologen |
    psychologisches | psychotherapeutin | pub | publik | publikation | publikum | publikums | publiziert |
    publizierten | pufferzone | pulk | pumpen | puncto | punk | punkt | punktemaximum | punktet | punkteverlust |
    punktgewinn | pupillen | pupillenform | puppe | pädagogen | pädagogische | pädagogischen | qualifikanten |
    qualifikation | qualifikationen | qualifikationsspielen | qualifizieren | qualifiziert | qualifizierte |
    qualifizierten | qualitativ | qualität | qualitäten | qualitätskontrollmaßnahmen | quark | quarkonia | quartal |
    quartale | quartals | quartett | quartier | quasi | quelle | quer | quick | quirinal | quote | quoten |
    quotenfetischismus | rabatt | rabiat | race | rachedrama | rachsüchtige | rad | rada | radar | radfahren |
    radfahrer | radikal | radikale | radikalen | radikaler | radikalisierung | radio | radiokulturhaus | radiosender
    | radiotest | radweg | rahmen | rahmenbedingungen | raiders | raiffeisen | rakete | raketenangriff | rampe | ran
    | rand | rande | rangierte | ranking | rankings | rapper | rarität | rasch | rasche | rascher | rasen | rasieren
    | rassistisch | rassistischen | rast | rat | raten | rathaus | rathausplatz | ratifizierung | rating |
    ratingagentur | ratten | raubbau | raubgrabung | raubtier | raubzüge | rauchen | raucher | rauchern |
    rauchgasvergiftung | raucht | rauer | rauf | rauferei | raum | raumes | raumsonde | raumstation | raus |
    rauschen | rauscht | razzia | razzien | reagiere | reagieren | reagiert | reagierte | reagierten | reaktion |
    reaktionszeit | real | reale | realen | realisieren | realisiert | realistisch | realistische | realität |
    realpolitik | reanimieren | rebellen | rebellengebieten | rebellengruppe | rebellengruppen | rebreak |
    rechenschaft | recherche | recherchen | recherchieren | recherchiert | rechne | rechnen | rechner | rechnern |
    rechners | rechnet | rechnete | rechnung | rechnungen | rechnungshof | recht | rechte | rechten | rechtens |
    rechter | rechtfertigen | rechtfertigt | rechtfertigte | rechtlich | rechtliche | rechtlichen | rechtlicher |
    rechtmäßig | rechts | rechtsabteilung | rechtsanwalt | rechtsanwälte | rechtsextrem | rechtsextremen |
    rechtsextremismusforschern | rechtsgerichtete | rechtshilfeersuchen | rechtskonservative | rechtskonservativen |
    rechtskräftig | rechtskräftigen | rechtslage | rechtspfleger | rechtspopulisten | rechtspopulistische |
    rechtspopulistischen | rechtsprechung | rechtsradikalen | rechtsruck | rechtsschutz | rechtsschutzbeauftragten |
    rechtsschutzversicherer | rechtsschutzversicherung | rechtssicherheit | rechtsstaats | rechtsstreit |
    rechtswidrig | rechtswirksam | rechtzeitig | red | redakteur | redakteure | redaktion | redaktionellen |
    redaktionen | rede | reden | redet | redimensionierung | reduktion | reduzieren | reduziert | reduzierten |
    reduzierung | referendum | referendums | referenz | reflexion | reform | reformagenda | reformen | reformiert |
    reformmaßnahmen | reformorientierung | regatta | regel | regeldienst | regelmäßig | regelmäßige | regelmäßigen |
    regeln | regelrecht | regelt | regelung | regelwerk | regen | regieren | regierende | regierenden | regiert |
    regierten | regierung | regierungsamt | regierungsarbeit | regierungsbildung | regierungschef | regierungschefs
    | regierungshälfte | regierungskoalition | regierungskritische | regierungskritischen | regierungsmehrheit |
    regierungsmitglied | regierungspartei | regierungsparteien | regierungspartner | regierungsposition |
    regierungsprogramm | regierungssitz | regierungsspitze | regierungssprecher | regierungstruppen |
    regierungsumbildung | regime | regimes | region | regional | regionalbanken | regionale | regionalen |
    regionalliga | regionalradios | regionalwahlen | regisseur | regisseurs | register | registrieren |
    registrierkassenpflicht | registriert | registrierte | registrierten | registrierung | registrierungen |
    registrierungszentren | regt | regte | regulatoren | regulierung | regulär | reguläre | regulären | reich |
    reiche | reichen | reicher | reichlich | reichs | reicht | reichte | reichtum | reichweite | reif | reifeprüfung
    | reihe | reihen | reihenfolge | rein | reine | reinen | reiner | reinfall | reinigung | reinkommt | reise |
    reisegruppe | reisen | reisenden | reisender | reiseversicherung | reist | reiste | reisten | reiter | reize |
    reißen | reißenden | reißt | rekonstruktion | rekord | rekordjahr | rekordmeister | rekordzeit | rektor |
    rektorin | relativ | relativen | relativierte | release | releases | relegationsplatz | relevant | relevanten |
    religionen | religiös | religiöse | religiösen | religiöser | remake | remis | renaissance | renationalisierung
    | rendering | renderings | rennen | renner | rennpferde | rennspielserie | rennstalls | rennstrecken |
    renommierten | renovieren | reparatur | report | reportage | reporter | reporterin | repository | repräsentanten
    | repräsentantenhaus | repräsentation | repräsentiert | reptilien | republik | republikaner | republikanische |
    reputation | reserven | reserviert | resolution | respektieren | respektiert | respektive | ressentiments |
    ressortiert | ressorts | ressourcen | rest | restitution | restlichen | restriktiven | restrukturierung |
    resultat | resultate | resultieren | resultierenden | resultiert | retten | rettung | rettungsaktion |
    rettungshubschrauber | revidiert | revier | revision | revisionsbericht | revolution | revoluzzer | rezept |
    rezession | reüssieren | rhein | rhetorik | rhythmus | richten | richter | richterin | richterliche |
    richterlichen | richterlicher | richters | richterspruch | richtervereinigung | richtet | richtete | richteten |
    richtig | richtige | richtigen | richtiger | richtigstellung | richtlinie | richtlinien | rieder | rief | riefen
    | riege | riegel | riese | riesenaufwand | riesengroße | riesige | riesigen | riff | riffs | rift | rigoros |
    ring | ringen | risiken | risiko | risikofaktoren | risikos | riskant | riskieren | riskiert | riss | rivalen |
    rivalisierende | roboter | roboters | robust | rochade | rochusmarkt | rohbau | rohrweihen | rohstoffe |
    rohstoffpreisen | rolle | rollen | rolling | rollout | rollt | roma | roman | roms | rosa | rosenberg |
    rosenheim | rosig | rosige | rot | rote | roten | roter | rotwein | route | router | royal | rubel | ruder |
    rudi | rue | ruf | rufen | ruft | ruhe | ruhestand | ruhig | ruhigen | ruhiger | ruht | ruinen | rum |
    rumänische | rumänischen | rund | runde | rundfunk | rundfunksender | rundschreiben | rundum | runter | russen |
    russin | russische | russischen | russischer | rutschen | rutschte | räder | ränder | rät | rätsel | räume |
    räumen | räumlichkeiten | räumt | räumte | räumung | römer | römisch | römischen | rücken | rückendeckung |
    rückfall | rückführungen | rückführungsabkommen | rückführungskultur | rückgang | rückgeführt | rückgänge |
    rückgängig | rückhalt | rückkauf | rückkehr | rückläufig | rückläufige | rücknahme | rückruf | rückschlag |
    rückseite | rückspiel | rückstand | rückstau | rückt | rücktritt | rückzieher | rückzug | rührt | rührte |
    rüstung | saal | saalachbrücke | sache | sachlich | sachliche | sachlichen | sachverhalt | sachverhalte |
    sachverständigen | sack | sacramento | safe | saft | saftige | sag | sage | sagen | sager | sagt | sagte |
    sagten | sah | sahara | sahen | saison | saisonfinale | saisonniederlage | saisonsieg | saisonspiel |
    saisonstart | saisontor | sakko | salafistische | salzbergwerk | salzburger | salzkammergut | sammelklage |
    sammeln | sammelstelle | sammelt | sammelte | sammlung | samstag | samstagabend | samstagnachmittag |
    samstagsausgabe | samt | sand | sanft | sanfte | sanften | sanierung | sanierungsverfahren | sanitäter | sank |
    sanken | sankt | sanktionen | santa | sarajevo | sarkastisch | sarkozys | satire | satirische | satt | satz |
    satzball | satzes | sauber | saubere | sauberen | sauce | saudis | sauer | saß | schachzug | schade | schaden |
    schadenersatzansprüche | schadenfreude | schadet | schadsoftware | schaffe | schaffen | schafft | schaffte |
    schafften | schaffung | schalten | schaltet | schande | schanigarten | scharf | scharfe | scharfen | scharia |
    schatten | schatz | schatzes | schau | schauen | schaulustigen | schauplatz | schauspiel | schauspieler |
    schauspielerin | schauspielerinnen | schauspielhaus | schaut | schaute | schauten | scheich | scheiden |
    scheidende | schein | scheinbar | scheinbarer | scheinen | scheint | scheinwerfer | scheitern | scheiterte |
    scheiterten | scheiß | schenken | schenkt | scherzt | scheuen | schicken
  - >-
    schicksal | schickt | schickte | schiebt | schiedsgericht | schiedsgerichts | schiedsrichter | schief | schielt
    | schien | schienen | schieße | schießen | schießt | schiff | schiffe | schiffes | schilder | schildert |
    schilderte | schimpfte | schlacht | schlachter | schlachtfabrik | schlachthof | schlaf | schlafen |
    schlafforscher | schlag | schlagabtausch | schlaganfall | schlagen | schlager | schlagwort | schlagzeug |
    schlangen | schlank | schlappe | schlecht | schlechte | schlechtem | schlechten | schlechter | schlechtere |
    schlechteren | schlechtes | schlechtesten | schleifen | schleppend | schlepper | schlepperaktivitäten |
    schleuderte | schlicht | schlichtes | schlichtweg | schließen | schließlich | schließt | schließung | schlimme |
    schlimmer | schlimmste | schlimmsten | schloss | schlossen | schluck | schlucken | schlug | schlugen |
    schlummern | schluss | schlussabstimmung | schlussendlich | schlussfolgerung | schlusslicht | schlusspfiff |
    schlussphase | schlussrunde | schlusstag | schläft | schlägen | schlägerei | schlägt | schlüssel | schmachten |
    schmalen | schmaler | schmerzen | schmerzlich | schmieden | schmiedgasse | schmuckstück | schmuggel | schmutzige
    | schmutzkampagne | schmäh | schneemassen | schneewechte | schnell | schnelle | schnellem | schnellen |
    schneller | schnellere | schnelles | schnellstmöglich | schnitt | schnitzel | schob | schock | schockierend |
    schockiert | schockierte | schocks | schon | schonte | schoss | schraubte | schrecken | schrecklichen |
    schreckten | schreibe | schreiben | schreibender | schreibens | schreibt | schreie | schreitet | schrieb |
    schrift | schriftlich | schriftliche | schriftlichen | schriftsteller | schriftstellers | schritt | schritten |
    schrittweise | schrotflinte | schrumpfen | schrumpfte | schubhaft | schuhen | schulautonomie | schuld | schulden
    | schuldenkrise | schuldenstreit | schuldig | schuldzuweisungen | schule | schulen | schuljahr | schulleiter |
    schulleitung | schulleitungen | schulsprecher | schulstartgeld | schulstufe | schulter | schultern | schultypen
    | schulverwaltung | schumacher | schuppen | schuppenfresser | schuss | schutt | schutz | schutzbefohlene |
    schutzes | schutzmaßnahmen | schutzsuchenden | schwaben | schwach | schwache | schwachen | schwacher | schwaches
    | schwanken | schwarz | schwarze | schwarzen | schwarzer | schwarzes | schwarzmarkt | schweben | schwede |
    schweden | schwedenplatz | schwedenplatzes | schwedin | schwedische | schweigen | schweigend | schweigt |
    schweiz | schweizer | schweizerin | schweizweit | schweiß | schweißperlen | schwellenländern | schwenk | schwer
    | schwere | schweren | schwerer | schweres | schwerpunkt | schwerste | schwersten | schwerverletzten |
    schwerwiegenden | schwester | schwierig | schwierige | schwierigen | schwieriger | schwieriges | schwierigkeit |
    schwierigkeiten | schwierigkeitsgrad | schwierigsten | schwimmen | schwindel | schwinden | schwung | schwäche |
    schwächelnden | schwächelt | schwächer | schwächste | schwächsten | schäden | schärfen | schärfer | schärfere |
    schärfsten | schätzen | schätzt | schätzung | schätzungsweise | schön | schöne | schönen | schöner | schönsten |
    schöpfer | schüler | schülerin | schülerinnen | schütteln | schützen | schützt | scopes | score | scorerpunkt |
    scorsese | screening | screenshot | script | scuderia | se | sean | seattle | secession | sechs | sechseinhalb |
    sechsfache | sechsmal | sechste | sechsten | sechster | sechzig | see | seehöhe | seele | seeleute | segler |
    segment | sehe | sehen | sehenden | sehnsucht | sehnt | sehr | sei | seien | sein | seine | seinem | seinen |
    seiner | seinerseits | seinerzeit | seines | seit | seitdem | seite | seitenlinie | seitens | seitenwechsel |
    seither | seitigen | seitlich | sekretärin | sektion | sektoren | sekundär | selbe | selben | selber | selbst |
    selbstbestimmung | selbstbewusst | selbstfahrende | selbstfahrenden | selbstfahrendes | selbstkritisch |
    selbstmord | selbstmordanschlag | selbstmordattentäter | selbstmordattentätern | selbstständig |
    selbstverständlich | selbstverständlichkeit | selektion | selfie | selten | seltener | seltsam | seltsame |
    semmering | senat | senator | senats | senden | sendeplatz | sender | senders | sendet | sendete | sendung |
    senioren | senken | senkt | senkung | sensation | sensationell | sensationelle | sensationellen | sensibel |
    sensiblen | sensor | separate | separatismus | separatisten | separatistischen | september | sequenzen | serbe |
    serben | serbisch | serbische | serbischen | serbischer | serena | serie | seriöse | server | servern | servers
    | service | servierte | session | set | setup | setze | setzen | setzt | setzte | setzten | seven | sex |
    sexuell | sexuelle | sexuellen | sexueller | sexy | shakespeare | shanai | shopbetreiber | shortlist | shotgun |
    should | show | sic | sich | sicher | sichere | sicheren | sicherer | sicheres | sichergestellt | sicherheit |
    sicherheitsbehörden | sicherheitsfirma | sicherheitshalber | sicherheitskräfte | sicherheitskräften |
    sicherheitslage | sicherheitslücke | sicherheitsmaßnahmen | sicherheitsrat | sicherheitsrisiko |
    sicherheitssperren | sicherheitssysteme | sicherheitsvorkehrungen | sicherheitsvorschriften | sicherlich |
    sichern | sicherstellen | sichert | sicherte | sicherung | sichtbar | sichtlich | sichtung | sie | sieben |
    siebenkampf | siebente | siebenten | siedlung | sieg | siegerehrung | siegerscheck | sieges | siegesserie |
    sieglos | sieglosen | siegreich | siegte | siehe | sieht | siemens | signal | signale | signalisieren |
    signalisiert | signalisierte | signifikant | signifikante | signifikanten | silberpfeile | silicon |
    silvesternacht | simmeringer | simpel | simple | simplen | simuliert | sinai | sind | singt | sinke | sinken |
    sinkende | sinkenden | sinkt | sinn | sinnbild | sinne | sinnerfassend | sinnhaftigkeit | sinnlos | sinnvoll |
    sinnvoller | sinnvolles | situation | sitz | sitze | sitzen | sitzenden | sitzt | sitzung | sitzungen | skala |
    skandal | skandale | skandals | skandierten | skandinavischen | skepsis | skeptiker | skeptisch | skeptischen |
    skitour | skizze | sklaven | skulptur | skurrile | slits | slogan | slogans | slowakei | slowaken | slowakische
    | slowakischen | slowenische | slowenischen | slowenischer | smart | smartlock | smartphone | smartphones |
    snapdragon | snowboarder | so | sobald | social | sodass | soeben | sofern | sofioter | sofort | sofortige |
    sofortigen | sofortiger | software | softwareausstattung | softwareupdate | sog | sogar | sogenannte |
    sogenannten | sogenannter | sogenanntes | sogleich | sohn | sojabohnenfeld | solange | solch | solche | solchen
    | solcher | solches | soldat | soldaten | soldatin | solidarisch | solidarität | solidarność | solide | solider
    | solides | soll | solle | sollen | sollte | sollten | somit | sommer | sommerspiele | sonde | sonderausschuss |
    sonderberichterstatter | sondereinsatz | sondererträge | sonderfonds | sondergericht | sondergesetz | sondern |
    sondersitzung | sondertreffen | sonderzug | sonderzüge | sondierungsgespräch | sondierungsgespräche |
    sondierungsgesprächen | song | songs | sonne | sonnenaufgang | sonneneinstrahlung | sonnensystem | sonntag |
    sonntagabend | sonntagnachmittag | sonntags | sonntagsöffnung | sonst | sonstige | sonstigen | sopranos | sorge
    | sorgen | sorgfältig | sorgsam | sorgt | sorgte | sorgten | sortiment | sound | soundtracks | souverän |
    souveränen | souveränität | soviel | soweit | sowie | sowieso | sowjetischen | sowjetrepublik | sowjetunion |
    sowohl | sozial | sozialarbeiter | sozialausgaben | sozialdemokrat | sozialdemokraten | sozialdemokratie |
    sozialdemokratischen | soziale | sozialen | soziales | sozialforschung | sozialindex | sozialisten |
    sozialistischen | sozialleistungen | sozialminister | sozialministerium | sozialpartner | sozialpartnern |
    sozialpartnerschaft | sozialplan | sozialpolitik | sozialprojekt | sozialsystem | sozialversicherung |
    sozialwissenschaften | soziologe | sozusagen | space | spaltung | spanier | spanierin | spanische | spanischen |
    spannend | spannende | spannenden | spannender | spannendsten | spannung | spannungen | sparen | sparkasse |
    sparmaßnahmen | sparpaket | sparplan | sparpolitik | sparstift | sparte | sparten | spe | speicher | speichern |
    speicherplatz | speicherung | spektakuläre | spektakulären | spektrum | spektrums | spekulationsskandals |
    spekulationsverbot | spekulative | spekulieren | spekuliert | spende | spenden | spendete | sperrbildschirm |
    sperre | sperren | sperrig | sperrt | spezialisiert | speziell | spezielle | speziellen | spezies | spezifischen
    | spiegel | spiegeln | spiegelt | spiel | spielen | spielende | spieler | spielerinnen | spielerisch | spielern
    | spielers | spielklasse | spielkonzepte | spielraum | spielregeln | spiels | spielt | spieltag | spielte |
    spielten | spielweise | spielwelt | spielzeit | spielzeug | spießt | spindoktoren | spion | spital | spitze |
    spitzem | spitzen | spitzenfeld | spitzenkandidat | spitzenkandidaten | spitznamen | spitäler | sponsoring |
    spontan | spontane | sporadisch | sport | sportart | sportchef | sportdirektor | sportfunktionäre | sporthalle |
    sportlich | sportliche | sportlichen | spot | sprach | sprachausgabe | sprache | sprachen | spracherwerb |
    sprachförderung | sprachlos | sprang | spreche | sprechen | sprecher | sprecherin | sprengkörper | sprengten |
    sprengung | sprich | spricht | sprichwort | sprichwörtlichen | springen | sprintete | spritverbrauch | spruch |
    sprung | sprunghaft | sprüche | sprünge | spuk | spur | spuren | spurensuche | spurlos | spärlich | spät |
    späten | später | spätere | späteren | spätestens | spürbar | spürbare | spürbaren | spüren | spürt | staat |
    staatenkrieges | staates | staatlich | staatliche | staatlichen | staatlicher | staatsanwalt |
    staatsanwaltschaft | staatsbahn | staatsbesuch | staatsbürger | staatschef | staatsfernsehen | staatsführung |
    staatsholding | staatsmedien | staatsnahen | staatsoberhaupt | staatspräsident | staatspräsidenten |
    staatsschulden | staatsschutzgesetz | staatssekretär | staatssekretärs | staatsunternehmen | stabil | stabile |
    stabilisiert | stabilisierung | stabilität | stabilitätsprogramm | stabskompanie | stachel | stacheldrahtzaun |
    stacheliges | stade | stadion | stadlshow | stadt | stadtgemeinde | stadtoberhaupt | stadtpartei |
    stadtpfarrkirche | stadtrand | stadtregierung | stadträte | stadtteil | stadtverwaltung | stadtwahlbehörde |
    staffel | stagnation | stahlindustrie | stalker | stamm | stamme | stammen | stammenden | stammes | stammkräfte
    | stammt | stammte | stammten | stand | standard | standen | standesgemäß | standesvertretung | standhaft |
    standort | standorten | standpunkt | stanford | stange | stanglwirt | star | starb | starben | stark | starke |
    starken | starker | starkes | starkmachen | start | startelf | starten | startet | startete | starteten |
    startpreis | startschuss | startseite | stasi | statement | statements | station | stationen | stationiert |
    stationierung | statistik | statistiken | statt | stattdessen | statten | stattfinden | stattfindende |
    stattfindenden | stattfindet | stattgefunden | status | statusmeldung | statutarstadt | statutarstadtrang |
    statutenkonform | staublücken | staubte | stauen | stecke | stecken | stecker | steckt | stehe | stehen |
    stehende | stehenden | stehlen | steht | steiermark | steige | steigen | steigende | steigenden | steigender |
    steigern | steigerte | steigerung | steigt | steilen | stein | steinchen | steine | steirer | steirisch |
    steirische | steirischen | stelle | stellen | stellenabbau | stellenwert | stellt | stellte | stellten |
    stellung | stellungnahme | stellvertretende | stellvertretenden | stellvertretender | stellvertreterin | stemmen
    | stempel | stephansdom | sterben | sterblichkeit | stern | stetig | stets | steuer | steuerbehörde |
    steuerbehörden | steuerbemessungsgrundlage | steuerberater | steuerberaterin | steuerdeals | steuerhinterziehung
    | steuerliche | steuermann | steuern | steuerpolitik | steuerreform | steuersystem | steuerte | steuerung |
    steuerungsgruppe | steuervermeidung | steuerzahler | steuerzahlern | stich | stiche | sticht | stichwahl |
    stichwahlen | stichwahlkampf | stichworte | sticker | stickstoffausstoß | stieg | stiegen | stieß | stießen |
    stift | stiftung | stiftungen | stiftungsrat | stigwood | still | stille | stillstand | stimmbildung | stimme |
    stimmen | stimmenanteil | stimmenstärkste | stimmt | stimmte | stimmten | stimmung | stimmungslage | stimmzettel
    | stirbt | stirn | stirnrunzeln | stock | stockerl | stockte | stoff | stoffe | stollen | stolz | stopp |
    stoppen | stoppte | stoß | stoßen | strafe | strafen | straflandesgericht | strafmaßnahmen | strafrahmen |
    strafraum | strafraums | strafstoß | straftat | straftaten | straftäter | strafverfahren | strafverfolgung |
    strafzahlung | strafzahlungen | strand | strang | straniakstraße | strategie | strategiespiel | strategisch |
    strategische | strategischen | stratosphäre | strauß | straßburger | straße | straßen | straßenbahnen |
    straßenrennen | straßenverkehr | streaming | streamingdienst | streamingdiensten | streben | strebt | strecke |
    streckenweise | streichen | streicht | streifen | streifenmuster | streifzug | streik | streit | streiten |
    streitet | streitfall | streitigkeiten | streitkräfte | streitpunkt | streng | strenge | strengen | strengere |
    streute | strich | strikt | strikte | stritt | stromverbrauch | stromversorgung | stronger | strudel | struktur
    | strukturelle | struktureller | strukturiert | strukturierte | strukturreformen | student | studentin |
    studentinnen | studie | studienautor | studienautoren | studienergebnisse | studiengebühren | studieren |
    studierenden | studiert | studierte | studium | studiums | stufen | stufenweise | stumm | stunde | stundenlang |
    sturz | stuttgarter | städtchen | städte | städtische | städtischen | ständig | ständige | ständigen | stärke |
    stärken | stärker | stärkere | stärkeren | stärkste | stärksten | stärkung | stätte | stätten | stört | störte |
    stößt | stück | stückpreis | stücks | stünden | stürmer | stürzen | stürzt | stürzte | stütze | stützen |
    stützpunkt | stützt | substanz | substanzielle | subtile | subventionieren | suche | suchen | sucher |
    suchmaschine | suchmaschinen | sucht | suchte | suchten | sudan | sudanesischen | suggeriert | suite | suizids |
    sujets | sultan | sultans | sulz | summa | summarum | summe | summen | summieren | sun | sundance | sunnitischen
    | super | superlative | supermarkt | superstar | support | supraflüssigkeit | suprakristall | supreme | sur |
    surface | surfen | suspendierte | swipe | switch | symbol | symbole | symbolische | symmetrische | sympathie |
    sympathisanten | symptomen | synapse | synapsen | syndrom | synode | syrer | syrern | syrische | syrischen |
    syrischer | system | systematisch | systematische | systematischen | systemisch | systemkrise | systems |
    szenario | szene | szenen | säbener | sämtliche | sämtlichen | sämtlicher | sänger | sängerin | säuglinge |
    säule | säumig | südamerikanische | südbahn | südchinesischen | süddeutsche | süddeutschen | süden | südgrenze |
    südlich | südlichen | südosten | südserbischen | südsudan | südtiroler | südwesten | südöstlichen |
    sündenfallgeschichte | tabelle | tabellenende | tabellenführer | tabellenführung | tabellenplatz |
    tabellenvierten | tabellenzweiten | tablet | tablets | tafel | tafelspitzsülzchen | tag | tagen | tages |
    tageskontingente | tagesordnung | tagespresse | tagesschau | tageszeitung | tags | tagsüber | tagung | taiga |
    taktfahrplan | taktische | tal | talfahrt | taliban | tamilenrebellen | tangiert | tanz | tarif | tarife |
    tarifen | tarifvertrag | tarnkappenjets | tasche | tastatur | tastaturdock | tasten | tat | tatbestand | taten |
    tathergang | tatort | tatsache | tatsächlich | tatsächliche | tatsächlichen | tatverdächtigen | tatverdächtiger
    | tauber | tauchen | taucht | tauchte | taumel | tausend | tausende | taxi | taxifahrer | team | teamchef |
    teamkollegen | teams | teaser | technik | technikchef | techniker | technisch | technische | technischen |
    technischer | technisches | technokrat | technologie | technologieentwicklung | technologieriese |
    technologischen | teenager | teich | teil | teilbedingten | teilchenbeschleuniger | teilchenbeschleunigers |
    teilchenphysiker | teilen | teilgenommen | teilhabe | teilnahm | teilnahme | teilnehmen | teilnehmenden |
    teilnehmer | teilnehmern | teils | teilt | teilte | teilten | teilweise | teilzeit | teilzunehmen | telefon |
    telefonat | telefonate | telefonieren | telefoniert | telefonisch | telefonkonferenz | telefons | telegraph |
    teller | tempel | temperatur | temperaturen | tempo | temporär | temporäre | tendenz | tendenziell | tennessee |
    tennisverband | tenor | teppich | termin | termine | terminkalender | terminkollision | terroranschlag |
    terroranschlags | terroranschläge | terroranschlägen | terrorgefahr | terrorisieren | terrorismus |
    terroristische | terroristischen | terrorkommandos | terrormiliz | terrororganisation | terrors | terrorwelle |
    tesla | tessiner | test | testen | tester | testern | testfahrten | testgerät | testpersonen | testphase |
    testspinne | teststrecken | testversion | teuer | teuerste | teufels | teure | teuren | teurer | teureren | text
    | texte | the | theater | theaterstück | thema | themas | thematik | thematisiert | themen | thementag |
    theoretisch | theorie | therapie | therapien | these | thinktank | three | thriller | thron | tick | ticket |
    tickets | tiebreak | tief | tiefe | tiefen | tiefer | tiefere | tiefgarage | tiefroten | tiefschlaf |
    tiefschlafphase | tiefsten | tier | tiere | tieren | tiergarten | tierschutz | tierschützer | tierwelt | tiger |
    timing | tiroler | tisch | tische | titel | titelgewinn | titelseite | titelte | titelträger | titelverteidiger
    | titelverteidigung | to | tobelhaus | tobt | tochter | tochtergesellschaften | tod | tode | todes |
    todeskandidaten | todesopfer | todesstrafe | todesursache | tokyo | tolerant | toleranzgrenze | tolle | tollen |
    toller | ton | tonfall | tool | top | topgesetzte | topgesetzten | topklub | toplitzsee | tor | tordifferenz |
    torhüter | torjäger | tormann | toronto | tortur | tosender | tot | total | totale | totalen | tote | toten |
    totschlags | touchdown | tourismus | touristen | touristikchef | touristische | tournee | tradition |
    traditionell | traditionelle | traditionsreichen | traf | trafen | tragbar | trage | tragen | tragende |
    tragödie | trailer | trainers | trainieren | trainiert | trainierte | training | trainingslager | traktor |
    transaktion | transaktionen | transfer | transferieren | transferiert | transformation | transit | transitland |
    transparent | transparente | transparenter | transplantation | transport | transporte | transporter |
    transportieren | transportiert | trassen | trat | traten | traue | trauen | trauert | traum | traumatischen |
    traumatisierte | traums | traurig | treffe | treffen | treffens | treffer | treffers | treffpunkt | treibe |
    treiben | treibende | treibhausgase | treibstoffpreise | treibt | trend | trendthema | trennen | trennt |
    trennung | trentino | treten | treu | treue | trick | trifft | trikot | trilogie | trinken | trinkt |
    trinkwasser | trio | triple | tritt | triumphiert | trivialen | trocken | trockenen | tropfen | trophäe |
    tropischen | trost | trotz | trotzdem | trug | trugen | trumbo | truppe | truppen | träge | träger | trägt |
    tränen | träumen | tröpfchen | trümmer | tscheche | tschechische | tschechischen | tschechoslowakei | tschuri |
    tswetan | tue | tummeln | tun | tunesien | tunesier | tunlichst | tunnel | tunnels | turbulenten | turiner |
    turkvolkes | turnier | turniers | tut | tutsi | tutsis | tweet | twittert | twitterte | typ | typisch | typische
    | typischen | typischer | typischerweise | typs | täglich | täglichen | tänzer | täte | täter |
    täterbeschreibung | tätern | tätig | tätige | tätigen | tätigkeit | tätigkeiten | töchter | tödlich | tödliche |
    töne | töten | tötete | tötung | tötungsmethode | tür | türkei | türken | türkisch | türkische | türkischen |
    türkischer | türkisches | ubisoft | ufer | uiguren | ukip | ukrain | ukraine | ukrainer | ukrainische |
    ukrainischen | ultimatum | um | umbau | umbruch | umdenken | umfang | umfangreichen | umfangreiches | umfassend
    | umfassende | umfassenden | umfassender | umfassenderen | umfasst | umfeld | umfrage | umfragen | umfragewerten
    | umgang | umgangen | umgebaut | umgeben | umgebenden | umgebung | umgebungen | umgedreht | umgegangen | umgehen
    | umgehend | umgehenden | umgekehrt | umgeleitet | umgerechnet | umgesetzt | umkreis | umkämpften | umland |
    umlauf | umliegenden | ums | umsatz | umsatzes | umschalten | umschaltspiel | umschichtung | umschuldung |
    umsetzbar | umsetzen | umsetzung | umso | umsonst | umstand | umsteigen | umstellen | umstellung | umstieg |
    umstritten | umstrittene | umstrittenen | umstrittenes | umstrukturierung | umsturz | umstände | umständen |
    umsätze | umverteilung | umweg | umwelt | umweltaktivist | umweltbehörde | umweltfreundlicher |
    umweltministerium | umweltorganisation | umweltpreis | umworben | umworbenen | umzugehen | umzusetzen | un |
    unabhängig | unabhängige | unabhängigen | unabhängiger | unabhängigkeit | unabsehbare | unangenehm |
    unbedenklich | unbedeutende | unbedingt | unbedingter | unbegleitete | unbehelligt | unbekannt | unbekannte |
    unbekannten | unbeliebten | unbelohnt | unbequeme | unberührt | unbesiegt | unbestimmte | und | underdogs |
    underground | uneinheitlich | unendlich | unentschieden | unentschlossenen | unentschuldbar | unerfindlichen |
    unerfreulich | unerträglich | unerwartet | unerwünscht | unerzwungene | unesco | unfall | unfallort |
    unfallrisiko | unfallstelle | ungarische | ungarischen | ungebrochen | ungefähr | ungefährlichen | ungeklärt |
    ungelösten | ungerecht | ungerechtigkeit | ungeschlagen | ungewiss | ungewissheit | ungewohnte | ungewohnten |
    ungewollter | ungewöhnlich | ungewöhnliche | ungewöhnlichen | unglaublich | unglaublichen | unglaubwürdig |
    ungleichheiten | ungläubigen | unglück | unglücklich | unglücks | ungültig | unheimliche | uni | union | unique
    | unis | universell | university | universität | universitäten | universitätenkonferenz | universitätsklinikums
    | universum | universums | unklar | unlauteren | unliebsame | unlängst | unmissverständlich | unmittelbar |
    unmittelbaren | unmittelbarer | unmut | unmöglich | unnötig | uno | unparteiischen | unpassend | unreal |
    unrealistisch | unregelmäßig | unregelmäßiger | unruhen | unruhige | uns | unschuld | unschuldsvermutung | unser
    | unsere | unserem | unseren | unserer | unseres | unsicher | unsicherheit | unsinn | unsportlichen | unten |
    unter | unterbelichtet | unterbinden | unterbrechen | unterbrechung | unterbringen | unterbringung |
    unterbrochen | unterdessen | unterdrückung | untereinander | unteren | unterfangen | untergebracht | untergehen
    | untergekommen | untergeordnete | untergraben | untergrund | unterhalb | unterhalten | unterhaltung |
    unterhändler | unterirdischen | unterkommen | unterkunft | unterkünfte | unterkünften | unterlag | unterlagen |
    unterlassen | unterlassung | unterlassungserklärung | unterlegen | unterliegen | unterlägen | untermalt |
    unternehmen | unternehmens | unternehmenskultur | unternehmenssprecher | unternehmer | unternimmt | unternommen
    | unterredung | unterricht | unterrichtet | unterrichts | unterrichtssprache | unterrichtsstunden | untersagt |
    unterscheide | unterscheiden | unterscheidet | unterscheidung | unterschied | unterschiede | unterschiedlich |
    unterschiedliche | unterschiedlichen | unterschiedlicher | unterschlupf | unterschreiben | unterschrieb |
    unterschrieben | unterschrift | unterschriftensammlung | unterschätzen | unterschätzt | unterseite | unterstellt
    | unterstreicht | unterstrich | unterstütze | unterstützen | unterstützende | unterstützer | unterstützt |
    unterstützte | unterstützten | unterstützung | unterstützungserklärungen | untersuchen | untersucht |
    untersuchte | untersuchten | untersuchung | untersuchungen | untersuchungsausschuss | unterwegs | unterworfen |
    unterzeichnen | unterzeichnet | unterzeichneten | unterzogen | unterzubringen | untreue | untätigkeit |
    unumstritten | unverletzt | unvermeidbare | unvermittelt | unvernunft | unverständlich | unverzüglich |
    unverändert | unveröffentlichten | unwahrheit | unwahrscheinlich | unweigerlich | unweit | unzufrieden |
    unzufriedenheit | unzulänglich | unzulässige | unzureichend | unzählige | unzähligen | unübersichtlich |
    unübersichtlichen | unüblich | up | update | updates | upgrade | ups | upstream | uralte | uraufführung | urban
    | urbane | urbanen | urheberrechte | urheberrechts | urheberrechtsschutz | urheberrechtsverletzung
  - >-
    urlaub | urlauber | urnengang | ursache | ursachen | urschlange | ursprünge | ursprünglich | ursprüngliche |
    ursprünglichen | urteil | urteile | urteilen | urteils | urteilsbegründung | urteilsspruch | urteilte | usance |
    user | userinnen | usw | vage | vancouver | variante | variieren | variiert | vater | vatikan | vehement |
    veilchen | verabredet | verabschieden | verabschiedet | verabschiedete | verabschiedeten | verabschiedung |
    verabsäumt | veraltete | veralteten | verankern | verankerten | veranlagt | veranlagung | veranlasst |
    veranschlagt | veranstalter | veranstaltung | verantworten | verantwortet | verantwortlich | verantwortliche |
    verantwortlichen | verantwortung | verarbeiten | verarbeitet | verarbeitetes | verarbeitung | verbal | verband |
    verbandes | verbands | verbargen | verbaut | verbergen | verbessern | verbessert | verbesserte | verbesserung |
    verbiegen | verbieten | verbietet | verbinden | verbindet | verbindliche | verbindliches | verbindlichkeit |
    verbindlichkeiten | verbindung | verbindungen | verbirgt | verbleib | verbliebenen | verblüfft | verbot |
    verboten | verbotene | verbotenen | verbracht | verbrachte | verbrachten | verbrannt | verbrauch | verbraucher |
    verbraucht | verbreiten | verbreitet | verbreitete | verbreiteten | verbreitung | verbreitungsgebiet |
    verbrennen | verbrennungsmotor | verbringen | verbuchen | verbucht | verbund | verbunden | verbundenen |
    verbänden | verbündeten | verbüßen | verdacht | verdachts | verdanken | verdankt | verdauen | verdienen |
    verdienst | verdienste | verdient | verdiente | verdienten | verdoppeln | verdoppelt | verdoppelung | verdrängen
    | verdrängt | verdrängung | verdurstet | verdächtig | verdächtige | verdächtigen | verdächtiger | verdächtigt |
    verein | vereinbar | vereinbaren | vereinbart | vereinbarten | vereinbarung | vereinbarungen | vereinen |
    vereinfachung | vereinheitlichung | vereinigten | vereinigung | vereins | vereint | vereinten | vereinzelt |
    vererbt | verfahren | verfahrens | verfahrenskosten | verfahrensrichter | verfallen | verfassung |
    verfassungsgerichtshof | verfassungsgesetz | verfassungsklage | verfassungsmehrheit | verfassungsrechtler |
    verfassungsreform | verfassungsschutz | verfassungsschutzes | verfassungsschützer | verfassungsschützern |
    verfassungsänderung | verfehlt | verfehlte | verfehltes | verfilmt | verfilmung | verfolgen | verfolger |
    verfolgt | verfolgte | verfolgten | verfolgung | verfolgungsjagden | verfügbar | verfügbare | verfügbaren |
    verfügbarkeit | verfüge | verfügen | verfügt | verfügte | verfügten | verfügung | verführt | verführung | vergab
    | vergabe | vergangen | vergangene | vergangenem | vergangenen | vergangener | vergangenes | vergangenheit |
    vergeben | vergebenen | vergebens | vergeblich | vergehen | vergehens | vergessen | vergewaltigt | vergibt |
    vergleich | vergleichbar | vergleichbare | vergleichbaren | vergleiche | vergleichen | vergleichsweise |
    vergleichszeitraum | vergleicht | verglichen | vergraben | vergrößert | vergällt | vergünstigungen | verhaften |
    verhaftet | verhalten | verhaltener | verhandeln | verhandelt | verhandler | verhandlung | verhandlungen |
    verhandlungspartner | verhandlungsposition | verhandlungsrunden | verhandlungstisch | verheerenden | verheiratet
    | verhelfen | verhindern | verhindert | verhinderte | verhinderung | verhält | verhältnis | verhältnismäßig |
    verhältnismäßigkeit | verhältnisse | verhängnis | verhängnisvollen | verhängt | verhängte | verhängten |
    verhöhnt | verhör | verhört | verinnerlicht | verizon | verjährung | verkauf | verkaufen | verkaufserlös |
    verkaufspreis | verkaufsstart | verkauft | verkaufte | verkauften | verkehr | verkehren | verkehrsminister |
    verkehrsministerium | verkehrspolizei | verkehrsteilnehmer | verkehrsunfall | verkehrt | verkehrung | verklagt |
    verkleidung | verkleinerung | verknüpfen | verknüpft | verkommt | verkraftbar | verkraften | verkäufe |
    verkünden | verkündet | verkündete | verkürzt | verkürzung | verlag | verlagert | verlagerung | verlags |
    verlagsgruppe | verlange | verlangen | verlangsamen | verlangt | verlangte | verlassen | verlauf | verlaufen |
    verlautete | verlegt | verlegte | verleihen | verleiht | verleihung | verleitet | verlesung | verletzen |
    verletzt | verletzte | verletzten | verletzung | verletzungsmisere | verletzungspech | verlieben | verliebt |
    verliebte | verliebtseins | verlief | verliehen | verliere | verlieren | verliert | verließ | verließen |
    verlinken | verlinkt | verlor | verloren | verlorenen | verlust | verluste | verlängern | verlängert |
    verlängerte | verlängerung | verlässt | verläuft | vermag | vermarkten | vermarkter | vermarktet | vermehrt |
    vermehrte | vermeidbare | vermeiden | vermeintlich | vermeintliche | vermeintlichen | vermelden | vermeldet |
    vermerkt | vermessen | vermessung | vermieden | vermieten | vermieter | vermieters | vermietet | vermietung |
    vermisst | vermitteln | vermittelt | vermittlung | vermuten | vermutet | vermutete | vermuteten | vermutlich |
    vermutung | vermächtnis | vermögen | vermögenswerte | vernehmen | vernetzt | vernetzung | vernichten |
    vernichtet | vernunft | vernünftig | vernünftige | vernünftigen | vernünftiger | verordnung | verortet |
    verortung | verpackung | verpasst | verpasste | verpassten | verpflichten | verpflichtende | verpflichtet |
    verpflichtete | verpflichtung | verpflichtungserklärung | verraten | verrechnet | verrichten | verriet |
    verringern | verringert | verringerung | verrät | versagen | versagt | versammelt | versammlung | versandt |
    verschaffen | verschafft | verschafften | verschickt | verschickten | verschieben | verschiebung | verschiedene
    | verschiedenen | verschiedener | verschiedenste | verschiedensten | verschlechtert | verschlechterung |
    verschleppt | verschlüsselt | verschlüsselten | verschlüsselung | verschmelzen | verschob | verschoben |
    verschont | verschrieben | verschwand | verschwiegen | verschwiegenheitspflicht | verschwinden | verschwindet |
    verschwunden | verschwundene | verschwörungstheoretiker | verschärfen | verschärft | verschärfte | verschärfter
    | verschärfung | verschüttet | verschütteten | versehen | versehentlich | versetzen | versetzt | verseucht |
    versichern | versichert | versicherte | versicherung | versicherungen | versicherungskaufleute |
    versicherungsnehmer | version | versionen | versorgen | versorgt | versorgten | versorgung |
    versorgungssicherheit | versprach | verspreche | versprechen | verspricht | versprochen | verspätet | verspätung
    | verspürt | verstaatlichung | verstand | verstanden | verstarb | verstecken | versteckt | versteckte |
    versteckten | verstehe | verstehen | versteht | verstorben | verstorbene | verstorbenen | verstorbener | verstoß
    | verstoße | verstoßen | verstummt | verstummten | verständigen | verständlich | verstärke | verstärken |
    verstärkt | verstärkten | verstärkter | verstärkung | verstößt | verstümmelt | versuch | versuche | versuchen |
    versuchsanordnung | versucht | versuchte | versuchten | versäumnis | versöhnlich | versöhnung | vertagt |
    verteidigen | verteidiger | verteidigt | verteidigte | verteidigung | verteidigungsminister |
    verteidigungsministerium | verteilen | verteilerzentren | verteilt | verteilten | verteilung | verteufelung |
    vertiefen | vertikale | vertrag | vertragen | vertrages | vertraglich | vertrat | vertrauen |
    vertrauensabstimmung | vertrauensarbeitszeitmodell | vertrauensindex | vertrauensverlust | vertraulichen |
    vertraut | vertraute | vertrauten | vertretbar | vertrete | vertreten | vertretenen | vertreter | vertretung |
    vertrieb | vertrieben | vertriebenen | vertritt | verunreinigt | verunsichert | verunsicherung | verursachen |
    verursacht | verursachte | verurteilt | verurteilte | verurteilten | verurteilter | verurteilung | verwaltung |
    verwaltungsgericht | verwaltungsgerichtshof | verwaltungsrat | verwaltungsreform | verwandeln | verwandelt |
    verwandelte | verwandelten | verwandlung | verwandt | verwechslung | verwehrt | verweigert | verweigerten |
    verweildauer | verweisen | verweist | verwenden | verwendet | verwendete | verwendeten | verwendung | verwerte |
    verwertete | verwickelt | verwies | verwiesen | verwunderlich | verwundert | verwundeten | verwüsteten |
    verzahnt | verzeichnen | verzeichnet | verzeichnete | verzeichneten | verzeichnis | verzicht | verzichte |
    verzichten | verzichtet | verzichtete | verzweifelten | verzweiflung | verzögern | verzögert | verändern |
    verändernden | verändert | veränderte | veränderten | veränderung | veränderungen | verärgert | veröffentlichen
    | veröffentlicht | veröffentlichte | veröffentlichten | veröffentlichung | verübt | veterinärmedizinischen |
    veto | via | video | videomacher | videoplattform | videospiels | videothek | videoüberwachung | vie | viel |
    vielbeklagte | viele | vielen | vieler | vielerorts | vieles | vielfach | vielfalt | vielfältig | vielleicht |
    vielmehr | vielversprechend | vielzahl | vienna | vier | viereinhalb | vierfachen | vierjährige | viermal |
    vierte | viertel | viertelfinale | vierteljahrhundert | viertelstunde | vierten | vierzig | vikings | villa |
    violetten | viren | virtuell | virtuelle | virtuellen | virtuelles | virus | visa | visaliberalisierung | visier
    | vision | visuelle | visum | vita | vizebürgermeisterin | vizechef | vizemeister | vizepräsident |
    vizepräsidenten | vizepräsidentin | vogelperspektive | vogelweide | volk | volksabstimmung | volksanwaltschaft |
    volksbank | volksbanken | volksbefragung | volksbühne | volkshilfe | volkskongress | volksmusik |
    volksmusikszene | volkspartei | volksrepublik | volksschule | volksschulen | volksschulklasse | volksschüler |
    volksverteidigungseinheiten | volksvertretung | voll | vollbart | volle | vollem | vollen | vollendete | voller
    | vollkommen | vollpreis | vollstreckung | vollständig | vollständige | volltext | vollversammlung | vollzogen |
    volumen | vom | von | voneinander | vonseiten | vonstatten | vonstattengehen | vor | vorab | vorabend | voran |
    vorangegangenen | voranzutreiben | vorarbeit | vorarlberger | voraus | vorausgegangen | vorausschauend |
    voraussetzung | voraussetzungen | voraussichtlich | vorbei | vorbeifahren | vorbereiten | vorbereitet |
    vorbereitung | vorbereitungen | vorbestraft | vorbild | vorbildlich | vorderen | vordergrund | vorderseite |
    vordrang | vorenthalten | vorerst | vorfall | vorfeld | vorfinden | vorfälle | vorgabe | vorgaben | vorgang |
    vorgangsweise | vorgeben | vorgeführt | vorgegangen | vorgegeben | vorgegebenen | vorgehen | vorgehensweise |
    vorgelegt | vorgenommen | vorgeschichte | vorgeschlagen | vorgeschlagenen | vorgeschmack | vorgeschoben |
    vorgeschrieben | vorgesehen | vorgesehene | vorgesehenen | vorgesetzten | vorgestellt | vorgestellten |
    vorgetragen | vorgeworfen | vorgezogen | vorgezogene | vorgezogenen | vorgibt | vorgänge | vorgänger |
    vorgängerin | vorhaben | vorhabensbericht | vorhand | vorhanden | vorhandene | vorhandenen | vorhang | vorher |
    vorhergehenden | vorherige | vorherigen | vorherrscht | vorhersagen | vorhersehbar | vorhinein | vorige |
    vorigen | voriges | vorinstalliert | vorinstallierte | vorjahr | vorjahren | vorjahres | vorjahrs |
    vorkaufsrechte | vorkommen | vorkommt | vorlag | vorlage | vorlagen | vorlegen | vorletzten | vorletzter |
    vorliege | vorliegen | vorliegende | vorliegenden | vorliegt | vorläufer | vorläufig | vorläufigem | vorläufigen
    | vormals | vormarsch | vormittag | vormonat | vorn | vornamen | vorne | vornehmen | vornherein |
    vorratsdatenspeicherung | vorreiter | vorsaison | vorschau | vorschlag | vorschlagsrecht | vorschläge |
    vorschriften | vorsehen | vorsicht | vorsichtig | vorsichtiger | vorsieht | vorsitzende | vorsitzenden |
    vorsorglich | vorsortiert | vorsprung | vorstadtweiber | vorstand | vorstands | vorstandschef | vorstellbar |
    vorstellen | vorstellt | vorstellung | vorstellungen | vorstoß | vorstudie | vorstöße | vortag | vorteil |
    vorteile | vortrag | vorurteile | vorwahlen | vorwahlkampf | vorwand | vorwiegend | vorwirft | vorwoche |
    vorwort | vorwurf | vorwurfs | vorwürfe | vorwürfen | vorzeichen | vorzeitig | vorzeitige | vorzeitigen |
    vorziehen | vorzubereiten | vorzubeugen | vorzugehen | vorzustellen | vorzuziehen | vorübergehend |
    vorübergehende | votum | vs | vögel | vögeln | völkermord | völkern | völlig | völlige | wach | wachen | wachsen
    | wachsende | wachsenden | wachsender | wachsfunde | wachstum | wachstums | wade | waffe | waffen |
    waffengesetze | waffenruhe | wagen | wagt | wahhabitischen | wahl | wahlbeteiligung | wahldebakel |
    wahlempfehlung | wahlen | wahlerfolg | wahlergebnis | wahlergebnisse | wahlergebnisses | wahlgang | wahlkampagne
    | wahlkampf | wahlkampfes | wahlkarte | wahlkarten | wahlkartenwähler | wahlkommission | wahlkreisen | wahllokal
    | wahlprogramm | wahlprogramme | wahlprogrammen | wahlrecht | wahlsieg | wahlsprengel | wahltermin |
    wahlverhalten | wahlvolk | wahlweise | wahnsinn | wahnsinnig | wahr | wahre | wahren | wahrgenommen | wahrhaben
    | wahrheit | wahrnehmen | wahrnehmung | wahrnehmungen | wahrnehmungsbericht | wahrscheinlich | wahrscheinlicher
    | wahrscheinlichkeit | wahrsten | wahrung | wahrzunehmen | wald | waldflächen | waldviertler | wale | walfang |
    wall | wand | wandbeck | wandels | wandern | wanderten | wandte | wandten | wann | wanzen | war | warb | ware |
    waren | warf | warfen | warne | warnen | warnschuss | warnt | warnte | warnten | warnung | wars | warschauer |
    warte | warten | wartet | wartete | warteten | wartung | warum | was | wasser | wasserknappheit | wassermangel |
    wassermassen | wasserversorgern | wassilews | watch | we | web | webseite | website | websites | wechsel |
    wechseljahre | wechseln | wechselstube | wechselt | wechselte | wecken | weder | weg | wege | wegen | wegfall |
    wegfällt | weggeworfenen | wehr | wehren | wehrpflicht | wehrt | wehrte | wehrten | weht | wehte | weibliche |
    weiblichen | weiblicher | weichen | weigern | weigerte | weihe | weihnachtsgeld | weihnachtsgeschäft |
    weihnachtszuschuss | weil | wein | weinberg | weinberge | weinen | weinend | weinende | weinte | weisen | weist
    | weit | weitaus | weite | weitem | weiten | weiter | weiterarbeiten | weiterbringen | weitere | weiteren |
    weiterentwickeln | weiterentwicklung | weiterer | weiteres | weiterfahrt | weitergabe | weitergeben |
    weitergegeben | weitergehen | weitergeht | weitergekommen | weitergeleitet | weiterhin | weiterkommen |
    weitermachen | weiterreise | weiterreisen | weiters | weiterziehen | weiterzuentwickeln | weiterzuführen |
    weites | weitet | weitete | weitgehend | weitgehende | weitreichende | weitverbreitete | weiz | weiß |
    weißbüschelaffen | weiße | weißen | weißer | weißt | welche | welchem | welchen | welcher | welches | welle |
    wellen | welser | welt | weltanschaulich | weltbank | weltbevölkerung | weltcup | weltcupsieg | welten |
    welternährungsprogramm | weltfrauenkonferenz | weltgeschichte | weltgesundheitsorganisation | weltgrößte |
    weltlage | weltmarkt | weltmeister | weltmeisterschaft | weltmuseum | weltpolitik | weltrangliste | weltrekord |
    weltweit | weltweite | weltweiten | weltwirtschaft | wem | wen | wende | wenden | wenig | wenige | wenigen |
    weniger | wenigsten | wenigstens | wenn | wenngleich | wer | werbeagentur | werbeaufträge | werbeblocker |
    werbeblockersperre | werbebranche | werbeetat | werbefinanzierten | werbeklimaindex | werben | werber |
    werbeslogan | werbeträger | werbewirkung | werbung | werde | werden | werdende | werdenden | werdendes | werfen
    | werk | werke | werken | werknutzung | werks | werkt | werktag | werkzeug | werkzeuge | wert | werte |
    wertefrage | wertekurse | werten | wertentwicklung | wertete | wertgutachten | wertpapiere | wertschätzung |
    wertschöpfung | wertsteigerung | wertung | wertvolle | wertvollen | wertvoller | wertvollste | wertvollster |
    wesentlich | wesentliche | wesentlichen | wesentlicher | weshalb | westbahnhof | westbalkan |
    westbalkankonferenz | weste | westen | westeuropa | westjordanland | westlich | westliche | westlichen |
    weswegen | wett | wettbewerb | wettbewerbs | wettbewerbsfähiger | wettbewerbsfähigkeit | wettbewerbshüter |
    wettbewerbsverzerrung | wetten | wetter | wettervorhersagen | wettmachen | wettrennen | what | when | wichtig |
    wichtige | wichtigen | wichtiger | wichtigere | wichtigeren | wichtiges | wichtigkeit | wichtigste | wichtigsten
    | wichtigstes | wider | widerruf | widerrufen | widersacher | widersetzt | widerspiegelt | widersprach |
    widerspreche | widersprechen | widerspricht | widerspruch | widersprüchliche | widerstand | widerstands |
    widerstandskämpfer | widmen | widmet | widmete | wie | wieder | wiederaufbau | wiederaufnahme | wiederbeginn |
    wiederbeleben | wiedereinführung | wiedereröffnen | wiedergewählt | wiedergutmachung | wiederholen | wiederholt
    | wiederholten | wiederum | wiederwahl | wiegen | wiegt | wiener | wienerin | wienern | wies | wiese | wiesen |
    wifo | wii | wild | wilde | wildfrösche | wildtiere | wilfried | will | wille | willen | willigen | willkommen |
    willkommenskultur | willkür | willkürliche | wimbledon | wind | windes | windpark | windräder | winkel | winkt |
    winkten | winter | winters | wir | wirbel | wirbt | wird | wirft | wirke | wirken | wirklich | wirkliche |
    wirklichkeit | wirksam | wirksame | wirksamere | wirkt | wirkte | wirkten | wirkungslos | wirt | wirten |
    wirtschaft | wirtschaftlich | wirtschaftliche | wirtschaftlichen | wirtschaftlicher | wirtschaftlichkeit |
    wirtschaftsbund | wirtschaftsflüchtlinge | wirtschaftsforscher | wirtschaftsforschungsinstituts |
    wirtschaftskammer | wirtschaftskammerpräsident | wirtschaftskriminalität | wirtschaftskrise |
    wirtschaftsleistung | wirtschaftsminister | wirtschaftsministerium | wirtschaftsministeriums | wirtschaftsrecht
    | wirtschaftssanktionen | wirtschaftsservice | wirtschaftsstandort | wirtschaftswachstum | wischen | wischt |
    wisse | wissen | wissens | wissenschaft | wissenschaften | wissenschafter | wissenschaftler | wissenschaftlich |
    wissenschaftliche | wissenschaftlichen | wissenschaftlicher | wissenschaftsfonds | with | wittert | wo | wobei |
    woche | wochen | wochenarbeitszeit | wochenende | wochenlang | wochenlangen | wochenstunden | wodurch | wofür |
    wogen | woher | wohin | wohl | wohlfahrtsstaat | wohlhabende | wohlstand | wohnbau | wohnbauoffensive | wohnen |
    wohngebiet | wohngemeinschaft | wohnhaus | wohnhauses | wohnt | wohnte | wohnung | wohnungen | wohnungsbau |
    wohnwagen | wohnzimmer | wolfsberger | wolfsburger | wolken | wolle | wollen | wollte | wollten | womit |
    womöglich | wonach | worauf | woraufhin | worden | wording | workshops | world | worried | wort | worte | worten
    | wortes | wortführer | wortmeldungen | wortschatz | worüber | would | wovon | wozu | wr | wuchs | wuchsen |
    wucht | wunder | wunderbar | wunderbarer | wundermittel | wundern | wundert | wunsch | wunschkandidat |
    wunschliste | wurde | wurden | wurf | wurscht | wurzeln | wusste | wussten | wut | www | wächst | wächter |
    wählen | wähler | wählergruppe | wählerinnen | wählern | wählt | wählte | während | währung | währungsunion |
    wälder | wäldern | wände | wänden | wäre | wären | wärme | wärmer | wöchentlich | wölfe | wörtern | wörthersee |
    wörtherseestadion | wörtlich | wünsche | wünschen | wünschenswert | wünscht | wünschten | würde | würden |
    würdigen | würmer | wüste | wütend | wütet | xperia | yacht | yorkshire | you | youtubern | zahl | zahlbar |
    zahlen | zahlenmäßigen | zahllose | zahlreiche | zahlreichen | zahlreicher | zahlt | zahlte | zahlten | zahlung
    | zahlungen | zahlungsausfälle | zahlungsmoral | zahlungsunfähig | zauber | zauberer | zauberers | zaun | zehn |
    zehnjährige | zehnjähriger | zehnmal | zehntausende | zehntausenden | zehnte | zehntel | zehnten | zeichen |
    zeichnen | zeichnet | zeichnete | zeichnung | zeige | zeigen | zeigt | zeigte | zeigten | zeile | zeilen | zeit
    | zeitalter | zeitdruck | zeitgemäß | zeitgleich | zeitlebens | zeitlich | zeitlichen | zeitnah | zeitpunkt |
    zeitraum | zeitschrift | zeitspanne | zeitung | zeitungen | zeitungsbericht | zeitweise | zelebrierten | zelt |
    zelte | zeltlager | zeltstadt | zementfabrik | zensur | zentral | zentralanstalt | zentralbank |
    zentralbankgouverneur | zentrale | zentralen | zentrales | zentralisierung | zentralmatura | zentralregierung |
    zentren | zentrum | zerbombten | zerbrechen | zerfallen | zerlegt | zerpflückt | zerrissen | zerstören |
    zerstört | zerstörten | zerstörung | zessionen | zettel | zeugen | zeugnis | ziegen | ziehe | ziehen | zieht |
    ziel | ziele | zieler | zielführend | zielgruppe | zielland | ziellinie | zielländer | zielpersonen | ziels |
    zielsetzung | zielt | ziemlich | zig | zigarette | zigtausende | zimmer | zimmervermietung | zinsanstieges |
    zinsen | zinskupons | zinsänderungsrisiko | zipfer | zitat | zitieren | zitiert | zitierte | zittern |
    zitterpartie | zivilgesellschaft | zivilist | zivilverfahren | zlatan | zlatko | zog | zogen | zollte | zoologe
    | zorn | zu | zudem | zuerkennung | zuerst | zufahrtsstraße | zufall | zuflucht | zuflüsse | zufolge | zufrieden
    | zufriedenheit | zufällig | zug | zugang | zugangsbeschränkungen | zuge | zugeben | zugefügt | zugegeben |
    zugehen | zugehörigkeit | zugelassen | zugelegt | zugenommen | zugeordnet | zugerechnet | zugesagt |
    zugeschlagen | zugesperrt | zugesprochen | zugestellt | zugestimmt | zugeteilt | zugewanderte | zugewiesen |
    zugleich | zugreifen | zugriff | zugriffs | zugrunde | zugunsten | zugute | zugänge | zugänglich | zugänglichen
    | zuhause | zuhören | zuhörer | zuhörern | zukommen | zukommt | zukunft | zukunftskonferenz | zukünftig |
    zukünftige | zukünftigen | zulagen | zulassen | zulassung | zulasten | zuletzt | zulässig | zulässt | zum |
    zumal | zumeist | zumindest | zumutbar | zumutbarkeitsbestimmungen | zumute | zunahme | zunehmend | zunehmende |
    zunehmendem | zunehmenden | zunehmender | zunimmt | zunutze | zunächst | zuordnen | zur | zurecht |
    zurechtkommen | zurzeit | zurück | zurückgefahren | zurückgeführt | zurückgegangen | zurückgegriffen |
    zurückgehen | zurückgekehrt | zurückgekommen | zurückgelassen | zurückgenommen | zurückgeschickt |
    zurückgetreten | zurückgewiesen | zurückgeworfen | zurückgezogen | zurückgreifen | zurückhalten | zurückhaltend
    | zurückkehren | zurückkommen | zurücklegt | zurücklehnen | zurücknehmen | zurückschicken | zurücktreten |
    zurückweisen | zurückweist | zurückzahlen | zurückziehen | zurückzuerobern | zurückzuführen | zurückzugewinnen |
    zurückzunehmen | zurückzuzahlen | zusage | zusammen | zusammenarbeit | zusammenarbeiten | zusammenarbeitete |
    zusammenbruch | zusammenfassen | zusammenfassung | zusammengefasst | zusammengekommen | zusammengesetzte |
    zusammengestellt | zusammenhalt | zusammenhang | zusammenhängen | zusammenkommen | zusammenleben |
    zusammensetzen | zusammensetzung | zusammenstellen | zusammenstellung | zusammenstoß | zusammenzuarbeiten |
    zusatzinhalte | zuschauen | zuschlag | zuschüsse | zusehen | zuseher | zusehern | zuspiel | zustand | zustande |
    zustands | zustellung | zustimmen | zustimmung | zustrom | zustände | zuständen | zuständig | zuständige |
    zuständigen | zuständigkeit | zusätzlich | zusätzliche | zusätzlichen | zusätzlicher | zusätzliches | zuteil |
    zuteilung | zutiefst | zutraute | zutritt | zuverlässig | zuverlässiger | zuversichtlich | zuvor | zuwachs |
    zuwanderer | zuwanderung | zuweilen | zuweisung | zuwiderlaufen | zuwächse | zuzug | zuzugreifen | zuzüglich |
    zwangen | zwangsläufig | zwanzig | zwanziger | zwar | zweck | zwecke | zwecks | zwei | zweidrittelmehrheit |
    zweieinhalb | zweier | zweifache | zweifellos | zweifelt | zweig | zweijähriges | zweikampf | zweikämpfe |
    zweimal | zweisatzsieg | zweistelligen | zweitbester | zweite | zweiten | zweitens | zweiter | zweites |
    zweitgrößte | zweitgrößten | zweitligist | zweitligisten | zweitplatzierte | zweitägigen | zwergplaneten |
    zwingen | zwingend | zwingende | zwingt | zwischen | zwischendurch | zwischenkriegszeit | zwischenzeit |
    zwischenzeitlich | zwölf | zwölfte | zwölften | zyklen | zynisch | zähen | zäher | zählen | zählt | zählte |
    zählten | zählung | zäune | zögern | zögerte | zügig | zürcher | ägypter | ägyptischen | ägäis | ähneln | ähnelt
    | ähnlich | ähnliche | ähnlichen | ähnlicher | älter | ältere | älteren | älterer | älteste | ältesten |
    ältester | ändern | ändert | änderte | änderten | änderung | änderungen | ängste | ära | ärger | ärgern |
    ärgerte | ärmelkanal | ärmelkanaltunnel | ärzte | ärztegewerkschaft | ärztekammer | ärzten | ästhetik | äußere |
    äußeren | äußerlich | äußern | äußerst | äußert | äußerte | äußerung | äußerungen | öbib | öffentlich |
    öffentliche | öffentlichen | öffentlicher | öffentlichkeit | öffentlichkeitsarbeit | öffnen | öffnet | öffnete |
    öffneten | öffnung | öfter | öfters | ökonom | ökonomen | ökonomie | ökonomisch | ökonomische | ökonomischen |
    ökonomischer | ökosystem | öl | ölpreis | ölpreise | ölreserven | örtliche | örtlichen | österreicher |
    österreicherin | österreichers | österreichisch | österreichische | österreichischen | österreichischer |
    österreichweit | östlich | östlichen | übel | üben | über | überall | überarbeitet | überarbeitete |
    überarbeiteten | überarbeitung | überaus | überblick | überdurchschnittlich | übereinkunft | überfahrt |
    überfall | überfallen | überflogen | überflutet | überflüssig | überfordert | überführt | übergab | übergabe |
    übergabepunkt | übergang | übergangsfrist | übergangsregierung | übergeben | übergehen | übergibt |
    überglücklich | übergreifen | übergriffe | übergriffen | übergänge | überhand | überhaupt | überhitzung |
    überholt
  - >-
    überlassen | überlastung | überleben | überlebende | überlebenden | überlebte | überlegen | überlegenen |
    überlegenheit | überlegt | überlegung | überlässt | übermitteln | übermittelt | übermittelte | übermittlung |
    übernachten | übernahm | übernahme | übernahmen | übernehme | übernehmen | übernimmt | übernommen | überprüfen |
    überprüft | überprüften | überprüfung | überqualifiziert | überquert | überquerten | überragende | überrannt |
    überraschend | überraschenden | überraschender | überraschenderweise | überrascht | überraschung |
    überraschungen | überreden | überredet | überregionalen | überreicht | übers | überschattet | überschaubar |
    überschreiten | überschrift | überschritten | überschuldet | überschuldung | übersehen | übersetzen | übersetzer
    | übersetzt | übersicht | übersiedelt | überspannen | übersprungen | überstanden | überstellt | überstunden |
    übertragen | übertragung | übertreffen | übertroffen | überwachen | überwacht | überwachte | überwachung |
    überwachungskamera | überwiegend | überwiegende | überwiegenden | überwiesen | überwinden | überwindung |
    überzeugen | überzeugend | überzeugenden | überzeugendes | überzeugt | überzeugter | überzeugung | überzogen |
    überzusetzen | üblen | üblich | übliche | üblichen | üblicherweise | übrig | übrigen | übrigens | übt | übung |
    üppiger | šarčević
