# Words that tell an incident from a natural death or a topic, and one type from another.

DEATH_OF: [(morte | falecimento | óbito) <de>]
NATURAL_CAUSE:
  - (de | por | após | vítima de | em decorrência de | em consequência de) (um | uma |) (longa) (câncer | cancro | infarto | enfarte | AVC | leucemia | pneumonia | ataque cardíaco | parada cardíaca)
  - (de | por) (causas naturais | morte natural | velhice | doença prolongada | falência múltipla)
NONE_SURVIVED: [(não (há | houve) | sem) sobreviventes | (nenhum | nenhuma | ninguém) sobreviveu]
UPROOTED: [(evacuad | deslocad | realojad)<o> | evacu(ou | aram)]
ANIMAL: [elefante | cavalo | égua | cão | cachorro | cadela | gato | urso | tigre | leão | gorila | tartaruga | baleia | árvore | prédio | tradição | empresa]
TOOK_EFFECT: [(afet | assol | devast | deix | caus | provoc)(ou | aram | am) | ating(iu | iram | em)]
OPENED: [abert(o|a) | instaurad(o|a)]
FOR_CRIME: [pel(o | a | os | as) (assassinato | homicídio | morte | crime | atentado | massacre | chacina)(s) | por (matar | assassinar | ter) | que (matou | assassinou | atropelou | esfaqueou)]

PIRATES: [piratas (somalis)]
SEIZING_VERB: [(sequestr | captur | tom)(am | aram)]
AIRCRAFT_WORD: [aviação | aviões | caças | drone(s) | força aérea]
AIR_RAID_VERB: [(bombarde | atac)(ou | aram) | bombardeia(m) | ating(iu | iram)]
CRASH_WORD: [acidente | colisão | batida | colid(e | em | iu | iram | ir)]
ROAD_WORD: [rodovia | estrada | autoestrada | BR | motociclista | ciclista | pedestre | peão | motorista | automobilista]
FIRE_WORD: [incêndio(s) | fogo | chamas]
WILD_LAND: [hectares | floresta(s) | mata | mato | pinhal | vegetação]
DISASTER_KIND: [inundações | enchentes | secas | furacões | terremotos | incêndios (florestais) | ondas de calor]
