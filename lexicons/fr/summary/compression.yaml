NEVER_CUT:
  # Negations
  - ne | n' | pas | non | jamais | aucun(e) | nul(le) | rien | ni | sans | guère | à peine | sauf | hormis | à tort | faux | fausse(s)
  - nié | nie(nt) | dément(|i|ent) | refus(é|e|ent) | exclu(t)
  # Hedges
  - (présumé | supposé | prétendu | soupçonné | accusé | estimé)(e)(s) | soi-disant | apparemment | peut-être | sans doute | probable(ment) | possible | éventuel(le)(ment)
  - vraisemblablement | sembl(e|ent|ait) | aurai(t|ent) | serai(t|ent) | pourrai(t|ent) | devrai(t|ent) | si | s'il(s) | rumeur(s) | provisoire | environ | près de | presque | au moins | jusqu'à
NEEDS_SOURCE:
  # Blame
  - accus(e|é|ée|és|ent|ation|ations) | soupçonn(e|é|ée|és) | responsab(le|les|ilité) | coupable(s) | illégal(e)(ment) | menti | volé | violé | violation(s) | négligence
  - assassiné(e)(s) | torturé(e)(s) | complot | terroriste(s) | délibérément | volontairement
  # Opinions, promises and hearsay
  - doit | doivent | faut | devrai(t|ent) | aurai(t|ent) | serai(t|ent) | sera | seront | va | vont | inacceptable | injuste
  # Words that may point to the speaker
  - il | elle | ils | elles | son | sa | ses | leur(s) | nous | notre | nos | je | j'
NEEDLESS_WORD:
  - with: {case: lower}
    words: [également | actuellement | d'ailleurs | par ailleurs | en outre | finalement | effectivement | d'ores et déjà | quant à (lui | elle | eux | elles) | pour (sa | leur) part]

NEUTRAL_SOURCE:
  - responsable(s) | autorités | police | gendarmerie | source(s) | témoins | secours | pompiers | garde(s)-côtes | médecins | hôpital | préfecture | parquet
  - porte-parole | ministère | agence | institut | service(s) | rapport | étude | statistiques | chiffres | données | bilan | communiqué | chercheurs | experts | enquêteurs
  - médias | presse | journal | quotidien | radio | télévision | AFP | correspondant(e)
ASIDE_OPENER: [qui | dont | où | un | une | l'un(e) | (basé | situé | âgé | connu)(e)(s) | originaire(s) | ancien(ne)]
CLOSING_OPENER: [qui | dont | où | (alors | tandis) qu(e|') | notamment | en particulier | y compris | ce qui | ajoutant | précisant | soulignant | provoquant | entraînant]
NOT_BEFORE_ADVERB: [<de> | <a> | le | un | chaque | même | entre | en | qu' | que | sur | par]
OPEN_PREPOSITION: [depuis | dès | avant | après | pour | d'ici]
EARLY_OR_LATE: [(plus) (tôt | tard)]
