ROLE:
  # Forms of address
  - Mr(.) | Mrs(.) | Ms(.) | Miss | Dr(.) | Prof(.) | Sir | Dame | Lord | Lady | Madam(e) | Hon(.) | Honourable
  - Messrs | Shri | Smt | Datuk (Seri) | Dato | Tan Sri | Alhaji | Engr(.) | Adv(.) | Excellency | Highness | Majesty
  - King | Queen | (Crown) Prince | Princess | Emperor | Emir | Sultan | Sheikh | Shaikh | Sheik
  - Pope | (Arch)bishop | Cardinal | Rev(.) | Reverend | Father | Sister | Pastor | Rabbi | Imam | Ayatollah | Mullah | Maulana
  # Ranks
  - Gen(.) | Col(.) | Lt(.) | Maj(.) | Capt(.) | Sgt(.) | Cpl(.) | Adm(.) | Brig(.) | Cmdr(.) | Pvt(.) | Pfc(.) | Det(.) | Supt(.) | Insp(.)
  - (Lieutenant | Major | Brigadier)(-) General | Colonel | Lieutenant | Captain | Sergeant | Corporal | Admiral | Brigadier
  - Commander | Marshal | Officer | Detective | Constable | Superintendent | Inspector | Sheriff | Trooper | (Special) Agent
  # Offices
  - Sen(.) | Sens(.) | Rep(.) | Reps(.) | Gov(.) | Amb(.) | MP | MLA | PM | CM | CEO | CFO | COO | MD | VP | DG
  - (Vice | Vice-) President | President(s) | President-elect | Premier | (Vice | Vice-) Chancellor | Prime Minister | First Lady
  - Minister(s) | Secretar(y|ies) | Undersecretary | Governor | Mayor | Senator(s) | Representative | Congress(man|woman) | Speaker
  - Council(l)or | Council(man|woman) | Ambassador | Envoy | (High) Commissioner | Judge | Chief Justice | Magistrate | Prosecutor
  - Chair(man|woman|person) | Chair | Director | Manager | Administrator | Coordinator | Professor | Coach | Chief | Leader | Head
  - Spokes(man|woman|person) | Advis(e|o)r | Attorney | Counsel | Editor | Correspondent | Analyst | Founder | Deputy | Acting | Former
  - (Secretary | Director | Attorney | Inspector | Auditor | Solicitor | Prosecutor)(-) General | General (Secretary | Manager)
  - (Managing | Executive | Regional | Country | Senior | Assistant | Associate) (Director | Editor | Secretary | Professor | Vice President)
  - Chief (Executive | Minister | Operating Officer | Financial Officer | Executive Officer | of Staff) | Commander-in-Chief
  - (Majority | Minority | Opposition | Supreme) (Leader | Whip) | (District | State) Attorney | National Security Advis(e|o)r
  - >-
    (Foreign | Foreign Affairs | Finance | Defen(c|s)e | Interior | Home | Home Affairs | Health | Education | Justice | Energy
    | Trade | Transport | Information | Economy | Environment | Agriculture | Labo(u)r | Tourism | Oil | Culture | Sports
    | Commerce | Cabinet | Press | Permanent | Principal | State | Union | Federal | External Affairs) (Minister | Secretary)
  - Secretary of (State | Defen(c|s)e | the Treasury | Homeland Security)
  # In lower case these still announce a person.
  - spokes(man|woman|person) | chair(man|woman) | president | coach | striker | midfielder | lawyer | journalist | activist
  - singer | actor | actress | wife | husband | son | daughter | brother | (co-)founder | director | minister | leader

NEVER_NAME:
  - (Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day(s) | Christmas | Easter | Ramadan | Eid | Thanksgiving | Halloween
  - January | February | March | April | May | June | July | August | September | October | November | December
  - Jan. | Feb | Mar. | Apr | Aug | Sep(t) | Oct | Nov | Dec | GMT | UTC | EST | EDT | ET | BST | IST | AM | BC | AD
  - USD | EUR | GBP | Rs | Tk | Sh | Ksh | RM | Rp | US$ | GDP | TV | DNA | HIV | AIDS | OK | ID | AI | PhD | IPO | VAT | LNG | ICT
  - NGO(s) | MPs | CCTV | ICU | PCR | SUV | IED(s) | LGBT(Q) | SME(s) | MoU | FIR | CO2 | GPS | DVD | PC | God | Internet
  - Covid | Covid-19 | Omicron | Ebola | Zika | Islam | Christianity | Brexit | Obamacare | Bitcoin | AK-47 | Photo | Mln
