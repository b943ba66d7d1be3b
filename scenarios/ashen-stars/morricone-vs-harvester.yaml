# How lucky was the Morricone to win the book's example fight, and what did her crew risk?
# Appendix II: the Lasers have surprise and want to board. The infected Harvester is out to kill. Neither will run.
name: The Morricone against the Harvester
system: ashen-stars
kind: skirmish
setup: { surprise: morricone }
sides:
  morricone:
    ship: runner
    goal: cripple-for-boarding
    tactics: { flee_at: 0 }
    crew:
      - { name: Maggie Flatt, post: gunner, pool: 9, health: 12 }
      - { name: Krk-rrt, post: pilot, pool: 8 }
      - { name: Genderjack, post: hailer, pool: 8 }
      - { name: Nadia Carnes, post: stratco, pool: 12 }
      - { name: Titus Mbae, post: wrench, pool: 11 }
      - { name: Zaan Bar, post: medic, pool: 10 }
  harvester: { ship: porcupine, goal: destroy, tactics: reckless }
