features:
  noun_case: [nominative, accusative, direct, genitive, dative, ablative]   # direct: either of the first two
  verb_form: [finite, nominal, participle]   # öldü, ölürken; öldüğü, ölmesi; ölen
  transitive: flag   # its victims are its object: öldürdü
  numbered: flag     # a GROUP with a quantity of its own
  owned: flag        # its victims are in the genitive, whatever its form: "5 kişinin hayatına mal oldu"
  in_custody: flag   # suspects and prisoners
  collective: flag   # without a number it is not one person: mürettebat
  bare: flag         # a noun with no ending
  open_deed: flag    # a verbal noun, which does not say that the deed was done: ölmesi
  event_noun: flag   # any form of a noun that names an event
  sure_if_counted: flag   # a weak verb that is meant literally after a number of people: "18 kişi yakalandı"
