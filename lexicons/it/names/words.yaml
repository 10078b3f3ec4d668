ROLE:
  - sig. | dott. | prof. | on. | mons. | signor(a) | dottor(e) | professor(e) | onorevole | don | papa | re | regina | principe
  - (vice)presidente | (vice)premier | presidente del Consiglio | ministr(o|a) | (sotto)segretari(o|a) | cancellier(e|a) | sindac(o|a)
  - governatore | deputat(o|a) | senat(ore|rice) | ambasciat(ore|rice) | portavoce | dirett(ore|rice) | procuratore | giudice | pm
  - generale | colonnello | comandante | capitano | cardinale | leader | giornalista | avvocato | allenatore | attaccante | portiere
  - prefetto | questore | assessore | consigliere | commissario | patriarca | (arci)vescovo | pilota | regista | cantante | scrittore

NEVER_NAME:
  - Natale | Pasqua | Dio | Internet | Stato | Stati | Paese | Paesi | PIL | Pil | HIV | DNA | IVA | UTC | CET | CEST | TV | Covid(-19) | Islam | Corano | Vangelo | Bibbia | ONG | TAC

NAME_OPENER:
  - with: {entity: organisation}
    words:
      - Agenzia | Accademia | Alleanza | Assemblea | Associazione | Autorità | Banca | Brigate | Camera | Centro | Comitato | Commissione
      - Confederazione | Congresso | Consiglio | Corte | Dipartimento | Direzione | Esercito | Federazione | Fondazione | Fondo | Forza
      - Forze | Fronte | Gruppo | Guardia | Istituto | Lega | ministero | Movimento | Organizzazione | Osservatorio | Parlamento
      - Partito | Polizia | Procura | Protezione | Radio | Real | Servizio | Sinistra | Società | Tribunale | Ufficio | Unione | università
      - Comune | Regione | Provincia | Prefettura | Questura | Presidenza | Ferrovie | Arma | Soccorso | Team | ambasciata
  - with: {entity: place, level: site}
    words: [via | viale | piazza | ponte | Aeroporto | Ospedale | stadio | palazzo | museo | basilica | Villa,
            monastero | santuario | cattedrale | chiesa di | parco | castello | teatro | Autodromo | Autostrada | Policlinico]
  - lago | monte | golfo | mar(e) | oceano | isol(a|e) | Val(le) | canale di | stretto di: {entity: place, level: expanse}
  - Coppa | Campionato | Giochi | (Gran) Premio | Giro | Festival | Giornata | Trattato | Palio | Expo | Supercoppa | Serie | uragano | tifone | ciclone: {entity: other}

NAME_CLOSER:
  - United | FC | Calcio | Spa | S.p.A. | Group | Airlines | News | Times | Press | University | Institute: {entity: organisation}

NAME_LINK:
  - di | del | dello | della | dell' | dei | degli | delle | d' | per (il | la | l' | i | le): {case: lower}

NAME_AND: [e]
ELIDED_WORD: [l' | un' | c']

# In an Italian surname these have a capital.
NAME_PARTICLE:
  - di | del | della | al | da: {remove: true}
  - Di | Del | Della | Al | Da

NAME_QUALIFIER:
  - nazionale | internazionale | mondiale | centrale | generale | regionale | federale | costituzionale | penale | civile | superiore
  - europe(o|a) | italian(o|a) | democratic(o|a) | socialista | comunista | popolare | monetario | suprem(o|a) | spaziale
  - sicurezza | ministri | deputati | esteri | finanza | cassazione | sanità | giustizia | appello | conti | presidenza | consiglio | Stato | lavoro
  - interno | difesa | economia | salute | speciale | amministrativ(o|a) | provinciale | comunale

NAME_PREFIX: [Al | El | Los | New | Dell' | D' | Sant' | De | Di]
ARTICLE_OF_NAME: [La | Il | De | Di | Del | Della | Lo]

INSTITUTION:
  - Governo | Senato | Camera | Parlamento | Congresso | Cassazione | Procura | Polizia | Carabinieri | Farnesina | Viminale | Lega
  - Pentagono | Cremlino | Consiglio | Corte | Consulta | Esercito | Prefettura | Questura | Marina Militare | Csm
  - carabinieri | senato | parlamento | procura | Confindustria | Cgil | Cisl | Uil

ORGANISATION_KIND:
  - quotidiano | giornale | rivista | emittente | associazione | società | azienda | partito

PLACE_KIND:
  - villaggio | frazione | località | borgo: {level: village}
  - città | cittadina | comune | quartiere | porto | aeroporto | ospedale: {level: town}
  - distretto | contea | provincia: {level: district}
  - regione | stato | governatorato: {level: region}

PLACE_ADJECTIVE:
  - rurale | costier(o|a) | portuale | turistic(o|a) | settentrionale | meridionale | orientale | occidentale | di confine

NAME_LEAD:
  - di | da | con | per | contro | e | ed | che | anche | tra | governo: {suggests: person, faint: true}
  - a | ad: {suggests: place, faint: true}
  - in | presso | vicino a | (nord | sud | est | ovest | largo | pressi | sindaco | periferia) di: {suggests: place}
  - gruppo | società | azienda | agenzia | quotidiano | emittente | partito | sito: {suggests: organisation}
  # Italian puts an article before firms and teams, and none before people and towns.
  - il | lo | la | l' | del | dello | della | dell' | al | alla | all' | dal | dalla | dall' | sul | sulla: {suggests: organisation}
  - ha (detto | dichiarato | spiegato | aggiunto) | spiega | afferma | secondo | (gol | rete | parole | morte) di: {suggests: person}
  - i | gli | le | dei | degli | delle | un | una | nel | nella: {suggests: other}

NAME_TRAIL:
  - ha (detto | dichiarato | spiegato | aggiunto | affermato) | è (nato | nata | morto | morta): {suggests: person}

KNOWN_NAME:
  - with: {entity: organisation}
    words:
      - Nazioni Unite | Onu: {refers_to: Nazioni Unite}
      - Unione europea | Ue: {refers_to: Unione europea}
      - Stato islamico | Isis | Daesh: {refers_to: Stato islamico}
      - Al(-) Qa(e|i)da | Hezbollah | Croce Rossa | Medici senza frontiere | Casa Bianca | Vigili del fuoco | Ansa | Rai
      - Corriere della Sera | La Stampa | Gazzetta dello Sport | Pd | Movimento (5 | Cinque) Stelle | Fratelli d'Italia
      - Juventus | Inter | Milan | Sampdoria | Fiorentina | Atalanta | Udinese | Alitalia | Trenitalia | Eni | Enel | Mediaset
      - Mondadori | Telecom Italia | Unicredit | Intesa Sanpaolo | Pdl | PdL | Udc | Ds
  - with: {entity: place, level: expanse}
    words: [Medio Oriente | America Latina | Balcani | Caucaso | Mediterraneo | Adriatico | Atlantico | Pacifico | Alpi | URSS | Terra,
            Germania (Est | Ovest) | Ossezia del (Sud | Nord) | (Sud | Nord) Italia | America | Vesuvio | Etna]
  - with: {entity: place}
    words:
      - Cisgiordania: {refers_to: West Bank}
      - Striscia di Gaza: {refers_to: Gaza Strip}
      - Città del Messico | Città del Capo | L'Aquila | L'Aia | Il Cairo

COUNTRY:
  - Stati Uniti d'America | Usa: {country: US}
  - Gran Bretagna: {country: GB}
  - Olanda: {country: NL}
  - Repubblica Ceca: {country: CZ}
  - Repubblica Democratica del Congo: {country: CD}
  - Birmania | Myanmar: {country: MM}
  - Palestina: {country: PS}
  - Hong Kong: {country: HK}
  - Vaticano: {country: VA}
  - Principato di Monaco: {country: MC}
