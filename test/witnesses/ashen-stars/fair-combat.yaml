system: ashen-stars
kind: combat
setup: { aggressor: red }
sides:
  red: { members: [{ scuffling: 4, shooting: 6, count: 2 }] }
  blue: { members: [{ scuffling: 4, shooting: 6, count: 2 }] }
variants:
  blue-first: { setup.aggressor: blue }
