NEVER_CUT:
  - nicht | nie | niemals | niemand | nichts | kein(|<inflected>) | weder | ohne | kaum | außer | nur | falls | wenn | sofern
  - (angeblich | mutmaßlich | vermutlich | möglich | wahrscheinlich | unbestätigt)(|<inflected>) | offenbar | anscheinend | möglicherweise | vielleicht | wohl
  - etwa | rund | fast | knapp | mindestens | höchstens | soll(en) | könnte(n) | dürfte(n)
NEEDS_SOURCE:
  - Schuld | schuld | verantwortlich | Verantwortung | Lüge(n) | illegal(|<inflected>) | sicher | ungefährlich | Terrorist(en) | behauptet(e)
  - soll(en) | will | wollen | muss | müssen | droht(e) | wir | unser(|<inflected>) | ich
NEEDLESS_WORD: [bereits | derzeit | zurzeit | momentan | übrigens | freilich | bekanntlich | unterdessen | indessen | äußerst]

# Those whose word adds nothing to a plain fact.
NEUTRAL_SOURCE: ["*polizei | *feuerwehr | *behörde(n) | *ministerium(s) | *sprecher(s) | *sprecherin | *agentur(en) | *medien | Küstenwache | Rettung | *dienst(es)"]
