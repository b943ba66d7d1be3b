system: death-in-space
kind: voyage
setup: { ship: bio-tanker, journey: between-systems, by: bridging, trips: 4, launch: average }
