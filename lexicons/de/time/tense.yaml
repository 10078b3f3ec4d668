TENSE_WORD:
  - with: {tense: past}
    words:
      - "*te | *ten": {case: lower}
      - war(en) | wurde(n) | worden | hat | haben | habe | sei | seien | gewesen | hatte(n) | hätte(n)
      - kam(en) | gab(en) | ging(en) | fand(en) | nahm(en) | fiel(en) | stieg(en) | sank(en) | starb(en) | lag(en) | stand(en)
      - traf(en) | trat(en) | blieb(en) | begann(en) | gewann(en) | verlor(en) | schlug(en) | fuhr(en) | flog(en) | zog(en) | lief(en)
      - ließ(en) | hielt(en) | erhielt(en) | brach(en) | griff(en) | rief(en) | schoss | erschoss | schloss | beschloss | entschied
      - geriet(en) | erlitt(en) | floh(en) | sah(en) | warf(en) | wies(en) | bat | bot | trug(en) | stieß | geschah | gelang | erschien
      - verstorben | verletzt | verurteilt | begonnen | beschlossen | verloren | entdeckt | erschossen
      - sagte(n) | erklärte(n) | teilte(n) | berichtete(n) | betonte(n) | meldete(n) | kündigte(n) | hieß | schrieb | sprach: {reports: true}
      - seit: {only_adjacent: true}
  - with: {tense: future}
    words:
      - wird | werden | werde | soll | sollen | solle | will | wollen | wolle | muss | müssen | kann | können | könnte(n) | dürfte(n)
      - findet | finden | beginnt | beginnen | startet | starten | endet | öffnet | tritt | folgt | lädt | steht | stehen | gibt | kommt | spielt | gastiert | voraussichtlich | geplant
      - stattfindet | stattfinden | tagt | tagende(n) | trifft | läuft | dauert | feiert | präsentiert | zeigt | bietet | erfolgt | geht | fällt | möchte(|n|st)
      - Anmeldung(en) | Termin(e) | Tickets | ausverkauft
# These look like a past tense or a participle.
NOT_PAST:
  - heute | bitte | unten | hinten | selten | mitten | gute(n) | alte(n) | beste(n) | meiste(n) | größte(n) | weite(n) | späte(n)
  - letzte(n) | nächste(n) | erste(n) | zweite(n) | dritte(n) | vierte(n) | jüngste(n) | gesamte(n) | bekannte(n) | sogenannte(n)
  - bieten | halten | erhalten | arbeiten | treten | warten | erwarten | gelten | kosten | bitten | leisten | beraten
  - (fünf | sechs | sieb | ach | neun | zehn)te(n) | (interessan | bun | leich | schlech | ech | brei | kal | har | priva | direk | konkre | komplet)te(n)
  - gegen | geben | gehen | gehört | gehören | gemeinsamen | gesamt | genannten | gestrigen
# With one of these, "heute" is a day.
DAY_SIGN:
  - ab | bis | seit | für heute | von heute | heute vor | erstmals | Programm | Tagesordnung | Frist | Termin | Wetter | statt | geöffnet | geschlossen
  - soll(en) | will | wollen | findet | finden | beginnt | beginnen | startet | starten | endet | enden | öffnet | eröffnet | tritt | treten
  - trifft | treffen | tagt | tagen | berät | beraten | entscheidet | entscheiden | wählt | wählen | stimmt | stimmen | verhandelt | verhandeln
  - spielt | spielen | gastiert | lädt | feiert | feiern | läuft | folgt | kommt | reist | besucht | empfängt | präsentiert | stellt | erscheint
  - streikt | streiken | protestiert | protestieren | demonstriert | demonstrieren | jährt | fällt | erwartet | voraussichtlich | regnet | schneit
