EVENT_WORD:
  - with: {event: robbery}
    words:
      - assalto | assalt<past_ar> | assaltad<o> | arrastão | (explod | arromb)(e | em | iu | iram | a | am | ou | aram) (o | os | um |) (caixa(s) eletrônico(s) | cofre(s)) | <for_doing> (roubar | furtar | assaltar) (um | uma | o | a)
      - (roubo | furto)(s) | assaltos: {weak: true, topic: true}
      - (roub | furt)<past_ar> | (roubad | furtad)<o> | ladr(ão | ões) | assaltante(s): {weak: true}
  - with: {event: trafficking, weak: true, topic: true}
    words:
      - narcotráfico | contrabando
      - tráfico (internacional | ilegal |) de (drogas | droga | armas | pessoas | seres humanos | cocaína | entorpecentes | órgãos)
  - (rede | esquema) de (tráfico | contrabando) | contrabande<past_ar>: {event: trafficking}
  - traficante(s) | contrabandista(s) | tráfico: {event: trafficking, weak: true}
  - with: {event: fraud}
    words:
      - fraude(s) | estelionato | burla | peculato | corrupção (ativa | passiva) | enriquecimento ilícito: {weak: true, topic: true}
      - (lavagem | branqueamento) de (dinheiro | capitais) | (evasão | sonegação) (fiscal | de divisas | de impostos): {weak: true, topic: true}
      - (caso | escândalo | esquema) de (corrupção | propina(s)) | (caso | escândalo | esquema) de fraude | desvio(s) de (dinheiro | recursos | verbas) | fraud<past_ar>
      - suborno(s): {weak: true}
  - with: {event: arrest}
    words:
      - (foi | foram | sido | é | são) (pres | detid | capturad)<o> | pres<o> (em flagrante | preventivamente) | prend(eu | eram)
      - detenç(ão | ões) | detid<o> | sob custódia: {weak: true}
  - apreend(e | em | eu | eram) | apreendid<o> | apreens(ão | ões) de (armas | fuzis | drogas | cocaína | maconha | dinheiro | bens | mercadorias) | confisc<ar> | explosão controlada: {event: seizure}
  - with: {event: investigation}
    words:
      - investigação (policial | judicial | criminal | federal | oficial | do FBI) | (abr(e | iu | iram) | abert(o|a) | abertura de | instaur<ar>) (um | uma |) (inquérito | investigação)
      - (polícia | PF | Ministério Público | autoridades | FBI) (investiga(m) | (está | estão) (investigando | a investigar)) | sob investigação | (é | são) investigad<o>
      - (está | estão) (investigando | a investigar) (o | a | as | os) (caso | incidente | causas | morte | crime | ataque | acidente)
      - inquérito: {weak: true}
  - with: {event: charge}
    words:
      - (foi | foram | é | são) (denunciad | processad)<o> | formalmente acusad<o> | acusad<o> (formalmente | pelo Ministério Público) | indiciad<o> | indici(ou | aram) | (vira | viram | virou | viraram | torna | tornou-se | se tornou) (réu(s) | ré) | indicia
      - (apresent | ofereç | oferec | aceit)(a | ou | eu | aram) (a | uma |) (denúncia | queixa | acusação) | enfrenta(m) acusações | constituíd<o> arguid<o>
      - (processo | ação) (judicial | penal | coletiva) contra | acusações (criminais | federais) | processad<o> por | process(ou | aram) (o | a)
      - (Ministério Público | MP | MPF | PGR | Procuradoria) (denuncia | denunciou | acusa | acusou)
  - with: {event: trial}
    words:
      - (a | o | do) julgamento | júri popular | (se declarou | declarou-se) (culpad | inocent)(o|a|e) | (foi | foram | é | sendo) julgad<o> por | compareceu (ao | em) tribunal
      - júri | jurados: {weak: true}
  - with: {event: verdict}
    words:
      - (condenad | sentenciad)<o> (a | pel(o | a) (juiz | juíza | Justiça | tribunal | júri | Supremo)) | (foi | foram) condenad<o> | absolvid<o> | absolv(eu | eram) | (a | da | pela) absolvição <de> | (considerad | declarad)<o> culpad<o>
      - vered(i | ic)to(s) | conden(ou | aram): {weak: true}

CHARGED_WITH:
  - (acusad | indiciad | denunciad | processad)<o>: {event: charge}
  - (condenad | absolvid)<o> | (considerad | declarad)<o> culpad<o>: {event: verdict}
  - julgad<o>: {event: trial}
OFFENCE:
  - tentativa de (assassinato | homicídio | roubo | estupro | violação) | maus-tratos | ameaça | desacato | falsificação | falsidade ideológica
  - assassinato(s) | homicídio(s) (culposo | doloso | qualificado |) | feminicídio | latrocínio | agressão (sexual) | abuso sexual | violência doméstica | violação | estupro | sequestro | roubo | furto | lesão corporal
  - fraude | estelionato | suborno | corrupção (ativa | passiva |) | peculato | prevaricação | conspiração | terrorismo | traição | espionagem | extorsão | improbidade (administrativa)
  - tráfico de (drogas | armas | influência) | (lavagem | branqueamento) de (dinheiro | capitais) | genocídio | crimes (de guerra | contra a humanidade)
  - (organização | associação) criminosa | formação de quadrilha | obstrução (de | da | à) justiça
HELD_TO_ACCOUNT:
  - (acusad | suspeit | culpad)<o> <de> | acus(a | am | ou | aram | ava | avam) <de> | (acusações | denúncias) (credíveis | formais | públicas) de | (alegação | alegações | queixa | queixas) de | (crime | crimes | acusação | acusações | denúncias | suspeita | prática) de
  - (condenad | pres | detid | indiciad | processad | julgad | investigad | procurad | denunciad)<o> <por> | (prisão | réu | réus | responde | responder) por
  - investiga(m) | apura(m) | denunci(a | ou | aram) | comet(eu | eram) | supost(o|a) | alegad(o|a)
SENTENCING_VERB: [(condenad | sentenciad)<o>]
SENTENCES: [(conden | sentenci)(a | am | ou | aram)]
PENALTY: [morte | pena de morte | prisão perpétua | liberdade condicional | serviços comunitários]
NOT_EVENT:
  - condenad<o> (ao (fracasso | esquecimento) | a (repetir | desaparecer)) | (tomou | tomar | tomaram) de assalto | (fuzil | fuzis | rifle | arma | armas) de assalto | busca e apreensão
  - (o | a | do) julgamento (moral | de valor | da (história | opinião pública) | estético)
  # Minors, and not goods
  - apreendid<o> por (roubo | furto | tráfico | suspeita)

FINDING_VERB: [<found> | apreend(e | em | eu | eram) | (confisc | desativ | intercept)(ou | aram) | (apreendid | desativad)<o>]
SEIZED_GOODS: [armas | munições | arsenal | fuzis | cocaína | heroína | maconha | haxixe | crack | droga(s) | marfim]
