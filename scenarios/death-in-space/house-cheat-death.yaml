# What if a character could spend two void points to stay on their feet, once a fight?
name: The void will not let go
system: death-in-space
kind: combat
sides:
  crew:
    members:
      - { name: Koa, bdy: 2, dex: 1, tec: 1, hp: 8, weapon: shotgun, void_points: 2 }
      - { name: Lovi, tec: 2, hp: 6, weapon: raid-rifle, void_points: 2 }
      - { name: Yuma, bdy: 1, dex: 2, hp: 5, weapon: pistol, void_points: 2 }
  spider:
    members:
      - { npc: roche-spider }
variants:
  cheat-death:
    sides.crew.tactics.spend_void_at: 3 # keeps two back
    sides.crew.effects:
      - name: Cheat death
        when: going-down
        if: self.void_points >= 2
        do: self.void_points -= 2; self.hp = 1d4
        uses: 1
