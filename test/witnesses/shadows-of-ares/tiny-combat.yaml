# Small enough to solve.
system: shadows-of-ares
kind: combat
tactics: { yield_at: 1 }
sides:
  red: { members: [{ violence: 3, medicine: 3, weapon: neural-beamer, failure_rate: 3 }] }
  blue: { members: [{ violence: 3 }] }
