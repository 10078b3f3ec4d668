NEVER_CUT:
  # Negations
  - não | nunca | jamais | nenhum(a) | ninguém | nada | nem | tampouco | sem | salvo | exce(p)to | erroneamente | fals<o>
  - neg(a | am | ou | aram | ado) | desment(e | iu | iram) | recus(ou | aram) | descart(ou | aram | a)
  # Hedges
  - (supost | alegad | suspeit | acusad | estimad | chamad)<o> | (suposta | alegada | aparente | provavel | possivel)mente | talvez | (prováve | possíve | presumíve)(l | is)
  - parece(m) | (teria | seria | poderia | deveria)(m) | se | caso | boatos | preliminar(es) | cerca de | quase | (pelo | ao) menos | até
NEEDS_SOURCE:
  # Blame
  - acus(a | am | ou | aram) | (acusad | suspeit | culpad)<o> | responsáve(l | is) | responsabilidade | ilega(l | is | lmente) | mentiu | roubou | violou | violaç(ão | ões) | negligência
  - (assassinad | torturad)<o> | propina(s) | terrorista(s) | deliberadamente | propositalmente
  # Opinions, promises and hearsay
  - deve(m) | é preciso | (deveria | teria | seria)(m) | será | serão | inaceitável | (injust | segur)<o>
  # Words that may point to the speaker
  - ele | ela | dele | dela | seu(s) | sua(s) | nós | noss<o> | eu
NEEDLESS_WORD:
  - with: {case: lower}
    words: [também | a(c)tualmente | realmente | finalmente | efe(c)tivamente | simplesmente]

NEUTRAL_SOURCE:
  - autoridades | polícia | PM | fonte(s) | testemunhas | socorristas | bombeiros | guarda costeira | (defesa | prote(c)ção) civil | médicos | hospital | prefeitura | secretaria
  - porta-voz | ministério | agência | instituto | serviço | relatório | boletim | estudo | estatísticas | dados | balanço | comunicado | nota | pesquisadores | investigadores | especialistas
  - mídia | imprensa | jornal | rádio | televisão | TV | Lusa
ASIDE_OPENER: [que | cuj<o> | onde | um | uma | (um dos | uma das) | (situad | localizad | conhecid)<o> | ex | com sede]
CLOSING_OPENER: [que | onde | enquanto | em especial | especialmente | principalmente | sobretudo | o que | entre el(e|a)s]
NOT_BEFORE_ADVERB: [do | da | ao | o | em | com | por | um | uma | cada | entre | que]
EARLY_OR_LATE: [mais cedo]
