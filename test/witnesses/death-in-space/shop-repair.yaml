system: death-in-space
kind: repair
setup: { ship: hauler, condition: 0, by: shop }
