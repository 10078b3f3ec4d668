# Nouns that are counted themselves, and the words around a toll.

KILLINGS: [homicidios (dolosos) | asesinatos | feminicidios | femicidios | ejecuciones]
REVISED: [(rebaj | elev | revis | actualiz | ajust)<ar> (la cifra | el (balance | número | saldo)) (a | hasta) | (corrigi | reduj)(ó | o | eron) (la cifra | el (balance | número)) a]
LIVES_TAKEN: [(cobr | seg | acab)<ar> | (cuesta | costó | costado | costaron) | se (perdieron | han perdido)]
LIVES: [vida(s) (humanas)]
LIVES_OF: [(con) la(s) vida(s) (<de> | <a>)]
THEY_WERE: [son | fueron | eran | suman]
NTH_DEATH: [víctima (mortal | fatal) | fallecid(o|a) | muerto | (muerte | deceso) por]
DEGREE: [(muy | menos |) grave(s) | leve(s) | crítico(s)]
HARM_ADJECTIVE:
  - heridos | lesionados: {slot: injured}
  - muertos | fallecidos: {slot: dead}
  - desaparecidos: {slot: missing}

CASUALTY_NOUN:
  - with: {slot: dead}
    words:
      - muert(os | as | es) | fallecid(o|a)s | fallecimientos | decesos | defunciones | víctimas (mortales | fatales) | cadáveres | cuerpos (sin vida) | ahogados | occisos | finados | bajas mortales | osamentas
      - (asesinad | ejecutad | abatid | decapitad)(o|a)s: {event: attack, guess: true}
  - heridos | lesionad(o|a)s | contusos | contusionados | quemados | policontusos | (apuñalad | atropellad)os: {slot: injured}
  - baleados: {slot: injured, event: shooting}
  - desaparecid(o|a)s | no localizad(o|a)s: {slot: missing}
  - detenid(o|a)s | arrestados | detenciones | arrestos | capturados | aprehendidos | capturas: {slot: arrested, event: arrest}
  - secuestrados: {slot: kidnapped, event: kidnapping}
  - desplazados | evacuados | desalojados | albergados | autoevacuados: {slot: displaced}
  - rescatados: {slot: rescued}
  - damnificados | afectados | contagiados | infectados: {slot: affected}
  - intoxicados: {slot: affected, event: poisoning}
  - casos (confirmados | positivos) | casos | contagios: {slot: affected, only_in: health}
SINGLE_CASUALTY:
  - muert(o|a) | fallecid(o|a) | deceso | occiso | víctima (mortal | fatal) | cadáver | cuerpo sin vida: {slot: dead}
  - ejecutado | asesinado: {slot: dead, event: attack, guess: true}
  - herido | lesionad(o|a): {slot: injured}
  - desaparecido: {slot: missing}
  - detenido: {slot: arrested, event: arrest}
COUNTED_CASUALTY:
  - with: {slot: dead, event: attack, guess: true}
    words:
      - doble (asesinato | homicidio | feminicidio | ejecución): {count: 2}
      - triple (asesinato | homicidio | feminicidio | ejecución): {count: 3}
      - cuádruple (asesinato | homicidio | feminicidio | ejecución): {count: 4}
  - with: {slot: dead, count: 1, additional: true, generic: true}
    words:
      - antes de (suicidarse | quitarse la vida | ser abatid(o|a) | caer abatid(o|a)) | para (luego | después) (suicidarse | quitarse la vida)
      - y (| luego | después | posteriormente) (se (suicidó | suicida | quitó la vida | quita la vida) | (fue | es | cayó) abatid(o|a))
VICTIMS: [víctimas | pérdidas humanas | bajas | daños personales | desgracias personales]
DEADLY: [mortales | fatales]
CASES: [casos]
CAUSE_VERB: [(dej | caus | provoc | ocasion)<ar> | hubo | report(an | aron) | registr(a | an | ó | aron) | suma(n) | se sald(a | ó) con]
TOLL_NOUN:
  - with: {slot: dead}
    words: [(número | cifra | balance | saldo | total | cantidad | recuento) (total | oficial |) de (muertos | muertes | fallecidos | decesos | víctimas (mortales | fatales) | personas (muertas | fallecidas))]
  - (número | cifra | balance | total) de víctimas: {slot: dead}
  - (número | cifra | total) (total) de (heridos | lesionados | personas heridas): {slot: injured}
  - (número | cifra | total) (total) de desaparecidos: {slot: missing}
  - (número | cifra | total) (total) de (desplazados | evacuados): {slot: displaced}
  - (número | cifra | total) (total) de (casos | contagios | contagiados): {slot: affected, only_in: health}
BARE_TOLL_NOUN: [balance]
TOLL_LINK:
  - a | (es | era) (ya | ahora |) de | alcanz(a | ó | ado) (los | las |) | (sitúa | situó | mantiene) en | hasta (los)
  - (super | rebas | sobrepas)(a | ó | ado) (ya) (los | las |): {bound: at_least}
  - ronda (los | las): {bound: about}
TOLL_FROM: [de | desde (los) | frente a (los)]
TOLL_RAISED: [elev<ar>]
RISES: [sube(n) | subi(ó | eron) | asciende(n) | ascendi(ó | eron) | (se) eleva(n) | se elev(ó | aron) | aument(a | an | ó | aron) | lleg(a | an | ó | aron)]
THERE_ARE: [(cifr | calcul | estim)(a | an | ó | aron) en | sitúa en | son | suman | van | hay | había | figura(n) | está(n) | se encuentra(n)]
