# Which creatures can four new characters survive?
name: Four rolled characters against each creature
system: death-in-space
kind: combat
sides:
  crew:
    members:
      # Rolled anew in each trial. The book gives new characters no weapon; these have bought one each.
      - { name: Gunner, random: true, count: 2, weapon: pistol }
      - { name: Knife, random: true, count: 2, weapon: melee }
  creature:
    members:
      - { npc: apsis-ape }
sweep:
  sides.creature.members.0.npc: creatures
