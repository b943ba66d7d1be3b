system: death-in-space
kind: check
rules: { oxygen_minutes: 2 }
setup: { test: suffocation, ability: 6, rescue: 20, oxygen: 1, drug: cyochrome-pe }
