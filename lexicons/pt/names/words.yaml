ROLE:
  - Sr(.) | Sra(.) | Dr(.) | Dra(.) | senhor(a) | dom | dona | doutor(a) | professor(a) | papa | rei | rainha | príncipe | padre
  - (vice-)president(e|a) | primeir(o|a)-ministr(o|a) | premiê | ministr(o|a) | secretári(o|a) | chanceler | prefeit(o|a)
  - governador(a) | deputad(o|a) | senador(a) | vereador(a) | embaixador(a) | porta-voz | diretor(a) | procurador(a) | ju(iz|íza)
  - general | coronel | comandante | capitão | tenente | delegad(o|a) | líder | jornalista | advogad(o|a) | empresári(o|a) | relator(a)

NEVER_NAME:
  - Páscoa | Deus | Internet | Estado(s) | País | PIB | HIV | DNA | ONG | GMT | TV | UTI | Covid(-19) | Brexit | Foto

NAME_OPENER:
  - with: {entity: organisation}
    words:
      - Agência | Academia | Aliança | Assembl(e|é)ia | Associação | Banco | Câmara | Centro | Comando | Comissão | Comitê | Companhia
      - Confederação | Congresso | Conselho | Corpo | Corte | Defesa | Delegacia | Departamento | Escola | Exército | Federação
      - Força(s) | Frente | Fundação | Fundo | Grupo | Guarda | Instituto | Justiça | ministério | Movimento | Ordem | Organização
      - Parlamento | Partido | Polícia | Prefeitura | Procuradoria(-Geral) | Rádio | Receita | Secretaria | Serviço | Sindicato
      - Sociedade | Superior Tribunal | Supremo | Tribunal | União | universidade
  - with: {entity: place, level: site}
    words: [rua | avenida | praça | ponte | aeroporto | hospital | estádio | Palácio | museu | parque | rodovia | favela]
  - lago | Monte | golfo | mar | oceano | ilha(s) | Serra | Vale | baía: {entity: place, level: expanse}
  - Copa | Campeonato | Jogos | Liga | Pr(ê|é)mio | Festival | Dia | Lei | Plano | Operação | furacão | tufão | ciclone: {entity: other}

NAME_CLOSER:
  - United | FC | Ltda | Group | Airlines | News | Times | Press | University | Institute: {entity: organisation}

NAME_LINK:
  - de | do | da | dos | das | para (o | a | os | as): {case: lower}

NAME_AND: [e]
NAME_PARTICLE: [do | das]
NAME_PREFIX: [Al | El | Los | São | Santo]

INSTITUTION:
  - Governo | Senado | Câmara | Congresso | Parlamento | Exército | Marinha | Supremo | Planalto | Pentágono | Kremlin

ORGANISATION_KIND:
  - jornal | diário | revista | emissora | associação | empresa | organização | partido

PLACE_KIND:
  - aldeia | vila | povoado | vilarejo | localidade: {level: village}
  - cidade | município | bairro | concelho: {level: town}
  - distrito | condado: {level: district}
  - província | região | estado | departamento: {level: region}

PLACE_ADJECTIVE:
  - rural | costeir(o|a) | fronteiriç(o|a) | portuári(o|a) | turístic(o|a) | vizinh(o|a) | indígena | histórica

NAME_LEAD:
  - em | perto de | (norte | sul | leste | oeste | centro | arredores | prefeito | costa | interior) (de | do | da): {suggests: place}
  - empresa | companhia | grupo | agência | emissora | jornal | partido | empreiteira | site: {suggests: organisation}
  - o | a | do | da | ao | à | pelo | pela: {suggests: organisation}
  - disse | diz | afirmou | afirma | explicou | acrescentou | segundo: {suggests: person}
  - os | as | dos | das | um | uma | no | na: {suggests: other}

NAME_TRAIL:
  - disse | diz | afirmou | afirma | explicou | acrescentou | nasceu | morreu: {suggests: person}

KNOWN_NAME:
  - with: {entity: organisation}
    words:
      - Nações Unidas | Organização das Nações Unidas | ONU: {refers_to: Nações Unidas}
      - União Europ(e|é)ia | UE: {refers_to: União Europeia}
      - Estado Isl(â|á)mico | Daesh: {refers_to: Estado Islâmico}
      - Otan | Al(-) Qaeda | Hezbollah | Talibã | Cruz Vermelha | Médicos Sem Fronteiras | Anistia Internacional | Casa Branca
      - Folha de S(.) Paulo | Globo | Lusa
  - with: {entity: place, level: expanse}
    words: [Oriente Médio | Médio Oriente | América (Latina | Central) | Caribe | Mediterrâneo | Atlântico | Pacífico | Amaz(ô|ó)nia | URSS]
  - with: {entity: place}
    words:
      - Rio: {refers_to: Rio de Janeiro, unsure: true}
      - Nova (York | Iorque): {refers_to: New York City}
      - Cisjordânia: {refers_to: West Bank}
      - Faixa de Gaza: {refers_to: Gaza Strip}
      - Distrito Federal | América do (Norte | Sul) | Carolina do (Norte | Sul)

COUNTRY:
  - Estados Unidos da América | EUA: {country: US}
  - Grã-Bretanha: {country: GB}
  - Holanda: {country: NL}
  - Irão: {country: IR}
  - Polónia: {country: PL}
  - Quénia: {country: KE}
  - Iémen: {country: YE}
  - República Democrática do Congo: {country: CD}
  - Mianmar | Birmânia: {country: MM}
  - Palestina: {country: PS}
  - Hong Kong: {country: HK}
  - Vaticano: {country: VA}
