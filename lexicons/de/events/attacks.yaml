# Words for who did it, and to what.

# Finite forms
ATTACK_VERB:
  - with: {case: lower}
    words:
      - tötet(|e|en) | töten | (verletzt | attackiert | stürmt | zerstört)(e | en): {event: attack, weak: true}
      - (ermordet | massakriert)(e | en) | überfiel(en) | überfällt | angriff(en): {event: attack}
      - verübt(e | en) | zündet(|e|en) | warf(en): {weak: true}
      - erschoss | erschießt | eröffnete(n) das Feuer: {event: shooting}
      - schoss(en) | schießt | feuerte(n): {event: shooting, weak: true}
      - erstach(en) | ersticht: {event: stabbing}
      - (verprügelt | misshandelt | foltert)(e | en): {event: assault}
      - vergewaltigte(n): {event: sexual_violence}
      - (entführt | verschleppt)(e | en): {event: kidnapping}
      - (enthauptet | köpft | exekutiert)(e | en): {event: execution, weak: true}
      - sprengte(n): {event: bombing, weak: true}
      - bombardierte(n): {event: air_attack}
      - beschoss: {event: shelling, weak: true}
      - plünderte(n): {event: looting}
      - raubte(n) | stahl(en) | erbeutete(n): {event: robbery, weak: true}

# Participles
ATTACK_DONE:
  - getötet | verletzt | angegriffen | attackiert | gestürmt | zerstört: {event: attack, weak: true}
  - ermordet | umgebracht | massakriert | überfallen: {event: attack}
  - verübt | gezündet | platziert | deponiert | abgefeuert: {weak: true}
  - erschossen | angeschossen | niedergeschossen | das Feuer eröffnet: {event: shooting}
  - geschossen | beschossen: {event: shooting, weak: true}
  - erstochen | niedergestochen: {event: stabbing}
  - verprügelt | zusammengeschlagen | misshandelt | gefoltert | erwürgt | erdrosselt: {event: assault}
  - vergewaltigt: {event: sexual_violence}
  - entführt | verschleppt: {event: kidnapping}
  - hingerichtet | enthauptet | geköpft: {event: execution, weak: true}
  - (in die Luft) gesprengt: {event: bombing, weak: true}
  - bombardiert: {event: air_attack}
  - in Brand (gesetzt | gesteckt) | angezündet | niedergebrannt: {event: arson, weak: true}
  - geplündert: {event: looting}
  - ausgeraubt | gestohlen | erbeutet: {event: robbery, weak: true}

ATTACK_NOUN: ["*angriff(|e|en|s) | *anschlag(s) | *anschläge(n) | *attentat(|e|en|s) | *attacke(n) | *überfall | Massaker | Beschuss | Hinterhalt"]
AGENT_MARKER: [von | vom | durch]
INTRUDING_VERB: [drang(en) | flüchtete(n) | floh(en) | entkam(en) | bedrohte(n) | besetzte(n)]
BLAME_BEFORE:
  - (geht | gehe | ging | gehen) auf das Konto (von): {status: suspected}

DAMAGE_VERB:
  - (zerstört | beschädigt | verwüstet | überflutet | überschwemmt | vernichtet)(e | en): {case: lower}
  - (Angriff | Angriffe | Angriffen | Attacke | Überfall) (auf | gegen): {event: attack, weak: true}
  - "*(anschlag | anschläge | anschlägen | angriff | angriffe | angriffen | attentat) (auf | gegen) | Schäden an | Zerstörung (von)"
DAMAGED:
  - zerstört | beschädigt | verwüstet | überflutet | überschwemmt | vernichtet | weggerissen | weggespült | abgedeckt | demoliert
  - eingestürzt | ausgebrannt | abgebrannt | niedergebrannt | unter Wasser | dem Erdboden gleichgemacht | in Mitleidenschaft gezogen
  - angegriffen | bombardiert | beschossen | geplündert | gesprengt | angezündet | in Brand (gesetzt | gesteckt)
BLAST_VERB: [explodierte(n) | detonierte(n)]
TARGET_LINK: [in | im | vor | an | am | auf | neben | nahe | gegen]

CLASH_VERB: [lieferten sich | liefern sich | kämpften]
CLASH_WITH: [(Kämpfe | Kämpfen | Gefecht | Gefechte | Gefechten | Zusammenstöße | Zusammenstößen | Feuergefecht | Schusswechsel) (mit | zwischen)]
ATTACK_ON: [(Angriff | Angriffe | Angriffen | Überfall) auf]
TAKING_VERB: [eroberte(n) | erobert | erobern]
DETONATION_VERB: [explodiert(|e|en) | detoniert(|e|en) | gezündet | hochgegangen | eingeschlagen | einschlug(en) | abgefeuert | geworfen]
WIELDING_VERB: [zündete(n) | warf(en) | schleuderte(n) | feuerte(n) | deponierte(n)]
FINDING_VERB: [fand(en) | entdeckte(n) | beschlagnahmte(n) | entschärfte(n)]
FOUND: [gefunden | entdeckt | beschlagnahmt | entschärft | sichergestellt | konfisziert]
