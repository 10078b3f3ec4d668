paradigms:
  # Every ending that a declined name may have. Which of them suit a given name need not be known.
  name_case: ["", а, я, й, ь, ы, и, е, у, ю, ой, ей, ом, ем]
  name_adjective: [ий, ый, ой, ая, ое, ие, ые, ого, ому, им, ым, ом, ую, их, ых, ими, ыми]
  name_noun: ["", а, у, ом, е]
  name_soft_noun: [ь, я, ю, ем, е, и, ью]
  name_feminine: [а, ы, и, е, у, ой]
  name_ia: [ия, ии, ию, ией]
  name_neuter: [о, а, у, ом, е]

ROLE:
  - (президент | министр | премьер | губернатор | мэр | депутат | сенатор | канцлер | директор | гендиректор | лидер)<name_noun>
  - (генерал | полковник | майор | капитан | прокурор | адвокат | профессор | журналист | режиссёр | актёр | тренер)<name_noun>
  - (председател | руководител | представител | заместител | секретар | писател | корол)<name_soft_noun>
  - (глав | актрис | королев)<name_feminine> | посол | посла | господин<name_noun> | г-н

NEVER_NAME: [СМИ | ВВП | ДТП | ЧП | ДНК | ВИЧ | Интернет<name_noun> | COVID(-19) | Бог<name_noun> | УК | ТВ]

NAME_ADJECTIVE:
  - "*ый | *ий | *ой | *ая | *ое | *ые | *ие | *ого | *ому | *ым | *ую | *ых | *их | *ыми | *ими | *ском | *ским | *ном | *вом"

SURNAME:
  - "*ов | *ев | *ёв | *ова | *ева | *овым | *евым | *ову | *еву | *овой | *евой | *енко | *швили | *дзе | *ович | *евич | *овна | *евна"

# After an adjective with a capital: "Верховный суд", "Тверская область".
ADJECTIVE_HEAD:
  - with: {entity: organisation}
    words:
      - (суд | совет | комитет | банк | фонд | союз | университет | институт | театр | парламент | завод | центр | флот)<name_noun>
      - (академ | парт | комисс | федерац | ассоциац | организац | компан | арм)<name_ia>
      - (дум | палат | служб | прокуратур | газет | школ)<name_feminine> | собрани(е|я|ю|ем|и) | агентств<name_neuter>
  - област<name_soft_noun> | кра(й|я|ю|ем|е) | округ<name_noun>: {entity: place, level: region}
  - район<name_noun>: {entity: place, level: district}
  - мор(е|я|ю|ем) | (океан | залив | пролив | полуостров)<name_noun>: {entity: place, level: expanse}
  - площад<name_soft_noun> | (проспект | мост | вокзал)<name_noun> | улиц<name_feminine> | АЭС: {entity: place, level: site}
  - войн<name_feminine> | игр(ы|ах|ам) | прем<name_ia>: {entity: other}

NAME_OPENER:
  - with: {entity: organisation}
    words:
      - (Совет | Комитет | Банк | Фонд | Союз | Университет | Институт | Центр | Департамент)<name_noun>
      - (Академ | Парт | Комисс | Федерац | Ассоциац | Организац)<name_ia> | (министерств | Агентств)<name_neuter>
  - Республик<name_feminine>: {entity: place, level: region}
  - Куб(ок|ка|ку|ке|ком) | (Орден | Чемпионат | ураган | тайфун)<name_noun>: {entity: other}

NAME_CLOSER:
  - Inc | Ltd | Group | News | Times | Post | Press | TV | Airlines | University: {entity: organisation}

NAME_QUALIFIER:
  - обороны | юстиции | финансов | здравоохранения | образования | культуры | транспорта | безопасности | наук | министров
  - (иностранных | внутренних) дел | экономического развития | чрезвычайных ситуаций

NAME_PARTICLE: [фон | ван | де | бен | ибн]
NAME_PREFIX: [аль- | эль- | ас- | аш-]

INSTITUTION:
  - (Госдум | Дум | Генпрокуратур | Рад)<name_feminine> | Минобороны | Кремл<name_soft_noun>
  - (Минфин | Минюст | Минздрав | Центробанк | Сенат | Конгресс | Пентагон | Роскомнадзор | Роспотребнадзор | Совбез)<name_noun>

ORGANISATION_KIND:
  - (компан | авиакомпан | телекомпан | корпорац | парт | организац | радиостанц)<name_ia> | (газет | групп | группировк)<name_feminine>
  - (журнал | телеканал | канал | банк | фонд | клуб | завод | холдинг | концерн | центр)<name_noun> | агентств<name_neuter>
  - (издани | движени)(е|я|ю|ем|и) | ООО | ОАО | ЗАО | ПАО | АО

PLACE_KIND:
  - сел<name_neuter> | деревн(я|и|е|ю|ей) | пос(ё|е)л(ок|ка|ку|ке|ком) | (аул | хутор)<name_noun> | станиц<name_feminine>: {level: village}
  - город<name_noun>: {level: town}
  - (уезд | округ)<name_noun> | графств<name_neuter>: {level: district}
  - провинц<name_ia> | (штат | регион | департамент)<name_noun>: {level: region}

NAME_LEAD:
  - в | во | из | под | близ | (севере | юге | востоке | западе | центре | окраине | жители | житель): {suggests: place}
  - (компан | корпорац)<name_ia> | агентств<name_neuter> | (телеканал | журнал)<name_noun> | издани(е|я|ю): {suggests: organisation}
  - (заявил | сказал | отметил | добавил | рассказал | подчеркнул)(а) | по словам: {suggests: person}

NAME_TRAIL:
  - (заявил | сказал | отметил | добавил | рассказал | подчеркнул | был | стал)(а) | родил(ся|ась) | умер(ла): {suggests: person}

KNOWN_NAME:
  - with: {entity: organisation}
    words:
      - Евросоюз<name_noun> | Европейск<name_adjective> союз<name_noun> | ЕС: {refers_to: Европейский союз}
      - Исламск<name_adjective> государств<name_neuter> | ИГИЛ | ИГ: {refers_to: Исламское государство}
      - Аль-Каид<name_feminine> | (Талибан | Газпром | Интерфакс | Сбербанк | Роскосмос | Аэрофлот | Яндекс)<name_noun>
      - РИА Новости | Един(ая|ой|ую) Росс<name_ia> | Бел(ый|ого|ому|ым|ом) дом<name_noun> | Красн(ый|ого|ому|ым|ом) Крест<name_noun>
  - with: {entity: place, level: expanse}
    words:
      - СССР | Советск(ий|ого|ому|им|ом) Союз<name_noun> | (Ближн | Дальн)(ий|его|ему|им|ем) Восток<name_noun> | Сибир<name_soft_noun>
      - (Кавказ | Урал | Донбасс)<name_noun> | Арктик<name_feminine> | Балкан(ы|ах)
  - with: {entity: place}
    words:
      - Подмосковь(е|я|ю): {refers_to: Московская область}
      - Петербург<name_noun>: {refers_to: Санкт-Петербург}
      - сектор<name_noun> Газа: {refers_to: Gaza Strip}

COUNTRY:
  - РФ | Российск(ая|ой|ую) Федерац<name_ia>: {country: RU}
  - США | Соедин(ё|е)нн(ые|ых|ым|ыми) Штат(ы|ов|ам|ами|ах) (Америки): {country: US}
  - Британ<name_ia>: {country: GB}
  - КНР: {country: CN}
  - ФРГ: {country: DE}
  - ЮАР: {country: ZA}
  - КНДР | Северн(ая|ой|ую) Коре(я|и|е|ю|ей): {country: KP}
  - Южн(ая|ой|ую) Коре(я|и|е|ю|ей): {country: KR}
  - Саудовск(ая|ой|ую) Арав<name_ia>: {country: SA}
  - Нов(ая|ой|ую) Зеланд<name_ia>: {country: NZ}
  - Белорусс<name_ia>: {country: BY}
  - Молдав<name_ia>: {country: MD}
  - Египт(а|у|ом|е): {country: EG}
  - Нидерланд(ов|ам|ах|ами) | Голланд<name_ia>: {country: NL}
  - Филиппин(ах|ам) | Филиппин: {country: PH}
  - Палестин<name_feminine>: {country: PS}
  - Гонконг<name_noun>: {country: HK}

# Villages bear these adjectives as names, but alone in the news they are adjectives.
COMMON_WORD:
  - (нов | южн | северн | западн | восточн | центральн | красн | бел | чёрн | мирн | светл | зелён)(ый|ого|ому|ым|ом|ая|ой|ую|ое|ые|ых|ыми)
