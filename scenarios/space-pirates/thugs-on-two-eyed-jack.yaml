# Will Zamtor's three thugs take the map from two pirates?
name: Thugs on Two Eyed Jack
system: space-pirates
kind: combat
setup: { attacker: thugs }
sides:
  crew:
    members:
      - { name: Shayla, mercenary: 5, pirate_dice: 2 }
      - { name: Rakzak, mercenary: 2, pirate_dice: 3 }
  thugs:
    members: [{ npc: thug, count: 3 }]
