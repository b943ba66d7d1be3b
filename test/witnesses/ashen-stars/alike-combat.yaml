system: ashen-stars
kind: combat
tactics: { target: random }
sides:
  lasers: { members: [{ name: Laser, shooting: 4, count: 3 }] }
  beasts: { members: [{ npc: apex-predator-megafauna, count: 3 }] }
