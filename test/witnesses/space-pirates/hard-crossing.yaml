# Named boarders who often fall short, and pirate dice for every purpose.
system: space-pirates
kind: skirmish
rules: { boarding_hits: 4 }
sides:
  red:
    ship: hyper-ship
    goal: board
    pirate_dice: 8
    damage: 3
    crew:
      [
        { name: Ann, mercenary: 4, toughness: 3 },
        { name: Bo, mercenary: 2, post: boarder },
        { mercenary: 5, post: gunner },
      ]
    tactics: { spend: 0, spend_dodge: 0, spend_boarding: 1, heal_at: 1 }
  blue:
    ship: old-cargo-vessel
    pilot: 3
    pirate_dice: 4
    tactics: { aux: shields, spend: 2 }
    effects: [{ name: Spikes, when: damaged, do: enemy.damage_points -= 1d4 }]
