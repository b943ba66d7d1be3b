system: shadows-of-ares
kind: check
setup: { equipment: solar-recharger, skill: 3, training: 3 }
