GROUP_DETERMINER:
  - un | uno | una | un' | (su | mi | nostr)(o|a|e) | suoi | miei | nostri | (il | la | i | le) (suo | sua | suoi | sue | loro)
  - il | lo | la | l' | i | gli | le | quest(o|a|i|e|') | quei | quegli | quelle | tutt(i|e) (i | gli | le): {known: true}
NO_DETERMINER:
  - nessun(|o|a|') | zero | né | alcun(|a) | senza (causare | provocare | fare)
BOUND_BEFORE:
  - almeno | oltre | più di | non meno di: {bound: at_least}
  - fino a | meno di | al massimo: {bound: at_most}
  - circa | quasi | all'incirca | (intorno | attorno) (a | ai | alle): {bound: about}
  - in (tutto | totale) | un totale di | complessivamente: {overall: true}
  - solo | soltanto | ben | già
BOUND_AFTER:
  - o più: {bound: at_least}
  - circa: {bound: about}
ROUND_COUNT:
  - un paio: {count: 2}
  - (una | un'altra) decina: {count: 10}
  - (una | un'altra) dozzina: {count: 12}
  - (una | un'altra) quindicina: {count: 15}
  - (una | un'altra) ventina: {count: 20}
  - (una | un'altra) trentina: {count: 30}
  - (una | un'altra) quarantina: {count: 40}
  - (una | un'altra) cinquantina: {count: 50}
  - (una | un'altra) sessantina: {count: 60}
  - (una | un'altra) settantina: {count: 70}
  - un'ottantina: {count: 80}
  - (una | un'altra) novantina: {count: 90}
  - un centinaio: {count: 100}
  - un migliaio: {count: 1000}
VAGUE_QUANTITY:
  - (alcune | diverse | molte | parecchie |) (decine | dozzine | centinaia | migliaia) (di | d' |) | milioni di | (decine | centinaia) di (migliaia | milioni) (di)
  - alcun(i|e) | divers(i|e) | molt(i|e) | numeros(i|e) | parecchi(e) | var(i|ie) | tant(i|e) | un numero imprecisato di
RANGE_JOINT: [o, "-"]
OTHER_WORD: [altr(o|a|i|e) | ulteriori]
PART_WORD: [di (loro | essi | esse | questi | queste), (dei | delle) quali, dei | degli | delle]
AFTER_BARE_NUMBER:
  - "."
  - ","
  - ;
  - )
  - <in> | <a> | secondo | tra | fra | per | dopo | ma | durante | prima | gravi | lievi | con | i | le | gli
NOT_BEFORE_COUNT: [numero | articolo | alle | dalle | ore | età di]
LIST_JOINT: [e | ed | nonché]
NOR_WORD: [né | o]
BUT_WORD: [ma]
ALSO_WORD: [anche]
INCLUDING: [(tra | fra | di) cui (anche) | (tra | fra) (i | le) quali (anche) | (tra | fra) (loro | questi | queste) (anche) | compres<o> | inclus<o> | per lo più | in (maggioranza | gran parte)]
GROUP_MODIFIER:
  - presunt<o> | sospett<o>: {status: suspected}
  - giovan(e|i) | giovanissim<o> | ex | piccol<o> | anzian<o> | nuov(o|a) | alt<o> | not<o> | su(o|a|e|oi)
  - nuov(i|e): {increase: true}
  - grav(e|i) | gravissim<o> | violent<o> | terribil(e|i) | tragic(o|a) | grand(e|i) | gross<o> | fort(e|i) | potent(e|i) | vast<o> | enorm(e|i)
GROUP_POSTMODIFIER:
  - (armat | mascherat | incappucciat)<o> | non identificat<o> | (jihadist | islamist)(a|i) | ribell(e|i) | a volto coperto: {side: attacker}
  - militar(e|i) | dell'esercito: {side: military}
  - (di | della) polizia | delle forze (dell'ordine | di sicurezza): {side: police}
  - civil(e|i) | innocent(i|e) | incint(a|e) | (anzian | clandestin | stranier | musulman | sunnit | sciit)<o>
  - di (sicurezza | scorta) | dell'equipaggio | in (borghese | divisa)
