system: ashen-stars
kind: combat
sides:
  cybe: { members: [{ health: 1, gun: none, gear: [berserker] }] }
  beast: { members: [{ npc: pack-predator-dog, health: 6, scuffling: 0 }] }
