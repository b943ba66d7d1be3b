# What do flatter dice, or an earlier wild success, do to a fight's death toll?
name: Other dice for Violence and Medicine
system: shadows-of-ares
kind: combat
setup: { first: random }
sides:
  squad:
    members:
      - { name: Birdie, violence: 3, medicine: 1, weapon: handgun, weapon_training: 2 }
      - { name: Mellie, violence: 1, medicine: 3 }
  scavengers:
    members:
      - { name: Lookout, violence: 1 }
      - { name: Boss, violence: 3, weapon: sword, weapon_training: 2 }
variants:
  d12: { rules.roll: 1d12 }
  wild-on-13: { rules.wild_on: 13 }
