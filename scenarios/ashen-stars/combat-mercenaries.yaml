# How much harder are mercenaries if they get all the tech in their stat block?
name: Mercenaries, with and without their toys
system: ashen-stars
kind: combat
sides:
  lasers:
    members:
      - { name: Maggie, athletics: 10, health: 12, shooting: 10, poppers: 3, gear: [crick-cracker] }
      - { name: Gorat, species: tavak, scuffling: 10, shooting: 6, resist_battle_frenzy: 4, gear: [berserker] }
      - { name: Dialectic, health: 6, shooting: 4, medic: 10, poppers: 1 }
  mercenaries:
    members: [{ npc: mercenary, count: 3 }]
variants:
  all-their-tech: { rules.npc_gear: all }
