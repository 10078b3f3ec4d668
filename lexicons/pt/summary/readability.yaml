DATELINE_WORD: [de | do | jan(eiro) | fev(ereiro) | mar(ço) | abr(il) | mai(o) | jun(ho) | jul(ho) | ago(sto) | set(embro) | out(ubro) | nov(embro) | dez(embro)]
BYLINE_OPENER: [por | texto de | reportagem de | colaborou | colaboraram]
CAPTION_OPENER: [foto(s) | fotografia | imagem | vídeo | ilustração | infográfico | legenda | crédito]
NOTE_OPENER:
  - (leia | veja | saiba | confira | ler) (também | mais) | continue lendo | clique | assine | subscreva | siga (o | a) | publicidade | continua (após | depois da) publicidade
  - notícias relacionadas | todos os direitos reservados | mais informações

DANGLING_OPENER:
  - ele(s) | ela(s) | eu | nós | (o | a | os | as |) (seu | sua | seus | suas | meu | minha | noss<o>)
  - (est | ess | aquel | nest | ness | dess)(e | a)(s) | isto | isso | aquilo | tal | tais | amb(o|a)s | (os dois | as duas | os demais) | outr(o|a)s | trata-se
  - (entre | segundo | para | por | com | de acordo com) (eles | elas | ele | ela | isso) | (alguns | muitos | um | uma) del(e|a)s
  - depois | em seguida | então | assim | portanto | por exemplo | desde então | na ocasião | aqui | ali | lá | sim | ou seja
  # A sentence that opens with a verb of saying has left its speaker in the one before.
  - (acrescentou | disse | explicou | afirmou | destacou | lembrou | ressaltou | contou) (ainda | também |) que
LINKING_OPENER:
  - mas | e | porém | contudo | todavia | no entanto | entretanto | além disso | de fa(c)to | enquanto isso | por (outro lado | sua vez | fim) | ainda assim | mesmo assim | aliás
NOT_DANGLING:
  - (este | esta | neste | nesta) (manhã | tarde | noite | madrugada | semana | mês | ano | fim de semana | segunda | terça | quarta | quinta | sexta | sábado | domingo) | depois (de | do | da)
PRONOUN_SAYS:
  - ", (disse | acrescentou | explicou | concluiu | completou | afirmou | declarou | contou | diz | afirma) (| ele | ela)."
BACK_REFERENCE_CUE: [também | outr(o|a) | est(e|a) últim(o|a) | de novo | novamente | (o | a) mesm(o|a) | além disso]

RETOLD_NOUN:
  - ataque | atentado | explosão | bomba | tiroteio | acidente | tragédia | incidente | crime | tempestade | tremor | sismo | incêndio | fogo | barco | navio | avião | aeronave
  - homem | mulher | jovem | vítima(s) | feridos | suspeito | grupo | empresa | companhia | caso | processo | juiz | decisão | proje(c)to | texto | relatório | estudo | reunião
POINTING_WORD: [o | a | os | as | est(e|a)(s) | ess(e|a)(s)]
VAGUE_NOUN:
  - relatório | estudo | pesquisa | comunicado | nota | carta | documento | anúncio | texto | medida | proposta | acordo | decisão | proje(c)to | decreto | iniciativa
  - empresa | companhia | grupo | agência | comitê | comissão | associação | organização | órgão | entidade | reunião | região | local | área | ilha | pasta
NOUN_SPECIFIER: [<de> | <em> | <por> | ao | à | sobre | para | contra | entre | que | onde, "-"]
