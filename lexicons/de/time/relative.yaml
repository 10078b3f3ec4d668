DAY_WORD:
  - with: {time_unit: day}
    words:
      - heute: {shift: 0}
      - gestern: {shift: -1}
      - vorgestern: {shift: -1, time_count: 2}
      - morgen: {shift: 1, case: lower}
      - übermorgen: {shift: 1, time_count: 2}
      - vortag(|es|s) | tags (zuvor | davor): {shift: -1, hangs_on: text}
      - vorabend: {shift: -1, hangs_on: text, day_part: EV}
      - folgetag | tags darauf: {shift: 1, hangs_on: text}
DAY_ADJECTIVE:
  - heutig<inflected>: {shift: 0}
  - gestrig<inflected>: {shift: -1}
  - morgig<inflected>: {shift: 1}
RELATIVE_PERIOD:
  - with: {time_unit: year}
    words:
      - heuer | heurig<inflected> | diesjährig<inflected>: {shift: 0}
      - vorjahr(|es|s) | letztjährig<inflected>: {shift: -1}
      - vorjahres(zeitraum | quartal | monat | periode): {shift: -1, like_period: true}
      - folgejahr: {shift: 1, hangs_on: text}
      - jahres(anfang | beginn): {shift: 0, time_mod: START}
      - jahresmitte: {shift: 0, time_mod: MID}
      - jahresende: {shift: 0, time_mod: END}
  - vorquartal: {time_unit: quarter, shift: -1, hangs_on: text}
  - vormonat: {time_unit: month, shift: -1, hangs_on: text}
  - monats(anfang | beginn): {time_unit: month, shift: 0, time_mod: START}
  - monatsende: {time_unit: month, shift: 0, time_mod: END}
  - (im) Lauf(e) der Woche: {time_unit: week, shift: 0}
  - (im) Lauf(e) des Jahres: {time_unit: year, shift: 0}
  - vorwoche: {time_unit: week, shift: -1}
  - wochen(anfang | beginn): {time_unit: week, shift: 0, time_mod: START}
  - wochenmitte: {time_unit: week, shift: 0, time_mod: MID}
TIME_REFERENCE:
  - with: {time_ref: present}
    words:
      - jetzt | derzeit | zurzeit | momentan | gegenwärtig | heutzutage | im (moment | augenblick) | in der Gegenwart
      - (auch) heute noch | dieser Tage | in diesen Tagen
      - derzeitig<inflected> | jetzig<inflected> | gegenwärtig<inflected> | heutig<inflected>
  - with: {time_ref: past}
    words: [kürzlich | unlängst | neulich | jüngst | vor kurzem | damals | damalig<inflected> | seinerzeit | früher | in der Vergangenheit | vor (einiger | langer) Zeit | früheren Zeiten | in (letzter | jüngster) Zeit]
  - with: {time_ref: future}
    words: [in (der | naher | ferner) Zukunft | in Zukunft | demnächst | in Kürze]
FREQUENCY:
  - Tag für Tag | von Tag zu Tag: {time_unit: day}
  - Stundentakt: {time_unit: hour}
  - Halbstundentakt | halbstündlich: {time_unit: minute, time_count: 30}
  - Viertelstundentakt | viertelstündlich: {time_unit: minute, time_count: 15}
  - 14-tägig | 14-täglich | vierzehntägig | vierzehntäglich: {time_unit: day, time_count: 14}
  - Woche für Woche: {time_unit: week}
  - Monat für Monat: {time_unit: month}
  - Jahr für Jahr | von Jahr zu Jahr: {time_unit: year}
  - stündlich(|<inflected>): {time_unit: hour}
  - (tag)täglich(|<inflected>): {time_unit: day}
  - (all)wöchentlich(|<inflected>): {time_unit: week}
  - monatlich(|<inflected>): {time_unit: month}
  - vierteljährlich(|<inflected>): {time_unit: quarter}
  - halbjährlich(|<inflected>): {time_unit: half_year}
  - (all)jährlich(|<inflected>): {time_unit: year}
  - an montagen | montags: {weekday: 1}
  - an dienstagen | dienstags: {weekday: 2}
  - an mittwochen | mittwochs: {weekday: 3}
  - an donnerstagen | donnerstags: {weekday: 4}
  - an freitagen | freitags: {weekday: 5}
  - an samstagen | samstags | sonnabends: {weekday: 6}
  - an sonntagen | sonntags: {weekday: 7}
  - an (den) Wochenenden | wochenends: {weekend: true}
  - (pro | jede) Nacht: {day_part: NI}
LENGTH_WORD:
  - with: {vague_count: true}
    words:
      - minutenlang(|<inflected>): {time_unit: minute}
      - stundenlang(|<inflected>): {time_unit: hour}
      - (tage | nächte)lang(|<inflected>): {time_unit: day}
      - wochenlang(|<inflected>): {time_unit: week}
      - monatelang(|<inflected>): {time_unit: month}
      - jahrelang(|<inflected>) | (lang | mehr)jährig<inflected>: {time_unit: year}
      - jahrzehntelang(|<inflected>): {time_unit: decade}
      - jahrhundertelang(|<inflected>): {time_unit: century}
      - mehrstündig<inflected>: {time_unit: hour}
      - mehrtägig<inflected>: {time_unit: day}
      - mehrwöchig<inflected>: {time_unit: week}
      - mehrmonatig<inflected>: {time_unit: month}
  - halbstündig<inflected>: {time_unit: minute, time_count: 30}
  - Jahresfrist: {time_unit: year, time_count: 1}
  - rund um die Uhr: {time_unit: hour, time_count: 24}
  - Monatsfrist: {time_unit: month, time_count: 1}
  - Wochenfrist: {time_unit: week, time_count: 1}
  - ganztägig(|<inflected>) | ganztags | den ganzen Tag: {time_unit: day, time_count: 1}
  - ganzjährig(|<inflected>) | das ganze Jahr: {time_unit: year, time_count: 1}
  - die ganze Woche: {time_unit: week, time_count: 1}
  - dreivierteljahr: {time_unit: month, time_count: 9}
  - viertelstunde: {time_unit: minute, time_count: 15}
  - dreiviertelstunde: {time_unit: minute, time_count: 45}
  - vierteljahrhundert: {time_unit: year, time_count: 25}
LENGTH_ENDING:
  - minütig<inflected>: {time_unit: minute}
  - stündig<inflected>: {time_unit: hour}
  - tägig<inflected>: {time_unit: day}
  - wöchig<inflected>: {time_unit: week}
  - monatig<inflected>: {time_unit: month}
  - jährig<inflected>: {time_unit: year, needs_cue: true}
# What lasts for years, where a person would be so old.
LASTING_THING:
  - "*haft | *strafe | *zeit | *pause | *frist | *vertrag | *krieg | *phase | *dauer | *ausbildung | *sperre | *verbot"
  - "*periode | *ung | *studium | *projekt | *programm | *plan | *kurs | *lehre | *lehrgang | *tätigkeit | *arbeit"
  - Haft | Pause | Frist | Vertrag | Krieg | Ausbildung | Sperre | Bestehen | Jubiläum | Studie | Geschichte | Karriere | *jubiläum | Tradition | Mitgliedschaft | Einsatz | Dienst | Ehe | Rhythmus | Turnus

SHIFT_BEFORE:
  - letzt<inflected> | vergangen<inflected> | vorig<inflected> | abgelaufen<inflected>: {shift: -1}
  - dies<inflected> | laufend<inflected> | heurig<inflected>: {shift: 0}
  - nächst<inflected> | kommend<inflected>: {shift: 1}
  - with: {hangs_on: text}
    words:
      - vorherig<inflected> | vorangegangen<inflected>: {shift: -1}
      - (dem | den | der | des)selben | selben | gleichen | jen<inflected>: {shift: 0}
      - (darauf)folgend<inflected>: {shift: 1}
SHIFT_AFTER:
  - zuvor | davor: {shift: -1, hangs_on: text}
  - darauf | danach: {shift: 1, hangs_on: text}
OFFSET_BEFORE:
  - vor: {shift: -1}
OFFSET_AFTER:
  - her: {shift: -1}
  - zuvor | davor | vorher | früher: {shift: -1, hangs_on: text}
  - später | danach | darauf: {shift: 1, hangs_on: text}
OFFSET_FROM:
  - vor: {shift: -1}
  - nach: {shift: 1}
AHEAD_OR_WITHIN: [in]
WINDOW_BEFORE:
  - letzten | vergangenen | zurückliegenden: {anchor_dir: ENDING}
  - nächsten | kommenden: {anchor_dir: STARTING}
  - vorangegangenen | vorherigen: {anchor_dir: ENDING, hangs_on: text}
  - (darauf)folgenden: {anchor_dir: STARTING, hangs_on: text}
  - ersten
PERIOD_PART:
  - Anfang | Beginn | früh<inflected>: {time_mod: START}
  - Mitte: {time_mod: MID}
  - Ende | spät(er)<inflected>: {time_mod: END}
FINAL: [letzt<inflected>]

ONE_UNIT: [ein | ein<inflected>]
COUNT_WORD:
  - beide(n): {time_count: 2}
VAGUE_COUNT: [(ein) paar | einige(|n|r) | mehrere(|n|r) | wenige(|n|r) | viele(|n|r) | etliche(n) | zahlreiche(n)]
HALF_A: [(ein | ein<inflected>) halb<inflected>]
HALF: [Hälfte]
QUANTITY_MOD:
  - etwa | rund | ungefähr | circa | zirka | ca.: {time_mod: APPROX}
  - mehr als | über | gut | länger als: {time_mod: MORE_THAN}
  - weniger als | fast | knapp | beinahe | nahezu | kaum: {time_mod: LESS_THAN}
  - mindestens | wenigstens: {time_mod: EQUAL_OR_MORE}
  - bis zu | höchstens | maximal: {time_mod: EQUAL_OR_LESS}
  - (fast) genau | nur | gerade einmal
LENGTH_ADJECTIVE: [weiter<inflected> | lang<inflected> | ganz<inflected> | voll<inflected> | knapp<inflected> | gut<inflected> | zusätzlich<inflected>]
LENGTH_AFTER: [lang]
LENGTH_JOINER: [und, ","]
EVERY: [jed<inflected>]
PER: [pro | je | (einmal | zweimal | dreimal | mal) (im | am | pro | in der | die)]
AGE_BEFORE: ["*alter (von | auf | zwischen)", Altersgrenze (von | auf) | (Mann | Frau | Kind | Mädchen | Junge | Bub) von | (Kinder(n) | Jugendliche(n) | Personen | Menschen) (ab | unter | über | bis | von | zwischen)]
AGE_AFTER: [alt | alt<inflected> | jung | älter(|<inflected>) | jünger(|<inflected>)]
