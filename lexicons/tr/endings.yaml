# After a name or a numeral, an ending follows an apostrophe and is a token of its own.
GENITIVE_ENDING: ["'(|n)(ı|i|u|ü)n"]
ACCUSATIVE_ENDING: ["'(|y|n)(ı|i|u|ü)"]
DATIVE_ENDING: ["'(|y|n)(a|e)"]
LOCATIVE_ENDING: ["'(d|t|nd)(a|e)(|ki)"]
ABLATIVE_ENDING: ["'(d|t|nd)(a|e)n"]
POSSESSIVE_ENDING: ["'(|s)(ı|i|u|ü)"]
OTHER_ENDING: ["'(|y)l(a|e) | 'l(ı|i|u|ü)(|k) | '(d|t)(ı|i|u|ü)(|r) | 'yd(ı|i|u|ü) | '(|n)(c|ç)(a|e)"]

# Any word in the ablative.
ABLATIVE_WORD: ["*dan | *den | *tan | *ten"]
