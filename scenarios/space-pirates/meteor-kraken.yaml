# How many meteor kraken can a hyper ship fight off?
# The adventure has three. The book gives a kraken no pilot, and what it dodges with decides the matter.
name: Meteor kraken at the edge of the universe
system: space-pirates
kind: skirmish
sides:
  pirates: { ship: hyper-ship, pirate_dice: 4 }
  kraken: { ship: meteor-kraken, count: 3 }
variants:
  clumsy-kraken: { rules.kraken_dodge: agility }
sweep:
  sides.kraken.count: 1..3
