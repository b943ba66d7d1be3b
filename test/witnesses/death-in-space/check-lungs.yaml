system: death-in-space
kind: check
setup: { test: suffocation, rescue: 130, oxygen: 1, engineered_lungs: true }
