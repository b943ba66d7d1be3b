system: death-in-space
kind: repair
rules: { repair_check: true, workshop_covers: all }
setup: { ship: hauler, condition: 0, by: either, workshop: true, gearhead: true, parts_held: 8, holos: 1600 }
