# "Un" is nearly always the article, so it is a number only inside a longer one.
NUMBER_WORD:
  - zéro: {value: 0}
  - deux: {value: 2}
  - trois: {value: 3}
  - quatre: {value: 4}
  - cinq: {value: 5}
  - six: {value: 6}
  - sept: {value: 7}
  - huit: {value: 8}
  - neuf: {value: 9}
  - dix: {value: 10}
  - onze: {value: 11}
  - douze: {value: 12}
  - treize: {value: 13}
  - quatorze: {value: 14}
  - quinze: {value: 15}
  - seize: {value: 16}
  - dix (-) sept: {value: 17}
  - dix (-) huit: {value: 18}
  - dix (-) neuf: {value: 19}
  - vingt: {value: 20}
  - trente: {value: 30}
  - quarante: {value: 40}
  - cinquante: {value: 50}
  - soixante: {value: 60}
  - septante: {value: 70}
  - quatre (-) vingt(s) | huitante | octante: {value: 80}
  - nonante: {value: 90}
MULTIPLIER:
  - douzaine(s): {value: 12}
  - (-)cent: {value: 100, stands_alone: true}
  - (-)cents: {value: 100}
  - (-)mille: {value: 1000, stands_alone: true}
  - millier(s): {value: 1000}
  - million(s): {value: 1000000}
  - milliard(s) | Md(s): {value: 1000000000}
NUMBER_ARTICLE: [un | une]
TENS_JOINER: ["-", et | -et-]
NUMBER_JOINER: ["-"]
ORDINAL_WORD:
  - premi(er|ère)(s): {value: 1}
  - deuxième | second(e): {value: 2}
  - troisième: {value: 3}
  - quatrième: {value: 4}
  - cinquième: {value: 5}
  - sixième: {value: 6}
  - septième: {value: 7}
  - huitième: {value: 8}
  - neuvième: {value: 9}
  - dixième: {value: 10}
  - onzième: {value: 11}
  - douzième: {value: 12}
  - treizième: {value: 13}
  - quatorzième: {value: 14}
  - quinzième: {value: 15}
  - seizième: {value: 16}
  - dix-septième: {value: 17}
  - dix-huitième: {value: 18}
  - dix-neuvième: {value: 19}
  - vingtième: {value: 20}
  - trentième: {value: 30}
  - quarantième: {value: 40}
  - cinquantième: {value: 50}
  - soixantième: {value: 60}
  - quatre-vingtième: {value: 80}
  - centième: {value: 100}
  - millième: {value: 1000}
ORDINAL_ENDING: [er | re | ère | e | è | ème | eme | ième | nd | nde | ᵉ | ᵉʳ]
AND_HALF: [et demi(e)]
