DATELINE_WORD: [am | an | der | im | bei | de]
BYLINE_OPENER: [von | Text | Autor(in)]
CAPTION_OPENER: [(Archiv | Symbol)foto | Foto(s) | (Archiv | Symbol)bild | Bild | im Bild | Video | Grafik | Illustration]
NOTE_OPENER:
  - lesen Sie | mehr (dazu | zum Thema) | siehe auch | auch interessant | klicken Sie | abonnieren Sie | folgen Sie uns | weiterlesen
  - Anmerkung der Redaktion | alle Rechte vorbehalten | weitere Informationen | Copyright | dieser Artikel | Korrekturhinweis

# An adverb that opens a sentence holds the place before the verb, so it cannot be cut.
DANGLING_OPENER:
  - er | sie | ihm | ihn | ihnen | sein(|<inflected>) | ihr(|<inflected>) | deren | dessen | ich | wir | (mein | unser)(|<inflected>)
  - dies(|<inflected>) | jen<inflected> | solch<inflected> | beide | letzter<inflected> | (die | der | das) andere(n) | andere | weitere
  - das (ist | sei | war | hat | habe | gilt | heißt | geht | sagte | teilte | bedeutet | zeigt | wird | werde | soll | kann | macht)
  - da(bei | durch | für | gegen | her | mit | mals | nach | von | vor | zu | neben) | dar(an | auf | aufhin | aus | in | über | um | unter)
  - dort | dorthin | hier | dann | demnach | deshalb | deswegen | somit | also | so | sonst | stattdessen | seither | seitdem | zuvor
  - außerdem | zudem | allerdings | dennoch | trotzdem | jedoch | indes(sen) | unterdessen | zugleich | gleichzeitig | ebenso | ebenfalls
  - anschließend | andererseits | hingegen | zum Beispiel | im Gegenzug | oder | ja | nein
LINKING_OPENER: [aber | doch | und | denn]

BACK_REFERENCE_CUE: [auch | ebenfalls | zudem | außerdem | demnach | dabei | jedoch | allerdings | hingegen | dagegen | wiederum | ein weiterer | eine weitere | ein weiteres]

# Forms of reported speech
SUBJUNCTIVE: [sei | seien | habe | hätte(n) | werde | würde(n) | wäre(n) | könne | müsse | solle | wolle | dürfe | gebe | gehe | stehe | liege | komme | bleibe | handle | gelte | befinde]

POINTING_WORD: [der | die | das | dem | den | des | dies<inflected>]
VAGUE_NOUN:
  - Bericht(s) | Studie | Umfrage | Erklärung | Brief | Schreiben | Gesetz(es) | Vorschlag | Plan | Abkommen | Urteil(s) | Entscheidung
  - Maßnahme | Programm | Projekt(s) | Mann(es) | Frau | Mädchen | Sprecher(in) | Treffen | Konferenz | Liste | Vorfall(s) | Tat
  - with: {for_name: true}
    words: [Unternehmen(s) | Firma | Konzern(s) | Gruppe | Behörde | Organisation | Partei | Gebiet | Region | Stadt | Dorf | Insel | Gebäude | Krankheit | Produkt]
NOUN_SPECIFIER: [der | des | von | vom | über | zum | zur | für | gegen | zwischen | aus, "-"]
