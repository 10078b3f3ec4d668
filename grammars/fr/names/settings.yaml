names:
  home: [FR, BE, CH, CA, LU]
  respellings: {st: saint, ste: sainte}
