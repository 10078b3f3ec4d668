CUE_WORD:
  - mas | quando | enquanto | embora | porque | pois | depois de | após | onde | já que: {clause_edge: true}
  - ", (e | que)": {clause_edge: true}

  - with: {status: negated}
    words:
      - não | nunca | jamais: {reach: 3}
      - nenhum(a) | sem | nem: {reach: 1}
      - não (há | houve | existe | existem) (| nenhum | nenhuma | qualquer) (indício | sinal | sinais | prova | risco | ameaça | alerta | perigo | evidência)(s) de
      - descart<ar> (que | o | a | um | uma)
  - não (menos | só | apenas | obstante | identificad<o> | resistiu | resistiram | sobreviveu) | sem (dúvida | vida | precedentes | casa | teto)
  - não (foi | foram) localizad<o> | não sobreviveram | sem (sinais vitais | energia | luz | abrigo | ele(c)tricidade)

  - with: {status: denied}
    words:
      - (desment(e | em | iu | iram) | neg(a | am | ou | aram)) (que | ter | o | a | os | as)
      - é falso (que) | (notícia | informação | alarme)(s) fals<o> | fals<o> (notícia | alarme | ameaça)(s) | boato(s) | falsamente | erroneamente | rumor(es) (de | sobre)
  - (nega | negou) (o | a | qualquer |) (envolvimento | responsabilidade | participação)

  - with: {status: forecast}
    words:
      - vai | vão | vou | vamos | irá | irão | promete(m) | haveria: {reach: 4}
      - "*(ar | er | ir)(á | ão | emos)": {reach: 4, case: lower}
      - teme(m) | teme-se | receia(m) | prevê | preveem | espera-se
      - (risco | ameaça | temor | medo | receio | perigo | alerta | aviso | possibilidade | previsão)(s) (de | para) | convoc<ar>: {reach: 2}
      - (próxim | futur)<o>: {reach: 0}

  - with: {status: hypothetical}
    words:
      - poderia(m) | pode(m) | poderá | poderão | possa(m) | tivesse(m) | fosse(m) | (capaz | capazes) de | prestes a | deve(m) | deveria(m): {reach: 5}
      - (se | caso) (o | a | os | as | ele | ela | eles | eu | você | não | for | forem | fosse | houver | alguém) | em caso de | a menos que | imagine
      - (todo mundo | todo aquele | qualquer um | qualquer pessoa) que | quando (alguém | uma pessoa | você)
      - (tent | planej | plane | ameaç)<ar> | (tentativa | plano | planos | ordem | intenção | objetivo) de | (a | com o) fim de | queria(m) | pretendia(m): {reach: 3}
      - (evit<ar> | evitar | impedir | impediu | impeça | evite | proíbe | proibir | pune | prevenir | prevenção | simulação | eventua(l | is) | possíve(l | is) | hipotétic<o>): {reach: 3}
      - (luta | guerra | lutar | combate | proteger | proteção | vacina | vacinas | vacinação) (contra | <a>) | combater | para que: {reach: 2}
      - (ped(e | em | iu | iram | ido | ir) | defend(e | eu) | solicitou) (a | de): {reach: 1}
      - (mandado | pedido | ordem)(s) de: {reach: 0}
      - (é | são | era | foi | funciona | soa | soou | caiu) como (um | uma) | como (num | numa | se) | compar<ar> (com | a): {reach: 2}
      - (pront | preparad | dispost)<o> (a | para)
      - como (um | uma) | seria (esse | essa | este | esta) (um | uma): {reach: 0}
      - quase (morreu | morreram | matou): {reach: 0}
      - (no | na) (filme | novela | romance | série | episódio | simulado | simulacro) | o (simulado | simulacro): {scope: sentence}

  - with: {status: superseded}
    words:
      - (balanço | boletim | relatório | contagem)(s) (anterior | inicial) | (anterior | primeiro) balanço | primeiras informações | informações iniciais
      - (inicialmente | a princípio | anteriormente | mais cedo) (havia | haviam | tinha | tinham |) (inform | fal | divulg | anunci | relat)(ou | ado | aram | ava)

  - with: {status: cumulative, scope: clause}
    words:
      - (cada | por | ao) (ano | dia | mês | semana) | todos os (anos | dias) | anualmente | em média | uma média de | (só | somente | apenas) (neste | este) ano
      - (por | a cada | para cada | por cada) (grupo de) (milhão de | cem mil | mil | 100.000 | 100 mil) habitantes
      - desde o (início | começo) (do ano | do conflito | da (guerra | crise | pandemia | operação))
      - (nos | nas) últim(o|a)s (anos | décadas) | na última década | guerra (civil | mundial) | (o | no) Holocausto
  - (classific | trat | investig)<ar> como (um | uma) | ao dia seguinte | verão | camarão | casarão | tubarão | barão

  - with: {status: earlier}
    words:
      - (ocorre | acontece | surge) (depois de | após) | aniversário <de> | (lembrou | recordou | lembra) que: {scope: onward}
      - em (memória | homenagem | retaliação | represália | solidariedade) (<de> | <a> | <por> | com) | (ped(em | ir | iram) | exig(em | ir)) justiça: {scope: onward}
      - (ano | mês | verão | inverno) passado | (anos | meses | décadas) (antes | atrás) | (na | à) época | na ocasião | na altura: {scope: clause}

  - with: {status: separate}
    words:
      - (em | num | numa) (outro | outra) (incidente | ataque | atentado | acidente | caso | ocorrência) | (noutro | noutra) (incidente | ataque | acidente | caso): {scope: sentence}

  - (leia | veja | saiba | confira | ler) (também | mais) | notícias relacionadas | relembre: {status: teaser, scope: onward}

  # The conditional of hearsay
  - teria(m) | terá (sido | matado | morrido) | (diz | afirma | alega) ter: {status: claimed}
  - (acusad | suspeit)<o> de | acusa(m) | supostamente | alegadamente: {status: suspected, scope: onward}

PLUPERFECT:
  - (tinha | havia)(m) (já) (matado | deixado | causado | provocado | morrido | assassinado | sido (mort | assassinad | ferid | pres | detid)<o>)
AFTER_WORD: [depois <de> | após]
RECORD_WORD: [pior(es) | maior | (o | a) mais | mais (mortífer | mortal | grave | forte | sangrent | letal)(o | a |)]
AT_FIRST: [inicialmente | a princípio | num primeiro momento | em um primeiro momento]
CALLED_OFF: [(desconvoc | cancel | adi | descart)<ar> | desconvocar | (simulacro | simulado | simulação) de]
