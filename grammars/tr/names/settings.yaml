names:
  home: [TR, CY]

text:
  ignored_in_cutting: [GIVEN_NAME, SURNAME]
