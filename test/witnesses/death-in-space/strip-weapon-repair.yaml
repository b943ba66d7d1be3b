system: death-in-space
kind: repair
setup: { job: dismantle, weapon: pistol, hours_available: 3 }
