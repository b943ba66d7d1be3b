system: death-in-space
kind: repair
setup: { job: dismantle, ship: nano-pod, condition: 0, space_dock: true, parts_needed: 6 }
