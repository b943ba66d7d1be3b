system: space-pirates
kind: skirmish
sides:
  red: { ship: old-cargo-vessel, pirate_dice: 3 }
  blue: { ship: old-cargo-vessel, pirate_dice: 3 }
