OF_WORD: [<de>]
ONE_WORD: [um | uma | um único | uma única]
TO_WORD: [<a> | para]
THAT_WORD: [que]
RELATIVE_PRONOUN: [que | (o | a) qual | (os | as) quais]
AUXILIARY:
  - foi | foram | é | são | era(m) | será | serão | seria(m) | está | estão | estava(m) | tem | têm | tinha(m) | teria(m) | tenha(m) | havia(m) | se | não | também
  - fic(a | am | ou | aram) | segue(m) | continua(m) | permanece(m) | pode(m) | poderia(m) | acab(ou | aram)
  - (teve | tiveram | precisou | precisaram) (que | de |) ser | cheg(ou | aram) a ser | acaba(m)
PHRASE_LINK:
  - <de> | <a> | <em> | <por> | com | sem | para | sobre | sob | entre | contra | desde | até | durante | após | perto | dentro | junto
APPOSITIVE_WORD: [tod(o|a)s | amb(o|a)s | natura(l | is) | na maioria | a maioria | então | cuj<o>]
CLAUSE_WORD:
  - quando | enquanto | porque | pois | mas | embora | como | que | quem | cuj<o> | onde | e | ou | nem | segundo
LOCATIVE:
  - <em> | (perto | nos arredores | nas proximidades | ao largo) <de> | próximo (<a> | <de>) | (a | ao) (norte | sul | leste | oeste) <de>
SINCE_WORD: [desde]
BEGAN_WORD: [(começ(ou | aram) | teve início) (<em>)]
UNTIL_WORD: [até (| o | ao | a | à)]
SO_FAR: [até (agora | hoje | o momento | ao momento | à data | há | então)]
PLACE_LEAD_WORD:
  - norte | sul | leste | oeste | nordeste | noroeste | sudeste | sudoeste | centro | cidade | aldeia | vila | povoado | localidade | município | comunidade | capital
  - província | região | estado | distrito | concelho | ilha | porto | costa | litoral | bairro | favela | zona | interior | rural | metropolitana | pequen(o|a) | vizinh(o|a)
NAMED_AS: [identificad(o|a) como | de nome | chamad(o|a)]
INDEFINITE_ARTICLE: [um | uma | outro | outra | num | numa]
DEMONSTRATIVE: [(| d | n)(este | esta | esse | essa | aquele | aquela)]
INCIDENT_LEAD:
  - houve | (durante | após) (as | os) | nas | nos | depois (das | dos) | em meio (a | aos | às) | (onda | série | atos | noite | dia | dias | semanas) de
  - (provoc | ger | desencade | realiz)(ou | aram | ado) | fizeram | (est | ess)(e|a)s | nov(o|a)s
GRIEVANCE_LINK: [pel(o|a)(s) | contra | para (exigir | denunciar | pedir)]

SAY_VERB:
  - (declar | anunci | inform | afirm | confirm | relat | explic | acrescent | indic | revel | estim | adiant | divulg | cont | notici)(ou | aram | a | am | ado)
  - fal(ou | aram | ava) em | disse(ram) | diz(em) | dito | refer(e | iu) | garant(e | iu)
ACCORDING_TO: [segundo | de acordo com | conforme]
SOURCE_NOUN:
  - (fonte | relatório | comunicado | nota | ministério | governo | prefeitura | secretaria | agência | dado | balanço)(s) | jorna(l | is)
  - hospital | imprensa | rádio | televisão | defesa civil | prote(c)ção civil | corpo de bombeiros | ONG
MAGNITUDE_WORD: [magnitude (de) | (graus) (de magnitude | na escala (de) Richter)]
MAGNITUDE_LEAD: [de]

# Forms told by their endings
ADJECTIVE_FORM:
  - "*(ic | iv | ári | os)<o> | *(ista | ense)(s) | *(ia | na | ra | ta | pa | ca | ua)(l | is)": {case: lower}
PARTICIPLE_FORM:
  - "*(ad | id)<o> | *(ando | endo | indo) | (vind | post | feit)<o>": {case: lower}
