HEALTH_TOPIC:
  - saúde | (sanitári | médic | clínic | tóxic)<o> | medicina | (medicamento | remédio | sintoma | vacina | tratamento | dose)(s) | pacientes | diagnóstico
  - terapia | dieta | nutrição | OMS | Anvisa | efeitos colaterais | tabaco | cigarro
RESOURCE_TOPIC:
  - fauna | habitat(s) | ecossistema(s) | ecologia | ecológic<o> | biodiversidade | biólog<o> | extinção | ambienta(l | is | listas) | reserva(s) natura(l | is) | Ibama
  - floresta(s) | desmatamento | corais | geleira(s) | poluição | aquífero(s) | irrigação | recursos (naturais | hídricos)
TRIAL_TOPIC:
  - tribunal | juiz | juíza | juízes | júri | procuradoria | Ministério Público | réu(s) | (arguid | acusad | condenad | absolvid | advogad)<o> | denúncia | julgamento
  - sentença | vered(i | ic)to | condenação | prisão preventiva | habeas corpus | fiança | extradição
