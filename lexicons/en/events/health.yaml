EVENT_WORD:
  - with: {event: outbreak}
    words:
      - outbreak(s) | epidemic(s) | pandemic(s) | (public) health emergency
      - (spread | cases) of (the) (virus | disease) | (virus | disease) (has) (spread | killed | infected)
      - virus | disease | infection(s) | quarantine(d) | contagion | tested positive: {weak: true}
  - with: {event: poisoning}
    words:
      - poisoning(s) | (was | were | been) poisoned | foodborne illness(es) | mass overdose(s)
      - (contaminated | tainted | toxic | adulterated | poisonous | bootleg) (food | milk | alcohol | liquor | meat | drugs | formula | mushrooms)
      - poisoned | poison | overdose(s) | carbon monoxide | toxic fumes | cyanide | arsenic | methanol: {weak: true}
  - with: {event: product_recall}
    words:
      - (product | safety | voluntary | nationwide | worldwide | food | drug | vehicle | massive) recall(s)
      - (issued | announced | ordered | expanded) (a | the | its) recall | recall (notice | order)(s)
      - (is | are | was | were) recalling | (is | are) being recalled | voluntarily recall(ed | ing)
      - (pulled | withdrawn | removed | withdrawal | taken) (from | off) (the) (market | shelves | sale)
      - recall(s) | recalled: {weak: true}

DISEASE:
  - ebola | cholera | measles | malaria | dengue | polio | zika | SARS | MERS | covid(-19) | coronavirus | meningitis
  - (bird | avian | swine) (flu | influenza) | H5N1 | H1N1 | H7N9 | yellow fever | typhoid | salmonella | E. coli | listeria
  - influenza | flu | mpox | monkeypox | Marburg | Lassa fever | Nipah | plague | anthrax | diphtheria | hepatitis | norovirus
  - tuberculosis | whooping cough | chikungunya | encephalitis | Legionnaires' disease | West Nile | foot-and-mouth | mad cow

SPREAD_WORD: [case(s) | virus | infection(s) | death(s) | patient(s) | (has | have) (killed | infected | spread) | kills | spreads]

WITHDRAWING_VERB: [pull( | s | ed | ing) | yank( | s | ed | ing) | withdr(aw | aws | ew | awing) | remov(e | es | ed | ing) | took]

NOT_EVENT:
  - (gun | violence | crime | obesity | shooting | rape | suicide) epidemic | epidemic of (gun | violence | mass | police)
  - recall (election | vote | campaign | petition | effort)(s) | poison (pill | pen) | (computer | email | software) virus(es)
