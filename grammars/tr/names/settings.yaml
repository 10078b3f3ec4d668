names:
  home: [TR, CY]
