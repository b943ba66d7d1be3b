system: shadows-of-ares
kind: repair
rules: { double_one_fails: true }
setup: { task: construct, equipment: flashlight, construction: 3, tool_training: 3 }
