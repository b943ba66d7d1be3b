# Which shape of shuttle gets away from a pirate's sharp one?
name: Running from a pirate shuttle
system: ashen-stars
kind: check
setup:
  type: shuttle-chase
  role: fleeing
  pool: 8
  opponent: { pool: 6, shuttle: sharp }
sweep:
  setup.shuttle: [sharp, balanced, blunt]
