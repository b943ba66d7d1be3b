# How many gunners does it take to get through a hull?
name: One volley, by gunners and hull
system: belta
kind: check
setup: { weapons: 1, gunners: 2, pilot: 1, pilots: 1, hull: 1 }
sweep:
  setup.gunners: 1..5
  setup.hull: [1, 2]
