# Nouns that are counted themselves, and the words around a toll.

KILLINGS: [homicídios (dolosos) | assassinatos | feminicídios | mortes violentas]
REVISED: [(baix | elev | revis | atualiz)<ar> o (número | balanço | total) para | (corrigi | reduzi)(u | ram) o (número | balanço | total) para]
LIVES_TAKEN: [ceif<ar> | cust(a | ou | aram) | tir(ou | aram)]
LIVES: [vida(s) (humanas)]
LIVES_OF: [a(s) vida(s) (<de> | <a>)]
THEY_WERE: [são | foram | eram | somam]
NTH_DEATH: [vítima (mortal | fatal) | morto | (morte | óbito) (por | causad(o|a) | provocad(o|a) | confirmad(o|a))]
DEGREE: [grave(s) | leve(s) | ligeiro(s)]
HARM_ADJECTIVE:
  - feridos: {slot: injured}
  - mortos: {slot: dead}
  - desaparecidos: {slot: missing}

CASUALTY_NOUN:
  - mort(os | as | es) | óbitos | vítimas (mortais | fatais) | cadáveres | corpos (sem vida): {slot: dead}
  - feridos: {slot: injured}
  - baleados: {slot: injured, event: shooting}
  - desaparecid(o|a)s: {slot: missing}
  - detidos | detenções | prisões em flagrante: {slot: arrested, event: arrest}
  - deslocados | desalojados | evacuados: {slot: displaced}
  - intoxicados: {slot: affected, event: poisoning}
  - desabrigados: {slot: homeless}
  - resgatados: {slot: rescued}
  - afe(c)tados | infe(c)tados: {slot: affected}
  - casos (confirmados | suspeitos) | casos: {slot: affected, only_in: health}
SINGLE_CASUALTY:
  - mort(o|a) | óbito | vítima (mortal | fatal) | cadáver: {slot: dead}
  - ferido: {slot: injured}
  - desaparecido: {slot: missing}
COUNTED_CASUALTY:
  - with: {slot: dead, event: attack, guess: true}
    words:
      - duplo (assassinato | homicídio): {count: 2}
      - triplo (assassinato | homicídio): {count: 3}
  - with: {slot: dead, count: 1, additional: true, generic: true}
    words:
      - antes de (se (matar | suicidar) | tirar a própria vida | ser (abatid | mort)(o|a))
      - e (| depois | em seguida) (se (matou | mata | suicidou | suicida) | (matou | suicidou)-se | (tirou | tira) a própria vida | cometeu suicídio)
      - e (| depois) (foi | é | acabou | acaba) (mort | abatid)(o|a) (pela polícia | por policiais | pela PM)
VICTIMS: [vítimas | baixas]
DEADLY: [mortais | fatais]
CASES: [casos]
CAUSE_VERB: [(deix | caus | provoc)<ar> | fez | faz | fizeram | houve | teve | regist(r)(a | am | ou | aram) | soma(m)]
TOLL_NOUN:
  - (número | nº | n° | balanço | saldo | total | contagem) (total | oficial |) de (mortos | mortes | óbitos | vítimas (mortais | fatais |) | pessoas mortas | corpos): {slot: dead}
  - (número | total) (total) de (feridos | pessoas feridas): {slot: injured}
  - (número | total) (total) de desaparecidos: {slot: missing}
  - (número | total) (total) de (deslocados | desalojados): {slot: displaced}
  - (número | total) (total) de desabrigados: {slot: homeless}
  - (número | total) (total) de (casos | infe(c)tados): {slot: affected, only_in: health}
BARE_TOLL_NOUN: [balanço]
TOLL_LINK:
  - a | para | aos | (é | era) (já | agora |) de | ating(e | iu) (os) | (está | estava) em
  - (ultrapass | super)(a | ou) (os) | pass(a | ou) (de | dos): {bound: at_least}
TOLL_FROM: [de]
TOLL_RAISED: [elev<ar>]
RISES: [sobe(m) | sub(iu | iram) | aument(a | am | ou | aram) | cheg(a | am | ou | aram) | vai]
THERE_ARE: [(calcul | estim)(a | am | ou | aram) em | são | somam | há | havia | está | estão | estava(m)]
