# How much training does it take to fly the Sandsurfer through a chase?
name: Flying the Sandsurfer
system: shadows-of-ares
kind: check
setup: { vehicle: sandsurfer, penalty: 3 }
sweep:
  setup.training: 0..3
