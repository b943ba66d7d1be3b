# How likely is a tinkerer to pass four TEC checks out of six, and what does the void take for it?
name: Hacking with a worn multi-tool
system: death-in-space
kind: check
setup: { ability: 2, count: 6, need: 4, void_points: 2, tool_condition: 2 }
variants:
  no-void: { setup.tactics.spend_void_at: 0 }
  stubborn-punk: { setup.stubborn: true }
  subtiliteminn: { setup.drug: subtiliteminn }
