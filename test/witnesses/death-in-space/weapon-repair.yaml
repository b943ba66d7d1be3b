system: death-in-space
kind: repair
setup: { weapon: chain-gun, condition: 0, by: either, workshop: true, hours_available: 12 }
