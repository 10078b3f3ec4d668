GROUP_DETERMINER:
  - um | uma | uns | umas | (o | os |) seu(s) | (a | as |) sua(s) | meu(s) | minha(s) | noss<o>
  - o | a | os | as | est(e|a)(s) | ess(e|a)(s) | tod(o|a)s (o|a)s: {known: true}
NO_DETERMINER:
  - nenhum(a) | zero | sem | nem | não (houve | há | fez | (deix | caus | provoc)(ou | aram)) (| nenhum | nenhuma) | sem (causar | deixar | provocar | fazer)
  - (não houve | não há | sem) (regist(r)o | relato | informação | informações | notícia)(s) (de | sobre) | não foram regist(r)ad(o|a)s | não se regist(r)(am | aram)
  - descart(a | am | ou | aram)
BOUND_BEFORE:
  - (pelo | ao) menos | mais de | no mínimo | não menos de: {bound: at_least}
  - até | menos de | no máximo: {bound: at_most}
  - (cerca | perto | em torno) de | quase | aproximadamente: {bound: about}
  - um total de | no total | ao todo: {overall: true}
  - apenas | só | somente | já
BOUND_AFTER:
  - ou mais: {bound: at_least}
ROUND_COUNT:
  - uma dezena: {count: 10}
  - duas dezenas: {count: 20}
  - três dezenas: {count: 30}
  - meia centena: {count: 50}
  - uma centena: {count: 100}
  - duas centenas: {count: 200}
  - um milhar: {count: 1000}
VAGUE_QUANTITY:
  - (várias | vários | algumas |) (dezenas | dúzias | centenas | milhares | milhões) (de)
  - (dezenas | centenas) de (milhares | milhões) (de)
  - (vári | inúmer | muit | divers)(o|a)s | alguns | algumas | um (grande número | número indeterminado) de
RANGE_JOINT: [a, ou, "-"]
OTHER_WORD: [outr<o> | mais]
LONE_ONE:
  - um | uma
  - (um | uma |) (outro | outra): {additional: true}
PART_WORD: [del(e|a)s | d(o|a)s (quais) | dest(e|a)s | dess(e|a)s]
AFTER_BARE_NUMBER:
  - "."
  - ","
  - ;
  - ":"
  - )
  - <em> | <por> | durante | após | segundo | desde | entre | quando | enquanto | mas | com | dentro | perto | a tiros
NOT_BEFORE_COUNT: [número | nº | artigo | idade de | aos | às | km]
NOR_WORD: [nem | ou]
BUT_WORD: [mas]
ALSO_WORD: [também]
LIST_JOINT: [e | (assim | bem) como | além de]
INCLUDING:
  - entre (el(e|a)s | (o|a)s quais) | incluindo | inclusive | sendo | a maioria | na maioria | d(o|a)s quais
GROUP_MODIFIER:
  - (supost | alegad)<o> | presumíve(l | is): {status: suspected}
  - jove(m | ns) | ex- | (antig | pequen | velh | alt | nov)<o>
  - (grave | forte | enorme | grande)(s) | (violent | trágic | intens)<o> | terrível | brutal
GROUP_POSTMODIFIER:
  - (fortemente) armad<o> | (encapuzad | mascarad | desconhecid)<o> | não identificad<o> | (jihadista | islamista | rebelde)(s): {side: attacker}
  - do exército: {side: military}
  - (de | da) polícia | policia(l | is): {side: police}
  - militar(es) | civi(l | s) | federa(l | is) | (inocente | indígena | grávida)(s) | (estrangeir | idos | adult)<o> | menor(es) (de idade) | jove(m | ns)
  - de (segurança | uma (mesma) família) | da (tripulação | mesma família) | das forças (de segurança | armadas)
  - del(e|a) | de aplicativo
NONE_OF: [nenhum(a) d(o|a)s (seus | suas |)]
OUT_OF_EVERY: [(em | a | de) cada]
OF_WHOM: [d(o|a)s quais | del(e|a)s | dest(e|a)s]
RANGE_SCALE: [{mil: {count: 1000}}, {milhões: {count: 1000000}}]
