inherits: [romance]
