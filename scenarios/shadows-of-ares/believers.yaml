# How much worse is an ambush by the Believers of Croatan when help is hours away?
name: An ambush far from help
system: shadows-of-ares
kind: combat
setup: { first: believers }
sides:
  squad:
    medkit: 2
    members:
      - { name: Mellie, violence: 1, medicine: 3 }
      - { name: Stratta, violence: 3, weapon: handgun, weapon_training: 2, failure_rate: 4 }
  believers:
    tactics: reckless
    members:
      - { name: Cultist, weapon: sword }
      - { name: Beamer, violence: 1, weapon: neural-beamer, weapon_training: 1 }
sweep:
  setup.care_delay: [0, 2, 4, 6]
