paradigms:
  inflected: [e | em | en | er | es]
NUMBER_WORD:
  - null: {value: 0}
  - eins: {value: 1}
  - zwei | zwo: {value: 2}
  - drei: {value: 3}
  - vier: {value: 4}
  - fünf: {value: 5}
  - sechs: {value: 6}
  - sieben: {value: 7}
  - acht: {value: 8}
  - neun: {value: 9}
  - zehn: {value: 10}
  - elf: {value: 11}
  - zwölf: {value: 12}
  - dreizehn: {value: 13}
  - vierzehn: {value: 14}
  - fünfzehn: {value: 15}
  - sechzehn: {value: 16}
  - siebzehn: {value: 17}
  - achtzehn: {value: 18}
  - neunzehn: {value: 19}
  - zwanzig: {value: 20}
  - dreißig: {value: 30}
  - vierzig: {value: 40}
  - fünfzig: {value: 50}
  - sechzig: {value: 60}
  - siebzig: {value: 70}
  - achtzig: {value: 80}
  - neunzig: {value: 90}
MULTIPLIER:
  - dutzend: {value: 12}
  - hundert: {value: 100, stands_alone: true}
  - tausend: {value: 1000, stands_alone: true}
  - million(en) | mio(.) | mill.: {value: 1000000}
  - milliarde(n) | mrd(.): {value: 1000000000}
  - billion(en): {value: 1000000000000}
NUMBER_ARTICLE: [ein | eine | einer | einem]
TENS_JOINER: [und]
HALF_ENDING: [einhalb]
ORDINAL_WORD:
  - erst<inflected>: {value: 1}
  - zweit<inflected>: {value: 2}
  - dritt<inflected>: {value: 3}
  - viert<inflected>: {value: 4}
  - fünft<inflected>: {value: 5}
  - sechst<inflected>: {value: 6}
  - siebt<inflected>: {value: 7}
  - acht<inflected>: {value: 8}
  - neunt<inflected>: {value: 9}
  - zehnt<inflected>: {value: 10}
  - elft<inflected>: {value: 11}
  - zwölft<inflected>: {value: 12}
  - dreizehnt<inflected>: {value: 13}
  - vierzehnt<inflected>: {value: 14}
  - fünfzehnt<inflected>: {value: 15}
  - sechzehnt<inflected>: {value: 16}
  - siebzehnt<inflected>: {value: 17}
  - achtzehnt<inflected>: {value: 18}
  - neunzehnt<inflected>: {value: 19}
  - zwanzigst<inflected>: {value: 20}
  - dreißigst<inflected>: {value: 30}
  - vierzigst<inflected>: {value: 40}
  - fünfzigst<inflected>: {value: 50}
  - sechzigst<inflected>: {value: 60}
  - siebzigst<inflected>: {value: 70}
  - achtzigst<inflected>: {value: 80}
  - neunzigst<inflected>: {value: 90}
  - hundertst<inflected>: {value: 100}

# A numeral with a full stop is an ordinal after the first of these classes, or before the second.
BEFORE_ORDINAL:
  - am | im | vom | zum | zur | beim | ins | der | die | das | dem | den | des
  - sein(|e|em|en|er|es) | ihr(|e|em|en|er|es) | jed(e|em|en|er|es) | dies(e|em|en|er|es)
AFTER_ORDINAL:
  - Jahrhundert(s) | Jahrtausend(s) | Jh | Geburtstag(s) | Jahrestag(s) | Minute | Spieltag(s) | Runde | Etappe | Platz
  - Stock | Etage | Liga | Bundesliga | Weltkrieg(s) | Quartal(s) | Halbjahr(es) | Klasse | Mal | Bezirk | FC
