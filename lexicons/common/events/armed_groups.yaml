# Names that most languages share. `side` says how news reports cast them, and decides only who may
# be read as the subject of an attack.
ARMED_GROUP:
  - with: {side: attacker}
    words:
      - Taliban | al (-) (Qaeda | Qaida | Shabaab | Shabab | Nusra) | Boko Haram | Hamas | Hezbollah | Daesh
      - ISIS | ISIL | ISWAP | JNIM | AQAP | AQIM | TTP | Abu Sayyaf | Lashkar-e-Taiba | Houthi(s) | Janjaweed
      - PKK | ETA | IRA | LTTE | LRA | M23 | ADF | FDLR | CODECO | Mai (-) Mai | Seleka | anti-Balaka | NPA
      - FARC | ELN | EPL | AUC | FMLN | MRTA | FPMR | URNG | M-19 | Sendero Luminoso | CJNG | Zetas | MS-13
