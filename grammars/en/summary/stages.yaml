cascade:
  WHOLE_STATEMENT: {}  # for OMISSION: words after which a sentence could end
