# Will two of The Gang kill my two players?
name: Niko and Bowie against The Gang
system: death-in-space
kind: combat
sides:
  crew:
    members:
      - { name: Niko, tec: 1, hp: 4, weapon: pistol }
      - { name: Bowie, bdy: 2, hp: 7, weapon: shotgun }
  gang:
    members:
      - { npc: the-gang, count: 2 }
variants:
  crew-shoots-first: { setup.first: crew }
  crew-in-cover: { sides.crew.members.Niko.cover: partial, sides.crew.members.Bowie.cover: partial }
