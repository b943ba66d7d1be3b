# The book's melee weapons all do 1d4. Would a cutting torch make a brawler as good as a gunner?
name: A weapon of your own
system: death-in-space
kind: combat
weapons:
  cutting-torch: { from: melee, damage: 1d8, uses: 3, condition: 3, cost: 200 }
setup: { distance: 20 }
sides:
  crew:
    members:
      - { name: Bowie, bdy: 2, tec: 0, hp: 7, weapon: melee }
      - { name: Niko, dex: 2, tec: 1, hp: 4, weapon: pistol }
  passel:
    members:
      - { npc: passel-member, count: 3 }
variants:
  torch: { sides.crew.members.Bowie.weapon: cutting-torch }
  pistol: { sides.crew.members.Bowie.weapon: pistol }
