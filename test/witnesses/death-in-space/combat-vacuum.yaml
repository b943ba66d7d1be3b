system: death-in-space
kind: combat
rules: { round_seconds: 60 }
setup: { vacuum: true, zero_g: true, trap: electroshock-projectiles }
sides:
  crew:
    members:
      - { name: Leaky, hp: 30, weapon: pistol, armor: heavy-eva, oxygen: 1 }
      - { name: Bare, hp: 9, weapon: pistol, armor: none, anchored: true }
      - { name: Safe, hp: 30, dr: 25, weapon: melee }
  workers: { members: [{ npc: the-workers, count: 2, hp: 20, oxygen: 3 }] }
