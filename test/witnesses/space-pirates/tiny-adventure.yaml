# Small enough to solve, with every kind of scene.
system: space-pirates
kind: adventure
party:
  members: [{ name: Ann, mercenary: 2, tech: 2, pilot: 1, toughness: 2, pirate_dice: 1 }]
  ship: { damage_points: 2, shields: 1 }
encounters:
  - { kind: check, profile: mercenary, setup: { difficulty: simple }, optional: true }
  - { kind: skirmish, setup: { max_rounds: 2 }, against: { damage_points: 1, mercenary: 2 }, optional: true }
  - { kind: repair, if: party.damage > 0, optional: true }
  - { rest: break, chance: 0.5 }
  - { kind: combat, setup: { max_rounds: 3 }, against: { members: [{ mercenary: 1, toughness: 1 }] } }
