system: shadows-of-ares
kind: repair
setup: { equipment: neural-beamer, convert: true, deconstruction: 3, construction: 3 }
