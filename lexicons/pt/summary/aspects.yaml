CAUSE_CUE:
  - (por causa | por conta | em consequência | em decorrência | em razão | na sequência | em virtude | em função) <de> | devid<o> <a> | porque | já que
  - (causad | provocad | ocasionad | desencadead | originad | motivad)<o> <por> | (atribuíd | ligad)<o> <a> | em (resposta | represália | retaliação) (<a> | <por>)
  - (causa | causas | motivo | motivos | origem) <de> | para (protestar | vingar)
  - atribu(i | em | iu | íram) (o | a) (ataque | atentado | crime | acidente | incêndio | explosão | tragédia) <a> | (deve | deveu)-se <a> | se (deve | deveu) <a> | (acerto | ajuste) de contas
MEANS_CUE:
  - (transmitid<o> | se transmite | transmite-se | se espalha | se propaga) (<por> | através) | (exposição | expost<o>) <a> | conta(c)to com
  - (contaminad | infe(c)tad)<o> (<por> | com) | efeitos (colaterais | secundários) | pode(m) (provocar | causar) | sintoma(s) | (aumenta | aumentam | duplica) o risco | inalação | ingestão
DAMAGE_CUE:
  - danos | destruição | estragos | (destruíd | danificad | devastad | inundad | alagad | arrasad | derrubad | soterrad | destelhad)<o> | destru(iu | íram) | (danific | derrub | desab)(ou | aram)
  - escombros | prejuízo(s) | apag(ão | ões) | (falta | corte | cortes) de (luz | energia) | sem (energia | luz | ele(c)tricidade)
COUNTERMEASURE_CUE:
  - resgate | socorro | socorristas | buscas | evacuaç(ão | ões) | evacuad<o> | ajuda (humanitária) | (defesa | prote(c)ção) civil | abrigo(s) | reforço(s) | (toque de recolher | recolher obrigatório)
  - (estado | situação) de (emergência | calamidade | sítio) | (mobilizad | isolad | reforçad | interditad | acionad)<o> | operaç(ão | ões) (militar(es) | policia(l | is) | de busca)
  - reconstrução | inde(m)nizaç(ão | ões) | doações | tratamento(s) | vacina(s) | vacinação | quarentena | confinamento
  - prevenção | prevenir | proibição | proibid<o> | proibir | proibiu | regulamentação | restrições | moratória | tratado | medidas | plano (de | para)
  - proteger | prote(c)ção | conservação | preservação | reserva(s) natura(l | is) | para (combater | conter | travar)
AFFECTED_CUE:
  - pacientes | doentes | vítimas | consumidores | fum(antes | adores) | beb(ê|é)s | crianças | adolescentes | grávidas | gestantes | idosos | atletas | trabalhadores
AILMENT_CUE:
  - (doença | epidemia | pandemia | alergia | síndrome | bactéria | infarto | enfarte)(s) | tumor(es) | (infe(c)ç | intoxicaç)(ão | ões) | vírus | câncer | cancro | diabetes | asma | obesidade
  - Alzheimer | Parkinson | autismo | demência | AVC | hipertensão | gripe | malária | cólera | sarampo | tuberculose | hepatite | dengue | febre amarela | zika
  - (e|é)bola | aids | sida | HIV | SARS | covid(-19) | coronavírus | salmonela | overdose | dependência química | depressão | anorexia
RESOURCE_CUE:
  - água (potável | doce |) | aquífero(s) | recursos hídricos | (floresta | mata | recife | geleira | mangue | nascente)(s) | corais | rio(s) | lago(s) | manancia(l | is)
  - habitat(s) | ecossistema(s) | espécie(s) | biodiversidade | fauna | flora | gás natural | reservas de petróleo
  - (baleia | tartaruga | elefante | tigre | rinoceronte | panda | gorila | abelha | urso | lobo | onça | ave | golfinho)(s) | atum | tubarões
IMPORTANCE_CUE:
  - (vit | cruci | essenci | fundament)(al | ais) | importante(s) | (indispensáve | insubstituíve)(l | is) | (valios | únic | rar)<o> | importância
  - depende(m) <de> | abriga(m) | fonte de | sustento | cadeia alimentar | fornece(m) | do (mundo | planeta)
THREAT_CUE:
  - ameaça(| s | m) | ameaçad<o> | em (perigo | risco) | extinção | vulneráve(l | is) | caça (ilegal | furtiva) | sobrepesca | desmatamento | desflorestação | queimadas | garimpo
  - poluição | poluíd<o> | contaminação | agrotóxicos | pesticidas | erosão | aquecimento global | (mudanças | alterações) climáticas | seca | escassez | esgotamento | degradação | degelo | declínio
INVESTIGATOR_CUE:
  - Ministério Público | procuradoria | (procurador | promotor)(| a | es) | juiz | juíza | juízes | delegad(o|a) | investigadores | polícia | PF | PGR | MPF | FBI | Interpol
  - tribunal | Supremo | STF | STJ | júri | CPI | comissão de inquérito
ACCUSATION_CUE:
  - (acusad | suspeit | culpad)<o> de | (processad | investigad | indiciad | denunciad | pres | detid | procurad | condenad | julgad)<o> por | sob (a) (acusação | suspeita) de | pelo(s) crime(s) de
CHARGE_CUE:
  - assassinato | homicídio | feminicídio | latrocínio | genocídio | crimes (de guerra | contra a humanidade) | estupro | abuso sexual | sequestro | roubo | furto | estelionato | burla | fraude
  - sonegação | evasão (fiscal | de divisas) | peculato | suborno | corrupção | extorsão | (lavagem | branqueamento) de (dinheiro | capitais) | prevaricação | improbidade
  - (organização | associação) criminosa | formação de quadrilha | obstrução (de | da) justiça | falso testemunho | espionagem | difamação | tráfico de (drogas | armas | influência)
PLEA_CUE:
  - (se declarou | declarou-se | se diz) (culpad(o|a) | inocente) | confess(ou | aram | ado) | confissão | delação premiada
  - (admitiu | negou | nega | negam | rejeitou | rejeita) (| o | os | as | todas as | qualquer) (crime | crimes | acusações | irregularidades | envolvimento | participação) | sua inocência | legítima defesa
PENALTY_CUE:
  - (condenad | sentenciad | absolvid | multad)<o> | absolvição | condenação | pena (de morte | máxima | suspensa) | prisão perpétua | (anos | meses) de (prisão | reclusão | cadeia) | multa(s) | regime (fechado | semiaberto)
