PHRASE_LINK:
  - in | im | ins | an | am | ans | auf | aufs | aus | bei | beim | mit | nach | von | vom | vor | zu | zum | zur | durch | für | gegen
  - ohne | um | unter | hinter | neben | zwischen | seit | bis | ab | wegen | während | trotz | infolge | aufgrund | laut | per
  - nahe | unweit | entlang | innerhalb | außerhalb | binnen | gegenüber | samt | mittels | inmitten | anlässlich | angesichts
  - (nörd | süd | öst | west | nordöst | nordwest | südöst | südwest)lich
# It is also "more than", so it puts no number in an oblique case.
OVER_WORD: [über]

ARTICLE:
  - der | die | das | den | dem | des | (ein | kein | sein | ihr | mein | unser)(|<inflected>) | (dies | jen | jed | all)<inflected> | deren | dessen
GENITIVE_ARTICLE: [der | des | (ein | sein | ihr | dies | unser)(er | es) | zweier | dreier | mehrerer | vieler | aller]
OTHER_PRONOUN: [es | ich | wir | man | mich | uns | ihm | ihnen | mir | nichts | etwas | alles | was | einander]

APPOSITIVE_WORD: [ein | eine | darunter | alle | beide | so | wie | heißt]
LOCATIVE:
  - in | im | nahe | bei | unweit | auf | vor | in der Nähe (von) | am Rande von | vor der Küste (von)
  - (nörd | süd | öst | west | nordöst | nordwest | südöst | südwest)lich (von)
OF_WORD: [von, der]
NOR_WORD: [oder, noch]
BUT_WORD: [aber]
RELATIVE_PRONOUN: [der | die | das | welche(|r|s)]
NAMED_AS: [namens]

CLAUSE_WORD:
  - dass | weil | nachdem | bevor | ehe | obwohl | wenn | falls | ob | sodass | indem | sobald | denn | sondern
  - wo | wobei | wonach | woraufhin | wer | warum | wie | und | oder | sowie

RECORD_WORD: [(schwerst | schlimmst | blutigst | stärkst | größt | tödlichst | verheerendst | folgenschwerst)<inflected>]
SINCE_WORD: [seit (| dem | der)]
BEGAN_WORD: [begann(en) (am | im)]
UNTIL_WORD: [bis (| zum | zur) | endete(n) (am | im)]

SAY_VERB:
  - (sag | erklär | bestätig | beton | schätz | warn | ergänz | mitteil | behaupt)(t | te | ten) | (bericht | meld | behaupt)(et | ete | eten)
  - teilt(|e|en) | gab(en) | schrieb(en) | schreibt | sprach(en) | spricht | angab(en) | bekanntgab(en) | hieß | verlautete
  - mitgeteilt | gesagt | gemeldet | bekanntgegeben | berichten | melden
ACCORDING_TO:
  - laut | nach (| ersten | jüngsten | bisherigen | neuesten) (Angaben | Informationen | Aussage(n) | Auskunft | Darstellung | Erkenntnissen | Berichten | Schätzungen) (| von | aus)
  - laut (Angaben | Aussage(n) | Auskunft) (von) | unter Berufung auf
SOURCE_NOUN:
  - "*ministerium(s) | *behörde(n) | *agentur(en) | *sender(s) | *zeitung(en) | *medien | *fernsehen(s) | *regierung | *organisation(en)"
  - "*bericht(|e|en|s) | *kreise(n) | *angaben | *stelle | *anwaltschaft | *amt(s) | *verwaltung | Quelle(n) | Blatt | Gericht(s)"
  - "*feuerwehr | Küstenwache | Rettung | *schutz(es) | *dienst(|e|es) | Rundfunk | Krankenhaus(es) | Unternehmen(s)"

MAGNITUDE_WORD: [Stärke (von) | Magnitude (von) | auf der Richterskala]

# Between a preposition and a place's name: "in der nördlichen Provinz"
PLACE_LEAD_WORD:
  - "*stadt | *provinz | *region | *insel | *bezirk | *staat | *kreis | *viertel | *metropole | *dorf | *ischen | *lichen"
  - Ort | Ortschaft | Gemeinde | Stadtteil | Vorort | Distrikt | Bundesland | Kanton | Raum | Zentrum | Küste | US
  - Norden | Süden | Osten | Westen | (Nord | Süd)(osten | westen) | des | der
