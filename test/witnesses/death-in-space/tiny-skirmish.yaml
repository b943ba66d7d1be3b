system: death-in-space
kind: skirmish
setup: { first: gun, max_rounds: 3 }
sides:
  gun: { frame: 10, modules: [hypervelocity-projectiles], crew: [{ station: hypervelocity-projectiles, pc: false }] }
  target: { frame: 20, crew: [{ station: pilot, pc: false }] }
