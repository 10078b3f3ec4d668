EVENT_WORD:
  - with: {event: attack}
    words:
      - atentado | (os | dos | nos | dois | três) atentados | ataque (terrorista | armado | jihadista) | massacre | chacina | matança | emboscada | emboscad<o>
      - assassinato | assassínio | assassin<past_ar> | assassinad<o>
      - (homicídio | feminicídio | latrocínio)(s) | atentados | ataques (terroristas | armados | jihadistas) | assassinatos | massacres | chacinas | emboscadas: {weak: true, topic: true}
      - ataque(s) | atac<ar> | agressor(es) | sabotagem: {weak: true}
  - destru(iu | íram) | demoliram | queim(ou | aram) | reivindic<ar> | atribuíd<o>: {weak: true}  # no type, but a clause worth reading
  - with: {event: shooting}
    words:
      - tiroteio | a tiro(s) | abr(iu | iram | e | em) fogo | (balead | alvejad | metralhad)<o> | bale(ou | aram) | bala perdida | troca de tiros
      - tiroteios | balas perdidas: {weak: true, topic: true}
      - com (um | dois | três | quatro | cinco | vários) (tiro | disparo)(s) | disparos de arma de fogo | (efetu | efectu)(ou | aram) (vários) disparos
      - (dispar | atir)<ar> | (disparo | tiro | pistoleiro)(s) | atirador(es) | fogo cruzado: {weak: true}
  - esfaque(ou | aram | ia | iam) | <for_doing> esfaquear | (esfaquead | apunhalad)<o> | (esfaqueamento | facada)(s) | ataque (com | a) faca | golpes de faca: {event: stabbing}
  - with: {event: assault}
    words:
      - espancamento(s) | <for_doing> (agredir | espancar) | ter agredido | (foi | foram | sido) (agredid | espancad)<o> | a pauladas
      - agress(ão | ões) física(s): {weak: true, topic: true}
      - agress(ão | ões) | agred(iu | iram) | espanc<past_ar> | tortura(s) | tortur<past_ar> | torturad<o> | (soco | chute)s: {weak: true}
  - magnicídio(s): {event: assassination}
  - decapitaç(ão | ões) | fuzilamento(s) | inje(c)ção letal | execuç(ão | ões) (sumária(s) | extrajudicia(l | is)): {event: execution}
  - execuç(ão | ões) | (enforcad | decapitad)<o>: {event: execution, weak: true}
  - with: {event: sexual_violence}
    words:
      - estupro(s) | (agressão | agressões | abuso | abusos | violência | ataque) sexua(l | is): {weak: true, topic: true}
      - estupr<past_ar> | estuprad<o> | <for_doing> estuprar | (abusar | agredir) sexualmente | estupro coletivo | (abus<ar> | agred<ir>) sexualmente
      - violaç(ão | ões) | violada(s) | estuprador(es): {weak: true}
  - incêndio(s) (criminoso | provocado)(s) | fogo posto | ate(ou | aram | ia | iam) fogo | incendiaram | incendeiam | incendiad<o>: {event: arson}

  - with: {event: bombing}
    words:
      - (atentado | ataque)(s) (com | a | à) (bomba | explosivo)(s) | (carro | caminhão | camião | pacote | carta)(s)(-| )bomba
      - (artefato | engenho)(s) explosivo(s) | mina(s) (antipessoa(l | is) | terrestre(s)) | explosão de uma (bomba | mina)
      - (deton | dinamit)<past_ar> | detonação: {weak: true}
  - (atentado | ataque | bombista)(s) suicida(s) | (homem | homens | mulher)(-| )bomba | se explodiu | fez-se explodir | (cinto | colete) (de) explosivo(s): {event: suicide_bombing}
  - (ataque | atentado) com granada(s): {event: grenade_attack}
  - terrorista(s) suicida(s): {event: suicide_bombing, weak: true}
  - with: {event: air_attack}
    words:
      - (ataque | bombardeio | bombardeamento)(s) aéreo(s) | ataque(s) (com | de) drone(s) | (aviões | caças | drones) (bombarde | atac)aram
      - aviões de (combate | guerra) | drone(s): {weak: true}
  - with: {event: shelling}
    words:
      - (bombardeio | bombardeamento)(s) | (fogo | ataque | ataques | disparos) (de | com) (artilharia | morteiro(s) | foguetes | mísseis)
      - bombarde<ar> | artilharia: {weak: true}
  - with: {event: armed_clash}
    words:
      - confronto(s) armado(s) | (intensos | fortes | violentos | os | dos | nos) combates | (tiroteio | troca de tiros) entre
      - confronto(s) | combates | escaramuça(s) | se enfrentaram: {weak: true}
      - batalha(s) | ofensiva: {weak: true, guess: true}
  - ataque(s) (químico(s) | com (gás | cloro | armas químicas)) | com (gás) (sarin | mostarda): {event: chemical_attack}
  - reconquist<past_ar> | (tom | retom | recuper)<past_ar> o control(e | o): {event: territory_capture, weak: true}

  - with: {event: kidnapping}
    words:
      - sequestrador(es) | raptad<o>
      - (sequestro | rapto)(s) | desaparecimento(s) forçado(s): {weak: true, topic: true}
      - sequestr(ou | aram) | sequestrad<o> | ref(ém | éns) | cativeiro: {weak: true}
  - sequestro (de um | do) (avião | navio | ônibus) | (avião | navio) sequestrado: {event: hijacking}
  - (libertação (de | dos) | libert<past_ar> (os)) reféns | reféns (foram) libertados: {event: hostage_release}

  # Unrest
  - with: {event: protest}
    words:
      - protestos | passeatas: {weak: true, topic: true}
      - protesto | protest(aram | am | avam | ando) | manifestantes | se manifestavam | manifestavam-se | passeata | (panelaço | piquete)(s) | greve de fome | (saíram | foram | saem) às ruas
      - manifestaç(ão | ões) (contra | a favor | de rua | pacífica(s) | convocada(s)) | ato(s) (contra | a favor | em defesa | em apoio)
      - manifestaç(ão | ões) | marcha(s) | marcharam | vigília | bloquearam (a | uma) (rodovia | estrada | via | avenida | rua): {weak: true}
  - greves: {event: strike, weak: true, topic: true}
  - greve | (os | dos | aos) grevistas | paralisação (geral | nacional | dos) | cruzaram os braços: {event: strike}
  - with: {event: crackdown}
    words:
      - gás (lacrimog(ê|é)neo | de pimenta) | spray de pimenta | bombas de efeito moral | carga policial | (dispers<ar> | dispersar | reprimiu) (os manifestantes | o protesto | a manifestação)
      - repressão | tropa de choque | dispers<past_ar>: {weak: true}
  - distúrbios | moti(m | ns) | rebeli(ão | ões) (<em>) (presídio | penitenciária | cadeia) | protestos violentos | (queimaram | queima de) pneus | quebra-quebra: {event: riot}
  - barricada(s) | tumulto(s) | rebeli(ão | ões): {event: riot, weak: true}
  - linch<ar> | linchamento(s) | briga (generalizada | de torcidas) | (atir | jog | arremess)aram pedras: {event: mob_violence}
  - briga(s) | pancadaria: {event: mob_violence, weak: true}
  - (vandalizad | depredad)<o> | (depred | vandaliz)aram: {event: looting}
  - vandalismo | depredação | pilhage(m | ns): {event: looting, weak: true, topic: true}
  - saquearam | saquead<o>: {event: looting, weak: true}
  - golpe (de estado | militar) | tentativa de golpe | (militares | exército) tom(a | am | ou | aram) o poder: {event: coup}

NOT_EVENT:
  - ataque(s) (cardíaco | do coração | de (pânico | ansiedade | nervos | riso | asma) | cibernético | hacker | verbal | verbais | pessoal | pessoais | especulativo)(s)
  - atentado (contra a | à | ao) (democracia | liberdade | dignidade | pudor | Constituição | estado de direito) | (taxa | índice | divisão | delegacia | departamento)(s) de homicídios
  - violaç(ão | ões) (<de> | <a>) (direitos | lei | leis | normas | acordo | tratado | privacidade | soberania | Constituição | regras | dados | sigilo)
  - bomba(s) de (água | gasolina | combustível) | (bomba-relógio | pauta(s)(-| )bomba) | trem(-| )bala | bomba(s) (atômica | atómica | nuclear)(s | es |) | bomba de hidrog(ê|é)nio  | bala de prata | lança-(foguetes | mísseis | granadas)
  - distúrbios (psíquicos | mentais | psicológicos | psiquiátricos | alimentares | neurológicos | hormonais | do sono) | tiro de meta
  - ato(s) contra a (honra | vida | dignidade | administração | lei) | bancada da bala | tiro no pé
  - em marcha | marcha (à) ré | batalha(s) (jurídica | judicial | política | eleitoral) | direito (à | de) greve | (sob | poucos | sem) protesto(s) | (nota | carta | música | canção | voto) de protesto
  - sequestro (<de>) (bens | valores | imóveis | carbono | dados) | execuç(ão | ões) (provisória | penal | penais | orçamentária | (da | de) pena | <de> (obras | projeto | plano))
  - (teste | testes | programa | lançamento) de (míssil | mísseis) | (míssil | mísseis) (balístico(s) | intercontinenta(l | is)) | verbalmente (atacad | agredid)<o> | (atacad | agredid)<o> verbalmente
  - (forma | formas | sinal | símbolo | grito) de protesto | (países | governos) protestaram
  - (assassinato | linchamento | sequestro | massacre | fuzilamento)(s) (moral | midiático | mediático | virtual | <de> (reputação | reputações | imagem | democracia | caráter | verdade))
  - bombardeio (de (notícias | informações | mensagens | perguntas | críticas | denúncias) | midiático)

DEMAND_PHRASE: [para (exigir | protestar | denunciar | reivindicar | pedir) | em (protesto | apoio | defesa) | exigindo]
FREED: [libert<ar> | libertação <de> | solt(a | ou | aram)]
HOSTAGE_WORD: [ref(ém | éns) | (sequestrad | raptad)<o>]
GATHERING_VERB: [(se) (concentr | reun)(aram | iram) | (bloque | march | interdit)aram]
MARCHING_VERB: [(protest | march)(aram | am) | manifestaram-se | (saíram | foram) às ruas]
