# In the book's example fight, how much does the Autonomic Avenger change the Laser's odds?
name: Jumped by a moleman
system: ashen-stars
kind: combat
setup: { aggressor: moleman }
sides:
  laser:
    members:
      - { name: Laser, athletics: 6, scuffling: 6, weapon: baton, gun: none, gear: [deflector, autonomic-avenger] }
  moleman:
    members: [{ name: Moleman, health: 7, scuffling: 12, scuffling_damage: 2, hit_threshold: 4, gun: none }]
variants:
  no-avenger: { sides.laser.members.Laser.gear: [deflector] }
