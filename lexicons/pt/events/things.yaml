THING_NOUN:
  # Buildings
  - (edifício | prédio | casa | residência | moradia | barraco | apartamento | torre | escola | colégio | creche | clínica | restaurante | boate | teatro)(s)
  - (loja | mercado | supermercado | banco | fábrica | usina | fazenda | escritório | posto | base | acampamento | delegacia | esquadra | presídio | agência)(s)
  - (mesquita | igreja | templo | sinagoga | palácio | embaixada | consulado | sede | aeroporto | estádio | museu | refinaria | telhado | universidade)(s)
  - hospita(l | is) | hot(el | éis) | quart(el | éis) | imóve(l | is) | bar(es) | (estaç | instalaç | habitaç | galp)(ão | ões) | armazé(m | ns) | caixa(s) eletrônico(s)
  # Works
  - (ponte | oleoduto | gasoduto | estrada | rodovia | poste | janela | porta | muro | vidraça | lavoura | árvore | infraestrutura | hectare)(s) | túne(l | is) | barrage(m | ns)
  # Vehicles
  - (carro | veículo | viatura | caminhonete | van | táxi | ambulância | moto | motocicleta | autocarro | barco | navio | lancha | helicóptero | tanque | comboio)(s)
  - ônibus | automóve(l | is) | tre(m | ns) | (caminh | cami | avi | embarcaç)(ão | ões)
  # Animals
  - (vaca | boi | galinha | cavalo | cachorro | gato | porco | cabra | ovelha | frango | ave | elefante | baleia | tartaruga | peixe | macaco | golfinho)(s) | anima(l | is) | cão | cães | gado

WEAPON:
  - with: {event: shooting}
    words:
      - (pistola | espingarda | rifle | metralhadora | submetralhadora | caçadeira | bala)(s) | fuzi(l | s) | revólver(es) | arma(s) (de fogo | automática(s))
      - AK-47 | AR-15 | Kalashnikov
  - (faca | navalha | machado | espada | catana)(s) | facão | facões | punhal | arma(s) branca(s): {event: stabbing, case: lower}
  - bomba(s) | explosivos | dinamite | (artefato | engenho | carga)(s) explosiv<o> | (carro | caminhão | camião | carta | pacote)(s)(-| )bomba: {event: bombing}
  - granada(s) (de mão): {event: grenade_attack, case: lower}
  - (foguete | morteiro)(s) | míss(il | eis) | obus(es): {event: shelling}
  - (coquetel | coquetéis | cocktail | cocktails) molotov | bomba(s) incendiária(s): {event: arson}
  - cassetete(s) | barra(s) de ferro | pedaço(s) de (pau | madeira): {event: assault}
  - bala(s) de borracha | (canhão | canhões | jato | jatos) de água | bomba(s) de (efeito moral | gás): {event: crackdown}

VEHICLE:
  - (carro | veículo | caminhonete | carreta | van | táxi | moto | motocicleta | autocarro | carrinha | ligeiro | mota | viatura | trator | ambulância | picape)(s) | (micro-)ônibus | automóve(l | is) | (caminh | cami)(ão | ões): {event: road_accident}
  - tre(m | ns) | (comboio | locomotiva | bonde)(s) | vag(ão | ões): {event: rail_accident}
  - avi(ão | ões) | (aeronave | helicóptero | monomotor | bimotor | jatinho)(s) | Boeing | Airbus | Cessna: {event: air_crash}
  - (barco | navio | lancha | bote | balsa | traineira | canoa | cargueiro | pesqueiro | petroleiro | submarino | veleiro | iate)(s) | embarcaç(ão | ões) | ferry: {event: shipwreck}
MISHAP_VERB:
  - (capot | tomb | descarril(h) | naufrag | afund | despenc)<active_ar> | colid(e | em | iu | iram) | (se) (choc | despenh | despist)(ou | aram)(-se)
  - cai | caiu | caíram | bat(e | eu) (de frente | em | contra | no | na) | saiu da pista | vir(a | ou | ar) (no rio | no mar | no lago | em alto-mar | perto | ao largo) | perd(e | eu) o control(e | o)
  - capotar | tombar | colidir | bater | cair | afundar | naufragar | despencar
MISHAP_OF: [(despiste | acidente | colisão | batida | queda | capotamento | tombamento) (<de> | entre | com | envolvendo)]
STRUCTURE:
  - (edifício | prédio | ponte | teto | telhado | muro | parede | laje | viaduto | guindaste | torre | arquibancada | andaime | mina | palco | ciclovia)(s) | túnel | barragem
  - (casa | marquise | varanda | passarela | imóvel)(s): {case: lower}
COLLAPSE_VERB: [(desab | desmoron | colaps)(a | am | ar | ou | aram) | ru(iu | íram) | se rompeu | rompeu-se | cedeu]
COLLAPSE_OF: [(desabamento | desmoronamento | colapso | rompimento | queda) <de>]
DAMAGE_NOUN: [danos | prejuízos materiais | estragos]
CURRENCY: [US$ | R$ | dólares | euros | reais | libras | ienes]
EXPLOSIVE_THING: [gás | caldeira | tanque | depósito | botijão | botija | cilindro | duto | paiol | fogos | rea(c)tor | mina | artefato | transformador | bueiro | vulcão]
