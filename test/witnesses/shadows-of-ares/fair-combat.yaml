system: shadows-of-ares
kind: combat
setup: { first: random }
sides:
  red: { members: [{ count: 2, violence: 2, weapon: sword, failure_rate: 5 }] }
  blue: { members: [{ count: 2, violence: 2, weapon: sword, failure_rate: 5 }] }
