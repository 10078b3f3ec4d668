paradigms:
  ordinal: [o, a]

# "Uno" is nearly always the article or a pronoun, so it is a number only inside a longer one.
NUMBER_WORD:
  - cero: {value: 0}
  - dos: {value: 2}
  - tres: {value: 3}
  - cuatro: {value: 4}
  - cinco: {value: 5}
  - seis: {value: 6}
  - siete: {value: 7}
  - ocho: {value: 8}
  - nueve: {value: 9}
  - diez: {value: 10}
  - once: {value: 11}
  - doce: {value: 12}
  - trece: {value: 13}
  - catorce: {value: 14}
  - quince: {value: 15}
  - diecis(é|e)is: {value: 16}
  - diecisiete: {value: 17}
  - dieciocho: {value: 18}
  - diecinueve: {value: 19}
  - veinte: {value: 20}
  - veinti(ún|un|uno|una): {value: 21}
  - veintid(ó|o)s: {value: 22}
  - veintitr(é|e)s: {value: 23}
  - veinticuatro: {value: 24}
  - veinticinco: {value: 25}
  - veintis(é|e)is: {value: 26}
  - veintisiete: {value: 27}
  - veintiocho: {value: 28}
  - veintinueve: {value: 29}
  - treinta: {value: 30}
  - cuarenta: {value: 40}
  - cincuenta: {value: 50}
  - sesenta: {value: 60}
  - setenta: {value: 70}
  - ochenta: {value: 80}
  - noventa: {value: 90}
  - cien | ciento: {value: 100}
  - doscient(o|a)s: {value: 200}
  - trescient(o|a)s: {value: 300}
  - cuatrocient(o|a)s: {value: 400}
  - quinient(o|a)s: {value: 500}
  - seiscient(o|a)s: {value: 600}
  - setecient(o|a)s: {value: 700}
  - ochocient(o|a)s: {value: 800}
  - novecient(o|a)s: {value: 900}
FINAL_ONE: [un | uno | una]
MULTIPLIER:
  - docena(s): {value: 12}
  - mil: {value: 1000, stands_alone: true}
  - mill(ón|on|ones): {value: 1000000}
  - millardo(s): {value: 1000000000}
  - bill(ón|ones): {value: 1000000000000}
NUMBER_ARTICLE: [un | una]
TENS_JOINER: [y]
ORDINAL_WORD:
  - primer(|o|a): {value: 1}
  - segund<ordinal>: {value: 2}
  - tercer(|o|a): {value: 3}
  - cuart<ordinal>: {value: 4}
  - quint<ordinal>: {value: 5}
  - sext<ordinal>: {value: 6}
  - séptim<ordinal>: {value: 7}
  - octav<ordinal>: {value: 8}
  - noven<ordinal>: {value: 9}
  - décim<ordinal>: {value: 10}
  - undécim<ordinal>: {value: 11}
  - duodécim<ordinal>: {value: 12}
  - decimotercer(|o|a): {value: 13}
  - decimocuart<ordinal>: {value: 14}
  - decimoquint<ordinal>: {value: 15}
  - decimosext<ordinal>: {value: 16}
  - decimoséptim<ordinal>: {value: 17}
  - decimoctav<ordinal>: {value: 18}
  - decimonoven<ordinal>: {value: 19}
  - vigésim<ordinal>: {value: 20}
  - trigésim<ordinal>: {value: 30}
  - cuadragésim<ordinal>: {value: 40}
  - quincuagésim<ordinal>: {value: 50}
  - sexagésim<ordinal>: {value: 60}
  - septuagésim<ordinal>: {value: 70}
  - octogésim<ordinal>: {value: 80}
  - nonagésim<ordinal>: {value: 90}
  - centésim<ordinal>: {value: 100}
ORDINAL_ENDING: [(.)(º | ª) | (.)er | ro | do | to | vo]
AND_HALF: [y medi(o|a)]
HALF_OF: [medi(o|a)]
PER_CENT: [por cien(to)]
