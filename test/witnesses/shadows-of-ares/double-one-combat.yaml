system: shadows-of-ares
kind: combat
rules: { double_one_fails: true }
sides:
  squad: { members: [{ violence: 3, weapon: handgun, weapon_training: 3 }] }
  raiders: { members: [{ violence: 1 }] }
