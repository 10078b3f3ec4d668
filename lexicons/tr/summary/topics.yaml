HEALTH_TOPIC: [sağlık | sağlığ* | hastalı(k|ğ)* | tedavi* | ilaç* | ilac* | hekim* | doktor(|lar|ların) | aşı(|sı|lar) | belirtileri* | teşhis* | tanısı | beslenme* | sigara* | klinik]
RESOURCE_TOPIC: [ekosistem* | ekolojik | habitat* | nesli | yaban | milli park* | doğal (yaşam* | kaynak*) | çevreci* | sulak | sulama* | buzul* | mercan* | WWF]
TRIAL_TOPIC: [mahkeme* | duruşma* | sanı(k|ğ)* | savcı* | iddianame* | avukat* | yargıla* | yargıç* | dava(|sı|da|nın|sında) | beraat* | tutuklu* | temyiz* | Yargıtay]
