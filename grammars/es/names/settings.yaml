names:
  home: [ES, MX, CO, AR, PE, CL, VE]
