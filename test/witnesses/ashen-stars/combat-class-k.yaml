system: ashen-stars
kind: combat
setup: { ambush: horrors }
sides:
  lasers:
    members:
      - { species: kch-thk, athletics: 4, health: 16, shooting: 9, medic: 6, sense_trouble: 1 }
      - { health: 12, shooting: 12, medic: 3, count: 2 }
  horrors:
    tactics: reckless
    members: [{ npc: mynatid }, { npc: nanogon-device }, { npc: dermoid }, { npc: shard }, { npc: mutant-canine }]
