system: space-pirates
kind: adventure
party: { members: [{ name: Ann, trader: 1, toughness: 9 }] }
encounters:
  - { kind: check, profile: trader, setup: { difficulty: unattainable }, optional: true }
  - { rest: day }
