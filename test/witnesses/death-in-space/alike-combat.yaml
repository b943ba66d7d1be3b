system: death-in-space
kind: combat
setup: { first: gang, max_rounds: 1 }
sides:
  crew: { members: [{ count: 4, hp: 3, weapon: pistol }] }
  gang: { members: [{ npc: the-gang, count: 4 }], tactics: { target: random, pass: allies } }
