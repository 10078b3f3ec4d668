names:
  home: [EG, SY, IQ, YE, LB, JO, PS, SA, LY, TN, DZ, MA, SD]
