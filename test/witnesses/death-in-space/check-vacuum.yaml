system: death-in-space
kind: check
setup: { test: suffocation, ability: 6, rescue: 2, vacuum: true }
