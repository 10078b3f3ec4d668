EVENT_WORD:
  - with: {event: robbery}
    words:
      - (roubo | furto | assalto)(s) | assalt<past_ar> | assaltad<o> | arrastão
      - (roub | furt)<past_ar> | (roubad | furtad)<o> | ladr(ão | ões) | assaltante(s): {weak: true}
  - narcotráfico | contrabando | tráfico (internacional | ilegal |) de (drogas | droga | armas | pessoas | seres humanos | cocaína | entorpecentes | órgãos): {event: trafficking}
  - traficante(s) | contrabandista(s) | tráfico: {event: trafficking, weak: true}
  - with: {event: fraud}
    words:
      - fraude(s) | estelionato | burla | peculato | (lavagem | branqueamento) de (dinheiro | capitais) | (evasão | sonegação) (fiscal | de divisas | de impostos)
      - (caso | escândalo | esquema) de (corrupção | propina(s)) | corrupção (ativa | passiva) | desvio(s) de (dinheiro | recursos | verbas) | enriquecimento ilícito | fraud<past_ar>
      - corrupção | (suborno | propina)(s) | caixa (dois | 2): {weak: true}
  - with: {event: arrest}
    words:
      - (foi | foram | sido | é | são) (pres | detid | capturad)<o> | detenções | pres<o> (em flagrante | preventivamente) | prend(eu | eram)
      - prisão | prisões | detenção | detid<o> | sob custódia: {weak: true}
  - apreend(e | em | eu | eram) | apreendid<o> | apreens(ão | ões) de | confisc<ar> | explosão controlada: {event: seizure}
  - with: {event: investigation}
    words:
      - investigação (policial | judicial | criminal | federal | oficial | do FBI) | (abr(e | iu | iram) | abert(o|a) | abertura de | instaur<ar>) (um | uma |) (inquérito | investigação)
      - (polícia | PF | Ministério Público | autoridades | FBI) (investiga(m) | (está | estão) (investigando | a investigar)) | sob investigação | inquérito policial | (é | são) investigad<o>
      - investigaç(ão | ões) | investiga(m) | investigad<o> | inquérito(s): {weak: true}
  - with: {event: charge}
    words:
      - (foi | foram | sido) (acusad | denunciad | processad)<o> | indiciad<o> | indici(ou | aram) | denunciad<o> <por> | (virou | viraram | tornou-se | se tornou) réu(s)
      - (apresent | ofereç | oferec | aceit)(a | ou | eu | aram) (a | uma |) (denúncia | queixa | acusação) | enfrenta(m) acusações | constituíd<o> arguid<o>
      - acusaç(ão | ões) | denúncia: {weak: true}
  - with: {event: trial}
    words:
      - (a | o | do | no) julgamento | júri popular | (se declarou | declarou-se) (culpad | inocent)(o|a|e) | julgad<o> por | compareceu (ao | em) tribunal
      - julgamento | júri | jurados: {weak: true}
  - with: {event: verdict}
    words:
      - (condenad | sentenciad)<o> (a | à | <por> | em (primeira | segunda) instância) | (foi | foram) condenad<o> | absolvid<o> | absolv(eu | eram) | absolvição | (considerad | declarad)<o> culpad<o>
      - vered(i | ic)to(s) | sentença(s) | condenaç(ão | ões) | conden(ou | aram): {weak: true}

CHARGED_WITH:
  - (acusad | indiciad | denunciad | processad)<o>: {event: charge}
  - (condenad | absolvid)<o> | (considerad | declarad)<o> culpad<o>: {event: verdict}
  - julgad<o>: {event: trial}
OFFENCE:
  - assassinato(s) | homicídio(s) (culposo | doloso | qualificado |) | feminicídio | latrocínio | agressão (sexual) | abuso sexual | estupro | sequestro | roubo | furto | lesão corporal
  - fraude | estelionato | suborno | corrupção (ativa | passiva |) | peculato | prevaricação | conspiração | terrorismo | traição | espionagem | extorsão | improbidade (administrativa)
  - tráfico de (drogas | armas | influência) | (lavagem | branqueamento) de (dinheiro | capitais) | genocídio | crimes (de guerra | contra a humanidade)
  - (organização | associação) criminosa | formação de quadrilha | obstrução (de | da | à) justiça
SENTENCING_VERB: [(condenad | sentenciad)<o>]
PENALTY: [morte | pena de morte | prisão perpétua | liberdade condicional | serviços comunitários]
NOT_EVENT:
  - condenad<o> (ao (fracasso | esquecimento) | a (repetir | desaparecer)) | (tomou | tomar | tomaram) de assalto | (fuzil | fuzis | rifle | arma | armas) de assalto | busca e apreensão

FINDING_VERB: [<found> | apreend(e | em | eu | eram) | (confisc | desativ | intercept)(ou | aram) | (apreendid | desativad)<o>]
SEIZED_GOODS: [armas | munições | arsenal | fuzis | cocaína | heroína | maconha | haxixe | crack | droga(s) | marfim]
