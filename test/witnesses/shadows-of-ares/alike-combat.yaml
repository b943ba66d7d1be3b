# Only the second side rolls to any effect, so the order in which the first acts cannot matter.
system: shadows-of-ares
kind: combat
setup: { max_rounds: 2 }
tactics: { target: random, yield_at: 2 }
sides:
  crowd: { penalty: 20, members: [{ count: 4 }] }
  gunmen: { members: [{ count: 2, violence: 3, weapon: handgun, weapon_training: 3 }] }
