BYLINE_OPENER: [by | written by | reporting by | story by]
CAPTION_OPENER:
  - (file) photo(graph)(s) | picture(d) | image(s) | image (caption | credit | source) | caption | video | graphic(s) | illustration
NOTE_OPENER:
  - read more | read also | see also | click here | sign up | subscribe | follow us | share this | advertisement
  - related (stories | articles | coverage) | editor's note | eds | copyright | all rights reserved | for more information
  - (additional) reporting by | editing by | writing by | story can end here | (begin | end) optional trim | optional add
  - this (story | article | report) (was | has been) | (full | partial) text of | text of | excerpts from | on the net | distributed by

DANGLING_OPENER:
  - he | she | they | his | her | their | its | it | them | we | our | I | my | you | your
  - this | that | these | those | such | both | neither | others | the (two | three | four | latter | former one | other(s) | rest | same)
  - (one | two | three | some | many | most | all | none | each | several) of (them | those | these) | among them
  - then | so | or | nor | otherwise | instead | therefore | thus | as a result | for (example | instance) | here
  - since then | after that | by then | at the time | at that (time | point) | asked | on the other side | all told | maybe | yes | well

LINKING_OPENER:
  - but | and | yet | however | meanwhile | still | also | moreover | furthermore | besides | nevertheless | nonetheless
  - in addition | additionally | in fact | indeed | in the meantime | at the same time | on the other hand | separately
  - (in | by) contrast | similarly | likewise | even so | of course

BACK_REFERENCE_CUE:
  - also | another | the other | the latter | too | as well | again | added that | the same

# Nouns that, after "the", stand for something that an earlier sentence told of.
RETOLD_NOUN:
  - attack(s) | blast(s) | explosion(s) | bomb(ing|ings) | bomb | shooting(s) | killing(s) | crash | accident | incident | disaster
  - storm | quake | earthquake | fire | flood(s) | ferry | ship | boat | plane | train | bus | building | area | town | village
  - man | woman | men | boy | girl | victim(s) | suspect(s) | gunm(a|e)n | dead | injured | officers | group | company | agency
  - case | trial | judge | jury | charges | ruling | decision | move | plan | deal | bill | law | project | program(me)
  - report | study | findings | statement | announcement | meeting | talks | drug | disease | problem | issue | cause

POINTING_WORD: [the | this | that | these | those]
VAGUE_NOUN:
  - report(s) | stud(y|ies) | survey | poll | findings | statement | letter | memo | document(s) | announcement | remarks | comments
  - law | bill | act | measure | proposal | plan | deal | agreement | ruling | decision | order | move | program(me) | project
  - man | woman | boy | girl | official | spokes(man|woman) | meeting | conference | side | details | list
  - with: {for_name: true}
    words:
      - company | firm | group | agency | committee | commission | panel | organi(s|z)ation | team | couple | faction | party
      - area | region | site | town | village | island(s) | park | reserve | building | school | plant | factory
      - drug | disease | disorder | device | product
NOUN_SPECIFIER: [surrounding | around | near | of | by | on | to | for | that | which | who | where | from | between | against, "-"]
