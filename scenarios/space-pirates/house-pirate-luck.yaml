# What if a pirate earned a pirate die for every enemy beaten?
name: Pirate's luck
system: space-pirates
kind: combat
setup: { attacker: natives }
sides:
  crew:
    members:
      - { name: Shayla, mercenary: 5, weapon_bonus: 1, pirate_dice: 2 }
      - { name: Stardust, mercenary: 3, pirate_dice: 2 }
  natives:
    members: [{ npc: native, count: 3 }]
variants:
  lucky:
    sides.crew.effects: [{ name: Pirate's luck, when: conflict-won, do: self.pirate_dice += 1 }]
