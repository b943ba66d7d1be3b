# Small enough to solve.
system: belta
kind: adventure
party: { crew: [{ console: pilot }] }
encounters:
  - { kind: voyage }
  - { rest: refuel, setup: { fuel: 2 } }
  - { kind: check, party: defends, setup: { weapons: 2 } }
