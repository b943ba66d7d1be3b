# Would limiting Output stop the Runner from outclassing ships with better specs?
name: Limits on Output
system: ashen-stars
kind: skirmish
sides:
  lasers: { ship: runner, goal: cripple-for-boarding }
  raiders: { ship: mandible, goal: cripple-for-boarding }
variants:
  capped: { rules.output_spend_cap: 1 }
  dearer: { rules.output_cost: 2 }
  two-dice: { rules.test_die: 2d6 }
