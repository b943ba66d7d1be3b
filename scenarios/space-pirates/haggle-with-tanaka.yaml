# How much is each pirate die worth in a haggle with a better trader?
name: Haggling with Tanaka Mao
system: space-pirates
kind: combat
setup: { profile: trader }
sides:
  rakzak:
    members: [{ name: Rakzak, trader: 5, pirate_dice: 3 }]
  tanaka:
    members: [{ npc: tanaka-mao, pirate_dice: 2 }]
sweep:
  sides.rakzak.members.0.pirate_dice: 0..5
