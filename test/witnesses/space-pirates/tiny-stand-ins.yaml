# Checks that may put the pilot and the gunner out before a battle, with one member to spare.
system: space-pirates
kind: adventure
party:
  members:
    - { name: Pia, pilot: 2, toughness: 1 }
    - { name: Tom, tech: 2 }
    - { name: Gus, mercenary: 2, toughness: 1 }
    - { name: Ed, pilot: 1, mercenary: 1, toughness: 2 }
  ship: { damage_points: 2 }
rules: { boarding_hits: 1 }
encounters:
  - { kind: check, profile: pilot, setup: { difficulty: 2 }, optional: true }
  - { kind: check, profile: mercenary, setup: { difficulty: 2 }, optional: true }
  - { kind: skirmish, goal: board, setup: { max_rounds: 2 }, against: { damage_points: 2, mercenary: 2 } }
