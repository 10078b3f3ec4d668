DATELINE_WORD: [gen(naio) | feb(braio) | mar(zo) | apr(ile) | mag(gio) | giu(gno) | lug(lio) | ago(sto) | set(tembre) | ott(obre) | nov(embre) | dic(embre)]
BYLINE_OPENER: [di | a cura di | dal nostro (inviato | corrispondente) | dalla nostra (inviata | corrispondente)]
CAPTION_OPENER: [foto | nella foto | immagine | video | illustrazione | infografica]
NOTE_OPENER:
  - (leggi | vedi | guarda) anche | leggi tutto | continua a leggere | clicca | abbonati | iscriviti | seguici | pubblicità | articoli correlati
  - riproduzione riservata | tutti i diritti riservati | per saperne di più | potrebbe interessarti

DANGLING_OPENER:
  - lui | lei | egli | ess<o> | loro | io | noi | voi | (il | la | i | le) (suo | sua | suoi | sue | loro | mio | mia | nostr<o>)
  - quest<o> | quest' | quell<o> | quel | quei | ciò | tal(e|i) | entramb(i|e) | (i | le) due | gli altri | altri | si tratta | lo (ha | hanno) | lo (rende noto | riferisce)
  - (tra | fra | secondo | per) (loro | lui | lei | questi | queste) | (alcuni | molti | uno) di (loro | essi | questi)
  - poi | più tardi | in seguito, | successivamente | poco dopo | il giorno dopo | quindi | dunque | allora | così | perciò | pertanto | altrimenti | (per | ad) esempio | di conseguenza | da allora | all'epoca | qui | lì | sì | insomma
LINKING_OPENER:
  - ma | e | ed | però | tuttavia | eppure | inoltre | infatti | intanto | nel frattempo | invece | comunque | del resto | d'altra parte | peraltro | infine | dal canto (suo | loro) | in realtà
NOT_DANGLING:
  - quest(a|o|') (mattina | sera | notte | pomeriggio | settimana | mese | anno | estate | inverno | fine settimana) | e'
PRONOUN_SAYS:
  - ", ha (detto | aggiunto | spiegato | concluso | precisato | affermato | sottolineato | proseguito | dichiarato)."
  - "- (ha detto | ha aggiunto | ha spiegato | ha concluso | aggiunge | spiega | conclude | prosegue | continua) -"
BACK_REFERENCE_CUE: [anche | un altro | un'altra | quest'ultim(o|a) | questi ultimi | di nuovo | nuovamente | (lo | la) stess(o|a) | inoltre | invece]

RETOLD_NOUN:
  - attacco | attentato | esplosione | bomba | ordigno | sparatoria | incidente | tragedia | disastro | tempesta | sisma | scossa | incendio | rogo | nave | aereo | velivolo
  - uomo | donna | ragazz(o|a) | vittim(a|e) | feriti | gruppo | azienda | vicenda | processo | giudice | decisione | progetto | testo | rapporto | studio | incontro
POINTING_WORD: [il | lo | la | l' | i | gli | le | quest(o|a|i|e|')]
VAGUE_NOUN:
  - rapporto | studio | sondaggio | comunicato | lettera | documento | annuncio | testo | misura | proposta | accordo | decisione | progetto | decreto | provvedimento
  - azienda | gruppo | agenzia | comitato | commissione | associazione | organizzazione | incontro | riunione | zona | area | sito | villaggio | isola | impianto | struttura
NOUN_SPECIFIER: [<di> | <a> | <su> | <in> | <da> | per | contro | tra | fra | che | dove, "-"]
