names:
  home: [US, GB, CA, AU, IE, NZ]
  respellings: {st: saint, saint: st, ft: fort, mt: mount}
