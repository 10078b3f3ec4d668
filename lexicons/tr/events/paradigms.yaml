# Endings after back vowels (a ı o u) and front ones (e i ö ü). One paradigm serves stems of any last sound,
# so it also makes forms that no one writes.
paradigms:
  # A compound noun ends in a possessive ("polis memuru"), which after a consonant looks like the accusative.
  back_case:
    - "| s(ı|u)": {noun_case: nominative}
    - ı | u: {noun_case: direct}
    - (|n|sın|sun|ın|un)(ı|u)n: {noun_case: genitive}
    - (y|sın|sun|ın|un)(ı|u): {noun_case: accusative}
    - (|y|sın|sun|ın|un)a: {noun_case: dative}
  front_case:
    - "| s(i|ü)": {noun_case: nominative}
    - i | ü: {noun_case: direct}
    - (|n|sin|sün|in|ün)(i|ü)n: {noun_case: genitive}
    - (y|sin|sün|in|ün)(i|ü): {noun_case: accusative}
    - (|y|sin|sün|in|ün)e: {noun_case: dative}
  back_plural:
    - lar(|ımız): {noun_case: nominative}
    - ları: {noun_case: direct}
    - lar(|ın|ımız)ın: {noun_case: genitive}
    - larını: {noun_case: accusative}
    - lar(|ın)a: {noun_case: dative}
    - lar(|ın)dan: {noun_case: ablative}
  front_plural:
    - ler(|imiz): {noun_case: nominative}
    - leri: {noun_case: direct}
    - ler(|in|imiz)in: {noun_case: genitive}
    - lerini: {noun_case: accusative}
    - ler(|in)e: {noun_case: dative}
    - ler(|in)den: {noun_case: ablative}
  back:
    - <back_case>
    - (|ı|u)m(ı|u)z: {noun_case: nominative}
    - (|ı|u)m(ızın|uzun): {noun_case: genitive}
    - (d|t)an | (|s)(ı|u)ndan: {noun_case: ablative}
    - <back_plural>: {plural: true}
  front:
    - <front_case>
    - (|i|ü)m(i|ü)z: {noun_case: nominative}
    - (|i|ü)m(izin|üzün): {noun_case: genitive}
    - (d|t)en | (|s)(i|ü)nden: {noun_case: ablative}
    - <front_plural>: {plural: true}

  # A noun that names an event. Its plural speaks of a kind.
  back_event: [{<back_event_form>: {event_noun: true}}]
  front_event: [{<front_event_form>: {event_noun: true}}]
  back_event_form:
    - "": {bare: true}
    - "(|y|s)(ı|u) | (|n)(ı|u)n | (|y)a | (d|t)a(|n|ki) | (|y)la | (|s)(ı|u)(nda|ndan|ndaki|na|nın|nun|nı|nu|yla)"
    - lar(|ı|da|ında): {generic: true}
    - lar(ın|a|dan|la|ının|ına|ından|ıyla|ını): {generic: true, weak: true}
  front_event_form:
    - "": {bare: true}
    - "(|y|s)(i|ü) | (|n)(i|ü)n | (|y)e | (d|t)e(|n|ki) | (|y)le | (|s)(i|ü)(nde|nden|ndeki|ne|nin|nün|ni|nü|yle)"
    - ler(|i|de|inde): {generic: true}
    - ler(in|e|den|le|inin|ine|inden|iyle|ini): {generic: true, weak: true}

  # Forms of a verb that say that it happened.
  back_done:
    - (d|t)(ı|u) | m(ış|ıştı|ıştır|uş|uştu|uştur) | (|ı|u|a)rken | (|y)(ı|u)p | (|y)arak | (ı|u)nca | (d|t)(ı|u)ktan: {verb_form: finite}
    - (d|t)(ığı|uğu)* | (d|t)(ı|u)kları* | m(ış|uş) olduğu* | masıyla | masında | mak(la|tan): {verb_form: nominal}
    - ması(|na|nı|nın|ndan): {verb_form: nominal, open_deed: true}
    - (|y)an: {verb_form: participle}
  front_done:
    - (d|t)(i|ü) | m(iş|işti|iştir|üş|üştü|üştür) | (|i|ü|e)rken | (|y)(i|ü)p | (|y)erek | (i|ü)nce | (d|t)(i|ü)kten: {verb_form: finite}
    - (d|t)(iği|üğü)* | (d|t)(i|ü)kleri* | m(iş|üş) olduğu* | mesiyle | mesinde | mek(le|ten): {verb_form: nominal}
    - mesi(|ne|ni|nin|nden): {verb_form: nominal, open_deed: true}
    - (|y)en: {verb_form: participle}
  # All forms. Negation, the future and doubt lie inside the verb.
  back_verb:
    - <back_done>
    - ma(dı|zken|mış|mıştı|mıştır): {verb_form: finite, status: negated}
    - madığı*: {verb_form: nominal, status: negated}
    - acak(tır): {verb_form: finite, status: forecast}
    - acağı*: {verb_form: nominal, status: forecast}
    - abilir(di): {verb_form: finite, status: hypothetical}
    - abileceği* | m(ış|uş) olabileceği*: {verb_form: nominal, status: hypothetical}
    - (ı|u)yor | makta(dır): {verb_form: finite, status: cumulative}
  front_verb:
    - <front_done>
    - me(di|zken|miş|mişti|miştir): {verb_form: finite, status: negated}
    - mediği*: {verb_form: nominal, status: negated}
    - ecek(tir): {verb_form: finite, status: forecast}
    - eceği*: {verb_form: nominal, status: forecast}
    - ebilir(di): {verb_form: finite, status: hypothetical}
    - ebileceği* | m(iş|üş) olabileceği*: {verb_form: nominal, status: hypothetical}
    - (i|ü)yor | mekte(dir): {verb_form: finite, status: cumulative}
