# Ties favour the attacker, so each side attacks once.
system: space-pirates
kind: combat
sides:
  red: { members: [{ npc: thug, count: 2, pirate_dice: 2 }] }
  blue: { members: [{ npc: thug, count: 2, pirate_dice: 2 }] }
variants:
  blue-attacks: { setup.attacker: blue }
