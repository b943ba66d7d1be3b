system: death-in-space
kind: check
setup: { count: 4, need: 2, load: 13, zero_g: true, void_points: 3 }
