system: death-in-space
kind: combat
setup: { trap: tesla-spike, trigger: pressure-plate }
sides:
  crew:
    members:
      - { name: Ash, hp: 20, tec: 2, weapon: flamethrower, void_points: 4, mutations: [feedback-loop], stubborn: true }
      - { name: Bo, hp: 20, weapon: grenade, clips: 2, void_points: 4, mutations: [vibration-damper-skin] }
      - { name: Cy, hp: 20, weapon: chain-gun, void_points: 4, mutations: [crystal-membrane], load: 13 }
      - { name: Di, hp: 20, wounds: 17, weapon: pistol, void_points: 4, mutations: [boosted-metabolism] }
      - { name: Ed, hp: 20, weapon: throwing, injections: 3, heightened_pain: true }
    tactics: { heal_at: 8, spend_void_at: 3 }
  abyss:
    members:
      - { npc: hive-decayer }
      - { npc: neon-harpy }
      - { npc: aurora-massworm }
      - { npc: oort-flies }
      - { npc: gravity-biodrone, leader: true }
