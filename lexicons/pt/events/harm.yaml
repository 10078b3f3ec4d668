HARM_VERB:
  - with: {slot: dead}
    words:
      - mat<active_ar> | matado | <for_doing> matar | (foi | foram | é | são | sido) mort<o> | tir<past_ar> a vida <de> | abatid<participle>: {event: attack, guess: true}
      - (assassin | massacr)<past_ar> | assassina(ndo) | (assassinad | massacrad | chacinad)<participle> | <for_doing> assassinar: {event: attack}
      - execut<past_ar> | (executad | decapitad | esquartejad)<participle>: {event: attack}
      - fuzilad<participle>: {event: execution}
      - linch<ar>: {event: mob_violence}
      - degolad<participle> | esfaquead<participle> até (a | à) morte: {event: stabbing}
      - estrangul<ar> | (espancad | torturad | apedrejad)<participle> até (a | à) morte: {event: assault}
      - mortalmente (ferid | atingid | balead)<participle> | ele(c)trocutad<participle> | carbonizad<participle> | queimad<participle> viv<o>
      - morre(m) | morr(eu | eram | ido) | falece(m) | falec(eu | eram | ido) | perec(eu | eram) | (perde | perdem | perdeu | perderam | perdido) a vida
      - (custa | custou | custaram) a(s) vida(s) (<de> | <a>) | ceif<past_ar> a(s) vida(s) <de> | vitim<active_ar> mortalmente | <found> (mort<o> | sem vida)
      - vitim(ou | aram | ando) (fatalmente) | (tira | tiram) a vida <de> | abate(u | ram) | (decapit | degol)(ou | aram | am)
      - (caus | provoc)(a | am | ou | aram | ando) a morte <a>
      - (resgat | recuper | retir)(a | am | ou | aram | ado) o (corpo | cadáver) <de> | (vem | veio | vieram | foi | foram) a óbito
      - colhid<participle> mortalmente
      - with: {nominal: true}
        words:
          - (morte | falecimento | óbito)(s) <de> | cadáver(es) <de> | restos mortais <de> | corpos <de> | corpo (sem vida | carbonizado) <de> | <found> (o) corpo <de>
          - (assassinato | assassínio | homicídio | feminicídio | massacre | chacina)(s) <de>: {event: attack}
          - (decapitação | fuzilamento) <de>: {event: execution}
          - linchamento <de>: {event: mob_violence}
  - with: {slot: injured}
    words:
      - fer<ir> | <for_doing> ferir | mutilad<participle> | (ficou | ficaram) ferid<o> | ferimentos <em>
      - bale(ou | aram | ia | iam) | alvej(ou | aram) | (balead | alvejad)<participle> | atingid<participle> (por | a) (um | uma | dois | três | vários |) (tiro | disparo | bala)(s): {event: shooting, provisional: true}
      - esfaque(ou | aram | ia | iam) | (esfaquead | apunhalad)<participle>: {event: stabbing, provisional: true}
      - (agredid | espancad | torturad)<participle> | espanc<past_ar>: {event: assault, provisional: true}
      - estuprad<participle> | estupr<past_ar>: {event: sexual_violence, provisional: true}
      - atropel<ar>: {event: road_accident, provisional: true}
      - ating(iu | iram): {provisional: true, weak: true, only_in: shooting}
      - (INEM | Samu | bombeiros) (assistiu | assistiram | socorreu | socorreram | atendeu | atenderam): {provisional: true, weak: true}
  - with: {slot: kidnapped, event: kidnapping}
    words:
      - (sequestr | seqüestr | rapt)<ar> | (feit | mantid)<participle> (como) ref(ém | éns)
      - (sequestro | rapto)(s) <de>: {nominal: true}
      - lev(ou | aram) à força | levad<participle> à força
  - with: {slot: arrested, event: arrest}
    words:
      - prend(e | em | eu | eram) | det(ém | eve | iveram) | (detid | capturad)<participle> | (foi | foram | são) pres<o> | captur<past_ar>
      - (prisão | prisões | detenção | detenções | captura) <de>: {nominal: true}
      - consegui(u | ram) (prender | deter | capturar) | (captura | detêm)
  - desaparecimento <de>: {slot: missing, weak: true, nominal: true}
  - desconhece o paradeiro <de>: {slot: missing}
  - libert<ar> | libertação <de> | solt<participle>: {slot: released}
  - resgat<ar> | consegui(u | ram) (resgatar | salvar) | salv(ou | aram) | salv<participle> | resgate <de> | <found> com vida: {slot: rescued}
  - evacu<ar> | deslocad<participle> | (evacuação | retirada) <de>: {slot: displaced, weak: true}
  - desaloj<ar> | (obrig | forç | lev)<ar> (à | a) (retirada | evacuação | saída) <de> | obrig<ar> a (retirar | evacuar) | (foram | sido | ser) evacuad<o>: {slot: displaced}
  - desabrig<past_ar>: {slot: homeless}
  - (afe(c)t | infe(c)t)<past_ar> | (afetad | afectad | infe(c)tad | contaminad)<participle>: {slot: affected}
  - intoxicad<participle>: {slot: affected, event: poisoning}

HARMED:
  - with: {slot: dead}
    words:
      - morre | morreu | falece | faleceu | pereceu | (perde | perdeu) a vida | se (afogou | suicidou | matou) | (suicidou | afogou)-se | não (resistiu | sobreviveu): {singular: true}
      - (veio | foi | vem) a óbito | (veio a | acabou por | acabaria por | viria a) (morrer | falecer) | acabou morrendo | sucumbiu aos ferimentos | (tirou | tira) a própria vida: {singular: true}
      - (teve | tiveram) morte (imediata | instantânea) | (vieram | foram) a óbito | (vieram a | acabaram por) (morrer | falecer) | não sobreviveram | se afogaram | afogaram-se | sem sinais vitais
      - morrem | morreram | morrido | morrendo | falecem | faleceram | falecido | pereceram | (perdem | perderam | perdido) (a vida | as suas vidas | suas vidas)
      - (mort | afogad)<o> | sem vida | não resistiram | (cometeu | cometeram) suicídio
  - with: {slot: injured}
    words:
      - (sofr(eu | eram | ido) | teve | tiveram | com) (| graves | vários | várias) (ferimentos | lesões | queimaduras | escoriações) | se fer(iu | iram)
      - (sofr(eu | eram | ido) | teve | tiveram) (fraturas | cortes | traumatismos) | se machuc(ou | aram) | machucad<o> | feri(u | ram)-se
      - (assistid | atendid)<o> (no local |) (por | com | devido a) (inalação | queimaduras | ferimentos) | (receb(eu | eram) | precis(ou | aram) de) (atendimento | assistência) (médic<o> | hospitalar)
      - lev(ou | aram) (um | dois | três | quatro | cinco | vários) tiro(s): {event: shooting, provisional: true}
      - lev(ou | aram) (uma | duas | três | várias) facada(s): {event: stabbing, provisional: true}
      - internad<o> | socorrid<o> | na UTI | nos cuidados intensivos: {provisional: true, weak: true}
      - (levad | encaminhad | transportad | internad)<o> (a um | ao | para o | para um | em um | no | a | para) hospita(l | is): {provisional: true, weak: true}
      - hospitalizad<o> | em estado (grave | crítico): {provisional: true, weak: true}
  - (foi | foram | é | são | sido | ser | serem | acabou | acabaram) pres<o> | pres<o> (em flagrante | preventivamente) | (foi | foram | é | são) apreendid<o>: {slot: arrested, event: arrest}
  - desaparecid<o> | (ainda) não (foi | foram) localizad<o> | por localizar: {slot: missing}
  - desaparec(eu | eram): {slot: missing, weak: true}
  - desabrigad<o> | (ficou | ficaram) sem (casa | teto | abrigo) | perd(eu | eram) (as) (suas) casas: {slot: homeless}
  - (fugiram | saíram) (de | das) (suas) casas | (deixaram | abandonaram) (as) suas casas | fora (de | das) (suas) casa(s) | retirad<o> <de> (suas) (casa | casas | habitações | região | área | zona | aldeia | aldeias): {slot: displaced}
  - (tiveram (que | de) | (obrigad | forçad)<o> a) (fugir | (deixar | abandonar) (as) (suas) casas): {slot: displaced}
  - test(ou | aram) positivo | adoec(eu | eram) | sem (energia | luz | ele(c)tricidade): {slot: affected}
  - pass(ou | aram | am) mal | sentiram-se mal: {slot: affected}
  - contra(iu | íram) (o vírus | a doença): {slot: affected}
  - pass(aram | am) mal (após | depois de) (comer | beber | consumir | ingerir)(em): {slot: affected, event: poisoning}
WERE_KILLED:
  - (foi | foram | é | são | sido | ser | serem) mort<o>: {slot: dead, event: attack, guess: true}
ENDED_WITH: [termin(a | ou) com | result(a | ou) em]
DRIVEN_OUT: [(tir | retir | expuls)<active_ar>]
BODY_FOUND: [(é | foi) (encontrado | achado | localizado | resgatado | retirado | sepultado | enterrado | velado)]
TAKES_OBJECT:
  - (mat | assassin | execut | atropel | sequestr | rapt | captur | resgat | libert)(a | am | ou | aram) | (bale | esfaque)(ia | iam | ou | aram)
  - fer(e | em | iu | iram) | prend(e | em | eu | eram) | det(ém | eve | iveram)
FURTHER_HARM:
  - (ferimentos | lesões) (leves | ligeiros | graves |) (<a> | <em>): {slot: injured}
STILL_SUBJECT: [onde | mas | porém]
MEANS_LEAD: [com]
ONLY_OF_PEOPLE:
  - (assassin | rapt | linch)(a | am | ou | aram) | (bale | esfaque)(ou | aram) | falece(m) | falec(eu | eram) | (perdeu | perderam) a vida
  - (assassinad | raptad | esfaquead | balead | hospitalizad)<o> | (ficou | ficaram) ferid<o>
NOT_A_VICTIM: [vez | vezes | pouco | par | total | terço | parte | metade | momento | tarde | noite | madrugada | quilômetros | quilómetros | metros]
AFTER_BEING: [(após | ao | depois de) (ser | serem | ter sido | terem sido)]
LEFT: [deix<active_ar>]
LEFT_STATE:
  - sem (casa | teto | tecto | abrigo): {slot: homeless}
  - ilhad<o> | isolad<o> | sem água: {slot: affected}
FLED: [(fugiram | fugido | fogem) (<de> | para)]
FINITE_HARM:
  - morre(m) | morr(eu | eram) | falece(m) | falec(eu | eram) | perec(eu | eram) | perde(m) | perd(eu | eram) | sofr(eu | eram) | desaparec(eu | eram) | teve | tiveram | fugiram
  - veio | vieram | (lev | pass | precis)(ou | aram) | receb(eu | eram)
DETAIN_VERB: [(capturad | levad | retid)<o>]
NOT_HARM:
  - (mort<o> | morre | morrem | morreu | morrendo) de (rir | medo | vergonha | cansaço | inveja | saudade(s) | vontade | sono) | corpos (de bombeiros | celestes | dirigentes)
  - (tempo | ponto | peso | ângulo | arquivo | volume | mar)(s) morto(s) | letra morta | (pena | ameaça | ameaças | risco) de morte
  - morte (cerebral | súbita | natural | anunciada) | (beira | leito | corredor) (da | de) morte | (mata | matou | matar) (a saudade | saudades | o tempo | a fome | a charada | aula)
  - (nos | sobre os) corpos <de>
  - (está | estão | estava | estavam | segue | seguem | continua | continuam | permanece | permanecem) detid<o> | (centro | centros) de detenção | causa(s) de morte | numa prisão <de> | nem mort<o> | (as | das | nas | suas | algumas das) feridas

ALONG_WITH: [(junto | juntamente) com | (assim | bem) como]
FORCED: [(obrig | forç)<ar>]
FLEE_PHRASE: [a (fugir | evacuar) | a (abandonar | deixar)(em) (as) (suas) casas | a sair(em) de (suas) casa(s)]
TAKEN: [fez | fizeram | faz | fazem | mant(ém | êm | eve | iveram) | tom(ou | aram)]
AS_HOSTAGE: [(como | de |) ref(ém | éns)]
MANNER:
  - a (tiro | tiros | facadas | pauladas | pedradas | golpes de faca) | à queima-roupa | por engano | com gravidade
  - (afogad | carbonizad | atropelad | ele(c)trocutad | asfixiad | soterrad)<o>

HARM_LINK:
  - foi | é | era | seria | será | fora | ficou | fica | está | estava | segue | continua | permanece | acabou | acaba | (teve | precisou) (que | de |) ser | chegou a ser: {passive: true, singular: true}
  - with: {passive: true}
    words:
      - foram | são | eram | seriam | serão | sido | ser | sendo | ficaram | ficam | ficado | estão | estavam | seguem | continuam | permanecem | acabaram
      - (encontrad | achad | declarad | dad | considerad)<o> (como)
      - (tiveram | precisaram) (que | de |) ser | chegaram a ser | acabam | terminaram | saíram | saiu
  - tem | tinha | teria | havia | tenha: {singular: true}
  - têm | tinham | teriam | haviam | tenham | ter | terem | pode(m) | poderia(m) | se | '"' | « | »
  - with: {adverb: true}
    words:
      - não | nunca | também | já | ainda | depois | todos | todas | ambos | muito | mais tarde | pouco depois | no total | ao todo
      - (grave | leve | ligeira | seria | brutal | violenta | acidental | final | imediata | tragica | suposta | aparente | posterior | alegada)mente
      - (recente | total | completa | parcial | oficial | cruel | preventiva | temporaria)mente
