# Odd damage at the edge of a row, for a tech who needs pirate dice.
system: space-pirates
kind: repair
setup: { tech: 2, damage: 5, pirate_dice: 5, max_attempts: 4 }
