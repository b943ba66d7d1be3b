system: death-in-space
kind: skirmish
rules: { disaster_threshold: 80 }
setup: { distance: detection }
sides:
  pirates:
    engine: gravity-reactor
    modules: [hull-grapplers, shotgun-harpoon, thrower, radio-network, stealth-hull]
  gunboat:
    engine: gravity-reactor
    modules: [orbital-shotgun, military-ai, named-ai, anti-hacking-systems, fire-extinguishing-system, kinetic-mines]
    crew:
      - { station: pilot, void_points: 3 }
      - { station: orbital-shotgun, ai: true }
