# Should an outgunned cargo vessel try to board Tanaka Mao's ship, or shoot it out?
name: Boarding Tanaka Mao
system: space-pirates
kind: skirmish
sides:
  pirates:
    ship: old-cargo-vessel
    goal: board
    pirate_dice: 3
    quirks:
      - { name: Sticky thrusters, face: 1, agility: -2 }
      - { name: Blown fuse, face: 2, shields: -4 }
  tanaka: { ship: hyper-ship }
variants:
  shoot-it-out: { sides.pirates.goal: destroy }
