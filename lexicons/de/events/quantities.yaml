# Forms such as "dem" and "eines" are never those of a subject or a direct object.
GROUP_DETERMINER:
  - ein | eine | einen | (sein | ihr | mein | unser)(|e|en) | deren | dessen
  - die | das | den | der | dies(e | er | en | es) | alle | sämtliche: {known: true}
  - dem | des | diesem | allen | aller: {known: true, oblique: true}
  - (ein | sein | ihr | mein | unser)(em | er | es): {oblique: true}

INDEFINITE_ARTICLE: [ein | ein<inflected>]
NO_DETERMINER: [kein | kein<inflected> | keinerlei | weder]

BOUND_BEFORE:
  - mindestens | zumindest | wenigstens | mehr als | (weit | deutlich) über | über | nicht weniger als | gut: {bound: at_least}
  - bis zu | höchstens | maximal | weniger als | nicht mehr als: {bound: at_most}
  - etwa | rund | ungefähr | circa | zirka | ca. | fast | knapp | beinahe | nahezu | annähernd | (an | um) die: {bound: about}
  - schätzungsweise | geschätzt(e): {bound: about}
  - insgesamt: {overall: true}
  - nur | genau | lediglich

BOUND_AFTER:
  - oder mehr: {bound: at_least}

VAGUE_QUANTITY:
  - (mehrere | einige | viele | etliche)(|n|r) (dutzend | hundert | tausend | zehntausend | hunderttausend | millionen)(|e|en)
  - (dutzende | hunderte | tausende | zehntausende | hunderttausende | zigtausende)(n) (von) | Millionen von
  - (mehrere | einige | viele | etliche | zahlreiche | unzählige | zahllose)(|n|r) | ein paar | eine (Reihe | Vielzahl) von

RANGE_JOINT: [bis, oder, "-"]
OTHER_WORD: [weiter(e | en | er | es) | ander(e | en | er | es) | zusätzliche(n)]
PART_WORD: [von ihnen | davon | von denen]
NOT_BEFORE_COUNT: [Alter von | Nr. | Nummer | Platz | Rang, "#"]

AFTER_BARE_NUMBER:
  - "."
  - ","
  - ;
  - ":"
  - )
  - \"
  - in | im | bei | beim | an | am | durch | nach | auf | aus | während | als | seit | vor | unter | zum | ums | darunter
  - (an)gestiegen | erhöht | korrigiert | geklettert | beziffert | angegeben | geschätzt | gesunken | liegt | stieg | steigen
  - hat | haben | hatten | hätten | habe | fehlt | erlitt(en) | trugen | befinden | schweben | liegen | erlagen

LIST_JOINT: [und | sowie | und auch | sowie auch]
INCLUDING:
  - darunter (| auch | seien | sind | waren) | unter ihnen (auch) | einschließlich | inklusive | davon
  - vor allem | überwiegend | zumeist | die meisten (davon | von ihnen)

GROUP_MODIFIER:
  - (mutmaßlich | angeblich | verdächtig)<inflected>: {status: suspected}
  - (bewaffnet | schwerbewaffnet | maskiert | vermummt | unbekannt | radikal | militant)<inflected>: {side: attacker}
  - (jung | alt | älter | klein | schwanger | unbewaffnet | früher | lokal | international | prominent | betrunken)<inflected>

HEADED: [köpfig<inflected>]   # fünf|köpfig
