# Generated from word counts in news by tools/count_common_words.py --size 10000. Make changes in another file.
COMMON_WORD:
  - >-
    abaixo | abalada | abalado | abandona | abandonada | abandonado | abandonados | abandonando | abandonar |
    abandone | abandono | abandonou | abastece | abastecer | abastecimento | abdicar | aberta | abertamente |
    abertas | aberto | abertos | abertura | abismo | aborda | abordada | abordado | abordados | abordagem |
    abordagens | abordam | abordar | abordou | aborto | abortos | abra | abrange | abrangente | abraço | abraçou |
    abre | abrem | abriga | abrigados | abrigar | abrigo | abrigos | abril | abrindo | abrir | abriram | abriria |
    abriu | abro | absoluta | absolutamente | absoluto | absolve | absolver | absolveu | absolvido | absolvidos |
    absolvição | abster | abstinência | absurda | absurdo | absurdos | abusada | abusador | abusivas | abusivo |
    abuso | abusos | abusou | acaba | acabado | acabam | acabamos | acabando | acabar | acabaram | acabaria |
    acabará | acabe | acabei | acabou | academia | acadêmica | acadêmicas | acadêmico | acadêmicos | acalmar |
    acampamento | acaso | acatado | acatar | aceita | aceitado | aceitam | aceitar | aceitaram | aceitaria |
    aceitará | aceitas | aceitasse | aceitava | aceitação | aceite | aceitei | aceito | aceitou | aceitável |
    acelerado | acelerar | acelerou | acender | acerca | acertada | acertado | acertar | acerto | acertos | acertou
    | acervo | acessar | acesso | acessos | acessível | acha | achado | acham | achamos | achando | achar | acharam
    | achava | achavam | achei | acho | achou | acidentado | acidental | acidentalmente | acidente | acidentes |
    acima | acionada | acionado | acionados | acionar | acionista | acionistas | acionou | acirramento | acolher |
    acolheu | acolhida | acolhido | acolhidos | acolhimento | acometeu | acompanha | acompanhada | acompanhadas |
    acompanhado | acompanham | acompanhamento | acompanhando | acompanhar | acompanharam | acompanhava | acompanhou
    | aconselha | acontece | acontecem | acontecendo | acontecer | aconteceram | aconteceria | acontecerá |
    acontecesse | aconteceu | acontecia | acontecido | acontecimento | acontecimentos | aconteça | acorda | acordado
    | acordar | acordaram | acordo | acordos | acostumados | acostumando | acreano | acredita | acreditam |
    acreditamos | acreditando | acreditar | acreditava | acreditavam | acredite | acreditei | acredito | acreditou |
    acrescenta | acrescentado | acrescentando | acrescentar | acrescentou | acumula | acumulada | acumuladas |
    acumulado | acumulam | acumulando | acumular | acumulou | acusa | acusada | acusadas | acusado | acusados |
    acusam | acusando | acusar | acusaram | acusação | acusações | acusou | acusá | acórdão | acúmulo | adaptado |
    adaptar | adaptação | adeptos | adequada | adequadamente | adequado | adequados | adequar | aderir | adesão |
    adeus | adiada | adiado | adiamento | adianta | adiantar | adiante | adiantou | adiar | adicionais | adicional |
    adjunto | administra | administrada | administrador | administradora | administrar | administrativa |
    administrativas | administrativo | administrativos | administração | administrações | admira | admirar |
    admiração | admissibilidade | admite | admitem | admitido | admitir | admitiu | adolescente | adolescentes |
    adolescência | adota | adotada | adotadas | adotado | adotados | adotam | adotar | adotaram | adotou | adoção |
    adquirida | adquirido | adquiridos | adquirir | adquiriu | adulta | adulto | adultos | advento | adversário |
    adversários | adverte | advertir | advertiu | advertência | advertências | advocacia | advogada | advogado |
    advogados | aegypti | aeronave | aeronaves | aeroporto | aeroportos | afasta | afastada | afastado | afastados |
    afastamento | afastando | afastar | afastaram | afastou | afeta | afetada | afetadas | afetado | afetados |
    afetam | afetando | afetar | afetaram | afeto | afetou | afinal | afinidade | afirma | afirmado | afirmam |
    afirmando | afirmar | afirmaram | afirmava | afirmação | afirmações | afirmou | aflição | afora | africana |
    africanas | africano | africanos | afro | afronta | afundar | afã | age | agem | agenda | agendamento | agendas
    | agente | agentes | agia | agido | agilidade | agilizar | agindo | agir | agiram | agitação | agiu | agora |
    agosto | agraciados | agrada | agradar | agradecer | agradeceu | agradecimento | agradável | agrava |
    agravamento | agravante | agravar | agravou | agredi | agredida | agredido | agredidos | agredindo | agredir |
    agrediu | agremiação | agressiva | agressividade | agressivo | agressor | agressores | agressão | agressões |
    agricultor | agricultura | agronegócio | agropecuária | agrícola | agrícolas | aguarda | aguardam | aguardando |
    aguardar | aguardava | aguardavam | aguda | aguentar | agência | agências | ai | ainda | ajuda | ajudado |
    ajudam | ajudando | ajudar | ajudaram | ajudaria | ajudava | ajudem | ajudou | ajudá | ajustar | ajuste |
    ajustes | al | ala | alarde | alarmante | alarmantes | alas | alcance | alcançada | alcançado | alcançando |
    alcançar | alcançou | alcoolismo | alcoólica | alega | alegam | alegando | alegar | alegaram | alegava |
    alegação | alegações | alegou | alegria | alemã | alemães | alemão | alerta | alertado | alertam | alertaram |
    alertas | alertou | algo | algoritmo | algoritmos | algum | alguma | algumas | alguns | alguém | ali | aliada |
    aliado | aliados | aliança | alianças | alimenta | alimentadas | alimentado | alimentar | alimentares |
    alimentação | alimento | alimentos | alinhado | aliviada | aliviado | aliviar | aliás | alma | almoçar | almoço
    | alta | altamente | altar | altas | altera | alterada | alterado | alterar | alteração | alterações |
    alternativa | alternativas | alternativo | alternativos | alterou | altitude | alto | altos | altura | aluga |
    alugado | alugar | aluguel | aluguéis | aluna | alunas | aluno | alunos | alusão | alvará | alvo | alvos | além
    | alíquota | alívio | ama | amada | amam | amanhã | amantes | amar | amarela | amarelo | amarrado | amarras |
    amazonense | ambas | ambientais | ambiental | ambientalistas | ambiente | ambientes | ambição | ambições | ambos
    | ambulante | ambulância | ameaça | ameaçada | ameaçadas | ameaçado | ameaçam | ameaçando | ameaçar | ameaças |
    ameaçou | americana | americanas | americano | americanos | amiga | amigas | amigo | amigos | amizade | amizades
    | amor | amorosa | amoroso | amostragem | amparo | ampla | amplamente | amplas | amplia | ampliada | ampliado |
    ampliando | ampliar | ampliação | ampliou | amplo | amplos | analisa | analisada | analisadas | analisado |
    analisados | analisando | analisar | analisaram | analisou | analista | analistas | ancestrais | and | anda |
    andam | andamento | andando | andar | andares | andava | ando | anexado | anexos | anfitrião | angariar |
    angústia | animado | animais | animal | anistia | aniversário | anjo | anjos | ano | anonimato | anos |
    anotações | anotou | anseios | ansiedade | ansioso | ante | antecedentes | antecedeu | antecedência | antecessor
    | antecessores | antecipada | antecipadamente | antecipar | antecipação | antecipou | antemão | anterior |
    anteriores | anteriormente | antes | anti | anticorrupção | antiga | antigamente | antigas | antigo | antigos |
    antimísseis | antissemitas | anuais | anual | anualmente | anular | anulação | anulou | anuncia | anunciada |
    anunciadas | anunciado | anunciados | anunciam | anunciando | anunciar | anunciaram | anunciou | anuência |
    análise | análises | análoga | anônima | anônimo | anúncio | anúncios | ao | aonde | aos | apagar | apaixonado |
    apaixonados | apanhar | aparato | aparece | aparecem | aparecer | apareceu | aparecia | aparecimento | aparelho
    | aparelhos | aparente | aparentemente | apareça | aparição | aparições | apartamento | apartamentos | aparência
    | apelação | apelações | apelido | apelo | apelos | apenas | aperfeiçoamento | apertada | apertar | aperto |
    apesar | apetite | aplaudido | aplausos | aplica | aplicada | aplicadas | aplicado | aplicados | aplicando |
    aplicar | aplicativo | aplicativos | aplicação | aplicações | apoia | apoiada | apoiado | apoiadores | apoiam |
    apoiando | apoiar | apoiaram | apoiava | apoio | apoios | apoiou | apologia | aponta | apontada | apontadas |
    apontado | apontados | apontam | apontando | apontar | apontaram | apontou | aporte | aposentada | aposentado |
    aposentadoria | aposentadorias | aposentados | aposentar | aposentou | aposta | apostam | apostando | apostar |
    apostas | app | apps | apreciado | apreciar | apreciação | apreender | apreenderam | apreendeu | apreendida |
    apreendidas | apreendido | apreendidos | apreensivos | apreensão | apreensões | aprende | aprender | aprendeu |
    aprendi | aprendidas | aprendido | aprendizado | aprendizagem | apresenta | apresentada | apresentadas |
    apresentado | apresentador | apresentadora | apresentados | apresentam | apresentando | apresentar |
    apresentaram | apresentarem | apresentava | apresentavam | apresentação | apresentações | apresente | apresentem
    | apresentou | apreço | aprimorar | aprofunda | aprofundar | apropriado | apropriação | aprova | aprovada |
    aprovadas | aprovado | aprovados | aprovar | aprovaram | aprovação | aproveita | aproveitam | aproveitando |
    aproveitar | aproveitou | aprovou | aproxima | aproximadamente | aproximam | aproximando | aproximar |
    aproximava | aproximação | aproximou | aptos | apura | apurado | apurados | apuram | apurar | apuração |
    apurações | apurou | após | aquecimento | aquela | aquelas | aquele | aqueles | aqui | aquilo | aquisitivo |
    aquisição | aquém | ar | arbitragem | arbítrio | arcar | areia | arena | ares | argentino | argumenta |
    argumentam | argumentando | argumentar | argumentação | argumento | argumentos | argumentou | aritmética | arma
    | armada | armadilha | armado | armados | armamentista | armamento | armamentos | armar | armas | armazenamento
    | armação | armistício | armário | arquipélago | arquiteto | arquitetura | arquivado | arquivamento | arquivo |
    arquivos | arrecadado | arrecadados | arrecadar | arrecadação | arredores | arrepende | arrependido | arriscada
    | arriscado | arriscar | arrogância | arroz | arrumar | arsenal | art | arte | artefato | artefatos | artes |
    articulado | articulador | articular | articulação | articulações | artificiais | artificial | artigo | artigos
    | artilharia | artista | artistas | artística | artísticas | artístico | artísticos | as | asas | ascensão |
    asfalto | asilo | asiática | asiático | asiáticos | aspecto | aspectos | aspirações | assaltantes | assalto |
    assaltos | assassinada | assassinado | assassinados | assassinar | assassinato | assassinatos | assassino |
    assassinos | assegura | assegurado | assegurando | assegurar | assegurou | assento | assessor | assessora |
    assessores | assessoria | assim | assina | assinada | assinado | assinados | assinala | assinalou | assinar |
    assinaram | assinatura | assinaturas | assinou | assista | assiste | assistente | assistentes | assistia |
    assistindo | assistir | assistiu | assistência | associada | associado | associados | associar | associação |
    associações | assola | assume | assumem | assumi | assumida | assumido | assumindo | assumir | assumiram |
    assumirá | assumiu | assunto | assuntos | assustada | assustador | assustadora | assustadores | assustados |
    assustar | assédio | ataca | atacada | atacado | atacando | atacar | atacou | ataque | ataques | atenda | atende
    | atendem | atendendo | atender | atendeu | atendida | atendidas | atendido | atendidos | atendimento |
    atendimentos | atenta | atentado | atentados | atentamente | atento | atentos | atenção | atenções | atestado |
    ateus | atinge | atingem | atingida | atingidas | atingido | atingidos | atingindo | atingir | atingiram |
    atingiu | atirado | atirador | atirando | atirar | atiraram | atirou | atitude | atitudes | ativa | ativamente |
    atividade | atividades | ativista | ativistas | ativo | ativos | atleta | atletas | atmosfera | ato | ator |
    atores | atos | atraem | atraente | atrai | atraindo | atrair | atraiu | atrapalha | atrapalhar | atrasado |
    atrasados | atrasar | atraso | atrasos | atrativo | atravessa | atravessar | através | atração | atrações |
    atraído | atraíram | atribui | atribuir | atribuiu | atribuição | atribuições | atributo | atributos | atribuída
    | atribuídas | atribuído | atribuídos | atriz | atropelada | atropelado | atropelamento | atropelou | atrás |
    atua | atuado | atuais | atual | atualidade | atualizadas | atualizar | atualização | atualizações | atualmente
    | atuam | atuando | atuante | atuar | atuaram | atuava | atuavam | atuação | atuou | até | atômica | atômicas |
    atômico | auditores | auditoria | auditorias | auditório | audiência | audiências | auge | aula | aulas |
    aumenta | aumentada | aumentado | aumentam | aumentando | aumentar | aumentaram | aumentará | aumento | aumentos
    | aumentou | ausente | ausência | autenticidade | auto | autoestima | automaticamente | automática | automático
    | automóveis | autonomia | autor | autora | autores | autoria | autoridade | autoridades | autoritarismo |
    autoritária | autoritário | autoritários | autoriza | autorizada | autorizadas | autorizado | autorizados |
    autorizando | autorizar | autorização | autorizou | autos | autêntica | autônomo | auxiliar | auxiliares |
    auxílio | aval | avalia | avaliada | avaliadas | avaliado | avaliados | avaliam | avaliando | avaliar |
    avaliaram | avaliação | avaliações | avaliou | avança | avançada | avançado | avançados | avançam | avançando |
    avançar | avanço | avanços | avançou | avenida | aventura | aventuras | aves | aviação | avisa | avisando |
    avisar | aviso | avisou | avião | aviões | avó | avós | avô | azul | aço | ação | ações | açúcar | aérea |
    aéreas | aéreo | aéreos | aí | bacana | bagagem | bagunça | baiana | baiano | baile | bairro | bairros | baixa |
    baixar | baixas | baixo | baixos | baixou | bala | balança | balanço | balas | baleada | baleado | balístico |
    balísticos | banca | bancada | bancadas | bancar | banco | bancos | bancária | bancárias | bancário | bancários
    | banda | bandas | bandeira | bandeiras | bandido | bandidos | bando | banheiro | banheiros | banho | banir |
    baque | bar | barata | barato | baratos | barba | barbárie | barco | bares | barra | barrado | barragem | barrar
    | barreira | barreiras | barriga | barulhentos | barulho | base | baseada | baseadas | baseado | baseados |
    baseia | baseou | bases | basicamente | basquete | basta | bastante | bastasse | bastidores | batalha | batalhas
    | batalhão | batalhões | bate | batendo | bater | bateria | bateu | batia | batida | batido | batizada |
    batizado | bebendo | beber | bebia | bebida | bebidas | bebê | bebês | beira | bela | belas | beleza | belo |
    bem | beneficia | beneficiada | beneficiadas | beneficiado | beneficiados | beneficiam | beneficiar |
    beneficiaram | beneficiou | beneficiário | beneficiários | benefício | benefícios | bens | benéfico | berço |
    best | bi | biblioteca | bicho | bichos | bicicleta | bico | bijuterias | bilaterais | bilateral | bilhete |
    bilhetes | bilhão | bilhões | bilionários | biografia | biologia | biológicas | biológico | bispo | biólogo |
    bloco | blocos | blog | bloqueados | bloquear | bloquearam | bloqueio | boa | boas | boato | boatos | boca |
    boicote | bola | boletim | bolha | bolo | bolsa | bolsas | bolso | bolsos | bom | bomba | bombardeio |
    bombardeios | bombardeiros | bombas | bombeiro | bombeiros | boneca | boneco | bonita | bonitas | bonito | bons
    | boné | boom | bordo | borracha | botar | botão | brancas | branco | brancos | brasileira | brasileiras |
    brasileiro | brasileiros | braço | braços | brecha | breve | briga | brigando | brigar | brigas | brilhante |
    brilhantes | brilho | brinca | brincadeira | brincando | brincar | brincava | brincou | brinquedo | brinquedos |
    britânica | britânico | britânicos | bruta | brutal | bruxas | bullying | bunker | bunkers | buraco | buracos |
    burguesia | burocracia | busca | buscado | buscam | buscando | buscar | buscaram | buscas | buscava | buscavam |
    buscou | busque | básica | básicas | básico | básicos | bêbado | bônus | cabal | cabe | cabelo | cabelos |
    cabendo | caberia | caberá | cabeça | cabeças | cabia | cabo | cabíveis | cachorro | cachorros | caciques | cada
    | cadastro | cadeia | cadeias | cadeira | cadeiras | caderno | cadáver | café | cai | caia | caindo | cair |
    caiu | caixa | caixas | caixão | calada | calamidade | calar | calcula | calcular | caldo | calendário | calibre
    | calma | calor | calça | calçadas | calúnia | cama | camada | caminha | caminhada | caminhando | caminhar |
    caminhava | caminho | caminhos | caminhão | caminhões | camisa | camiseta | campanha | campanhas | campeonato |
    campeã | campeão | campo | campos | campus | cana | canadense | canais | canal | canalha | cancelada | cancelado
    | cancelamento | cancelar | cancelou | candidata | candidatar | candidato | candidatos | candidatura |
    candidaturas | caneta | cansada | cansado | canta | cantando | cantar | canto | cantor | cantora | cantores |
    cantos | cantou | canção | canções | caos | capa | capacidade | capacidades | capaz | capazes | capita |
    capitais | capital | capitalismo | capitalista | capitalização | capitão | captar | captação | capítulo | cara |
    caracteriza | caracterizado | característica | características | característico | caras | caravana | carceragem
    | carcerária | carcerário | cardeal | cardíaco | carente | carentes | carga | cargas | cargo | cargos | carinho
    | carioca | cariocas | carisma | carnaval | carne | caro | carona | caros | carrega | carregada | carregam |
    carregando | carregar | carregava | carreira | carreiras | carro | carros | carta | cartas | cartaz | cartazes |
    carteira | cartel | cartão | cartório | cartões | carvão | caráter | carência | casa | casada | casado | casados
    | casais | casal | casamento | casamentos | casar | casas | caseiro | caso | casos | casou | cassada | cassado |
    cassar | cassação | castigada | castigo | catarinense | categoria | categorias | catástrofe | católica |
    católico | católicos | causa | causada | causadas | causado | causados | causam | causando | causar | causaram |
    causaria | causas | causou | cautela | cautelar | cautelares | cavalo | cavalos | caverna | caça | caças |
    caçula | caído | caíram | caísse | cede | ceder | cedeu | cedo | cegueira | cela | celas | celebra | celebrado |
    celebrar | celebração | celebridade | celebridades | celebrou | celeridade | celular | celulares | cem |
    cemitério | cena | cenas | censura | centavo | centenas | centenário | cento | centrais | central | centro |
    centros | centímetros | cenário | cenários | cerca | cercada | cercado | cercar | cerceamento | cerco | cerebral
    | cerimônia | cerne | certa | certamente | certas | certeza | certidão | certificado | certo | certos | cerveja
    | cessar | cessão | cesta | ceticismo | chacina | chama | chamada | chamadas | chamado | chamados | chamam |
    chamando | chamar | chamaram | chamas | chamava | chamei | chamo | chamou | chamá | chance | chancelaria |
    chanceler | chances | chantagem | chapa | chateado | chato | chave | chaves | chavismo | chavistas | checar |
    chefe | chefes | chefia | chefiar | chefão | chega | chegada | chegado | chegam | chegamos | chegando | chegar |
    chegaram | chegarem | chegaria | chegarmos | chegará | chegasse | chegava | chegavam | chegou | chegue | cheguei
    | cheia | cheias | cheio | cheios | cheiro | cheque | cheques | chinesa | chinesas | chineses | chinês |
    chocante | chocou | choque | chora | chorando | chorar | choro | chorou | churrasco | chutes | chuva | chuvas |
    chá | chão | cicatrizes | ciclo | ciclos | cidadania | cidade | cidades | cidadã | cidadão | cidadãos | ciente |
    cientista | cientistas | científica | científicas | científico | científicos | cigarro | cigarros | cima |
    cimento | cinco | cineasta | cinema | cinemas | cinismo | cintura | cinzas | circuito | circula | circulam |
    circulando | circular | circulação | circulou | circunstância | circunstâncias | cirurgia | cirurgias | cita |
    citada | citadas | citado | citados | citam | citando | citar | citação | citações | citou | civil | civilizado
    | civilização | civis | ciência | ciências | ciúmes | clamor | clandestina | clandestino | clara | claramente |
    claras | clareza | claro | claros | classe | classes | classifica | classificados | classificar | classificação
    | classificou | clero | cliente | clientes | clima | climática | climáticas | clipe | clique | clube | clássica
    | clássico | clássicos | cláusula | clínica | clínicos | coalizão | coberto | cobertura | cobra | cobrado |
    cobrados | cobram | cobrando | cobrança | cobranças | cobrar | cobrava | cobrir | cobrou | cocaína | coercitiva
    | coercitivamente | coercitivas | coerente | cofres | cogita | cogitam | cogitar | coibir | coincide |
    coincidência | coisa | coisas | colaborador | colaboradores | colaborando | colaborar | colaboração | colapso |
    colar | colarinho | colaterais | colchão | colega | colegas | colegiado | coleta | coletadas | coletar |
    coletiva | coletivas | coletividade | coletivo | coletivos | coleção | colher | colheu | colhidas | coligação |
    coligações | colisão | colo | coloca | colocada | colocadas | colocado | colocados | colocam | colocamos |
    colocando | colocar | colocaram | colocaria | colocava | colocavam | colocação | colocou | colocá | colombiano |
    colonial | coloque | coloquei | coluna | colunista | colégio | colégios | colônia | com | coma | comanda |
    comandada | comandado | comandando | comandante | comandantes | comandar | comando | comandos | comandou |
    combate | combatem | combatendo
  - >-
    combater | combates | combatida | combina | combinado | combinar | combinação | combinou | combustíveis |
    combustível | comece | comecei | comediante | comemora | comemorar | comemoração | comemorou | comendo | comenta
    | comentam | comentando | comentar | comentei | comentou | comentário | comentários | comer | comerciais |
    comercial | comercialização | comerciante | comete | cometem | cometendo | cometer | cometeram | cometeu |
    cometi | cometida | cometidas | cometido | cometidos | cometimento | começa | começado | começam | começamos |
    começando | começar | começaram | começarem | começarão | começava | começo | começou | comida | comigo |
    comissionados | comissão | comissões | comitiva | comitê | commodities | como | comoveu | comoção | compaixão |
    companheira | companheiro | companheiros | companhia | companhias | compara | comparado | comparados |
    comparando | comparar | comparação | comparações | comparecer | compareceram | compareceu | comparou |
    compartilha | compartilhada | compartilhado | compartilham | compartilhamento | compartilhamentos | compartilhar
    | compartilhou | comparável | compatriotas | compatíveis | compatível | compensar | compensação | compete |
    competente | competentes | competir | competitiva | competitividade | competição | competições | competência |
    complementa | complementar | complementares | complemento | completa | completam | completamente | completar |
    completaram | completo | completou | complexa | complexas | complexidade | complexo | complexos | compliance |
    complicada | complicado | complicados | complicações | compondo | componentes | compor | comporta |
    comportamentais | comportamental | comportamento | comportamentos | comportar | compositor | compositores |
    composição | composta | composto | compra | comprado | comprados | comprando | comprar | compraram | compras |
    compreende | compreender | compreensão | compreensível | compromete | comprometendo | comprometer |
    comprometeram | comprometeu | comprometida | comprometido | comprometidos | comprometimento | compromisso |
    compromissos | comprou | comprovada | comprovado | comprovados | comprovam | comprovar | comprovação | comprovou
    | compulsivo | computador | computadores | computação | compõe | compõem | comum | comumente | comunhão |
    comunica | comunicado | comunicados | comunicar | comunicação | comunicações | comunicou | comunidade |
    comunidades | comunismo | comunista | comunistas | comunitários | comuns | comércio | comício | concede |
    conceder | concedeu | concedida | concedidas | concedido | concedidos | conceito | conceitos | conceitual |
    concentra | concentrado | concentrar | concentrava | concentração | concepção | concepções | concerto |
    concessionária | concessão | concessões | conciliar | conciliação | conclui | concluir | concluiu | conclusão |
    conclusões | concluída | concluído | concluídos | concorda | concordam | concordar | concordaram | concordem |
    concordo | concordou | concorre | concorrente | concorrentes | concorrer | concorrência | concreta | concretas |
    concreto | concretos | concurso | concursos | condena | condenada | condenadas | condenado | condenados |
    condenando | condenar | condenaram | condenatória | condenação | condenações | condenou | condená | condicional
    | condição | condições | condomínio | conduta | condutas | condutor | conduz | conduzida | conduzidas |
    conduzido | conduzir | conduziram | conduziu | condução | conectados | conexão | conexões | confecção | confere
    | conferir | conferência | conferências | confessa | confessar | confesso | confessos | confessou | confia |
    confiabilidade | confiando | confiante | confiança | confiar | configura | configuram | configuração | confira |
    confirma | confirmada | confirmadas | confirmado | confirmados | confirmam | confirmando | confirmar |
    confirmaram | confirmação | confirmem | confirmou | confisco | confissão | confiáveis | confiável | conflito |
    conflitos | conforme | conforto | confortável | confrontar | confronto | confrontos | confundir | confuso |
    confusão | congelamento | congressista | congressistas | conhece | conhecem | conhecemos | conhecer | conheceram
    | conheceu | conheci | conhecia | conheciam | conhecida | conhecidas | conhecido | conhecidos | conhecimento |
    conhecimentos | conheça | conheço | conjunta | conjuntas | conjunto | conjuntos | conjuntura | conluio | conosco
    | conquista | conquistado | conquistar | conquistas | conquistou | consagrados | consciente | conscientes |
    conscientizar | conscientização | consciência | consecutivos | consegue | conseguem | consegui | conseguia |
    conseguiam | conseguido | conseguimos | conseguindo | conseguir | conseguiram | conseguiria | conseguirá |
    conseguirão | conseguiu | conselheiro | conselheiros | conselhos | consenso | consentimento | consequente |
    consequentemente | consequência | consequências | conseqüências | conservador | conservadora | conservadoras |
    conservadores | conservação | considera | considerada | consideradas | considerado | considerados | consideram |
    consideramos | considerando | considerar | consideraram | considerava | consideravelmente | consideração |
    considerações | considero | considerou | considerável | consiga | consigam | consigo | consiste | consistente |
    consistentes | consistência | consolidar | consolidação | consolidou | consomem | consonância | conspiração |
    consta | constam | constante | constantemente | constantes | constatado | constatamos | constatar | constatação
    | constatou | constava | constitucionais | constitucional | constitucionalmente | constituem | constitui |
    constituir | constituída | constranger | constrangimento | construindo | construir | construiu | construtora |
    construção | construções | construída | construídas | construído | construídos | construíram | consulta |
    consultado | consultados | consultar | consultas | consultor | consultoria | consultou | consumado | consumido |
    consumidor | consumidores | consumir | consumo | consórcio | conta | contabilidade | contabiliza | contabilizado
    | contada | contadas | contador | contados | contagem | contam | contaminados | contaminação | contando | contar
    | contaram | contas | contato | contatos | contava | contemplar | contemporânea | contemporâneo | contemporâneos
    | contendo | contente | contenção | conter | contesta | contestada | contestado | contexto | conteúdo |
    conteúdos | contida | contidas | contigo | continental | continente | contingente | continha | continham |
    continua | continuada | continuado | continuam | continuar | continuaram | continuarem | continuará |
    continuarão | continuava | continuavam | continuação | continue | continuem | continuidade | continuou | conto |
    contornar | contornos | contou | contra | contrabando | contraditório | contradição | contradições | contramão |
    contrapartida | contrapartidas | contraponto | contraria | contrariando | contrariar | contrasta | contraste |
    contratada | contratadas | contratado | contratados | contratar | contratação | contratações | contrato |
    contratos | contratou | contribuem | contribui | contribuindo | contribuinte | contribuintes | contribuir |
    contribuiu | contribuição | contribuições | contribuído | contribuíram | controla | controlada | controladas |
    controlador | controladora | controlados | controlam | controlar | controle | controversa | controvérsias |
    contrária | contrárias | contrário | contrários | contudo | contundente | contundentes | contábil | contém |
    contínua | contínuo | contínuos | convencer | convenceu | convencido | convencionais | convencional |
    conveniência | convenção | convenções | conversa | conversado | conversam | conversando | conversar | conversas
    | conversações | conversei | conversou | conversão | converter | converteu | convertida | convicção | convicções
    | convida | convidado | convidados | convidando | convidar | convidou | convite | convites | convivem | conviver
    | conviveu | convivência | convocada | convocado | convocar | convocação | convocou | convênio | convívio |
    cooperando | cooperativa | cooperação | coordenada | coordenadas | coordenado | coordenador | coordenadora |
    coordenar | coordenação | copo | cor | coragem | corajoso | corajosos | coração | corda | coreana | coreanas |
    coreano | coreanos | cores | coro | coroa | coronel | corpo | corporal | corporativa | corporativos | corporação
    | corporações | corpos | corpus | corre | corredor | corredores | corregedor | correligionário | correm |
    correndo | corrente | correntes | correr | corresponde | correspondente | correspondentes | correspondência |
    correta | corretamente | correto | correu | correção | corria | corrida | corrigido | corrigir | corrupta |
    corruptas | corrupto | corruptos | corrupção | corta | cortando | cortar | corte | cortes | cortina | costas |
    costuma | costumam | costumava | costumavam | costume | costumes | costumo | cota | cotado | cotados | cotas |
    cotação | cotidiana | cotidianas | cotidiano | couro | covardia | cozinha | cozinhar | crack | creche |
    credibilidade | credo | credores | creio | cremado | crença | crenças | crer | cresce | crescem | crescendo |
    crescente | crescentes | crescer | cresceram | cresceu | cresci | crescimento | cria | criada | criadas | criado
    | criador | criadores | criados | criam | criamos | criando | criança | crianças | criar | criaram | criativa |
    criatividade | criativo | criação | criações | crime | crimes | criminais | criminal | criminalidade |
    criminalista | criminalizar | criminalização | criminalmente | criminosa | criminosas | criminoso | criminosos |
    criou | crise | crises | cristã | cristão | cristãos | critica | criticada | criticado | criticam | criticando |
    criticar | criticaram | criticou | critério | critérios | cronograma | cronológica | crucial | cruzado |
    cruzamento | cruzar | cruzeiro | cruéis | crédito | créditos | crê | crítica | críticas | crítico | críticos |
    crônica | cubana | cubano | cubanos | cuida | cuidado | cuidados | cuidadosamente | cuidando | cuidar | cuja |
    cujas | cujo | cujos | culatra | culinária | culminou | culpa | culpabilidade | culpada | culpado | culpados |
    culpar | culposo | cultivar | culto | cultura | culturais | cultural | culturas | cumpra | cumpre | cumprem |
    cumpria | cumprida | cumpridas | cumprido | cumpridos | cumprimento | cumprindo | cumprir | cumpriram | cumpriu
    | cunhado | cunho | cura | curadoria | curar | curiosa | curiosidade | curioso | currículo | curso | cursos |
    curta | curtas | curtidas | curto | curva | custa | custam | custar | custear | custeio | custo | custos |
    custou | custódia | cá | cálculo | cálculos | cárcere | câmaras | câmbio | câmera | câmeras | câmpus | câncer |
    cão | célebre | célula | células | cérebro | cérebros | céticos | céu | céus | círculo | cívica | códigos |
    cópia | cópias | cômodo | cúmplice | cúpula | da | dada | dadas | dado | dados | dali | dama | dando | dano |
    danos | dança | dançar | daquela | daquelas | daquele | daqueles | daqui | daquilo | dar | daria | dará | darão
    | das | data | datas | dava | daí | de | debaixo | debate | debatendo | debater | debates | debatido | decano |
    decente | decepcionado | decepcionante | decepção | decida | decidam | decide | decidem | decidi | decidida |
    decidido | decidimos | decidir | decidiram | decidirá | decidiu | decisiva | decisivo | decisão | decisões |
    declara | declarada | declaradas | declarado | declaram | declaramos | declarando | declarar | declararam |
    declararem | declaração | declarações | declarou | declínio | decolagem | decolar | decoro | decorre |
    decorrente | decorrentes | decorrer | decorrência | decretada | decretar | decretação | decreto | decretos |
    decretou | dedica | dedicada | dedicado | dedicados | dedicar | dedicação | dedicou | dedo | dedos | deem |
    defeito | defenda | defende | defendem | defendemos | defendendo | defender | defenderam | defendeu | defendi |
    defendia | defendida | defendido | defendo | defendê | defensiva | defensor | defensores | deferiu | defesa |
    defesas | deficiência | deficiências | define | definem | definida | definidas | definido | definidos |
    definindo | definir | definitiva | definitivamente | definitivo | definiu | definição | definições | deflagrada
    | deflagração | degravação | dei | deitado | deitar | deixa | deixada | deixadas | deixado | deixados | deixam |
    deixamos | deixando | deixar | deixaram | deixarem | deixaria | deixará | deixasse | deixassem | deixava |
    deixavam | deixe | deixei | deixem | deixo | deixou | del | dela | delas | delator | delatores | delação |
    delações | dele | delegacia | delegacias | delegada | delegado | delegados | delegação | delegações | deles |
    deliberada | deliberadamente | deliberação | delicada | delicado | delinquentes | delito | delitos | delírio |
    demagogos | demais | demanda | demandas | demissão | demissões | demitida | demitido | demitir | demitiu |
    democracia | democracias | democrata | democratas | democraticamente | democrática | democráticas | democrático
    | democráticos | demonstra | demonstrado | demonstram | demonstrando | demonstrar | demonstraram | demonstrava |
    demonstração | demonstrações | demonstrou | demora | demorar | demorou | demos | denominada | denominado |
    denota | dentes | dentre | dentro | denuncia | denunciadas | denunciado | denunciados | denunciam | denunciar |
    denunciou | denúncia | denúncias | departamentos | depende | dependem | dependendo | dependente | dependentes |
    depender | dependeria | dependerá | dependia | dependência | dependências | depoentes | depoimento | depoimentos
    | depois | depor | deportação | depositado | depositados | depositar | depressão | deputada | deputado |
    deputados | depósito | depósitos | depôs | der | deram | deriva | derivados | derrota | derrotado | derrotar |
    derrotas | derruba | derrubada | derrubado | derrubar | derrubaram | derrubou | desabafa | desabafo | desabafou
    | desaceleração | desafetos | desafiam | desafiando | desafiar | desafio | desafios | desagradável |
    desaparecendo | desaparecer | desapareceu | desaparecida | desaparecido | desaparecimento | desarmamento |
    desastre | desastres | desastrosa | desativada | desavenças | descabida | descansar | descarta | descartada |
    descartam | descartou | descaso | descendentes | descer | desceu | descoberta | descobertas | descoberto |
    descobertos | descobre | descobri | descobrimos | descobrir | descobriram | descobriu | desconfiança |
    desconforto | desconhecer | desconhecido | desconhecidos | desconhecimento | desconto | descontos | descontrole
    | descreve | descrevem | descrevendo | descrever | descreveu | descriminalização | descrita | descrito |
    descritos | descrição | descrédito | desculpa | desculpas | descumprimento | descumprir | desde | desdobramento
    | desdobramentos | deseja | desejam | desejar | desejo | desejos | desejável | desembarcar | desembargador |
    desembargadora | desembargadores | desempenhado | desempenhar | desempenho | desempenhou | desempregados |
    desemprego | desencadear | desenhada | desenhado | desenhar | desenho | desenhos | desenrolar | desentendimento
    | desenvolva | desenvolve | desenvolvendo | desenvolver | desenvolveu | desenvolvida | desenvolvidas |
    desenvolvido | desenvolvidos | desenvolvimento | desequilíbrio | deserto | desertores | desesperada |
    desesperado | desespero | desfavor | desfazer | desfaçatez | desfecho | desfile | desfiles | desfiliação |
    desgaste | desgraça | designado | desigual | desigualdade | desigualdades | desinformação | desistido | desistir
    | desistiram | desistiu | desistência | desleal | deslocamento | deslocamentos | deslocar | deslocou |
    desmilitarizada | desmoronar | desnecessária | desnuclearização | desnutrição | desobediência | desordem |
    despacho | despedida | despedir | despeito | despercebido | desperdício | desperta | despertar | despertou |
    despesa | despesas | desprezo | desqualificar | desrespeitar | desrespeito | dessa | dessas | desse | desses |
    desta | destaca | destacam | destacando | destacar | destacou | destaque | destaques | destas | deste | destes |
    destinada | destinadas | destinado | destinados | destinar | destinatário | destinação | destino | destinos |
    destruir | destruiu | destruição | destruída | destruído | destruídos | destruíram | destrói | desviado |
    desviados | desviar | desvio | desvios | desígnios | detalha | detalhe | detalhes | detalhou | detectado |
    detectar | detectou | detecção | detento | detentos | detenção | deter | determina | determinada | determinadas
    | determinado | determinados | determinante | determinar | determinaram | determinará | determinação |
    determinou | detida | detidas | detido | detidos | detonações | detrimento | detém | deu | deva | devagar |
    devam | devastador | deve | devedores | devem | devemos | devendo | dever | deveres | deveria | deveriam |
    deverá | deverão | deveríamos | devia | devida | devidamente | devidas | devido | devidos | devo | devolução |
    devolver | devolveu | devoção | dez | dezembro | dezena | dezenas | dia | diabetes | diabo | diagnosticada |
    diagnosticado | diagnóstico | diagnósticos | dialogar | diante | diariamente | dias | dicas | dicionário |
    didática | didático | didáticos | diesel | dieta | difamação | diferenciada | diferenciado | diferencial |
    diferente | diferentes | diferença | diferenças | dificilmente | dificuldade | dificuldades | dificulta |
    dificultam | dificultar | difusão | difíceis | difícil | diga | digamos | digitais | digital | digitalização |
    digna | dignidade | digno | digo | dilema | diligências | dimensão | dimensões | diminui | diminuindo | diminuir
    | diminuiu | diminuição | diminuída | dinastia | dinheiro | dinâmica | diploma | diplomacia | diplomata |
    diplomatas | diplomática | diplomáticas | diplomático | diplomáticos | direcionadas | direcionados | direcionar
    | direcionou | direita | direito | direitos | direta | diretamente | diretas | direto | diretor | diretora |
    diretores | diretoria | diretos | diretrizes | diretório | direção | diria | dirige | dirigente | dirigentes |
    dirigia | dirigida | dirigido | dirigidos | dirigindo | dirigir | dirigiu | dirão | disciplina | disciplinar |
    disciplinas | disco | discorda | discordam | discordar | discreta | discreto | discriminação | discursar |
    discurso | discursos | discursou | discussão | discussões | discute | discutem | discutida | discutido |
    discutindo | discutir | discutiram | discutiu | discutível | disfarçado | disparado | disparados | disparar |
    disparo | disparos | disparou | dispensa | disponibilidade | disponibilizados | disponíveis | disponível |
    dispositivo | dispositivos | disposição | disposta | disposto | dispostos | disputa | disputado | disputam |
    disputar | disputará | disputas | disputou | dispõe | disse | disseminar | disseminação | disseram | dissesse |
    dissidentes | dissidência | disso | dissolução | dissolver | dissuadir | dissuasão | distanciar | distante |
    distantes | distintas | distinto | distintos | distinção | distorções | distribuir | distribuição | distribuída
    | distribuídas | distribuído | distribuídos | distritais | distrital | distritos | distância | distúrbio |
    distúrbios | dita | ditado | ditador | ditadores | ditadura | ditaduras | ditas | dito | divergem | divergências
    | diversas | diversidade | diversos | diversão | divertir | divide | dividem | dividida | divididas | dividido |
    divididos | dividir | dividiu | divina | divindade | divisa | divisas | divisor | divisão | divisões | divulga |
    divulgada | divulgadas | divulgado | divulgados | divulgar | divulgaram | divulgação | divulgou | divórcio | diz
    | dizem | dizendo | dizer | dizeres | dizia | diziam | diálogo | diálogos | diária | diárias | diário | diários
    | diâmetro | do | doado | doador | doadora | doadores | doados | doar | doação | doações | dobrar | dobro | doce
    | docente | docentes | doces | documental | documentação | documento | documentos | documentário | doente |
    doença | doenças | dois | doleiro | doleiros | dolo | doloso | dom | domiciliar | domina | dominadas | dominado
    | dominante | domingo | domingos | doméstica | domésticas | domésticos | domínio | dona | dono | donos | doou |
    dor | dores | dorme | dormindo | dormir | dos | dose | dotar | dou | doutor | doutora | doutorado | doutorando |
    doutrina | doutrinação | doze | dr | drama | dramáticas | dramático | drasticamente | driblar | droga | drogas |
    duas | duelo | dupla | duplo | dura | duramente | durante | durar | duras | duração | duro | durou | dá | dão |
    débito | débitos | década | décadas | déficit | dê | dívida | dívidas | dólar | dólares | dúvida | dúvidas |
    economia | economias | economista | economistas | econômica | econômicas | econômico | econômicos | edifício |
    edifícios | edital | editar | editor | editora | editorial | edição | edições | educacional | educação | efeito
    | efeitos | efetiva | efetivamente | efetividade | efetivo | efetivos | eficaz | eficazes | eficiente |
    eficientes | eficiência | eficácia | ego | eixo | ela | elaborada | elaborado | elaborar | elaboração | elas |
    ele | eleger | elegeu | eleita | eleito | eleitor | eleitorado | eleitorais | eleitoral | eleitores | eleitos |
    eleição | eleições | elemento | elementos | elenco | eles | eletricidade | eletrônica | eletrônico | eletrônicos
    | elevada | elevadas | elevado | elevador | elevados | elevar | elevação | elevou | eliminar | eliminação |
    elite | elites | elogios | elogiou | elétrica | elétricos | em | embaixada | embaixador | embaixadores | embaixo
    | embarcar | embarcação | embarcou | embargo | embargos | embarque | embate | embates | emblemático | embora |
    embriaguez | emenda | emendas | emergencial | emergentes | emergência | emissora | emissoras | emissão |
    emissões | emitida | emitido | emitir | emitiu | emocional | emocionou | emoção | emoções | empate | empatia |
    empecilho | empenhados | empenho | emplacar | empreendedor | empreendedores | empreender | empreendimento |
    empreendimentos | empregada | empregado | empregadores | empregados | emprego | empregos | empreitada |
    empreiteira | empreiteiras | empresa | empresarial | empresas | emprestado | empresária | empresário |
    empresários | empréstimo | empréstimos | empurrar | encaixa | encaminhada | encaminhadas | encaminhado |
    encaminhados | encaminhar | encaminhou | encarar | encarceramento | encarrega | encarregada | encarregado |
    encerra | encerrada | encerrado | encerramento | encerrar | encerrou | encher | encomendas | encontra |
    encontrada | encontradas | encontrado | encontrados | encontram | encontramos | encontrando | encontrar |
    encontraram | encontrava | encontrei | encontro | encontros | encontrou | endereço | endereços | energia |
    energética | enfatiza | enfatizar | enfatizou | enfermagem | enfermeira | enfim | enfoque | enfraquecer |
    enfrenta | enfrentado | enfrentam | enfrentamento | enfrentamos | enfrentando | enfrentar | enfrentará |
    enfrentou | enfático | engajamento | engana | enganar | engano | engenharia | engenheiro | enigma | enorme |
    enormes | enquadra | enquanto | enredo | enriquecimento | ensaio | ensaios | ensina | ensinar | ensino | ensinou
    | entanto | entenda | entende | entendem | entendendo | entender | entenderam | entendeu | entendi | entendido |
    entendimento | entendo | enterrado | enterrar | enterro | entes | entidade | entidades | entorno | entorpecentes
    | entra | entrada | entrado | entram | entrando | entrar | entraram | entrará | entre | entrega | entregar |
    entregaram | entregou | entregue | entregues
  - >-
    entrei | entretanto | entretenimento | entrevista | entrevistado | entrevistados | entrevistas | entrou |
    entusiasmo | então | envenenamento | envia | enviada | enviadas | enviado | enviados | enviando | enviar |
    enviaram | envio | enviou | envolva | envolve | envolvem | envolvendo | envolver | envolveram | envolveu |
    envolvia | envolvida | envolvidas | envolvido | envolvidos | envolvimento | enxerga | enxergam | enxergar |
    epidemia | episódio | episódios | equilibrado | equilíbrio | equipamento | equipamentos | equipe | equipes |
    equivale | equivalente | equivocada | equivocado | equívoco | era | eram | erguida | erra | errada | erradas |
    errado | errar | erro | erros | errou | erário | escadaria | escala | escalada | escalão | escapar | escapou |
    escassez | esclarece | esclarecer | esclareceu | esclarecido | esclarecimento | esclarecimentos | escola |
    escolar | escolares | escolaridade | escolas | escolha | escolhas | escolhe | escolher | escolheu | escolhida |
    escolhido | escolhidos | escolta | esconde | escondendo | esconder | escondida | escondido | escondidos |
    escravidão | escravo | escravos | escreve | escrevendo | escrever | escreveram | escreveu | escrevi | escrita |
    escritas | escrito | escritor | escritora | escritores | escritos | escritório | escritórios | escrutínio |
    escudo | esculturas | escuro | escuros | escuta | escândalo | escândalos | esfera | esferas | esforço | esforços
    | esgotados | esgotamento | espacial | espada | espalhadas | espalhados | espalhando | espalhar | espalharam |
    espalhou | espanhol | espanto | espaço | espaços | especiais | especial | especialista | especialistas |
    especializada | especializadas | especializado | especialmente | especificamente | espectador | espectadores |
    espectro | especulações | específica | específicas | específico | específicos | espelho | espera | esperada |
    esperado | esperam | esperando | esperança | esperanças | esperar | esperava | espero | esperto | espetáculo |
    espiritual | espiritualidade | espião | espontaneamente | espontânea | esporte | esportes | esportiva |
    esportivo | esposa | espécie | espécies | espírita | espírito | esquecer | esqueceu | esquecida | esquecidas |
    esquema | esquemas | esquerda | esquerdo | esquina | essa | essas | esse | essenciais | essencial |
    essencialmente | esses | essência | esta | estabelece | estabelecer | estabeleceram | estabeleceu | estabelecida
    | estabelecidas | estabelecido | estabelecidos | estabelecimento | estabelecimentos | estabilidade |
    estacionamento | estado | estaduais | estadual | estamos | estando | estar | estarem | estaria | estariam |
    estará | estarão | estas | estatais | estatal | estatuto | estatística | estatísticas | estava | estavam |
    estação | estações | este | esteira | esteja | estejam | estende | estender | estendeu | estes | esteve |
    estigma | estilo | estima | estimada | estimado | estimativa | estimativas | estimula | estimular | estive |
    estiver | estiveram | estiverem | estivesse | estivessem | estopim | estoque | estou | estourar | estourou |
    estrada | estradas | estrangeira | estrangeiras | estrangeiro | estrangeiros | estranha | estranho |
    estrategista | estratégia | estratégias | estratégica | estratégicas | estratégico | estratégicos | estreia |
    estreita | estreito | estrela | estrelas | estreou | estresse | estritamente | estrutura | estruturais |
    estruturas | estuda | estudado | estudam | estudando | estudante | estudantes | estudantil | estudar | estudava
    | estudiosos | estudo | estudos | estudou | estufa | estuprada | estuprar | estupro | estupros | está | estádio
    | estágio | estátua | estávamos | estável | estão | estímulo | estômago | estúdio | etapa | etapas | etc | etnia
    | eu | euforia | europeu | europeus | euros | evangélica | evangélico | evangélicos | evasão | evento | eventos
    | eventuais | eventual | eventualmente | evidencia | evidente | evidentemente | evidentes | evidência |
    evidências | evita | evitado | evitando | evitar | evitem | evitou | evoluir | evoluiu | evolução | evoluíram |
    ex | exagerado | exagero | exame | exames | examinar | exata | exatamente | exato | excelente | excelentes |
    excelência | excepcionais | excepcional | excessiva | excessivo | excesso | excessos | exceto | exceção |
    exceções | excluir | exclusiva | exclusivamente | exclusividade | exclusivo | exclusão | excluído | excluídos |
    executada | executado | executar | executiva | executivo | executivos | execução | execuções | exemplar |
    exemplares | exemplo | exemplos | exerce | exercem | exercer | exerceu | exercício | exercícios | exibe |
    exibida | exibido | exibir | exibição | exige | exigem | exigia | exigindo | exigir | exigiu | exigência |
    exigências | exista | existam | existe | existem | existente | existentes | existia | existiam | existindo |
    existir | existiram | existiu | existência | exonerado | exoneração | exortou | expandir | expansão |
    expectativa | expectativas | expedido | expediente | expedição | experientes | experimentar | experimento |
    experimentos | experiência | experiências | explica | explicam | explicando | explicar | explicação |
    explicações | explicitamente | explicou | explodir | explodiu | explora | explorar | exploração | explosivo |
    explosão | explícita | explícito | expondo | expor | exportar | exportação | exportações | exposição |
    exposições | exposta | expostas | exposto | expostos | expressa | expressamente | expressar | expressiva |
    expressivo | expressivos | expresso | expressou | expressão | expressões | expulso | expulsos | expulsão | expôs
    | expõe | extensa | extenso | extensão | exterior | externa | externas | externo | externos | extinguir |
    extinta | extinção | extra | extradição | extrair | extrajudiciais | extraordinária | extraordinárias |
    extraordinário | extrema | extremamente | extremas | extremistas | extremo | extremos | fabricação | faca |
    facadas | face | fachada | facilidade | facilidades | facilita | facilitar | facilmente | faculdade | faculdades
    | facção | facções | faixa | faixas | fake | fala | falado | falam | falamos | falando | falar | falaram |
    falava | falavam | faleceu | falecido | falei | falha | falhas | falhou | falo | falou | falsa | falsas |
    falsidade | falso | falsos | falta | faltam | faltando | faltar | faltava | faltou | falência | fama | familiar
    | familiares | famosa | famoso | famosos | família | famílias | fantasia | fantasias | fantasma | faria | fariam
    | farmácia | farpas | farsa | farto | fará | farão | fascismo | fascista | fascistas | fase | fases | fatais |
    fatia | fato | fator | fatores | fatos | faturamento | favela | favelas | favor | favorece | favorecer |
    favorecimento | favores | favorito | favoritos | favoráveis | favorável | faz | fazem | fazemos | fazendo |
    fazer | fazerem | fazia | faziam | fazê | faça | façam | faço | febre | fecha | fechada | fechadas | fechado |
    fechados | fechamento | fechando | fechar | fecharam | fechou | federais | federal | feijão | feio | feira |
    feiras | feita | feitas | feito | feitos | felicidade | feliz | felizes | felizmente | feminicídio | feminina |
    femininas | feminino | femininos | feminismo | feminista | feministas | fenômeno | fenômenos | fere | feriado |
    feriados | ferida | feridas | ferido | feridos | ferimentos | feriu | ferramenta | ferramentas | ferro | festa |
    festas | festival | feto | fevereiro | fez | fiança | fica | ficado | ficam | ficamos | ficando | ficar |
    ficaram | ficarem | ficaria | ficariam | ficará | ficarão | ficasse | ficava | ficavam | fico | ficou | fictício
    | fictícios | ficção | fidelidade | fiel | figura | figuras | fila | filha | filhas | filho | filhos | filiado |
    filiados | filiar | filiação | filmado | filme | filmes | filosofia | filósofo | fim | finais | final |
    finalidade | finalizar | finalização | finalizou | finalmente | financeira | financeiramente | financeiras |
    financeiro | financeiros | financiamento | financiar | finanças | fins | fio | fique | fiquei | fiquem | firmado
    | firmados | firmar | firmaram | firme | firmes | fiscais | fiscal | fiscalizar | fiscalização | fisicamente |
    fisiologismo | fixa | fixado | fixar | fixo | fiz | fizemos | fizer | fizeram | fizerem | fizesse | fizessem |
    fiéis | flagrado | flagrante | flagraram | flexível | flores | floresta | florestas | fluminense | fluxo |
    focado | focar | foco | focos | fogem | fogo | fogueira | foguete | foguetes | foi | folga | folhas | foliões |
    fome | fomentar | fomos | fonte | fontes | for | fora | foragido | foragidos | foram | forem | forma | formada |
    formado | formais | formal | formalizar | formalmente | formam | formar | formaram | formas | formato | formação
    | formou | formulada | fornece | fornecedores | fornecer | fornecidos | fornecimento | foro | fortalecendo |
    fortalecer | fortaleceu | fortalecido | fortalecimento | forte | fortemente | fortes | fortuna | fortunas |
    força | forçado | forçados | forçando | forçar | forças | fosse | fossem | foto | fotografia | fotografias |
    fotos | fraca | fracasso | fracassou | fraco | fragilidade | fragilizada | fragmentação | fragmentos | francesa
    | franceses | francês | frango | fraqueza | frase | frases | fraudar | fraude | fraudes | fraudulenta | frear |
    frente | frentes | frequenta | frequentar | frequentava | frequente | frequentemente | frequentes | frequência |
    fria | frigorífico | frio | frisou | frontal | fronteira | fronteiras | frota | frustrada | frustração | frutas
    | fruto | frutos | frágeis | frágil | fuga | fugas | fugindo | fugir | fugiu | fui | fumaça | fumo | funciona |
    funcional | funcionalismo | funcionam | funcionamento | funcionando | funcionar | funcionaram | funcionava |
    funcionou | funcionária | funcionário | funcionários | fundada | fundado | fundador | fundadores | fundamentais
    | fundamental | fundamentação | fundamento | fundamentos | fundar | fundação | fundo | fundos | fundou | funk |
    função | funções | furado | furtar | furto | furtos | furtou | futebol | futura | futuras | futuro | futuros |
    fuzil | fuzis | fábrica | fábricas | fácil | fã | fãs | fé | férias | fígado | física | físicas | físico |
    físicos | fórmula | fórmulas | fósseis | fôlego | fúria | gabinete | gabinetes | galeria | galerias | gama |
    game | ganha | ganham | ganhamos | ganhando | ganhar | ganharam | ganharia | ganhava | ganhe | ganho | ganhos |
    ganhou | garagem | garanta | garante | garantem | garantia | garantias | garantida | garantido | garantindo |
    garantir | garantiu | garota | garotas | garoto | garrafa | gases | gasolina | gasta | gastar | gasto | gastos |
    gatilho | gato | gay | gays | gaúcha | gaúcho | gelo | general | generalizada | generalizado | generalizar |
    generosidade | genro | gente | genética | geopolítica | gera | gerada | gerado | gerados | geral | geralmente |
    geram | gerando | gerar | geraram | geração | gerações | gere | gerente | gerir | gerou | gestantes | gestação |
    gesto | gestor | gestores | gestos | gestão | gestões | gigante | gigantes | gigantesca | gigantesco | ginástica
    | gira | globais | global | globalização | glória | goleiro | golfe | golpe | golpes | golpista | golpistas |
    gordo | gosta | gostam | gostar | gostaria | gostariam | gostava | gosto | gostoso | gostou | governa |
    governador | governadora | governadores | governamentais | governamental | governante | governantes | governança
    | governar | governista | governo | governos | governou | goza | grades | gradual | gradualmente | graduação |
    grana | grande | grandes | grandeza | gratuita | gratuitamente | gratuito | gratuitos | grau | graus | gravada |
    gravadas | gravado | gravados | gravar | gravação | gravações | grave | graves | gravidade | gravidez | gravou |
    gravíssimo | graça | graças | greve | greves | gritando | gritar | grito | gritos | gritou | grupo | grupos |
    grávida | grãos | guarda | guardado | guardados | guardar | guerra | guerras | guia | gás | gêmeas | gêmeos |
    gênero | gêneros | habeas | habilidade | habilidades | habilitação | habitantes | haja | harmonia | havendo |
    haver | haveria | haverá | havia | haviam | havido | hectares | hediondo | helicóptero | helicópteros | herança
    | herdeiro | herdeiros | herói | heróis | hidrogênio | hierarquia | hipocrisia | hipótese | hipóteses |
    historiador | historicamente | história | histórias | histórica | históricas | histórico | históricos | hoje |
    holding | holofotes | homem | homenagear | homenagem | homenagens | homens | homicídio | homicídios | homofobia
    | homologado | homologação | homossexuais | homossexual | honestidade | honesto | honestos | honra | honrar |
    hora | horas | horizonte | hormonal | hormônios | horror | horrível | horário | horários | hospitais | hospital
    | hospitalar | hostil | hostilidade | hostilidades | hostis | hotel | hotéis | houve | houver | houvesse | https
    | humana | humanas | humanidade | humanitária | humano | humanos | humilde | humor | humorista | há | hábil |
    hábito | hábitos | ia | iam | ida | idade | idades | ideais | ideal | ideia | ideias | identidade | identifica |
    identificada | identificadas | identificado | identificados | identificar | identificaram | identificação |
    identificou | ideologia | ideologias | ideológica | ideológicas | ideológico | idioma | idiota | ido | idoso |
    idosos | idéia | ignora | ignorar | ignorância | igreja | igrejas | iguais | igual | igualdade | igualmente | il
    | ilegais | ilegal | ilegalidade | ilegalidades | ilegalmente | ilha | ilhas | ilusão | ilícita | ilícitas |
    ilícito | ilícitos | imagem | imagens | imagina | imaginar | imaginava | imaginação | imaginei | imagino |
    imaginou | imaginário | imediata | imediatamente | imediato | imediações | imensa | imenso | imigrante |
    imigrantes | imigração | iminente | imobiliário | impactar | impacto | impactos | imparcial | imparcialidade |
    impasse | impasses | impeachment | impede | impedem | impedida | impedido | impedimento | impedindo | impedir |
    impediria | impediu | implantado | implantar | implantação | implementada | implementadas | implementar |
    implementação | implica | implicações | impopular | impopulares | impopularidade | impor | importa | importada |
    importado | importante | importantes | importar | importação | importações | importância | imposição |
    impossibilidade | impossível | imposta | impostas | imposto | impostos | imprensa | impressa | impressionado |
    impressionante | impressão | impressões | imprevisíveis | imprevisível | improbidade | improvável | imprudente |
    impulsionar | impulso | impunidade | imputados | império | impôs | impõe | imune | imunidade | imóveis | imóvel
    | in | inaceitável | inacreditável | inadequado | inadmissível | inativas | inaugurada | inaugurar | inauguração
    | inaugurou | incapaz | incapazes | incentivar | incentivo | incentivos | incerteza | incertezas | incerto |
    incidente | incidência | incitar | incitação | inclinação | incluem | inclui | incluindo | incluir | incluiria |
    incluiu | inclusive | inclusão | incluía | incluída | incluíram | incomoda | incompatível | incompetência |
    incomum | inconstitucional | incontrolável | incríveis | incrível | incêndio | incêndios | incômodo | indagado |
    indecisos | indenização | independente | independentemente | independentes | independência | indeterminado |
    indevida | indevidamente | indevidas | indevido | indevidos | indica | indicada | indicadas | indicado |
    indicador | indicadores | indicados | indicam | indicando | indicar | indicaram | indicação | indicações |
    indiciado | indiciados | indiciamento | indicou | indignada | indignado | indignação | indireta | indiretamente
    | indispensável | individuais | individual | individualmente | indivíduo | indivíduos | indo | indulto |
    industriais | industrial | indício | indícios | indígena | indígenas | indústria | ineficiência |
    inelegibilidade | inelegível | inesquecíveis | inevitável | inexistente | inexistência | infantil | infantis |
    infecção | infeliz | infelizmente | inferior | inferiores | inferno | infinito | inflação | inflexão |
    influenciado | influenciar | influente | influência | influências | informa | informada | informado | informados
    | informal | informando | informar | informaram | informação | informações | informou | informática |
    infraestrutura | infratores | infração | infringentes | infância | ingerência | inglesa | inglês | ingredientes
    | ingressar | ingressaram | ingresso | ingressos | ingressou | ingênuo | inicia | iniciada | iniciadas |
    iniciado | iniciais | inicial | inicialmente | iniciar | iniciaram | iniciativa | iniciativas | iniciou |
    inimigo | inimigos | injusta | injustiça | injusto | injúria | inocentado | inocente | inocentes | inocência |
    inovação | inovações | inquérito | inquéritos | insatisfação | inscrito | inscritos | inscrição | inscrições |
    insegurança | inseridos | inserir | inserção | insiste | insistem | insistente | insistir | insistiu | inspeção
    | inspirada | inspirado | inspiração | inspirou | instabilidade | instalada | instaladas | instalado |
    instalados | instalar | instalação | instalações | instalou | instante | instaurado | instaurou | instinto |
    institucionais | institucional | instituição | instituições | institutos | instrumento | instrumentos |
    instrução | instruções | instável | instância | instâncias | insuficiente | insuficiência | insultos | insumos |
    insuportável | insustentável | integra | integrada | integral | integralidade | integralmente | integram |
    integrante | integrantes | integrar | integração | integridade | inteira | inteiramente | inteiro | intelectuais
    | intelectual | inteligente | inteligência | intensa | intensas | intensidade | intensificação | intensificou |
    intenso | intenção | intenções | interagir | interação | interceptação | interceptações | intercontinentais |
    intercontinental | intercâmbio | interdição | interessa | interessadas | interessados | interessante |
    interessar | interesse | interesses | interessou | interferir | interferência | interino | interior |
    interlocutor | interlocutores | intermediar | intermediário | intermediários | intermédio | interna |
    internacionais | internacional | internacionalmente | internada | internado | internamente | internas |
    internauta | internautas | internação | internet | interno | internos | interpreta | interpretada | interpretado
    | interpretar | interpretação | interpretações | interrogado | interrogatório | interromper | interrompeu |
    interrompida | interrompidas | interrompido | interrupção | intervalo | interveio | intervenção | intervenções |
    intervir | intimação | intimidade | intimidar | intimidação | intitulado | intolerância | introdução | intuito |
    intérprete | inusitada | inusitado | invadido | invadir | invadiram | invadiu | invasão | inveja | inventar |
    inventou | invenção | investe | investido | investidor | investidores | investiga | investigada | investigadas |
    investigado | investigadores | investigados | investigam | investigar | investigativas | investigação |
    investigações | investigou | investimento | investimentos | investindo | investir | investiu | inviabilizar |
    invés | inédita | inéditas | inédito | início | inúmeras | inúmeros | ir | ira | iremos | iria | iriam | irmã |
    irmão | irmãos | irmãs | ironia | ironicamente | irregular | irregulares | irregularidade | irregularidades |
    irresponsabilidade | irresponsável | irreversível | irritado | irá | irão | irônico | isenção | isolada |
    isolado | isolados | isolamento | isolar | isonomia | israelense | isso | isto | italiana | italiano | italianos
    | item | itens | jamais | janeiro | janela | jantar | japonesa | japonesas | japoneses | japonês | jargão |
    jeito | joelho | joga | jogada | jogador | jogadores | jogando | jogar | jogaram | jogava | jogo | jogos | jogou
    | joias | jornada | jornadas | jornais | jornal | jornalismo | jornalista | jornalistas | jovem | jovens |
    judeus | judiciais | judicial | judicialmente | juiz | julga | julgada | julgadas | julgado | julgador |
    julgados | julgamento | julgamentos | julgando | julgar | julgou | julho | junho | juntamente | juntar | juntas
    | junto | juntos | juntou | jurados | jurisdição | jurisprudência | juristas | juros | jurídica | jurídicas |
    jurídico | jurídicos | jus | justa | justamente | justifica | justificar | justificativa | justificou | justo |
    juventude | juíza | juízes | juízo | já | júri | kg | km | la | laboratório | laboratórios | lacuna | lado |
    lados | ladrão | ladrões | lago | laico | lama | lamenta | lamentar | lamento | lamentou | lamentável | lança |
    lançada | lançadas | lançado | lançados | lançamento | lançamentos | lançando | lançar | lançaram | lançou | lar
    | laranja | larga | largo | las | lateral | latino | laudo | laudos | lavagem | lavar | lawfare | lazer | laços
    | lealdade | legado | legais | legal | legalidade | legalização | legalmente | legenda | legendas | legisladores
    | legislativas | legislação | legitimidade | legítima | legítimo | lei | leia | leis | leite | leitor | leitores
    | leitura | leituras | lema | lembra | lembrada | lembrado | lembram | lembrando | lembrança | lembranças |
    lembrar | lembro | lembrou | lendo | leniência | lenta | lento | ler | leste | lesão | lesões | letra | letras |
    leu | leva | levada | levadas | levado | levados | levam | levando | levanta | levantado | levantam |
    levantamento | levantamentos | levantar | levantou | levar | levaram | levaria | levará | levava | leve | levei
    | levem | levemente | leves | levou | levá | lhe | lhes | li | libera | liberada | liberado | liberados |
    liberais | liberal | liberar | liberação | liberdade | liberdades | liberou | libertar | libertação | licenciado
    | licença | licenças | licitação | licitações | lida | lidando | lidar | lidera | liderada | liderado |
    liderança | lideranças | liderar | liderou | lido | liga | ligada | ligadas | ligado | ligados | ligam | ligando
    | ligar | ligação | ligações | ligou | liminar | limita | limitada | limitado | limitados | limitando | limitar
    | limitação | limitações | limite | limites | limitou | limpa | limpar | limpas | limpeza | limpo | linda |
    lindo | linguagem | linha | linhas | link | lista | listou | literalmente | literatura | litoral | litros |
    livrar | livre | livremente | livres | livro | livros | lixo
  - >-
    lição | lições | lo | lobby | lobista | lobistas | locais | local | localizada | localizado | localizados |
    localizar | localização | locação | logo | loja | lojas | longa | longas | longe | longo | longos | los | lotado
    | lote | louca | louco | loucura | lucrativos | lucro | lucros | lugar | lugares | luta | lutam | lutando |
    lutar | luto | lutou | luxo | luz | luzes | lá | lágrimas | lésbicas | lê | lícita | líder | líderes | língua |
    línguas | líquida | líquido | lógica | lógico | macaco | machismo | machista | maconha | madeira | madrugada |
    magistrada | magistrado | magistrados | magistratura | magnata | magnitude | mail | mails | maio | maior |
    maiores | maioria | maioridade | mais | major | majoritariamente | majoritária | mal | mala | malas | maluco |
    mama | mancha | manchete | manchetes | manda | mandado | mandados | mandam | mandando | mandar | mandaram |
    mandato | mandatos | mandatário | mando | mandou | maneira | maneiras | manhã | manifesta | manifestantes |
    manifestar | manifestaram | manifestação | manifestações | manifesto | manifestou | manipular | manipulação |
    manobra | manobras | mansão | mantendo | mantenha | manter | manteria | manterá | manteve | mantida | mantidas |
    mantido | mantidos | mantinha | mantinham | mantiveram | mantém | mantê | mantêm | manual | manutenção | mapa |
    mapas | mar | maravilhosa | maravilhoso | marca | marcada | marcadas | marcado | marcados | marcante | marcantes
    | marcar | marcaram | marcas | marcha | marcou | margem | margens | marido | marketing | marqueteiro |
    marqueteiros | marxismo | marxista | março | mas | masculino | massa | massacre | massacres | mata | matado |
    matam | matando | matar | mataram | matemática | materiais | material | materialidade | materna | maternidade |
    matizes | matou | matriz | matrícula | matá | matéria | matérias | mau | maus | mazelas | me | meados |
    mecanismo | mecanismos | mecânica | mecânico | medalhas | mede | mediante | medicamento | medicamentos |
    medicação | medicina | medida | medidas | medieval | medir | medo | mega | meia | meio | meios | melhor |
    melhora | melhorando | melhorar | melhores | melhoria | melhorias | melhorou | membro | membros | memes |
    memória | memórias | menciona | mencionado | mencionar | mencionou | menina | meninas | menino | meninos | menor
    | menores | menos | mensagem | mensagens | mensais | mensal | mensalmente | mensalão | mentais | mental |
    mentalidade | mente | mentindo | mentir | mentira | mentiras | mentirosa | mentiroso | mentiu | mentor | menção
    | menções | mera | meramente | mercado | mercadoria | mercadorias | mercados | merece | merecem | merecia | mesa
    | mesas | meses | mesma | mesmas | mesmo | mesmos | mestrado | mestre | meta | metade | metal | metas | metro |
    metropolitana | metros | metrô | meu | meus | mexe | mexendo | mexer | mexicana | micro | microfone | midiático
    | migração | mil | milagre | milhares | milhão | milhões | milicianos | militante | militantes | militar |
    militares | militância | milícias | mim | mina | minar | mineira | mineiro | mineral | minha | minhas |
    minimamente | minimizar | ministerial | ministra | ministro | ministros | ministérios | minoria | minorias |
    minuto | minutos | mira | missa | missão | missões | misto | mistura | mistério | miséria | mito | mobilidade |
    mobiliza | mobilizar | mobilização | mobilizou | mochilas | moda | modalidade | modelo | modelos | moderação |
    moderna | modernização | moderno | modernos | modesta | modificar | modificação | modo | moeda | moldes |
    momento | momentos | monarca | monitoramento | monitorar | monopólio | monstro | monta | montada | montado |
    montadora | montadoras | montagem | montanha | montanhas | montante | montar | monte | montou | mora | moradia |
    morador | moradora | moradores | morais | moral | moralidade | moram | morando | morar | morava | morou | morre
    | morrendo | morrer | morreram | morreu | morrido | morro | morros | morta | mortas | morte | mortes | morto |
    mortos | mosquitos | mostra | mostrado | mostram | mostrando | mostrar | mostraram | mostrava | mostravam |
    mostrou | mote | motivada | motivado | motivar | motivaram | motivação | motivações | motivo | motivos | motivou
    | moto | motor | motores | motorista | motoristas | move | mover | movida | movidos | movimentando | movimentar
    | movimentação | movimentações | movimento | movimentos | movimentou | moça | moção | muda | mudado | mudam |
    mudando | mudança | mudanças | mudar | mudaram | mudaria | mudei | mudou | muita | muitas | muito | muitos |
    mulher | mulheres | multa | multas | multidão | multinacional | mundiais | mundial | mundo | municipais |
    municipal | município | municípios | munição | munições | muro | muros | museu | museus | musicais | musical |
    muçulmanos | má | máquina | máquinas | más | máxima | máximo | mãe | mães | mão | mãos | média | médica |
    médicas | médico | médicos | médio | mérito | método | métodos | mês | mídia | mídias | mínima | mínimo |
    mínimos | mísseis | míssil | móveis | móvel | múltipla | múltiplas | múltiplos | música | músicas | músico |
    músicos | mútua | mútuo | na | nacionais | nacional | nacionalismo | nacionalista | nada | namorada | namorado |
    namoro | naquela | naquele | naqueles | naquilo | narcotráfico | nariz | narra | narrados | narrativa |
    narrativas | narrou | nas | nasce | nascer | nasceram | nasceu | nasci | nascida | nascido | nascimento | natal
    | naturais | natural | naturalidade | naturalmente | natureza | naval | navegar | navio | navios | nazista |
    nazistas | nação | necessariamente | necessidade | necessidades | necessita | necessária | necessárias |
    necessário | necessários | nega | negada | negado | negados | negam | negando | negar | negaram | negativa |
    negativas | negativo | negativos | negação | negocia | negociada | negociado | negociar | negociação |
    negociações | negou | negra | negras | negro | negros | negócio | negócios | nela | nelas | nele | neles | nem |
    nenhum | nenhuma | nervoso | nessa | nessas | nesse | nesses | nesta | neste | nestes | neta | netos |
    neutralidade | neve | news | nexo | ninguém | nisso | no | nobre | noite | noites | nome | nomeada | nomeado |
    nomeados | nomear | nomeação | nomeou | nomes | nora | norma | normais | normal | normalidade | normalmente |
    normas | norte | norueguês | nos | nossa | nossas | nosso | nossos | nota | notadamente | notar | notas |
    noticiou | noticiário | notificado | notou | noturno | notícia | notícias | notório | notórios | nova |
    novamente | novas | nove | novela | novelas | novembro | novidade | novidades | novo | novos | noção | nu | nua
    | nuclear | nucleares | nudez | nulidade | num | numa | numerosos | nunca | nuvem | não | né | níveis | nível |
    nós | núcleo | número | números | objetivo | objetivos | objeto | objetos | obra | obras | obriga | obrigada |
    obrigado | obrigados | obrigar | obrigatoriedade | obrigatória | obrigatório | obrigação | obrigações | obrigou
    | observa | observada | observado | observadores | observar | observação | observações | observou | obsessão |
    obsoleta | obstrução | obstáculo | obstáculos | obter | obteve | obtidas | obtido | obtidos | obviamente |
    ocasião | ocasiões | oceano | ocidentais | ocidental | ocorra | ocorre | ocorrem | ocorrendo | ocorrer |
    ocorreram | ocorreria | ocorrerá | ocorresse | ocorreu | ocorria | ocorrida | ocorridas | ocorrido | ocorridos |
    ocorrência | ocorrências | ocultar | ocultação | ocupa | ocupada | ocupado | ocupantes | ocupar | ocuparam |
    ocupava | ocupação | ocupou | oeste | of | ofendeu | ofensa | ofensas | ofensiva | ofensivas | ofensivo |
    oferece | oferecem | oferecendo | oferecer | ofereceram | ofereceu | oferecida | oferecido | oferecidos | oferta
    | ofertas | oficiais | oficial | oficialmente | ofício | ogiva | ogivas | oitiva | oito | olha | olhando | olhar
    | olhe | olho | olhos | olhou | ombros | omissão | omissões | omitiram | onda | ondas | onde | online | ontem |
    opera | operacionais | operacional | operador | operadora | operadoras | operadores | operam | operar | operação
    | operações | operários | opina | opinião | opiniões | opinou | oportunidade | oportunidades | oportunista |
    oportuno | oposicionistas | opositores | oposição | oposta | oposto | opressão | optam | optar | optou | opção |
    opções | opôs | opõe | ora | oral | orações | ordem | ordenou | ordens | orelha | organismo | organismos |
    organizada | organizadas | organizado | organizadores | organizados | organizar | organização | organizações |
    organizou | orgulho | orienta | orientado | oriental | orientar | orientação | orientações | origem | origens |
    originais | original | originalmente | oriundo | oriundos | orçamento | os | osso | otimismo | otimista |
    otimistas | ou | ouro | ousadia | outra | outras | outro | outros | outsider | outubro | ouve | ouvi | ouvia |
    ouvida | ouvidas | ouvido | ouvidos | ouvimos | ouvindo | ouvir | ouviram | ouviu | ovo | ovos | paciente |
    pacientes | pacificamente | paciência | pacote | pacto | pacífica | pacíficos | padre | padrinho | padrão |
    padrões | paga | pagam | pagamento | pagamentos | pagando | pagar | pagaram | pagas | pagava | pago | pagos |
    pagou | pague | pai | painel | pais | paisagem | paixão | palanque | palavra | palavras | palco | palcos |
    palestra | palestras | pano | papa | papel | papo | papéis | par | para | parada | paradas | paradeiro |
    paradigma | parado | paraibano | paralela | paralelo | paralisar | paralisação | param | paranaense | paranoia |
    parar | pararam | paraíso | paraísos | parceira | parceiro | parceiros | parcela | parcelamento | parcelas |
    parceria | parcerias | parciais | parcial | parcialmente | pare | parece | parecem | parecer | pareceu | parecia
    | pareciam | parecida | parecido | parecidos | parede | paredes | parente | parentes | pares | pareça | paridade
    | parlamentar | parlamentares | parou | parque | parques | parte | partes | participa | participado | participam
    | participando | participante | participantes | participar | participaram | participarem | participava |
    participação | participações | participei | participou | particular | particulares | particularmente | partida |
    partido | partidos | partidária | partidárias | partidário | partidários | partir | partiram | partiu | parto |
    parágrafo | paróquia | passa | passada | passado | passageiro | passageiros | passagem | passagens | passam |
    passamos | passando | passaporte | passar | passaram | passaria | passará | passarão | passasse | passava |
    passavam | passe | passear | passeata | passeatas | passei | passeio | passeios | passiva | passo | passos |
    passou | passível | pasta | pastas | pastor | patamar | patrimonial | patrimônio | patriota | patrocínio |
    patrões | pau | paulista | paulistano | paulistas | pauta | pautar | pautas | paz | país | países | pecuarista |
    peculato | pecuária | pedaço | pedaços | pede | pedem | pedi | pedia | pediam | pedida | pedido | pedidos |
    pedimos | pedindo | pedir | pediram | pediu | pedofilia | pedra | pedras | peemedebista | peemedebistas | pega |
    pegando | pegar | pego | pegou | peguei | peito | peixe | peixes | pela | pelas | pele | pelo | pelos | pena |
    penais | penal | penas | pendente | pendentes | pendência | penitenciária | penitenciário | penitenciários |
    pensa | pensado | pensadores | pensam | pensamento | pensamentos | pensamos | pensando | pensar | pensaram |
    pensava | pense | pensei | pensem | penso | pensou | pensão | península | penúria | pequena | pequenas | pequeno
    | pequenos | per | perante | perca | percebe | percebemos | percebendo | perceber | perceberam | percebeu |
    percebi | percebido | percentuais | percentual | percepção | percorrer | percorreu | percurso | perda | perdas |
    perde | perdemos | perdendo | perder | perderam | perderia | perderá | perdeu | perdi | perdida | perdido |
    perdidos | perdão | perfeita | perfeitamente | perfeito | perfil | perfis | performance | pergunta | perguntado
    | perguntam | perguntando | perguntar | perguntaram | perguntas | perguntava | perguntei | pergunto | perguntou
    | pericial | periferia | perigo | perigosa | perigosas | perigoso | perigosos | perito | peritos | permanece |
    permanecem | permanecer | permaneceu | permanente | permanentes | permanência | permissão | permita | permite |
    permitem | permitida | permitido | permitindo | permitir | permitiram | permitiria | permitirá | permitiu |
    perna | pernas | perplexidade | perseguido | perseguir | perseguição | perseguições | persiste | persistente |
    persistência | personagem | personagens | personalidade | personalidades | perspectiva | perspectivas | pertence
    | pertencem | pertencente | pertences | pertenceu | pertencia | pertinência | perto | perícia | período |
    períodos | pesa | pesada | pesadas | pesadelo | pesado | pesam | pesar | pesca | pescoço | peso | pesos |
    pesquisa | pesquisador | pesquisadora | pesquisadores | pesquisar | pesquisas | pessimismo | pessimista | pessoa
    | pessoais | pessoal | pessoalmente | pessoas | petista | petistas | petição | petróleo | peça | peças | peço |
    piada | piadas | piano | pico | pilares | piloto | pilotos | pinta | pior | piora | piorar | piores | piorou |
    pirâmide | piscina | piscinas | piso | pista | pistas | pistola | placa | placar | placas | planeja | planejada
    | planejado | planejam | planejamento | planejando | planejar | planejava | planeta | planilha | planilhas |
    plano | planos | planta | plantão | plataforma | plataformas | plateia | play | plebiscito | pleito | pleitos |
    plena | plenamente | pleno | plenário | plástico | pneu | pneus | pobre | pobres | pobreza | pode | podem |
    podemos | podendo | poder | poderemos | poderes | poderia | poderiam | poderio | poderosa | poderoso | poderosos
    | poderá | poderão | poderíamos | podia | podiam | poeta | pois | polarização | policiais | policial |
    policiamento | politicamente | polo | polonês | poluição | polêmica | polêmicas | polêmico | polêmicos | polícia
    | polícias | política | políticas | político | políticos | pondera | ponderou | ponta | pontas | ponte | pontes
    | ponto | pontos | pontua | pontuais | pontual | pontuou | pontífice | pop | popular | populares | popularidade
    | população | populações | populismo | populista | populistas | por | porcentagem | pornografia | porque |
    porquê | porta | portal | portanto | portaria | portas | porte | portos | portuguesa | português | portão |
    porém | posiciona | posicionamento | posicionar | posicionou | positiva | positivas | positivo | positivos |
    posição | posições | possa | possam | possamos | posse | possibilidade | possibilidades | possivelmente | posso
    | possuem | possui | possuía | possíveis | possível | post | postado | postagem | postagens | postar | posterior
    | posteriores | posteriormente | posto | postos | postou | posts | postura | potenciais | potencial |
    potencialmente | potente | potência | potências | pouca | poucas | pouco | poucos | poupança | poupar |
    pouquinho | povo | povos | poço | pra | praga | praia | praias | prata | praticada | praticadas | praticado |
    praticados | praticamente | praticar | praticaram | praticou | prato | pratos | prazer | prazo | prazos | praça
    | praças | precedente | precedentes | preceitos | precisa | precisam | precisamente | precisamos | precisar |
    precisaram | precisaria | precisará | precisava | precisavam | preciso | precisou | precisão | preconceito |
    preconceitos | precária | predominante | preencher | prefeita | prefeito | prefeitos | prefeitura | prefeituras
    | prefere | preferem | preferido | preferiu | preferência | preferências | prega | pregando | pregar | prego |
    prejudica | prejudicado | prejudicando | prejudicar | prejuízo | prejuízos | preliminar | preliminares |
    premiada | premiadas | premiado | premiação | premiê | prender | prendeu | preocupa | preocupada | preocupadas |
    preocupado | preocupados | preocupam | preocupante | preocupar | preocupação | preocupações | prepara |
    preparada | preparadas | preparado | preparados | preparando | preparar | preparava | preparação | preparo |
    prerrogativa | prerrogativas | presa | presas | prescrição | presenciou | presente | presentes | presença |
    preserva | preservar | preservação | preside | presidenciais | presidencial | presidenciável | presidenta |
    presidente | presidentes | presidiário | presidência | preso | presos | pressa | pressiona | pressionar |
    pressupõe | pressão | pressões | presta | prestado | prestados | prestando | prestar | prestaram | prestação |
    prestações | prestes | prestou | prestígio | presunção | presídio | presídios | preta | pretas | pretende |
    pretendem | pretendia | pretensão | pretensões | pretexto | preto | prevalece | prevalecer | preveem | prevenir
    | preventiva | preventivamente | preventivas | preventivo | prevenção | prever | previa | previamente |
    previdenciária | previdenciário | prevista | previstas | previsto | previstos | previsão | previsível |
    previsões | prevê | preço | preços | prima | primas | primeira | primeiramente | primeiras | primeiro |
    primeiros | primo | primário | principais | principal | principalmente | princípio | princípios | prioridade |
    prioridades | prioritárias | prisional | prisioneiros | prisão | prisões | privacidade | privada | privadas |
    privado | privados | privatização | privação | privilegiada | privilegiadas | privilegiado | privilégio |
    privilégios | pro | probabilidade | probatório | problema | problemas | procede | proceder | procedimento |
    procedimentos | processado | processados | processamento | processar | processo | processos | processuais |
    processual | procura | procurado | procurador | procuradora | procuradores | procuram | procurando | procurar |
    procurei | procurou | produtiva | produtividade | produtivo | produto | produtor | produtora | produtores |
    produtos | produz | produzem | produzida | produzidas | produzido | produzidos | produzindo | produzir |
    produziram | produziu | produção | produções | proferida | proferiu | professor | professora | professores |
    profissionais | profissional | profissionalmente | profissão | profissões | profunda | profundamente | profundas
    | profundidade | profundo | programa | programas | programação | progressista | progresso | progressos |
    progressão | proibida | proibidas | proibido | proibidos | proibir | proibiram | proibiu | proibição | projetado
    | projeto | projetos | projeção | projeções | projéteis | projétil | prol | proliferação | promessa | promessas
    | promete | prometem | prometendo | prometeu | prometido | promissor | promotor | promotora | promotores |
    promotoria | promove | promovendo | promover | promoveu | promovida | promovidas | promovido | promoção | pronta
    | prontas | pronto | prontos | pronunciamento | pronunciar | pronunciou | propaganda | propagação | propina |
    propinas | propondo | propor | proporcional | proporcionalmente | proporção | proporções | proposta | propostas
    | proposto | propriamente | propriedade | propriedades | proprietária | proprietário | proprietários | propósito
    | propôs | propõe | prorrogação | prosseguimento | prosseguir | prostituição | protagonismo | protagonista |
    protagonistas | protagonizado | protecionismo | protege | protegem | proteger | protegida | protegidas |
    protegido | protegidos | protestar | protestaram | protesto | protestos | protestou | proteção | proteína |
    proteínas | protocolada | protocolar | protocolaram | protocolo | protocolos | prova | provado | provar | provas
    | provavelmente | proveito | proveniente | provenientes | providência | providências | provisoriamente |
    provisória | provisórias | provisório | provisórios | provoca | provocada | provocado | provocam | provocando |
    provocar | provocaram | provocação | provocações | provocou | provou | provável | província | proximidade |
    proximidades | proíbe | prudência | prática | práticas | prático | pré | prédio | prédios | prévia | prévias |
    prévio | prêmio | prêmios | príncipe | pró | própria | próprias | próprio | próprios | próstata | próxima |
    próximas | próximo | próximos | psicologia | psicológica | psicológicas | psicológico | psicológicos | psicóloga
    | psicólogo | psicólogos | psiquiatra | publica | publicada | publicadas | publicado | publicados | publicamente
    | publicando | publicar | publicação | publicações | publicidade | publicitária | publicitárias | publicitário |
    publicitários | publicou | pude | puder | puderam | pudesse | pudessem | pulmonar | pulmão | pulmões | punhado |
    punho | punida | punido | punidos | punir | punição | punições | pura | puramente | puro | puxa | puxar | pá |
    página | páginas | pátio | pátria | pânico | pão | pé | pés | péssima | péssimo | pós | pôde | pôr | pôs | põe |
    pública | públicas | público | públicos | quadra | quadrados | quadrilha | quadrilhas | quadro | quadros | quais
    | quaisquer | qual | qualidade | qualidades | qualificada | qualificado | qualificados | qualificação |
    qualificou | qualquer | quando | quantas | quantia | quantidade | quantidades | quanto | quantos | quarta |
    quartas | quarto | quartos | quase | quatro | que | quebra | quebrada | quebradas | quebrado | quebrados |
    quebrando | quebrar | quebrou | queda | quedas | queijo | queima | queimadas | queimado | queimaduras | queimar
    | queira | queiram | queixa | queixas | quem | quente | quer | querem | queremos | querendo | querer | queria |
    queriam | querida | querido | quero | quesito | questiona | questionada | questionado | questionados |
    questionam | questionamento
  - >-
    questionamentos | questionando | questionar | questionava | questionou | questão | questões | quilos |
    quilômetros | quimioterapia | quinta | quintal | quinto | quis | quiser | quiseram | quiserem | quisesse |
    quitação | quo | quão | quê | química | químicas | químico | químicos | quórum | racha | racial | raciocínio |
    racional | racismo | racista | racistas | radar | radiação | radicais | radical | radicalmente | rainha | raio |
    raiva | ramo | ranking | rapaz | rapazes | rapidamente | rapidez | rapper | rara | raramente | raras | raro |
    raros | rastro | rato | ratos | razoável | razão | razões | raça | raízes | reafirma | reafirmou | reage |
    reagir | reagiu | reais | reajuste | real | realidade | realista | realiza | realizada | realizadas | realizado
    | realizados | realizam | realizando | realizar | realizaram | realizava | realização | realize | realizou |
    realmente | reaproximação | reação | reações | rebanho | rebate | rebateu | rebeldes | rebelião | rebeliões |
    recado | recebe | recebem | recebemos | recebendo | receber | receberam | receberem | receberia | receberá |
    recebesse | recebeu | recebi | recebia | recebida | recebidas | recebido | recebidos | recebimento | recebo |
    receio | receita | receitas | recente | recentemente | recentes | recepção | recesso | recessão | recibo |
    recibos | reclama | reclamam | reclamar | reclamação | reclamações | reclamou | reclusão | recolher | recolhidos
    | recolhimento | recomenda | recomendado | recomendação | recomendações | recomendou | recompensa |
    reconciliação | reconhece | reconhecem | reconhecendo | reconhecer | reconheceram | reconheceu | reconhecida |
    reconhecido | reconhecimento | reconstruir | reconstrução | recorda | recorde | recordes | recorra | recorre |
    recorrendo | recorrente | recorrentes | recorrer | recorreram | recorreu | recuar | recuo | recuou | recuperar |
    recuperação | recurso | recursos | recusa | recusar | recusava | recusou | recém | redação | redações | rede |
    redes | redor | reduto | reduz | reduzida | reduzidas | reduzido | reduzidos | reduzindo | reduzir | reduziu |
    redução | reeleger | reeleito | reeleição | refeição | refeições | refere | referem | referendo | referente |
    referentes | referia | referida | referido | referindo | referir | referiu | referência | referências | reflete
    | refletem | refletir | reflexo | reflexos | reflexão | reflexões | reforma | reformado | reformar | reformas |
    reforça | reforçado | reforçando | reforçar | reforço | reforçou | refugiados | refém | refúgio | regalias |
    regime | regimes | regionais | registra | registrada | registradas | registrado | registrados | registrando |
    registrar | registraram | registro | registros | registrou | região | regiões | regra | regras | regulamentar |
    regulamentação | regular | regulares | regularidade | regularização | regularmente | regulação | regulações |
    rei | reitera | reiterando | reiterou | reivindicar | reivindicações | rejeita | rejeitada | rejeitado |
    rejeitar | rejeitou | rejeição | relacionada | relacionadas | relacionado | relacionados | relacionamento |
    relacionamentos | relacionar | relata | relatado | relatam | relatando | relataram | relativa | relativamente |
    relativas | relativo | relativos | relato | relator | relatores | relatoria | relatos | relatou | relatório |
    relatórios | relação | relações | relembra | relembrou | relevante | relevantes | relevância | religiosa |
    religiosas | religiosidade | religioso | religiosos | religião | religiões | relógio | remetido | remota |
    remuneração | remédio | remédios | renascimento | renda | render | renderam | rendeu | rendimento | rendimentos
    | renegociar | renomados | renovar | renovação | renunciar | renunciará | renunciou | renúncia | reparar |
    reparação | repassada | repassado | repassados | repassar | repasse | repasses | repassou | repensar | repente |
    repentina | repercussão | repercutiu | repertório | repete | repetida | repetidamente | repetidas | repetindo |
    repetir | repetiu | repetição | repleta | repleto | reportagem | reportagens | representa | representada |
    representado | representam | representando | representante | representantes | representar | representaram |
    representava | representação | representações | representou | repressão | represália | represálias | reproduzir
    | reprovação | republicana | republicano | republicanos | repudia | reputação | repórter | repórteres | repúdio
    | requer | requerimento | requerimentos | requisitos | rescisão | reserva | reservada | reservado | resgata |
    resgatados | resgatar | resgate | residencial | residência | residências | resiste | resistem | resistir |
    resistiu | resistência | resolução | resoluções | resolve | resolver | resolveu | resolvi | resolvida |
    resolvido | respaldo | respectivamente | respectivas | respectivos | respeita | respeitada | respeitado |
    respeitar | respeito | respirar | responde | respondem | respondendo | responder | responderam | respondeu |
    respondia | respondido | responsabilidade | responsabilidades | responsabilizado | responsabilizar |
    responsabilização | responsáveis | responsável | resposta | respostas | ressalta | ressaltando | ressaltar |
    ressaltou | ressalva | resta | restabelecer | restam | restante | restaurante | restaurantes | restaurar | resto
    | restos | restringe | restringir | restrita | restritiva | restrito | restrição | restrições | resulta |
    resultado | resultados | resultar | resultaram | resultou | resume | resumir | resumiu | resumo | retaliação |
    retira | retirada | retiradas | retirado | retirados | retirar | retiraram | retirou | retomada | retomado |
    retomar | retomou | retornar | retornaram | retorno | retornou | retrata | retratar | retrato | retração |
    retrocesso | retórica | reunidos | reunificação | reunir | reuniram | reunirá | reuniu | reunião | reuniões |
    revela | revelada | revelado | revelados | revelam | revelar | revelaram | revelação | revelações | revelou |
    rever | reversão | reverter | reviravolta | revisar | revisor | revista | revistas | revisão | revogar |
    revogação | revolta | revolucionário | revolução | revoluções | revés | revólver | reúne | reúnem | ri | rica |
    rico | ricos | ridículo | rigor | rigoroso | rios | riqueza | riquezas | risco | riscos | risos | ritmo | ritual
    | rivais | rival | robôs | rock | roda | rodada | rodar | rodas | rodovia | romance | rombo | romper | rompeu |
    rompimento | rosto | rota | rotas | roteiro | rotina | rouba | roubada | roubado | roubados | roubar | roubo |
    roubos | roubou | roupa | roupas | rua | ruas | ruim | ruins | rumo | rumores | rumos | ruptura | rurais | rural
    | russa | russas | russo | russos | rádio | rápida | rápido | rápidos | ré | réu | réus | rígidas | rótulo |
    sabe | sabem | sabemos | sabendo | saber | sabia | sabiam | sacar | saco | sacrifício | saem | saga | sai | saia
    | saiba | saibam | saindo | saio | sair | sairá | saiu | sal | sala | salarial | salas | saldo | salto | saltos
    | saltou | salva | salvar | salvação | salvo | salvou | salário | salários | salão | samba | sancionado |
    sancionou | sangue | santuário | sanção | sanções | sapato | sapatos | saque | saques | sargento | satisfatório
    | satisfação | satisfeito | satélite | satélites | saudade | saudáveis | saudável | saí | saía | saída | saídas
    | saído | saíram | saúde | se | seca | secreta | secretamente | secretarias | secreto | secretos | secretária |
    secretário | secretários | sede | sediada | segmento | segmentos | segredo | segredos | segue | seguem | seguia
    | seguiam | seguida | seguidas | seguido | seguidores | seguidos | seguimos | seguindo | seguinte | seguintes |
    seguir | seguiram | seguirá | seguiu | segunda | segundo | segundos | segura | segurando | segurança |
    seguranças | segurar | seguras | seguro | seguros | sei | seis | seja | sejam | sejamos | selecionadas |
    selecionados | seletiva | seleção | selfies | seller | selvagem | sem | semana | semanal | semanas | semelhante
    | semelhantes | semelhança | semelhanças | semestre | semiaberto | seminário | sempre | senador | senadora |
    senadores | sendo | senhor | senhora | senhores | sensação | sensibilidade | senso | sensíveis | sensível |
    sentado | sentar | sente | sentem | sentença | sentenças | senti | sentia | sentiam | sentido | sentidos |
    sentimento | sentimentos | sentindo | sentir | sentiram | sentiu | senão | separa | separadas | separados |
    separar | separação | sepultamento | sequer | sequestro | sequência | ser | serem | serenidade | seres | seria |
    seriam | seriamente | seriedade | sermos | sertanejo | sertão | serve | servem | servidor | servidora |
    servidores | servir | serviram | serviria | serviu | serviço | serviços | será | serão | sessão | sessões | sete
    | setembro | setor | setores | seu | seus | severa | severas | sexo | sexta | sexto | sexuais | sexual |
    sexualidade | sexualmente | seção | shopping | show | shows | si | sic | sido | sigilo | sigla | siglas |
    significa | significado | significam | significar | significaria | significativa | significativamente |
    significativas | significativo | significativos | significava | silêncio | sim | simbólica | simbólico | similar
    | similares | simpatia | simpatizantes | simples | simplesmente | simplicidade | simpático | simular | simulação
    | simulações | sinais | sinal | sinalização | sinalizou | sincera | sinceramente | sinceras | sinceridade |
    sindicais | sindical | sindicalistas | sindicato | sindicatos | sindicância | singular | sinta | sintam | sinto
    | sintomas | sinônimo | sistema | sistemas | sistêmica | site | sites | situação | situações | slogan | slogans
    | smartphone | smartphones | sob | sobe | soberania | soberano | sobra | sobraram | sobre | sobretudo |
    sobrevive | sobreviver | sobreviveu | sobrevivência | sobrevoou | sociais | social | socialismo | socialista |
    socialistas | sociedade | sociedades | sociologia | sociólogo | soco | socorrer | socorro | sofisticada |
    sofisticado | sofre | sofrem | sofrendo | sofrer | sofreram | sofreu | sofria | sofrida | sofrido | sofrimento |
    software | softwares | sofá | sogra | soja | sol | solar | soldado | soldados | solenidade | solicitada |
    solicitado | solicitados | solicitando | solicitar | solicitava | solicitação | solicitou | solidariedade |
    solitário | solo | solta | soltar | solto | soltos | soltou | soltura | solucionar | solução | soluções | som |
    soma | somam | sombra | sombras | sombrio | somente | somos | sonda | sonha | sonho | sonhos | sono | sorri |
    sorriso | sorte | sorteio | sou | soube | souberam | soubesse | soviético | soviéticos | sozinha | sozinhas |
    sozinho | sozinhos | sr | startups | status | sua | suas | suave | sub | subindo | subir | subiram | subiu |
    submarino | submarinos | submete | submeter | submetida | submetido | submetidos | subordinado | suborno |
    substitui | substituir | substituição | substituto | substituído | substituídos | substância | substâncias |
    subsídios | subterrâneos | suceder | sucedida | sucedido | sucedidos | sucessivas | sucessivos | sucesso |
    sucessor | sucessora | sucessos | sucessão | sudeste | sueco | suecos | suficiente | suficientemente |
    suficientes | sufocar | sugere | sugerem | sugerido | sugerindo | sugerir | sugeriu | sugestão | sugestões |
    suicida | suicídio | suja | sujeira | sujeitas | sujeito | sujeitos | sujo | suma | sumiu | sumiço | sung |
    super | supera | superada | superado | superar | superação | superfaturamento | superficial | superfície |
    superintendente | superior | superiores | supermercado | supermercados | superou | supervisão | suplementar |
    suplente | supor | suportar | suporte | suposta | supostamente | supostas | suposto | supostos | supremacia |
    suprimir | suprir | surge | surgem | surgido | surgimento | surgindo | surgir | surgiram | surgiu | surpreende |
    surpreendente | surpreendentes | surpreendeu | surpreendido | surpreendidos | surpresa | surpresas | surpreso |
    surto | suspeita | suspeitas | suspeito | suspeitos | suspeição | suspende | suspender | suspendeu | suspensa |
    suspenso | suspensos | suspensão | sustenta | sustentabilidade | sustentam | sustentar | sustentação | sustento
    | sustentou | sustentável | susto | suíço | sábado | sábados | são | século | séculos | séria | sérias | série |
    sério | sérios | símbolo | símbolos | síndrome | sírio | sítio | só | sócia | sócio | sócios | sólida | sólidos
    | tabu | tais | tal | talento | talvez | tamanha | tamanho | também | tampouco | tange | tanque | tanques |
    tanta | tantas | tanto | tantos | tapa | tarde | tarefa | tarefas | tava | taxa | taxas | te | teatro | tecidos
    | tecnicamente | tecnologia | tecnologias | tecnológica | tecnológico | tecnológicos | tela | telas |
    telecomunicações | telefone | telefonema | telefones | telefonia | telefônica | telefônicas | telefônico |
    televisão | tem | tema | temas | teme | temem | temia | temor | temores | temos | temperatura | tempestade |
    templo | tempo | temporada | temporal | temporariamente | temporária | temporárias | temporário | tempos |
    temática | tende | tendem | tendo | tendência | tendências | tenente | tenha | tenham | tenhamos | tenho | tensa
    | tenso | tensão | tensões | tenta | tentado | tentam | tentando | tentar | tentaram | tentará | tentativa |
    tentativas | tentava | tentavam | tentei | tentou | teor | teoria | teorias | teoricamente | ter | terapia |
    terapias | terceira | terceiro | terceiros | terei | terem | teremos | teria | teriam | termina | terminado |
    terminal | terminam | terminar | terminou | termo | termonuclear | termos | terno | terra | terras | terremoto |
    terreno | terrenos | terrestre | terrestres | território | territórios | terror | terrorismo | terrorista |
    terroristas | terríveis | terrível | terá | terão | terça | terço | terços | teríamos | tese | teses |
    tesoureiro | testa | testado | testando | testar | teste | testemunha | testemunhas | testemunho | testemunhos |
    testes | testou | teto | teve | texto | textos | teórico | the | tia | tido | time | tinha | tinham | tio | tipo
    | tipos | tira | tirado | tiram | tirando | tirar | tiraram | tiro | tiros | tiroteio | tiroteios | tirou | tirá
    | titular | tive | tivemos | tiver | tiveram | tiverem | tivermos | tivesse | tivessem | tivéssemos | to | toa |
    toca | tocam | tocando | tocante | tocar | tocou | toda | todas | todo | todos | tolerar | tolerância | tom |
    toma | tomada | tomadas | tomado | tomam | tomamos | tomando | tomar | tomaram | tomarem | tomaria | tome |
    tomou | tona | toneladas | top | topo | toque | torcedor | torcedores | torcida | torna | tornado | tornam |
    tornando | tornar | tornaram | tornaria | tornava | torne | tornem | torno | tornou | tornozeleira | torná |
    torres | tortura | torturas | total | totalidade | totalitário | totalmente | trabalha | trabalhado |
    trabalhador | trabalhadores | trabalham | trabalhando | trabalhar | trabalharam | trabalhava | trabalhista |
    trabalhistas | trabalho | trabalhos | trabalhou | tradicionais | tradicional | tradicionalmente | tradição |
    tradições | traduz | tradução | traficante | traficantes | tragédia | tragédias | traição | trajeto | trajetória
    | trama | tramita | tramitam | tramitar | tramitação | tranquila | tranquilidade | tranquilo | transação |
    transações | transexual | transferido | transferidos | transferir | transferiu | transferência | transferências
    | transforma | transformada | transformado | transformando | transformar | transformaram | transformação |
    transformou | transformá | transição | transmissão | transmissões | transmitido | transmitir | transparente |
    transparentes | transparência | transportados | transportar | transporte | transportes | transtorno |
    transtornos | trará | trata | tratada | tratadas | tratado | tratados | tratam | tratamento | tratamentos |
    tratando | tratar | tratativas | tratava | trato | tratos | tratou | trauma | traumas | travessia | traz |
    trazem | trazendo | trazer | trazia | trazidas | trazido | trazê | traços | traído | trecho | trechos |
    treinador | treinados | treinamento | trem | tremenda | tremendo | trens | triagem | tribuna | tribunais |
    tributação | tributo | tributos | tributária | tributário | tributários | trilhos | trilhão | trimestre | trio |
    triplex | triste | tristeza | troca | trocadas | trocado | trocados | trocar | trocaram | trocas | trocou |
    tropa | tropas | trouxe | trouxeram | tráfego | tráfico | trágica | trágico | trás | trâmite | trânsito | três |
    tríplex | tu | tucana | tucano | tucanos | tudo | tumor | turbulência | turismo | turista | turistas | turma |
    turmas | turno | turnos | turístico | tuítes | tá | tática | táticas | tático | táxi | tão | técnica | técnicas
    | técnico | técnicos | término | tê | têm | tênis | têxteis | tímida | tímido | tínhamos | típica | típico |
    típicos | título | títulos | tô | ultrapassado | ultrapassar | ultrapassou | um | uma | umas | un | unanimidade
    | une | unem | unidade | unidades | unificada | uniforme | unir | universal | universidades | universitária |
    universitário | universitários | universo | uns | unânime | up | urbana | urbanas | urbano | urbanos | urgente |
    urgentes | urgência | urina | urinária | urna | urnas | uruguaio | urânio | usa | usada | usadas | usado |
    usados | usam | usando | usar | usaram | usaria | usava | usavam | usem | usina | usinas | uso | usou | usuário
    | usuários | usá | utilidade | utiliza | utilizada | utilizadas | utilizado | utilizados | utilizam | utilizando
    | utilizar | utilização | utilizou | utopia | vacina | vacinação | vaga | vagas | vai | vale | valem | valer |
    valerá | validade | valiosas | valor | valores | valorizada | valorizar | valorização | vamos | van | vandalismo
    | vantagem | vantagens | varia | variadas | variados | variam | variação | variedade | vasto | vazamento | vazia
    | vazias | vazio | veem | veementemente | vegetação | veio | veja | vejam | vejo | velada | velado | velha |
    velhas | velho | velhos | velocidade | velório | vem | vemos | vencedor | vencedora | vencer | venceu | vencida
    | vencido | venda | vendas | vende | vendedor | vendem | vendendo | vender | vendeu | vendia | vendida | vendido
    | vendidos | vendo | veneno | venezuelana | venezuelano | venezuelanos | venha | venham | venho | vento | ventos
    | ventre | ver | verba | verbais | verbal | verbas | verdade | verdadeira | verdadeiras | verdadeiro |
    verdadeiros | verde | vereador | vereadora | vereadores | veredicto | veremos | vergonha | vergonhosa |
    vergonhoso | verifica | verificar | verificação | verificou | vermelha | vermelho | versa | versos | versão |
    versões | verão | vestibular | vestida | vestido | vestir | vetar | veterano | veto | vexame | vez | vezes |
    veículo | veículos | vi | via | viabilidade | viabilizar | viaduto | viagem | viagens | viajando | viajante |
    viajar | viajaram | viajava | viajou | viam | vias | viatura | viaturas | vice | vicioso | vida | vidas |
    videoconferência | vidro | vier | vieram | vigente | vigiar | vigilância | vigor | vigora | vilarejo | vim |
    vimos | vinculada | vinculado | vinda | vindas | vindo | vingança | vinha | vinham | vinho | vinte | viola |
    violado | violação | violações | violenta | violentamente | violentas | violento | violentos | violência | vir |
    vira | virada | viralizou | viram | virando | virar | viraram | viria | virou | virtual | virtude | virá | visa
    | visam | visando | visibilidade | visita | visitado | visitando | visitante | visitantes | visitar | visitaram
    | visitas | visitou | visitá | vista | vistas | visto | vistos | visuais | visual | visualizações | visão |
    visível | visões | vital | vitorioso | vitória | vitórias | viu | viva | vivas | vive | vivem | vivemos |
    vivendo | viver | viveram | viveu | vivi | vivia | vivida | vivido | vivo | vivos | vivência | vizinha | vizinho
    | vizinhos | viável | viés | viúva | vocabulário | vocalista | vocação | você | vocês | volta | voltada |
    voltadas | voltado | voltados | voltam | voltando | voltar | voltaram | voltaria | voltará | voltasse | voltava
    | volte | voltei | volto | voltou | volume | volumes | voluntariamente | voluntário | voluntários | vontade |
    voo | voos | voou | vossa | vota | votada | votado | votando | votar | votaram | votaria | votação | votações |
    voto | votos | votou | vou | voz | vozes | vulnerabilidade | vulneráveis | vulnerável | vá | vácuo | válida |
    válido | várias | vários | vão | véspera | vésperas | vê | vêm | vício | vícios | vídeo | vídeos | vínculo |
    vínculos | vírus | vítima | vítimas | web | xadrez | xeque | xingamentos | you | zelar | zero | zika | zona |
    zonas | àquela | àquele | àqueles | às | água | águas | álbum | álcool | ápice | árabe | árabes | área | áreas |
    árvore | árvores | áudio | áudios | âmbito | ânimos | época | éramos | ética | ético | éticos | ênfase | êxito |
    ídolo | ídolos | índice | índices | índios | íntegra | íntima | íntimas | íntimo | óbito | óbvia | óbvio |
    óculos | ódio | óleo | ópera | órgão | órgãos | ótica | ótima | ótimo | ônibus | ônus | última | últimas |
    último | últimos | única | únicas | único | únicos | úteis | útero | útil
