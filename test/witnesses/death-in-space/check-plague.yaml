system: death-in-space
kind: check
setup: { test: infection, infection: vector-parasite, ability: 2, stubborn: true }
