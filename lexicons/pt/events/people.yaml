PERSON_NOUN:
  - with: {generic: true}
    words:
      - (pessoa | indivíduo | vítima)<noun>
      - gente | seres humanos: {plural: true}

  # Age, sex and family
  - (criança | adolescente | bebê | bebé | pai | mãe | parente | marido | colega | irmã | irmão | avô | avó | moça | rapariga | genro | nora)<noun>
  - (mulher | menor | familiar | rapaz)<noun_es> | senh<or>
  - (menin | garot | idos | adult | filh | net | ti | prim | sobrinh | espos | namorad | noiv | amig | companheir | cunhad | sogr | entead)<gendered>
  - (aposentad | reformad | viúv | gême | recém-nascid)<gendered>
  - homem | jovem | refém: {plural: false}
  - homens | jovens | reféns | famílias: {plural: true}
  - casal: {count: 2}
  - família: {plural: true}

  # Where they were
  - (estrangeir | passageir | usuári | alun | reclus | detent | pres | prisioneir | refugiad | peregrin | convidad | índi | presidiári)<gendered>
  - (cidadão | cidadã | habitante | residente | turista | visitante | ocupante | tripulante | pedestre | cliente | paciente | sobrevivente | testemunha)<noun>
  - (motociclista | motorista | ciclista | banhista | alpinista | montanhista | surfista | migrante | imigrante | indígena | dissidente | participante)<noun>
  - (espectad | esquiad | nadad | caçad | defens | oposit | frequentad)<or> | (católic | curd | muçulman)<gendered>
  - (utente | hóspede | transeunte | romeiro | maquinista | brigadista | motoboy | mototaxista | camionista | frentista)<noun>
  - (náufrag | inquilin | ribeirinh | octogenári)<gendered> | (grávida | gestante | padrasto | madrasta | quilombola)<noun> | (entregad | cobrad | mergulhad | lavrad)<or>
  - civil | fiel | judeu | cristão: {plural: false}
  - civis | fiéis | judeus | cristãos | sem-terra | peões: {plural: true}

  # Work
  - (empregad | funcionári | operári | voluntári | garimpeir | fazendeir | marinheir | caminhoneir | médic | enfermeir | bombeir | pedreir)<gendered>
  - (engenheir | fotógraf | empresári | don | proprietári | cozinheir | advogad | ministr | deputad | candidat | prefeit)<gendered>
  - (delegad | secretári | missionári | magistrad | doleir | banqueir | tesoureir | bancári | perit)<gendered>
  - (trabalhad | condut | pescad | agricult | dout | profess | investigad | pesquisad | vended | diret | coordenad | administrad | operad | servid)<or>
  - (governad | senad | veread | embaixad | inspet | jogad | treinad | escrit | past | cant | assess | procurad | promot | delat)<or>
  - (membro | integrante | piloto | copiloto | taxista | socorrista | jornalista | comerciante | cientista | especialista | diplomata | gerente | chefe | guia)<noun>
  - (padre | freira | bispo | presidente | dirigente | representante | sindicalista | artista | atleta | guarda | vigilante | comandante | autarca)<noun>
  - (sargento | tenente | cabo)<noun> | (líder | repórter | parlamentar)<noun_es> | (ofici | fisc | profission)<al>
  # The feminine of these is a field of work.
  - (político | técnico | músico | mecânico | executivo)<noun>
  - juiz | juíza | ator | atriz | porta-voz | capitão | coronel | camponês: {plural: false}
  - juízes | camponeses | seguranças | guarda-costas | autoridades | tripulação: {plural: true}

  # Those who may use force
  - with: {side: military}
    words:
      - (soldado | fuzileiro | recruta | paraquedista)<noun> | militar<noun_es>
      - tropas | exército | forças (| armadas | de segurança | governamentais) | força aérea | capacetes azuis: {plural: true}
  - with: {side: police}
    words:
      - (agente | PM)<noun> | polici<al>
      - polícias: {plural: true}
      - polícia | tropa de choque: {plural: true, body: true}
  - with: {side: attacker}
    words:
      - (atacante | assaltante | terrorista | rebelde | insurgente | extremista | jihadista | islamista | combatente | separatista | delinquente)<noun>
      - (narcotraficante | traficante | pirata | homicida | cúmplice | comparsa | contrabandista | capanga | mandante)<noun>
      - (pistoleir | assassin | guerrilheir | milician | mercenári | encapuzad | bandid | criminos | vândal)<gendered>
      - (agress | atirad | franco-atirad | sequestrad | rapt | estuprad | invas)<or> | paramilitar<noun_es>
      - ladrão: {plural: false}
      - ladrões | desconhecidos | grupo(s) armado(s) | milícia(s) | guerrilha(s) | cart(el | éis) | quadrilha(s) | gangue(s) | facç(ão | ões): {plural: true}
  - with: {side: crowd}
    words:
      - (manifestante | a(c)tivista | estudante | militante | grevista | apoiante)<noun> | (vizinh | colon | adept | partidári)<gendered> | (morad | torced | apoiad | saquead)<or>
      - multidão | populares | aldeões: {plural: true}
  - (suspeit | acusad | arguid)<gendered> | réu<noun>: {status: suspected}
ALSO_ADJECTIVE:
  - (militar | familiar | menor | parlamentar | paramilitar)(es) | civi(l | s) | (ofici | fisc | profission | polici)a(l | is)
  - (polític | médic | técnic | estrangeir | vizinh | criminos | executiv | bancári | partidári | suspeit)<o> | (terrorista | rebelde | jihadista | islamista | indígena | extremista)(s)

PERSON_PRONOUN:
  - ele | ela: {count: 1, known: true}
  - eles | elas: {known: true}
  - ambos | ambas: {known: true, count: 2}
  - alguém: {count: 1}
  - ninguém: {count: 0}
PREDICATIVE: [vítima(s) | (acusad | suspeit)<o>]
POSSESSIVE: [seus | suas | meus | minhas]
COLLECTIVE_NOUN: [grupo | equipe | equipa | bando | família | punhado]

# Plurals that no lexicon has, but that end as words for people do. They count only after a number.
LIKELY_PEOPLE: ["*(istas | eiros | eiras | dores | doras | antes | ários | ólogos | enses)"]
NOT_PEOPLE:
  - listas | pistas | revistas | entrevistas | vistas | conquistas | banheiros | cruzeiros | veleiros | roteiros | primeiros | primeiras | terceiros | dores
  - fronteiras | carreiras | bandeiras | barreiras | maneiras | cadeiras | feiras | carteiras | computadores | elevadores | indicadores | geradores
  - restaurantes | diamantes | elefantes | instantes | antes | vários | diários | salários | comentários | cenários | horários

ARMED_GROUP:
  - with: {side: attacker}
    words:
      - Estado Islâmico | Jihad Islâmica | talibã(s) | Talib(ã | an) | hutis | Farc | Primeiro Comando da Capital | PCC | Comando Vermelho | Renamo
