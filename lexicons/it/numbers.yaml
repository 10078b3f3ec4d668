paradigms:
  ordinal: [o, a]

# "Uno" is nearly always the article or a pronoun, so it is a number only inside a longer one.
NUMBER_WORD:
  - zero: {value: 0}
  - due: {value: 2}
  - tre | tré: {value: 3}
  - quattro: {value: 4}
  - cinque: {value: 5}
  - sei: {value: 6}
  - sette: {value: 7}
  - otto: {value: 8}
  - nove: {value: 9}
  - dieci: {value: 10}
  - undici: {value: 11}
  - dodici: {value: 12}
  - tredici: {value: 13}
  - quattordici: {value: 14}
  - quindici: {value: 15}
  - sedici: {value: 16}
  - diciassette: {value: 17}
  - diciotto: {value: 18}
  - diciannove: {value: 19}
  - vent(i|'): {value: 20}
  - ventun(|o|a|'): {value: 21}
  - ventotto: {value: 28}
  - trent(a|'): {value: 30}
  - trentun(|o|a|'): {value: 31}
  - trentotto: {value: 38}
  - quarant(a|'): {value: 40}
  - quarantun(|o|a|'): {value: 41}
  - quarantotto: {value: 48}
  - cinquant(a|'): {value: 50}
  - cinquantun(|o|a|'): {value: 51}
  - cinquantotto: {value: 58}
  - sessant(a|'): {value: 60}
  - sessantun(|o|a|'): {value: 61}
  - sessantotto: {value: 68}
  - settant(a|'): {value: 70}
  - settantun(|o|a|'): {value: 71}
  - settantotto: {value: 78}
  - ottant(a|'): {value: 80}
  - ottantun(|o|a|'): {value: 81}
  - ottantotto: {value: 88}
  - novant(a|'): {value: 90}
  - novantun(|o|a|'): {value: 91}
  - novantotto: {value: 98}
  - centuno | centouno: {value: 101}
  - centotto: {value: 108}
  - centottanta: {value: 180}
MULTIPLIER:
  - dozzin(a|e): {value: 12}
  - cento: {value: 100, stands_alone: true}
  - mille: {value: 1000, stands_alone: true}
  - mila | migliaio: {value: 1000}
  - milion(e|i) | mln: {value: 1000000}
  - miliard(o|i) | mld: {value: 1000000000}
NUMBER_ARTICLE: [un | una]
ORDINAL_WORD:
  - prim<ordinal>: {value: 1}
  - second<ordinal>: {value: 2}
  - terz<ordinal>: {value: 3}
  - quart<ordinal>: {value: 4}
  - quint<ordinal>: {value: 5}
  - sest<ordinal>: {value: 6}
  - settim<ordinal>: {value: 7}
  - ottav<ordinal>: {value: 8}
  - non<ordinal>: {value: 9}
  - decim<ordinal>: {value: 10}
  - undicesim<ordinal>: {value: 11}
  - dodicesim<ordinal>: {value: 12}
  - tredicesim<ordinal>: {value: 13}
  - quattordicesim<ordinal>: {value: 14}
  - quindicesim<ordinal>: {value: 15}
  - sedicesim<ordinal>: {value: 16}
  - diciassettesim<ordinal>: {value: 17}
  - diciottesim<ordinal>: {value: 18}
  - diciannovesim<ordinal>: {value: 19}
  - ventesim<ordinal>: {value: 20}
  - ventunesim<ordinal>: {value: 21}
  - ventiduesim<ordinal>: {value: 22}
  - ventitreesim<ordinal>: {value: 23}
  - ventiquattresim<ordinal>: {value: 24}
  - venticinquesim<ordinal>: {value: 25}
  - trentesim<ordinal>: {value: 30}
  - quarantesim<ordinal>: {value: 40}
  - cinquantesim<ordinal>: {value: 50}
  - sessantesim<ordinal>: {value: 60}
  - settantesim<ordinal>: {value: 70}
  - ottantesim<ordinal>: {value: 80}
  - novantesim<ordinal>: {value: 90}
  - centesim<ordinal>: {value: 100}
ORDINAL_ENDING: [° | º | ª | ^ | (-)esim(o|a)]
AND_HALF: [e mezz(o|a)]
