system: death-in-space
kind: combat
rules: { ability_roll: 1d4-3 }
sides:
  crew: { members: [{ random: true, count: 4 }] }
  thugs: { members: [{ npc: ring-thug, count: 4 }] }
