AND_HALF: []   # after a number or a multiplier: et demi, y medio
