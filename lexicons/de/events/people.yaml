# A compound takes its meaning from its last part, so most entries begin with a star.
PERSON_NOUN:
  - with: {generic: true}
    words:
      - Mensch: {plural: false}
      - Menschen: {plural: true, singular_too: weak}
      - Person<feminine_noun> | Betroffen<adjectival_noun> | Beteiligt<adjectival_noun>
      - Leute(n): {plural: true}
      - Opfer: {plural: true, singular_too: strong, genus: neuter}
      - Opfern: {plural: true, oblique: true}
  - with: {plural: false}
    words:
      - Mann | (Ehe | Feuerwehr | Wach | See | Geschäfts | Lands | Kamera | Berg | Sicherheits | Haupt)mann
      - Sohn | *vater | Bruder | Onkel | Gast | (Fahr | Flug | Bade | Hotel)gast | *arzt | *anwalt | Bauer | Papst | Bischof | Koch
  - with: {plural: false, genus: feminine}
    words: ["*frau | *mutter | *tochter | *schwester | Tante | Oma | Wanderin | Kletterin | Sozia | Witwe | Dame | Nonne | Geisel | *ärztin | *anwältin | *beamtin | Bäuerin | Französin | Jüdin"]
  - with: {plural: false, genus: neuter}
    words: ["*kind | Baby | *mitglied | Neugeborenes"]
  - (Test | Begleit | Privat | Zivil)person<feminine_noun>
  - "*mädchen": {plural: true, singular_too: strong, genus: neuter}
  - with: {plural: true}
    words:
      - "*männer | *frauen | *kinder | *mitglieder | *leute | *gäste | *ärzte | *ärztinnen | *anwälte | *beamtinnen | *schwestern"
      - Söhne | Töchter | Väter | Mütter | Brüder | Eltern | Geschwister | Babys | Geiseln | Nonnen | Bischöfe | Köche | Damen | Neugeborene
      - Familien | Haushalte | (Einsatz | Rettungs | Hilfs | Arbeits | Lehr | Pflege)kräfte | Besatzung | Crew | Personal
  - with: {plural: true, oblique: true}
    words: ["*männern | *kindern | *mitgliedern | *leuten | *gästen | *ärzten | Söhnen | Töchtern | Brüdern | Mannes | Kindes | Sohnes"]
  - (Ehe)paar: {plural: true, count: 2}
  - "*(arbeiter | fahrer | lenker | lehrer | schüler | helfer | bewohner | besucher | sprecher | leiter | führer)<er_noun>"
  - "*(bürger | minister | politiker | händler | besitzer | spieler | sportler | werber | bewerber | gänger | läufer | pfleger)<er_noun>"
  - "*(meister | vertreter | reporter | wächter | schützer | rechtler | kritiker | manager | forscher | schaftler | steiger)<er_noun>"
  - (Einwohner | Anwohner | Anrainer | Urlauber | Wanderer | Radler | Pilger | Priester | Pfarrer | Prediger | Fischer | Jäger)<er_noun>
  - (Segler | Wähler | Teenager | Rentner | Sanitäter | Mediziner | Blogger | Künstler | Zuschauer)<er_noun>
  - (Ausländer | Einwanderer | Zuwanderer | Begleiter | Partner | Enkel | Kellner | Verkäufer | Taucher | Surfer | Schwimmer)<er_noun>
  - (Unternehmer | Banker | Berater | Botschafter | Mieter | Wärter | Kletterer | Trainer | Schriftsteller | Ermittler)<er_noun>
  - (Schlepper | Schleuser | Schmuggler | Dealer | Betrüger | Hacker | Wilderer | Gewerkschafter)<er_noun>
  - "*(zivilist | tourist | journalist | aktivist | student | patient | migrant | pilot | präsident | kandidat | diplomat)<en_noun>"
  - (Passant | Pensionist | Dissident | Christ | Fotograf | Bub | Alpinist | Asylant | Korrespondent | Athlet | Senior | Professor)<en_noun>
  - (Oligarch | Produzent | Komponist | Architekt | Schiit | Sunnit | Jesid | Autor | Direktor | Senator | Mandant | Praktikant | Bursch | Herr | Prinz | Kamerad)<en_noun>
  - "*(insass | kolleg | expert | gefährt)<weak_noun>"
  - (Zeug | Augenzeug | Jung | Bursch | Kund | Matros | Hirt | Neff | Jud | Gatt | Kompliz)<weak_noun>
  - "*(nehmer | beobachter | verteidiger | inhaber | eigentümer | betreiber | gründer | prüfer | gärtner | macher | gegner | geher)<er_noun>"
  - "*(chemiker | mechaniker | physiker | elektriker | musiker | techniker | historiker | sänger | nutzer | richter | retter | schaffner)<er_noun>"
  - "*(sammler | sucher | züchter | springer | kletterer | wanderer | pendler | näher | weber | fischer | taucher)<er_noun>"
  - "*chef<s_noun> | *hirt<weak_noun> | *kommandeur<e_noun>"
  - (Handwerker | Maurer | Bäcker | Metzger | Maler | Tischler | Camper | Reiter | Jogger | Biker | Boxer | Rapper | Raucher | Zuhörer)<er_noun>
  - (Assistent | Sympathisant | Veteran | Lieferant | Dozent | Therapeut | Held | Monarch)<en_noun>
  - (Asylberechtigt | Arbeitslos | Vorgesetzt | Gestrandet | Mitarbeitend | Feiernd | Betend | Wartend | Verlobt | Behindert)<adjectival_noun>
  - Nachbar(in): {plural: false}
  - "Nachbarn | *bauern": {plural: true, singular_too: weak}
  - "*(passagier | flüchtling | häftling | säugling | lehrling | funktionär | ingenieur | wirt)<e_noun>"
  - (Freund | Mönch | Missionar | Kommissar | Muslim | Imam | Gouverneur | Redakteur | Kapitän | König | Zwilling)<e_noun>
  - "*(angestellt | angehörig | abgeordnet | reisend | vorsitzend | gefangen | suchend)<adjectival_noun>"
  - (Jugendlich | Erwachsen | Minderjährig | Beschäftigt | Verwandt | Geistlich | Gläubig | Obdachlos | Überlebend)<adjectival_noun>
  - (Einheimisch | Oppositionell | Freiwillig | Studierend | Geflüchtet | Schwanger | Unbeteiligt | Bedienstet | Unschuldig)<adjectival_noun>
  - (Fan | Chef | Star | Kumpel | Tutsi | Hutu | Hindu | Rohingya | Teen | Moslem | Cousin)<s_noun>
  - with: {side: military}
    words:
      - "*soldat<en_noun> | *offizier<e_noun> | Rekrut<en_noun> | Kommandant<en_noun> | Kommandeur<e_noun> | General<e_noun> | Blauhelm<e_noun>"
      - "*truppen | *streitkräfte(n) | Militärs | (Regierungs | Spezial | Armee)einheiten | Peschmerga": {plural: true}
      - "*armee | Militär | Luftwaffe | Marine | Bundeswehr | Bundesheer": {plural: true, body: true}
  - with: {side: police}
    words:
      - "*polizist<en_noun> | *beamt<adjectival_noun> | Gendarm<en_noun> | Sheriff<s_noun> | Fahnder<er_noun>"
      - Sicherheitskräfte(n) | Spezialkräfte(n): {plural: true}
      - "*polizei | Exekutive | Gendarmerie": {plural: true, body: true}
  - with: {side: attacker}
    words:
      - "*(kämpfer | attentäter | angreifer | mörder | entführer | räuber | geiselnehmer | brandstifter | gewalttäter | einbrecher)<er_noun>"
      - (Täter | Gangster | Söldner | Amokläufer | Kidnapper | Vergewaltiger | Killer | Messerstecher)<er_noun>
      - "*(terrorist | extremist | islamist | jihadist | dschihadist | separatist | rebell)<en_noun> | (Pirat | Bandit)<en_noun>"
      - (Aufständisch | Bewaffnet | Unbekannt | Vermummt | Maskiert | Kriminell | Militant | Rechtsextrem)<adjectival_noun>
      - Schütz<weak_noun> | (Hecken | Todes | Scharf | Amok)schütz<weak_noun> | Milizionär<e_noun> | *dieb<e_noun> | Neonazi<s_noun>
      - Paramilitärs: {plural: true}
      - "*miliz(en) | *bande(n) | Guerilla | (Terror | Rebellen | Extremisten)(gruppe | gruppen | organisation)": {plural: true, body: true}
  - with: {side: crowd}
    words:
      - "*demonstrant<en_noun> | *(anhänger | randalierer | protestierer)<er_noun> | Protestierend<adjectival_noun> | Hooligan<s_noun>"
      - Mob | Menschenmenge | Dorfbewohner: {plural: true}
  - "*verdächtig<adjectival_noun> | (Beschuldigt | Angeklagt)<adjectival_noun>": {status: suspected}

  # By nationality or origin
  - "*(holländer | engländer | thailänder | seeländer | isländer | niederländer | koreaner | amerikaner | afrikaner | österreicher | europäer | araber)<er_noun>"
  - (Syrer | Iraker | Iraner | Ägypter | Libyer | Tunesier | Algerier | Marokkaner | Somalier | Eritreer | Nigerianer | Kenianer)<er_noun>
  - (Italiener | Spanier | Belgier | Schweizer | Ukrainer | Norweger | Albaner | Bosnier | Georgier | Armenier | Mazedonier)<er_noun>
  - (Mexikaner | Brasilianer | Kanadier | Kubaner | Kolumbianer | Australier | Inder | Pakistaner | Japaner | Indonesier)<er_noun>
  - (Palästinenser | Jordanier | Wiener | Tiroler | Steirer | Kärntner | Salzburger | Berliner | Burgenländer | Argentinier | Bolivianer | Venezolaner | Vorarlberger)<er_noun>
  - (Türk | Kurd | Russ | Franzos | Brit | Griech | Serb | Kroat | Slowak | Slowen | Tschech | Rumän | Bulgar | Schwed | Dän)<weak_noun>
  - (Uigur | Chilen | Afghan | Chines | Libanes | Sudanes | Tschetschen | Kosovar | Portugies | Schott | Vietnames | Kongoles)<weak_noun>
  - Deutsch<adjectival_noun> | Israeli<s_noun> | Saudi<s_noun>

PERSON_PRONOUN:
  - er: {count: 1, known: true, nominative: true}
  - ihn: {count: 1, known: true}
  - sie: {known: true}
  - (die) beide(n): {count: 2, known: true}
  - jemand(en): {count: 1}
  - niemand(en): {count: 0}
  - ein(|e|en) (weitere | andere | zweite | dritte)(|r|n|s): {count: 1, additional: true}
  - eine(|r|n|s) (von ihnen | davon): {count: 1, partial: true}

COLLECTIVE_NOUN: ["*gruppe | Familie"]
LIKELY_PEOPLE: ["*isten | *innen | *ologen | *aner | *esen | *anten | *eure | *äre"]
NOT_PEOPLE:
  - "*listen | *kisten | *pisten | *fristen | (Dach | Regen | Fahr | Spur)rinnen | *spinnen | *wesen | *thesen | *spesen | *planer | *varianten | *kanten | *sphäre"
  - Elefanten | Diamanten | Hydranten | Affäre | Tanten | Besen | Trojaner | Giganten | innen | beginnen | gewinnen | binnen | leisten

ARMED_GROUP:
  - with: {side: attacker}
    words: [IS | Islamische(|r|n) Staat(|s|es) | (Al | El) (-) (Kaida | Qaida) | Hisbollah | Huthi(s) | (Al-)Nusra(-Front) | (Al-)Shabaab | RAF | NSU]
