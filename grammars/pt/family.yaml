inherits: [romance, iberian]
