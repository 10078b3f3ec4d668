GROUP_DETERMINER:
  - un | una | un(o|a)s | su(s) | mi(s) | nuestr<o>
  - el | la | los | las | este | esta | est(o|a)s | ese | esa | es(o|a)s | tod(o|a)s l(o|a)s: {known: true}
NO_DETERMINER:
  - ningún | ninguna | cero | sin | ni
  - no (hubo | hay | ha habido | (dej | caus | provoc | ocasion | registr)(ó | aron) | produjo | (ha | han) (dejado | causado | provocado | producido)) (| ningún | ninguna)
  - (no | sin que) se (report | registr)(an | ó | aron | en | aran) | no se (han | ha) (reportado | registrado | producido) | no se produjeron
  - sin (causar | dejar | provocar) | no (hubo | hay) que lamentar
  - (sin | no hay) (reporte | reportes | constancia | registro) de | no constan | no se (informó | ha informado) de
  - descart(a | an | ó | aron)
BOUND_BEFORE:
  - al menos | por lo menos | más de | no menos de | como mínimo | un mínimo de: {bound: at_least}
  - hasta | menos de | como máximo: {bound: at_most}
  - un(o|a)s | (cerca | alrededor) de | casi | aproximadamente | en torno a: {bound: about}
  - un total de | en total: {overall: true}
  - s(o|ó)lo | solamente | apenas | ya
BOUND_AFTER:
  - o más: {bound: at_least}
ROUND_COUNT:
  - una decena: {count: 10}
  - una docena: {count: 12}
  - una quincena: {count: 15}
  - una veintena: {count: 20}
  - una treintena: {count: 30}
  - una cuarentena de: {count: 40}
  - una cincuentena | medio centenar: {count: 50}
  - un centenar: {count: 100}
  - un millar: {count: 1000}
VAGUE_QUANTITY:
  - (varias | varios |) (decenas | docenas | cientos | centenares | miles | millares | millones) (de)
  - (decenas | cientos | centenares) de (miles | millones) (de)
  - (vari | numeros | much | algun | divers)(o|a)s | múltiples | un (gran número | número indeterminado) de
RANGE_JOINT: [a, o, "-"]
OTHER_WORD: [otr<o> | más | adicionales]
LONE_ONE:
  - uno | una
  - otro | otra: {additional: true}
PART_WORD: [de (ell(o|a)s | l(o|a)s (cuales) | est(o|a)s)]
AFTER_BARE_NUMBER:
  - "."
  - ","
  - ;
  - ":"
  - )
  - en | al | por | durante | tras | según | desde | entre | cuando | mientras | pero | con | dentro | cerca | frente | grave(s) | leve(s) | de (gravedad | bala)
  - a (balazos | tiros | bordo)
NOT_BEFORE_COUNT: [número | nº | artículo | edad de | a los | a las | kilómetro]
NOR_WORD: [ni | o]
BUT_WORD: [pero]
ALSO_WORD: [también]
LIST_JOINT: [(y | e | así como) (| a | al)]
INCLUDING:
  - entre (ell(o|a)s | l(o|a)s (que | cuales)) (| hay | había | figura(n) | se encuentra(n)) | incluid<o> | incluyendo (a) | en su mayoría | la mayoría | de (ell(o|a)s | l(o|a)s (que | cuales))
GROUP_MODIFIER:
  - (presunt | supuest)<o>: {status: suspected}
  - joven | jóvenes | ex | ex- | (antigu | pequeñ | viej | alt | nuev | conocid)<o>
  - (grave | fuerte | terrible | brutal | enorme | gran | grande)(s) | (violent | trágic | aparatos | potent | intens)<o> | potente(s)
GROUP_POSTMODIFIER:
  - (fuertemente) armad<o> | (encapuchad | enmascarad | desconocid)<o> | no identificad<o> | (yihadista | islamista | rebelde)(s): {side: attacker}
  - militar(es) | del ejército: {side: military}
  - de (la) policía | policial(es): {side: police}
  - civil(es) | (inocente | indígena | migrante | embarazada)(s) | (extranjer | clandestin | adult)<o> | menor(es) (de edad) | mayor(es) | trans | joven | jóvenes
  - de (seguridad | la tripulación | una (misma) familia | la misma familia) | de las fuerzas (de seguridad | del orden | armadas)
NONE_OF: [ningun(o|a) de (l(o|a)s | sus)]
OUT_OF_EVERY: [de cada]
OF_WHOM: [de l(o|a)s (que | cuales) | de ell(o|a)s]
RANGE_SCALE: [{mil: {count: 1000}}, {millones: {count: 1000000}}]
