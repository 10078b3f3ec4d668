# "A" is left out: it is also the preposition of "de dois a três dias".
TIME_ARTICLE: [o | os | as]
DATE_ARTICLE: [o]
PLURAL_ARTICLE: [aos | às | nos | nas]
ARTICLE_IN_WORD: [do | no | ao | pelo]
TIME_OF: [de | do | da]
DAY_LABEL: [dia]
FIRST_DAY: [um]
MONTH_LABEL: [mês de]
YEAR_LABEL: [ano (de) | ano fiscal (de)]
DECADE_LABEL: [anos (de) | década (de | dos anos)]
TIME_PREPOSITION:
  - em | desde | até | durante | no: {firm_cue: true}
  - de | a | para | entre | por | após
AFTER_YEAR: [quando | o | a | os | as | e | mas | com | após | em | no | na | um | uma | por | para | que | foi]
RANGE_WORD: [a | ao | à | às | até (a | ao | à | às) | até]
LIST_WORD: [e | ou]
ALTERNATIVE_WORD: [ou]
BETWEEN: [entre]
BARE_LENGTH_LEAD: [durante | por | após | lev(a|am|ar|ou|ará) | demor(a|am|ar|ou|ará) | dur(a|ar|ou) | depois de | questão de | em | ao longo dos]
LENGTH_LEAD: [durante | por | em | dur(a|ou|aram) | (mais | menos | cerca) de | após]
WITHIN_LEAD: [no | na | durante (o | a)]
RATE_WORD: [por | ao]
NOT_AFTER_RATE: [em que | que]
ENDED: [(findo | terminado | encerrado) (em | a) | que (terminou | termina)]
OFFSET_OBJECT: [que | dos | das | deste | desta | desse | dessa]

HOUR_MARK: [h | hs]
CLOCK_LEAD: [às | pelas | (desde | até | entre | após) as | até às | (antes | depois | volta | cerca | partir | perto) das | das]
CLOCK_PREPOSITION: [às | pelas | das]
CLOCK_WORD: [horas | h | hs]
ON_THE_HOUR: [em ponto]
ONE_O_CLOCK: [à uma (hora)]
CLOCK_APPROXIMATION:
  - (por volta | cerca | em torno | perto) (de | da | das | do): {time_mod: APPROX}
CLOCK_PART_LINK: [da]
DAY_PART_LINK: [à | de | pela | ao]
DAY_PART_LEAD: [à | de | pela | na | durante a]
NIGHT_FROM: [noite de]
NIGHT_TO: [para]

AGE_BEFORE: [idade(s) de | (morreu | faleceu | também) com | tem | têm | tinha(m) | complet(a|ou|ará|ar) | aos | (maior | menor)(es) de | idades entre]
AGE_AFTER: [de idade | mais (velh | nov)(o|a)(s)]
AGE_OF: [de | com]
AGED_NOUN: [{"*(ista | dor | dora | ante | ólogo | óloga)": {case: lower}}]
AGE_RANGE_LEAD: [(menos | mais | cerca) de | aproximadamente | apenas | até | entre (os)]

MEASURE:
  - por cento | euros | dólares | reais | libras | francos | pontos | graus | megawatts
  - metros | quil(ô|ó)metros | hectares | toneladas | litros | barris | quilos
COUNTED:
  - pessoas | homens | mulheres | crianças | civis | habitantes | moradores | famílias | soldados | militares | agentes | policiais | presos
  - funcionários | trabalhadores | vagas | empregos | estudantes | alunos | membros | passageiros | pacientes | refugiados | manifestantes
  - participantes | visitantes | espectadores | vítimas | mortos | mortes | feridos | casos | casas | imóveis | municípios | ações
  - veículos | votos | páginas | exemplares | espécies | vezes | unidades | horas | anos | seguidores | usuários
NUMBER_LABEL: [voo | resolução | artigo | art | número | nº | lei | decreto | sala | km | tel]
PLACE_NAMED: [rua | avenida | praça | bairro | ponte | hospital | estádio | Rio de | Santo | São | ilha de]
TERROR_ATTACKS_OF: [(atentados | ataques) (terroristas) (de | do)]
NOT_A_TIME:
  - Rio de Janeiro | primavera árabe | (árvore | presente | presentes) de Natal | ano(s)(-| )luz | hora(s) (de ponta | extra | extras)
  - ordem do dia | dia(-| )a(-| )dia | bom dia | boa (tarde | noite) | da noite para o dia | mais recente(s) | (as | em) diárias
  - Correio da Manhã | Jornal Hoje | Zero Hora | primavera-verão | outono-inverno | (sexta-feira 13) | um segundo (turno | mandato | momento | plano | lugar)
