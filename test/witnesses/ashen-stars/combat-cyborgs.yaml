system: ashen-stars
kind: combat
rules: { npc_gear: all }
tactics: { attack: scuffling }
sides:
  cybes:
    tactics: { flee_at: 2 }
    members:
      - { scuffling: 4, medic: 8, weapon: baton, gear: [autonomic-avenger, deflector, keratinized-epidermis] }
      - { scuffling: 4, gear: [berserker, popclaws, slickskin] }
      - { scuffling: 4, athletics: 2, gear: [motobooster, regenerate] }
      - { scuffling: 2, species: tavak, health: 14, athletics: 12, resist_battle_frenzy: 1 }
  raiders:
    tactics: { pursue: true }
    members: [{ npc: gangster }, { npc: pirate-officer }, { npc: shard }, { npc: apex-predator-megafauna }]
