system: shadows-of-ares
kind: repair
setup:
  {
    equipment: vac-suit,
    components: [textile-2, storage-3],
    deconstruction: 3,
    construction: 3,
    tool_training: 3,
    tool_level: 1,
  }
