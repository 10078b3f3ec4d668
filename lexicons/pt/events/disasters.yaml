EVENT_WORD:
  - (desastre | catástrofe)(s) natura(l | is): {event: natural_disaster, weak: true}
  - terremoto | terramoto | sismo | tremor(es) de terra | abalo(s) sísmico(s): {event: earthquake}
  - terremotos | terramotos | sismos: {event: earthquake, weak: true, topic: true}
  - tremor(es) | réplicas | epicentro: {event: earthquake, weak: true}
  - (tsunami | maremoto)(s): {event: tsunami}
  - erupç(ão | ões) (vulcânica(s) | do vulcão) | (entrou | entra) em erupção | cinza(s) vulcânica(s): {event: volcanic_eruption}
  - vulc(ão | ões) | erupç(ão | ões): {event: volcanic_eruption, weak: true}
  - deslizamento(s) | (aluimento | desabamento)(s) de terra(s) | queda(s) de barreira(s): {event: landslide}
  - avalanche(s): {event: avalanche}
  - with: {event: flood}
    words:
      - inundaç(ão | ões) | (enchente | alagamento | enxurrada)(s) | (rio | rios | córrego | ribeira) transbord(ou | aram) | (cheia | transbordamento)(s) <de> rio(s)
      - (inund | alag)<ar> | transbord(ou | aram) | (as | das | nas | pelas) cheias | chuvas: {weak: true}
  - with: {event: storm}
    words:
      - furacões | tufões | ciclones | tornados: {weak: true, topic: true}
      - furacão | tufão | ciclone | (um | o) tornado | (tempestade | depressão)(s) tropica(l | is) | tempestade(s) de (neve | areia) | nevasca(s) | vendava(l | is)
      - tempestade(s) | tempora(l | is) | raio | ventos fortes | granizo | mau tempo | ventania: {weak: true}
  - incêndio(s) (floresta(l | is) | rura(l | is) | em (mata | vegetação)) | (as | das | nas | pelas | focos de) queimadas: {event: wildfire}
  - secas: {event: drought, weak: true, generic: true}
  - estiagem | (a | da | pela | na | uma | grave | forte | pior) seca: {event: drought}
  - (onda | vaga)(s) de (calor | frio) | (calor | frio) extremo: {event: extreme_temperature}
  - insolação | hipotermia: {event: extreme_temperature, weak: true}

  - incêndios: {event: fire, weak: true, topic: true}
  - incêndio | peg(a | ou | aram) fogo | (ficou | estava | tomad<o>) (em | pelas) chamas: {event: fire}
  - fogo | chamas | ard(eu | eram) | inalação de (fumaça | fumo): {event: fire, weak: true}
  - explos(ão | ões): {event: explosion}
  - explod(e | iu | iram): {event: explosion, weak: true}
  - (desabamento | desmoronamento)(s): {event: structure_collapse}
  - desab(ou | aram) | (sob os | dos | nos | entre os) escombros: {event: structure_collapse, weak: true}
  - with: {event: industrial_accident}
    words:
      - acidente(s) (de trabalho | industrial | nuclear) | (acidente | explosão | desabamento) (em uma | numa) mina | mineiros (presos | soterrados)
      - (vazamento | fuga)(s) (de (gás | amônia | cloro) | radioativ<o> | químic<o> | tóxic<o>)
  - crise (de | dos) refugiados | êxodo em massa | deslocamento(s) forçado(s) | deslocados internos: {event: displacement}
  - crise (alimentar | de fome) | escassez de alimentos | desnutrição aguda: {event: famine}
  - desnutrição | fome: {event: famine, weak: true}

  - (acidente | batida)(s) | colis(ão | ões) | colid(iu | iram): {event: transport_accident, weak: true}
  - with: {event: road_accident}
    words:
      - acidente(s) (de (trânsito | viação) | (rodoviário | automobilístico)(s)) | (colisão | batida) frontal | engavetamento | capotamento | despiste | choque em cadeia
      - atropelamento(s) | atropel<ar> | capot(ou | aram): {weak: true}
  - acidente(s) ferroviário(s) | descarril(h)amento(s): {event: rail_accident}
  - (acidente | desastre | tragédia)(s) (aére<o> | de aviação): {event: air_crash}
  - caixa(s)(-| )(preta | negra)(s) | (pouso | aterragem | aterrissagem) (de emergência | forçad(o|a)): {event: air_crash, weak: true}
  - naufrágio(s) | náufragos: {event: shipwreck}
  - naufrag(ou | aram) | encalh(ou | aram): {event: shipwreck, weak: true}
  - pisoteamento: {event: stampede}
  - pisotead<o> | debandada: {event: stampede, weak: true}

  # Health
  - surto <de> | (o | do | no) surto | epidemia | (declar<ar> | declaração de) (a | uma |) pandemia: {event: outbreak}
  - surto: {event: outbreak, weak: true}
  - surtos | epidemias | pandemias: {event: outbreak, weak: true, topic: true, generic: true}
  - pandemia | vírus | contágio | infe(c)ç(ão | ões) | quarentena: {event: outbreak, weak: true}
  - intoxicaç(ão | ões) | envenenamento(s) | (álcool | bebida | alimentos | leite | carne) (adulterad | contaminad)<o>: {event: poisoning}
  - (envenenad | intoxicad)<o> | overdose | monóxido de carbono: {event: poisoning, weak: true}
  - (retir<ar> | recolhid<o>) do mercado | (faz | fez | anuncia | anunciou | convoca | convocou) (um) recall: {event: product_recall}

  # Environment
  - with: {event: pollution}
    words:
      - (derramamento | derrame | vazamento | mancha)(s) de (petróleo | óleo | combustível) | maré negra | resíduos tóxicos | chuva ácida | (desastre | crime) ambiental
      - contaminação | contaminad<o> | poluentes | poluíd<o>: {weak: true}
      - poluição: {weak: true, topic: true}
  - with: {event: resource_threat}
    words:
      - caça (ilegal | furtiva) | sobrepesca | desmatamento | desflorestação | (pesca | garimpo) ilegal | (risco | perigo | vias | ameaçad<o>) de extinção
      - espécie(s) ameaçada(s) | crise hídrica | (perda | destruição) (de | do) habitat
      - desertificação | escassez de água: {weak: true, topic: true}

DISEASE:
  - (e|é)bola | cólera | sarampo | malária | dengue | pólio | poliomielite | zika | chikungunya | SARS | MERS | covid(-19) | coronavírus | meningite
  - gripe (aviária | suína | A) | H5N1 | H1N1 | febre (amarela | tifoide) | salmonela | listeri(a | ose) | leptospirose | legion(ella | ela) | difteria | coqueluche | hepatite | tuberculose | mpox | oropouche | varíola (dos macacos)
SLIDING_MATTER: [neve | gelo | terra | lama | rochas | pedras | água]
STORM_KIND: [furacão | tufão | ciclone | tempestade tropical | depressão tropical]
RECALL_VERB: [retir<ar> | recolh(e | eu | er | imento) | recolha | retirada | interdit<ar>]
BATCH: [lote(s) de]

HAPPENED: [ocorr(eu | eram | ido | ida) | acontec(eu | eram) | deflagrou | teve lugar | regist(r)ad(o|a)]
SUFFERED: [vítima(s) de | sofr(eu | eram | er | ido)]
FIGURATIVE: [(polític | midiátic | financeir | econômic | económic | demográfic | diplomátic | jurídic)<o> | eleitoral | emocional | social | fiscal | psicótico]
NOT_EVENT:
  - (avalanche | enxurrada | tsunami | explosão | epidemia | tempestade | surto) <de> (críticas | votos | denúncias | mensagens | ações | processos | alegria | raiva | ideias | informações | notícias | pedidos | gols | comentários | preços | gastos | violência | dívida | delações | dinheiro | recursos)
  - cessar(-| )fogo | (arma | armas | prova | linha | poder) de fogo | fogo(s) (de artifício | amigo) | tempestade perfeita | olho do furacão | apagar (o | um) incêndio
  - (alerta | aviso | temporada | época | período | zona)(s) de (tsunami | furacão | furacões | inundações | tempestade | tornado | incêndios) | Centro Nacional de Furacões
  - por acidente | acidente(s) (vascular | de percurso) | (contra | alarme de | extintor de | brigada de) incêndio(s) | Lei Seca
  - (a | uma) seca de (votos | gols | golos | títulos | vitórias | ideias | crédito | investimentos) | (um | uma) (verdadeir(o|a) | autêntic(o|a)) (terremoto | terramoto | tsunami | furacão | avalanche | epidemia)
  - (terremoto | terramoto | tsunami | incêndio | tempestade | naufrágio) (<em> | <de>) (governo | partido | oposição | bolsa | mercado | mercados | Planalto | Congresso | política)
