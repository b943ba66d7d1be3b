system: death-in-space
kind: voyage
setup: { ship: bio-tanker, journey: between-galaxies, weeks: 1d4*50, trips: 3, launch: high, refuel: true, holos: 1000 }
