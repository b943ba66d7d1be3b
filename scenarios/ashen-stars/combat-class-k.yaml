# Which Class-K entity is likeliest to kill someone in a landing party of four?
name: Class-K, one at a time
system: ashen-stars
kind: combat
setup: { aggressor: entity }
sides:
  lasers:
    members:
      - { name: Maggie, athletics: 10, health: 12, shooting: 10, scuffling: 4, poppers: 1 }
      - { name: Krk-rrt, species: kch-thk, scuffling: 8, shooting: 6, weapon: sword, boost: 1 }
      - { name: Titus, athletics: 6, shooting: 4 }
      - { name: Dialectic, health: 6, shooting: 2, medic: 10 }
  entity:
    members: [{ name: Entity, npc: mynatid }]
metric: lasers.any_death
sweep:
  sides.entity.members.0.npc: class-k
