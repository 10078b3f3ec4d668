holidays:
  italian_liberation: {month: 4, day: 25}
  italian_republic: {month: 6, day: 2}
