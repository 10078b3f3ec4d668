FINAL_ONE: []   # ends a longer number: (treinta y) un
HALF_OF: []     # before a multiplier: medio
PER_CENT: []    # holds no number: por ciento
