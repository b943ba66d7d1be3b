# Do space battles get shorter if a shot that equals the dodge does damage, or if fives hit too?
name: Grazing hits
system: space-pirates
kind: skirmish
sides:
  cargo: { ship: old-cargo-vessel, pirate_dice: 2 }
  hyper: { ship: hyper-ship }
variants:
  grazes: { rules.tie_margin: 1 }
  hit-on-five: { rules.hit_on: 5 }
