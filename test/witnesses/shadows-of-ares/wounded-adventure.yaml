# Small enough to solve: one exchange, and Medicine for the wounds that it leaves open.
system: shadows-of-ares
kind: adventure
party:
  members: [{ name: Mellie, violence: 1, medicine: 3 }]
encounters:
  - kind: combat
    optional: true
    setup: { max_rounds: 1, lull: false }
    against: { members: [{ violence: 3 }], tactics: { yield_at: 1 } }
  - { rest: medicine }
