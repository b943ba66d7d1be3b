system: death-in-space
kind: skirmish
setup: { distance: detection }
sides:
  red: &ship { ship: interceptor, output: 5, modules: [hypervelocity-projectiles, emp-harpoon, kinetic-mines] }
  blue: *ship
