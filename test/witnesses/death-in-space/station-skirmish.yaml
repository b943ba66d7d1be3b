system: death-in-space
kind: skirmish
setup: { distance: detection }
sides:
  bomber: { modules: [deep-space-torpedoes, isotope-bunker-buster] }
  port: { hub: black-market, modules: [orbital-shotgun] }
