# Would home-made torpedo tubes make the old cargo vessel a match for the hyper ship?
name: Torpedo tubes
system: space-pirates
kind: skirmish
weapons:
  torpedo: { weapon_bonus: 1, damage_modifier: 6 }
sides:
  cargo: { ship: old-cargo-vessel }
  hyper: { ship: hyper-ship }
variants:
  torpedoes: { sides.cargo.weapon: torpedo }
