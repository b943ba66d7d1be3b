# How much damage can a tech clear before running out of toughness?
name: Patching the hyper ship
system: space-pirates
kind: repair
setup: { name: Fizz, ship: hyper-ship, tech: 5, damage: 12, pirate_dice: 2, max_attempts: 4 }
sweep:
  setup.damage: [4, 9, 15, 19]
