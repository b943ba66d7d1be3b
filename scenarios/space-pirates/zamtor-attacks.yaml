# Can the pirates' ship survive Zamtor's attack?
# The first rival gang of the Treasure Hunt comes for the map. The pirates fly a hyper ship with a green crew.
name: Zamtor attacks
system: space-pirates
kind: skirmish
sides:
  pirates: { ship: hyper-ship, pilot: 5, tech: 4, mercenary: 5, pirate_dice: 4 }
  zamtor: { ship: old-cargo-vessel }
