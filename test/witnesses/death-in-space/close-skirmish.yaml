system: death-in-space
kind: skirmish
rules: { disaster_threshold: 90 }
setup: { distance: boarding }
sides:
  red:
    output: 7
    modules: [hypervelocity-projectiles, military-ai, grapeshot-carronade, emp-harpoon]
    crew:
      - { station: pilot, void_points: 2 }
      - { station: hypervelocity-projectiles, void_points: 4 }
      - { station: emp-harpoon }
      - { station: boarder, dex: -4 }
    tactics: { range: boarding, flee_at: 50 }
  blue: { fuel: 2, modules: [hypervelocity-projectiles], tactics: { range: boarding } }
