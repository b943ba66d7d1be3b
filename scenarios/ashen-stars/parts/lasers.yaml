# Six Lasers and their Runner, for any adventure.
ship: runner
bigcreds: 40
members:
  - { name: Maggie, post: gunner, battle_console: 9, athletics: 10, health: 12, shooting: 10, scuffling: 4, poppers: 3 }
  - { name: Zaan, post: pilot, athletics: 6, shooting: 4, shuttle_craft: 8, ground_craft: 6, poppers: 1 }
  - { name: Solace, post: hailer, shooting: 4, sense_trouble: 8, infiltration: 6, public_relations: 6, poppers: 1 }
  - {
      name: Krk-rrt,
      post: stratco,
      naval_tactics: 12,
      species: kch-thk,
      scuffling: 8,
      shooting: 6,
      weapon: sword,
      boost: 1,
    }
  - { name: Titus, post: wrench, systems_repair: 11, systems_design: 8, athletics: 6, shooting: 4, scuffling: 2 }
  - { name: Dialectic, post: medic, medic: 10, health: 6, shooting: 2, poppers: 1 }
