system: ashen-stars
kind: combat
sides:
  lasers: { members: [{ shooting: 12, health: 12, gun: ancient-firearm, count: 8 }] }
  klorn: { members: [{ npc: klorn-all-shredder }, { npc: lipovore }], tactics: { spend: pattern } }
