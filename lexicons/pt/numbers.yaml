paradigms:
  ordinal: [o, a]

# "Um" is nearly always the article or a pronoun, so it is a number only inside a longer one.
NUMBER_WORD:
  - zero: {value: 0}
  - dois | duas: {value: 2}
  - três | tres: {value: 3}
  - quatro: {value: 4}
  - cinco: {value: 5}
  - seis: {value: 6}
  - sete: {value: 7}
  - oito: {value: 8}
  - nove: {value: 9}
  - dez: {value: 10}
  - onze: {value: 11}
  - doze: {value: 12}
  - treze: {value: 13}
  - catorze | quatorze: {value: 14}
  - quinze: {value: 15}
  - dez(e|a)sseis: {value: 16}
  - dez(e|a)ssete: {value: 17}
  - dezoito: {value: 18}
  - dez(e|a)nove: {value: 19}
  - vinte: {value: 20}
  - trinta: {value: 30}
  - quarenta: {value: 40}
  - cinq(u|ü)enta: {value: 50}
  - sessenta: {value: 60}
  - setenta: {value: 70}
  - oitenta: {value: 80}
  - noventa: {value: 90}
  - cem | cento: {value: 100}
  - duzent(o|a)s: {value: 200}
  - trezent(o|a)s: {value: 300}
  - quatrocent(o|a)s: {value: 400}
  - quinhent(o|a)s: {value: 500}
  - seiscent(o|a)s: {value: 600}
  - setecent(o|a)s: {value: 700}
  - oitocent(o|a)s: {value: 800}
  - novecent(o|a)s: {value: 900}
FINAL_ONE: [um | uma]
MULTIPLIER:
  - dúzia(s): {value: 12}
  - mil: {value: 1000, stands_alone: true}
  - milh(ão|ões) | mi: {value: 1000000}
  - bilh(ão|ões) | bi: {value: 1000000000}
  # Portugal's "bilião" is Brazil's "trilhão".
  - trilh(ão|ões) | bili(ão|ões): {value: 1000000000000}
NUMBER_ARTICLE: [um | uma]
TENS_JOINER: [e]
NUMBER_JOINER: [e]
ORDINAL_WORD:
  - primeir<ordinal>: {value: 1}
  - segund<ordinal>: {value: 2}
  - terceir<ordinal>: {value: 3}
  - quart<ordinal>: {value: 4}
  - quint<ordinal>: {value: 5}
  - sext<ordinal>: {value: 6}
  - sétim<ordinal>: {value: 7}
  - oitav<ordinal>: {value: 8}
  - non<ordinal>: {value: 9}
  - décim<ordinal>: {value: 10}
  - vigésim<ordinal>: {value: 20}
  - trigésim<ordinal>: {value: 30}
  - quadragésim<ordinal>: {value: 40}
  - quinquagésim<ordinal>: {value: 50}
  - sexagésim<ordinal>: {value: 60}
  - septuagésim<ordinal>: {value: 70}
  - octogésim<ordinal>: {value: 80}
  - nonagésim<ordinal>: {value: 90}
  - centésim<ordinal>: {value: 100}
ORDINAL_ENDING: [(.)(º | ª | °) | o]
AND_HALF: [e mei(o|a)]
HALF_OF: [mei(o|a)]
PER_CENT: [por cento]
