system: death-in-space
kind: voyage
setup: { ship: redshift-explorer, engine: gravity-reactor, from: near, to: outer-rim, trips: 2, launch: low }
