# Can a salvage squad get past Trigger, the muscle for hire, without losing anyone?
# The book names him but gives no stats: here he has the best that a new character can have.
name: The squad against Trigger
system: shadows-of-ares
kind: combat
setup: { first: muscle }
sides:
  squad:
    medkit: 1
    members:
      - { name: Birdie, violence: 3, medicine: 1, weapon: handgun, weapon_training: 2 }
      - { name: Mellie, violence: 1, medicine: 3 }
      - { name: Stratta, violence: 2, weapon: sword, weapon_training: 1 }
  muscle:
    members:
      - { name: Guard, count: 2, violence: 1, weapon: sword }
      - { name: Trigger, violence: 3, weapon: handgun, weapon_training: 3 }
