# Bonuses so high that only a rule can make a double 1 fail.
system: shadows-of-ares
kind: combat
rules: { wound_penalty: limb }
sides:
  red: { medkit: 6, members: [{ count: 2, violence: 3, medicine: 3, weapon: sword, weapon_training: 3 }] }
  blue: { members: [{ count: 2, violence: 3, weapon: sword, weapon_training: 3 }] }
