# How often does exposure to the anarchy program cost a character?
name: Exposed to the anarchy program
system: death-in-space
kind: check
setup: { test: infection, infection: anarchy-program }
sweep:
  setup.ability: -3..3
