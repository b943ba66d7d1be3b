system: shadows-of-ares
kind: check
setup: { equipment: vac-suit, components: [textile-2, storage-3], skill: 3, training: 3, wound: regular }
