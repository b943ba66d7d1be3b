# The book names Stardust, Shayla and Rakzak and gives each one profile; the other numbers are ours.
members:
  - { name: Shayla, mercenary: 5, tech: 2, pilot: 3, trader: 2, weapon_bonus: 1, pirate_dice: 2 }
  - { name: Rakzak, mercenary: 4, tech: 1, pilot: 2, trader: 5, pirate_dice: 2 }
  - { name: Stardust, mercenary: 3, tech: 2, pilot: 5, trader: 2, pirate_dice: 2 }
  - { name: Fizz, mercenary: 2, tech: 6, pilot: 2, trader: 2, pirate_dice: 2 }
ship: hyper-ship
