# How good a tech does it take to spot the map's self-destruction mechanism?
name: Reading the treasure map
system: space-pirates
kind: check
setup: { name: Fizz, dice: 4, difficulty: difficult }
variants:
  with-a-pirate-die: { setup.pirate_dice: 1 }
sweep:
  setup.dice: 2..7
