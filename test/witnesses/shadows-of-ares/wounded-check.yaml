system: shadows-of-ares
kind: check
setup: { equipment: flashlight, skill: 3, training: 1, wound: critical }
