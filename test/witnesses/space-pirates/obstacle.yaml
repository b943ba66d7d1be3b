# A conflict in detail against fixed hits, begun hurt.
system: space-pirates
kind: combat
setup: { profile: tech }
sides:
  crew:
    members: [{ name: Fizz, tech: 4, toughness_left: 3, pirate_dice: 4 }]
    tactics: { spend: 2, reserve: 1, escalate: true, heal_at: 2 }
  vault:
    members: [{ name: Lock, difficulty: difficult, pirate_dice: 1 }]
    effects: [{ name: Shock, when: tie, do: enemy.toughness -= 2 }]
