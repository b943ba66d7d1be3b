# Out on the hull, are guns still better than knives?
name: A fight in EVA suits
system: death-in-space
kind: combat
setup: { vacuum: true, zero_g: true, distance: 15 }
sides:
  crew:
    members:
      - { name: Spacer, count: 3, bdy: 1, tec: 1, hp: 6, weapon: pistol, armor: heavy-eva, oxygen: 2 }
  salvagers:
    members:
      - { npc: salvaging-crew, count: 2, armor: light-eva }
variants:
  knives: { sides.crew.members.0.weapon: melee }
  magnetic-boots: { sides.crew.members.0.anchored: true }
