# Moon bandits attack the crew's hub (p. 101). Which is the better use of its last two power: plating or a military AI?
name: Hull plating or a military AI, against moon bandits
system: death-in-space
kind: skirmish
setup: { distance: identification }
sides:
  crew:
    ship: starting-spacecraft
    modules: [hypervelocity-projectiles]
    crew:
      - { name: Isa, station: pilot, svy: 2 }
      - { name: Niko, station: hypervelocity-projectiles, tec: 2 }
  bandits:
    ship: liberation-raider
    modules: [hypervelocity-projectiles, hidden-module, escape-pods]
    crew:
      - { station: pilot, svy: 1, pc: false }
      - { station: hypervelocity-projectiles, tec: 1, pc: false }
variants:
  plating: { sides.crew.modules: [hypervelocity-projectiles, hull-plating] }
  military-ai: { sides.crew.modules: [hypervelocity-projectiles, military-ai] }
