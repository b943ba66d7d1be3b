system: space-pirates
kind: check
setup: { dice: 1, difficulty: very-difficult, toughness_left: 2, pirate_dice: 4, tactics: { heal_at: 2 } }
