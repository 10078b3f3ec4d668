LEADING_ABBREVIATION:
  - Mr | Mrs | Ms | Mx | Messrs | Mme | Mlle | Dr | Drs | Prof | Rev | Revd | Fr | Msgr | Hon | Rt | Capt
  - Gov | Govs | Sen | Sens | Rep | Reps | Pres | Amb | Sec | Secy | Atty | Asst | Dep | Supt | Insp | Det | Ofc | Const
  - Gen | Gens | Lt | Lieut | Col | Maj | Brig | Adm | Cmdr | Cdr | Sgt | Cpl | Pvt | Pfc | Spc | Ens | Mt | Ft | Ste
  - vs | v | e.g | i.e | cf | approx | viz
ABBREVIATION:
  - Jan | Feb | Mar | Apr | Jun | Jul | Aug | Sep | Sept | Oct | Nov | Dec
  - Mon | Tue | Tues | Wed | Thu | Thur | Thurs | Fri
  - Ala | Ariz | Ark | Calif | Colo | Conn | Del | Fla | Ga | Ill | Ind | Kan | Kans | Ky | La | Md | Mass | Mich | Minn
  - Miss | Mo | Mont | Neb | Nebr | Nev | Okla | Ore | Pa | Tenn | Tex | Vt | Va | Wash | Wis | Wisc | Wyo | Ont | Que
  - Inc | Corp | Co | Cos | Ltd | Bros | Pty | Assn | Dept | Univ | Govt | Jr | Sr | Esq | Ph
  - St | Ave | Blvd | Rd | Hwy | Ln | Apt | Rte
  - etc | et al | ft | lb | lbs | oz | sq | cu | hr | hrs | mln | est
NUMBER_ABBREVIATION:
  - no | nos | vol | art | fig | pp | ch | ca | tel | Rs | Sat | Sun
SENTENCE_OPENER:
  - The | This | That | These | Those | There | A | An | He | She | It | They | We | You | His | Her | Its | Their | Our
  - But | However | Meanwhile | Yet | Still | Then | Although | Though | While | When | If | After | Since | Despite
  - According to | Some | Many | Most | Both | Another | None | No one | Nobody | What | Why | How | Now | Instead
ONE_LETTER_CLITIC: ["'s | 't | 'd | 'm"]
