TIME_ARTICLE: [il | lo | la | l' | i | gli | le]
DATE_ARTICLE: [il | l']
TIME_OF: [di | d' | del | dell' | della | dello]
DAY_LABEL: [giorno]
MONTH_LABEL: [mese (di | d')]
YEAR_LABEL: [anno]
DECADE_LABEL: [anni (') | anni]
TIME_PREPOSITION:
  # A count would take the plural article.
  - nel | dal | del | al | il | entro | in: {firm_cue: true}
  - da | a | di | per | tra | fra | dopo | durante
AFTER_YEAR: [quando | il | lo | la | l' | i | gli | le | e | ma | con | dopo | è | ha | hanno | si | a | in | un | una | circa | presso]
RANGE_WORD: [a | ad | al | all' | alle | allo | fino (a | ad | al | all' | alle)]
LIST_WORD: [e | ed | o | e nel]
ALTERNATIVE_WORD: [o]
BETWEEN: [tra | fra]
CLOCK_ARTICLE: [(le) ore | le]
CLOCK_LEAD: [alle | dalle | (entro | verso | dopo) le | prima delle | ore]
CLOCK_PREPOSITION: [alle | dalle | delle | le | ore | all' | dall']
CLOCK_APPROXIMATION:
  - verso | (intorno | attorno) (a | alle): {time_mod: APPROX}
CLOCK_PART_LINK: [di | del | della]
DAY_PART_LINK: [in | nel | nella | a | all' | al | di]
DAY_PART_LEAD: [in | nel | nella | all' | durante]
BARE_LENGTH_LEAD: [da | per | dopo]
LENGTH_LEAD: [in | per | durata di]
FROM_THE: [dal | dalla]
TO_THE: [al | alla]
NIGHT_FROM: [(la) notte (tra | fra)]
NIGHT_TO: [e | ed]

AGE_BEFORE: [età (di) | compiuto | compie | compirà | compiere | ha | aveva | suoi | età compresa]
AGE_AFTER: [(di | d') età | compiuti | in su]
AGED_NOUN: ["*(tore | trice | ista | iere | iera | ante | ese | ano | ana)"]
AGE_OF: [di]
AGE_RANGE_LEAD: [(meno | più) di | circa | appena | soli | (tra | fra) (i | gli)]

MEASURE:
  - per cento | percento | euro | dollari | lire | sterline | franchi | punti | gradi | megawatt
  - metri | chilometri | ettari | tonnellate | litri | barili | chili
COUNTED:
  - persone | uomini | donne | bambini | civili | abitanti | famiglie | soldati | militari | agenti | poliziotti | detenuti
  - dipendenti | lavoratori | operai | posti | studenti | membri | passeggeri | pazienti | profughi | migranti | manifestanti
  - partecipanti | visitatori | spettatori | vittime | morti | decessi | feriti | sfollati | casi | case | abitazioni | auto
  - veicoli | voti | seggi | pagine | copie | specie | volte | unità | ore | anni
NUMBER_LABEL: [volo | risoluzione | articolo | art | numero | n | n° | legge | decreto | stanza | statale | tel]
NOT_A_TIME:
  - Corriere della Sera | (Il) Sole 24 Ore | Il Mattino | Il Giorno | Il Secolo XIX | Striscia la notizia | Domenica (In | Sportiva)
  - primavera araba | Babbo Natale | (albero | alberi | regali | mercatini) di Natale | isola di Pasqua | (anno | anni) luce
  - (ora | ore) di punta | ordine del giorno | / ora | è ora (di | che | per) | a breve (termine | distanza) | al momento (di | del | della | dell' | dello | in cui) | al più presto | ben presto
  - (città | paese | terra | casa) natale | (prima | seconda) serata | alba dorata
